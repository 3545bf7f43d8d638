import shutil

import pytest

from tests.shared_data import ROOT
from tests.starter import serving

ONE_PERSON = "a 62 year old non smoker in Pune, 5 lakh"


@pytest.fixture(scope="module")
def travel(tmp_path_factory):
    with serving(shutil.copytree(ROOT / "tests/travel", tmp_path_factory.mktemp("travel") / "workspace")) as service:
        yield service


def totals(reply):
    return [(one["product"], one["total"]) for one in reply["comparison"]]


def test_the_cheapest_comes_first_and_each_premium_is_its_own_logged_quote(starter):
    reply = starter.say(f"The three cheapest for {ONE_PERSON}, and how they differ")
    assert [product for product, _ in totals(reply)] == ["senior_health", "family_health", "flexi_health"]
    for one in reply["comparison"]:
        assert starter.http.get(f"/v1/rulings/{one['ruling_id']}").json()["outputs"]["total"] == one["total"]
    assert reply["answer"].startswith("Senior Health is the cheapest, at ₹25,770.00.")


def test_features_come_from_rules_with_their_differences_and_gaps(starter):
    reply = starter.say("compare flexi and family health for cataract")
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in reply["answer"].splitlines() if "|" in line]
    assert ["Treatment limit", "₹40,000", "₹60,000"] in rows
    assert "The same in each: patient share 0%." in reply["answer"]
    assert "Not in Flexi Health: maternity benefit." in reply["answer"]


def test_a_product_for_one_person_is_not_priced_for_a_family(starter):
    reply = starter.say("Family Health for me 32, wife 30, kid 4, 5L", "now compare with the others")
    assert totals(reply) == [("family_health", "15330.56"), ("flexi_health", None), ("senior_health", None)]
    assert (reply["status"], "Flexi Health is priced for one person at a time." in reply["answer"]) == (
        "answered",
        True,
    )


def test_the_cheapest_is_not_claimed_while_a_product_lacks_a_fact(starter):
    asked = starter.say("which plan is cheapest for a 30 year old, 5 lakh?")
    assert (asked["status"], asked["answer"].startswith("Of those that are priced")) == ("needs_facts", True)
    reply = starter.say("non smoker, Mumbai", conversation_id=asked["conversation_id"])
    assert (reply["intent"], reply["status"], dict(totals(reply))["flexi_health"] is None) == (
        "comparison",
        "answered",
        False,
    )


@pytest.mark.parametrize(
    ("budget", "shown", "first_line"),
    [
        ("£30", ["hopper", "explorer", "voyager"], "Voyager is £48.00, which is over £30."),
        ("£50", ["voyager"], "Voyager is £48.00, which is within £50."),
    ],
)
def test_cheaper_products_are_shown_only_over_the_budget(travel, budget, shown, first_line):
    reply = travel.say("quote Voyager, 10 days in Spain, age 40", f"if it is over {budget} show cheaper ones")
    assert ([product for product, _ in totals(reply)], reply["answer"].splitlines()[0]) == (shown, first_line)


def test_a_count_limits_the_table_and_a_follow_up_keeps_comparing(travel):
    reply = travel.say("the two cheapest for 10 days in Spain, age 40", "and for 20 days?")
    assert totals(reply) == [("hopper", "36.00"), ("explorer", "60.00")]
    assert "Dearer, and not shown: Voyager." in reply["answer"]


def test_a_quote_that_names_no_product_keeps_all_of_them_through_a_question(travel):
    reply = travel.say("I need a quote for 10 days in Spain", "40")
    assert sorted(ruling["decision"] for ruling in reply["rulings"]) == ["explorer", "hopper", "voyager"]
