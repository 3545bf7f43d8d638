"""The tree of a parsed expression."""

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


Node: TypeAlias = Constant | Name | Operation | Conditional | Call | ListOf
