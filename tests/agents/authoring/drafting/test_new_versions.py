import re

import pytest

from tests.agents.authoring.drafting.wording import PET
from tests.workspaces import write

NEW = (
    PET.replace("£4,000", "£5,000")
    .replace("3.3 Racing", "3.4 Racing")
    .replace("### 3.2 Breeding", "### 3.2 Grooming\n\nWe do not pay for grooming or bathing.\n\n### 3.3 Breeding")
)


@pytest.fixture
def live(drafted, run, tmp_path):
    for file in tmp_path.glob("rules/pet/*.yaml"):
        file.write_text(re.sub(r" *unreviewed: yes\n", "", file.read_text()))
    assert run("publish").code == 0


def marked(tmp_path):
    rules = (tmp_path / "rules/pet/cover.yaml").read_text().split("- id: ")[1:]
    return {rule.split()[0] for rule in rules if "unreviewed" in rule}


def test_a_new_version_names_its_changes_and_drafts_them(live, run, tmp_path):
    file = write(tmp_path, {"2027.md": NEW}) / "2027.md"
    report = run("draft", file, "--product", "pet", "--replaces", "pet/wording").json
    changes = {(one["kind"], one["source"][12:], one["now"][12:]): one for one in report["changes"]}
    assert changes.keys() == {
        ("changed", "1.1", "1.1"),
        ("moved", "3.2", "3.3"),
        ("moved", "3.3", "3.4"),
        ("added", "3.2", "3.2"),
    }
    changed = changes["changed", "1.1", "1.1"]
    assert (changed["rules"], "5,000" in changed["difference"]) == (["pet_cover.vet-fees"], True)
    assert "Covered: vet fees" in changed["scenarios"]
    assert (marked(tmp_path), run("test").code) == ({"vet-fees", "grooming"}, 0)
    assert run("decide", "pet_cover", "benefit=vet_fees", "months_insured=30").json["outputs"]["limit"] == "5000"


def test_a_wording_that_was_edited_in_place_is_followed_once(live, run, tmp_path):
    write(tmp_path, {"policies/pet/wording.md": NEW})
    for _ in range(2):
        run("draft", "pet/wording", "--product", "pet")
        cited = run("decide", "pet_cover", "racing=yes", "breeding=no").json["fired"][0]["source"]
        assert (cited, marked(tmp_path)) == (["pet/wording#3.4"], {"vet-fees", "grooming"})


def test_an_analysts_own_rule_takes_the_new_figure_and_is_marked(run, tmp_path):
    rules = """
        facts: {limit: money}
        ---
        decision: vet_limit
        rules:
          - {id: fees, then: {limit: 4000}, because: "We pay up to 4,000.", source: "pet/wording#1.1"}
    """
    write(tmp_path, {"policies/pet/wording.md": PET, "rules/own.yaml": rules, "wording.md": NEW})
    run("draft", tmp_path / "wording.md", "--product", "pet")
    text = (tmp_path / "rules/own.yaml").read_text()
    assert all(part in text for part in ("limit: 5000", "up to 5,000", "unreviewed: yes"))
