import json
import re
import shutil

import openpyxl
import pytest

from tests.shared_data import ROOT
from tests.workspaces import rulebound, write


@pytest.fixture
def new(tmp_path):
    shutil.copytree(ROOT / "rules", tmp_path / "rules")
    return tmp_path


def edit(root, path, old, new):
    text = (root / "rules" / path).read_text()
    assert old in text
    (root / "rules" / path).write_text(text.replace(old, new, 1))


def diff(new, *options):
    ran = rulebound("diff", ROOT, new, "--json", "--as-of", "2026-06-01", *options)
    assert ran.code == 0, ran.err
    return ran.json


def typed(value):
    if not isinstance(value, list):
        return value
    return json.dumps(value) if value and isinstance(value[0], dict) else ",".join(value) or "none"


def outputs(root, change):
    verb = "quote" if change["decision"].endswith("_health") else "decide"
    facts = (f"{name}={typed(value)}" for name, value in change["example"].items())
    return rulebound(verb, change["decision"], *facts, "--as-of", "2026-06-01", "--json", "--workspace", root).json[
        "outputs"
    ]


@pytest.mark.parametrize(
    ("path", "old", "changed", "decisions"),
    [
        ("home/6_limit.yaml", '"25,000"', '"30,000"', {"home_limit", "home_cover", "home_payout"}),
        ("health/cover.yaml", "less than 18", "less than 19", {"health_cover", "health_payout"}),
        ("home/facts/circumstances.yaml", "assume: 0", "assume: 61", {"home_conditions", "home_cover", "home_payout"}),
        ("complaints/churn.yaml", "points: 6", "points: 5", {"churn_score", "churn"}),
        ("complaints/next_best_action.yaml", "amount: 500", "amount: 600", {"next_best_action"}),
        ("complaints/customer_value.yaml", "1 + 10% - ", "1 + 12% - ", {"value_formula", "customer_value"}),
        ("settings.yaml", "  - 2026-05-01", "  - 2026-05-04", {"next_best_action"}),
        (
            "products/gst.yaml",
            "tax_rate: 18%",
            "tax_rate: 12%",
            {"gst", "family_health", "flexi_health", "senior_health"},
        ),
        ("products/health_discounts.yaml", "-250", "-300", {"health_discounts", "family_health", "flexi_health"}),
    ],
)
def test_each_change_comes_with_an_example_that_shows_it(new, path, old, changed, decisions):
    edit(new, path, old, changed)
    changes = {change["decision"]: change for change in diff(new)["changes"]}
    assert changes.keys() >= decisions
    for change in changes.values():
        assert [outputs(root, change) for root in (ROOT, new)] == [
            change[side]["outputs"] for side in ("before", "after")
        ]
        assert change["before"]["outputs"] != change["after"]["outputs"]


def test_a_changed_window_is_shown_with_the_records_that_meet_it(new):
    edit(new, "complaints/patterns.yaml", "kind: voucher, within: 90 days", "kind: voucher, within: 60 days")
    change = next(change for change in diff(new)["changes"] if change["decision"] == "suppress")
    assert "voucher" in [record["kind"] for record in change["records"]]


@pytest.mark.parametrize(("workbook", "sheet", "cell"), [("family_health", "2A+1C", "C7"), ("senior_health", 0, "C9")])
def test_one_changed_premium_is_one_change(new, workbook, sheet, cell):
    book = openpyxl.load_workbook(path := new / f"rules/products/{workbook}.xlsx")
    page = book[sheet] if sheet else next(page for page in book if isinstance(page[cell].value, int))
    page[cell] = page[cell].value + 1
    book.save(path)
    (change,) = diff(new)["changes"]
    assert (change["decision"], change["after"]["rules"][0]) == (workbook, f"{page.title}!{cell}")


@pytest.mark.slow
def test_reordering_renaming_and_reformatting_change_nothing(new):
    for path in ("complaints/next_best_action.yaml", "home/1_peril.yaml"):
        head, *rules = (new / "rules" / path).read_text().split("  - id: ")
        (new / "rules" / path).write_text("  - id: x".join([head, *reversed(rules)]))
    edit(new, "complaints/customer_value.yaml", '"at least 10,000"', '">= 10000.00"')
    left = "home_cover.deductible - so_far(deductible_borne)"
    edit(new, "home/payout.yaml", f"min(accepted_loss, {left})", f"min({left},accepted_loss)")
    edit(new, "home/6_limit.yaml", "Cash taken", "Money taken")
    for workbook in (new / "rules/products").glob("f*.xlsx"):
        openpyxl.load_workbook(workbook).save(workbook)
    (new / "rules/home/cover.yaml").rename(new / "rules/moved.yaml")
    assert diff(new)["changes"] == []


def test_order_matters_where_the_first_rule_wins(tmp_path):
    rules = ["- {when: {n: at least 1}, then: {out: 1}}", "- {when: {n: at least 5}, then: {out: 2}}"]
    for name, order in (("a", rules), ("b", rules[::-1])):
        text = "\n".join(["facts: {n: integer, out: integer}", "decision: d", "hit: first", "rules:", *order])
        write(tmp_path / name, {"rules/d.yaml": text})
    (change,) = rulebound("diff", tmp_path / "a", tmp_path / "b", "--json").json["changes"]
    assert (change["example"], change["before"]["outputs"], change["after"]["outputs"]) == (
        {"n": "5"},
        {"out": "1"},
        {"out": "2"},
    )


