"""A Word file is read as Word shows it."""

import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Pt

from datamgr.documents.parsing.readers import READERS
from datamgr.documents.parsing.readers.word import read_docx
from datamgr.documents.parsing.readers.word.package import MOST_MARKUP
from engine.errors import InputError
from tests.datamgr.documents.parsing.test_outline import tree
from tests.datamgr.documents.pdfs import photograph, pictured_table
from tests.shared_data import shared

LEVELS = [("decimal", "%1"), ("decimal", "%1.%2"), ("lowerLetter", "(%3)"), ("lowerRoman", "(%4)")]


def xml(tag, inner, attributes=""):
    return parse_xml(f"<w:{tag} {nsdecls('w')} {attributes}>{inner}</w:{tag}>")


@pytest.fixture
def document():
    """With list 90, and list 91, which starts the same scheme again at 7."""
    document = docx.Document()
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/>'
        f'<w:pPr><w:ind w:left="{720 * (depth + 1)}" w:hanging="720"/></w:pPr></w:lvl>'
        for depth, (form, text) in enumerate(LEVELS)
    )
    scheme = '<w:abstractNumId w:val="90"/>'
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>'
    numbering = document.part.numbering_part.element
    numbering.insert(0, xml("abstractNum", levels, 'w:abstractNumId="90"'))
    numbering.extend([xml("num", scheme, 'w:numId="90"'), xml("num", scheme + restart, 'w:numId="91"')])
    return document


def number(holder, depth, listing=90):
    holder.get_or_add_pPr().append(xml("numPr", f'<w:ilvl w:val="{depth}"/><w:numId w:val="{listing}"/>'))


def saved(document):
    content = io.BytesIO()
    document.save(content)
    return content.getvalue()


def read(document):
    return read_docx(saved(document))


def test_automatic_numbers_count_on_and_restart_below_each_clause(document):
    for depth in (0, 1, 2, 3, 3, 2, 1, 2, 0, 1):
        number(document.add_paragraph("We pay.")._p, depth)
    assert [line.strip() for line in tree(read(document))] == [
        *["1", "1.1", "1.1(a)", "1.1(a)(i)", "1.1(a)(ii)", "1.1(b)", "1.2", "1.2(a)", "2", "2.1"]
    ]


def test_a_list_that_is_set_to_start_again_does_so_once(document):
    for listing in (90, 90, 91, 91):
        number(document.add_paragraph("We pay.")._p, 0, listing)
    assert tree(read(document)) == ["1", "2", "7", "8"]


def test_heading_styles_bring_their_numbers_even_to_a_whole_clause(document):
    number(document.styles["Heading 1"].element, 0)
    number(document.styles["Heading 2"].element, 1)
    document.add_heading("Home policy", 0)
    document.add_heading("Cover", 1)
    document.add_heading("Fire", 2)
    document.add_heading("We pay for damage by water that rises from a river or a lake.", 2)
    document.add_heading("Claims", 1)
    reading = read(document)
    assert (reading.title, tree(reading)) == ("Home policy", ["1", "  1.1", "  1.2", "2"])
    assert not reading.blocks[2].heading


def test_bold_lines_are_headings_ranked_by_their_size(document):
    document.add_paragraph("Read this with care.")
    for title, size in (("Cover", 16), ("Fire", 11), ("Flood", 11), ("Claims", 16)):
        run = document.add_paragraph().add_run(title)
        run.bold, run.font.size = True, Pt(size)
        document.add_paragraph("Some words.")
    assert tree(read(document)) == ["Cover", "  Fire", "  Flood", "Claims"]


def test_headers_footers_and_deleted_or_hidden_words_are_left_out(document):
    document.sections[0].header.paragraphs[0].text = "Acme"
    document.sections[0].footer.paragraphs[0].text = "Page 1"
    paragraph = document.add_paragraph("The limit is ")
    paragraph._p.append(xml("del", "<w:r><w:delText>100</w:delText></w:r>"))
    paragraph._p.append(xml("ins", "<w:r><w:t>200</w:t></w:r>"))
    paragraph.add_run(" (check this)").font.hidden = True
    assert [block.text for block in read(document).blocks] == ["The limit is 200"]


def test_merged_cells_repeat_their_text(document):
    table = document.add_table(3, 3)
    table.cell(0, 1).merge(table.cell(0, 2))
    table.cell(1, 0).merge(table.cell(2, 0))
    for place, text in {(0, 0): "Zone", (0, 1): "Limit", (1, 0): "North", (1, 1): "1", (2, 2): "2"}.items():
        table.cell(*place).text = text
    assert read(document).blocks[0].rows == (("Zone", "Limit", "Limit"), ("North", "1", ""), ("North", "", "2"))


def test_clauses_beside_their_labels_are_sections(document):
    for row, label in zip(document.add_table(2, 2).rows, ("Fire", "Flood"), strict=True):
        row.cells[0].text, row.cells[1].text = label, "We pay for the repair of the building. " * 20
    assert tree(read(document)) == ["Fire", "Flood"]


def test_a_picture_of_a_table_is_reported_by_its_heading(document):
    for title, image in (("Welcome", photograph()), ("Rates", pictured_table())):
        content = io.BytesIO()
        image.save(content, "PNG")
        document.add_heading(title, 1)
        document.add_picture(content, width=Pt(400))
    assert read(document).pictures_under == ("Rates",)


def packed(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


COMPOUND = bytes.fromhex("d0cf11e0a1b11ae1")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: COMPOUND + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        (lambda: COMPOUND + "WordDocument".encode("utf-16-le"), "older format"),
        (lambda: saved(docx.Document())[:5000], "damaged"),
        (lambda: packed({"notes.txt": "Fire"}), "not a Word file"),
        (lambda: packed({"word/document.xml": bytes(MOST_MARKUP + 2**20)}), "unpacks to 41 MB"),
    ],
)
def test_a_file_that_cannot_be_opened_is_refused_with_the_cause(make, cause):
    with pytest.raises(InputError, match=cause):
        read_docx(make())


def test_a_real_policy_has_the_same_table_in_word_as_in_pdf():
    word, pdf = (
        READERS[suffix](shared(f"retention/retention_policy{suffix}").read_bytes()) for suffix in (".docx", ".pdf")
    )
    in_word, in_pdf = (
        [row[-1] for block in one.blocks for row in block.rows[block.continues :]] for one in (word, pdf)
    )
    assert len(in_word) == 8
    assert in_word == in_pdf
