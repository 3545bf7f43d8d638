"""`rulebound score` chooses and logs the next best action for many customers."""

import csv
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
import orjson

from agents.analysis.batches.schedulers import spread_over
from agents.analysis.batches.scoring import every_customer, scores
from agents.analysis.batches.spreading import on_all_cores
from agents.tools.context import Context
from agents.tools.records.seed import seed_records
from agents.tools.rulings.ruling import today
from agents.tools.workspace import rulebook_in
from api.cli.crm.import_ import import_warnings
from api.cli.opened import opened
from api.cli.options import on_workspace, scheduler_option, warn
from api.cli.signing import login_name
from api.reports.spreadsheet import as_text
from engine.actions import NEXT_BEST_ACTION
from engine.facts.dates import read_date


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
        rulebook = store.rulebooks.read(live.rulebook) if live else rulebook_in(workspace)
        context = Context(rulebook, store, login_name())
        day = read_date(as_of) if as_of else today(rulebook)
        rulebook.decision(NEXT_BEST_ACTION)  # Raises at once if the rulebook has no such decision.
        warn(*import_warnings(seed_records(context)))
        table, spread = csv.writer(sys.stdout), spread_over(scheduler, on_all_cores)
        if not json:
            table.writerow(["customer_id", "status", "actions", "needs", "ruling_id"])
        for result in scores(context, customer_ids or every_customer(context), day, spread):
            if json:
                click.echo(orjson.dumps(result).decode())
            else:
                table.writerow(map(as_text, _row(result)))
        store.chain.seal()


def _row(result: dict[str, Any]) -> list[str]:
    actions = result.get("actions", [])
    needs = [need["fact"] for need in result.get("needs", [])]
    names = "; ".join(action["name"] for action in actions)
    ruling_id = actions[0]["ruling_id"] if actions else ""
    return [result["customer_id"], result["status"], names, result.get("error") or "; ".join(needs), ruling_id]
