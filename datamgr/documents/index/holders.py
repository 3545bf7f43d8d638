"""Finds the customer that a document is made out to."""

import re
from collections.abc import Sequence

from sqlmodel import Session, col, select

from datamgr.documents.parsing.blocks import ParsedDocument
from datamgr.documents.parsing.labelling import LONGEST_CERTIFICATE
from datamgr.records.tables import CustomerRow, PolicyRow

_MOST_IDS = 500
_LABELLED_ID = re.compile(
    r"\b(?:policy|customer|client) ?(?:(?:no|number|id)\b|:)[ :]*([\w/-]*\d[\w/-]*)", re.IGNORECASE
)


def holders_of(session: Session, name: str, parsed: ParsedDocument) -> Sequence[tuple[str, str | None]]:
    """The customers that a document is made out to, by a policy's id or their own, each with that policy's product."""
    text = re.sub(r"[\s.#|]+", " ", " ".join(block.text for block in parsed.blocks))
    if len(text) > LONGEST_CERTIFICATE:
        return []
    in_name = re.findall(r"[^/_ ]*\d[^/_ ]*", name)
    labelled = [found[1] for found in _LABELLED_ID.finditer(text)]
    # With no label before it, an id must be too long to be a clause's number or an amount.
    loose = re.findall(r"\b(?=[\w/-]*\d)[^\W\d_][\w/-]{3,}\w", text)
    policy_ids = {*(found for found in in_name if len(found) > 4), *labelled[:_MOST_IDS], *loose[:_MOST_IDS]}
    customer_ids = {*(found for found in in_name if len(found) > 4), *labelled[:_MOST_IDS]}
    policies = session.exec(
        select(PolicyRow.customer_id, PolicyRow.product).where(col(PolicyRow.id).in_(policy_ids))
    ).all()
    customers = session.exec(select(CustomerRow.id).where(col(CustomerRow.id).in_(customer_ids))).all()
    return list((dict.fromkeys(customers) | dict(policies)).items())
