"""What `decide` and `quote` share: a case from the arguments, ruled on by the files as they are."""

import os
from collections.abc import Sequence
from pathlib import Path

import click

from agents.analysis.batches.schedulers import spread_over
from agents.analysis.batches.spreading import on_all_cores
from agents.analysis.batches.trials import trial_in
from api.cli.analyst.rules.batch import run_batch
from api.cli.analyst.rules.ruling_text import ruling_text
from api.cli.options import joined_files, print_json
from engine.errors import InputError


def run_trial(
    name: str,
    facts: Sequence[str],
    as_of: str | None,
    batch: Path | None,
    join: Sequence[str],
    scheduler: str | None,
    workspace: Path,
    *,
    is_quote: bool,
    explain: bool,
    json: bool,
) -> None:
    if (scheduler or join) and not batch:
        raise InputError(f"{'--scheduler' if scheduler else '--join'} is for the rows of a --batch.")
    given = fact_pairs(facts)
    given["as_of"] = given.get("as_of") or as_of or ""
    trial = trial_in(workspace, name, given, os.environ, is_quote=is_quote, explain=explain)
    if batch:
        return run_batch(trial, batch, joined_files(join), spread_over(scheduler, on_all_cores), json=json)
    ruled = trial.rule(trial.case)
    return print_json(ruled.to_json()) if json else click.echo(ruling_text(ruled))


def fact_pairs(arguments: Sequence[str]) -> dict[str, str]:
    """Reads FACT=VALUE arguments into a mapping."""
    pairs: dict[str, str] = {}
    for argument in arguments:
        name, equals, value = argument.partition("=")
        if not equals:
            raise InputError(f'"{argument}" is not a fact. Write fact=value, in quotes if it holds a space.')
        if pairs.setdefault(name.strip(), value) != value:
            raise InputError(f"{name} is given twice, with different values. A list is written {name}=a,b.")
    return pairs
