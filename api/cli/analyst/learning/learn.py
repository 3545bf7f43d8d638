"""`rulebound learn` shows how often each offer is accepted, and proposes propensities to match."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import click

from agents.analysis.learning.acceptance import FEWEST_OFFERS
from agents.authoring.learning.propensities import effect, proposal
from agents.authoring.reverting import write_or_remove
from agents.authoring.studio.bench import Bench, saved_contents
from api.cli.opened import opened
from api.cli.options import on_workspace, tell
from api.cli.publisher.impact_text import impact_lines, table
from engine.facts.dates import read_date


@click.command("learn")
@click.option("--by", metavar="FACT", help="The choice or yes-or-no fact that makes the segments.")
@click.option("--since", metavar="DATE", help="Use the outcomes from this day on. By default, those of the last year.")
@click.option("--write", is_flag=True, help="Write the proposal into the rule files, marked unreviewed.")
@on_workspace
def command(by: str | None, since: str | None, write: bool, workspace: Path, json: bool) -> None:
    """Estimate each offer's acceptance from the posted outcomes, and show what new propensities would change."""
    bench = Bench(workspace, saved_contents(workspace), {})
    with opened(workspace) as store:
        proposed = proposal(store, bench, by, read_date(since) if since else None)
        found = proposed.to_json() | effect(store, bench, proposed) | {"files": list(proposed.files) if write else []}
    for path in found["files"]:
        write_or_remove(workspace / path, proposed.files[path])
    tell("\n".join(_lines(found)), found, json=json)


def _lines(found: Mapping[str, Any]) -> Iterator[str]:
    if not found["acceptance"]:
        yield f"No outcome of an offer has been posted since {found['since']}."
        return
    yield f"Offers since {found['since']}"
    header = ("rule", found["by"] or "segment", "offered", "accepted", "predicted", "observed", "95% interval")
    yield from table([header, *map(_cells, found["acceptance"])])
    if not found["changes"]:
        yield f"There is nothing new to propose for any rule that has {FEWEST_OFFERS} offers and an answer."
        return
    yield "Proposed propensities"
    yield from ("  {rule}: {before} → {after}".format_map(one) for one in found["changes"])
    yield "On the latest logged rulings"
    yield from (line for one in found["population"] for line in impact_lines(one))
    if found["failing"]:
        yield from ("These scenarios would fail, and need a new result", *(f"  {one}" for one in found["failing"]))
    if found["files"]:
        yield f'Wrote {", ".join(found["files"])}. Read it, and then remove each line "unreviewed: yes".'
    else:
        yield "Nothing was written. Add --write to put this in the rule files."


def _cells(row: Mapping[str, Any]) -> tuple[object, ...]:
    shares = f"{row['predicted']:.0%}", f"{row['observed']:.0%}", f"{row['low']:.0%} to {row['high']:.0%}"
    return row["rule"], row["segment"] or "-", row["offered"], row["accepted"], *shares
