"""The handler of a search, for the public route and for the one that commands borrow."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Annotated

from fastapi import Query, Response

from agents.tools.documents.leads import published_leads
from api.http.protocol.bodies import NO_NULL, Filter, Id, Kinds
from api.http.protocol.replying import json_reply
from datamgr.documents.library import LONGEST_QUESTION, MOST_HITS
from datamgr.store import Store


def searching(store: Store) -> Callable[..., Response]:
    def get_search(
        q: Annotated[str, Query(min_length=1, max_length=LONGEST_QUESTION, pattern=NO_NULL)],
        kind: Kinds,
        exclude_kind: Kinds,
        exclude_product: Annotated[list[Id], Query(default_factory=list, max_length=1000)],
        product: Filter = None,
        document: Filter = None,
        section: Filter = None,
        customer_id: Filter = None,
        k: Annotated[int, Query(ge=1, le=MOST_HITS)] = 5,
    ) -> Response:
        among = {"product": product, "document": document, "section": section, "customer_id": customer_id}
        leads = published_leads(store, q)
        hits = store.library.search(
            q, kinds=kind, not_kinds=exclude_kind, not_products=exclude_product, leads=leads, k=k, **among
        )
        return json_reply({"results": [asdict(hit) for hit in hits]})

    return get_search
