"""Decisions that are made for each item of a list, or for each value of a choice."""

import sys

import pytest

from engine.errors import InputError
from engine.explanation import explain
from engine.facts.values import to_json
from tests.workspaces import case, rulebook_of

BILL = """
facts:
  lines:
    many: yes
    fields:
      kind: {type: choice, values: [room, drugs, implant, other]}
      amount: {type: money, min: 0, ask: How much was it?}
      days: {type: integer, min: 1, assume: 1}
  allowed: money
  deductible: money
---
decision: line_limit
for_each: lines
hit: first
rules:
  - {id: room, when: {kind: room}, then: {allowed: "= min(amount, 5000 * days)"}, because: "{days} days in a room."}
  - {id: implant, when: {kind: implant, amount: "> 50000"}, refer: Costly implant}
  - {id: other, when: {kind: other}, then: {allowed: 0}}
  - {id: rest, then: {allowed: "= amount"}}
---
decision: line_payout
for_each: lines
steps:
  - {id: borne, value: "= min(line_limit.allowed, deductible - so_far(borne))"}
  - {id: paid, value: "= line_limit.allowed - borne"}
  - {id: share, value: "= 100 * amount / sum(lines.amount)", round: 0}
---
decision: bill
steps:
  - {id: payable, value: "= sum(line_limit.allowed)"}
---
decision: drugs
steps:
  - {id: billed, value: '= sum(lines[kind = "drugs"].amount)'}
"""
MOTOR = """
facts:
  age: integer
  coverage: {values: [BI, PD]}
  drivers:
    many: yes
    min: 1
    fields:
      age: {type: integer, min: 16}
      claims: {many: yes, assume: none, fields: {cost: money}}
  vehicles: {many: yes, each: car, fields: {age: integer}}
  loan: {fields: {amount: money, months: integer}}
  rate: number
---
decision: base
rules: [{when: {coverage: BI}, then: {rate: 100}}, {when: {coverage: PD}, then: {rate: 10}}]
---
decision: cover
for_each: [vehicles, coverage]
steps: [{id: premium, value: "= base.rate + age"}]
---
decision: by_car
for_each: vehicles
steps:
  - {id: total, value: "= sum(cover.premium)"}
  - {id: injury, value: '= cover[coverage = "BI"][1].premium'}
---
decision: claim_size
for_each: drivers.claims
steps: [{id: weight, value: "= cost / age"}]
---
decision: by_driver
for_each: drivers
steps: [{id: weight, value: "= sum(claim_size.weight) + count(claims)"}]
---
decision: instalment
steps: [{id: monthly, value: "= loan.amount / loan.months"}]
"""
ROOM, DRUGS = {"kind": "room", "amount": 7000}, {"kind": "drugs", "amount": 1000}


@pytest.fixture(scope="module")
def bills():
    return rulebook_of(BILL)


@pytest.fixture(scope="module")
def motor():
    return rulebook_of(MOTOR)


def decide(rulebook, name, facts):
    return rulebook.decide(name, case(rulebook, facts))


def column(ruling, output):
    return [to_json(result[output]) for result in ruling.outputs]


def needs(ruling):
    return [need.fact for need in ruling.needs]


def test_the_outputs_have_an_entry_for_each_item_and_each_reason_names_its_item(bills):
    ruling = decide(bills, "line_limit", {"lines": [ROOM, DRUGS]}).to_json()
    assert (ruling["outputs"], ruling["items"]) == (
        [{"allowed": "5000"}, {"allowed": "1000"}],
        ["lines[1]", "lines[2]"],
    )
    assert [(one["rule"], one["item"]) for one in ruling["fired"]] == [("room", "lines[1]"), ("rest", "lines[2]")]
    assert ruling["fired"][0]["because"] == "1 days in a room."
    assert (ruling["facts"]["lines[1].days"], ruling["origins"]["lines[1].days"]) == ("1", "assumed")


def test_a_deductible_is_used_up_in_order(bills):
    ruling = decide(bills, "line_payout", {"lines": [DRUGS, ROOM, DRUGS], "deductible": 1500})
    assert (column(ruling, "borne"), column(ruling, "paid")) == (["1000", "500", "0"], ["0", "4500", "1000"])
    assert column(ruling, "share") == ["11", "78", "11"]
    assert (ruling.lines[3].label, ruling.lines[3].item) == ("Line 2: Borne", "lines[2]")


