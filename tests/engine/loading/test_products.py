import subprocess
import sys

import pytest

from engine.loading.assembly import read_rulebook
from engine.loading.files import RuleFiles
from engine.proof.check import check
from tests.engine.sheets.workbooks import xlsx
from tests.shared_data import ROOT
from tests.workspaces import rule_files, write

RATES = xlsx({"Individual": [["Age", "5L"], ["18+", 100]]})
RULES = """
facts: {levy: number, fee: money, ages: {type: integer, many: yes}}
---
decision: two_outputs
rules: [{then: {levy: 1, fee: 2}}]
---
decision: unlabelled
hit: collect
rules: [{then: {fee: 5}}]
"""


@pytest.mark.parametrize(
    ("terms", "problem"),
    [
        ("title: Plan", 'either a "workbook" or a "base"'),
        ("base: 5\nworkbook: plan.xlsx", 'either a "workbook" or a "base"'),
        ("base: 5\ninputs: {fee: A!B1}", 'are for a "workbook"'),
        ("workbook: plam.xlsx", 'Did you mean "rules/products/plan.xlsx"'),
        ("workbook: ../../../plan.xlsx", "outside the workspace"),
        ("workbook: plan.xlsx\noutputs: {total: A!B1}", 'The outputs need "base"'),
        ("workbook: plan.xlsx\ninputs: {ages: A!B1}\noutputs: {base: A!B2}", "a cell holds one value"),
        ("base: 5\ntax: 18", "such as 18%"),
        ("base: 5\ntax: two_output", 'Did you mean "two_outputs"'),
        ("base: 5\ntax: two_outputs", "must have one output"),
        ("base: 5\nadjustments: unlabelled", "either a rate or an amount"),
        ("base: 5\nadjustments: two_outputs", "hit: collect"),
        ("base: 5\ntax_inclded: yes", 'Did you mean "tax_included"'),
        ("versions: [{base: 5}, {base: 6}]", "a valid_from of its own"),
        ("base: 5\nvalid_from: 2026-02-01\nvalid_until: 2026-01-01", "before valid_from"),
    ],
)
def test_a_mistake_in_a_product_is_one_finding_with_advice(terms, problem):
    files = {"rules/rules.yaml": RULES, "rules/products/plan.xlsx": RATES}
    [finding] = check(rule_files(files | {"rules/products/plan.yaml": f"product: plan\n{terms}"}))
    assert problem in finding.message


def test_a_workbook_among_the_products_that_is_no_grid_is_reported():
    [finding] = check(rule_files({"rules/products/plan.xlsx": xlsx({"Sheet1": [["Age", "5L"], [18, 1]]})}))
    assert "No sheet is named for a family shape" in finding.message


def test_lock_files_are_passed_over_and_a_workbook_outside_rules_counts_in_the_hash(tmp_path):
    product = "product: plan\nworkbook: ../actuary/rates.xlsx"
    write(tmp_path, {"rules/plan.yaml": product, "actuary/rates.xlsx": RATES, "rules/~$plan.xlsx": b"lock"})
    before = read_rulebook(RuleFiles.in_folder(tmp_path))
    write(tmp_path, {"actuary/rates.xlsx": xlsx({"Individual": [["Age", "5L"], ["18+", 101]]})})
    assert sorted(before.files) == ["actuary/rates.xlsx", "rules/plan.yaml"]
    assert read_rulebook(RuleFiles.in_folder(tmp_path)).hash != before.hash


def test_a_decision_that_reads_no_workbook_does_not_load_the_spreadsheet_libraries(tmp_path):
    calculator = "product: calc\nworkbook: calc.xlsx\noutputs: {base: Individual!B2}"
    files = {"rules/products/plan.xlsx": RATES, "rules/calc.xlsx": RATES, "rules/calc.yaml": calculator}
    write(tmp_path, files | {"rules/rules.yaml": RULES})
    script = (
        "import sys; from tests.workspaces import rulebound;"
        "ran = rulebound('decide', 'two_outputs', '--workspace', sys.argv[1]);"
        "print(ran.code, {'openpyxl', 'formualizer'} & set(sys.modules))"
    )
    ran = subprocess.run([sys.executable, "-c", script, tmp_path], cwd=ROOT, capture_output=True, text=True, check=True)
    assert ran.stdout == "0 set()\n"
