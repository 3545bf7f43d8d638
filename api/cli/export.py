"""rulebound export"""

from pathlib import Path
from typing import Annotated

import typer

from api.cli.options import HERE, JsonOption, WorkspaceOption, print_json
from engine.errors import InputError


def export(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The decision.")],
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Ends in .xlsx, .csv or .yaml.")],
    force: Annotated[bool, typer.Option("--force", help="Write over FILE if it exists.")] = False,
    workspace: WorkspaceOption = HERE,
    json: JsonOption = False,
) -> None:
    """Write a decision as a formatted sheet or as YAML, with the same meaning."""
    from engine.reading.assembly import read_rulebook
    from engine.reading.files import RuleFiles
    from engine.writing.as_sheet import as_csv, as_xlsx
    from engine.writing.as_yaml import as_yaml
    from engine.writing.written import written

    write = {".xlsx": as_xlsx, ".csv": as_csv, ".yaml": as_yaml, ".yml": as_yaml}.get(file.suffix.lower())
    if write is None:
        raise InputError(f"{file}: the name must end in .xlsx, .csv or .yaml.")
    if file.exists() and not force:
        raise InputError(f"{file} exists. Choose another name, or add --force.")
    decision = read_rulebook(RuleFiles.in_folder(workspace)).decision(name)
    content = write(written(decision))
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
    if json:
        print_json({"decision": decision.name, "file": str(file), "rules": len(decision.rules)})
    else:
        typer.echo(f"Wrote {file}. To use it, put it below rules/ in place of {decision.heading.location}.")
