"""Search finds a clause by its meaning or its words, and knows when there is none."""

import pytest

from engine.errors import InputError
from tests.shared_data import shared


@pytest.mark.parametrize(
    ("question", "section"),
    [
        ("How long is the wait for an eye operation?", "4.1"),
        ("my fish tank leaked", "E"),
        ("aquariums", "E"),
        ("cash taken in a burglary", "D.8.1"),
        ("What are the exclusions for burglary?", "D.8.2"),
    ],
)
def test_the_answering_clause_comes_first(stocked, question, section):
    assert stocked.search(question)[0].section == section


@pytest.mark.parametrize(
    "question", ["Who won the football match?", "a recipe for pancakes", "", " ?' ", "pancakes \udcff"]
)
def test_nothing_is_returned_when_nothing_is_relevant(stocked, question):
    assert stocked.search(question) == []


def test_a_search_keeps_to_its_product_document_and_section(stocked):
    assert stocked.search("cataract", product="home") == []
    assert stocked.search("cataract", product="motor") == []
    assert stocked.search("cataract", document="health/wording")[0].product == "health"
    for section in ("D.7", "Simple theft"):
        found = [hit.section for hit in stocked.search("cash", section=section)]
        assert found[0] == "D.7.2"
        assert all(reference.startswith("D.7") for reference in found)
    assert stocked.search("cash", section="D.70") == []


def test_k_limits_the_hits_and_must_be_positive(stocked):
    assert len(stocked.search("theft", k=2)) == 2
    with pytest.raises(InputError, match="k is 0"):
        stocked.search("theft", k=0)


def test_the_grace_period_of_a_real_wording_comes_with_its_page(library, root):
    library.ingest([shared("wordings/health_national_parivar_mediclaim_plus.pdf")], root=root, product="parivar")
    hit = library.search("What is the grace period?")[0]
    assert (hit.document, hit.product) == ("parivar/health_national_parivar_mediclaim_plus", "parivar")
    assert (hit.section, hit.page) == ("2.21", 2)
    assert "thirty" in hit.text
    assert library.clause(f"{hit.document}#{hit.section}").text == hit.text


def test_a_product_is_searched_by_meaning_though_another_has_all_the_closest_passages(library, root, write):
    def wording(sentence):
        return "".join(f"## {at} Cover\n\n{sentence}\n\n" for at in range(1, 502))

    write("cycle/wording.md", wording("Stolen bikes."))
    write("home/wording.md", wording("Hail.") + "## Theft\n\nBicycles are insured against theft.")
    library.ingest([root], root=root)
    assert library.search("someone stole my bike", product="home")[0].section == "Theft"
    assert library.search("someone stole my bike")[0].product == "cycle"
