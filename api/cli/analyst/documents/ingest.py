"""`rulebound ingest` reads documents into the search index."""

import sys
from dataclasses import asdict
from pathlib import Path

import click

from api.cli.opened import opened
from api.cli.options import BAD_INPUT, FOUND_FAULTS, PATH, counted, on_workspace, print_json, warn
from api.cli.signing import note_change
from datamgr.documents.values import KINDS, DocumentKind, IngestReport
from engine.errors import InputError


@click.command("ingest")
@click.argument("paths", nargs=-1, type=PATH, metavar="[PATH]...")
@click.option("--product", metavar="P", help="The product that the documents are for.")
@click.option("--kind", type=click.Choice(KINDS), help="What they are, if that is not to be detected.")
@click.option("--customer", metavar="ID", help="The one customer for whom they may be found.")
@on_workspace
def command(
    paths: tuple[Path, ...],
    product: str | None,
    kind: DocumentKind | None,
    customer: str | None,
    workspace: Path,
    json: bool,
) -> None:
    """Read documents into the search index. An unchanged file is skipped."""
    root = workspace / "policies"
    if not paths and (product or kind or customer):
        raise InputError("Name the files that the label is for. Without any, it would go on every document.")
    with opened(workspace) as store:
        if not paths and not root.is_dir():
            raise InputError(f"There is no folder {root}. Name the files to ingest.")
        report = store.library.ingest(paths or [root], root=root, product=product, kind=kind, customer_id=customer)
        for document in report.documents:
            if document.status not in ("unchanged", "refused"):
                note_change(store, f"ingest {document.document}: {document.status}")
    _print_report(report, json=json)


def _print_report(report: IngestReport, *, json: bool) -> None:
    """Prints what became of each document, and exits with a failure if any was refused."""
    refused = [document for document in report.documents if document.status == "refused"]
    if json:
        print_json(asdict(report))
    else:
        for document in report.documents:
            if document.status != "refused":
                size = f", {counted(document.passages, 'passage')}" if document.status != "removed" else ""
                click.echo(f"{document.document}: {document.status}{size}. {document.message or ''}".strip())
    warn(*(document.message or document.document for document in refused), *report.warnings)
    if refused:
        sys.exit(BAD_INPUT if len(refused) == len(report.documents) else FOUND_FAULTS)
