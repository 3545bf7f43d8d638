"""rulebound publish"""

import sys
from pathlib import Path

import click

from agents.publishing import publish as publish_files
from api.cli.opened import opened
from api.cli.options import FOUND_FAULTS, on_workspace, tell


@click.command("publish")
@on_workspace
def command(workspace: Path, json: bool) -> None:
    """Make the rule files live, if they pass check and their scenarios. A running server switches to them."""
    with opened(workspace) as store:
        published = publish_files(store)
    tell(str(published), {"published": not published.obstacles, **published._asdict()}, json=json)
    if published.obstacles:
        sys.exit(FOUND_FAULTS)
