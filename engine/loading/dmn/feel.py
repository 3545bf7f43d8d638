"""Parses the FEEL in a model's elements."""

from collections.abc import Iterable
from functools import cache

from engine.errors import MistakeError
from engine.language.library import DMN_FUNCTIONS
from engine.language.parser import UnaryTests, parse, parse_type, parse_unary_tests
from engine.language.syntax import Constant, Node, TypeName
from engine.loading.dmn.elements import Element

NULL = Constant(None)
_NAMED = frozenset({
    "import", "itemDefinition", "itemComponent", "inputData", "decision", "businessKnowledgeModel", "decisionService",
    "variable", "formalParameter", "parameter", "column", "output",
})  # fmt: skip
_NO_TYPE = ("", "Any", "any", "<Undefined>")


def names_declared(root: Element) -> set[str]:
    """Every name that an expression in this model might use."""
    elements = list(root.descendants())
    iterators = (one.attributes["iteratorVariable"] for one in elements if "iteratorVariable" in one.attributes)
    return {*(one.name for one in elements if one.tag in _NAMED and "name" in one.attributes), *iterators}


def text_of(element: Element) -> str:
    """The text of an element's expression. It refuses any expression language but FEEL."""
    language = element.attributes.get("expressionLanguage", "feel")
    if "feel" not in language.lower():
        raise MistakeError("unsupported", f'The expression language "{language}" is not supported.', element.at)
    return element.text("text")


class Feel:
    """A parser that knows a model's names, which may hold spaces and signs."""

    def __init__(self, names: Iterable[str]) -> None:
        known = {*names, *DMN_FUNCTIONS}
        phrases = (name for name in known if not name.isidentifier() and name[:1].isidentifier())
        # Where there is a `Person`, `Person.Name` is a path into it, even if a parameter has that whole name.
        self._phrases = [name for name in phrases if "." not in name or name.partition(".")[0] not in known]
        self._tests = cache(lambda text: parse_unary_tests(text, self._phrases))

    def expression(self, element: Element) -> Node:
        with element.blamed():
            text = text_of(element)
            return NULL if text in ("", "-") else parse(text, self._phrases, dmn=True)

    def tests(self, element: Element | None) -> UnaryTests | None:
        """Parses a cell or a list of allowed values. Gives None for one that accepts anything."""
        if element is None:
            return None
        with element.blamed():
            text = text_of(element)
            return None if text in ("", "-", "–", "—", "*") else self._tests(text)

    def type_name(self, reference: str) -> TypeName | None:
        """Parses a `typeRef`. Gives None where any value will do."""
        if "<" in reference and reference not in _NO_TYPE:
            return parse_type(reference, self._phrases)
        name = " ".join(reference.rpartition(":")[2].split())
        return None if name in _NO_TYPE else TypeName(name)
