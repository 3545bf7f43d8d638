"""A PDF's placed letters are read as a person would read them."""

import io

import pytest
from pypdfium2 import PdfDocument
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from datamgr.documents.parsing.outline import outline_of
from datamgr.documents.parsing.passages import passages_of
from datamgr.documents.parsing.readers.pdf import read_pdf
from datamgr.documents.parsing.references import sections_named
from engine.errors import InputError
from tests.datamgr.documents.parsing.test_outline import tree
from tests.datamgr.documents.pdfs import HEIGHT, grid, lines, pdf, scan, turned
from tests.shared_data import shared

LEFT = """\
*1 Fire*
We pay for damage to the building that is
caused by fire, lightning or an explosion of
any kind, and for the cost of clearing the
site so that the work of rebuilding it can"""
RIGHT = """\
begin, up to the sum that is insured for it.
*2 Flood*
We pay for damage by water that rises from
a river or a lake and enters the building at
ground level."""


def texts(*pages):
    return [block.text for block in read_pdf(pdf(*pages)).blocks]


def test_two_columns_are_read_down_one_and_then_the_other():
    title = lines("*Buildings insurance for owners of houses*", top=90, size=20)
    reading = read_pdf(pdf([title, lines(LEFT), lines(RIGHT, left=310)]))
    assert reading.title == "Buildings insurance for owners of houses"
    assert tree(reading) == ["1", "2"]
    assert reading.blocks[2].text.endswith("rebuilding it can begin, up to the sum that is insured for it.")


def test_labels_and_their_values_are_read_across():
    page = [lines("Excess\nContents\nBicycles\nCash"), lines("200\n50,000\n1,500\n300", left=300)]
    assert texts(page) == ["Excess | 200\nContents | 50,000\nBicycles | 1,500\nCash | 300"]


@pytest.mark.parametrize("count", [2, 6])
def test_running_headers_and_footers_are_dropped(count):
    perils = ["Fire", "Flood", "Storm", "Hail", "Frost", "Theft"][:count]
    pages = [
        [lines("Acme home policy", top=40), lines(f"{peril} is insured."), lines(f"Acme, page {at}", top=810)]
        for at, peril in enumerate(perils, 1)
    ]
    assert texts(*pages) == [f"{peril} is insured." for peril in perils]


def test_a_stock_heading_that_opens_some_pages_is_kept():
    tops = ["*Conditions*"] * 3 + ["Fire.", "Flood.", "Storm.", "Hail.", "Frost."]
    pages = [[lines(top, top=60), lines(f"Clause {'x' * at} applies.", top=200)] for at, top in enumerate(tops)]
    assert texts(*pages).count("Conditions") == 3


def test_watermarks_overprinting_and_text_off_the_page_are_dropped():
    page = [
        lines("Fire is insured."),
        lines("Fire is insured.", left=60.3),
        lines("Old draft", left=700),
        turned("SPECIMEN", 45, size=60),
    ]
    assert texts(page) == ["Fire is insured."]


def test_a_table_of_contents_is_dropped():
    contents = lines("1 Fire ........ 2\n2 Flood ........ 2\n3 Storm ........ 2")
    body = lines("*1 Fire*\nInsured.\n*2 Flood*\nInsured.\n*3 Storm*\nNot insured.")
    sections = outline_of(read_pdf(pdf([contents], [body])).blocks).sections[1:]
    assert [(section.reference, section.page) for section in sections] == [("1", 2), ("2", 2), ("3", 2)]


def test_a_broken_word_is_mended_and_a_compound_keeps_its_hyphen():
    page = [lines("A pre-existing fault in a struc-\nture is no accident, nor is a pre-\nexisting leak.")]
    assert texts(page) == ["A pre-existing fault in a structure is no accident, nor is a pre-existing leak."]


def test_words_that_step_back_from_a_list_belong_to_the_clause():
    page = [lines("*1.1 Theft*\nWe pay for:\n    (a) locks;\n    (b) keys.\nThe excess is 200.\n*1.2 Fire*\nAll.")]
    outline = outline_of(read_pdf(pdf(page)).blocks)
    item = next(section for section in outline.sections if section.reference == "1.1(b)")
    assert [block.text for block in outline.blocks[item.start : item.stop]] == ["(b) keys."]


def test_a_table_over_two_pages_is_kept_apart_from_prose_and_keeps_its_header():
    first = [lines("*Limits*\nThese apply."), grid([["Item", "Limit"], ["Cash", "500"]], top=600)]
    second = [grid([["Bicycle", "900"], ["Laptop", "700"]], top=130), lines("Ask for more.", top=220)]
    found = passages_of(outline_of(read_pdf(pdf(first, second)).blocks))
    assert [(passage.page, passage.text) for passage in found] == [
        (1, "These apply."),
        (1, "Item | Limit\nCash | 500"),
        (2, "Item | Limit\nBicycle | 900\nLaptop | 700"),
        (2, "Ask for more."),
    ]


def test_a_cell_with_an_open_side_is_not_lost():
    def borders(canvas):
        canvas.grid([60, 210], [712, 692, 672, 652])
        canvas.rect(210, 692, 150, 20)
        canvas.rect(210, 652, 150, 20)

    cells = [lines("Cash", left=64, top=144), lines("Art", left=64, top=164), lines("Wine", left=64, top=184)]
    limits = [lines(limit, left=214, top=144 + 20 * at) for at, limit in enumerate(["500", "900", "300"])]
    assert texts([borders, *cells, *limits]) == ["Cash | 500\nArt | 900\nWine | 300"]


