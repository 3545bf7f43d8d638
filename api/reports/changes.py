"""Puts the changes between two rulebooks into words, for the terminal, a report and the console alike."""

from engine.diff.changes import Difference
from engine.diff.trial import Change, Side
from engine.facts.values import show_facts


def change_cells(change: Change) -> tuple[str, str, str, str]:
    """One change as four cells of text: the decision, an example, and the result before and after."""
    records = "".join(f"; {kind} ({show_facts(fields)})" for kind, fields in change.records or ())
    if not records and change.records is not None:
        records = "; no records"
    example = show_facts(change.example) + records
    return (
        change.decision,
        example or "any facts",
        _side(change.before, change.after),
        _side(change.after, change.before),
    )


def _side(side: Side, other: Side) -> str:
    """The result on one side of a change. Of a list of results, it gives just those that the other side lacks."""
    if side.outputs is None:
        return side.status.replace("_", " ")
    if not isinstance(side.outputs, tuple):
        return show_facts(side.outputs)
    own = [result for result in side.outputs if not isinstance(other.outputs, tuple) or result not in other.outputs]
    return "; ".join(map(show_facts, own)) or "without it"


def notes_on(found: Difference) -> list[str]:
    notes = [f"{name} has more changes than are listed." for name in found.cut_short]
    return notes + [f"{name} was compared on samples, so a change could be missing." for name in found.sampled]
