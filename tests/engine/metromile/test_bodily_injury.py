"""Prices one cover from fourteen sheets of a filed rate manual, and again by scanning those sheets in fractions."""

import random
import shutil
from fractions import Fraction
from math import floor, prod
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook

from engine.loading.assembly import read_rulebook
from engine.loading.files import RuleFiles
from tests.shared_data import shared
from tests.workspaces import case

MANUAL = "workbooks/metromile_nj_auto_rate_manual.xlsx"


@pytest.fixture(scope="module")
def rulebook(tmp_path_factory):
    root = shutil.copytree(Path(__file__).parent / "workspace", tmp_path_factory.mktemp("metromile") / "workspace")
    (root / "manual.xlsx").symlink_to(shared(MANUAL))
    return read_rulebook(RuleFiles.in_folder(root))


class Manual:
    def __init__(self):
        self._workbook, self._sheets = CalamineWorkbook.from_path(str(shared(MANUAL))), {}

    def rows(self, sheet):
        if sheet not in self._sheets:
            header, *rows = self._workbook.get_sheet_by_name(sheet).to_python()
            self._sheets[sheet] = [dict(zip(header, row, strict=True)) for row in rows]
        return self._sheets[sheet]

    def codes(self, sheet, column):
        return sorted({row[column] for row in self.rows(sheet)})

    def factor(self, sheet, **keys):
        def holds(row, key, value):
            return (
                row[f"_{key}_left"] <= value <= row[f"_{key}_right"] if type(value) is int else row[f"_{key}"] == value
            )

        [row] = [row for row in self.rows(sheet) if all(holds(row, *key) for key in keys.items())]
        return Fraction(f"{row['BI_']:.15g}")


def half_up(amount, places):
    return Fraction(floor(amount * 10**places + Fraction(1, 2)), 10**places)


def premium(factor, risk):
    age, points, prior = risk["age"], risk["points"], risk["prior_insurance"]
    driver = factor(
        "driver_classification_factor", gender=risk["gender"], marital_status=risk["marital_status"], age=age
    )
    driver *= factor("experienced_driver_factor", months_experienced=risk["months_licensed"], age=age)
    driver += factor("driving_points_factor_BI", BI_points=points)
    driver *= factor("driver_age_point_factor_BI", age=age, BI_points=points)
    factors = [
        factor("base_rate"),
        half_up(driver, 4),
        factor("household_member_factor", vehicle_count=risk["vehicles"], household_member_count=risk["members"]),
        factor("policy_risk_factor", tier=risk["tier"]),
        factor("credit_tier_factor", prior_insurance_code=prior, credit_tier=risk["credit_tier"]),
        factor(
            "BI_limit_factor",
            prior_insurance_code=prior,
            BI_limit=risk["limit"],
            limitation_on_lawsuits=risk["lawsuits"],
        ),
        factor("vehicle_age_factor", vehicle_age=risk["vehicle_age"], vehicle_risk_group_at_init=risk["risk_group"]),
        factor("online_quote_discount_factor", online_quote=risk["online"], prior_insurance_code=prior),
        factor("paperless_discount_factor", paperless=risk["paperless"]),
        factor("business_use_factor", business_use=risk["business_use"]),
    ]
    return half_up(prod(factors) + factor("fixed_expense"), 2)


def random_risk(chance, manual):
    limit = chance.choice(manual.rows("BI_limit_factor"))
    choices = {
        "gender": "FM",
        "marital_status": "MS",
        "age": range(16, 100),
        "months_licensed": range(60),
        "points": range(12),
        "vehicles": range(1, 6),
        "members": range(1, 7),
        "tier": manual.codes("policy_risk_factor", "_tier"),
        "credit_tier": manual.codes("credit_tier_factor", "_credit_tier"),
        "prior_insurance": [limit["_prior_insurance_code"]],
        "limit": [limit["_BI_limit"]],
        "lawsuits": [limit["_limitation_on_lawsuits"]],
        "vehicle_age": range(25),
        "risk_group": manual.codes("vehicle_age_factor", "_vehicle_risk_group_at_init"),
        **dict.fromkeys(["online", "paperless", "business_use"], "YN"),
    }
    return {name: chance.choice(values) for name, values in choices.items()}


def test_random_risks_are_priced_as_a_separate_calculation_prices_them(rulebook):
    manual, chance = Manual(), random.Random(3)
    risks = [random_risk(chance, manual) for _ in range(200)]
    totals = [Fraction(rulebook.quote("bodily_injury", case(rulebook, risk)).outputs["total"]) for risk in risks]
    assert totals == [premium(manual.factor, risk) for risk in risks]
    assert len(set(totals)) > 150


def test_a_quote_leads_back_to_a_row_of_each_sheet(rulebook):
    ruling = rulebook.quote("bodily_injury", case(rulebook, random_risk(random.Random(4), Manual())))
    places = [cited.location for step in ruling.steps for cited in step.fired]
    assert len({place.split(", ")[1] for place in places if place.startswith("manual.xlsx, sheet ")}) == 14
