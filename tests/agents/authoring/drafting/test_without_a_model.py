import pytest

from tests.agents.authoring.drafting.wording import PET
from tests.starter import copy_starter
from tests.workspaces import write

ORDINARY = ("benefit=vet_fees", "months_insured=30")


def test_each_clause_gets_a_rule_with_its_source_and_its_figures(drafted, run):
    assert (drafted["doubts"], drafted["left_out"], run("check").code, run("test").code) == ([], [], 0, 0)
    assert run("decide", "pet_cover", *ORDINARY).json["outputs"] == {"verdict": "covered", "limit": "4000"}
    excluded = run("decide", "pet_cover", *ORDINARY, "breeding=yes").json
    assert (excluded["outputs"]["verdict"], excluded["fired"][0]["source"]) == ("not_covered", ["pet/wording#3.2"])
    waits = [run("decide", "pet_cover", "benefit=vet_fees", "months_insured=0", f"days_insured={n}") for n in (13, 14)]
    assert [one.json["outputs"]["verdict"] for one in waits] == ["not_covered", "covered"]


def test_an_ordinary_claim_is_asked_only_what_it_is_for_and_how_old_the_policy_is(drafted, run):
    assert run("decide", "pet_cover", "months_insured=30").json["needs"][0]["fact"] == "pet.benefit"
    assert run("decide", "pet_cover", *ORDINARY).json["status"] == "decided"


def test_drafted_rules_are_not_published(drafted, run):
    refused = run("publish")
    assert (refused.code, "unreviewed" in refused.out + refused.err) == (1, True)


def test_a_second_run_adds_nothing(drafted, run):
    assert run("draft", "pet/wording", "--product", "pet").json["files"] == []


def test_an_analysts_own_decision_gains_only_the_exclusions_that_it_lacks(tmp_path, run):
    wording = copy_starter(tmp_path) / "policies/home/conditions.md"
    extra = [f"### Z.{n} {name.title()}\n\nWe do not cover {name}.\n" for n, name in enumerate(["drones", "bees"], 1)]
    wording.write_text("\n".join([wording.read_text(), "## Z Further exclusions\n", *extra]))
    assert run("draft", "home/conditions", "--product", "home").json["rules"] >= 2
    case = ("decide", "home_cover", "peril=fire", "item=laptop")
    assert [run(*case, *more).json["outputs"]["verdict"] for more in ((), ["drones=yes"])] == ["covered", "not_covered"]


@pytest.mark.parametrize(
    ("text", "product", "cause"),
    [("# Menu\n\nSoup and bread.\n", "pet", "No cover or exclusion"), (PET, "../x", "cannot name a product")],
)
def test_what_cannot_be_drafted_is_refused_and_writes_nothing(tmp_path, run, text, product, cause):
    refused = run("draft", write(tmp_path, {"new.md": text}) / "new.md", "--product", product)
    assert (refused.code, cause in refused.out + refused.err) == (2, True)
    assert not (tmp_path / "rules").exists() and not (tmp_path / "policies").exists()


@pytest.mark.parametrize(
    "exclusions",
    [
        "## 3 Exclusions and limits for kennels\n\nExcluded are claims caused by:\n\n- war;\n- racing;\n- breeding.\n",
        "## 3 What is not covered\n\nWe do not cover: war; racing; or breeding.\n",
    ],
)
def test_each_entry_of_a_list_with_no_numbers_gets_its_own_rule(tmp_path, run, exclusions):
    write(tmp_path, {"policies/pet/wording.md": PET.partition("## 3")[0] + exclusions})
    run("draft", "pet/wording", "--product", "pet")
    fired = [
        run("decide", "pet_cover", f"{name}=yes").json["fired"][0]["rule"] for name in ("war", "racing", "breeding")
    ]
    assert fired == ["war", "racing", "breeding"]
