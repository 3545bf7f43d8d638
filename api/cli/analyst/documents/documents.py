"""`rulebound documents` lists the ingested documents, or relabels or deletes one."""

from dataclasses import asdict
from pathlib import Path

import click

from api.cli.opened import opened
from api.cli.options import counted, on_workspace, print_json
from api.cli.signing import note_change
from datamgr.documents.values import KINDS, DocumentKind, Labels
from engine.errors import InputError


@click.command("documents")
@click.argument("name", required=False)
@click.option("--product", metavar="P", help="Correct its product.")
@click.option("--kind", type=click.Choice(KINDS), help="Correct its kind.")
@click.option("--customer", metavar="ID", help="Make it this customer's own.")
@click.option("--delete", is_flag=True, help="Delete it.")
@on_workspace
def command(
    name: str | None,
    product: str | None,
    kind: DocumentKind | None,
    customer: str | None,
    delete: bool,
    workspace: Path,
    json: bool,
) -> None:
    """List the ingested documents, or correct or delete the one that is named."""
    is_a_change = bool(product or kind or customer or delete)
    if is_a_change and not name:
        raise InputError("Name the document to change. `rulebound documents` lists them.")
    with opened(workspace) as store:
        if name and delete:
            store.library.delete(name)
        elif name:
            store.library.relabel(name, Labels(product, kind, customer))
        if is_a_change:
            note_change(store, f"documents {name}: {'deleted' if delete else 'relabelled'}")
        documents = [document for document in store.library.documents() if name in (None, document.name)]
    if json:
        return print_json({"documents": [asdict(document) for document in documents]})
    for document in documents:
        owner = f" of {document.customer_id}" if document.customer_id else ""
        size = counted(document.passages, "passage")
        click.echo(f"{document.name}: {document.kind}{owner}, product {document.product}, {size}. {document.title}")
    return None if documents else click.echo(f"Deleted {name}." if delete else "No document has been ingested.")
