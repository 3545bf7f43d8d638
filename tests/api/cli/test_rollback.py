"""The live rulebook is the truth: a rollback holds until somebody publishes on purpose."""

import pytest

from agents.authoring import publishing
from agents.tools.rulings.logged_case import logged_case
from agents.tools.rulings.replay import replay
from api.cli.operator.starting import started
from tests.api.cli.test_rulebooks import FILES, RULES, gift, publish, run
from tests.starter import serving
from tests.workspaces import write


@pytest.fixture
def shop(tmp_path):
    with serving(write(tmp_path, FILES), {"RULEBOUND_EMBEDDER": str(tmp_path / "absent")}) as service:
        yield service


@pytest.fixture
def rolled_back(shop):
    shop.good = shop.store.rulebooks.live().rulebook
    publish(shop, 99, "--author", "Pricing")
    shop.bad = shop.store.rulebooks.live().rulebook
    assert run(shop, "rollback").code == 0
    return shop


def test_a_restart_that_follows_the_files_keeps_the_rollback(rolled_back):
    started(rolled_back.store, follows_files=True)
    write(rolled_back.store.root, {"rules/more.yaml": "facts: {age: integer}"})
    started(rolled_back.store, follows_files=True)
    assert rolled_back.store.rulebooks.live().rulebook == rolled_back.good


def test_review_shows_what_would_come_back_and_a_publish_names_its_author(rolled_back):
    (file,) = rolled_back.http.get("/console/draft").json()["files"]
    assert (file["path"], file["rolled_back"]) == ("rules/rules.yaml", True)
    assert any("99" in line for line in file["lines"])
    write(rolled_back.store.root, {"rules/more.yaml": "facts: {age: integer}"})
    assert "was rolled back" in run(rolled_back, "publish", "--author", "Claims").out
    assert rolled_back.store.rulebooks.live().author == "Claims, Pricing"


@pytest.mark.parametrize("in_the_studio", [False, True])
def test_the_live_files_are_put_back_in_one_step_and_the_others_are_kept(rolled_back, in_the_studio):
    root = rolled_back.store.root
    if in_the_studio:
        rolled_back.post("/console/revert", version=rolled_back.http.get("/console/draft").json()["version"])
    else:
        run(rolled_back, "revert")
    (kept,) = root.glob(".rulebound/reverted/*/rules/rules.yaml")
    assert ("gift: 10}" in (root / "rules/rules.yaml").read_text(), "gift: 99}" in kept.read_text()) == (True, True)
    write(root, {"rules/rules.yaml": RULES.replace("gift: 10}", "gift: 11}")})
    started(rolled_back.store, follows_files=True)
    assert rolled_back.store.rulebooks.live().rulebook not in (rolled_back.good, rolled_back.bad)


def test_a_rollback_from_an_older_page_undoes_no_newer_release(shop):
    first = shop.store.rulebooks.live().rulebook
    publish(shop, 20)
    seen = shop.store.rulebooks.live().rulebook
    publish(shop, 30)
    assert shop.http.post("/console/rollback", json={"version": first, "live": seen}).status_code == 409
    assert run(shop, "rollback", "--seen", seen).code != 0
    assert gift(shop)["parameters"]["gift"] == "30"


def test_a_publish_brings_the_quoted_clauses_up_to_date(shop):
    write(shop.store.root, {"policies/terms.md": "# Terms\n\n## 1 Gifts\n\nWho spends well gets a fine gift.\n"})
    assert not publishing.publish(shop.store).obstacles
    assert "fine gift" in shop.store.library.clause("terms#1").text


def test_a_ruling_from_before_a_correction_says_why_it_now_differs(shop):
    logged = shop.store.rulings.get(gift(shop)["ruling_id"])
    assert logged_case(logged).engine > 1
    changed = logged._replace(body=logged.body.replace('"10"', '"11"'))
    older = changed._replace(inputs=logged.inputs.replace('"engine":', '"unknown":'))
    assert (replay(shop.store, changed).status, replay(shop.store, changed).corrections) == ("different", [])
    assert replay(shop.store, older).corrections
