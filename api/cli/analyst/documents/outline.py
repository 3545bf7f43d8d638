"""`rulebound outline` prints a document's tree of sections."""

from pathlib import Path

import click

from agents.tools.documents.citations import wordings_of
from api.cli.options import on_workspace, print_json
from datamgr.documents.parsing.citing import Text
from datamgr.documents.parsing.wordings import read_text_of
from datamgr.state import READINGS, STATE


@click.command("outline")
@click.argument("document", metavar="DOCUMENT|FILE")
@on_workspace
def command(document: str, workspace: Path, json: bool) -> None:
    """Show a document's tree of sections, with what a rule's source would call each."""
    text = _text(document, workspace)
    sections = text.sections[1:]
    if json:
        listed = [
            {
                "section": s.reference,
                "number": s.number,
                "title": s.title,
                "path": s.path,
                "depth": len(s.path),
                "page": s.page,
            }
            for s in sections
        ]
        return print_json({"document": text.name, "title": text.title, "sections": listed})
    click.echo(text.title)
    for section in sections:
        called = section.title if section.reference == section.title else f"{section.reference}  {section.title}"
        page = f"  (page {section.page})" if section.page else ""
        click.echo(f"{'  ' * len(section.path)}{called.strip()}{page}")
    return None


def _text(document: str, workspace: Path) -> Text:
    """Finds the document in policies/, or else as a file, or else in the store."""
    wordings = wordings_of(workspace)
    if name := wordings.named_in(document):
        return wordings.text(name)
    if Path(document).is_file():
        return read_text_of(Path(document).stem, Path(document), workspace / STATE / READINGS)
    from api.cli.opened import opened  # Takes a second, which a file does not need.

    with opened(workspace) as store:
        return store.library.text(document)
