"""Saves an edit by an analyst's own assistant. Whatever it changes in a rule file is marked `unreviewed`."""

from collections.abc import Mapping
from contextlib import suppress

from agents.authoring.studio.studio import Studio
from datamgr.access.keys import Caller
from datamgr.rulebooks.draft import version_of
from engine.decisions.rule import OTHERWISE
from engine.errors import InputError
from engine.tree import Plain
from engine.unreviewed import UNREVIEWED
from engine.writing.in_yaml import Revised, with_rules
from engine.writing.parts import Part, YamlFile, kind_of

_RULES = ("rules", "steps", OTHERWISE)


def save_edit(studio: Studio, path: str, text: str, seen: str, by: Caller) -> str:
    """Saves a rule file in YAML or a feature file to the draft, and gives its new version."""
    content = text.encode(errors="replace")
    if path.startswith("rules/") and path.lower().endswith((".yaml", ".yml")):
        content = marked(path, studio.bench().contents.get(path, b""), content)
    elif not path.startswith("features/"):
        raise InputError("Only a .yaml file below rules/ or a .feature file below features/ can be edited here.")
    studio.save(path, content, seen, by)
    return version_of(content)


def marked(path: str, old: bytes, new: bytes) -> bytes:
    """The new content, with a mark on each rule that is new, changed or was marked.

    Any other change, such as to a fact or to the order of the rules, marks the whole file.
    """
    before: list[Part] = [{UNREVIEWED: "yes"}]
    with suppress(InputError):
        before = YamlFile(path, old).parts
    after = YamlFile(path, new).parts
    known = {(part["decision"], repr(rule)) for part in _decisions(before) for rule in _rules_of(part)}
    is_whole = not _only_rules_differ(before, after) or any(UNREVIEWED in part for part in before)
    for part in _decisions(after):
        rules = _rules_of(part)
        stale = [(part["decision"], repr(rule)) not in known or _has_a_mark(rule) for rule in rules]
        try:
            rows = [Revised(number, {UNREVIEWED: "yes"} if one else {}) for number, one in enumerate(stale)]
            new = with_rules(new, str(part["decision"]).strip(), rows) if any(stale) else new
        except InputError:
            is_whole = True
    file = YamlFile(path, new)
    if is_whole and {UNREVIEWED: "yes"} not in file.parts:
        file.add({UNREVIEWED: "yes"}, 0)
    return file.content


def _decisions(parts: list[Part]) -> list[Part]:
    return [part for part in parts if kind_of(part) == "decision" and isinstance(part["decision"], str)]


def _rules_of(part: Part) -> list[Plain]:
    lists = [listed for key in ("rules", "steps") if isinstance(listed := part.get(key), list)]
    return [*(rule for listed in lists for rule in listed), *([part[OTHERWISE]] if OTHERWISE in part else [])]


def _has_a_mark(rule: Plain) -> bool:
    return isinstance(rule, Mapping) and UNREVIEWED in rule


def _only_rules_differ(before: list[Part], after: list[Part]) -> bool:
    """Whether the files are the same but for rules that were added or changed in their place."""
    return len(before) == len(after) and all(map(_only_its_rules_differ, before, after))


def _only_its_rules_differ(old: Part, new: Part) -> bool:
    if kind_of(old) != "decision":
        return old == new
    headings = [{key: value for key, value in part.items() if key not in _RULES} for part in (old, new)]
    old_ids, new_ids = (
        [rule.get("id") if isinstance(rule, dict) else rule for rule in _rules_of(p)] for p in (old, new)
    )
    are_told_apart = old_ids.count(None) <= (OTHERWISE in old) or old == new
    return headings[0] == headings[1] and are_told_apart and [one for one in new_ids if one in old_ids] == old_ids
