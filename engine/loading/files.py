"""The files that make up a rulebook, from a folder or from a stored copy."""

import hashlib
import posixpath
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from engine.errors import InputError, MistakeError, nearest

if TYPE_CHECKING:
    from engine.sheets.workbook import Workbook

LARGEST_FILE, MOST_RULES = 50 << 20, 100_000
SUFFIXES = {".yaml", ".yml", ".xlsx", ".xlsm", ".csv", ".dmn", ".xls", ".ods"}
_NOTES = {".md", ".txt", ".rst"}


def require_few_enough(rules: int, location: str) -> None:
    if rules > MOST_RULES:
        problem = f"A decision has at most {MOST_RULES:,} rules, and this has {rules:,}. Split it into a chain."
        raise MistakeError("too_large", problem, location)


def files_below(root: Path, folder: str, suffixes: set[str] | None = None) -> list[Path]:
    """Lists the files in a folder and its subfolders, except hidden files and Excel's lock files."""
    found = (path for path in (root / folder).rglob("*") if path.is_file())
    found = (path for path in found if suffixes is None or path.suffix.lower() in suffixes)
    return sorted(p for p in found if not any(part.startswith((".", "~$")) for part in p.relative_to(root).parts))


class RuleFiles:
    """The contents of the rule files, keyed by their path from the workspace's root.

    With a `root`, a workbook outside rules/ is read when a rule file names it.
    """

    def __init__(self, contents: Mapping[str, bytes], root: Path | None = None, *, accepted: bool = False) -> None:
        self.contents, self._root = dict(contents), root
        self.accepted = accepted
        """Whether these are a stored rulebook's files. Those must always load, so newer refusals are skipped."""
        self._workbooks: dict[str, Callable[[], Workbook]] = {}

    @classmethod
    def in_folder(cls, root: Path) -> "RuleFiles":
        if not root.is_dir():
            raise InputError(f"The workspace {root} is not a folder.")
        paths = (path.relative_to(root).as_posix() for path in files_below(root, "rules", SUFFIXES))
        return cls({path: _read(root, path) for path in paths}, root)

    @property
    def hash(self) -> str:
        digest = hashlib.sha256()
        for path, content in sorted(self.contents.items()):
            digest.update(f"{path}\0{len(content)}\0".encode())
            digest.update(content)
        return digest.hexdigest()

    def passed_over(self) -> list[str]:
        """The files in rules/ that are of no kind that is read, and are not notes."""
        if self._root is None:
            return []
        paths = (path for path in files_below(self._root, "rules") if path.suffix.lower() not in SUFFIXES | _NOTES)
        return [path.relative_to(self._root).as_posix() for path in paths]

    def with_suffix(self, *suffixes: str) -> list[str]:
        ours = (path for path in sorted(self.contents) if path.startswith("rules/"))
        return [path for path in ours if PurePosixPath(path).suffix.lower() in suffixes]

    def beside(self, location: str, name: str) -> str:
        """The path of a file that the rule file at `location` names."""
        path = posixpath.normpath(posixpath.join(posixpath.dirname(location), name.replace("\\", "/")))
        if path.startswith(("/", "../")):
            raise MistakeError("bad_file", f'"{name}" lies outside the workspace. Copy or link it in.', location)
        # Whoever may edit the rules may read what they name, which must not be the store, a secret or the records.
        is_private = any(part.startswith(".") for part in path.split("/")) or path.lower().startswith("records/")
        if is_private or PurePosixPath(path).suffix.lower() not in SUFFIXES:
            problem = f'"{name}" must be a workbook or a CSV file that is neither hidden nor in records/.'
            raise MistakeError("bad_file", problem, location)
        if path not in self.contents and self._root and (self._root / path).is_file():
            self.contents[path] = _read(self._root, path)
        if path not in self.contents:
            raise MistakeError("bad_file", f"There is no file {path}.{nearest(path, self.contents)}", location)
        return path

    def workbook(self, path: str) -> Callable[[], "Workbook"]:
        """Gives a function that opens a workbook on its first call.

        A decision that reads no workbook then need not wait for openpyxl.
        """

        def opened() -> "Workbook":
            from engine.sheets.workbook import Workbook

            return Workbook(path, self.contents[path])

        return self._workbooks.setdefault(path, cache(opened))


def _read(root: Path, path: str) -> bytes:
    try:
        if (root / path).stat().st_size > LARGEST_FILE:
            raise MistakeError("too_large", f"A rule file is at most {LARGEST_FILE >> 20} MB.", path)
        return (root / path).read_bytes()
    except OSError as error:
        raise MistakeError("bad_file", f"The file cannot be read: {error.strerror}.", path) from None
