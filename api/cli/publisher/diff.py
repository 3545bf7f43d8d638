"""`rulebound diff` compares two rulebooks: the cases whose ruling changes, and the effect on a population."""

from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import Any

import click

from agents.analysis.batches.schedulers import spread_over
from agents.analysis.batches.spreading import on_all_cores
from agents.analysis.comparing import Stored, Trying, compare_rulebooks, rulebook_called
from agents.tools.context import Context
from agents.tools.records.seed import seed_records
from api.cli.crm.import_ import import_warnings
from api.cli.opened import opened
from api.cli.options import PATH, counted, on_workspace, print_json, scheduler_option, warn
from api.cli.publisher.impact_text import impact_lines
from api.reports.changes import change_cells, notes_on
from api.reports.render import render
from engine.errors import InputError
from engine.facts.dates import read_date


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
        before, after = (rulebook_called(name, store) for name in (old, new))
        trying = _trying(wanted)
        day = read_date(wanted["as_of"]) if wanted["as_of"] else None
        if wanted["customers"]:
            warn(*import_warnings(seed_records(Context(after, store()))))
        found, impact = compare_rulebooks(before, after, store, trying, day)
    rows = [change_cells(change) for change in found.changes]
    if html:
        page = render("diff.html", old=old, new=new, changes=rows, notes=notes_on(found), population=impact)
        html.write_text(page, encoding="utf-8")
    if json:
        body = found._asdict() | {"changes": [change.to_json() for change in found.changes]}
        return print_json(body | ({} if trying is None else {"population": impact}))
    lines = [f"{name}: {example}\n  before: {before}\n  after:  {after}\n" for name, example, before, after in rows]
    lines += [line for one in impact for line in impact_lines(one)]
    if trying is not None and rows and not impact:
        lines.append("The population has no case of anything that changes.")
    return click.echo(
        "\n".join([*lines, *notes_on(found), f"{counted(len(rows), 'change')}." if rows else "No ruling changes."])
    )


def _trying(wanted: dict[str, Any]) -> Trying | None:
    """Reads the options that choose a population. Gives None if they choose none."""
    chosen = [name for name in ("population", "customers", "rulings") if wanted[name]]
    has_options = any(wanted[name] for name in ("names", "by", "amount", "since", "scheduler"))
    if len(chosen) > 1 or (has_options and not chosen):
        raise InputError("Give one population: --population FILE, --customers or --rulings.")
    if not chosen:
        return None
    population: Stored | Path = wanted["population"] or ("customers" if wanted["customers"] else "rulings")
    since = read_date(wanted["since"]) if wanted["since"] else None
    spread = spread_over(wanted["scheduler"], on_all_cores)
    return Trying(population, since, wanted["names"], wanted["by"], wanted["amount"], spread)
