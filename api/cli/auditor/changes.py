"""`rulebound changes` lists who changed records, documents, the draft and keys."""

from pathlib import Path

import click

from api.cli.opened import opened
from api.cli.options import on_workspace, tell


@click.command("changes")
@click.option("--most", type=click.IntRange(1, 10**7), default=100, show_default=True)
@on_workspace
def command(most: int, workspace: Path, json: bool) -> None:
    """List who changed records, documents, the draft and keys, the newest first."""
    with opened(workspace) as store:
        changes = store.changes.latest(most)
    lines = [f"{change.made_at:%Y-%m-%d %H:%M:%S}  {change.by or '-'}  {change.what!r}" for change in changes]
    tell(
        "\n".join(lines) or "Nothing has changed.", {"changes": [c.model_dump(mode="json") for c in changes]}, json=json
    )
