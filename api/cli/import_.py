"""rulebound import"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from api.cli.options import FOUND_FAULTS, HERE, JsonOption, WorkspaceOption, print_json, warn

if TYPE_CHECKING:
    from datamgr.records.importing import ImportReport


def import_(
    kind: Annotated[str, typer.Argument(metavar="customers|policies|claims|events")],
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV, XLSX or JSON Lines.")],
    workspace: WorkspaceOption = HERE,
    json: JsonOption = False,
) -> None:
    """Store records from a file. Every row that is refused is named, with the reason."""
    from agents.tools.context import Context
    from agents.tools.seed import seed_records
    from api.cli.opened import opened
    from datamgr.records.importing import import_file
    from engine.reading.assembly import read_rulebook
    from engine.reading.files import RuleFiles

    rulebook = read_rulebook(RuleFiles.in_folder(workspace))
    with opened(workspace) as store:
        if not file.resolve().is_relative_to(workspace.resolve() / "records"):
            warn(*import_warnings(seed_records(Context(rulebook, store))))
        report = import_file(store.records, rulebook, kind, file)
    imported = report.added + report.updated
    if json:
        print_json({"imported": imported, **report._asdict(), "refused": [row._asdict() for row in report.refused]})
    else:
        lines = [f"{file}: {report.added:,} added, {report.updated:,} updated, {len(report.refused):,} refused."]
        lines += [f"  row {row}: {reason}" for row, reason in report.refused]
        facts = (header if header == fact else f"{header} → {fact}" for header, fact in report.facts.items())
        lines += [f"Columns read as facts: {', '.join(facts)}."] * bool(report.facts)
        lines += [f"Columns kept, which no fact is named for: {', '.join(report.other_columns)}."] * bool(
            report.other_columns
        )
        typer.echo("\n".join(lines))
    if report.refused and not imported:
        raise typer.Exit(FOUND_FAULTS)


def import_warnings(reports: Iterable[tuple[Path, "ImportReport"]]) -> Iterator[str]:
    return (f"{file}:{row}: {reason}" for file, report in reports for row, reason in report.refused)
