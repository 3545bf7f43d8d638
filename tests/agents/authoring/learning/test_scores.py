import csv
import json
from itertools import pairwise
from random import Random

import pytest
from sklearn.metrics import roc_auc_score

from benchmarks import renewals as generated
from benchmarks.renewals import renewals
from tests.shared_data import ROOT
from tests.workspaces import rulebound, write

LINES = list(renewals(1200))[1:]
ROWS = list(csv.DictReader(LINES))


def fit(root, *options, lines=LINES, target="lapsed"):
    write(root, {"data.csv": "\n".join(lines).encode()})
    return rulebound("fit", root / "data.csv", "--target", target, "--name", "risk", "--workspace", root, *options)


def with_column(title, cell_of):
    return [f"{LINES[0]},{title}", *(f"{line},{cell_of(row)}" for line, row in zip(LINES[1:], ROWS, strict=True))]


def scored(root, lines):
    write(root, {"new.csv": "\n".join(lines).encode()})
    ran = rulebound("decide", "risk", "--batch", root / "new.csv", "--workspace", root, "--json")
    return [json.loads(line) for line in ran.out.splitlines()]


@pytest.fixture(scope="module")
def fitted(tmp_path_factory):
    root = tmp_path_factory.mktemp("fitted")
    return root, fit(root, "--json").json


def test_new_rows_are_ranked_and_their_probabilities_add_up_to_what_happens(fitted):
    lines = list(renewals(1500, seed=2))[1:]
    chances = [float(ruling["outputs"]["probability"]) for ruling in scored(fitted[0], lines)]
    outcomes = [line.endswith("yes") for line in lines[1:]]
    assert roc_auc_score(outcomes, chances) > 0.74
    assert sum(chances) == pytest.approx(sum(outcomes), rel=0.1)


def test_ids_sex_and_leaks_are_left_out_and_a_trend_is_monotone(fitted):
    why = {one["column"]: one["why"] for one in fitted[1]["left_out"]}
    assert why.items() >= {"id": "id", "gender": "protected", "exit_survey": "leak"}.items()
    (months,) = (one["bands"] for one in fitted[1]["columns"] if one["column"] == "months_as_customer")
    assert len(months) > 3
    assert all(one["points"] > other["points"] for one, other in pairwise(months[:-1]))
    assert list(fitted[1]["groups"]) == ["gender"]


def test_a_score_is_pinned_by_its_scenarios_and_cannot_be_published_unreviewed(fitted):
    assert rulebound("test", "--workspace", fitted[0]).code == 0
    refused = rulebound("publish", "--workspace", fitted[0], "--author", "analyst")
    assert refused.code == 1
    assert "unreviewed" in refused.out + refused.err
    assert "add --force" in fit(fitted[0]).err


def test_missing_values_and_new_words_are_scored_and_the_main_reasons_are_given(fitted):
    lines = ["months_as_customer,pays_by,renewal_rise", "1,cheque,NA", "1,,"]
    for ruling in scored(fitted[0], lines):
        first = ruling["main_reasons"][0]
        assert first["because"].startswith("Months as customer is less than")
        assert int(first["points"]) > 20


def test_a_file_as_a_spreadsheet_saves_it_gives_the_same_scorecard(tmp_path):
    clean = with_column("Premium", lambda row: f"{int(row['months_as_customer']) * 3}.25")
    saved = [line.replace(",", ";").replace(".25", ",25").replace(";yes", ";YES") for line in clean]
    one = fit(tmp_path / "clean", "--json", lines=clean).json
    other = fit(tmp_path / "saved", "--json", lines=["Renewals 2026", "", *saved, ";;;"], target="LAPSED").json
    assert one["columns"] == other["columns"]


def test_words_from_the_data_stay_words(tmp_path):
    words = ['"say ""no"""', "{1/0}", "a|b\\c", "<script>", "unknown", "= 1", '"5, 6"', "not(x)"]
    random = Random(1)
    lines = with_column("Plan {x} <b>", lambda row: random.choice(words[: 4 if row["lapsed"] == "yes" else 8]))
    found = fit(tmp_path, "--json", lines=lines).json
    assert "Plan {x} <b>" in [one["column"] for one in found["columns"]]
    assert rulebound("test", "--workspace", tmp_path).code == 0
    assert {ruling["status"] for ruling in scored(tmp_path, lines[:100])} == {"decided"}
    assert "<script>" not in (tmp_path / "reports/risk.html").read_text()


