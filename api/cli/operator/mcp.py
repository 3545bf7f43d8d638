"""`rulebound mcp` offers the tools to an MCP client, on standard input and output."""

from pathlib import Path
from typing import Any

import anyio
import click
from mcp.server import Server
from mcp.server.stdio import stdio_server

from api.cli.opened import index_as_a_guest, opened
from api.cli.operator.starting import started
from api.cli.options import on_workspace
from api.cli.signing import login_name
from api.mcp.server import mcp_server


@click.command("mcp")
@click.option("--analyst", is_flag=True, help="Offer the tools that read wordings and edit the draft instead.")
@on_workspace
def command(analyst: bool, workspace: Path, json: bool) -> None:
    """Offer the published rulebook's tools to an MCP client, on standard input and output. Rulings are logged."""
    with opened(workspace) as store:
        live = started(store, index=index_as_a_guest)
        store.library.close()
        with live.tended():
            anyio.run(_serve, mcp_server(live, login_name(), is_analyst=analyst))


async def _serve(server: Server[Any]) -> None:
    async with stdio_server() as (received, sent):
        await server.run(received, sent, server.create_initialization_options())
