"""Rules for a real retention policy, against its real text."""

import shutil
from decimal import Decimal
from pathlib import Path

import pytest

from tests.shared_data import shared
from tests.workspaces import rulebound

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("retention")
    (root / "policies/retention").mkdir(parents=True)
    (root / "policies/retention/policy.pdf").symlink_to(shared("retention/retention_policy.pdf"))
    for folder in ("rules", "features"):
        shutil.copytree(HERE / folder, root / folder)
    return root


def test_every_source_resolves_and_no_figure_drifts(root):
    findings = rulebound("check", "--json", "--workspace", root).json["findings"]
    assert [finding for finding in findings if finding["severity"] != "note"] == []


def test_the_scenarios_pass_and_pin_every_rule(root):
    ran = rulebound("test", "--workspace", root)
    assert (ran.code, "0 failed; 29 of 29 rules pinned" in ran.out) == (0, True), ran.out


def test_a_customer_at_percentile_56_who_means_to_stay_gets_13_percent_off_a_loaner_car(root):
    facts = "motive=coverage policy_type=auto_all_risk loaner_clause=no cltv_percentile=56 intends_to_leave=no"
    ruling = rulebound("decide", "loaner_discount", *facts.split(), "--json", "--workspace", root).json
    assert (ruling["status"], Decimal(ruling["outputs"]["discount"])) == ("decided", 13)


def test_the_older_rules_leave_a_gap_at_a_score_of_4(tmp_path):
    shutil.copytree(HERE / "older", tmp_path, dirs_exist_ok=True)
    ran = rulebound("check", "--json", "--workspace", tmp_path)
    (finding,) = ran.json["findings"]
    assert (ran.code, finding["code"], finding["example"]) == (1, "gap", {"score": "4"})
