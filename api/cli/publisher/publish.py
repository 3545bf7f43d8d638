"""`rulebound publish` makes the rule files live, or starts their trial as a challenger."""

import sys
from pathlib import Path

import click

from agents.authoring.publishing import publish as publish_files
from api.cli.opened import opened
from api.cli.options import FOUND_FAULTS, on_workspace, tell
from api.cli.signing import signature, signed


@click.command("publish")
@click.option("--challenger", is_flag=True, help="Try it against the live rulebook: in shadow, or for a --share.")
@click.option("--share", type=click.IntRange(0, 99), metavar="PERCENT", help="Of customers, for the challenger.")
@signed
@on_workspace
def command(
    challenger: bool, share: int | None, author: str | None, note: str | None, workspace: Path, json: bool
) -> None:
    """Make the rule files live, if they pass check and their scenarios. A running server switches to them."""
    with opened(workspace) as store:
        published = publish_files(store, signature(note, author), share=(share or 0) if challenger else share)
    tell(str(published), {"published": not published.obstacles, **published._asdict()}, json=json)
    if published.obstacles:
        sys.exit(FOUND_FAULTS)
