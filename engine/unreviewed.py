"""The mark on whatever a model or a program wrote, which keeps it from being published until an analyst clears it."""

from collections.abc import Sequence
from typing import NamedTuple

UNREVIEWED = "unreviewed"
_MOST_NAMED = 5


class Unreviewed(NamedTuple):
    """A rule, a decision or a whole file that is marked `unreviewed: yes`."""

    location: str
    decision: str | None = None
    """None where the mark is on a file, or on a part that is not a decision."""
    rule: str | None = None
    """None where the mark is on more than one rule."""

    def __str__(self) -> str:
        return ".".join(filter(None, (self.decision, self.rule))) or self.location


def why_not_publishable(marks: Sequence[Unreviewed]) -> str:
    """Names the first few marks, and says how to clear them."""
    named = ", ".join(map(str, marks[:_MOST_NAMED]))
    more = f" and {len(marks) - _MOST_NAMED:,} more" if len(marks) > _MOST_NAMED else ""
    return (
        f"{named}{more} {'is' if len(marks) == 1 else 'are'} unreviewed, and cannot be published.\n"
        'Accept each under "Drafted rules" in the studio, or read it and remove its line "unreviewed: yes".'
    )
