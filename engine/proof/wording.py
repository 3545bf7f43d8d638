"""Words for the facts in a finding: only those that matter, and never a long line."""

from collections.abc import Iterable, Mapping

from engine.facts.places import plain_name
from engine.facts.values import Value, show
from engine.unknowns.diagram import Path
from engine.unknowns.needs import tests_along

MOST_FACTS = 6
LONGEST_TEST = 60


def region(path: Path) -> str:
    """Describes the facts that follow a path, as in "age [31..35] and plan gold"."""
    return _listed(tests_along(path))


def instance(example: Mapping[str, Value], names: Iterable[str]) -> str:
    """Describes the named facts of an example, as in "age 31 and plan gold"."""
    return _listed({name: show(example[name]) for name in names if name in example})


def _listed(texts: Mapping[str, str]) -> str:
    shown = [f"{plain_name(name)} {_clipped(text)}" for name, text in texts.items()]
    if len(shown) > MOST_FACTS:
        shown[MOST_FACTS - 1 :] = [f"{len(shown) - MOST_FACTS + 1} more facts"]
    if len(shown) < 2:
        return next(iter(shown), "any facts")
    between = "; " if any(", " in text for text in shown) else ", "
    return f"{between.join(shown[:-1])} and {shown[-1]}"


def _clipped(text: str) -> str:
    if len(text) <= LONGEST_TEST:
        return text
    start = text[:LONGEST_TEST]
    whole_items = start.rpartition(", ")[0] or start
    closing = ")" if text.startswith("not(") else ""
    return f"{whole_items}, …{closing}"
