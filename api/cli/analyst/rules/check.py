"""`rulebound check` reports the mistakes, gaps, overlaps and dead rules in a workspace."""

import os
import sys
from pathlib import Path

import click

from agents.authoring.checking import check_workspace
from api.cli.options import FOUND_FAULTS, counted, on_workspace, print_json
from datamgr.state import has_store


@click.command("check")
@on_workspace
def command(workspace: Path, json: bool) -> None:
    """Find mistakes, gaps, overlaps and dead rules, each with its place and an example."""
    findings, file_count = check_workspace(workspace, _published_clauses(workspace))
    severities = [finding.severity for finding in findings]
    if json:
        print_json({"findings": [finding.to_json() for finding in findings]})
    else:
        totals = ", ".join(counted(severities.count(kind), kind) for kind in ("error", "warning", "note"))
        click.echo("\n\n".join([*map(str, findings), f"{counted(file_count, 'file')} checked: {totals}."]))
    if "error" in severities:
        sys.exit(FOUND_FAULTS)


def _published_clauses(workspace: Path) -> dict[str, str]:
    if not has_store(workspace, os.environ):
        return {}
    from api.cli.opened import opened  # Takes a second, which a workspace that has published nothing need not spend.

    with opened(workspace) as store:
        return store.rulebooks.published_clauses()
