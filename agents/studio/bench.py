"""One state of the rule and feature files, and all that is worked out from it, each on first need."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path

from agents.chat.rehearsal import rehearsals
from agents.citations.findings import citation_findings
from agents.citations.sources import wordings_of
from engine.findings import Finding
from engine.proof.check import check_assembled
from engine.reading.assembly import Assembly
from engine.reading.files import RuleFiles
from engine.reading.tree import Entries, Scalar
from engine.rulebook import Rulebook
from engine.scenarios.feature import Scenario, read_feature
from engine.scenarios.run import Run, run_all
from engine.writing.grid import RuleGrid, fixed_grid, grid_as_written


class Bench:
    def __init__(self, root: Path, contents: Mapping[str, bytes], published_clauses: Mapping[str, str]) -> None:
        self._root, self._published_clauses = root, published_clauses
        self._features = {path: text for path, text in contents.items() if path.startswith("features/")}
        self.files = RuleFiles({path: c for path, c in contents.items() if path not in self._features}, root)
        self._assembly = Assembly(self.files)
        self.readable = self._assembly.rulebook()
        """As much of the rulebook as has no mistake."""
        self.contents = {**self.files.contents, **self._features}
        self._grids: dict[str, RuleGrid] = {}

    @property
    def rulebook(self) -> Rulebook:
        self._assembly.findings.raise_any()
        return self.readable

    @property
    def mistakes(self) -> Sequence[Finding]:
        """Those that stop it from running at all."""
        return list(self._assembly.findings)

    @cached_property
    def written(self) -> Mapping[str, Entries]:
        decisions = self._assembly.sources.decisions
        return {name.text.strip(): one for one in decisions if isinstance(name := one["decision"], Scalar)}

    def grid(self, name: str) -> RuleGrid:
        if name not in self._grids:
            one = self.written.get(name)
            is_ours = one is not None and not one.entries.keys() & {"table", "service"}
            self._grids[name] = grid_as_written(one) if one and is_ours else fixed_grid(self.readable.decision(name))
        return self._grids[name]

    @cached_property
    def findings(self) -> Sequence[Finding]:
        cited = partial(citation_findings, wordings_of(self._root), self._published_clauses)
        return check_assembled(self._assembly, self.readable, cited)

    @cached_property
    def scenarios(self) -> Sequence[Scenario]:
        return [one for path, text in sorted(self._features.items()) for one in read_feature(path, text)]

    @cached_property
    def run(self) -> Run:
        with rehearsals() as conversations:
            return run_all(self.scenarios, self.rulebook, conversations)

    def pinning(self, decision: str, rule: str) -> list[Scenario]:
        passed = (result for result in self.run.results if not result.failure and not result.scenario.draft)
        return [result.scenario for result in passed if (decision, rule) in result.world.pinned]
