"""Search and quotation on real wordings."""

import re

import pypdfium2
import pytest

from datamgr.documents.library import Library
from datamgr.documents.search.quotation import quotation
from datamgr.sql.database import open_database
from tests.shared_data import shared

PERIOD = re.compile(r"\d+\)?\s*(?:days|months|years)")

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def wordings(tmp_path_factory):
    """The whole of one wording, with all the figures that could pass for the answer, and the start of another."""
    folder = tmp_path_factory.mktemp("wordings")
    parivar = shared("wordings/health_national_parivar_mediclaim_plus.pdf")
    with pypdfium2.PdfDocument(parivar) as whole, pypdfium2.PdfDocument.new() as start:
        start.import_pages(whole, [0, 1])
        start.save(folder / parivar.name)
    library = Library(open_database(folder / "state"), folder / "state")
    library.ingest([folder / parivar.name, shared("wordings/health_activ_assure.pdf")], root=folder / "policies")
    yield library
    library.close()


def test_the_grace_period_comes_with_its_section_and_page(wordings):
    hit = wordings.search("What is the grace period?", document="health_national_parivar_mediclaim_plus")[0]
    assert (hit.section, hit.page) == ("2.21", 2)
    assert "thirty" in hit.text
    assert wordings.clause(f"{hit.document}#{hit.section}").text == hit.text


@pytest.mark.parametrize(
    "question",
    [
        "What is the waiting period for pre-existing diseases?",
        "How long is the wait for a pre-existing condition?",
        "pre-existing disease waiting period",
    ],
)
def test_no_figure_is_quoted_for_a_wait_that_the_wording_leaves_to_the_schedule(wordings, question):
    """Chat passes over definitions for such a question, so this does too."""
    hits = [hit for hit in wordings.search(question, document="health_activ_assure", k=3) if not hit.defined_term]
    quoted = [quotation(question, hit.text, embed=wordings.embed) for hit in hits]
    assert all(words in hit.text for words, hit in zip(quoted, hits, strict=True))
    assert any("Schedule" in words for words in quoted)
    assert not any(map(PERIOD.search, quoted))