def test_a_list_that_is_not_given_is_unknown_and_an_empty_one_is_known(bills):
    assert needs(decide(bills, "bill", {})) == needs(decide(bills, "line_limit", {})) == ["lines"]
    assert decide(bills, "bill", {"lines": []}).outputs == {"payable": 0}
    assert decide(bills, "line_limit", {"lines": "none"}).outputs == ()


def test_a_missing_field_is_asked_for_by_its_place_only_where_it_matters(bills):
    lines = [{"kind": "other"}, {"kind": "drugs"}, {"kind": "room"}, {"kind": "drugs"}]
    ruling = decide(bills, "bill", {"lines": lines})
    assert needs(ruling) == ["lines[2].amount", "lines[3].amount", "lines[4].amount"]
    assert ruling.needs[0].ask == "Line 2: How much was it?"
    assert needs(decide(bills, "drugs", {"lines": lines})) == ["lines[2].amount", "lines[4].amount"]


def test_the_answer_to_a_need_is_given_under_the_same_name(bills):
    facts = {"lines": [ROOM, {"kind": "drugs"}], "Lines[2].Amount": "1,200", "lines[1].days": 2}
    assert decide(bills, "bill", facts).outputs == {"payable": 8200}
    assert decide(bills, "bill", {"lines[1].kind": "drugs", "lines[1].amount": 5}).outputs == {"payable": 5}


def test_a_long_list_with_many_gaps_asks_for_those_that_matter(bills):
    lines = [{"amount": 9000} if n % 2 else {"kind": "other"} for n in range(400)]
    assert needs(decide(bills, "bill", {"lines": lines})) == [f"lines[{n}].kind" for n in range(2, 401, 2)]


def test_one_referred_item_refers_the_whole_ruling_whatever_the_others_lack(bills):
    ruling = decide(bills, "bill", {"lines": [{"kind": "drugs"}, {"kind": "implant", "amount": 60000}]})
    assert (ruling.status, ruling.cause, ruling.outputs) == ("no_rule", "Costly implant", None)
    assert [(cited.rule, cited.item) for cited in ruling.steps[0].fired] == [("implant", "lines[2]")]


def test_a_field_hides_a_fact_and_each_list_has_its_own(motor):
    ruling = decide(motor, "cover", {"age": 99, "vehicles": [{"age": 1}, {"age": 2}]})
    assert column(ruling, "premium") == ["101", "11", "102", "12"]
    assert ruling.items == ("vehicles[1], BI", "vehicles[1], PD", "vehicles[2], BI", "vehicles[2], PD")
    assert ruling.lines[3].label == "Car 2, PD: Premium"
    assert motor.inputs(motor.decision("cover")) == ["vehicles"]


def test_a_decision_sees_the_items_that_it_shares_with_another(motor):
    ruling = decide(motor, "by_car", {"vehicles": [{"age": 1}, {"age": 2}]})
    assert (column(ruling, "total"), column(ruling, "injury")) == (["112", "114"], ["101", "102"])


def test_a_list_inside_a_list(motor):
    drivers = [{"age": 20, "claims": [{"cost": 100}, {"cost": 40}]}, {}, {"age": 50, "claims": [{"cost": 50}]}]
    assert column(decide(motor, "by_driver", {"drivers": drivers}), "weight") == ["9", "0", "2"]
    drivers[2]["claims"].append({})
    assert needs(decide(motor, "by_driver", {"drivers": drivers})) == ["drivers[3].claims[2].cost"]


def test_an_object_is_given_whole_or_by_its_fields(motor):
    assert decide(motor, "instalment", {"loan": {"amount": 1200}, "loan.months": 12}).outputs == {"monthly": 100}
    assert needs(decide(motor, "instalment", {"loan": '{"amount": 1200}'})) == ["loan.months"]


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ({"drivers": [{"age": 30}, {"age": 9}]}, r"drivers\[2\].age: 9 is below the least allowed"),
        ({"drivers": [{"aeg": 30}]}, r'drivers\[1\] has no field "aeg". Did you mean "age"'),
        ({"drivers": [45, 19]}, r"drivers\[1\] must be an object, with the fields age, claims"),
        ({"drivers": "45, 19"}, "drivers is a list. Write it in JSON"),
        ({"drivers": []}, "needs at least 1"),
        ({"drivers": [{}] * 1001}, "may have at most 1,000"),
        ({"drivers": [{"claims": [{}] * 1000}] * 1000}, "at most 10,000 items in all"),
        ({"drivers[0].age": 30}, "counted from 1"),
        ({"drivers[999999].age": 30}, "at most 1,000"),
        ({"drivers.age": 30}, r"as in drivers\[1\].age"),
    ],
)
def test_a_bad_list_is_refused_with_its_place(motor, facts, message):
    with pytest.raises(InputError, match=message):
        case(motor, facts)


