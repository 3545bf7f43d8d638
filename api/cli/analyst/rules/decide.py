"""`rulebound decide` tries a decision on the rule files, without logging the ruling."""

from typing import Any

import click

from api.cli.analyst.rules.trial import run_trial
from api.cli.options import on_case, on_workspace


@click.command("decide")
@click.argument("name")
@on_case
@on_workspace
def command(**given: Any) -> None:
    """Try a decision on the rule files as they are. A trial is not logged."""
    run_trial(is_quote=False, **given)
