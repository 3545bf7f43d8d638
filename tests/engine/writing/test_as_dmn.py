"""A decision exported as DMN is valid against the schema, and gives the same results."""

import random

import pytest
from lxml import etree

from engine.errors import InputError
from engine.loading.assembly import read_rulebook
from engine.loading.files import RuleFiles
from engine.writing.exported_dmn import exported_dmn, value_in_dmn
from tests.engine.writing.test_round_trip import FACTS, VALUES, random_decision, some
from tests.shared_data import ROOT, shared
from tests.workspaces import case, rulebook_of, rulebound, write

PAYOUT = """
facts:
  loss: money
  start: date
  days: {type: integer, derive: "= as_of - start"}
  alarm: {type: boolean, assume: no}
  excess: money
---
decision: deductible
hit: first
rules:
  - {id: new, when: {days: "< 30"}, then: {excess: 500}}
  - {id: alarm, when: {alarm: yes}, then: {excess: "= round(loss * 1%)"}}
otherwise: {then: {excess: 200}}
---
decision: payout
steps:
  - {id: net, value: "= max(loss - deductible.excess, 0)"}
  - {id: bonus, when: {start: "< add_months(as_of, -12)"}, value: "= net / 3", round: 2}
"""


@pytest.fixture(scope="module")
def schema():
    return etree.XMLSchema(etree.parse(shared("dmn_schema") / "DMN13.xsd"))


def exported(rulebook, name):
    return exported_dmn(rulebook, rulebook.decision(name)).content


def test_a_calculation_goes_with_its_chain_its_derived_facts_and_its_assumptions(tmp_path):
    write(tmp_path, {"rules/payout.yaml": PAYOUT})
    copy = tmp_path / "copy"
    assert rulebound("export", "payout", copy / "rules/payout.dmn", "--workspace", tmp_path).code == 0
    ran = rulebound("decide", "payout", "loss=1200", "start=2020-01-01", "--workspace", copy, "--json")
    assert ran.json["outputs"] == {"payout": {"net": "1000", "bonus": "333.33"}}


def test_generated_tables_are_valid_and_read_back_with_the_same_results(schema):
    chance, count = random.Random(1), 0
    for _ in range(25):
        ours = rulebook_of({"rules/facts.yaml": FACTS, "rules/d.yaml": random_decision(chance)})
        [decision] = ours.decisions.values()
        content = exported(ours, decision.name)
        schema.assertValid(etree.fromstring(content))
        copy = rulebook_of({"rules/d.dmn": content})
        for facts in (some(chance, VALUES, 1) for _ in range(20)):
            if (ruling := ours.decide(decision.name, case(ours, facts))).status == "decided":
                given = {name: value for name, value in facts.items() if name in copy.vocabulary}
                assert copy.decide(decision.name, case(copy, given)).outputs == {
                    decision.name: value_in_dmn(decision, ruling)
                }
                count += 1
    assert count > 200


def test_each_decision_of_the_starter_is_exported_or_refused_by_name(schema):
    starter, refusals = read_rulebook(RuleFiles.in_folder(ROOT)), {}
    for name in starter.decisions:
        try:
            schema.assertValid(etree.fromstring(exported(starter, name)))
        except InputError as error:
            refusals[name] = str(error)
    assert [why for why in refusals.values() if "DMN cannot express the " not in why] == []
    assert len(refusals) < len(starter.decisions) / 2, refusals


def test_a_model_that_would_give_another_result_is_refused_with_the_case():
    """Where the chained table has no rule, DMN carries on with null."""
    rulebook = rulebook_of(PAYOUT.replace("otherwise: {then: {excess: 200}}", ""))
    with pytest.raises(InputError, match=r"it gives no_rule .* and DMN would give"):
        exported(rulebook, "payout")


def test_a_referral_is_named():
    rulebook = rulebook_of(PAYOUT.replace("{then: {excess: 200}}", "{refer: Ask}"))
    with pytest.raises(InputError, match='the referral in rule "otherwise" of deductible'):
        exported(rulebook, "payout")
