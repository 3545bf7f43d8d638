"""`rulebound init` copies the starter workspace into a new folder."""

import shutil
from pathlib import Path

import click

from api.cli.options import PATH, json_option, tell
from datamgr.state import FOLDERS
from engine.errors import InputError


@click.command("init")
@click.argument("folder", type=PATH, metavar="DIR")
@json_option
def command(folder: Path, json: bool) -> None:
    """Make a workspace that holds the starter, a fictional insurer."""
    package = Path(__file__).parents[2]
    # The wheel carries the starter inside this package. In a checkout it lies beside the package.
    starter = package / "starter" if (package / "starter").is_dir() else package.parent
    if taken := [name for name in FOLDERS if (folder / name).exists()]:
        raise InputError(f"{folder / taken[0]} exists, and is left as it is. Choose a new folder.")
    for name in FOLDERS:
        shutil.copytree(starter / name, folder / name, copy_function=shutil.copyfile)
    text = f"The starter is in {folder}. Serve it with: rulebound serve --workspace {folder}"
    tell(text, {"workspace": str(folder), "folders": FOLDERS}, json=json)
