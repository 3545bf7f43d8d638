"""Everyday words find the clauses that use the trade's terms, or that the rules tie to them."""

import pytest

from datamgr.documents.search.phrases import PhraseList
from datamgr.documents.values import Leads


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("My KIDS were fired", ["child", "dismissal"]),
        ("a fire", []),
        ("a hire car, and my car", ["replacement vehicle", "vehicle"]),
        ("for hire", []),
    ],
)
def test_the_longest_listed_phrase_is_found(text, meanings):
    listed = {"kid": "child", "fired": "dismissal", "car": "vehicle", "hire car": "replacement vehicle"}
    assert [meaning for _, meaning in PhraseList(listed.items()).found_in(text)] == meanings


def test_an_everyday_word_finds_the_clause_with_its_term(stocked):
    assert stocked.search("Is a c-section covered?")[0].section == "4.2"


@pytest.mark.parametrize("question", ["Which team stole the match in extra time?", "a tune that rings in my head"])
def test_an_everyday_word_does_not_put_a_question_on_the_subject(stocked, question):
    assert stocked.search(question) == []


def test_a_clause_that_the_rules_cite_ranks_higher_but_only_within_the_scope(stocked):
    def scores(**given):
        return {hit.section: hit.score for hit in stocked.search("Is cash insured?", **given)}

    leads = Leads(sources=("home/conditions#D.7.2", "home/conditions#Exclusions", "gone#1"))
    assert scores(leads=leads)["D.7.2"] > scores()["D.7.2"]
    assert "D.7.2" not in scores(leads=leads, section="D.8")
    assert stocked.search("a recipe for pancakes", leads=leads) == []
