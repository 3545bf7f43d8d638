"""Rates whole motor policies from a filed manual, and again by scanning its sheets in fractions."""

import random
from fractions import Fraction

import pytest
from python_calamine import CalamineWorkbook

from engine.loading.assembly import Assembly
from engine.loading.files import RuleFiles
from engine.proof.check import check_assembled
from engine.scenarios.feature import scenarios_in
from engine.scenarios.run import run_all
from tests.engine.manuals.manual import rows, workspace
from tests.engine.manuals.metromile_reference import COVERAGES, MANUAL, premiums, random_policy
from tests.workspaces import case


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return workspace("metromile", MANUAL, tmp_path_factory.mktemp("manual"))


@pytest.fixture(scope="module")
def assembly(root):
    return Assembly(RuleFiles.in_folder(root))


@pytest.fixture(scope="module")
def rulebook(assembly):
    return assembly.rulebook()


def quote(rulebook, policy):
    return rulebook.quote("auto", case(rulebook, policy))


@pytest.mark.parametrize("count", [20, pytest.param(200, marks=pytest.mark.slow)])
def test_policies_agree_to_the_cent_with_a_separate_calculation(rulebook, count):
    chance = random.Random(3)
    totals = set()
    for policy in (random_policy(chance) for _ in range(count)):
        ruling = quote(rulebook, policy)
        assert [Fraction(line.amount) for line in ruling.lines if line.kind == "base"] == premiums(policy), policy
        totals.add(ruling.outputs["total"])
    assert len(totals) == count


def test_it_takes_every_sheet_of_its_coverages_in_under_300_lines(root, rulebook):
    sheets = CalamineWorkbook.from_path(str(root / "manual.xlsx")).sheet_names
    columns = {f"{coverage}_{ending}" for coverage in COVERAGES for ending in ("", "points_")}
    wanted = {sheet for sheet in sheets if columns & rows(MANUAL, sheet)[0].keys()}
    chain = {link for part in rulebook.product("auto").decisions for link in rulebook.logic.chain(part)}
    places = {rule.location for decision in chain for rule in decision.rules if ", sheet " in rule.location}
    assert wanted <= {place.split(", ")[1].removeprefix("sheet ") for place in places}
    assert len(wanted) > 50
    assert sum(len(file.read_text().splitlines()) for file in root.glob("rules/*.yaml")) < 300


def test_the_listed_fields_of_a_policy_are_facts_unless_they_price_another_coverage(rulebook):
    """That workbook holds no policy. It only lists the fields of a driver, a policy and a vehicle."""
    listed = rows("workbooks/metromile_policies.xlsx", "Sheet1")
    find = rulebook.vocabulary.find
    known = {"driver": find("drivers").key_of, "policy": find, "vehicle": find("vehicles").key_of}
    others = {name for kind, knows in known.items() for row in listed if (name := row[kind]) and not knows(name)}
    unused = {name for name in others if name.endswith(("_limit", "_at_init", "_group")) or name == "luxury_vehicle"}
    assert others - unused == {"full_coverage_code"} and find("full_coverage_code")


def test_the_worksheet_leads_to_the_cell_of_the_coverage(rulebook):
    ruling = quote(rulebook, random_policy(random.Random(4)))
    cells = {(row.line, row.factor): row.cell for row in ruling.worksheet}
    assert cells["Vehicle 1, PD", "base_rate.factor"] == "manual.xlsx, sheet base_rate, B2"
    assert cells["Vehicle 1, COLL", "limit.factor"].startswith("manual.xlsx, sheet COLL_deductible_factor, B")


@pytest.mark.slow
def test_it_passes_every_gate_of_publishing(root, assembly, rulebook):
    findings = check_assembled(assembly, rulebook, lambda _: ())
    assert [str(finding) for finding in findings if finding.severity == "error"] == []
    run = run_all(scenarios_in(root), rulebook)
    assert (len(run.results), run.failures, run.gates(100)) == (3, [], {})
