"""Lists what is unreviewed, and accepts or rejects it as the analyst saw it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from agents.authoring.drafting.removing import without_rules
from agents.authoring.studio.bench import Bench, Files
from agents.authoring.studio.editing import with_cells_set
from agents.authoring.studio.setting_aside import with_set_aside
from agents.tools.documents.citations import citing_rules, resolve
from datamgr.documents.values import Clause
from datamgr.rulebooks.draft import version_of
from engine.errors import ConflictError, InputError
from engine.unreviewed import UNREVIEWED, Unreviewed
from engine.writing.grid import RuleGrid, file_of
from engine.writing.in_yaml import Revised, with_rules
from engine.writing.parts import YamlFile


class Pending(NamedTuple):
    """One rule that awaits review, or a whole file where the mark is on more than a rule."""

    file: str
    seen: str
    """A digest of all that the analyst is shown. To accept or reject is to name it."""
    decision: str | None = None
    rule: str | None = None
    cells: Mapping[str, str] = {}
    clauses: Mapping[str, Clause] = {}
    """The clauses that the rule cites, by their sources."""


def pending(bench: Bench) -> list[Pending]:
    """What awaits review: whole files first, and then rules in the order of their files."""
    marks = bench.readable.notes.unreviewed
    files = dict.fromkeys(file_of(mark.location) for mark in marks if mark.rule is None)
    whole = [Pending(path, version_of(path.encode() + bench.contents[path])) for path in files]
    return [*whole, *(one for mark in marks if mark.rule for one in _of_a_rule(bench, mark))]


def accepted(bench: Bench, seen: Collection[str]) -> Files:
    """The files without the marks that have these digests."""
    chosen, files = _as_seen(bench, seen), dict[str, bytes | None]()
    for name in dict.fromkeys(one.decision for one in chosen if one.decision):
        grid = bench.grid(name)
        now = bench.with_files(files) if grid.file in files else bench
        files[grid.file] = _rules_cleared(now, name, {one.rule for one in chosen if one.decision == name})
    for path in (one.file for one in chosen if not one.decision):
        files[path] = _parts_cleared(path, files.get(path) or bench.contents[path])
    return files


def amended(bench: Bench, seen: str, cells: Mapping[str, str]) -> Files:
    """The file with some cells of a rule changed. The rule stays unreviewed, so that it is seen again."""
    (one,) = _as_seen(bench, [seen])
    grid = bench.grid(one.decision or "")
    number = next(number for number in range(len(grid.rows)) if _id_at(grid, number) == one.rule)
    changes = {title: text for title, text in cells.items() if title != UNREVIEWED and text != one.cells.get(title, "")}
    files = {grid.file: with_cells_set(bench, one.decision or "", number, changes)}
    if mistakes := bench.with_files(files).mistakes_beyond(bench):
        raise InputError(mistakes[0].message)
    return files


def rejected(bench: Bench, seen: str, reason: str | None) -> Files:
    """The files without a rule. Given a reason, its clause is set aside unless another rule cites it."""
    (one,) = _as_seen(bench, [seen])
    if not (one.decision and one.rule):
        raise InputError(f"To reject the whole of {one.file}, discard its draft under Review and publish.")
    files = dict(without_rules(bench, [(one.decision, one.rule)]))
    after = bench.with_files(files)
    if mistakes := after.mistakes_beyond(bench):
        raise InputError(f"Other rules need this one, so it stays.\n{mistakes[0]}")
    uncited = one.clauses.keys() - {source for _, rule in citing_rules(after.readable) for source in rule.source}
    return {**files, **with_set_aside(after, dict.fromkeys(uncited, reason))} if reason else files


def _of_a_rule(bench: Bench, mark: Unreviewed) -> Iterator[Pending]:
    grid = bench.grid(mark.decision or "")
    for row in (row for number, row in enumerate(grid.rows) if _id_at(grid, number) == mark.rule):
        cells = {title: text for title, text in row.cells.items() if title != UNREVIEWED}
        clauses = {}
        for source in filter(None, cells.get("source", "").split("; ")):
            with suppress(InputError):  # It is among the rule's doubts.
                clauses[source] = resolve(bench.wordings, source)
        seen = version_of(repr((mark.decision, mark.rule, cells, clauses)).encode())
        yield Pending(grid.file, seen, mark.decision, mark.rule, cells, clauses)


def _id_at(grid: RuleGrid, number: int) -> str:
    return grid.rows[number].cells.get("id") or f"rule-{number + 1}"


def _as_seen(bench: Bench, seen: Collection[str]) -> Sequence[Pending]:
    by_digest = {one.seen: one for one in pending(bench)}
    if not by_digest.keys() >= set(seen):
        raise ConflictError("That rule or its clause has changed since you saw it. Look at it again.")
    return [by_digest[digest] for digest in seen]


def _rules_cleared(bench: Bench, name: str, ids: Collection[str | None]) -> bytes:
    grid = bench.grid(name)
    numbers = [number for number in range(len(grid.rows)) if _id_at(grid, number) in ids]
    if grid.form == "yaml":
        rows = [Revised(number, {UNREVIEWED: ""} if number in numbers else {}) for number in range(len(grid.rows))]
        return with_rules(bench.contents[grid.file], name, rows)
    for number in numbers:
        bench = bench.with_files({grid.file: with_cells_set(bench, name, number, {UNREVIEWED: ""})})
    return bench.contents[grid.file]


def _parts_cleared(path: str, content: bytes) -> bytes | None:
    if not path.lower().endswith((".yaml", ".yml")):
        raise InputError(f'Download {path}, remove its row "unreviewed", and upload it.')
    file = YamlFile(path, content)
    for number, part in reversed(list(enumerate(file.parts))):
        if UNREVIEWED in part:
            file.set(number, [UNREVIEWED], None)
    return file.content or None
