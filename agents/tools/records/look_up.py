"""Finds the customers, policies and claims that a piece of text names."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from agents.tools.context import Context
from datamgr.records.store import name_key
from datamgr.records.values import Claim, Customer, Policy

MOST_WORDS = 150
_KINDS = r"customer|client|policy|claim|member|id|ref|reference"
_ID = re.compile(
    rf"\b(?:(?P<kind>{_KINDS})(?: (?:id|no\.?|number))?[ :#]+)?(?P<id>(?=[\w/-]*\d)[^\W_][\w/-]*)", re.IGNORECASE
)
_ONE_NAME = re.compile(r"\b(?i:customer|client|^and|find|look up|pull up|who is|mrs?\.?|ms\.?|dr\.?) ([^\W\d_]{2,})")
EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+")
WORD = re.compile(r"[^\W\d_]+(?:['’](?!s\b)[^\W\d_]+)?")


class Named(NamedTuple):
    customers: Sequence[Customer]
    policies: Sequence[Policy]
    claims: Sequence[Claim]
    unknown: Sequence[str]
    """What was given as an id and matches nothing, as in "claim CL-9999"."""
    rest: str
    """The text with these blanked out, so that an id's digits or a surname are not read as facts."""
    masked: str
    """The text with @customer, @policy or @claim in their place."""

    @property
    def is_any(self) -> bool:
        return bool(self.customers or self.policies or self.claims)


def look_up(context: Context, text: str) -> Named:
    records = context.store.records
    # A bare number is an amount or an age far more often than an id.
    written = [found for found in _ID.finditer(text) if found["kind"] or not found["id"].isdigit()][:MOST_WORDS]
    ids = {form for found in written for form in (found["id"], found["id"].upper())}
    customers, policies, claims = (
        list(records.with_ids(Customer, ids)) if ids else [],
        records.with_ids(Policy, ids) if ids else [],
        records.with_ids(Claim, ids) if ids else [],
    )
    known = {r.id.upper(): type(r).__name__.lower() for records in (customers, policies, claims) for r in records}
    spans = {found.span("id"): known[found["id"].upper()] for found in written if found["id"].upper() in known}
    unknown = [found for found in written if found["id"].upper() not in known and _is_meant_as_id(found)]
    spans |= {found.span("id"): "claim" for found in unknown}
    for address in list(EMAIL.finditer(text))[:1] if not customers else ():
        customers = list(records.holding(address[0]))
        spans |= {address.span(): "customer"} if customers else {}

    words = list(WORD.finditer(text))[:MOST_WORDS]
    runs = [(a.start(), b.end()) for n, a in enumerate(words) for b in words[n + 1 : n + 4]]
    named = records.named([text[start:end] for start, end in runs]) if runs else []
    keys = {name_key(customer.name or "") for customer in named}
    spans |= {(start, end): "customer" for start, end in runs if keys and name_key(text[start:end]) in keys}
    if not named and not customers:
        for found in _ONE_NAME.finditer(text):
            # With more of a name after it, the person is somebody else who shares the first name.
            if not re.match(r" [A-Z][a-z]", text[found.end() :]) and (named := records.partly_named(found[1])):
                spans[found.span(1)] = "customer"
                break
    rest, masked, reached = text, text, len(text)
    for (start, end), kind in sorted(spans.items(), reverse=True):
        rest = rest[:start] + " " * (end - start) + rest[end:]
        masked, reached = f"{masked[:start]}@{kind}{masked[min(end, reached) :]}", start
    missing = [f"{(found['kind'] or 'id').lower()} {found['id']}" for found in unknown]
    return Named(customers or named, policies, claims, missing, rest, masked)


def _is_meant_as_id(found: re.Match[str]) -> bool:
    """Unlike the amount in "can I claim 5000" or "claim 5L"."""
    if not found["kind"]:
        return bool(re.fullmatch(r"\W*[A-Za-z]{1,4}-\d{3,}\W*", found.string))
    return found["id"][0].isalpha() or "status" in found.string.lower()
