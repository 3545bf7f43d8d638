"""Lists the files that publishing the draft would change, each with its changed lines."""

from collections.abc import Iterator
from difflib import unified_diff
from itertools import islice
from typing import Any

from agents.authoring.reverting import brought_back, differing, live_files
from agents.authoring.studio.studio import Review, Studio
from engine.sheets.sheet import WORKBOOKS

MOST_LINES = 2000


def changed_files(studio: Studio, review: Review) -> Iterator[dict[str, Any]]:
    """Every file that a publish would change, whether it was edited in the studio or not."""
    store, drafts, new = studio.store, {file.path: file for file in review.draft}, review.bench.contents
    live, returning = live_files(store), brought_back(store, review.bench.files.contents)
    for path in sorted({*drafts, *differing(live, review.bench.files.contents)}):
        draft, saved = drafts.get(path), store.root / path
        # A rulebook holds no scenarios or documents, so those are compared with the workspace's.
        old = saved.read_bytes() if not path.startswith("rules/") and saved.is_file() else live.get(path, b"")
        yield {
            "path": path,
            "version": draft and draft.version,
            "authors": draft.authors if draft else [],
            "lines": changed_lines(path, old, (draft.drafted if draft else new.get(path)) or b""),
            "removed": draft.drafted is None if draft else path not in new,
            "outdated": draft is not None and studio.is_outdated(draft),
            "rolled_back": path in returning,
        }


def changed_lines(path: str, old: bytes, new: bytes) -> list[str]:
    """The difference between two versions of a text file, as a unified diff. Any other file has none."""
    if path.lower().endswith((*WORKBOOKS, ".pdf", ".docx")):
        return []
    before, after = (content.decode(errors="replace").splitlines() for content in (old, new))
    return list(islice(unified_diff(before, after, lineterm="", n=2), 2, MOST_LINES))
