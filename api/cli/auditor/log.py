"""`rulebound log` searches, exports or verifies the log of rulings."""

import csv
import sys
from functools import wraps
from itertools import islice
from pathlib import Path
from typing import Any, cast

import click
import orjson

from api.cli.opened import opened
from api.cli.options import FOUND_FAULTS, Verb, counted, on_workspace, tell
from api.reports.spreadsheet import log_row, log_rows
from datamgr.log.rulings import Search
from datamgr.store import Store
from engine.facts.dates import read_date

LISTED = 50


def searching(verb: Verb) -> Verb:
    """Adds the five options that filter the log, and passes them to the command as one `search`."""

    @click.option("--customer", metavar="ID")
    @click.option("--decision", metavar="NAME", help="A decision or a product.")
    @click.option("--rule", metavar="ID", help="A rule that fired, anywhere in the chain: its id, or decision.id.")
    @click.option("--since", metavar="DATE")
    @click.option("--until", metavar="DATE", help="Both days are included, in UTC.")
    @wraps(verb)
    def with_search(**given: Any) -> None:
        customer, decision, rule = given.pop("customer"), given.pop("decision"), given.pop("rule")
        since, until = (read_date(day) if day else None for day in (given.pop("since"), given.pop("until")))
        verb(search=Search(customer, decision, rule, since, until), **given)

    return cast(Verb, with_search)


@click.command("log")
@click.option("--csv", "as_csv", is_flag=True, help="Export every match as CSV. --json exports them as JSON Lines.")
@click.option("--verify", is_flag=True, help="Check that nothing in the log has been changed.")
@click.option("--anchor", metavar="DIGEST", help="With --verify: the head that an earlier check gave.")
@on_workspace
@searching
def command(search: Search, as_csv: bool, verify: bool, anchor: str | None, workspace: Path, json: bool) -> None:
    """Search the log of rulings, the newest first."""
    with opened(workspace) as store:
        if verify or anchor:
            return _verify(store, anchor, json=json)
        found = store.rulings.every(search)
        if json:
            sys.stdout.writelines(
                f"{orjson.dumps(one.to_json() | {'made_at': one.made_at}).decode()}\n" for one in found
            )
        elif as_csv:
            csv.writer(sys.stdout).writerows(log_rows(found))
        else:
            lines = ["  ".join(filter(None, log_row(one)[:-2])) for one in islice(found, LISTED + 1)]
            if len(lines) > LISTED:
                lines[LISTED:] = ["There are more. Narrow the search, or export with --csv or --json."]
            click.echo("\n".join(lines) or "No ruling matches.")
    return None


def _verify(store: Store, anchor: str | None, *, json: bool) -> None:
    verdict = store.chain.verify(anchor)
    changed = [one for one in store.rulebooks.hashes() if store.rulebooks.files(one).hash != one]
    faults = [*verdict.faults, *(f"The files of rulebook {one[:12]} were changed." for one in changed)]
    whole = (
        f"The log is whole: {counted(verdict.rulings, 'ruling')}, {verdict.erased} erased. Its head is {verdict.head}"
    )
    tell("\n".join(faults) or whole, verdict._asdict() | {"faults": faults, "whole": not faults}, json=json)
    if faults:
        sys.exit(FOUND_FAULTS)
