"""`rulebound feedback` shows what users said of answers, and accepts or rejects chat's proposed examples."""

from collections.abc import Sequence
from pathlib import Path

import click

from agents.tools.feedback import overview
from api.cli.opened import opened
from api.cli.options import on_workspace, print_json
from api.cli.signing import note_change


@click.command("feedback")
@click.option("--accept", multiple=True, metavar="ID", help="Make this proposed example count in routing.")
@click.option("--reject", multiple=True, metavar="ID", help="Turn it down, or take an accepted one back.")
@on_workspace
def command(accept: Sequence[str], reject: Sequence[str], workspace: Path, json: bool) -> None:
    """Show what users said of answers, and accept or reject the examples that are proposed for chat."""
    with opened(workspace) as store:
        for example_id in accept:
            store.feedback.review(example_id, "accepted")
            note_change(store, f"feedback --accept {example_id}")
        for example_id in reject:
            store.feedback.review(example_id, "rejected")
            note_change(store, f"feedback --reject {example_id}")
        found = overview(store)
    if json:
        return print_json(found)
    lines = [
        f"{'up  ' if one['helpful'] else 'down'}  {one['given_at']}  {one['message'] or one['ruling_id']}"
        + (f"\n      {one['comment']}" if one["comment"] else "")
        for one in found["opinions"]
    ]
    lines += [f"{one['id']}  {one['status']}  {one['target']}  {one['text']}" for one in found["examples"]]
    return click.echo("\n".join(lines) or "There is no feedback yet.")
