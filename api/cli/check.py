"""rulebound check"""

import typer

from api.cli.options import FOUND_FAULTS, HERE, JsonOption, WorkspaceOption, counted, print_json


def check(workspace: WorkspaceOption = HERE, json: JsonOption = False) -> None:
    """Find mistakes, gaps, overlaps and dead rules, each with its place and an example."""
    from engine.proof.check import check as check_files
    from engine.reading.files import RuleFiles

    files = RuleFiles.in_folder(workspace)
    findings = check_files(files)
    severities = [finding.severity for finding in findings]
    if json:
        print_json({"findings": [finding.to_json() for finding in findings]})
    else:
        totals = ", ".join(counted(severities.count(kind), kind) for kind in ("error", "warning", "note"))
        typer.echo("\n\n".join([*map(str, findings), f"{counted(len(files.contents), 'file')} checked: {totals}."]))
    if "error" in severities:
        raise typer.Exit(FOUND_FAULTS)
