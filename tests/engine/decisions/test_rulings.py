"""What RULES.md promises of decisions, one sentence at a time."""

from datetime import date

import pytest

from engine.errors import NotFoundError
from engine.facts.vocabulary import FactsError
from tests.workspaces import DAY, case, rulebook_of

FACTS = """
facts:
  peril: {type: choice, values: [burglary, theft, fire], ask: How did it happen?}
  loss: {type: money, min: 0}
  loss_date: date
  start: date
  target: integer
  days: integer
  accident: boolean
  war: {type: boolean, assume: no}
  months: {type: integer, derive: "= months_between(start, as_of)"}
  verdict: {type: choice, values: [no_cover, refer, covered]}
  payable: {type: money, min: 0}
  due: date
  code: text
  notes: {type: text, many: yes}
---
"""
COVER = """
decision: cover
hit: first
rules:
  - {id: war, when: {war: yes}, then: {verdict: no_cover, payable: 0}}
  - {id: theft, when: {peril: theft}, then: {verdict: no_cover, payable: 0}}
  - id: burglary
    when: {peril: burglary}
    then: {verdict: covered, payable: "= min(loss, 5000)"}
    because: We pay {payable} of {loss}.
    source: [home/conditions#D.8.2, home/conditions#page=6]
"""


def decide(text, name="d", as_of=DAY, **facts):
    rulebook = rulebook_of(FACTS + text)
    return rulebook.decide(name, case(rulebook, facts, as_of)).to_json()


def rules(citations):
    return [cited["rule"] for cited in citations]


def needs(ruling):
    return [need["fact"] for need in ruling["needs"]]


def test_a_ruling_leads_back_to_its_rule_and_says_where_each_fact_came_from():
    ruling = decide(COVER, "cover", peril="burglary", loss="8,000")
    assert ruling["outputs"] == {"verdict": "covered", "payable": "5000"}
    assert ruling["fired"] == [
        {
            "rule": "burglary",
            "because": "We pay 5000 of 8000.",
            "source": ["home/conditions#D.8.2", "home/conditions#page=6"],
            "location": "rules/rules.yaml:23",
        }
    ]
    assert ruling["origins"] == {"peril": "caller", "loss": "caller", "war": "assumed"}
    assert (ruling["as_of"], ruling["rulebook"]) == ("2026-03-01", rulebook_of(FACTS + COVER).hash)


def test_a_deny_rule_on_a_fact_that_was_not_sent_asks_and_never_falls_through_to_allow():
    ruling = decide(COVER + "otherwise: {then: {verdict: covered, payable: 1}}", "cover", loss=5)
    assert (ruling["status"], ruling["outputs"]) == ("needs_facts", None)
    assert ruling["needs"] == [{"fact": "peril", "ask": "How did it happen?"}]


def test_a_missing_fact_inside_an_expression_is_asked_for_but_not_as_proven():
    ruling = decide(COVER, "cover", peril="burglary")
    assert (needs(ruling), ruling["needs_exact"]) == (["loss"], False)
    assert ruling["depends"][0]["outputs"]["payable"] == "= min(loss, 5000)"


def test_an_output_cannot_be_given_and_an_unknown_decision_gets_the_nearest_name():
    with pytest.raises(FactsError, match="output of a decision"):
        decide(COVER, "cover", verdict="covered")
    with pytest.raises(NotFoundError, match='Did you mean "cover"'):
        decide(COVER, "cuver")


WAITING = """
decision: d
hit: first
rules:
  - {id: accident, when: {accident: yes}, then: {verdict: covered}}
  - {id: waiting, when: {months: less than 24}, then: {verdict: no_cover}}
otherwise: {then: {verdict: covered}}
"""


def test_a_fact_is_derived_only_when_nobody_gave_it():
    derived = decide(WAITING, accident="no", start="2024-03-01")
    assert (derived["facts"]["months"], derived["origins"]["months"]) == ("24", "derived")
    assert derived["outputs"] == {"verdict": "covered"}
    assert decide(WAITING, accident="no", start="2024-03-01", months=23)["outputs"] == {"verdict": "no_cover"}


