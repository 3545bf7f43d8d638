"""rulebound publish"""

import typer

from api.cli.options import FOUND_FAULTS, HERE, JsonOption, WorkspaceOption, print_json


def publish(workspace: WorkspaceOption = HERE, json: JsonOption = False) -> None:
    """Make the rule files live, if they pass check and their scenarios. A running server switches to them."""
    from agents.publishing import publish as publish_files
    from api.cli.opened import opened

    with opened(workspace) as store:
        published = publish_files(store)
    if json:
        print_json({"published": not published.obstacles, **published._asdict()})
    else:
        typer.echo(str(published))
    if published.obstacles:
        raise typer.Exit(FOUND_FAULTS)
