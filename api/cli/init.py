"""rulebound init"""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from api.cli.options import JsonOption, print_json
from engine.errors import InputError

FOLDERS = ("rules", "policies", "features", "records")


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    json: JsonOption = False,
) -> None:
    """Make a workspace that holds the starter, a fictional insurer."""
    package = Path(__file__).parent.parent
    # The wheel carries the starter inside this package. In a checkout it lies beside the package.
    starter = package / "starter" if (package / "starter").is_dir() else package.parent
    if taken := [name for name in FOLDERS if (folder / name).exists()]:
        raise InputError(f"{folder / taken[0]} exists, and is left as it is. Choose a new folder.")
    for name in FOLDERS:
        shutil.copytree(starter / name, folder / name, copy_function=shutil.copyfile)
    if json:
        print_json({"workspace": str(folder), "folders": FOLDERS})
    else:
        typer.echo(f"The starter is in {folder}. Serve it with: rulebound serve --workspace {folder}")
