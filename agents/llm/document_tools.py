"""The tools by which the agent reads: the documents, and the HTTP look-ups that a workspace declares."""

import os
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from time import monotonic
from typing import Any
from urllib.parse import quote

import httpx
from langchain_core.tools import BaseTool

from agents.llm.model import tool
from agents.llm.schemas import text
from agents.llm.settings import MOST_SEARCHES
from agents.llm.toolset import QUERY, LookUp
from agents.tools.context import Context
from agents.tools.documents.search import passages
from datamgr.documents.values import Clause
from datamgr.outside import read_within
from engine.errors import InputError, NotFoundError, UnavailableError, nearest

MOST_PASSAGES, MOST_SECTIONS = 4, 120
LOOK_UP_SECONDS, LOOK_UP_BYTES, LONGEST_QUERY = 5, 8000, 300


class DocumentTools:
    """The model's reading tools for one message. It counts their searches, and keeps what they found."""

    def __init__(
        self, context: Context, customer_id: str | None, look_ups: Mapping[str, LookUp], not_products: Sequence[str]
    ) -> None:
        self._not_products = not_products
        self._context, self._customer_id, self._look_ups, self._searches = context, customer_id, look_ups, 0
        self._found: list[Clause] = []
        self.dropped: list[Clause] = []
        self.queries: list[str] = []

    @property
    def kept(self) -> list[Clause]:
        return [clause for clause in self._found if clause not in self.dropped]

    def tools(self) -> Iterator[BaseTool]:
        query, document = text("The question, in the words that a policy would use."), text("As search names it.")
        about = "Find passages of the policy documents. They explain, and never decide."
        yield tool("search_documents", about, {"query": query}, self._search)
        properties = {"query": query, "document": document, "section": text("A number or heading from the outline.")}
        yield tool("search_section", "Find passages within one section of a document.", properties, self._search)
        about = "The sections of a document. With no document, the names of the documents."
        yield tool("outline", about, {"document": document}, self._outline)
        properties = {"passage": {"type": "integer", "description": "Its number in a search's result."}}
        yield tool("drop_passage", "Drop a passage that is beside the point.", properties, self._drop)
        for name, look_up in self._look_ups.items():
            about = f"{look_up.description} It explains, and never decides."
            yield tool(name, about, {"query": text("What to look up.")}, partial(self._fetch, look_up))

    def _count_search(self) -> None:
        self._searches += 1
        if self._searches > MOST_SEARCHES:
            raise InputError(f"All {MOST_SEARCHES} searches are used. Answer with what you have.")

    def _documents(self) -> Sequence[str]:
        """The names of the documents that may be read, which leaves out other customers' certificates."""
        return [d.name for d in self._context.store.library.documents() if d.is_for(self._customer_id)]

    def _document(self, arguments: Mapping[str, Any]) -> str | None:
        name, names = str(arguments.get("document") or ""), self._documents()
        if name and name not in names:
            raise NotFoundError(f"There is no such document.{nearest(name, names)}")
        return name or None

    def _search(self, arguments: Mapping[str, Any]) -> object:
        self._count_search()
        query = str(arguments.get("query") or "")
        found = passages(
            self._context,
            query,
            document=self._document(arguments),
            section=str(arguments.get("section") or "") or None,
            customer_id=self._customer_id,
            not_products=self._not_products,
        )[:MOST_PASSAGES]
        self.queries += [query[:LONGEST_QUERY]] if found else []
        self._found += [clause for clause in found if clause not in self._found]
        return [
            {"passage": self._found.index(c) + 1, "document": c.document, "section": c.section, "text": c.text}
            for c in found
        ]

    def _outline(self, arguments: Mapping[str, Any]) -> object:
        if (name := self._document(arguments)) is None:
            return self._documents()[:MOST_SECTIONS]
        sections = self._context.store.library.text(name).sections[1:]
        upper = sorted(sections, key=lambda section: len(section.path))[:MOST_SECTIONS]
        return [{"section": section.reference, "title": section.title} for section in sections if section in upper]

    def _drop(self, arguments: Mapping[str, Any]) -> object:
        numbered = {str(number): clause for number, clause in enumerate(self._found, 1)}
        if (clause := numbered.get(str(arguments.get("passage")))) is None:
            raise NotFoundError("No search gave a passage of that number.")
        self.dropped.append(clause)
        return "Dropped."

    def _fetch(self, look_up: LookUp, arguments: Mapping[str, Any]) -> object:
        """Runs a look-up, as one GET to its declared host. A redirect is not followed."""
        self._count_search()
        query = quote(str(arguments.get("query") or "")[:LONGEST_QUERY], safe="", errors="replace")
        key = os.environ.get(look_up.key_variable or "")
        headers = {look_up.key_header: key} if key else {}
        deadline = monotonic() + LOOK_UP_SECONDS
        try:
            with httpx.stream(
                "GET", look_up.url.replace(QUERY, query), headers=headers, timeout=LOOK_UP_SECONDS
            ) as got:
                body, _ = read_within(got, LOOK_UP_BYTES, deadline)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise UnavailableError(f"The look-up failed ({type(error).__name__}).") from None
        return body.decode(errors="replace")
