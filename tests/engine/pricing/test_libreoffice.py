"""Holds formula workbooks to LibreOffice's results. Each case is a copy of the calculator's sheet, in one file."""

import io
import random
from decimal import ROUND_HALF_UP, Decimal

import openpyxl
import pytest
from openpyxl.workbook.defined_name import DefinedName

from engine.loading.assembly import read_rulebook
from engine.loading.files import RuleFiles
from tests.engine.sheets.workbooks import saved, saved_by_libreoffice
from tests.shared_data import ROOT, shared
from tests.workspaces import case, rulebook_of

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:openpyxl")

CASES = 200
MEDICAL = """
facts:
  age: integer
  sex: {values: [male, female]}
  dependants: integer
  smoker: boolean
  bmi: number
  region: {values: [southeast, southwest, northeast, northwest]}
---
product: medical
currency: USD
workbook: medical.xlsx
inputs: {age: Sheet1!K4, sex: Sheet1!K5, dependants: Sheet1!K6, smoker: Sheet1!K7, bmi: Sheet1!K8, region: Sheet1!K9}
outputs: {base: Sheet1!C17}
"""


def libreoffice_results(path, title, entries, result, folder):
    workbook = openpyxl.load_workbook(path)
    for number, cells in enumerate(entries):
        copy = workbook.copy_worksheet(workbook[title])
        copy.title = f"Case_{number}"
        for name, defined in workbook.defined_names.items():
            copy.defined_names[name] = DefinedName(name, attr_text=defined.value.replace(f"{title}!", f"{copy.title}!"))
        for cell, value in cells.items():
            copy[cell] = value
    content = saved_by_libreoffice({"cases.xlsx": saved(workbook)}, folder)["cases.xlsx"]
    calculated = openpyxl.load_workbook(io.BytesIO(content), data_only=True)
    results = [calculated[f"Case_{number}"][result].value for number in range(len(entries))]
    return [None if isinstance(r, str) else Decimal(str(r)).quantize(Decimal("0.01"), ROUND_HALF_UP) for r in results]


def bases(rulebook, product, cases):
    rulings = [rulebook.quote(product, case(rulebook, facts)) for facts in cases]
    assert {ruling.status for ruling in rulings} <= {"decided", "no_rule"}
    return [ruling.outputs and ruling.outputs["base"] for ruling in rulings]


@pytest.mark.slow
def test_a_real_calculator_agrees_with_libreoffice_to_the_cent(tmp_path):
    path, chance = shared("workbooks/health_premium_calculator.xlsx"), random.Random(1)
    regions = [row[0].value for row in openpyxl.load_workbook(path).worksheets[0]["B3:B6"]]
    entries = [
        {
            "K4": chance.randint(18, 64),
            "K5": chance.choice(["Male", "Female"]),
            "K6": chance.randint(0, 5),
            "K7": chance.choice(["Yes", "No"]),
            "K8": chance.randint(160, 450) / 10,
            "K9": chance.choice(regions),
        }
        for _ in range(CASES)
    ]
    names = ("age", "sex", "dependants", "smoker", "bmi", "region")
    cases = [dict(zip(names, cells.values(), strict=True)) for cells in entries]
    rulebook = rulebook_of({"rules/medical.yaml": MEDICAL, "rules/medical.xlsx": path.read_bytes()})
    expected = libreoffice_results(path, "Sheet1", entries, "C17", tmp_path)
    assert len(set(expected)) > CASES * 0.9
    assert bases(rulebook, "medical", cases) == expected


@pytest.mark.slow
def test_the_starters_calculator_agrees_with_libreoffice_to_the_cent(tmp_path):
    path, chance = ROOT / "rules/products/flexi_health.xlsx", random.Random(2)
    cases = [
        {
            "age": chance.randint(16, 67),
            "sum_insured": chance.choice([5, 10, 15, 25, 50] * 3 + [7]) * 100_000,
            "smoker": chance.random() < 0.5,
            "zone": chance.choice(["metro", "non_metro"]),
        }
        for _ in range(CASES)
    ]
    entries = [dict(zip(["B5", "B6", "B7", "B8"], facts.values(), strict=True)) for facts in cases]
    expected = libreoffice_results(path, "Quote", entries, "B17", tmp_path)
    assert None in expected
    assert len(set(expected)) > CASES / 4
    assert bases(read_rulebook(RuleFiles.in_folder(ROOT)), "flexi_health", cases) == expected
