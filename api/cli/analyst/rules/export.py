"""`rulebound export` writes one decision as a sheet, as YAML or as DMN."""

from pathlib import Path

import click

from agents.authoring.exporting import export
from api.cli.options import PATH, on_workspace, tell, write_new


@click.command("export")
@click.argument("name")
@click.argument("file", type=PATH, default=".")
@click.option("--force", is_flag=True, help="Write over FILE if it exists.")
@on_workspace
def command(name: str, file: Path, force: bool, workspace: Path, json: bool) -> None:
    """Write a decision as a formatted sheet, as YAML or as DMN, with the same meaning."""
    decision, file, content, notes = export(workspace, name, file)
    write_new(file, content, force=force)
    body = {"decision": decision.name, "file": str(file), "rules": len(decision.rules), "notes": notes}
    tell("\n".join([f"Wrote {file}.", *notes]), body, json=json)
