"""The interface of the solver, which lets its parts call it without a circular import."""

from collections.abc import Iterable
from typing import Protocol

from engine.decisions.decision import Decision
from engine.decisions.rule import Condition
from engine.evaluation.evaluator import Evaluation
from engine.evaluation.logic import Logic
from engine.facts.values import Value
from engine.unknowns.diagram import Diagram, Diagrams, Leaf


class Search(Protocol):
    """A search through the values of missing facts. `Solver` is the one implementation, and describes each method."""

    evaluation: Evaluation
    logic: Logic
    diagrams: Diagrams
    free: bool

    def leaf(self, value: object) -> Leaf: ...
    def matches(self, decision: Decision) -> Diagram: ...
    def outcomes(self, decision: Decision) -> Diagram: ...
    def value(self, name: str) -> Diagram: ...
    def samples(self, name: str) -> Diagram: ...
    def separates(self, name: str, constant: Value) -> bool: ...
    def truth(self, condition: Condition) -> Diagram: ...
    def missing(self, names: Iterable[str]) -> tuple[str, ...]: ...
