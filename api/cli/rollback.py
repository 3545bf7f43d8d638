"""rulebound rollback"""

from pathlib import Path

import click

from api.cli.opened import opened
from api.cli.options import on_workspace, tell
from api.cli.signing import signature, signed


@click.command("rollback")
@click.argument("to", required=False, metavar="[RULEBOOK]")
@signed
@on_workspace
def command(to: str | None, author: str | None, note: str | None, workspace: Path, json: bool) -> None:
    """Make the rulebook before this one live again, or the one named. The files in the workspace stay as they are."""
    with opened(workspace) as store:
        live = store.rulebooks.roll_back(to, signature(note, author))
    tell(f"Rulebook {live.rulebook[:12]} is live again.", live.to_json(), json=json)
