"""Runs a workspace's scenarios, and on request tries mutants and drafts the scenarios that are lacking."""

from itertools import count
from pathlib import Path
from typing import NamedTuple

from agents.chat.rehearsal import rehearsals
from agents.tools.workspace import rulebook_in
from engine.loading.settings import read_share
from engine.scenarios import mutation, suggest
from engine.scenarios.feature import scenarios_in
from engine.scenarios.junit import junit_xml
from engine.scenarios.mutation import Mutation
from engine.scenarios.run import Run, run_all


class Tested(NamedTuple):
    run: Run
    gates: dict[str, str]
    """Each reason, besides a failed scenario, for which the run fails."""
    mutation: Mutation | None = None
    drafts: str = ""
    """A feature file with scenarios for the unpinned rules."""
    drafts_file: str | None = None

    def as_junit(self) -> bytes:
        return junit_xml(self.run.results, self.gates)


def run_scenarios(workspace: Path, min_pinned: str | None, *, mutates: bool, drafts: bool) -> Tested:
    """Runs every scenario below features/. `min_pinned` is a percentage that overrides the workspace's own."""
    rulebook = rulebook_in(workspace)
    share = rulebook.settings.min_pinned if min_pinned is None else read_share(min_pinned)
    with rehearsals() as conversations:
        run = run_all(scenarios_in(workspace), rulebook, conversations)
    mutated = mutation.mutate(rulebook, run.results) if mutates else None
    gates = run.gates(share)
    if mutated and (survivors := len(mutated.survived)):
        gates["mutants"] = f"No scenario catches {survivors:,} {'change' if survivors == 1 else 'changes'}."
    drafted = suggest.suggest(rulebook, run.unpinned) if drafts else ""
    return Tested(run, gates, mutated, drafted, _save(workspace, drafted) if drafted else None)


def _save(workspace: Path, drafts: str) -> str:
    """Writes the drafts to a new file, and never over one that an analyst may have edited."""
    paths = (workspace / "features" / f"drafts{f'-{n}' if n > 1 else ''}.feature" for n in count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == drafts.encode())
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(drafts.encode())
    return path.relative_to(workspace).as_posix()
