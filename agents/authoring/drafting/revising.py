"""Brings the rules that cite a wording into line with its new version, and marks each that may have to change."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal

from agents.authoring.citations.figures import stated_figures
from agents.authoring.drafting.host import Host
from agents.authoring.drafting.removing import without_rules
from agents.authoring.drafting.versions import ClauseChange
from agents.authoring.studio.bench import Bench, Files
from agents.authoring.studio.setting_aside import with_set_aside
from engine.facts.values import show
from engine.unreviewed import UNREVIEWED
from engine.writing.in_feature import scenarios_written, tag_of, with_scenarios
from engine.writing.in_yaml import Revised, with_rules

_A_NUMBER = re.compile(r"(?<![\w.])\d(?:[\d,]*\d)?(?:\.\d+)?(?!\w)")


def revised(bench: Bench, host: Host, changes: Sequence[ClauseChange]) -> Files:
    """The files with each moved clause cited anew, and each changed one marked.

    A drafted rule whose clause changed is taken out, so that it is drafted again. A rule that an analyst wrote keeps
    its shape, and takes the new figure where just one of its kind changed.
    """
    touched = [change for change in changes if change.kind != "added"]
    is_drafted = (host.name, f"{host.product}_deductions") if host.refusal is None else ()
    stale = [rule for change in touched if change.kind == "changed" for rule in change.rules if rule[0] in is_drafted]
    files = dict(without_rules(bench, stale))
    for name in dict.fromkeys(name for change in touched for name, _ in change.rules):
        files |= _in_decision(bench.with_files(files), name, {change.source: change for change in touched})
    bench = bench.with_files(files)
    return {**files, **_retagged(bench, touched), **_set_aside_anew(bench, touched)}


def _in_decision(bench: Bench, name: str, changes: Mapping[str, ClauseChange]) -> dict[str, bytes]:
    if name not in bench.written or (grid := bench.grid(name)).form != "yaml":
        return {}  # `check` reports the drift of a sheet's rules.
    rows = [Revised(number, _new_cells(row.cells, changes)) for number, row in enumerate(grid.rows)]
    return {grid.file: with_rules(bench.contents[grid.file], name, rows)} if any(row.changes for row in rows) else {}


def _new_cells(cells: Mapping[str, str], changes: Mapping[str, ClauseChange]) -> dict[str, str]:
    sources = cells.get("source", "").split("; ")
    own = [changes[source] for source in sources if source in changes]
    new = {"source": "; ".join((changes[one].now or one) if one in changes else one for one in sources)}
    if any(change.kind != "moved" for change in own):
        new[UNREVIEWED] = "yes"
    if len(sources) == 1 and own and own[0].kind == "changed":
        figures = _new_figures(own[0])
        stating = (title for title in cells if title.partition(" ")[0] in ("when", "then", "value", "because", "label"))
        new |= {title: _A_NUMBER.sub(lambda found: _replaced(found[0], figures), cells[title]) for title in stating}
    return {title: text for title, text in new.items() if text != cells.get(title, "")}


def _new_figures(change: ClauseChange) -> dict[Decimal, Decimal]:
    """The figure that took each old one's place, wherever only one of its unit changed."""
    old, new = ({(one.amount, one.unit) for one in stated_figures(words)} for words in (change.before, change.after))
    figures = {}
    for unit in {unit for _, unit in old - new}:
        gone, come = ([amount for amount, own in some if own == unit] for some in (old - new, new - old))
        if len(gone) == len(come) == 1:
            figures[gone[0]] = come[0]
    return figures


def _replaced(number: str, figures: Mapping[Decimal, Decimal]) -> str:
    new = figures.get(Decimal(number.replace(",", "")))
    return number if new is None else f"{new:,}" if "," in number else show(new)


def _retagged(bench: Bench, changes: Sequence[ClauseChange]) -> dict[str, bytes]:
    tags = {tag_of(change.source): tag_of(change.now) for change in changes if change.now}
    files = {}
    for path in {one.location.rpartition(":")[0] for one in bench.scenarios if tags.keys() & set(one.tags)}:
        tagged = (one for one in scenarios_written(bench.contents[path]) if tags.keys() & set(one.tags))
        texts = {one.lines: re.sub(r"@\S+", lambda tag: tags.get(tag[0], tag[0]), one.text) for one in tagged}
        files[path] = with_scenarios(bench.contents[path], texts)
    return files


def _set_aside_anew(bench: Bench, changes: Sequence[ClauseChange]) -> Files:
    """Keeps a moved clause set aside. One whose words changed must be looked at again."""
    by_source = {change.source: change for change in changes}
    touched = [(by_source[one.source], one.reason) for one in bench.readable.notes.set_aside if one.source in by_source]
    gone: dict[str, str | None] = {change.source: None for change, _ in touched}
    return with_set_aside(bench, gone | {one.now: reason for one, reason in touched if one.kind == "moved" and one.now})
