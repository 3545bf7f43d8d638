"""rulebound diff"""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Any

import click

from agents.batches.spreading import on_all_cores, spread_over
from agents.simulation.populations import Population, in_file, logged_rulings, stored_customers
from agents.simulation.simulate import simulate
from agents.tools.context import Context
from agents.tools.rulings import today
from agents.tools.seed import seed_records
from api.cli.impact_text import impact_lines
from api.cli.import_ import import_warnings
from api.cli.opened import opened
from api.cli.options import PATH, counted, on_workspace, print_json, scheduler_option, warn
from api.reports.changes import change_cells, notes_on
from api.reports.render import render
from datamgr.log.rulings import Search
from datamgr.store import Store
from engine.diff.changes import difference
from engine.errors import InputError
from engine.facts.dates import read_date
from engine.reading.assembly import read_rulebook
from engine.reading.files import RuleFiles
from engine.rulebook import Rulebook

RECENT = timedelta(days=30)


@click.command("diff")
@click.argument("old")
@click.argument("new")
@click.option("--population", type=PATH, metavar="FILE", help="Try it on each row of CSV, XLSX or JSON Lines.")
@click.option("--customers", is_flag=True, help="Try it on the workspace's stored customers.")
@click.option("--rulings", is_flag=True, help="Try it on the workspace's rulings of the last 30 days.")
@click.option("--since", metavar="DATE", help="With --rulings: from this day instead.")
@click.option("--decision", "names", multiple=True, metavar="NAME", help="Try only this decision or product.")
@click.option("--by", metavar="FACT", help="Split the population by this fact or column.")
@click.option("--amount", metavar="OUTPUT", help="The output that the cost adds up.")
@click.option("--as-of", metavar="DATE", help="For cases that state no date. By default, today.")
@click.option("--html", type=PATH, metavar="FILE", help="Also write a report with charts.")
@scheduler_option
@on_workspace
def command(old: str, new: str, html: Path | None, workspace: Path, json: bool, **wanted: Any) -> None:
    """Show the cases whose ruling changes, each with an example.

    OLD and NEW are workspace folders, or the workspace's stored rulebooks: live, challenger, or the start of a hash.
    """
    with ExitStack() as held:
        store = cache(lambda: held.enter_context(opened(workspace)))
        books = [_rulebook(name, store) for name in (old, new)]
        day = read_date(wanted["as_of"]) if wanted["as_of"] else today(books[1])
        members = _population(wanted, books, store, day)
        found, options = difference(books[0], books[1], day), {name: wanted[name] for name in ("names", "by", "amount")}
        spread = spread_over(wanted["scheduler"], on_all_cores)
        impact = [] if members is None else simulate(books[0], books[1], members, day, spread=spread, **options)
    rows = [change_cells(change) for change in found.changes]
    if html:
        page = render("diff.html", old=old, new=new, changes=rows, notes=notes_on(found), population=impact)
        html.write_text(page, encoding="utf-8")
    if json:
        body = found._asdict() | {"changes": [change.to_json() for change in found.changes]}
        return print_json(body | ({} if members is None else {"population": impact}))
    lines = [f"{name}: {example}\n  before: {before}\n  after:  {after}\n" for name, example, before, after in rows]
    lines += [line for one in impact for line in impact_lines(one)]
    lines += ["The population has no case of anything that changes."] * bool(
        members is not None and rows and not impact
    )
    return click.echo(
        "\n".join([*lines, *notes_on(found), f"{counted(len(rows), 'change')}." if rows else "No ruling changes."])
    )


def _rulebook(name: str, store: Callable[[], Store]) -> Rulebook:
    is_stored = name in ("live", "challenger") or all(digit in "0123456789abcdef" for digit in name)
    if Path(name).is_dir() or not is_stored:
        return read_rulebook(RuleFiles.in_folder(Path(name)))
    return store().rulebooks.read(store().rulebooks.named(name))


def _population(
    wanted: dict[str, Any], books: Sequence[Rulebook], store: Callable[[], Store], day: date
) -> Population | None:
    chosen = [name for name in ("population", "customers", "rulings") if wanted[name]]
    if len(chosen) > 1 or (
        not chosen and any(wanted[name] for name in ("names", "by", "amount", "since", "scheduler"))
    ):
        raise InputError("Give one population: --population FILE, --customers or --rulings.")
    if wanted["customers"]:
        warn(*import_warnings(seed_records(Context(books[1], store()))))
        return stored_customers(store(), books, day)
    if wanted["rulings"]:
        since = read_date(wanted["since"]) if wanted["since"] else today(books[1]) - RECENT
        return logged_rulings(store(), books, store().rulings.every(Search(since=since)))
    return in_file(wanted["population"], books, day) if chosen else None
