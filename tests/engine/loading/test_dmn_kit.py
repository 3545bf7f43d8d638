"""Levels 2 and 3 of the DMN compatibility kit."""

import re

import pytest

from engine.facts.values import to_json
from engine.proof.check import check
from tests.engine.loading.dmn_kit import as_typed_on_the_command_line, files_in, results_in
from tests.shared_data import shared
from tests.workspaces import rule_files

STATED_LIMITS = re.compile(
    r"external function|years run from 1 to 9999|finer than a microsecond|In a pattern, |"
    r'The function "non_existing_function"|takes one value, not several'
)


@pytest.mark.parametrize(
    "given_as", [lambda v: v, to_json, as_typed_on_the_command_line], ids=["typed", "json", "text"]
)
def test_every_case_of_level_2_passes(given_as):
    assert [result.verdict for result in results_in(shared("dmn"), given_as)] == ["passed"] * 116


def test_level_3_passes_or_is_refused_by_name():
    results = list(results_in(shared("dmn3"), to_json))
    assert sum(result.verdict == "passed" for result in results) >= 0.95 * len(results)
    assert [one for one in results if one.verdict == "refused" and not STATED_LIMITS.search(one.detail)] == []
    # This case gives the number 10 for a string and expects null. As for any fact of text, it is read as "10".
    assert [one.case for one in results if one.verdict == "wrong"] == ["0082-feel-coercion decisionService_002"]


@pytest.mark.parametrize("kit", ["dmn", "dmn3"])
def test_every_model_can_be_checked_and_none_is_misread(kit):
    folders = (path for path in shared(kit).iterdir() if path.is_dir())
    found = [finding for folder in folders for finding in check(rule_files(files_in(folder)))]
    assert [str(one) for one in found if one.severity == "error" and one.code != "overlap"] == []
