"""Rules for a real product, against its real wording."""

import shutil
from pathlib import Path

import pytest

from tests.shared_data import shared
from tests.starter import outputs, serving
from tests.workspaces import rulebound


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("arogya")
    (root / "policies/arogya").mkdir(parents=True)
    (root / "policies/arogya/wording.pdf").symlink_to(shared("wordings/health_national_arogya_sanjeevani.pdf"))
    for folder in ("rules", "features"):
        shutil.copytree(Path(__file__).parent / folder, root / folder)
    return root


@pytest.fixture(scope="module")
def service(root):
    with serving(root) as service:
        yield service


def test_every_source_resolves_and_every_figure_stands_in_its_clause(root):
    assert rulebound("check", "--json", "--workspace", root).json["findings"] == []


def test_a_wrong_figure_is_caught_against_the_real_clause(root, tmp_path):
    shutil.copytree(root, tmp_path, symlinks=True, dirs_exist_ok=True)
    rules = tmp_path / "rules/payout.yaml"
    rules.write_text(rules.read_text().replace("40000", "45000"))
    (finding,) = rulebound("check", "--json", "--workspace", tmp_path).json["findings"]
    assert (finding["code"], "45000" in finding["message"], "40000" in finding["message"]) == ("drift", True, True)


def test_the_clauses_still_to_be_written_are_listed(root):
    listed = {c["section"]: c["role"] for c in rulebound("uncited", "--json", "--workspace", root).json["uncited"]}
    assert (listed["4.2"], listed["7.3"], listed["7.12"]) == ("cover", "exclusion", "exclusion")
    assert not listed.keys() & {"4.3", "6.3", "7.15", "3.13"}


def test_a_cataract_in_the_second_year_is_refused_with_the_real_clause_and_page(service):
    reply = service.say("Cataract operation, 14 months into the policy")
    source = reply["sources"][0]
    assert (outputs(reply)["verdict"], source["section"], source["page"]) == ("not_covered", "6.3", 7)
    assert "24" in source["text"] and "page 7" in reply["answer"]


def test_a_hospital_bill_gets_its_payout_line_by_line(service):
    reply = service.say(
        "How much is paid for dengue, 30 months into the policy? Sum insured 5L, age 40, "
        "room 8000 a day for 3 days, fees 40000, medicines 15000",
        "3",  # Several facts are counted in days, so chat asks for those in the room.
    )
    lines = ["Room: ₹15,000", "room allowed: ₹25,000", "tests: ₹15,000", "co-payment: ₹2,750", "Payable: ₹52,250"]
    assert [line for line in lines if line not in reply["answer"]] == [], reply["answer"]