def test_what_a_fact_is_derived_from_is_asked_for_on_any_date():
    assert needs(decide(WAITING, as_of=None, accident="no")) == ["start"]


def test_rules_that_agree_whatever_the_missing_fact_is_are_candidates():
    ruling = decide(WAITING, months=30)
    assert (ruling["status"], ruling["fired"]) == ("decided", [])
    assert rules(ruling["candidates"]) == ["accident", "otherwise"]


def test_the_fact_whose_answer_can_settle_the_matter_is_asked_first():
    text = """
decision: d
hit: first
rules:
  - {when: {days: "> 3", target: 1, accident: no}, then: {verdict: refer}}
  - {when: {accident: no}, then: {verdict: no_cover}}
otherwise: {then: {verdict: covered}}
"""
    assert needs(decide(text))[0] == "accident"


@pytest.mark.parametrize(
    ("day", "rule"),
    [("2025-12-31", "otherwise"), ("2026-01-01", "r"), ("2026-01-31", "r"), ("2026-02-01", "otherwise")],
)
def test_a_dated_rule_includes_both_its_days(day, rule):
    text = """
decision: d
rules: [{id: r, valid_from: 2026-01-01, valid_until: 2026-01-31, then: {verdict: covered}}]
otherwise: {then: {verdict: refer}}
"""
    assert rules(decide(text, as_of=date.fromisoformat(day))["fired"]) == [rule]
    assert rules(decide(text + "dated_by: loss_date", loss_date=day)["fired"]) == [rule]
    assert needs(decide(text + "dated_by: loss_date")) == ["loss_date"]


@pytest.mark.parametrize(
    ("inner", "status", "cause"),
    [
        ("[{when: {days: 9}, then: {payable: 1}}]", "no_rule", "No rule of inner"),
        ("[{then: {payable: 1}}, {then: {payable: 2}}]", "conflict", "only one may"),
        ('[{then: {payable: "= 1 / (days - 1)"}}]', "error", "division by zero"),
        ('[{then: {payable: "= -days"}}]', "error", "below the least allowed"),
    ],
)
def test_a_failure_passes_up_a_chain_and_never_falls_through_to_otherwise(inner, status, cause):
    text = f"""
decision: inner
rules: {inner}
---
decision: d
rules: [{{when: {{inner.payable: "> 0", months: "> 5"}}, then: {{verdict: covered}}}}]
otherwise: {{then: {{verdict: refer}}}}
"""
    ruling = decide(text, days=1, start="2020-01-01")
    assert (ruling["status"], ruling["outputs"]) == (status, None)
    assert cause in ruling["cause"]
    assert [(step["decision"], step["status"]) for step in ruling["steps"]] == [("inner", status)]
    ruled_out = decide(text, days=1, start="2026-01-01")
    assert ruled_out["outputs"] == {"verdict": "refer"}


def test_a_test_may_compare_two_facts_and_is_exact_once_one_is_known():
    text = """
decision: d
rules: [{when: {days: "> target + 10"}, then: {verdict: refer}}]
otherwise: {then: {verdict: covered}}
"""
    assert decide(text, days=16, target=5)["outputs"] == {"verdict": "refer"}
    half_known = decide(text, target=5)
    assert [branch["when"] for branch in half_known["depends"]] == [{"days": "<= 15"}, {"days": "> 15"}]
    assert (half_known["needs_exact"], decide(text)["needs_exact"]) == (True, False)


LOADINGS = """
decision: loadings
hit: collect
rules:
  - {id: late, when: {days: "> 3"}, then: {payable: 10, notes: [a, b]}, because: "Adds {payable}."}
  - {id: later, when: {days: "> 9"}, then: {payable: 20, notes: [c]}, because: "Adds {payable}."}
---
decision: d
steps:
  - {id: total, value: "= sum(loadings.payable)"}
  - {id: number, value: "= count(loadings.notes)"}
  - {id: spread, when: {number: "> 0"}, value: "= max(loadings.payable) - min(loadings.payable)"}
"""


