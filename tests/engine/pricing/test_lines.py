"""A product's eligibility, its lines and its own facts."""

import pytest

from engine.errors import InputError
from engine.facts.values import to_json
from engine.scenarios.feature import read_feature
from engine.scenarios.run import run_all
from tests.workspaces import DAY, as_bytes, case, rulebook_of

FLEET = """
facts:
  vans: {many: yes, fields: {value: money, age: integer, alarm: {type: boolean, assume: no}}}
  outcome: {values: [accept, refer, decline]}
  fee: {type: money, assume: 0}
---
decision: van_risk
for_each: vans
hit: first
rules:
  - {when: {age: "> 20"}, then: {outcome: decline}, because: The van is too old.}
  - {when: {age: "> 15"}, then: {outcome: refer}}
  - {then: {outcome: accept}}
---
decision: van_premium
for_each: vans
steps: [{id: premium, value: "= value * 1% + 0.004"}]
---
decision: van_extras
for_each: vans
hit: collect
rules: [{when: {alarm: yes}, then: {label: Alarm, rate: -10%}}]
---
product: fleet
currency: EUR
eligibility: {decision: van_risk, accept: {outcome: accept}}
lines: van_premium.premium
adjustments: van_extras
---
product: with_fee
currency: EUR
base: "= sum(van_premium.premium) + fee"
lines: van_premium.premium
"""


def quote(facts, product="fleet"):
    rulebook = rulebook_of(FLEET)
    return rulebook.quote(product, case(rulebook, facts))


def lines(ruling):
    return [(line.label, to_json(line.amount)) for line in ruling.lines[:-1]]


def test_each_item_has_its_line_and_its_own_adjustments():
    ruling = quote({"vans": [{"value": 10_000, "age": 3}, {"value": 30_000, "age": 3, "alarm": True}]})
    assert lines(ruling) == [("Van 1", "100.00"), ("Van 2", "300.00"), ("Van 2: Alarm", "-30.00")]
    assert to_json(ruling.outputs["total"]) == "370.00"


def test_what_the_lines_leave_of_a_base_has_a_line_too():
    ruling = quote({"vans": [{"value": 10_000}], "fee": 25}, "with_fee")
    assert lines(ruling) == [("Van 1", "100.00"), ("Rest of the base premium", "25.00")]


@pytest.mark.parametrize(("age", "cause"), [(21, "outcome decline. The van is too old."), (16, "outcome refer.")])
def test_one_item_that_is_not_accepted_leaves_no_price_and_nothing_more_is_asked(age, cause):
    ruling = quote({"vans": [{}, {"age": age}]})
    assert (ruling.status, ruling.outputs, ruling.needs) == ("no_rule", None, ())
    assert ruling.cause == f"Van 2: Not eligible: {cause}"


def test_a_quote_asks_for_what_eligibility_needs():
    assert [need.fact for need in quote({"vans": [{"value": 10_000}]}).needs] == ["vans[1].age"]


@pytest.mark.parametrize("vans", [[], [{"value": -5000, "age": 1}]])
def test_a_price_of_nothing_or_less_is_never_decided(vans):
    assert quote({"vans": vans}).status in ("no_rule", "error")


OWN = """
facts: {excess: {type: text}, payable: money}
---
product: motor
facts: {excess: {type: money, max: 1000}, doubled: {type: money, derive: "= excess * 2"}}
---
product: home
facts: {excess: {values: [low, high]}}
---
product: motor
currency: EUR
base: "= 2000 - doubled"
---
decision: home_payout
product: home
rules: [{when: {excess: low}, then: {payable: "= motor.excess"}}, {when: {excess: high}, then: {payable: 0}}]
"""


class TestOwnFacts:
    @pytest.fixture
    def rulebook(self):
        return rulebook_of(OWN)

    def test_a_short_name_means_the_products_own_fact(self, rulebook):
        read = rulebook.vocabulary_of(rulebook.product("motor")).read
        assert read({"excess": 100}) == read({"motor.excess": "100"}) == {"motor.excess": 100}
        assert rulebook.vocabulary.read({"excess": "plain"}) == {"excess": "plain"}
        with pytest.raises(InputError, match="above the most allowed"):
            read({"excess": 5000})

    def test_elsewhere_it_has_its_products_name(self, rulebook):
        ruling = rulebook.decide("home_payout", case(rulebook, {"home.excess": "low"}, DAY))
        assert [need.fact for need in ruling.needs] == ["motor.excess"]

    def test_a_scenario_reads_a_short_name_as_its_when_step_has_it(self, rulebook):
        feature = """
        Feature: Excess
          Scenario: Motor
            Given excess is 100
            When motor is quoted
            Then total is 1,800
          Scenario: Home
            Given excess is high
            When home_payout is decided
            Then payable is 0
        """
        run = run_all(read_feature("a.feature", as_bytes(feature)), rulebook)
        assert (len(run.results), run.failures) == (2, [])
