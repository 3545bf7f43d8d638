"""Scanned pages are read by OCR, and whatever comes from them says so."""

import pypdfium2
import pytest
from reportlab.lib.utils import ImageReader

from agents.chat.answers.clauses import place
from agents.chat.answers.phrasebook.files import read_phrasebook
from datamgr.documents.parsing.readers.pdf import read_pdf
from engine.errors import InputError
from tests.datamgr.documents.pdfs import lines, pdf, scan

pytest.importorskip("rapidocr")

TYPED = [lines("*1 Fire*\n\n1.1 Damage by fire is insured.")]
THEFT = "*2 Theft*\n\n2.1 Bicycles are insured up to CHF 2,500.\n\n2.2 Cash is not insured."


def scanned(text):
    """A small page that holds only a picture of the text, a little askew."""
    with pypdfium2.PdfDocument(pdf([lines(text, left=30, top=50)])) as typed:
        picture = typed[0].render(2, grayscale=True).to_pil().crop((0, 0, 560, 400)).rotate(1, 3, fillcolor=255)

    def draw(canvas):
        canvas.setPageSize((280, 200))
        canvas.drawImage(ImageReader(picture), 0, 0, 280, 200)

    return [draw]


@pytest.fixture
def without_the_extra(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("datamgr.documents.parsing.ocr.find_spec", lambda name: None)
        yield patch


def test_a_scan_is_read_once_the_extra_is_installed_and_its_words_are_marked(
    library, root, write, without_the_extra, monkeypatch
):
    monkeypatch.setattr("rapidocr.utils.download_file.DownloadFile.run", lambda *_: pytest.fail("It downloads."))
    write("terms.pdf", pdf(TYPED, scanned(THEFT), [scan]))
    (before,) = library.ingest([root], root=root).documents
    assert before.message.startswith("Pages 2, 3 are unread") and ".[ocr]" in before.message

    without_the_extra.undo()
    for status in ("replaced", "unchanged"):
        (after,) = library.ingest([root], root=root).documents
        assert after.status == status
        assert "Page 3 is unread" in after.message and "Page 2 is read by OCR" in after.message

    clause = library.clause("terms#2.1")
    assert (clause.text, clause.page, clause.path[0]) == ("Bicycles are insured up to CHF 2,500.", 2, "2 Theft")
    assert place(read_phrasebook(None).phrases("en"), clause).endswith("page 2, read by OCR")
    assert [library.clause(source).ocr for source in ("terms#1.1", "terms#2.1", "terms")] == [False, True, True]
    assert [library.search(word)[0].ocr for word in ("fire", "bicycles")] == [False, True]


def test_without_the_extra_a_wholly_scanned_file_is_refused_with_how_to_install_it(without_the_extra):
    with pytest.raises(InputError, match=r"pip install '\.\[ocr\]'"):
        read_pdf(pdf(scanned(THEFT)))


def test_pages_beyond_the_limit_stay_unread(monkeypatch):
    monkeypatch.setattr("datamgr.documents.parsing.readers.pdf.scans.MOST_OCR_PAGES", 1)
    reading = read_pdf(pdf(TYPED, [scan], scanned(THEFT)))
    assert (reading.ocr_pages, reading.unread) == ((), (2, 3))
