"""`rulebound replay` makes logged rulings again, and reports those that come out differently."""

import sys
from collections import Counter
from pathlib import Path

import click
import orjson

from agents.tools.rulings.replay import Replayed, clauses_then, replay
from api.cli.auditor.log import searching
from api.cli.opened import opened
from api.cli.options import FOUND_FAULTS, counted, on_workspace, tell
from datamgr.log.rulings import Search
from engine.errors import InputError


@click.command("replay")
@click.argument("ruling_id", required=False, metavar="[ID]")
@click.option("--all", "everything", is_flag=True, help="The whole log, or all that the other options find.")
@on_workspace
@searching
def command(ruling_id: str | None, everything: bool, search: Search, workspace: Path, json: bool) -> None:
    """Make a logged ruling again, from its own rulebook, facts and history."""
    if bool(ruling_id) == (everything or search != Search()):
        raise InputError("Give the id of one ruling; or else --all, or options that find some.")
    counts: Counter[str] = Counter()
    with opened(workspace) as store:
        if ruling_id:
            one = replay(store, store.rulings.get(ruling_id))
            counts[one.status] += 1
            tell(_described(one), one.to_json() | {"clauses": clauses_then(store, one)}, json=json)
        else:
            different = []
            for one in (replay(store, logged) for logged in store.rulings.every(search)):
                counts[one.status] += 1
                if one.status == "different":
                    different.append(one)
            totals = {status: counts[status] for status in ("same", "different", "erased")}
            summary = (
                f"{counted(counts.total(), 'ruling')}: {', '.join(f'{n:,} {name}' for name, n in totals.items())}."
            )
            body = totals | {"differences": [one.to_json() for one in different]}
            tell("\n".join([*map(_described, different), summary]), body, json=json)
    if counts["different"]:
        sys.exit(FOUND_FAULTS)


def _described(one: Replayed) -> str:
    logged, ruling = one.logged, one.ruling
    heading = f"{logged.id}: {one.status}" + (f" in {', '.join(one.differences)}" if one.differences else "")
    lines = [heading, f"  {logged.decision}, made at {logged.made_at} by rulebook {logged.rulebook[:12]}"]
    if ruling:
        lines += [f"  {name}: {orjson.dumps(ruling[name]).decode()}" for name in ("status", "outputs", "facts")]
    if one.corrections:
        lines += ["  It was made before these corrections to the engine:", *(f"    {c}" for c in one.corrections)]
    return "\n".join(lines)
