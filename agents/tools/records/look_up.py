"""Finds the customers, policies and claims that a piece of text names."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from agents.tools.context import Context
from datamgr.records.store import Records, name_key
from datamgr.records.values import Claim, Customer, Policy, Stored

MOST_WORDS = 150
_KINDS = r"customer|client|policy|claim|member|id|ref|reference"
_ID = re.compile(
    rf"\b(?:(?P<kind>{_KINDS})(?: (?:id|no\.?|number))?[ :#]+)?(?P<id>(?=[\w/-]*\d)[^\W_][\w/-]*)", re.IGNORECASE
)
_ONE_NAME = re.compile(r"\b(?i:customer|client|^and|find|look up|pull up|who is|mrs?\.?|ms\.?|dr\.?) ([^\W\d_]{2,})")
EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+")
WORD = re.compile(r"[^\W\d_]+(?:['’](?!s\b)[^\W\d_]+)?")

_Spans = dict[tuple[int, int], str]
"""The kind of record that a text names, by the start and end of the words that name it."""


class Named(NamedTuple):
    """The records that a text names, and the text without those names."""

    customers: Sequence[Customer]
    policies: Sequence[Policy]
    claims: Sequence[Claim]
    unknown: Sequence[str]
    """What was given as an id and matches nothing, as in "claim CL-9999"."""
    rest: str
    """The text with names and ids blanked out, so that an id's digits or a surname are not read as facts."""
    masked: str
    """The text with @customer, @policy or @claim in place of names and ids."""

    @property
    def is_any(self) -> bool:
        return bool(self.customers or self.policies or self.claims)


def look_up(context: Context, text: str) -> Named:
    """Finds the records that a text names by id, e-mail address or name, and masks those words in the text."""
    records = context.store.records
    written = _ids_in(text)
    ids = {form for found in written for form in (found["id"], found["id"].upper())}
    customers: Sequence[Customer] = records.with_ids(Customer, ids) if ids else []
    policies: Sequence[Policy] = records.with_ids(Policy, ids) if ids else []
    claims: Sequence[Claim] = records.with_ids(Claim, ids) if ids else []
    spans, unknown = _sort_ids(written, [*customers, *policies, *claims])

    if not customers and (address := EMAIL.search(text)):
        customers = records.holding(address[0])
        if customers:
            spans[address.span()] = "customer"

    named, name_spans = _by_whole_name(records, text)
    if not named and not customers:
        named, name_spans = _by_one_name(records, text)
    rest, masked = _blanked_and_masked(text, spans | name_spans)
    return Named(list(customers) or named, policies, claims, unknown, rest, masked)


def _ids_in(text: str) -> list[re.Match[str]]:
    """Finds the words that may be ids. A bare number is left out, as it is far more often an amount or an age."""
    return [found for found in _ID.finditer(text) if found["kind"] or not found["id"].isdigit()][:MOST_WORDS]


def _sort_ids(written: Sequence[re.Match[str]], stored: Sequence[Stored]) -> tuple[_Spans, list[str]]:
    """Gives the places of the ids in the text, and the words for each id that matches no stored record."""
    kinds = {record.id.upper(): type(record).__name__.lower() for record in stored}
    spans: _Spans = {}
    unknown = []
    for found in written:
        if kind := kinds.get(found["id"].upper()):
            spans[found.span("id")] = kind
        elif _is_meant_as_id(found):
            spans[found.span("id")] = "claim"
            unknown.append(f"{(found['kind'] or 'id').lower()} {found['id']}")
    return spans, unknown


def _by_whole_name(records: Records, text: str) -> tuple[Sequence[Customer], _Spans]:
    """Finds the customers whose whole name is a run of two to four words of the text."""
    words = list(WORD.finditer(text))[:MOST_WORDS]
    runs = [(first.start(), last.end()) for n, first in enumerate(words) for last in words[n + 1 : n + 4]]
    named = records.named([text[start:end] for start, end in runs]) if runs else []
    keys = {name_key(customer.name or "") for customer in named}
    return named, {(start, end): "customer" for start, end in runs if keys and name_key(text[start:end]) in keys}


def _by_one_name(records: Records, text: str) -> tuple[Sequence[Customer], _Spans]:
    """Finds the customers by a first name or surname that follows a word such as "customer" or "Mrs"."""
    for found in _ONE_NAME.finditer(text):
        # With more of a name after it, the person is somebody else who shares the first name.
        if not re.match(r" [A-Z][a-z]", text[found.end() :]) and (named := records.partly_named(found[1])):
            return named, {found.span(1): "customer"}
    return [], {}


def _blanked_and_masked(text: str, spans: _Spans) -> tuple[str, str]:
    """Gives the text with spaces over the spans, and the text with @customer, @policy or @claim in their place."""
    blanked = masked = text
    reached = len(text)
    for (start, end), kind in sorted(spans.items(), reverse=True):
        blanked = blanked[:start] + " " * (end - start) + blanked[end:]
        masked = f"{masked[:start]}@{kind}{masked[min(end, reached) :]}"
        reached = start
    return blanked, masked


def _is_meant_as_id(found: re.Match[str]) -> bool:
    """Whether a word that matches no record was meant as an id. The amount in "can I claim 5000" was not."""
    if not found["kind"]:
        return bool(re.fullmatch(r"\W*[A-Za-z]{1,4}-\d{3,}\W*", found.string))
    return found["id"][0].isalpha() or "status" in found.string.lower()
