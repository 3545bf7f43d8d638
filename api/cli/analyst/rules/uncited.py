"""`rulebound uncited` lists the cover and exclusion clauses that no rule cites."""

from itertools import groupby
from pathlib import Path

import click

from agents.authoring.citations.uncited import uncited
from agents.tools.documents.citations import wordings_of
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
        raise NotFoundError(f'policies/ holds no document "{document}".{nearest(document, wordings.files)}')
    clauses = list(uncited(wordings, rulebook, name))
    if json:
        return print_json({"uncited": [clause._asdict() for clause in clauses]})
    for name, own in groupby(clauses, key=lambda clause: clause.document):
        click.echo(name)
        for clause in own:
            page = f"  (page {clause.page})" if clause.page else ""
            click.echo(f"  {clause.role:<9}  {clause.path[-1][:80]}{page}")
    return click.echo(
        f"No rule cites {counted(len(clauses), 'cover or exclusion clause')}."
        if clauses
        else "Every cover and exclusion clause is cited."
    )