def test_a_collect_result_is_a_list_that_may_be_empty_and_can_be_added_up():
    assert decide(LOADINGS, "loadings", days=0)["outputs"] == []
    assert decide(LOADINGS, days=10)["outputs"] == {"total": "30", "number": "3", "spread": "10"}
    assert decide(LOADINGS, days=0)["outputs"] == {"total": "0", "number": "0", "spread": "0"}


def test_a_reason_shows_its_own_rules_result_even_where_the_results_are_added_up():
    text = LOADINGS.partition("---")[0].replace("collect", "collect sum").replace(", notes: [a, b]", "")
    ruling = decide(text.replace(", notes: [c]", ""), "loadings", days=10)
    assert [cited["because"] for cited in ruling["fired"]] == ["Adds 10.", "Adds 20."]


def test_the_reason_of_a_candidate_may_name_an_output_that_needs_no_declaration():
    text = """
decision: next_best_action
hit: collect
rules:
  - {when: {accident: yes}, then: {action: call}, because: "We {action} in {group}."}
  - {when: {days: 1}, then: {action: write, group: post}}
"""
    assert decide(text, "next_best_action", days=0)["candidates"][0]["because"] == "We call in the group."


def test_a_calculation_shows_each_step_and_a_skipped_step_is_zero_with_no_line():
    text = """
decision: d
steps:
  - {id: tax, label: "Tax on {loss}", value: "= loss * 18%", round: 2}
  - {id: extra, when: {accident: yes}, value: 100}
  - {id: payable, value: "= loss + tax + extra", round: 0.05}
"""
    ruling = decide(text, loss="1,250.25", accident="no")
    assert ruling["outputs"] == {"tax": "225.05", "extra": "0", "payable": "1475.30"}
    assert [(line["label"], line["amount"]) for line in ruling["lines"]] == [
        ("Tax on 1250.25", "225.05"),
        ("Payable", "1475.30"),
    ]
    assert needs(decide(text)) == ["accident", "loss"]


def test_business_days_pass_over_the_holidays_of_the_settings():
    text = 'holidays: [2026-03-02]\n---\ndecision: d\nrules: [{then: {due: "= add_business_days(as_of, 1)"}}]'
    assert decide(text)["outputs"] == {"due": "2026-03-03"}


@pytest.mark.parametrize("text", ["no", "010", "1.10", "1e3", "2026-1-1", "12:30"])
def test_a_yaml_scalar_stays_the_text_that_the_analyst_wrote(text):
    ruling = decide(f"decision: d\nrules:\n- when:\n    code: {text}\n  then:\n    code: {text}", code=text)
    assert ruling["outputs"] == {"code": text}


def test_a_list_of_many_possible_values_is_asked_for_exactly():
    tests = "".join(f"  - {{when: {{notes: n{n}}}, then: {{payable: {n}}}}}\n" for n in range(30))
    ruling = decide(f"decision: d\nhit: first\nrules:\n{tests}otherwise: {{then: {{payable: 99}}}}")
    assert (needs(ruling), ruling["needs_exact"], len(ruling["depends"])) == (["notes"], True, 31)


def test_past_its_budget_a_ruling_asks_for_every_missing_fact_that_could_matter(monkeypatch):
    monkeypatch.setattr("engine.judge.SEARCH_BUDGET", 3)
    ruling = decide(WAITING)
    assert (needs(ruling), ruling["needs_exact"], ruling["depends_complete"]) == (["accident", "start"], False, False)


def test_the_longest_chain_allowed_is_decided_with_its_facts_or_without():
    links = (f'decision: d{n}\nrules: [{{then: {{payable: "= d{n - 1}.payable + 1"}}}}]' for n in range(1, 59))
    text = "\n---\n".join(['decision: d0\nrules: [{then: {payable: "= loss"}}]', *links])
    assert decide(text, "d58", loss=0)["outputs"] == {"payable": "58"}
    assert needs(decide(text, "d58")) == ["loss"]