def test_a_fact_that_the_workspace_has_is_still_asked_for_by_its_other_rules(tmp_path):
    rules = """
        facts: {age_of_policy: {type: integer, also: [months_as_customer]}, points: integer}
        decision: churn_points
        hit: collect sum
        rules: [{when: {age_of_policy: less than 12}, then: {points: 1}}, {then: {points: 0}}]
    """
    found = fit(write(tmp_path, {"rules/own.yaml": rules}), "--against", "churn_points", "--json").json
    assert 0.55 < found["rankings"][2]["auc"] < found["auc"]
    young, unknown = scored(tmp_path, ["months_as_customer,pays_by", "1,card", ",card"])
    assert float(young["outputs"]["probability"]) > float(unknown["outputs"]["probability"])
    assert rulebound("decide", "churn_points", "--workspace", tmp_path, "--json").json["status"] == "needs_facts"


@pytest.mark.parametrize(
    ("title", "cell_of", "expected"),
    [
        ("rise", lambda row: f"{4 + 5 * (row['lapsed'] == 'yes') * (int(row['id'][2:]) % 2)}%", "Rise is less than 9."),
        ("area", lambda row: "012" if row["lapsed"] == "yes" and row["gender"] == "male" else "034", "Area is 012."),
        ("copy", lambda row: row["months_as_customer"], "copy: It adds nothing"),
        ("date", lambda row: row["renewal_rise"], "date: Its header means something else"),
        ("note", lambda row: "NA", "note: It is empty"),
        ("product", lambda row: "boat", "product: Its cells do not fit"),
    ],
)
def test_an_odd_column_is_read_rightly_or_left_out_and_the_file_is_still_scored(tmp_path, title, cell_of, expected):
    lines = with_column(title, cell_of)
    write(tmp_path, {"rules/own.yaml": "facts: {product: {values: [home]}}"})
    ran = fit(tmp_path, "--include", title, "--exclude", "region", lines=lines)
    assert expected in ran.out + (tmp_path / "rules/scores/risk.yaml").read_text()
    assert {ruling["status"] for ruling in scored(tmp_path, lines[:30])} == {"decided"}


def test_a_protected_column_is_known_by_its_values_and_used_when_asked_for(tmp_path):
    random = Random(1)
    lines = with_column(
        "title", lambda row: "Mr" if random.random() < (0.7 if row["lapsed"] == "yes" else 0.4) else "Ms"
    )
    assert "title: It is a protected" in fit(tmp_path, lines=lines).out
    found = fit(tmp_path, "--include", "Title", "--exclude", "pays by", "--force", "--json", lines=lines).json
    assert {"title", "pays_by"} & {one["column"] for one in found["columns"]} == {"title"}


@pytest.mark.parametrize(
    ("lines", "target", "options", "problem"),
    [
        (LINES[:150], "lapsed", [], "too thin"),
        ([line for line in LINES if not line.endswith("yes")], "lapsed", [], "too thin"),
        (LINES, "lapse", [], 'Did you mean "lapsed"'),
        (LINES, "region", [], "4 different values"),
        (LINES, "region", ["--outcome", "north"], "better than chance"),
        (LINES, "lapsed", ["--exclude", "colour"], 'is called "colour"'),
        (LINES, "lapsed", ["--name", "../risk"], "cannot name a score"),
    ],
)
def test_what_cannot_be_fitted_is_refused_and_nothing_is_written(tmp_path, lines, target, options, problem):
    ran = fit(tmp_path, *options, lines=lines, target=target)
    assert (ran.code, problem in ran.err) == (2, True), ran.err
    assert [path.name for path in tmp_path.iterdir()] == ["data.csv"]


def test_the_starters_data_is_what_its_script_generates():
    assert generated.FILE.is_relative_to(ROOT)
    assert generated.FILE.read_text().splitlines() == list(renewals(2000))


def test_the_studio_gives_a_scores_main_reasons_and_not_its_missing_values(starter):
    facts = {"months_as_customer": "3", "pays_by": "cash"}
    verdict, *_ = starter.post("/console/trial", name="lapse", quote=False, facts=facts)["blocks"]
    assert verdict["reason"].startswith("Months as customer is at least 2 and less than 5. Pays by is cash.")
