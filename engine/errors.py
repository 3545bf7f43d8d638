"""The refusals that every layer raises and every door reports."""

from collections.abc import Iterable
from difflib import get_close_matches


class RuleboundError(Exception):
    """Something that a user can mend. The message names the place and the cause."""


class InputError(RuleboundError):
    """A value, file or request that cannot be accepted."""


class NotFoundError(InputError):
    """A name or id that matches nothing."""


class ConflictError(InputError):
    """A request that is sound, and that what is stored now does not allow."""


class ForbiddenError(InputError):
    """A request that is sound, and that is not this caller's to make."""


class UnavailableError(RuleboundError):
    """Something that the work depends on cannot be reached."""


class MistakeError(InputError):
    """A mistake of a known kind, raised by code that may not know where the text came from."""

    def __init__(self, code: str, message: str, location: str | None = None) -> None:
        super().__init__(f"{location}: {message}" if location else message)
        self.code, self.message, self.location = code, message, location


def nearest(word: str, known: Iterable[str]) -> str:
    """A sentence to append to a refusal: the closest known word, or else the first few there are."""
    by_folded = {name.casefold(): name for name in known}
    if close := get_close_matches(word.casefold()[:100], by_folded, n=1):
        return f' Did you mean "{by_folded[close[0]]}"?'
    names = list(by_folded.values())
    return f" Choose from: {', '.join(names[:12])}{', …' if len(names) > 12 else '.'}" if names else ""
