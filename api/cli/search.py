"""rulebound search"""

from dataclasses import asdict
from textwrap import fill, indent
from typing import Annotated

import typer

from api.cli.options import HERE, JsonOption, WorkspaceOption, print_json, warn


def search(
    text: Annotated[str, typer.Argument(metavar="TEXT", help="A question or some words, in quotes.")],
    product: Annotated[str | None, typer.Option(metavar="P", help="Only this product's documents.")] = None,
    section: Annotated[str | None, typer.Option(metavar="D.7", help="Only this section and those below it.")] = None,
    k: Annotated[int, typer.Option("-k", metavar="N", help="How many passages.")] = 5,
    workspace: WorkspaceOption = HERE,
    json: JsonOption = False,
) -> None:
    """Find passages of the documents."""
    from api.cli.opened import index_policies, opened

    with opened(workspace) as store:
        if not store.library.documents():
            warn(*index_policies(store))
        hits = store.library.search(text, product=product, section=section, k=k)
    if json:
        return print_json({"results": [asdict(hit) for hit in hits]})
    for hit in hits:
        place = ", ".join(filter(None, [hit.document, " > ".join(hit.path), f"page {hit.page}" if hit.page else ""]))
        body = "\n".join(fill(line, 110) for line in hit.text.splitlines())
        typer.echo(f"{place} ({hit.score:.2f})\n{indent(body, '  ')}\n")
    return None if hits else typer.echo("Nothing in the documents is relevant.")
