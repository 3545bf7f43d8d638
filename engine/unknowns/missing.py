"""Lists every missing fact that some names are worked out from, whether or not it can change anything."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from engine.decisions.decision import MissingFactError, NoOutputsError
from engine.evaluation.evaluator import Evaluation, is_asked_itself
from engine.facts.values import AS_OF

_Wanted = tuple[Evaluation, str]


def missing_behind(case: Evaluation, names: Iterable[str], each: Sequence[str] = ()) -> tuple[str, ...]:
    """Finds the facts behind these names that nobody gave and that nothing works out, for each item of `each`."""
    logic, needs = case.logic, []
    waiting = list(_for_items(case, each, list(dict.fromkeys(names))))
    seen: set[_Wanted] = set()
    for asker, name in waiting:
        owner = asker.owner(logic.varies_with[name]) if asker.place else asker
        if name == AS_OF or (owner, name) in seen:
            continue
        seen.add((owner, name))
        try:
            owner.value(name)
        except MissingFactError as stop:
            placed = owner.placed(name)
            is_derived = name in logic.derivations
            if placed in stop.facts or (is_derived and is_asked_itself(placed, logic.facts[name], stop.facts)):
                needs.append(placed)
            else:
                waiting += _behind(owner, name)
        except NoOutputsError:
            continue
    return tuple(needs)


def _behind(owner: Evaluation, name: str) -> Iterable[_Wanted]:
    logic = owner.logic
    if gather := logic.gathers.get(name):
        return _for_items(owner, gather.over, [] if gather.gives_items else [gather.source])
    if total := logic.running_totals.get(name):
        return [(owner, other) for other in (total.source, total.by) if other]  # The earlier items ask for their own.
    return ((owner, other) for other in logic.behind(name) if other != logic.containers.get(name))


def _for_items(owner: Evaluation, over: Sequence[str], names: Sequence[str]) -> Iterator[_Wanted]:
    """Yields each list in `over` itself, and then the names for each item that is known."""
    items = [owner]
    for dimension in over:
        if owner.logic.facts[dimension].many:
            yield from ((item, dimension) for item in items)
        items = [inner for item in items for inner in _known_items(item, dimension)]
    yield from ((item, name) for item in items for name in names)


def _known_items(owner: Evaluation, dimension: str) -> list[Evaluation]:
    with suppress(MissingFactError, NoOutputsError):
        return owner.each([dimension])
    return []
