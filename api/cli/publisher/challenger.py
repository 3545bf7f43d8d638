"""`rulebound challenger` reports on the challenger rulebook, promotes it or stops its trial."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import click

from agents.analysis.simulation.challenger import report, running_trial
from agents.authoring.publishing import promote_challenger
from api.cli.opened import opened
from api.cli.options import on_workspace, tell
from api.cli.publisher.impact_text import impact_lines, table
from api.cli.signing import signature, signed
from engine.errors import InputError


@click.command("challenger")
@click.option("--promote", is_flag=True, help="Make it live for everybody.")
@click.option("--stop", is_flag=True, help="End the trial, and keep the live rulebook.")
@click.option("--by", metavar="FACT", help="Split the differences by this fact.")
@signed
@on_workspace
def command(
    promote: bool, stop: bool, by: str | None, author: str | None, note: str | None, workspace: Path, json: bool
) -> None:
    """Show where the challenger differs from the live rulebook, and the outcomes of each arm."""
    if promote and stop:
        raise InputError("Give --promote or --stop, not both.")
    with opened(workspace) as store:
        live, first = running_trial(store)
        if promote:
            promoted = promote_challenger(store, live, signature(note, author or first.author))
            tell(f"Rulebook {promoted[:12]} is live for everybody.", {"rulebook": promoted}, json=json)
        elif stop:
            store.rulebooks.challenge(None, 0, signature(note, author))
            tell(
                f"The trial has ended. Rulebook {live.rulebook[:12]} stays live.",
                {"rulebook": live.rulebook},
                json=json,
            )
        else:
            found = report(store, by)
            tell("\n".join(_lines(found)).rstrip(), found, json=json)


def _lines(found: Mapping[str, Any]) -> Iterator[str]:
    role = f"has served {found['share']}% of customers" if found["share"] else "has run in shadow"
    yield f"The challenger {role} since {found['since']}.\n"
    for arm in found["arms"]:
        yield f"{arm['arm']} {arm['rulebook'][:12]}: {arm['rulings']:,} rulings for {arm['customers']:,} customers"
        rows = [tuple(row.values()) for row in arm["outcomes"]]
        if rows:
            yield from table([("action", "offered", "accepted", "declined"), *rows])
    if found["difference"]:
        champion, challenger = (f"{arm['accepting']:,} of {arm['advised']:,}" for arm in found["arms"])
        yield f"\nCustomers who accepted an offer: {champion} with the champion, and {challenger} with the challenger."
        yield found["difference"]["in_words"]
    yield (
        "\nWith the challenger in place of the live rulebook, on all those rulings:"
        if found["population"]
        else "\nNo ruling so far is of anything that differs."
    )
    yield from (line for one in found["population"] for line in impact_lines(one))
