"""What the parts of the compiler share: the names in scope, and the notes that are taken on the way."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engine.errors import MistakeError
from engine.facts.values import Value
from engine.language.names import Names
from engine.language.running import Run
from engine.language.syntax import Node
from engine.language.types import BOOLEAN, Type

Compiled = tuple[Run, Type]


class Variable(NamedTuple):
    """A name that the expression itself gives a value: in a loop, a filter, a context or a function."""

    written: str
    key: str
    """What it is looked up by. No fact has such a name."""
    type: Type
    opens_fields: bool
    """Whether its fields can be read by their names alone, as an item's can in a filter."""


class Compiling(ABC):
    def __init__(self, text: str, names: Names) -> None:
        self.text, self.names = text, names
        self.reads: dict[str, None] = {}
        self.picks_from: dict[str, None] = {}
        self.thresholds: list[tuple[str, Value]] = []
        self.computes_with: set[str] = set()
        self.constants: set[Value] = set()
        self.doubts: list[str] = []
        self.variables: list[Variable] = []
        self.used_keys: set[str] = set()
        self._declared = 0

    @abstractmethod
    def compile(self, node: Node) -> Compiled: ...

    def mistake(self, problem: str) -> MistakeError:
        return MistakeError("type_error", f'In "{self.text}", {problem}.')

    def mismatch(self, problem: str) -> None:
        """Reports types that do not fit. That is a mistake in a rule file. DMN runs it, and most often gives null."""
        if not self.names.dmn:
            raise self.mistake(problem)
        self.doubts.append(problem)

    def truth(self, node: Node, keyword: str) -> Run:
        run, found = self.compile(node)
        if not found.fits(BOOLEAN):
            self.mismatch(f'"{keyword}" needs yes or no, not {found}')
        return run

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Forgets, at the end of the block, the variables that were declared in it."""
        outer = len(self.variables)
        yield
        del self.variables[outer:]

    def declare(self, written: str, holds: Type, *, opens_fields: bool = False) -> str:
        """Makes a variable readable, and gives the key that it is looked up by."""
        self._declared += 1
        self.variables.append(Variable(written, f"#{self._declared}", holds, opens_fields))
        return self.variables[-1].key
