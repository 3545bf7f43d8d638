from datetime import date

import pytest

from engine.decisions.decision import UndatedError
from tests.engine.pricing.quotes import amounts, quote
from tests.engine.sheets.workbooks import Shown, xlsx

PERSON = {"adults": 30, "sum_insured": "5L"}
EXTRAS = """
facts: {loyal: boolean, smoker: {type: boolean, assume: yes}}
---
decision: extras
hit: collect
rules:
  - {id: loyal, when: {loyal: yes}, then: {label: Loyalty, rate: -10%}}
  - {id: smoker, when: {smoker: yes}, then: {label: Tobacco, rate: 25%}}
  - {id: fee, then: {label: Fee, amount: 30.005}}
"""


def rates(price):
    return xlsx({"Individual": [["Age", "5L"], ["18+", price]]})


def product(terms, price=1000, rules=""):
    plan = "product: plan\nworkbook: rates.xlsx\n" + terms
    return {"rules/products/plan.yaml": plan, "rules/products/rates.xlsx": rates(price), "rules/rules.yaml": rules}


def test_tax_is_rounded_half_up():
    assert amounts(quote(product("tax: 18%", 1250.25), **PERSON)) == ("1250.25", "225.05", "1475.30")


def test_tax_is_not_added_to_rates_that_include_it():
    assert amounts(quote(product("tax: 18%\ntax_included: yes"), **PERSON)) == ("1000.00", "152.54", "1000.00")


@pytest.mark.parametrize(("currency", "total"), [("JPY", "1101"), ("CHF", "1100.55"), ("KWD", "1100.550")])
def test_lines_are_rounded_to_the_currencys_smallest_unit(currency, total):
    assert amounts(quote(product(f"tax: 10%\ncurrency: {currency}", 1000.5), **PERSON))[2] == total


def test_adjustments_are_of_the_base_and_tax_is_on_the_adjusted_sum():
    ruling = quote(product("tax: 18%\nadjustments: extras", rules=EXTRAS), loyal="yes", **PERSON)
    assert [(line.kind, str(line.amount)) for line in ruling.lines] == [
        ("base", "1000.00"),
        ("discount", "-100.00"),
        ("loading", "250.00"),
        ("loading", "30.01"),
        ("tax", "212.40"),
    ]
    assert amounts(ruling)[2] == "1392.41"


def test_where_rates_include_tax_the_adjusted_price_is_the_total():
    files = product("tax: 18%\ntax_included: yes\nadjustments: extras", rules=EXTRAS)
    assert amounts(quote(files, loyal="yes", **PERSON)) == ("1000.00", "180.00", "1180.01")


def test_a_quote_asks_at_once_for_what_the_rates_and_the_adjustments_need():
    ruling = quote(product("adjustments: extras", rules=EXTRAS), adults=30)
    assert [need.fact for need in ruling.needs] == ["sum_insured", "loyal"]


def test_a_discount_of_more_than_the_premium_is_an_error():
    files = product("adjustments: extras", rules=EXTRAS.replace("30.005", "-2000"))
    assert quote(files, loyal="no", **PERSON).status == "error"


def test_the_default_tax_and_currency_come_from_the_settings():
    ruling = quote(product("") | {"rules/settings.yaml": "currency: EUR\ntax: 9%"}, **PERSON)
    assert (ruling.outputs["currency"], ruling.outputs["tax"]) == ("EUR", 90)


@pytest.mark.parametrize("declared", ["number", "{type: number, unit: percent}"])
def test_a_dated_sheet_can_decide_the_tax(declared):
    rows = [
        ["valid_from", "valid_until", "then levy"],
        [None, "2025-09-21", Shown(0.18, "0%")],
        ["2025-09-22", None, 0],
    ]
    files = product("tax: gst", rules=f"facts: {{levy: {declared}}}") | {"rules/products/gst.xlsx": xlsx({"gst": rows})}
    assert [quote(files, date(2025, 9, day), **PERSON).outputs["tax"] for day in (21, 22)] == [180, 0]


def test_a_tax_decision_that_gives_18_for_18_percent_is_an_error():
    rules = "facts: {levy: number}\n---\ndecision: gst\nrules: [{then: {levy: 18}}]"
    assert "not 18" in quote(product("tax: gst", rules=rules), **PERSON).cause


def test_of_two_products_the_second_is_priced_from_its_own_workbook():
    files = {"rules/products/basic.xlsx": rates(100), "rules/products/Gold Plan.xlsx": rates(900)}
    assert [quote(files, product=name, **PERSON).outputs["base"] for name in ("basic", "gold_plan")] == [100, 900]


VERSIONS = product("""
tax: 10%
versions:
  - {valid_from: 2026-04-01, valid_until: 2026-12-31, workbook: new.xlsx, tax: 20%}
  - {valid_from: 2025-04-01}
""") | {"rules/products/new.xlsx": rates(2000)}


@pytest.mark.parametrize(
    ("day", "total"),
    [
        ("2025-03-31", None),
        ("2025-04-01", 1100),
        ("2026-03-31", 1100),
        ("2026-04-01", 2400),
        ("2026-12-31", 2400),
        ("2027-01-01", None),
    ],
)
def test_the_date_picks_the_version_and_lapsed_rates_do_not_bring_back_older_ones(day, total):
    ruling = quote(VERSIONS, date.fromisoformat(day), **PERSON)
    assert (ruling.status, (ruling.outputs or {}).get("total")) == ("decided" if total else "no_rule", total)


def test_a_product_with_versions_needs_a_date():
    with pytest.raises(UndatedError):
        quote(VERSIONS, None, **PERSON)


RATED = """
facts: {age: integer, premium: money}
---
decision: rating
rules: [{id: adult, when: {age: 18-65}, then: {premium: "= age * 10.005"}}]
---
product: plan
base: "= rating.premium"
tax: 10%
"""


def test_a_decision_can_give_the_base_premium():
    ruling = quote(RATED, age=21)
    assert amounts(ruling) == ("210.11", "21.01", "231.12")
    assert [step.fired[0].rule for step in ruling.steps] == ["adult"]


def test_a_rating_decision_passes_up_what_it_needs_and_what_it_does_not_price():
    assert [need.fact for need in quote(RATED).needs] == ["age"]
    assert quote(RATED, age=70).status == "no_rule"
