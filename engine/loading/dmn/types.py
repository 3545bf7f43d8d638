"""Reads a model's item definitions as the types that values are tested against."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from engine.errors import MistakeError
from engine.facts.fact import UNTYPED
from engine.facts.values import FunctionValue, Value
from engine.language.data_types import DataType, data_type
from engine.language.expression import compile_tree
from engine.language.library import DMN_FUNCTIONS
from engine.language.names import Names
from engine.language.parser import UnaryTests
from engine.language.syntax import TypeName
from engine.loading.dmn.elements import Element
from engine.loading.dmn.feel import Feel

DEEPEST_DEFINITION = 30


class Types(Mapping[str, DataType]):
    """The types that a model can name. Each is read when it is first used, so a faulty one costs only its users."""

    def __init__(self, root: Element, feel: Feel, imported: Mapping[str, "Types"]) -> None:
        """`imported` holds the types of other models, by the prefix that this model writes before them."""
        self._feel, self._read, self._open = feel, dict[str, DataType](), list[str]()
        self._own = {item.name: item for item in root.all("itemDefinition")}
        self._readers: dict[str, Callable[[], DataType]] = {
            prefix + name: partial(types.__getitem__, name) for prefix, types in imported.items() for name in types._own
        } | {name: partial(self._defined, name) for name in self._own}

    def __getitem__(self, name: str) -> DataType:
        return self._readers[name]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._readers)

    def __len__(self) -> int:
        return len(self._readers)

    def named(self, reference: str) -> DataType:
        """The type that a `typeRef` stands for."""
        written = self._feel.type_name(reference)
        return data_type(written, self) if written else DataType(object)

    def returned_by(self, reference: str) -> TypeName | None:
        """The type of the result, where a `typeRef` names one of this model's types of function."""
        item = self._own.get(reference.rpartition(":")[2])
        function = item.first("functionItem") if item else None
        return self._feel.type_name(function.attributes.get("outputTypeRef", "")) if function else None

    def _defined(self, name: str) -> DataType:
        """Reads a definition. While it is being read, a part of it that names it gets the unfinished type."""
        if name not in self._read:
            if len(self._open) == DEEPEST_DEFINITION:
                raise MistakeError("too_large", f"Types are built on one another at most {DEEPEST_DEFINITION} deep.")
            before = dict(self._read)
            self._read[name] = DataType(object)
            self._open.append(name)
            try:
                vars(self._read[name]).update(vars(self._of_item(self._own[name])))
            except MistakeError:
                self._read = before
                raise
            finally:
                self._open.pop()
        return self._read[name]

    def _of_item(self, item: Element) -> DataType:
        with item.blamed():
            if components := item.all("itemComponent"):
                found = DataType(Mapping, entries={one.name: self._of_item(one) for one in components})
            elif item.first("functionItem"):
                found = DataType(FunctionValue)
            else:
                found = self.named(item.text("typeRef"))
            found = self._narrowed(found, item.first("allowedValues"))
            if item.attributes.get("isCollection") == "true":
                found = DataType(tuple, found)
            return self._narrowed(found, item.first("typeConstraint"))

    def _narrowed(self, wide: DataType, constraint: Element | None) -> DataType:
        if (tests := self._feel.tests(constraint)) is None:
            return wide
        accepts = _acceptor(tests)
        return DataType(wide.kind, wide.item, wide.entries, lambda one: wide.includes(one) and accepts(one), tests)


def _acceptor(tests: UnaryTests) -> Callable[[Value], bool]:
    run = compile_tree(tests.condition(), "", Names({"?": UNTYPED}, DMN_FUNCTIONS, dmn=True)).run
    return lambda value: run(lambda _: value) is True