def test_too_many_combinations_are_an_error():
    lists = "facts: {a: {many: yes, fields: {n: integer}}, b: {many: yes, fields: {m: integer}}}"
    rulebook = rulebook_of(f"{lists}\n---\ndecision: pairs\nfor_each: [a, b]\nsteps: [{{id: one, value: 1}}]")
    ruling = decide(rulebook, "pairs", {"a": [{}] * 1000, "b": [{}] * 1000})
    assert (ruling.status, ruling.cause) == ("error", "The lists make more than 50,000 combinations of items.")


@pytest.mark.parametrize("last", [DRUGS, {"kind": "drugs"}], ids=["whole", "with a gap"])
def test_ten_times_the_items_take_about_ten_times_the_work(bills, last):
    def calls(count):
        made = case(bills, {"lines": [ROOM] * (count - 1) + [last], "deductible": 1500})
        events = []
        sys.setprofile(lambda *_: events.append(None))
        try:
            bills.decide("line_payout", made)
        finally:
            sys.setprofile(None)
        return len(events)

    assert calls(500) < 11 * calls(50)


def test_an_explanation_names_the_item_and_the_field_to_change(bills):
    made = case(bills, {"lines": [ROOM, DRUGS]})
    decision = bills.decision("line_limit")
    found = explain(
        bills.logic, decision, made, bills.decide("line_limit", made), lambda c: bills.decide("line_limit", c)
    )
    failed = [(one.rule, one.failed) for one in found.not_fired if one.item == "lines[2]"]
    assert failed[0] == ("room", (("lines[2].kind", "room", "drugs"),))
    assert {change.fact for change in found.changes} >= {"lines[1].kind", "lines[2].amount"}


class TestFieldsThatAreFacts:
    RULES = """
    facts:
      loss: money
      portable: {type: boolean, assume: no}
      items: {many: yes, fields: {amount: {same_as: loss}, portable: {same_as: portable}}}
      limit: money
    ---
    decision: item_limit
    rules: [{when: {portable: yes}, then: {limit: 100}}, {when: {portable: no}, then: {limit: 1000}}]
    ---
    decision: item_payout
    for_each: items
    steps: [{id: paid, value: "= min(amount, item_limit.limit)"}]
    """

    @pytest.fixture
    def paid(self):
        rulebook = rulebook_of(self.RULES)
        return lambda facts: decide(rulebook, "item_payout", facts)

    def test_the_plain_facts_stand_in_for_one_item(self, paid):
        ruling = paid({"loss": 500, "portable": True})
        assert (column(ruling, "paid"), ruling.lines[0].label) == (["100"], "Paid")
        assert ruling.steps[0].outputs == {"limit": 100}
        assert needs(paid({})) == ["loss"]

    def test_a_decision_on_the_plain_facts_is_made_for_each_item(self, paid):
        ruling = paid({"items": [{"amount": 500, "portable": True}, {"amount": 500}]})
        assert (column(ruling, "paid"), column(ruling.steps[0], "limit")) == (["100", "500"], ["100", "1000"])

    def test_a_fact_beside_the_list_holds_for_every_item_unless_it_is_an_amount(self, paid):
        assert column(paid({"portable": True, "items": [{"amount": 500}] * 2}), "paid") == ["100", "100"]
        assert needs(paid({"loss": 500, "items": [{}, {}]})) == ["items[1].amount", "items[2].amount"]


def test_a_fact_that_follows_from_a_list_is_not_assumed_for_want_of_a_field():
    rulebook = rulebook_of("""
    facts:
      members: {many: yes, fields: {age: integer}}
      children: {type: integer, many: yes, assume: none, ask: "Any children?", derive: "= members[age < 18].age"}
    ---
    decision: school
    for_each: children
    steps: [{id: years_left, value: "= 18 - children"}]
    """)
    assert column(decide(rulebook, "school", {"members": [{"age": 40}, {"age": 8}]}), "years_left") == ["10"]
    assert needs(decide(rulebook, "school", {"members": [{"age": 40}, {}]})) == ["members[2].age"]
    assert decide(rulebook, "school", {}).outputs == ()
