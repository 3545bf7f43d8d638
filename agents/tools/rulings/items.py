"""Joins the requests for several things that were lost together into one, where the rules take them as a list."""

from collections.abc import Sequence
from dataclasses import replace

from agents.tools.rulings.cases import Request
from agents.tools.rulings.ruling import Asked
from engine.evaluation.items import shared_fields
from engine.facts.fact import Fact
from engine.facts.values import Value
from engine.rulebook import Rulebook


def lists_losses(fact: Fact) -> bool:
    """Whether a list only repeats the facts of one loss, with its amount, for each of several things."""
    shared = shared_fields(fact)
    return len(shared) == len(fact.fields) and any(field.type == "money" for field in shared.values())


def as_one_request(rulebook: Rulebook, asked: Asked, requests: Sequence[Request]) -> Request | None:
    """Makes one request with a list of the items. None if the rules take no such list, or other facts differ too."""
    lists = (rulebook.logic.facts[name] for name in rulebook.inputs(asked))
    items = next(filter(lists_losses, lists), None)
    if items is None or len(requests) < 2:
        return None
    keys = {field.name: key for key, field in items.fields.items()}
    common, *others = ({name: value for name, value in one.heard.items() if name not in keys} for one in requests)
    if any(other != common for other in others):
        return None
    listed: Value = tuple({key: one.heard[name] for name, key in keys.items() if name in one.heard} for one in requests)
    supposed = frozenset(items.name if name in keys else name for one in requests for name in one.supposed)
    doubted = frozenset(name for one in requests for name in one.doubted)
    return replace(requests[0], heard={**common, items.name: listed}, supposed=supposed, doubted=doubted)
