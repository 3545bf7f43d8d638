"""Finds the inputs of a DMN model. Camunda's models declare none, and just use their names."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from engine.errors import MistakeError
from engine.facts.fact import Fact
from engine.facts.values import AS_OF
from engine.language.data_types import DataType
from engine.language.expression import compile_tree
from engine.language.library import DMN_FUNCTIONS
from engine.language.names import Names
from engine.language.syntax import SUBJECT, Name, walk
from engine.language.types import type_of_fact
from engine.loading.dmn.cells import literals_in, type_tested
from engine.loading.dmn.contents import DmnContents
from engine.loading.dmn.elements import Element
from engine.loading.dmn.facts import fact_of, limited
from engine.loading.dmn.feel import Feel
from engine.loading.dmn.grid import InputColumn
from engine.loading.dmn.types import Types


class Inputs:
    """The inputs of one model.

    An input that the workspace already declares keeps that declaration, so that YAML can give it words for chat.
    """

    def __init__(self, root: Element, feel: Feel, types: Types, known: Mapping[str, Fact], into: DmnContents) -> None:
        self._root, self._feel, self._types, self._known, self._into = root, feel, types, known, into
        self._elements = {element.name: element for element in root.all("inputData")}
        self._takes_any_name = not any(element.first("variable") for element in self._elements.values())
        self._columns: dict[str, list[InputColumn]] = {}
        self._refused: dict[str, MistakeError] = {}

    def note_column(self, column: InputColumn, results: Collection[str]) -> None:
        """Notes a column that simply tests an input. It may say more of the input than the model does."""
        tree = column.expression.tree
        if isinstance(tree, Name) and (tree.path[0] in self._elements or tree.path[0] not in results):
            self._columns.setdefault(".".join(tree.path), []).append(column)

    def declared(self) -> dict[str, Fact]:
        """The inputs that the model declares. Call it after noting the columns."""
        facts = {}
        for name, element in self._elements.items():
            try:
                with element.blamed():
                    facts[name] = self.declare(name, self._types.named(element.type_ref), element.at)
            except MistakeError as mistake:
                self._refused[name] = mistake
        return facts

    def declare(self, name: str, wanted: DataType, at: str) -> Fact:
        if name == AS_OF:
            raise MistakeError("duplicate_id", "as_of is the date of the ruling. Give this input another name.")
        fact = self._refined(fact_of(name, wanted, at))
        known = self._known.get(name) or self._into.inputs.setdefault(name, fact)
        if fact.type != "any" and type_of_fact(known) != type_of_fact(fact):
            problem = f'The input "{name}" is also declared at {known.location}, with another type.'
            raise MistakeError("duplicate_id", problem)
        return known

    def undeclared(self, path: Sequence[str]) -> Fact | None:
        """The input that a name stands for, though the model does not declare it. It is None for a slip."""
        name, head = ".".join(path), path[0]
        if head in self._refused:
            raise self._refused[head]
        columns = self._columns.get(name)
        if not (self._takes_any_name or columns) or head == SUBJECT.path[0]:
            return None
        at = columns[0].clause.at if columns else self._root.at
        fact = self.declare(name, DataType(object), at)
        if name != head and name not in self._known and name not in self._into.paths:
            whole = Names({head: self.declare(head, DataType(object), at)}, DMN_FUNCTIONS, dmn=True)
            self._into.paths[name] = compile_tree(Name(tuple(path)), name, whole)
        return fact

    def _refined(self, fact: Fact) -> Fact:
        """Takes an input's type, where it has none, and its allowed values from the columns that test it."""
        for column in self._columns.get(fact.name, ()):
            if fact.type == "any" and not (fact.reader or fact.many):
                fact = self._typed_by(column, fact)
            allowed = self._feel.tests(column.clause.first("inputValues"))
            if self._takes_any_name:  # To Camunda, these are only the values that its editor offers.
                offered = (value for value in literals_in(allowed) if isinstance(value, str))
                fact = replace(fact, spellings={**fact.spellings, **{one.casefold(): [one] for one in offered}})
            elif not fact.many:
                fact = limited(fact, allowed) or fact
        return fact

    def _typed_by(self, column: InputColumn, fact: Fact) -> Fact:
        if any(SUBJECT in walk(one) for tests in set(column.tests) if tests for one in tests.alternatives):
            return fact  # It may be a list, whatever the column says.
        wanted = self._types.named(column.expression.element.type_ref)
        if wanted.kind is object:
            return replace(fact, type=type_tested(column.tests) or "any")
        return fact_of(fact.name, wanted, fact.location)
