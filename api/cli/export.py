"""rulebound export"""

from collections.abc import Callable
from pathlib import Path

import click

from api.cli.options import PATH, on_workspace, print_json, write_new
from engine.decisions.decision import Decision
from engine.errors import InputError
from engine.reading.assembly import read_rulebook
from engine.reading.files import RuleFiles
from engine.rulebook import Rulebook
from engine.writing.as_sheet import as_csv, as_xlsx
from engine.writing.as_yaml import as_yaml
from engine.writing.written import Written, written


@click.command("export")
@click.argument("name")
@click.argument("file", type=PATH, default=".")
@click.option("--force", is_flag=True, help="Write over FILE if it exists.")
@on_workspace
def command(name: str, file: Path, force: bool, workspace: Path, json: bool) -> None:
    """Write a decision as a formatted sheet or as YAML, with the same meaning."""
    decision = _decision(read_rulebook(RuleFiles.in_folder(workspace)), name, workspace)
    file = file / f"{decision.name}.xlsx" if file.is_dir() else file
    write_new(file, _writer(file)(written(decision)), force=force)
    if json:
        print_json({"decision": decision.name, "file": str(file), "rules": len(decision.rules)})
    else:
        click.echo(f"Wrote {file}.")
        click.echo(f"To use it, keep it below rules/ and remove the decision at {decision.heading.location}.")
        click.echo("Facts are not exported, so keep their declarations.")


def _decision(rulebook: Rulebook, name: str, workspace: Path) -> Decision:
    paths = {Path(name).resolve(), (workspace / name).resolve()}
    path = next((path for path in rulebook.files if (workspace / path).resolve() in paths), None)
    if path is None:
        return rulebook.decision(name)
    held = [d for d in rulebook.decisions.values() if d.heading.location.startswith((f"{path}:", f"{path}, "))]
    if len(held) != 1:
        raise InputError(f"{path} holds {', '.join(d.name for d in held) or 'no decision'}. Name one decision.")
    return held[0]


def _writer(file: Path) -> Callable[[Written], bytes]:

    writers = {".xlsx": as_xlsx, ".csv": as_csv, ".yaml": as_yaml, ".yml": as_yaml}
    if file.suffix.lower() not in writers:
        raise InputError(f"{file}: the name must end in .xlsx, .csv or .yaml.")
    return writers[file.suffix.lower()]
