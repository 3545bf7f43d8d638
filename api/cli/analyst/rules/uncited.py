"""`rulebound uncited` lists the cover and exclusion clauses that no rule cites."""

from itertools import groupby
from pathlib import Path

import click

from agents.tools.documents.citations import wordings_of
from agents.tools.wordings.coverage import coverage
from agents.tools.workspace import rulebook_in
from api.cli.options import counted, on_workspace, print_json
from engine.errors import NotFoundError, nearest


@click.command("uncited")
@click.argument("document", required=False)
@on_workspace
def command(document: str | None, workspace: Path, json: bool) -> None:
    """List the cover and exclusion clauses that no rule cites, in one document of policies/ or in every wording."""
    rulebook, wordings = rulebook_in(workspace), wordings_of(workspace)
    name = document and wordings.named_in(document)
    if document and not name:
        raise NotFoundError(f'policies/ holds no document "{document}".{nearest(document, wordings.names)}')
    products = coverage(wordings, rulebook, name)
    clauses = [one for product in products for one in product.clauses if one.standing == "uncited"]
    if json:
        return print_json({"uncited": [c.to_json() for c in clauses], "coverage": [p.to_json() for p in products]})
    for name, own in groupby(clauses, key=lambda clause: clause.text.name):
        click.echo(name)
        for clause in own:
            page = f"  (page {clause.section.page})" if clause.section.page else ""
            click.echo(f"  {clause.role:<9}  {clause.caption[:80]}{page}")
    for product in products:
        total = counted(len(product.clauses), "clause")
        click.echo(f"{product.product}: {product.percent}% of {total} are cited or set aside.")
    return click.echo(
        f"No rule cites {counted(len(clauses), 'cover or exclusion clause')}."
        if clauses
        else "Every cover and exclusion clause is cited or set aside."
    )
