"""Search finds a clause by its meaning or its words, and knows when there is none."""

import pytest

from engine.errors import InputError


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


def test_a_product_is_searched_by_meaning_though_another_has_all_the_closest_passages(library, root, write):
    def wording(sentence):
        return "".join(f"## {at} Cover\n\n{sentence}\n\n" for at in range(1, 502))

    write("cycle/wording.md", wording("Stolen bikes."))
    write("home/wording.md", wording("Hail.") + "## Theft\n\nBicycles are insured against theft.")
    library.ingest([root], root=root)
    assert library.search("someone stole my bike", product="home")[0].section == "Theft"
    assert library.search("someone stole my bike")[0].product == "cycle"


def test_one_word_is_found_by_its_meaning_in_a_clause_about_other_things(library, root, write):
    listed = "Fences, gates, ponds, sheds, paths, statues, grave markers, aerials and swings are insured."
    others = ["Someone who is hurt on your land may claim.", "A late claim may be refused.", "Glass is insured."]
    wording = "".join(f"## {at}\n\n{text}\n\n" for at, text in enumerate([*others, listed], 1))
    library.ingest([write("terms.md", wording)], root=root)
    assert library.search("Is a headstone insured?")[0].text == listed


def test_each_hit_carries_the_figures_behind_its_rank(stocked):
    first, *rest = stocked.search("cataract surgery waiting period")
    assert (first.section, first.coverage, first.diversity) == ("4.1", 1, 1)
    assert rest
    for hit in rest:
        assert 0 <= hit.score < first.score <= 1
        assert 0 <= hit.similarity < first.similarity <= 1
        assert hit.coverage < 1
    assert rest[0].section == "4.2"
    assert 0 < rest[0].diversity < 1


def test_a_clause_that_a_brochure_repeats_is_found_once_for_each_product(library, root, write):
    for name in ("cycle/wording.md", "cycle/brochure.md", "home/wording.md"):
        write(name, "## Theft\n\nBicycles are insured against theft.")
    library.ingest([root], root=root)
    assert sorted(hit.product for hit in library.search("stolen bicycle")) == ["cycle", "home"]


def test_a_question_longer_than_the_model_reads_is_answered(stocked):
    assert stocked.search("The aquarium leaked all over the floor. " * 90)[0].section == "E"
