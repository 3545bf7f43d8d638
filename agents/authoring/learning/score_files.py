"""Writes a fitted scorecard as facts, rules and scenarios."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import compress, count

import numpy as np

from agents.analysis.learning.bands import Band
from agents.analysis.learning.fitting import Fit
from agents.analysis.learning.sample import Column, words_of
from agents.analysis.learning.scorecard import POINTS_TO_DOUBLE, Scored
from agents.authoring.importing.found import snake_case
from engine.facts.values import fold
from engine.rulebook import Rulebook
from engine.scenarios.written import in_a_table, written
from engine.unreviewed import UNREVIEWED
from engine.writing.as_yaml import yaml_of


class ScoreFiles:
    """The text of one score's files. `rulebook` is the workspace as it stands, with any earlier fit of that score."""

    def __init__(self, name: str, fit: Fit, rulebook: Rulebook) -> None:
        self._name, self._fit, self._rulebook = name, fit, rulebook
        self._scorecard, self._points = f"{name}_scorecard", f"{name}_points"
        self._facts: dict[str, Mapping[str, object]] = {}
        if self._points not in rulebook.logic.facts:
            self._facts[self._points] = {"type": "integer"}
        self._tested = [self._fact_to_test(one.banded.column) for one in fit.scorecard.columns]

    def facts(self) -> str:
        """The facts that the workspace does not have yet. It is empty if it has them all."""
        return yaml_of({"facts": self._facts}) if self._facts else ""

    def rules(self) -> str:
        sample, rows = self._fit.sample, list(self._rows())
        scorecard = {"decision": self._scorecard, UNREVIEWED: "yes", "hit": "collect sum"}
        odds = f"= {self._base_odds} * 2 ** ({self._scorecard}.{self._points} / {POINTS_TO_DOUBLE})"
        score = {
            "decision": self._name,
            "title": _plain(f"How likely is it that {sample.target} is {sample.outcome}?"),
            UNREVIEWED: "yes",
            "reasons_from": self._scorecard,
            "steps": [
                {
                    "id": "odds",
                    "label": f"The odds, which double with every {POINTS_TO_DOUBLE} points",
                    "value": odds,
                    "round": "6",
                },
                {"id": "probability", "label": "The probability", "value": "= odds / (1 + odds)", "round": "4"},
            ],
        }
        shares = {str(rule["id"]): f"{share:.1%}" for rule, share in rows}
        fitted = {"fitted": self._name, "target": sample.target, "outcome": sample.outcome, "shares": shares}
        heading = (
            f"# Fitted on {len(sample.outcomes):,} rows of {_plain(sample.title)}.\n"
            "# Each column gives the points of one band. An average customer gets none.\n"
        )
        parts = (
            heading + yaml_of({**scorecard, "rules": [rule for rule, _ in rows]}),
            yaml_of(score),
            "# The share of the training rows in each band. Insights holds today's customers against it.\n"
            + yaml_of(fitted),
        )
        return "---\n".join(parts)

    def scenarios(self) -> str:
        """An outline whose examples reach every row of the scorecard, at both ends of each range."""
        columns = list(zip(self._tested, self._fit.scorecard.columns, strict=True))
        examples = [list(_examples(one)) for _, one in columns]
        table = [[*self._tested, "total points", "expected"]]
        for number in range(max(map(len, examples))):
            cells, points = zip(*(own[number % len(own)] for own in examples), strict=True)
            table.append([*cells, str(sum(points)), self._probability(sum(points))])
        widths = [max(map(len, cells)) for cells in zip(*table, strict=True)]
        lines = [
            "# The expected figures come from the fit. They fail if a band or its points are changed.",
            f"Feature: The score {self._name}\n",
            "  Scenario Outline: Each band gives its points, and the total gives the probability",
            *(f"    {'And' if n else 'Given'} {fact} is <{fact}>" for n, fact in enumerate(self._tested)),
            f"    When {self._name} is decided",
            f"    Then {self._scorecard}.{self._points} is <total points>",
            "    And probability is <expected>\n",
            "    Examples:",
            *("      | " + " | ".join(map(str.ljust, cells, widths)) + " |" for cells in table),
        ]
        return "\n".join([*lines, ""])

    @property
    def _base_odds(self) -> str:
        return np.format_float_positional(self._fit.scorecard.base_odds, trim="-")

    def _probability(self, points: int) -> str:
        odds = Decimal(self._base_odds) * 2 ** (Decimal(points) / POINTS_TO_DOUBLE)
        odds = odds.quantize(Decimal("0.000001"), "ROUND_HALF_UP")
        return str((odds / (1 + odds)).quantize(Decimal("0.0001"), "ROUND_HALF_UP"))

    def _fact_to_test(self, column: Column) -> str:
        """Declares the fact that a column's rows test, which is `none` where nobody gives it."""
        fact = column.fact
        if column.is_declared and fact.optional and fact.assume:
            return fact.name
        declaration: dict[str, object] = {"type": fact.type, "optional": "yes", "assume": "none", "origin": "record"}
        declaration |= {"unit": fact.unit} if fact.unit else {}
        if not column.is_declared:
            name = self._free(snake_case(column.header if column.header[0].isalpha() else f"column {column.header}"))
            self._facts[name] = declaration | ({} if name == fold(column.header) else {"also": [column.header]})
            return name
        # Other rules ask for this fact when it is missing. The score reads it through a copy that need not be given.
        name, formula = f"{self._name}_{snake_case(fact.name)}", f"= {fact.name}"
        if name not in self._rulebook.logic.derivations:
            name = self._free(name)
            self._facts[name] = (
                declaration | {"derive": formula} | ({"values": list(fact.values)} if fact.values else {})
            )
        return name

    def _free(self, name: str) -> str:
        taken = {*map(fold, self._rulebook.logic.facts), *self._facts, "odds", "probability", "expected", "date"}
        names = (f"{name}_{number}" if number > 1 else name for number in count(1))
        return next(one for one in names if one not in taken and not self._rulebook.vocabulary.called(one))

    def _rows(self) -> Iterator[tuple[Mapping[str, object], float]]:
        for fact, scored in zip(self._tested, self._fit.scorecard.columns, strict=True):
            name = _plain(words_of(scored.banded.column.header)).capitalize()
            stem = fact.removeprefix(f"{self._name}_").replace("_", "-")
            for number, (band, points, share) in enumerate(scored.rows, 1):
                rule = {
                    "id": f"{stem}-{'missing' if band.is_missing else number}",
                    "when": {fact: _test(band, scored.banded.bands)},
                    "then": {self._points: str(points)},
                    "because": f"{name} is {f'{{{fact}}}' if band.takes_other_words else _plain(band.in_words)}.",
                }
                yield rule, share


