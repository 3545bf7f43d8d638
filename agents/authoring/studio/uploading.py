"""Checks a sheet or a workbook that comes back from an analyst's own computer."""

from collections.abc import Sequence

from agents.authoring.studio.bench import Bench
from agents.authoring.studio.stamps import stamp_of
from datamgr.rulebooks.draft import version_of
from engine.errors import ConflictError, InputError
from engine.findings import Finding
from engine.writing.grid import file_of

_UNUSABLE = ("bad_file", "bad_format", "too_large", "bad_grid", "syntax")


def require_its_origin(
    bench: Bench, name: str, path: str, content: bytes, downloaded: str | None, *, overwrites: bool
) -> None:
    """Refuses a file that was downloaded for something else, or before the last change to its own.

    `downloaded` is the version that the browser remembers. It serves for a file that can hold no stamp.
    """
    if path not in bench.contents:
        return  # A new product may well start from a copy of another's workbook.
    stamp = stamp_of(content)
    twin = next((other for other, own in bench.contents.items() if own == content != bench.contents[path]), None)
    if twin or (stamp and not stamp.is_of(name)):
        raise InputError(f"That is {twin or 'the download of another decision or product'}, and not {path}.")
    if not overwrites and (stamp.version if stamp else downloaded) not in (None, version_of(bench.content(path))):
        raise ConflictError(f"{path} was changed after you downloaded it, and this upload would undo that change.")


def require_usable(bench: Bench, path: str, content: bytes) -> None:
    """Refuses a file that cannot be read as what it replaces. A gap or a wrong cell can be mended in the draft."""
    after = bench.with_files({path: content})
    found: Sequence[Finding] = [*after.mistakes_beyond(bench), *_errors_in(after, path)]
    is_a_products = path.startswith("rules/products/")
    if unusable := [one for one in found if one.code in _UNUSABLE or is_a_products]:
        raise InputError("\n".join(["Nothing was saved.", *map(str, unusable[:5])]))


def _errors_in(bench: Bench, path: str) -> list[Finding]:
    return [one for one in bench.findings if one.severity == "error" and file_of(one.location) == path]
