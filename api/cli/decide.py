"""rulebound decide"""

from pathlib import Path

import click

from api.cli.options import on_case, on_workspace
from api.cli.trial import Trial


@click.command("decide")
@click.argument("name")
@on_case
@on_workspace
def command(
    name: str, facts: tuple[str, ...], as_of: str | None, explain: bool, batch: Path | None, workspace: Path, json: bool
) -> None:
    """Try a decision on the rule files as they are. A trial is not logged."""
    Trial(workspace, "decision", name, facts, as_of, explain=explain, json=json).run(batch)
