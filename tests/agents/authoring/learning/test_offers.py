from collections import Counter

import pytest

from agents.analysis.significance import Rate, difference
from agents.tools.rulings.replay import replay
from benchmarks.offers import learning
from tests.starter import serving
from tests.workspaces import rulebound, write

RULES = """
    facts: {segment: {values: [high, low]}, barred: boolean}
    ---
    decision: next_best_action
    hit: collect
    rules:
      - {id: care, then: {action: care, group: offer, duty: yes, propensity: 1%}}
      - id: voucher
        when: {segment: [high, low]}
        then: {action: voucher, group: offer, propensity: 60%, value: 100}
      - {id: discount, then: {action: discount, group: offer, propensity: 30%, value: 100}}
      - {id: gift, then: {action: gift, group: offer, propensity: 20%, value: 100}}
      - {id: sorry, then: {action: sorry, group: other, fallback: yes}}
    ---
    decision: suppress
    hit: collect
    rules: [{id: limit, when: {barred: yes}, then: {action: gift}}]
"""
CUSTOMERS = [f"C{number}" for number in range(60)]


def shop(root, offers="{}"):
    rows = (f"{name},{'high' if number % 2 else 'low'}" for number, name in enumerate(CUSTOMERS))
    files = {"rules/actions.yaml": RULES, "rules/settings.yaml": f"offers: {offers}"}
    return serving(write(root, files | {"records/customers.csv": "\n".join(["id,segment", *rows])}))


def advice(service, customer, **facts):
    return service.post("/v1/next-best-action", customer_id=customer, facts=facts)


def names(reply):
    return " ".join(action["name"] for action in reply["actions"])


def test_refusals_lower_an_offer_in_their_own_segment_once_the_proposal_is_reviewed(tmp_path):
    with shop(tmp_path) as service:
        for number, customer in enumerate(CUSTOMERS):
            ruling = advice(service, customer, barred=False)["actions"][1]["ruling_id"]
            outcome = "accepted" if number % 2 else "declined"
            service.post("/v1/outcomes", ruling_id=ruling, action="voucher", outcome=outcome)
    before = (tmp_path / "rules/actions.yaml").read_text()
    assert "voucher: 60% → = if segment" in rulebound("learn", "--workspace", tmp_path).out
    assert (tmp_path / "rules/actions.yaml").read_text() == before

    found = rulebound("learn", "--write", "--json", "--workspace", tmp_path).json
    high, low = found["acceptance"]
    assert (high["observed"], low["observed"], low["predicted"]) == (1, 0, pytest.approx(0.6))
    assert low["high"] == pytest.approx(0.1135, abs=1e-4)
    assert (found["population"][0]["cases"], found["population"][0]["changed"]) == (60, 30)
    ruling = rulebound("decide", "next_best_action", "segment=low", "--workspace", tmp_path, "--json").json
    assert ruling["outputs"][1]["propensity"] == "0.125"
    assert "voucher" in rulebound("check", "--workspace", tmp_path).out.partition("is unreviewed")[0]


def test_an_experiment_keeps_duties_and_limits_and_comes_out_the_same_again(tmp_path):
    with shop(tmp_path, "{explore: 40%, control: 20%, seed: one}") as service:
        replies = {customer: advice(service, customer, barred=True) for customer in CUSTOMERS}
        chosen = Counter((reply.get("experiment"), names(reply)) for reply in replies.values())
        assert chosen.keys() == {
            (None, "care voucher sorry"),
            ("explore", "care discount sorry"),
            ("control", "care sorry"),
        }
        assert 15 <= chosen["explore", "care discount sorry"] <= 33
        for customer, reply in list(replies.items())[:20]:
            assert names(advice(service, customer, barred=True)) == names(reply)
            assert "gift" not in names(advice(service, customer))
            again = replay(service.store, service.store.rulings.get(reply["rulings"][0]["id"]))
            assert (again.status, again.ruling.get("experiment")) == ("same", reply.get("experiment"))

        withheld = next(one for one in replies.values() if one.get("experiment") == "control")["suppressed"][-1]
        offer = {"ruling_id": withheld["ruling_id"], "action": withheld["name"], "outcome": "offered"}
        assert (withheld["rule"], service.http.post("/v1/outcomes", json=offer).status_code) == ("control_group", 409)


def test_shares_of_more_than_everybody_are_a_mistake(tmp_path):
    write(tmp_path, {"rules/settings.yaml": "offers: {explore: 70%, control: 40%}"})
    assert "more than 100%" in rulebound("check", "--workspace", tmp_path).out


def test_a_difference_is_more_than_chance_only_with_enough_customers():
    assert not difference(Rate(2, 10), Rate(4, 10))["significant"]
    assert difference(Rate(200, 1000), Rate(400, 1000))["significant"]


def test_weekly_proposals_improve_on_guesses(tmp_path):
    first, *_, last = learning(tmp_path, seed=1, weeks=2, weekly=200, explore=50)
    assert last > first
