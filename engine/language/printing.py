"""Writes the tree of an expression as text that parses back to the same tree."""

import json
from collections.abc import Callable
from decimal import Decimal

from engine.facts.values import show
from engine.language.parser import PRECEDENCE
from engine.language.syntax import (
    SEQUENCE,
    TEMPORAL,
    Call,
    Comparison,
    Conditional,
    Constant,
    Context,
    Filter,
    InstanceOf,
    Interval,
    Invocation,
    Lambda,
    ListOf,
    Loop,
    Member,
    Name,
    Negation,
    Node,
    Operation,
    Typed,
    TypeName,
)  # fmt: skip

_TIGHTEST = max(PRECEDENCE.values()) + 1


def _as_an_analyst_writes(node: Constant) -> str:
    if node.percent and isinstance(node.value, Decimal):
        return f"{show(node.value.scaleb(2))}%"
    return quoted(node.value) if isinstance(node.value, str) else show(node.value)


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def printed(node: Node, constant: Callable[[Constant], str] = _as_an_analyst_writes) -> str:
    return _Printer(constant).text(node)


def printed_type(written: TypeName) -> str:
    if written.entries:
        return f"context<{', '.join(f'{key}: {printed_type(one)}' for key, one in written.entries)}>"
    if written.item and written.name == "function":
        return f"function<> -> {printed_type(written.item)}"
    return f"{written.name}<{printed_type(written.item)}>" if written.item else written.name


class _Printer:
    def __init__(self, constant: Callable[[Constant], str]) -> None:
        self._constant = constant

    def text(self, node: Node, above: int = 0) -> str:
        """The text of a node, in brackets unless it binds more tightly than the precedence `above`."""
        match node:
            case Operation(operator, left, right):
                level = PRECEDENCE[operator]
                text = f"{self.text(left, level - 1)} {operator} {self.text(right, level)}"
                return text if level > above else f"({text})"
            case Conditional() | Loop() | Lambda() | Comparison() | InstanceOf():
                return f"({self._open_ended(node)})" if above else self._open_ended(node)
            case Negation(operand):
                text = f"-{self.text(operand, _TIGHTEST)}"
                return f"({text})" if above == _TIGHTEST else text
            case Constant():
                return self._constant(node)
            case Name(path):
                return ".".join(path)
            case Member(owner, name):
                return f"{self.text(owner, _TIGHTEST)}.{name}"
            case Filter(items, test):
                return f"{self.text(items, _TIGHTEST)}[{self.text(test)}]"
            case Typed(value):
                return self.text(value, above)
            case Call() | Invocation():
                return self._call(node)
        return self._bracketed(node)

    def _bracketed(self, node: ListOf | Context | Interval) -> str:
        if isinstance(node, ListOf):
            return f"[{', '.join(map(self.text, node.items))}]"
        if isinstance(node, Interval):
            opener, closer = "[" if node.low_included else "(", "]" if node.high_included else ")"
            return f"{opener}{self.text(node.low)}..{self.text(node.high)}{closer}"
        keys = (key if key.isidentifier() else quoted(key) for key in node.keys)
        entries = [f"{key}: {self.text(value)}" for key, value in zip(keys, node.values, strict=True)]
        if node.result:
            return "{" + ", ".join([*entries, f"result: {self.text(node.result)}"]) + "}.result"
        return "{" + ", ".join(entries) + "}"

    def _call(self, node: Call | Invocation) -> str:
        arguments = list(map(self.text, node.arguments))
        if node.function in (SEQUENCE, TEMPORAL):
            return "..".join(arguments) if node.function == SEQUENCE else f"@{arguments[0]}"
        if node.names:
            arguments = [f"{name}: {text}" for name, text in zip(node.names, arguments, strict=True)]
        function = node.function if isinstance(node, Call) else self.text(node.function, _TIGHTEST)
        return f"{function}({', '.join(arguments)})"

    def _open_ended(self, node: Conditional | Loop | Lambda | Comparison | InstanceOf) -> str:
        """The text of a node that would take in whatever follows it."""
        match node:
            case Conditional(condition, then, otherwise):
                return f"if {self.text(condition)} then {self.text(then)} else {self.text(otherwise)}"
            case Lambda(parameters, body, types):
                typed = zip(parameters, types or (None,) * len(parameters), strict=True)
                written = (f"{name}: {printed_type(one)}" if one else name for name, one in typed)
                return f"function({', '.join(written)}) {self.text(body)}"
            case Comparison(operator, operand):
                return f"{operator} {self.text(operand, PRECEDENCE[operator])}"
            case InstanceOf(subject, written_type):
                return f"{self.text(subject, _TIGHTEST)} instance of {printed_type(written_type)}"
        head, rest = f"{node.keyword} {node.variable} in {self.text(node.items)}", self.text(node.body)
        if node.continues:
            return f"{head},{rest.removeprefix(node.keyword)}"
        return f"{head} {'return' if node.keyword == 'for' else 'satisfies'} {rest}"
