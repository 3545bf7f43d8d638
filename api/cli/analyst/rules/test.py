"""`rulebound test` runs a workspace's scenarios, and lists the rules that none of them pins."""

import sys
from pathlib import Path

import click

from agents.authoring.testing import Tested, run_scenarios
from api.cli.options import FOUND_FAULTS, PATH, counted, on_workspace, print_json


@click.command("test")
@click.option("--mutate", is_flag=True, help="List the changes to rules that no scenario catches.")
@click.option("--suggest", is_flag=True, help="Draft scenarios for the unpinned rules.")
@click.option("--min-pinned", metavar="PERCENT", help="The share of rules that need a pin.")
@click.option("--junit", type=PATH, metavar="FILE", help="Also write JUnit XML.")
@on_workspace
def command(
    mutate: bool, suggest: bool, min_pinned: str | None, junit: Path | None, workspace: Path, json: bool
) -> None:
    """Run the scenarios below features/, and list the rules that none of them pins."""
    tested = run_scenarios(workspace, min_pinned, mutates=mutate, drafts=suggest)
    drafts, saved = tested.drafts, tested.drafts_file
    if junit:
        junit.parent.mkdir(parents=True, exist_ok=True)
        junit.write_bytes(tested.as_junit())
    if json:
        print_json(_report(tested) | ({"drafts": drafts, "drafts_file": saved} if suggest else {}))
    else:
        # With drafts, standard output is a feature file and nothing else.
        click.echo(drafts, nl=False)
        click.echo(_text(tested) + (f"\nThe drafts are in {saved}." if saved else ""), err=bool(drafts))
    if tested.run.failures or tested.gates:
        sys.exit(FOUND_FAULTS)


def _report(tested: Tested) -> dict[str, object]:
    run, gates, mutation = tested.run, tested.gates, tested.mutation
    return {
        "passed": len(run.results) - len(run.failures),
        "failed": len(run.failures),
        "unpinned": run.unpinned_names,
        "mutants": {"total": mutation.total, "survived": [s.to_json() for s in mutation.survived]}
        if mutation
        else None,
        "failures": [
            {"scenario": r.scenario.name, "location": r.scenario.location, "message": r.failure} for r in run.failures
        ],
        "problems": list(gates.values()),
    }


def _text(tested: Tested) -> str:
    run, gates, mutation = tested.run, tested.gates, tested.mutation
    parts = [*map(str, run.failures), *map(str, mutation.survived if mutation else ())]
    if run.unpinned:
        parts.append("\n".join(f"{rule.location}: {d.name}.{rule.id} is unpinned" for d, rule in run.unpinned))
    totals = f"{len(run.results) - len(run.failures)} passed, {len(run.failures)} failed"
    totals += f"; {run.rules - len(run.unpinned)} of {counted(run.rules, 'rule')} pinned"
    if mutation:
        totals += f"; {mutation.total - len(mutation.survived)} of {counted(mutation.total, 'change')} caught"
    return "\n\n".join([*parts, "\n".join([*gates.values(), f"{totals}."])])
