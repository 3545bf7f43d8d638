"""Which decisions and patterns feed each decision and product."""

from collections.abc import Iterable

from engine.rulebook import Rulebook


def feeders(rulebook: Rulebook) -> dict[str, list[str]]:
    """For each decision and product, the names of the decisions and patterns that it reads directly."""
    fed = {name: _nearest(rulebook, name, decision.reads) for name, decision in rulebook.decisions.items()}
    parts = {name: [d.name for v in one.versions for d in v.decisions] for name, one in rulebook.products.items()}
    return fed | {n: [*dict.fromkeys(p for p in own if p in fed)] for n, own in parts.items() if n not in fed}


def _nearest(rulebook: Rulebook, owner: str, names: Iterable[str]) -> list[str]:
    """The decisions and patterns that give these facts.

    It looks through derived facts, and through the steps of the owner's own calculation.
    """
    logic, waiting = rulebook.logic, list(names)
    found: dict[str, None] = {}
    seen: set[str] = set()
    while waiting:
        if (name := waiting.pop(0)) in seen:
            continue
        seen.add(name)
        if name in logic.patterns:
            found[name] = None
        elif name in logic.chained and logic.chained[name][0] != owner:
            found[logic.chained[name][0]] = None
        else:
            waiting += logic.behind(name)
    return list(found)
