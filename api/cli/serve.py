"""rulebound serve"""

from pathlib import Path

import click

from api.cli.options import on_workspace
from api.server import run_server


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="A loopback address.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free port.")
@click.option("--watch", is_flag=True, help="Publish the rules and index the policies on each save.")
@on_workspace
def command(host: str, port: int, watch: bool, workspace: Path, json: bool) -> None:
    """Serve the published rulebook over HTTP. An empty store is first filled from the workspace."""
    run_server(workspace, host, port, watch=watch, json=json)
