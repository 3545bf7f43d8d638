"""`rulebound export` writes one decision as a sheet or as YAML."""

from pathlib import Path

import click

from agents.authoring.exporting import decision_named, exported
from api.cli.options import PATH, on_workspace, print_json, write_new


@click.command("export")
@click.argument("name")
@click.argument("file", type=PATH, default=".")
@click.option("--force", is_flag=True, help="Write over FILE if it exists.")
@on_workspace
def command(name: str, file: Path, force: bool, workspace: Path, json: bool) -> None:
    """Write a decision as a formatted sheet or as YAML, with the same meaning."""
    decision = decision_named(workspace, name)
    file = file / f"{decision.name}.xlsx" if file.is_dir() else file
    write_new(file, exported(decision, file), force=force)
    if json:
        print_json({"decision": decision.name, "file": str(file), "rules": len(decision.rules)})
    else:
        click.echo(f"Wrote {file}.")
        click.echo(f"To use it, keep it below rules/ and remove the decision at {decision.heading.location}.")
        click.echo("Facts are not exported, so keep their declarations.")
