"""Reads a `tables:` part, which makes a decision of each of many sheets and says once what they share."""

from collections.abc import Iterator

from engine.errors import MistakeError
from engine.findings import Findings
from engine.loading.foreign.table import TABLE_KEYS
from engine.tree import Entries, Node, Scalar

_DECISION_KEYS = ("title", "product", "for_each", "hit", "otherwise")


def decisions_of_manual(part: Entries, findings: Findings) -> Iterator[Entries]:
    """Yields a `table:` decision for each entry. It has the entry's name, and so does its sheet unless it names one."""
    part = part.with_keys(("tables", *_DECISION_KEYS, *TABLE_KEYS), findings)
    shared = {key: node for key, node in part if key != "tables"}
    if not part.section("tables").entries:
        raise MistakeError("bad_format", '"tables" lists sheets, each with the facts that it tests.', part.at)
    for name, node in part.section("tables"):
        own = node if isinstance(node, Entries) else Entries({"when": node}, node.at)
        own = own.with_keys((*_DECISION_KEYS, *TABLE_KEYS), findings)
        keys: dict[str, Node] = {"sheet": Scalar(name, node.at), **shared, **own.entries}
        table = Entries({key: one for key, one in keys.items() if key in TABLE_KEYS}, node.at, own.misspelt)
        heading = {key: one for key, one in keys.items() if key in _DECISION_KEYS}
        yield Entries({"decision": Scalar(name, node.at), **heading, "table": table}, node.at)
