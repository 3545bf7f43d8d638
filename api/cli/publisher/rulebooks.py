"""`rulebound rulebooks` lists what has been published, by whom and why."""

from pathlib import Path

import click

from api.cli.opened import opened
from api.cli.options import on_workspace, tell
from datamgr.rulebooks.store import Publication


@click.command("rulebooks")
@on_workspace
def command(workspace: Path, json: bool) -> None:
    """List what has been published, the live one first."""
    with opened(workspace) as store:
        history = store.rulebooks.history()
    text = "\n".join(map(_line, history)) or "Nothing has been published."
    tell(text, {"publications": [publication.to_json() for publication in history]}, json=json)


def _line(one: Publication) -> str:
    told = [f"{one.number:>3}", one.rulebook[:12], f"{one.published_at:%Y-%m-%d %H:%M} UTC", one.author, one.note]
    if one.challenger:
        told.append(f"(challenger {one.challenger[:12]}, {f'for {one.share}%' if one.share else 'in shadow'})")
    elif one.restores:
        told.append(f"(as number {one.restores})")
    return "  ".join(filter(None, told))
