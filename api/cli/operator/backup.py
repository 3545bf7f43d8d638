"""`rulebound backup` writes the workspace and all that is stored to one zip file."""

import os
from pathlib import Path

import click

from api.cli.opened import opened
from api.cli.options import PATH, counted, on_workspace, require_new, tell
from datamgr.backup import back_up
from datamgr.state import has_store
from engine.errors import InputError


@click.command("backup")
@click.argument("file", type=PATH)
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@on_workspace
def command(file: Path, force: bool, workspace: Path, json: bool) -> None:
    """Write the workspace's files and all that is stored to one zip file. Servers may go on running."""
    require_new(file, force=force)
    if not has_store(workspace, os.environ):
        raise InputError(f"Nothing is stored in {workspace}. Name the workspace, or set RULEBOUND_DATABASE_URL.")
    file.parent.mkdir(parents=True, exist_ok=True)
    with opened(workspace) as store:
        store.chain.seal()
        rows = back_up(store, file)
    told = f"{counted(rows['ruling'], 'ruling')}, {counted(rows['customer'], 'customer')}"
    tell(
        f"Wrote {file}: {told}, {counted(rows['document'], 'document')}.", {"file": str(file), "rows": rows}, json=json
    )
