"""What `decide` and `quote` share: a case from the arguments, ruled on by the files as they are."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click

from agents.batches.spreading import spread_over
from agents.tools.rulings import Ruled, rule_with_replies, today
from api.cli.options import print_json
from api.cli.ruling_text import ruling_text
from datamgr.outside import Outside
from engine.decisions.case import Case
from engine.errors import InputError
from engine.facts.dates import read_date
from engine.facts.values import AS_OF
from engine.reading.assembly import read_rulebook
from engine.reading.files import RuleFiles
from engine.rulebook import Rulebook


class Trial(NamedTuple):
    rulebook: Rulebook
    name: str
    is_quote: bool
    case: Case
    """In a batch, what every row starts from."""
    explain: bool
    outside: Outside

    def rule(self, case: Case) -> Ruled:
        asked = (self.rulebook.products if self.is_quote else self.rulebook.decisions)[self.name]
        return rule_with_replies(self.rulebook, self.outside, asked, case, explain=self.explain)[1]


def run_trial(
    name: str,
    facts: Sequence[str],
    as_of: str | None,
    batch: Path | None,
    scheduler: str | None,
    workspace: Path,
    *,
    is_quote: bool,
    explain: bool,
    json: bool,
) -> None:
    if scheduler and not batch:
        raise InputError("--scheduler is for the rows of a --batch.")
    rulebook = read_rulebook(RuleFiles.in_folder(workspace))
    asked, given = rulebook.product(name) if is_quote else rulebook.decision(name), fact_pairs(facts)
    day = given.pop(AS_OF, None) or as_of
    case = Case(rulebook.vocabulary.read(given), read_date(day) if day else today(rulebook))
    trial = Trial(rulebook, asked.name, is_quote, case, explain, Outside(os.environ))
    if batch:
        from api.cli.batch import run_batch

        return run_batch(trial, batch, spread_over(scheduler), json=json)
    ruled = trial.rule(case)
    return print_json(ruled.to_json()) if json else click.echo(ruling_text(ruled))


def fact_pairs(arguments: Sequence[str]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for argument in arguments:
        name, equals, value = argument.partition("=")
        if not equals:
            raise InputError(f'"{argument}" is not a fact. Write fact=value, in quotes if it holds a space.')
        if pairs.setdefault(name.strip(), value) != value:
            raise InputError(f"{name} is given twice, with different values. A list is written {name}=a,b.")
    return pairs
