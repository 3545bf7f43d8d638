"""The tree of a parsed expression."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from typing import Any, TypeAlias

from engine.facts.values import Value


@dataclass(frozen=True, slots=True)
class TypeName:
    """A type as it is written, such as `number`, `list<tLoan>` or `context<rate: number>`."""

    name: str
    item: "TypeName | None" = None
    entries: tuple[tuple[str, "TypeName"], ...] = ()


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
class Negation:
    operand: "Node"


@dataclass(frozen=True, slots=True)
class Conditional:
    condition: "Node"
    then: "Node"
    otherwise: "Node"


@dataclass(frozen=True, slots=True)
class Call:
    """A call of a function by its name."""

    function: str
    arguments: tuple["Node", ...]
    names: tuple[str, ...] = ()
    """The names of the arguments, if they are given by name."""


@dataclass(frozen=True, slots=True)
class Invocation:
    """A call of whatever function an expression gives."""

    function: "Node"
    arguments: tuple["Node", ...]
    names: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ListOf:
    items: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class Context:
    """Values under keys, as in `{a: 1, b: a + 1}`. Each may read the earlier ones."""

    keys: tuple[str, ...]
    values: tuple["Node", ...]
    result: "Node | None" = None
    """In a boxed context, what it gives in place of all its entries."""


@dataclass(frozen=True, slots=True)
class Interval:
    low: "Node"
    high: "Node"
    low_included: bool
    high_included: bool


@dataclass(frozen=True, slots=True)
class Comparison:
    """A comparison that lacks its left side, such as `< 10`. Its value is a range."""

    operator: str
    operand: "Node"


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
    parameters: tuple[str, ...]
    body: "Node"
    types: tuple[TypeName | None, ...] = ()


@dataclass(frozen=True, slots=True)
class InstanceOf:
    subject: "Node"
    type: TypeName


@dataclass(frozen=True, slots=True)
class Typed:
    """A value for which a DMN model declares a type. One of another type is null, or a failure if `is_required`."""

    value: "Node"
    type: TypeName
    is_required: bool = False


Node: TypeAlias = (
    Constant | Name | Operation | Negation | Conditional | Call | Invocation | ListOf | Context
    | Interval | Comparison | Member | Filter | Loop | Lambda | InstanceOf | Typed
)  # fmt: skip

SEQUENCE = ".."
"""The function that `1..n` in a loop is parsed into."""
TEMPORAL = "@"
"""The function that a literal such as `@"P1D"` is parsed into."""
SUBJECT = Name(("?",))
"""In a test, the value that is tested."""


def _branches(node: Node) -> dict[str, Any]:
    """The fields of a node that hold other nodes, each one or a tuple of them."""
    values = ((field.name, getattr(node, field.name)) for field in fields(node))
    return {name: one for name, one in values if isinstance(one[0] if one and type(one) is tuple else one, Node)}


def children(node: Node) -> Iterator[Node]:
    for branch in _branches(node).values():
        yield from branch if isinstance(branch, tuple) else (branch,)


def with_children(node: Node, changed: Callable[[Node], Node]) -> Node:
    """The same node, with each node directly inside it changed."""
    branches: dict[str, Any] = {
        name: tuple(map(changed, one)) if isinstance(one, tuple) else changed(one)
        for name, one in _branches(node).items()
    }
    return replace(node, **branches)


def walk(node: Node) -> Iterator[Node]:
    """Yields a node and every node inside it."""
    waiting = [node]
    while waiting:
        yield (found := waiting.pop())
        waiting += reversed(list(children(found)))


def joined(operator: str, parts: list[Node]) -> Node:
    """Joins nodes with `and` or `or`. It halves the list each time, so that a long one makes a shallow tree."""
    half = len(parts) // 2
    return Operation(operator, joined(operator, parts[:half]), joined(operator, parts[half:])) if half else parts[0]
