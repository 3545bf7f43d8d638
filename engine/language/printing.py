"""Writes the tree of an expression as text that parses back to the same tree."""

import json
from decimal import Decimal

from engine.facts.values import show
from engine.language.parser import PRECEDENCE
from engine.language.syntax import (
    NUMBERS_FROM,
    Call,
    Conditional,
    Constant,
    Filter,
    Lambda,
    ListOf,
    Loop,
    Member,
    Name,
    Node,
    Operation,
)

_TIGHTEST = max(PRECEDENCE.values()) + 1


def printed(node: Node, above: int = 0) -> str:
    """The text of a node, in brackets unless it binds more tightly than the precedence `above`."""
    match node:
        case Operation(operator, left, right):
            level = PRECEDENCE[operator]
            text = f"{printed(left, level - 1)} {operator} {printed(right, level)}"
            return text if level > above else f"({text})"
        case Conditional() | Loop() | Lambda():
            return f"({_open_ended(node)})" if above else _open_ended(node)
        case Constant():
            return _constant(node)
        case Name(path):
            return ".".join(path)
        case Member(owner, name):
            return f"{printed(owner, _TIGHTEST)}.{name}"
        case Filter(items, test):
            return f"{printed(items, _TIGHTEST)}[{printed(test)}]"
        case ListOf(parts):
            return f"[{', '.join(map(printed, parts))}]"
        case Call(function, parts):
            arguments = list(map(printed, parts))
            return "..".join(arguments) if function == NUMBERS_FROM else f"{function}({', '.join(arguments)})"


def _constant(node: Constant) -> str:
    if node.percent and isinstance(node.value, Decimal):
        return f"{show(node.value.scaleb(2))}%"
    return json.dumps(node.value, ensure_ascii=False) if isinstance(node.value, str) else show(node.value)


def _open_ended(node: Conditional | Loop | Lambda) -> str:
    """The text of a node that would take in whatever follows it."""
    if isinstance(node, Conditional):
        return f"if {printed(node.condition)} then {printed(node.then)} else {printed(node.otherwise)}"
    if isinstance(node, Lambda):
        return f"function({', '.join(node.parameters)}) {printed(node.body)}"
    head, body = f"{node.keyword} {node.variable} in {printed(node.items)}", printed(node.body)
    if node.continues:
        return f"{head},{body.removeprefix(node.keyword)}"
    return f"{head} {'return' if node.keyword == 'for' else 'satisfies'} {body}"