def test_a_decision_that_is_gone_is_a_change(new):
    (new / "rules/health/features.yaml").unlink()
    (change,) = diff(new)["changes"]
    assert (change["before"]["status"], change["after"]["status"]) == ("decided", "absent")


PEOPLE = """
    Customer,Town,Customer Lifetime Value,Number of Policies,complaint reason,churn risk
    A,<b>Pune</b>,5000,2,coverage,low
    B,<b>Pune</b>,5000,3,coverage,low
    C,Agra,5000,1,coverage,low
    D,Agra,5000,2,price,low
    E,Agra,plenty,2,price,low
"""


def test_a_population_shows_who_gains_who_loses_and_the_cost(new):
    edit(new, "complaints/next_best_action.yaml", "policies_held: at least 2", "policies_held: at most 2")
    people = write(new, {"people.csv": PEOPLE}) / "people.csv"
    (impact,) = diff(new, "--population", people, "--by", "town", "--html", new / "report.html")["population"]
    assert [impact[name] for name in ("cases", "changed", "gain", "lose", "cost", "invalid")] == [4, 2, 1, 1, "0", 1]
    assert impact["first_invalid"].startswith("E: ") and "plenty" in impact["first_invalid"]
    assert {group["value"]: group["cost"] for group in impact["groups"]} == {"<b>Pune</b>": "-500", "Agra": "500"}
    assert {"before": "review cover", "after": "review cover + send voucher", "cases": 1} in impact["shifts"]
    page = (new / "report.html").read_text()
    assert "&lt;b&gt;Pune" in page and "<svg" in page and not re.search("https?://", page)
    assert 'Did you mean "Town"' in rulebound("diff", ROOT, new, "--population", people, "--by", "twon").err


def test_a_higher_premium_is_the_customers_loss(new):
    edit(new, "products/gst.yaml", "tax_rate: 18%", "tax_rate: 20%")
    people = write(new, {"quotes.csv": 'adults,children,sum_insured\n"32,45",8,5L\n'}) / "quotes.csv"
    (impact,) = diff(new, "--population", people, "--decision", "family_health")["population"]
    assert (impact["lose"], impact["cost"]) == (1, "-331.26")


def test_the_stored_customers_are_a_population(new):
    shutil.copytree(ROOT / "records", new / "records")
    edit(new, "complaints/customer_value.yaml", '"[4000..10000)"', '"[4000..9000)"')
    edit(new, "complaints/customer_value.yaml", "at least 10,000", "at least 9,000")
    (impact,) = diff(new, "--customers", "--workspace", new)["population"]
    assert (impact["cases"], sorted(one["id"] for one in impact["affected"])) == (36, ["C-1010", "C-1024"])


AGE = "facts: {born: date, ok: boolean, age: {type: integer, derive: '= floor(months_between(born, as_of) / 12)%s'}}"
LARGE = "facts: {loss: money, fee: money, large: {type: boolean, derive: '= loss * 2 %s 2468'}}"
CAPPED = "facts: {loss: money, limit: {type: money, optional: yes}, other: money, paid: money}"


@pytest.mark.parametrize(
    ("rules", "before", "after"),
    [
        (CAPPED + "|rules: [{then: {paid: '= min(loss, limit, other%s)'}}]", "", ", 500000"),
        (AGE + "|rules: [{when: {age: '> 65'}, then: {ok: no}}]\notherwise: {then: {ok: yes}}", "", " + 1"),
        (
            "facts: {tier: {values: [a, b, c]}, x: money, y: money, z: money, paid: money}|hit: first\nrules: "
            "[{when: {tier: [a%s]}, then: {paid: '= min(x, y, z, 500000)'}}, {then: {paid: '= min(x, y, z)'}}]",
            ", b",
            "",
        ),
        (CAPPED + """|rules: [{then: {paid: '= if as_of %s date("2027-04-01") then 5 else 0'}}]""", ">", ">="),
        (LARGE + "|steps: [{id: fee, when: {large: yes}, value: 50}]", ">", ">="),
        (
            "facts: {a: integer, ok: boolean, b: {type: integer, derive: '= a + 1', assume: %s}}"
            "|rules: [{when: {b: '> 5'}, then: {ok: no}}]\notherwise: {then: {ok: yes}}",
            "1",
            "9",
        ),
    ],
)
def test_a_change_inside_a_formula_is_found(tmp_path, rules, before, after):
    for side, text in (("old", before), ("new", after)):
        write(tmp_path / side, {"rules/r.yaml": (rules % text).replace("|", "\n---\ndecision: d\n")})
    [change, *_] = rulebound("diff", tmp_path / "old", tmp_path / "new", "--json").json["changes"]
    assert change["before"]["outputs"] != change["after"]["outputs"]


def test_formulas_that_agree_wherever_they_were_tried_are_not_called_the_same(tmp_path):
    for side, formula in (("old", "loss * 2"), ("new", "loss + loss")):
        write(
            tmp_path / side, {"rules/r.yaml": f"{CAPPED}\n---\ndecision: d\nrules: [{{then: {{paid: = {formula}}}}}]"}
        )
    assert "d was compared on samples" in rulebound("diff", tmp_path / "old", tmp_path / "new").out