def test_a_scanned_page_is_unread_and_a_blank_one_is_not():
    assert read_pdf(pdf([lines("Fire is insured.")], [scan], [])).unread == (2,)


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_page_printed_on_its_side_is_read(degrees):
    page = [turned("This schedule is printed\non its side.", degrees, size=10)]
    assert texts(page) == ["This schedule is printed on its side."]


def test_a_real_two_column_form_keeps_its_numbering():
    excerpt, content = PdfDocument.new(), io.BytesIO()
    excerpt.import_pages(PdfDocument(shared("wordings/home_iso_ho3.pdf")), "8-11")
    excerpt.save(content)
    outline = outline_of(read_pdf(content.getvalue()).blocks)
    perils = [
        section
        for section in outline.sections
        if len(section.path) == 3 and "PERILS" in section.path[0] and section.path[1].startswith("B.")
    ]
    assert [section.number for section in perils] == [str(at) for at in range(1, 17)]
    assert (perils[0].page, perils[-1].page) == (3, 4)
    assert not [block for block in outline.blocks if "Copyright" in block.text or "SAMPLE" in block.text]


def test_a_heading_in_the_margin_goes_above_its_text():
    margin = lines("*1 Fire and*\n*lightning*\n\n\n\n*2 Flood*")
    text = lines("We pay for harm\nby flames and\nby the smoke\nof a fire.\n\nWe pay for harm\nby rivers.", left=170)
    assert texts([margin, text]) == [
        "1 Fire and lightning",
        "We pay for harm by flames and by the smoke of a fire.",
        "2 Flood",
        "We pay for harm by rivers.",
    ]


def test_a_list_in_two_columns_ends_before_the_next_heading():
    page = [
        lines(
            "*1.1 Waits*\nThe conditions that are listed here are covered only after the wait that is shown for them."
        ),
        lines(
            "*a) Two years*\n     1. Cataract\n     2. Hernia\n     3. Gout\n*b) Three years*\n     1. Joints", top=154
        ),
        lines("4. Piles\n5. Ulcers\n6. Stones", left=300, top=166),
        lines("No wait applies to the treatment of an injury that an accident has caused to the insured.", top=240),
    ]
    assert tree(read_pdf(pdf(page)))[-3:] == ["    1.1(a)(6)", "  1.1(b)", "    1.1(b)(1)"]


def test_the_end_of_a_sentence_after_its_list_is_not_part_of_the_last_entry():
    text = "We pay the cost of replacing each of these things after a theft:\n  (a) locks;\n  (b) keys,\nup to 500."
    assert texts([lines(text)])[-2:] == ["(b) keys,", "up to 500."]


def test_a_header_that_names_the_chapter_is_dropped():
    perils = ["Fire", "Flood", "Storm", "Hail", "Frost"]
    pages = [
        [lines(peril, top=40), lines(str(at), left=500, top=40), lines(f"{peril} is insured.")]
        for at, peril in enumerate(perils, 1)
    ]
    assert texts(*pages) == [f"{peril} is insured." for peril in perils]


def test_an_underlined_line_is_a_heading():
    page = [lines("Fire cover\nWe pay for *all* harm by flames."), lambda canvas: canvas.line(60, 710.5, 104, 710.5)]
    assert tree(read_pdf(pdf(page))) == ["Fire cover"]


def test_a_bold_font_is_known_though_a_printer_driver_has_renamed_it():
    font = TTFont("Renamed", "VeraBd.ttf")
    font.face.name = b"F1"
    registerFont(font)

    def heading(canvas):
        canvas.setFont("Renamed", 10)
        canvas.drawString(60, HEIGHT - 118, "Fire cover")

    assert tree(read_pdf(pdf([heading, lines("We pay for harm by flames and by smoke.")]))) == ["Fire cover"]


def test_a_ligature_that_only_its_name_describes_keeps_its_letters():
    plain = pdf([lines("Surge~ is covered.")], pageCompression=0)
    named = plain.replace(b"/WinAnsiEncoding", b"<< /BaseEncoding /WinAnsiEncoding /Differences [126 /r_y] >>")
    assert read_pdf(named).blocks[0].text.startswith("Surgery")


def test_an_annex_and_what_follows_the_last_clause_are_under_no_clause():
    clauses = [lines("*1 Cover*\n*1.1 Fire*\nInsured.\n*1.2 Flood*\nInsured.")]
    summary = [lines("*Summary of benefits*\n" + "Fire and flood are insured.\n" * 40)]
    annex = [lines("*Home policy - Annexure II - Offices*\nWrite to us.")]
    assert tree(read_pdf(pdf(clauses, summary, annex))) == ["1", "  1.1", "  1.2", "Summary of benefits", "Annexure II"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(pdf([lines("Fire.")], encrypt="secret"), "encrypted"), (pdf([lines("Fire.")])[:300], "damaged")],
    ids=["encrypted", "cut short"],
)
def test_a_file_that_cannot_be_opened_is_refused_with_the_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read_pdf(content)


def test_a_real_list_in_two_columns_is_whole_under_its_waiting_period():
    sections = outline_of(
        read_pdf(shared("wordings/health_national_arogya_sanjeevani.pdf").read_bytes()).blocks
    ).sections
    waits = [sections_named(reference, sections) for reference in ("6.3(f)(i)", "6.3(f)(ii)")]
    assert [sum([section.parent] == wait for section in sections) for wait in waits] == [20, 2]
