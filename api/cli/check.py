"""rulebound check"""

import os
import sys
from functools import partial
from pathlib import Path

import click

from agents.citations.findings import citation_findings
from agents.citations.sources import wordings_of
from agents.phrasebook.files import phrasebook_findings
from api.cli.options import FOUND_FAULTS, counted, on_workspace, print_json
from datamgr.state import has_store
from engine.proof.check import check as check_files
from engine.reading.files import RuleFiles


@click.command("check")
@on_workspace
def command(workspace: Path, json: bool) -> None:
    """Find mistakes, gaps, overlaps and dead rules, each with its place and an example."""
    files = RuleFiles.in_folder(workspace)
    findings = check_files(files, partial(citation_findings, wordings_of(workspace), _published_clauses(workspace)))
    findings = [*findings, *phrasebook_findings(workspace)]
    severities = [finding.severity for finding in findings]
    if json:
        print_json({"findings": [finding.to_json() for finding in findings]})
    else:
        totals = ", ".join(counted(severities.count(kind), kind) for kind in ("error", "warning", "note"))
        click.echo("\n\n".join([*map(str, findings), f"{counted(len(files.contents), 'file')} checked: {totals}."]))
    if "error" in severities:
        sys.exit(FOUND_FAULTS)


def _published_clauses(workspace: Path) -> dict[str, str]:
    if not has_store(workspace, os.environ):
        return {}
    from api.cli.opened import opened  # Takes a second, which a workspace that has published nothing need not spend.

    with opened(workspace) as store:
        return store.rulebooks.published_clauses()
