"""The baseline that search must beat: chunks of a fixed size, ranked by their vectors alone."""

from collections.abc import Mapping

import numpy as np

from datamgr.documents.library import Library

SIZE = 1000
OVERLAP = 200


class Chunks:
    """The fixed-size chunks of one document, with their vectors.

    No chunk crosses a page, so each is credited to the right one.
    """

    def __init__(self, library: Library, pages: Mapping[int, str]) -> None:
        self._library = library
        chunks = [
            (page, text[start : start + SIZE])
            for page, text in pages.items()
            for start in range(0, max(len(text) - OVERLAP, 1), SIZE - OVERLAP)
        ]
        self._pages = [page for page, _ in chunks]
        self._vectors = library.embed([text for _, text in chunks], passages=True) if chunks else None

    def pages_for(self, question: str, k: int) -> tuple[int, ...] | None:
        """The pages of the `k` closest chunks. None where there is no embedder."""
        if self._vectors is None or (asked := self._library.embed([question])) is None:
            return None
        return tuple(self._pages[at] for at in np.argsort(-(self._vectors @ asked[0]))[:k])
