"""rulebound test"""

import sys
from itertools import count
from pathlib import Path

import click

from agents.chat.rehearsal import rehearsals
from api.cli.options import FOUND_FAULTS, PATH, counted, on_workspace, print_json
from engine.reading.assembly import read_rulebook
from engine.reading.files import RuleFiles
from engine.reading.settings import read_share
from engine.scenarios import mutation as mutating
from engine.scenarios.feature import scenarios_in
from engine.scenarios.junit import junit_xml
from engine.scenarios.mutation import Mutation
from engine.scenarios.run import Run, run_all
from engine.scenarios.suggest import suggest as draft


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
    rulebook = read_rulebook(RuleFiles.in_folder(workspace))
    share = rulebook.settings.min_pinned if min_pinned is None else read_share(min_pinned)
    with rehearsals() as conversations:
        run = run_all(scenarios_in(workspace), rulebook, conversations)
    mutation = mutating.mutate(rulebook, run.results) if mutate else None
    gates = run.gates(share)
    if mutation and mutation.survived:
        gates["mutants"] = f"No scenario catches {counted(len(mutation.survived), 'change')}."
    drafts = draft(rulebook, run.unpinned) if suggest else ""
    saved = _save(workspace, drafts) if drafts else None
    if junit:
        junit.parent.mkdir(parents=True, exist_ok=True)
        junit.write_bytes(junit_xml(run.results, gates))
    if json:
        print_json(_report(run, mutation, gates) | ({"drafts": drafts, "drafts_file": saved} if suggest else {}))
    else:
        # With drafts, standard output is a feature file and nothing else.
        click.echo(drafts, nl=False)
        click.echo(_text(run, mutation, gates) + (f"\nThe drafts are in {saved}." if saved else ""), err=bool(drafts))
    if run.failures or gates:
        sys.exit(FOUND_FAULTS)


def _save(workspace: Path, drafts: str) -> str:
    """Never over a file that an analyst may have edited."""
    paths = (workspace / "features" / f"drafts{f'-{n}' if n > 1 else ''}.feature" for n in count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == drafts.encode())
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(drafts.encode())
    return path.relative_to(workspace).as_posix()


def _report(run: Run, mutation: Mutation | None, gates: dict[str, str]) -> dict[str, object]:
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


def _text(run: Run, mutation: Mutation | None, gates: dict[str, str]) -> str:
    parts = [*map(str, run.failures), *map(str, mutation.survived if mutation else ())]
    if run.unpinned:
        parts.append("\n".join(f"{rule.location}: {d.name}.{rule.id} is unpinned" for d, rule in run.unpinned))
    totals = f"{len(run.results) - len(run.failures)} passed, {len(run.failures)} failed"
    totals += f"; {run.rules - len(run.unpinned)} of {counted(run.rules, 'rule')} pinned"
    if mutation:
        totals += f"; {mutation.total - len(mutation.survived)} of {counted(mutation.total, 'change')} caught"
    return "\n\n".join([*parts, "\n".join([*gates.values(), f"{totals}."])])
