"""The tree of a parsed expression."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from engine.facts.values import Value


@dataclass(frozen=True, slots=True)
class Constant:
    value: Value
    percent: bool = False


@dataclass(frozen=True, slots=True)
class Name:
    path: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Operation:
    operator: str
    left: "Node"
    right: "Node"


@dataclass(frozen=True, slots=True)
class Conditional:
    condition: "Node"
    then: "Node"
    otherwise: "Node"


@dataclass(frozen=True, slots=True)
class Call:
    function: str
    arguments: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class ListOf:
    items: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class Member:
    """A field of whatever an expression gives, as in `drivers[1].age`."""

    owner: "Node"
    name: str


@dataclass(frozen=True, slots=True)
class Filter:
    """Square brackets after a list. They hold a test of each item, or a position."""

    items: "Node"
    test: "Node"


@dataclass(frozen=True, slots=True)
class Loop:
    """A `for`, `some` or `every` over one list. A loop over several lists is parsed as one inside another."""

    keyword: str
    variable: str
    items: "Node"
    body: "Node"
    continues: bool = False
    """Whether the body is the same loop's next list, so that a `for` gives one flat list."""


@dataclass(frozen=True, slots=True)
class Lambda:
    """The function by which `sort` compares two items."""

    parameters: tuple[str, ...]
    body: "Node"


Node: TypeAlias = Constant | Name | Operation | Conditional | Call | ListOf | Member | Filter | Loop | Lambda

NUMBERS_FROM = "numbers from"
"""The function that `1..n` in a loop is parsed into."""


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Operation(_, first, second) | Filter(first, second) | Loop(_, _, first, second):
            return first, second
        case Conditional(condition, then, otherwise):
            return condition, then, otherwise
        case Call(_, parts) | ListOf(parts):
            return parts
        case Member(part, _) | Lambda(_, part):
            return (part,)
    return ()


def walk(node: Node) -> Iterator[Node]:
    """Yields a node and every node inside it."""
    yield node
    for child in children(node):
        yield from walk(child)
