"""Prices a book of home policies, kept on two sheets, from a rate manual. Both workbooks are used as they are."""

import json
from fractions import Fraction
from math import prod

import pytest

from tests.engine.manuals.manual import half_up, row_for, rows, workspace
from tests.shared_data import shared
from tests.workspaces import rulebound

MANUAL, BOOK = "workbooks/wgic_home_rate_manual.xlsx", "workbooks/wgic_policies.xlsx"
FACTORS = ["territory", "protectclass_constr", "underwriting_tier", "deductible"]
FACTORS += ["new_home_discount", "five_year_claim_free", "multi_policy_discount"]


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return workspace("wgic", MANUAL, tmp_path_factory.mktemp("manual"))


@pytest.fixture(scope="module")
def quotes(root):
    ran = rulebound("quote", "home", "--batch", shared(BOOK), "--json", "--workspace", root)
    return [json.loads(line) for line in ran.out.splitlines()]


def amount_factor(amount, column):
    """The straight line through the two listed amounts around this one, or through the last two."""
    points = [
        (Fraction(r["_amount_of_insurance"]), Fraction(r[column])) for r in rows(MANUAL, "amount_of_insurance_factor")
    ]
    upper = next((n for n, (listed, _) in enumerate(points) if n and listed >= amount), len(points) - 1)
    (x0, y0), (x1, y1) = points[upper - 1 : upper + 1]
    return y0 + (y1 - y0) * (amount - x0) / (x1 - x0)


def premium(policy, column):
    [home] = [row for row in rows(BOOK, "property_info") if row["property_number"] == policy["property_number"]]
    facts = {name: cell.upper() if cell in ("True", "False") else cell for name, cell in (policy | home).items()}
    factors = [Fraction(row_for(MANUAL, f"{sheet}_factor", facts)[column]) for sheet in FACTORS]
    base = Fraction(rows(MANUAL, "base_rates")[0][column])
    return half_up(base * amount_factor(Fraction(policy["amount_of_insurance"]), column) * prod(factors), 2)


def test_each_policy_of_the_book_is_priced_as_a_separate_calculation_prices_it(quotes):
    told = [[Fraction(line["amount"]) for line in quote["lines"] if line["kind"] == "base"] for quote in quotes]
    assert told == [[premium(policy, column) for column in ("BI_", "PD_")] for policy in rows(BOOK, "policy_info")]
    assert len(told) == 15


def test_the_worksheet_gives_each_factor_its_cell_and_the_running_premium(quotes):
    rows = [row for row in quotes[0]["worksheet"] if row["line"] == "PD"]
    assert [(row["value"], row["cell"], row["running"]) for row in rows[:3]] == [
        ("1000", "manual.xlsx, sheet base_rates, B2", "1000"),
        ("0.65", "manual.xlsx, sheet amount_of_insurance_factor, C3 and C4", "650"),
        ("1", "manual.xlsx, sheet territory_factor, C4", "650"),
    ]
    assert len([row for row in rows if row["cell"]]) == 9
    assert Fraction(rows[-1]["running"]) == Fraction(quotes[0]["lines"][1]["amount"])


def test_the_manual_is_proven_whole(root):
    findings = rulebound("check", "--json", "--workspace", root).json["findings"]
    assert [finding["severity"] for finding in findings] == ["note"]
