"""`rulebound revert` puts the live rulebook's files back into the workspace."""

from pathlib import Path

import click

from agents.authoring.reverting import revert
from api.cli.opened import opened
from api.cli.options import on_workspace, tell
from api.cli.signing import signature


@click.command("revert")
@on_workspace
def command(workspace: Path, json: bool) -> None:
    """Make the rule files those of the live rulebook, as after a rollback. The files that it replaces are kept."""
    with opened(workspace) as store:
        paths, kept_in = revert(store, signature("The files were put back as they are live."))
    told = [f"Put back as they are live: {', '.join(paths)}.", f"The earlier files are in {kept_in}."]
    text = "\n".join(told) if paths else "The rule files are those of the live rulebook already."
    tell(text, {"files": paths, "kept_in": str(kept_in) if paths else None}, json=json)
