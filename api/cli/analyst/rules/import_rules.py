"""`rulebound import-rules` takes the decision tables out of a file that was made for another rule engine."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from agents.authoring.importing.importing import Imported, import_into_workspace
from api.cli.options import FOUND_FAULTS, PATH, counted, on_workspace, tell


@click.command("import-rules")
@click.argument("file", type=PATH)
@on_workspace
def command(file: Path, workspace: Path, json: bool) -> None:
    """Find the tables in an OpenL, Drools, Camunda or plain sheet, and draft their facts and bindings.

    FILE is copied below rules/, and stays the place where its rules are edited.
    """
    imported = import_into_workspace(workspace, file)
    tell("\n".join(_report(imported, file)), imported.to_json(), json=json)
    if not imported.taken:
        sys.exit(FOUND_FAULTS)


def _report(imported: Imported, file: Path) -> Iterator[str]:
    if imported.taken:
        yield "Taken"
    for one in imported.taken:
        yield f"  {one.decision}: {counted(one.rules, 'rule')} on {', '.join(one.facts) or 'no fact'} ({one.location})"
        if one.remark:
            yield f"    {one.remark}"
    if imported.left_out:
        yield "Left out"
        yield from (f"  {one}" for one in imported.left_out)
    if not imported.taken:
        yield f"No table of {file} could be taken, so nothing was written."
        return
    yield f"Wrote {' and '.join(imported.files)}."
    if len(imported.files) > 1:
        yield 'Run `rulebound check`, read the bindings, and then remove each line "unreviewed: yes".'
