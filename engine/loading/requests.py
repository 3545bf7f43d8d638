"""Reads a `request:` part of a rule file."""

from collections.abc import Mapping, Sequence
from urllib.parse import urlsplit

from engine.errors import MistakeError, nearest
from engine.facts.fact import Fact
from engine.facts.values import fold, spoken
from engine.findings import Findings
from engine.loading.facts import read_name
from engine.requests import CUSTOMER_ID, PLACEHOLDER, POLICY_ID, REQUEST_ID, RequestType
from engine.tree import Entries, text_of

REQUEST_KEYS = ("request", "title", "examples", "means", "source", "collect", "route", "identity_check")


def read_request(entries: Entries, declared: Mapping[str, Fact], findings: Findings) -> RequestType:
    name = read_name(text_of(entries["request"]).strip(), "request", entries.at)
    facts = {fold(fact.name): fact for fact in declared.values()}
    listed = list(dict.fromkeys(entries.texts("collect")))
    names = [read_name(one, "fact", entries["collect"].at) for one in listed if fold(one) != POLICY_ID]
    collect = tuple(facts.get(fold(one)) or Fact(one, "text") for one in names)
    for fact in collect:
        if fact.from_records_only:
            problem = f"Only the records can give {fact.name}, so a request cannot collect it."
            raise MistakeError("bad_value", problem, entries["collect"].at)
    route = entries.section("route").with_keys(("queue", "link"), findings)
    link = _link(route, [CUSTOMER_ID, POLICY_ID, REQUEST_ID, *(fact.name for fact in collect)])
    return RequestType(
        name,
        entries.text("title") or spoken(name).capitalize(),
        entries["request"].at,
        route.text("queue") or name,
        link,
        entries.texts("examples"),
        entries.text("means"),
        entries.texts("source"),
        collect,
        undeclared=tuple(one for one in names if fold(one) not in facts),
        needs_policy=len(names) < len(listed) or POLICY_ID in PLACEHOLDER.findall(link or ""),
        needs_identity=entries.flag("identity_check"),
    )


def _link(route: Entries, placeholders: Sequence[str]) -> str | None:
    if (link := route.text("link")) is None:
        return None
    at = route["link"].at
    try:
        parts = urlsplit(link)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or "{" in parts.netloc:
        raise MistakeError("bad_value", "A link starts with https:// or http://, and has no {name} in its host.", at)
    for name in PLACEHOLDER.findall(link):
        if name not in placeholders:
            advice = nearest(name, placeholders)
            raise MistakeError("bad_value", f"The link holds {{{name}}}, which the request does not have.{advice}", at)
    return link
