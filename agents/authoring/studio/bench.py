"""One state of the rules, scenarios and documents, and all that is worked out from it, each on first need."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from types import MappingProxyType

from agents.authoring.citations.findings import citation_findings
from agents.chat.rehearsal import rehearsals
from agents.tools.documents.citations import wordings_of
from datamgr.documents.parsing.wordings import POLICIES, Wordings
from engine.decisions.decision import Decision
from engine.findings import Finding
from engine.loading.assembly import Assembly
from engine.loading.files import RuleFiles, files_below
from engine.pricing.product import Product
from engine.proof.check import check_assembled
from engine.rulebook import Rulebook
from engine.scenarios.feature import Scenario, read_feature
from engine.scenarios.run import Run, run_all
from engine.sheets.sheet import WORKBOOKS, Sheet
from engine.tree import Entries, Scalar
from engine.writing.grid import RuleGrid, file_of, fixed_grid, grid_as_written

Files = Mapping[str, bytes | None]
"""Contents by their paths. None stands for a file that is to be removed."""
_NONE: Files = MappingProxyType({})


def saved_contents(root: Path) -> dict[str, bytes]:
    """The workspace's own rule and feature files."""
    features = files_below(root, "features", {".feature"})
    return RuleFiles.in_folder(root).contents | {p.relative_to(root).as_posix(): p.read_bytes() for p in features}


def laid_over(contents: Mapping[str, bytes], changed: Files) -> dict[str, bytes]:
    """The rule and feature files after some changes."""
    files = {**contents, **changed}
    return {path: content for path, content in files.items() if content is not None and not path.startswith(POLICIES)}


class Bench:
    """A snapshot of a workspace's files, with its rulebook, findings and scenario results.

    `contents` are all the rule and feature files. `documents` are only those that differ from policies/.
    """

    def __init__(
        self, root: Path, contents: Mapping[str, bytes], published_clauses: Mapping[str, str], documents: Files = _NONE
    ) -> None:
        self.root, self.published_clauses, self._documents = root, published_clauses, documents
        self._features = {path: text for path, text in contents.items() if path.startswith("features/")}
        self.files = RuleFiles({path: c for path, c in contents.items() if path not in self._features}, root)
        self._assembly = Assembly(self.files)
        self.readable = self._assembly.rulebook()
        """As much of the rulebook as has no mistake."""
        self.contents = {**self.files.contents, **self._features}
        self._grids: dict[str, RuleGrid] = {}

    def with_files(self, changed: Files) -> "Bench":
        documents = {path: content for path, content in changed.items() if path.startswith(POLICIES)}
        contents = laid_over(self.contents, changed)
        return Bench(self.root, contents, self.published_clauses, {**self._documents, **documents})

    def only(self, paths: Collection[str]) -> "Bench":
        """The same documents with only some of the rule and feature files."""
        contents = {path: content for path, content in self.contents.items() if path in paths}
        return Bench(self.root, contents, {}, self._documents)

    def content(self, path: str) -> bytes | None:
        """A rule file, a feature file or a document. None if there is no such file."""
        name = next((name for name, own in self.wordings.paths.items() if own == path), None)
        return self.wordings.content(name) if name else self.contents.get(path)

    @cached_property
    def wordings(self) -> Wordings:
        return wordings_of(self.root, self._documents)

    @property
    def rulebook(self) -> Rulebook:
        """The whole rulebook. Raises the mistakes in its files, if there are any."""
        self.require_no_mistakes()
        return self.readable

    def require_no_mistakes(self) -> None:
        self._assembly.findings.raise_any()

    @property
    def mistakes(self) -> Sequence[Finding]:
        """The errors that stop the rulebook from loading at all."""
        return list(self._assembly.findings)

    def mistakes_beyond(self, earlier: "Bench") -> list[Finding]:
        """The mistakes that an earlier state of the files did not have."""
        known = {(mistake.code, mistake.message) for mistake in earlier.mistakes}
        return [mistake for mistake in self.mistakes if (mistake.code, mistake.message) not in known]

    @cached_property
    def written(self) -> Mapping[str, Entries]:
        """Each decision as it is written in its file, by name, even if it does not compile."""
        decisions = self._assembly.sources.decisions
        return {name.text.strip(): one for one in decisions if isinstance(name := one["decision"], Scalar)}

    def grid(self, name: str) -> RuleGrid:
        """A decision as rows and columns. One that the studio cannot edit comes as a fixed grid."""
        if name not in self._grids:
            one = self.written.get(name)
            is_editable = one is not None and not one.entries.keys() & {"table", "service"}
            self._grids[name] = (
                grid_as_written(one) if one and is_editable else fixed_grid(self.readable.decision(name))
            )
        return self._grids[name]

    @cached_property
    def findings(self) -> Sequence[Finding]:
        cited = partial(citation_findings, self.wordings, self.published_clauses)
        return check_assembled(self._assembly, self.readable, cited)

    @cached_property
    def scenarios(self) -> Sequence[Scenario]:
        return [one for path, text in sorted(self._features.items()) for one in read_feature(path, text)]

    @cached_property
    def run(self) -> Run:
        with rehearsals() as conversations:
            return run_all(self.scenarios, self.rulebook, conversations)

    def rates_file(self, product: Product) -> str:
        """The file that holds the product's newest rates."""
        base = product.versions[0].base
        if not isinstance(base, Decision):
            return base.file
        files = [file_of(table.rules[0].location) for table in self.readable.logic.chain(base) if table.rules]
        return max(files, key=lambda path: ".xls" in path.lower())

    def sheets_of(self, file: str) -> list[Sheet]:
        """The visible sheets of a file, if it is a workbook."""
        if not file.lower().endswith(WORKBOOKS):
            return []
        workbook = self.files.workbook(file)()
        return [workbook.sheet(name) for name in workbook.visible]

    def pinning(self, decision: str, rule: str) -> list[Scenario]:
        """The passing scenarios that pin this rule."""
        passed = (result for result in self.run.results if not result.failure and not result.scenario.draft)
        return [result.scenario for result in passed if (decision, rule) in result.world.pinned]