def _plain(text: str) -> str:
    """A user's text on one line, without the braces that would make a part of it an expression."""
    return " ".join(text.replace("{", "(").replace("}", ")").split())


def _test(band: Band, bands: Sequence[Band]) -> str:
    if band.is_missing:
        return "none"
    if band.low is not None:
        return f">= {band.low:f}" if band.high is None else f"[{band.low:f}..{band.high:f})"
    if band.high is not None:
        return f"< {band.high:f}"
    if band.words and not band.takes_other_words:
        return _listed(band.words)
    others = [word for other in bands if other is not band for word in other.words]
    return f"not({_listed(others)}, none)" if others else "not(none)"


def _listed(words: Collection[str]) -> str:
    return ", ".join(word if word in ("yes", "no") else json.dumps(word, ensure_ascii=False) for word in words)


def _examples(scored: Scored) -> Iterator[tuple[str, int]]:
    """Cells for a scenario's table, each with the points that it should get."""
    column = scored.banded.column
    for place, (band, points, _) in enumerate(scored.rows):
        if band.is_missing:
            cells = ["none"]
        elif scored.banded.is_ordered:
            values = compress(column.values, scored.banded.of_rows == place)
            inside = [value for value in values if isinstance(value, Decimal)]
            ends = [min(inside) if band.low is None else band.low, max(inside)]
            cells = [format(end, "f") for end in dict.fromkeys(ends)]
        else:
            cells = [in_a_table(written(word)) for word in band.words or [_another_word(column, scored.banded.bands)]]
        yield from ((cell, points) for cell in cells)


def _another_word(column: Column, bands: Sequence[Band]) -> str:
    listed = {word.casefold() for band in bands for word in band.words}
    words = ("yes", "no") if column.fact.type == "boolean" else column.fact.values or (f"other {n}" for n in count(1))
    return next(word for word in words if word.casefold() not in listed)
