"""`rulebound quote` prices a product from the rule files, without logging the ruling."""

from typing import Any

import click

from api.cli.analyst.rules.trial import run_trial
from api.cli.options import on_case, on_workspace


@click.command("quote")
@click.argument("name", metavar="PRODUCT")
@on_case
@on_workspace
def command(**given: Any) -> None:
    """Price a product from its workbook as it is. A trial is not logged."""
    run_trial(is_quote=True, **given)
