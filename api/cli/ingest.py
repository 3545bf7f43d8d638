"""rulebound ingest"""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from api.cli.options import BAD_INPUT, FOUND_FAULTS, HERE, JsonOption, WorkspaceOption, counted, print_json, warn
from engine.errors import InputError


def ingest(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="[PATH]...", help="By default, policies/.")] = None,
    product: Annotated[str | None, typer.Option(metavar="P", help="The product that the documents are for.")] = None,
    workspace: WorkspaceOption = HERE,
    json: JsonOption = False,
) -> None:
    """Read documents into the search index. An unchanged file is skipped."""
    from api.cli.opened import opened

    root = workspace / "policies"
    with opened(workspace) as store:
        if not paths and not root.is_dir():
            raise InputError(f"There is no folder {root}. Name the files to ingest.")
        report = store.library.ingest(paths or [root], root=root, product=product)
    refused = [document for document in report.documents if document.status == "refused"]
    if json:
        print_json(asdict(report))
    for document in (document for document in report.documents if not json and document not in refused):
        size = f", {counted(document.passages, 'passage')}" if document.status != "removed" else ""
        typer.echo(f"{document.document}: {document.status}{size}. {document.message or ''}".strip())
    warn(*(document.message or document.document for document in refused), *report.warnings)
    if refused:
        raise typer.Exit(BAD_INPUT if len(refused) == len(report.documents) else FOUND_FAULTS)
