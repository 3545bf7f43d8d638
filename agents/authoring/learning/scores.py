"""Fits a score, and gives the files that add it to a workspace."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from agents.analysis.learning.fitting import Choices, Fit, fit
from agents.analysis.learning.sample import Source, read_sample
from agents.authoring.learning.score_files import ScoreFiles
from agents.authoring.studio.bench import Bench
from agents.tools.rulings.ruling import today
from engine.decisions.decision import Decision
from engine.errors import ConflictError, InputError
from engine.facts.values import fold
from engine.reasons import is_scorecard
from engine.rulebook import Rulebook
from engine.writing.grid import file_of


class Wanted(NamedTuple):
    """The score that an analyst asks for."""

    name: str
    target: str
    outcome: str | None = None
    choices: Choices = Choices()
    against: str | None = None
    """The decision that does this work today."""
    may_replace: bool = False


class Score(NamedTuple):
    name: str
    fit: Fit
    files: Mapping[str, bytes]

    def to_json(self) -> dict[str, Any]:
        fit, sample = self.fit, self.fit.sample
        columns = [
            {
                "column": one.banded.column.header,
                "weight": one.weight,
                "unreadable": one.banded.column.unreadable,
                "bands": [
                    {"band": band.in_words, "points": points, "share": share} for band, points, share in one.rows
                ],
            }
            for one in fit.scorecard.columns
        ]
        return {
            "name": self.name,
            "source": sample.title,
            "target": sample.target,
            "outcome": sample.outcome,
            "rate": float(sample.outcomes.mean()),
            "rows": {"fitted": len(sample.outcomes), "held_out": fit.held_out, "skipped": sample.skipped},
            "auc": fit.rankings[0].auc,
            "rankings": [one._asdict() for one in fit.rankings],
            "tenths": [one._asdict() for one in fit.tenths],
            "groups": {header: [one._asdict() for one in groups] for header, groups in fit.groups.items()},
            "scorecard_rows": sum(len(one.points) for one in fit.scorecard.columns),
            "columns": columns,
            "left_out": [one._asdict() for one in fit.left_out],
            "files": list(self.files),
        }


def fitted_score(bench: Bench, source: Source, wanted: Wanted) -> Score:
    rulebook, name = bench.rulebook, wanted.name
    rules, facts = f"rules/scores/{name}.yaml", f"rules/scores/{name}_facts.yaml"
    scenarios = f"features/scores/{name}.feature"
    _require_free_name(rulebook, name, rules)
    if not wanted.may_replace and (
        there := next((path for path in (rules, scenarios) if path in bench.contents), None)
    ):
        raise ConflictError(f"{there} exists. Choose another name, or add --force to fit it again.")
    sample = read_sample(source, rulebook, wanted.target, wanted.outcome)
    found = fit(sample, rulebook, wanted.choices, _todays_rule(rulebook, wanted), today(rulebook))
    texts = ScoreFiles(name, found, rulebook)
    files = {rules: texts.rules().encode(), scenarios: texts.scenarios().encode()}
    if texts.facts():  # Those of an earlier fit stay, since other rules may have come to read them.
        files[facts] = b"\n---\n".join(filter(None, [bench.contents.get(facts, b"").rstrip(), texts.facts().encode()]))
    if mistakes := bench.with_files(files).mistakes:
        raise InputError("\n".join(["The score does not fit into this workspace.", *map(str, mistakes[:10])]))
    return Score(name, found, files)


def _require_free_name(rulebook: Rulebook, name: str, own_file: str) -> None:
    if not re.fullmatch(r"[^\W\d_]\w{0,59}", name):
        raise InputError(f'"{name[:60]}" cannot name a score. Use letters, digits and "_", and start with a letter.')
    others = (one for one in rulebook.decisions.values() if file_of(one.heading.location) != own_file)
    if taken := next((one for one in others if fold(one.name) in (fold(name), fold(f"{name}_scorecard"))), None):
        raise ConflictError(f"{taken.name} is a decision already, at {taken.heading.location}. Choose another name.")


def _todays_rule(rulebook: Rulebook, wanted: Wanted) -> Decision | None:
    """The decision that was named, or an earlier fit, or for a churn score the workspace's own points for churn."""
    if wanted.against:
        return rulebook.decision(wanted.against)
    if wanted.name in rulebook.decisions:
        return rulebook.decisions[wanted.name]
    roles = rulebook.settings.roles
    if not any(roles.is_in("churn_risk", name) for name in (wanted.name, wanted.target)):
        return None
    scorecards = (one for one in rulebook.decisions.values() if is_scorecard(one) and not one.heading.each)
    return next((one for one in scorecards if roles.is_in("churn_risk", one.name)), None)
