"""`rulebound tables` lists, exports and approves the tables found in a document, and makes rate grids of them."""

import re
from pathlib import Path

import click

from agents.tools.documents.table_review import Rows, corrected, exported, rate_grid, version_in
from api.cli.opened import opened
from api.cli.operator.starting import reported
from api.cli.options import PATH, counted, on_workspace, print_json, tell, warn, write_new
from api.cli.signing import note_change
from datamgr.documents.review.found_tables import FoundTable, frozen
from engine.errors import ConflictError, InputError

force_option = click.option("--force", is_flag=True, help="Write over the file if it exists.")


@click.group("tables")
def command() -> None:
    """Review the tables found in an ingested document: list, export, correct, approve. None prices a quote before."""


@command.command("list")
@click.argument("document")
@on_workspace
def list_tables(document: str, workspace: Path, json: bool) -> None:
    """List a document's tables."""
    with opened(workspace) as store:
        tables = store.tables.tables(document)
    if json:
        return print_json({"tables": [table.to_json() for table in tables]})
    for table in tables:
        pages = "–".join(map(str, dict.fromkeys([*table.pages[:1], *table.pages[-1:]])))
        facts = [f"page {pages}"] if pages else []
        facts.append(counted(len(table.rows), "row"))
        if table.approved:
            facts.append("approved")
        click.echo(f"{table.number}. {' > '.join(table.path[-2:])[:70]} ({', '.join(facts)})")
        click.echo(f"   {' | '.join(table.rows[0])[:110]}")
    return None if tables else click.echo(f"No table was found in {document}.")


@command.command()
@click.argument("document")
@click.argument("number", type=int)
@click.argument("file", type=PATH)
@force_option
@on_workspace
def export(document: str, number: int, file: Path, force: bool, workspace: Path, json: bool) -> None:
    """Write a table as .xlsx or .csv, to compare with its page and correct."""
    with opened(workspace) as store:
        table = store.tables.table(document, number)
    write_new(file, exported(table, file), force=force)
    tell(f"Wrote {file}, from version {table.version}.", {"file": str(file), "version": table.version}, json=json)


@command.command()
@click.argument("document")
@click.argument("number", type=int)
@click.argument("file", type=PATH, required=False)
@click.option("--seen", metavar="VERSION", help="The version that you reviewed. An exported workbook holds its own.")
@on_workspace
def approve(document: str, number: int, file: Path | None, seen: str | None, workspace: Path, json: bool) -> None:
    """Approve a table as it stands, or as corrected in FILE."""
    with opened(workspace) as store:
        table = store.tables.table(document, number)
        rows = corrected(file) if file else table.rows
        seen = seen or (file and version_in(file)) or _current_version(table, rows)
        table = store.tables.approve(document, number, rows, seen)
        note_change(store, f"tables approve {document} {number}")
        with reported():  # Corrected text needs new vectors, which an ingest gives to whatever lacks them.
            warn(*store.library.ingest([], root=workspace / "policies").warnings)
    tell(f"Approved table {number}, with {counted(len(table.rows), 'row')}.", table.to_json(), json=json)


def _current_version(table: FoundTable, rows: Rows) -> str:
    """The present version, for an approval that names none. It must not replace somebody's corrections."""
    if table.approved not in (None, table.extracted, frozen(rows)):
        raise ConflictError(
            f"Table {table.number} was approved with corrections that this would replace. Export it, compare the two, "
            f"and approve with --seen {table.version}."
        )
    return table.version


@command.command()
@click.argument("document")
@click.argument("product")
@click.argument("shapes", nargs=-1, required=True, metavar="SHAPE=NUMBER...")
@force_option
@on_workspace
def workbook(document: str, product: str, shapes: tuple[str, ...], force: bool, workspace: Path, json: bool) -> None:
    """Make a product's rate grid from approved premium tables, as in Individual=1 2A+1C=2."""
    pairs = [re.fullmatch(r"(.+)=(\d{1,6})", shape) for shape in shapes]
    if not all(pairs) or not re.fullmatch(r"\w+", product):
        raise InputError("Give a product's name in letters, digits and _, and then each table as in 2A+1C=3.")
    file = f"rules/products/{product}.xlsx"
    with opened(workspace) as store:
        tables = {pair[1]: store.tables.table(document, int(pair[2])) for pair in pairs if pair}
    if len(tables) < len(pairs):
        raise InputError("A family shape is given twice.")
    write_new(workspace / file, rate_grid(file, tables), force=force)
    advice = f"If its prices include tax, say so in a product file. Then try `rulebound quote {product}`, and publish."
    tell(f"Wrote {file}.\n{advice}", {"product": product, "file": file}, json=json)
