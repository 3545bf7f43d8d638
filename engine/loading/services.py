"""Reads a delegated decision, as one rule that passes on the facts of the service's reply."""

import re
from collections.abc import Mapping
from dataclasses import replace

from engine.decisions.service import Service, reply_fact
from engine.errors import MistakeError, nearest
from engine.findings import Findings
from engine.tree import Entries, Items, Node, Scalar, entries_of, text_of

_KEYS_OF_THE_TYPE = ("type", "values", "min", "max", "unit", "currency", "many", "optional")


def delegated(
    decision: Entries, declared: Mapping[str, Node], findings: Findings
) -> tuple[Entries, dict[str, Node], Service]:
    """Rewrites a decision that has a `service` as one rule that passes on the reply.

    It returns that decision, the declarations of the facts that hold the reply, and the service.
    """
    name = text_of(decision["decision"]).strip()
    at = decision["service"].at
    written = decision.section("service").with_keys(("name", "path", "inputs", "outputs"), findings)
    service = text_of(written["name"]).strip()
    path = written.text("path") or ""
    if decision.entries.keys() & {"rules", "steps", "table", "otherwise", "hit", "for_each"}:
        raise MistakeError("bad_format", '"service" stands in place of "rules". Keep one of them.', at)
    if not re.fullmatch(r"[A-Za-z]\w*", service, re.ASCII) or not re.fullmatch(r"(/[\w.~%-]*)*", path, re.ASCII):
        raise MistakeError("bad_value", "A service has a name such as odm, and a path such as /rest/fraud/1.0.", at)
    outputs = {output: text_of(node) for output, node in entries_of(written["outputs"])}
    for output in outputs:
        if output not in declared:
            raise MistakeError("unknown_fact", f'No fact is called "{output}".{nearest(output, declared)}', at)
    facts: dict[str, Node] = {reply_fact(name, output): _as_reply(declared[output], at) for output in outputs}
    results = Entries({output: Scalar(f"= {reply_fact(name, output)}", at) for output in outputs}, at)
    rule = Entries({"id": Scalar("reply", at), "then": results, "because": Scalar(f"Decided by {service}.", at)}, at)
    inputs = {field: text_of(node).strip() for field, node in written.section("inputs")}
    return (
        replace(decision, entries={**decision.entries, "rules": Items((rule,), at)}),
        facts,
        Service(name, service, path, inputs, {reply_fact(name, output): field for output, field in outputs.items()}),
    )


def _as_reply(declaration: Node, at: str) -> Entries:
    """Declares the fact that holds an output of the reply. It has no `assume`, so nothing stands in for the service."""
    given = declaration.entries if isinstance(declaration, Entries) else {"type": declaration}
    return Entries(
        {key: node for key, node in given.items() if key in _KEYS_OF_THE_TYPE} | {"origin": Scalar("record", at)}, at
    )
