"""Adds, changes and removes the draft's scenarios, one at a time."""

import re
from collections.abc import Mapping
from datetime import date

from agents.authoring.studio.bench import Bench, Files
from engine.errors import ConflictError, InputError, NotFoundError
from engine.facts.values import Value, fold, spoken
from engine.scenarios.feature import read_feature
from engine.scenarios.suggest import scenario_of, suggest
from engine.writing.in_feature import scenarios_written, with_scenarios

SUGGESTED = "features/suggested.feature"


def text_at(bench: Bench, location: str) -> tuple[str, str]:
    """The file and the text of the scenario that stands at a location such as features/home.feature:12."""
    path, _, line = location.rpartition(":")
    written = scenarios_written(bench.contents.get(path, b"")) if line.isdecimal() else []
    if (found := next((one for one in written if int(line) in one.lines), None)) is None:
        raise NotFoundError("There is no scenario there any more.")
    return path, found.text


def with_scenario(bench: Bench, path: str, old: str | None, new: str) -> Files:
    """The feature file with the scenario whose text was `old` replaced, or with a new one. Empty text removes it."""
    title = spoken(path.rpartition("/")[2].removesuffix(".feature")).capitalize()
    content = bench.contents.get(path, f"Feature: {title}\n".encode())
    if old is None:
        changed = with_scenarios(content, added=[new])
    elif found := next((one for one in scenarios_written(content) if one.text == old), None):
        changed = with_scenarios(content, {found.lines: new})
    else:
        raise ConflictError("That scenario was changed after you opened it, so nothing was saved. Look again.")
    if fault := _new_fault(path, content, changed):
        raise InputError(fault)
    return {path: changed}


def with_tried_case(bench: Bench, name: str, title: str, facts: Mapping[str, Value], day: date) -> Files:
    """The decision's feature file, with a scenario that expects what the rules give now."""
    decision = bench.rulebook.decision(name)
    lines = scenario_of(bench.rulebook, decision, title, facts, day)
    return with_scenario(bench, f"features/{fold(decision.name)}.feature", None, "\n".join(line[2:] for line in lines))


def with_suggestions(bench: Bench) -> Files:
    """A feature file of drafts for the unpinned rules. It keeps those of the last that an analyst has confirmed."""
    if not (text := suggest(bench.rulebook, bench.run.unpinned)):
        raise InputError("No case could be found in which those rules fire.")
    kept = [one.text for one in scenarios_written(bench.contents.get(SUGGESTED, b"")) if "@draft" not in one.tags]
    new = (one for one in scenarios_written(text.encode()) if not any(_title(one.text) == _title(own) for own in kept))
    return {SUGGESTED: with_scenarios(text.partition("\n")[0].encode(), added=[*kept, *(one.text for one in new)])}


def _new_fault(path: str, before: bytes, after: bytes) -> str | None:
    """What is wrong with the file that was not before: text that is not Gherkin, or a title that is used twice."""
    known = {one.problem for one in read_feature(path, before)}
    if problem := next((one.problem for one in read_feature(path, after) if one.problem not in {None, *known}), None):
        return problem
    old, new = ([_title(one.text) for one in scenarios_written(content)] for content in (before, after))
    twice = next((title for title in new if new.count(title) > max(1, old.count(title))), None)
    return twice and f'{path} has a scenario "{twice}" already.'


def _title(text: str) -> str:
    return "".join(re.findall(r"^\s*[^\s@#][^:\n]*:(.*)", text, re.MULTILINE)[:1]).strip()
