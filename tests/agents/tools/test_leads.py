"""A rule that tests a value and cites a clause ties that value's words to the clause."""

from agents.tools.documents.leads import leads_for
from datamgr.documents.values import Leads
from tests.workspaces import rulebook_of

RULES = b"""\
facts:
  covered: boolean
  item:
    type: choice
    values:
      bicycle:
        means: The thing has pedals and a saddle.
        words: [pushbike]
      piano:
        means: The thing is a piano.
---
decision: cover
rules:
  - {id: bicycles, when: {item: bicycle}, then: {covered: yes}, because: Insured., source: "home/terms#1"}
  - {id: others, when: {item: not(bicycle)}, then: {covered: no}, because: Not insured., source: "home/terms#2"}
"""


def test_a_listed_word_or_a_meaning_leads_to_the_cited_clause():
    rulebook = rulebook_of(RULES)
    for question in ("Are pushbikes insured?", "It has a saddle and two pedals"):
        assert leads_for(rulebook, question) == Leads(("bicycle",), ("home/terms#1",))
    assert leads_for(rulebook, "Is this thing insured?") == Leads()
