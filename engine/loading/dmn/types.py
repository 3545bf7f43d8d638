"""Turns DMN's types into facts."""

from dataclasses import replace

from engine.errors import MistakeError
from engine.facts.fact import Fact, FactType
from engine.language.names import Names
from engine.language.tokens import unsupported
from engine.language.unary_parser import parse_test
from engine.loading.dmn.elements import Element

_BUILT_IN: dict[str, FactType] = {
    **dict.fromkeys(["number", "integer", "long", "double", "decimal"], "number"),
    **dict.fromkeys(["", "Any", "any"], "any"),
    "string": "text",
    "boolean": "boolean",
    "date": "date",
}


class Types:
    def __init__(self, definitions: Element) -> None:
        self._defined = {item.name: item for item in definitions.all("itemDefinition")}

    def fact(self, name: str, reference: str, at: str, within: tuple[str, ...] = ()) -> Fact:
        """Declares a fact of the DMN type that `reference` names.

        `within` holds the enclosing types, to catch a cycle.
        """
        reference = reference.rpartition(":")[2]
        if reference in within:
            raise unsupported(f'the type "{reference}", which contains itself,')
        if reference in self._defined:
            return self._defined_fact(name, self._defined[reference], at, (*within, reference))
        if reference not in _BUILT_IN:
            raise MistakeError("unsupported", f'The type "{reference}" is not supported.', at)
        return Fact(name, _BUILT_IN[reference], at, optional=True, null_if_absent=True)

    def _defined_fact(self, name: str, item: Element, at: str, within: tuple[str, ...]) -> Fact:
        fact = self.fact(name, item.text("typeRef"), at, within)
        if components := item.all("itemComponent"):
            fact = replace(fact, parts={c.name: self._defined_fact(c.name, c, at, within) for c in components})
        if allowed := item.text("allowedValues", "text") or item.text("typeConstraint", "text"):
            narrowed = limited(fact, allowed)
            if narrowed is None:
                raise MistakeError("unsupported", f'The allowedValues "{allowed}" are not supported.', item.at)
            fact = narrowed
        return replace(fact, many=True) if item.attributes.get("isCollection") == "true" else fact


def limited(fact: Fact, allowed: str) -> Fact | None:
    """Narrows a fact to its allowed values, if they are a list of strings or one closed range. Otherwise gives None."""
    test = parse_test(allowed, fact, Names({}, dmn=True))
    if test is None or fact.type in ("boolean", "choice"):
        return fact
    if fact.type == "text" and not test.negated:
        return replace(fact, type="choice", values=tuple(v for v in test.values if isinstance(v, str)))
    if len(test.spans) != 1 or test.values:
        return None
    low, high, low_included, high_included = test.spans[0]
    closed = (low is None or low_included) and (high is None or high_included)
    return replace(fact, min=low, max=high) if closed else None
