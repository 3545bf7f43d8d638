"""`rulebound restore` fills a new workspace or an empty database from a backup."""

import sys
from pathlib import Path

import click

from api.cli.opened import opened
from api.cli.options import FOUND_FAULTS, PATH, counted, on_workspace, tell, warn
from api.cli.signing import note_change
from datamgr.backup import restore


@click.command("restore")
@click.argument("file", type=PATH)
@on_workspace
def command(file: Path, workspace: Path, json: bool) -> None:
    """Fill a new workspace, or an empty database, from a backup. Then index its documents and verify its log."""
    file.stat()  # A missing file is reported before any folder is made.
    workspace.mkdir(parents=True, exist_ok=True)
    with opened(workspace) as store:
        rows = restore(store, file)
        note_change(store, f"restore {file.name}")
        warn(*store.library.catch_up())
        verdict = store.chain.verify()
    seals = "\n".join(verdict.faults) or "The log's seals hold."
    told = f"Restored {counted(rows['ruling'], 'ruling')} and {counted(rows['customer'], 'customer')}. {seals}"
    tell(told, {"rows": rows, "faults": verdict.faults}, json=json)
    if verdict.faults:
        sys.exit(FOUND_FAULTS)
