"""The errors that every layer raises, and that the HTTP API, MCP and the command line report."""

from collections.abc import Iterable
from difflib import get_close_matches


class RuleboundError(Exception):
    """An error that a user can fix. The message names the place and the cause."""


class InputError(RuleboundError):
    """A value, file or request that cannot be accepted."""


class NotFoundError(InputError):
    """A name or id that matches nothing."""


class ConflictError(InputError):
    """A valid request that conflicts with what is stored now."""


class ForbiddenError(InputError):
    """A valid request that this caller is not allowed to make."""


class UnavailableError(RuleboundError):
    """Something that the work depends on cannot be reached."""


class MistakeError(InputError):
    """A mistake in a rule file, with a code for its kind. Where it has no location, the catcher supplies one."""

    def __init__(self, code: str, message: str, location: str | None = None) -> None:
        super().__init__(f"{location}: {message}" if location else message)
        self.code, self.message, self.location = code, message, location


def nearest(word: str, known: Iterable[str], *, lists: bool = True) -> str:
    """A sentence to append to a refusal: the closest known word, or else, if it `lists`, the first few."""
    by_folded = {name.casefold(): name for name in known}
    if close := get_close_matches(word.casefold()[:100], by_folded, n=1):
        return f' Did you mean "{by_folded[close[0]]}"?'
    names = list(by_folded.values())
    if not names or not lists:
        return ""
    ending = ", …" if len(names) > 12 else "."
    return f" Choose from: {', '.join(names[:12])}{ending}"
