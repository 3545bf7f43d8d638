"""rulebound quote"""

from pathlib import Path

import click

from api.cli.options import on_case, on_workspace
from api.cli.trial import Trial


@click.command("quote")
@click.argument("name", metavar="PRODUCT")
@on_case
@on_workspace
def command(
    name: str, facts: tuple[str, ...], as_of: str | None, explain: bool, batch: Path | None, workspace: Path, json: bool
) -> None:
    """Price a product from its workbook as it is. A trial is not logged."""
    Trial(workspace, "product", name, facts, as_of, explain=explain, json=json).run(batch)
