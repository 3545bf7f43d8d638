"""rulebound export"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from api.cli.options import HERE, JsonOption, WorkspaceOption, print_json
from engine.errors import InputError

if TYPE_CHECKING:
    from engine.decisions.decision import Decision
    from engine.rulebook import Rulebook
    from engine.writing.written import Written


def export(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The decision, or the rule file that holds it.")],
    file: Annotated[
        Path, typer.Argument(metavar="[FILE]", help="Ends in .xlsx, .csv or .yaml.", show_default="NAME.xlsx")
    ] = HERE,
    force: Annotated[bool, typer.Option("--force", help="Write over FILE if it exists.")] = False,
    workspace: WorkspaceOption = HERE,
    json: JsonOption = False,
) -> None:
    """Write a decision as a formatted sheet or as YAML, with the same meaning."""
    from engine.reading.assembly import read_rulebook
    from engine.reading.files import RuleFiles
    from engine.writing.written import written

    decision = _decision(read_rulebook(RuleFiles.in_folder(workspace)), name, workspace)
    file = file / f"{decision.name}.xlsx" if file.is_dir() else file
    content = _writer(file)(written(decision))
    if file.exists() and not force:
        raise InputError(f"{file} exists. Choose another name, or add --force.")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
    if json:
        print_json({"decision": decision.name, "file": str(file), "rules": len(decision.rules)})
    else:
        typer.echo(f"Wrote {file}.")
        typer.echo(f"To use it, keep it below rules/ and remove the decision at {decision.heading.location}.")
        typer.echo("Facts are not exported, so keep their declarations.")


def _decision(rulebook: "Rulebook", name: str, workspace: Path) -> "Decision":
    paths = {Path(name).resolve(), (workspace / name).resolve()}
    path = next((path for path in rulebook.files if (workspace / path).resolve() in paths), None)
    if path is None:
        return rulebook.decision(name)
    held = [d for d in rulebook.decisions.values() if d.heading.location.startswith((f"{path}:", f"{path}, "))]
    if len(held) != 1:
        raise InputError(f"{path} holds {', '.join(d.name for d in held) or 'no decision'}. Name one decision.")
    return held[0]


def _writer(file: Path) -> Callable[["Written"], bytes]:
    from engine.writing.as_sheet import as_csv, as_xlsx
    from engine.writing.as_yaml import as_yaml

    writers = {".xlsx": as_xlsx, ".csv": as_csv, ".yaml": as_yaml, ".yml": as_yaml}
    if file.suffix.lower() not in writers:
        raise InputError(f"{file}: the name must end in .xlsx, .csv or .yaml.")
    return writers[file.suffix.lower()]
