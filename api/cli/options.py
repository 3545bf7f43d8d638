"""The options that several verbs share, and how they print."""

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import click

from engine.errors import InputError

Verb = TypeVar("Verb", bound=Callable[..., None])

PATH = click.Path(path_type=Path)
FOUND_FAULTS, BAD_INPUT = 1, 2

json_option = click.option("--json", is_flag=True, help="Print JSON.")
join_option = click.option(
    "--join", multiple=True, metavar="[LIST=]FILE", help="Add this file's rows by a key, as a list's items or as facts."
)
scheduler_option = click.option("--scheduler", metavar="ADDRESS", help="Share the work on this Dask cluster.")


def on_workspace(verb: Verb) -> Verb:
    """Adds --workspace and --json to a command."""
    about = "The folder that holds rules/, policies/ and features/."
    workspace = click.option(
        "--workspace", type=PATH, default=".", envvar="RULEBOUND_WORKSPACE", metavar="DIR", help=about
    )
    return workspace(json_option(verb))


def on_case(verb: Verb) -> Verb:
    """Adds the arguments and options that `decide` and `quote` both take."""
    for option in (
        scheduler_option,
        join_option,
        click.option("--batch", type=PATH, metavar="FILE", help="A case for each row of CSV, XLSX or JSON Lines."),
        click.option("--explain", is_flag=True, help="Say why other rules did not fire, and what would change it."),
        click.option("--as-of", metavar="DATE", help="The date of the ruling. By default, today."),
        click.argument("facts", nargs=-1, metavar="[FACT=VALUE]..."),
    ):
        verb = option(verb)
    return verb


def joined_files(given: Sequence[str]) -> list[tuple[str | None, Path]]:
    """Reads each --join into the name of its list, if it has one, and its file."""
    found = (re.fullmatch(r"(?:([\w. -]+)=)?(.*)", text, re.DOTALL) for text in given)
    return [(one[1], Path(one[2])) for one in found if one]


def print_json(body: object) -> None:
    click.echo(json.dumps(body, ensure_ascii=False, indent=2))


def tell(text: str, body: object, *, json: bool) -> None:
    """Prints the text, or with --json the body."""
    if json:
        print_json(body)
    else:
        click.echo(text)


def warn(*lines: str) -> None:
    for line in lines:
        click.echo(line, err=True)


def require_new(file: Path, *, force: bool) -> None:
    if file.exists() and not force:
        raise InputError(f"{file} exists. Choose another name, or add --force.")


def write_new(file: Path, content: bytes, *, force: bool) -> None:
    require_new(file, force=force)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def counted(number: int, noun: str) -> str:
    """A number with its noun, as in "1 rule" or "2 rules"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
