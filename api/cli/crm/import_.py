"""`rulebound import` stores customers, policies, claims or events from a file."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click

from agents.tools.context import Context
from agents.tools.records.seed import seed_records
from agents.tools.workspace import rulebook_in
from api.cli.opened import opened
from api.cli.options import FOUND_FAULTS, PATH, join_option, joined_files, on_workspace, print_json, warn
from api.cli.signing import note_change
from datamgr.records.importing import ImportReport, import_file


@click.command("import")
@click.argument("kind", metavar="customers|policies|claims|events")
@click.argument("file", type=PATH)
@join_option
@on_workspace
def command(kind: str, file: Path, join: Sequence[str], workspace: Path, json: bool) -> None:
    """Store records from a file. Every row that is refused is named, with the reason."""
    rulebook = rulebook_in(workspace)
    with opened(workspace) as store:
        if not file.resolve().is_relative_to(workspace.resolve() / "records"):
            warn(*import_warnings(seed_records(Context(rulebook, store))))
        report = import_file(store.records, rulebook, kind, file, joined_files(join))
        if report.added or report.updated:
            note_change(store, f"import {kind} {file.name}: {report.added} added, {report.updated} updated")
    imported = report.added + report.updated
    if json:
        print_json({"imported": imported, **report._asdict(), "refused": [row._asdict() for row in report.refused]})
    else:
        lines = [f"{file}: {report.added:,} added, {report.updated:,} updated, {len(report.refused):,} refused."]
        lines += [f"  row {row}: {reason}" for row, reason in report.refused]
        facts = (header if header == fact else f"{header} → {fact}" for header, fact in report.facts.items())
        if report.facts:
            lines += [f"Columns read as facts: {', '.join(facts)}."]
        if report.other_columns:
            lines += [f"Columns kept, which no fact is named for: {', '.join(report.other_columns)}."]
        if report.assumed:
            lines += [f"Assumed, unless a caller or another record gives them: {', '.join(report.assumed)}."]
        click.echo("\n".join(lines))
    if report.refused and not imported:
        sys.exit(FOUND_FAULTS)


def import_warnings(reports: Iterable[tuple[Path, ImportReport]]) -> Iterator[str]:
    """A warning for each row that was refused, with its file and the reason."""
    return (f"{file}:{row}: {reason}" for file, report in reports for row, reason in report.refused)
