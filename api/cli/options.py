"""The options that several verbs share, and the printing of JSON."""

import json
from pathlib import Path
from typing import Annotated

import typer

WorkspaceOption = Annotated[
    Path,
    typer.Option(
        "--workspace", envvar="RULEBOUND_WORKSPACE", metavar="DIR", help="Holds rules/, policies/, features/."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
FactsArgument = Annotated[list[str] | None, typer.Argument(metavar="[FACT=VALUE]...", show_default=False)]
AsOfOption = Annotated[str | None, typer.Option(metavar="DATE", help="The date of the ruling. By default, today.")]
ExplainOption = Annotated[
    bool, typer.Option("--explain", help="Say why other rules did not fire, and what would change it.")
]
BatchOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A case for each row of CSV, XLSX or JSON Lines.")
]

HERE = Path()
FOUND_FAULTS, BAD_INPUT = 1, 2


def print_json(body: object) -> None:
    typer.echo(json.dumps(body, ensure_ascii=False, indent=2))


def warn(*lines: str) -> None:
    for line in lines:
        typer.echo(line, err=True)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
