"""rulebound score"""

import csv
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click
import orjson

from agents.batches.scoring import scores
from agents.batches.spreading import CHUNK, on_all_cores, spread_over
from agents.tools.context import Context
from agents.tools.rulings import today
from agents.tools.seed import seed_records
from api.cli.import_ import import_warnings
from api.cli.opened import opened
from api.cli.options import on_workspace, scheduler_option, warn
from api.cli.signing import login_name
from api.spreadsheet import as_text
from datamgr.records.values import Customer
from engine.actions import NEXT_BEST_ACTION
from engine.facts.dates import read_date
from engine.reading.assembly import read_rulebook
from engine.reading.files import RuleFiles


@click.command("score")
@click.argument("customer_ids", nargs=-1, metavar="[CUSTOMER]...")
@click.option("--as-of", metavar="DATE", help="The date of the rulings. By default, today.")
@scheduler_option
@on_workspace
def command(customer_ids: Sequence[str], as_of: str | None, scheduler: str | None, workspace: Path, json: bool) -> None:
    """Choose and log the next best action for these customers, or for all that are stored, as CSV or JSON Lines.

    It uses the published rulebook, or the files if none is published.
    """
    with opened(workspace) as store:
        live = store.rulebooks.live()
        rulebook = store.rulebooks.read(live.rulebook) if live else read_rulebook(RuleFiles.in_folder(workspace))
        context, day = Context(rulebook, store, login_name()), read_date(as_of) if as_of else today(rulebook)
        rulebook.decision(NEXT_BEST_ACTION)
        warn(*import_warnings(seed_records(context)))
        table, spread = csv.writer(sys.stdout), spread_over(scheduler, on_all_cores)
        table.writerows([] if json else [["customer_id", "status", "actions", "needs", "ruling_id"]])
        for result in scores(context, customer_ids or _everybody(context), day, spread):
            if json:
                click.echo(orjson.dumps(result).decode())
            else:
                table.writerow(map(as_text, _row(result)))
        store.chain.seal()


def _everybody(context: Context) -> Iterator[str]:
    after = ""
    while page := context.store.records.page(Customer, after, CHUNK):
        yield from (customer.id for customer in page)
        after = page[-1].id


def _row(result: dict[str, Any]) -> list[str]:
    actions, needs = result.get("actions", []), [need["fact"] for need in result.get("needs", [])]
    names, ruling_id = "; ".join(action["name"] for action in actions), actions[0]["ruling_id"] if actions else ""
    return [result["customer_id"], result["status"], names, result.get("error") or "; ".join(needs), ruling_id]
