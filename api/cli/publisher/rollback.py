"""`rulebound rollback` makes an earlier rulebook live again."""

from pathlib import Path

import click

from api.cli.opened import opened
from api.cli.options import on_workspace, tell
from api.cli.signing import signature, signed


@click.command("rollback")
@click.argument("to", required=False, metavar="[RULEBOOK]")
@click.option("--seen", metavar="RULEBOOK", help="The one that you take to be live. If it is not, nothing changes.")
@signed
@on_workspace
def command(
    to: str | None, seen: str | None, author: str | None, note: str | None, workspace: Path, json: bool
) -> None:
    """Make the rulebook before this one live again, or the one named. The files in the workspace stay as they are."""
    with opened(workspace) as store:
        live = store.rulebooks.roll_back(to, signature(note, author), seen)
    advice = "The files still hold the change. `rulebound revert` puts them back too."
    tell(f"Rulebook {live.rulebook[:12]} is live again.\n{advice}", live.to_json(), json=json)
