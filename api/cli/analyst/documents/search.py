"""`rulebound search` finds passages of the ingested documents."""

from dataclasses import asdict
from pathlib import Path
from textwrap import fill, indent

import click

from agents.tools.documents.leads import published_leads
from agents.tools.documents.policies import index_policies
from api.cli.opened import opened
from api.cli.options import on_workspace, print_json, warn
from datamgr.documents.values import KINDS, DocumentKind


@click.command("search")
@click.argument("text")
@click.option("--product", metavar="P", help="Only this product's documents.")
@click.option("--document", metavar="NAME", help="Only this document.")
@click.option("--section", metavar="D.7", help="Only this section and those below it.")
@click.option("--kind", type=click.Choice(KINDS), multiple=True, help="Only this kind. May be repeated.")
@click.option("--exclude-kind", type=click.Choice(KINDS), multiple=True, help="Not this kind. May be repeated.")
@click.option("--customer", metavar="ID", help="Also this customer's own documents.")
@click.option("-k", default=5, metavar="N", help="How many passages.")
@on_workspace
def command(
    text: str,
    product: str | None,
    document: str | None,
    section: str | None,
    kind: tuple[DocumentKind, ...],
    exclude_kind: tuple[DocumentKind, ...],
    customer: str | None,
    k: int,
    workspace: Path,
    json: bool,
) -> None:
    """Find passages of the documents."""
    with opened(workspace) as store:
        if not store.library.documents():
            warn(*index_policies(store))
        hits = store.library.search(
            text,
            product=product,
            document=document,
            section=section,
            kinds=kind,
            not_kinds=exclude_kind,
            customer_id=customer,
            leads=published_leads(store, text),
            k=k,
        )
    if json:
        return print_json({"results": [asdict(hit) for hit in hits]})
    for hit in hits:
        page = f"page {hit.page}" if hit.page else ""
        place = ", ".join(filter(None, [hit.document, " > ".join(hit.path), page, "read by OCR" if hit.ocr else ""]))
        body = "\n".join(fill(line, 110) for line in hit.text.splitlines())
        click.echo(f"{place} ({hit.score:.2f})\n{indent(body, '  ')}\n")
    return None if hits else click.echo("Nothing in the documents is relevant.")
