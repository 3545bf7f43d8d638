"""rulebound serve"""

from typing import Annotated

import typer

from api.cli.options import HERE, JsonOption, WorkspaceOption


def serve(
    host: Annotated[str, typer.Option(help="A loopback address.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    watch: Annotated[
        bool, typer.Option("--watch", help="Publish the rules and index the policies on each save.")
    ] = False,
    workspace: WorkspaceOption = HERE,
    json: JsonOption = False,
) -> None:
    """Serve the published rulebook over HTTP. An empty store is first filled from the workspace."""
    from api.server import run_server

    run_server(workspace, host, port, watch=watch, json=json)
