"""rulebound score"""

import csv
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import click
import orjson

from agents.tools.cases import Request, Subject
from agents.tools.context import Context
from agents.tools.next_best_action import next_best_action
from agents.tools.seed import seed_records
from api.cli.import_ import import_warnings
from api.cli.opened import opened
from api.cli.options import on_workspace, warn
from api.cli.signing import login_name
from api.spreadsheet import as_text
from datamgr.records.values import Customer
from engine.actions import NEXT_BEST_ACTION
from engine.errors import InputError
from engine.facts.dates import read_date
from engine.reading.assembly import read_rulebook
from engine.reading.files import RuleFiles

_AT_ONCE = 200


@click.command("score")
@click.argument("customer_ids", nargs=-1, metavar="[CUSTOMER]...")
@click.option("--as-of", metavar="DATE", help="The date of the rulings. By default, today.")
@on_workspace
def command(customer_ids: Sequence[str], as_of: str | None, workspace: Path, json: bool) -> None:
    """Choose and log the next best action for these customers, or for all that are stored, as CSV or JSON Lines.

    It uses the published rulebook, or the files if none is published.
    """
    with opened(workspace) as store:
        live = store.rulebooks.live()
        rulebook = store.rulebooks.read(live.rulebook) if live else read_rulebook(RuleFiles.in_folder(workspace))
        context, day = Context(rulebook, store, login_name()), read_date(as_of) if as_of else None
        rulebook.decision(NEXT_BEST_ACTION)
        warn(*import_warnings(seed_records(context)))
        table, waiting = csv.writer(sys.stdout), iter(customer_ids or _everybody(context))
        table.writerows([] if json else [["customer_id", "status", "actions", "needs", "ruling_id"]])
        while requests := [Request(subject=Subject(one), as_of=day) for one in islice(waiting, _AT_ONCE)]:
            for result in _scored(context, requests):
                if json:
                    click.echo(orjson.dumps(result).decode())
                else:
                    table.writerow(map(as_text, _row(result)))
        store.chain.seal()


def _everybody(context: Context) -> Iterator[str]:
    after = ""
    while page := context.store.records.page(Customer, after, _AT_ONCE):
        yield from (customer.id for customer in page)
        after = page[-1].id


def _scored(context: Context, requests: Sequence[Request]) -> list[dict[str, Any]]:
    def one(request: Request) -> dict[str, Any]:
        try:
            advised = next_best_action(context, request)
        except InputError as error:
            return {"customer_id": request.subject.customer_id, "status": "invalid", "error": str(error)}
        return {"customer_id": request.subject.customer_id} | advised.summary()

    return context.store.work.together(lambda: list(map(one, requests)))


def _row(result: dict[str, Any]) -> list[str]:
    actions, needs = result.get("actions", []), [need["fact"] for need in result.get("needs", [])]
    names, ruling_id = "; ".join(action["name"] for action in actions), actions[0]["ruling_id"] if actions else ""
    return [result["customer_id"], result["status"], names, result.get("error") or "; ".join(needs), ruling_id]
