"""Turns each of DMN's boxed expressions into the tree of the FEEL expression that means the same."""

from collections.abc import Callable

from engine.errors import MistakeError
from engine.language.syntax import (
    Call,
    Conditional,
    Context,
    Filter,
    Invocation,
    Lambda,
    ListOf,
    Loop,
    Name,
    Node,
    Typed,
    TypeName,
)  # fmt: skip
from engine.language.tokens import unsupported
from engine.loading.dmn.elements import Element
from engine.loading.dmn.feel import NULL, Feel
from engine.loading.dmn.grid import parse_grid
from engine.loading.dmn.nested_table import as_tree

_BOOLEAN, _LIST = TypeName("boolean"), TypeName("list")


def logic_of(holder: Element) -> Element | None:
    """The boxed expression inside an element, such as a decision or a context's entry."""
    return next((child for child in holder.children if child.tag in _BY_TAG), None)


def tree_in(holder: Element | None, feel: Feel) -> Node:
    """The tree of the boxed expression inside an element. An empty box is null."""
    box = logic_of(holder) if holder else None
    return _tree(box, feel) if box else NULL


def typed(tree: Node, element: Element, feel: Feel) -> Node:
    """Makes a value null unless it is of the type that the element declares."""
    wanted = feel.type_name(element.type_ref)
    return Typed(tree, wanted) if wanted else tree


def function(box: Element, feel: Feel) -> Lambda:
    if (kind := box.attributes.get("kind", "FEEL")) != "FEEL":
        raise unsupported(f"an external function in {kind}")
    parameters = box.all("formalParameter")
    types = tuple(feel.type_name(one.type_ref) for one in parameters)
    return Lambda(tuple(one.name for one in parameters), tree_in(box, feel), types)


def _tree(box: Element, feel: Feel) -> Node:
    with box.blamed():
        tree = _BY_TAG[box.tag](box, feel)
        # Editors put the type of the result on a function, and the type of one row's result on a table.
        return tree if box.tag in ("functionDefinition", "decisionTable") else typed(tree, box, feel)


def _context(box: Element, feel: Feel) -> Node:
    keys, values, result = [], [], None
    for entry in box.all("contextEntry"):
        variable, value = entry.first("variable"), tree_in(entry, feel)
        if result:
            raise MistakeError("bad_format", "Only the last entry of a context may have no name.", entry.at)
        if variable:
            keys.append(variable.name)
            values.append(value if isinstance(value, Lambda) else typed(value, variable, feel))
        else:
            result = value
    return Context(tuple(keys), tuple(values), result)


def _invocation(box: Element, feel: Feel) -> Node:
    called, bindings = tree_in(box, feel), box.all("binding")
    names = tuple((binding.first("parameter") or binding).name for binding in bindings)
    arguments = tuple(tree_in(binding, feel) for binding in bindings)
    if isinstance(called, Typed):
        called = called.value
    if isinstance(called, Name):
        return Call(".".join(called.path), arguments, names)
    return Invocation(called, arguments, names)


def _items(box: Element, feel: Feel) -> tuple[Node, ...]:
    return tuple(_tree(child, feel) for child in box.children if child.tag in _BY_TAG)


def _relation(box: Element, feel: Feel) -> Node:
    columns = tuple(column.name for column in box.all("column"))
    rows = [_items(row, feel) for row in box.all("row")]
    if any(len(row) != len(columns) for row in rows):
        raise MistakeError("bad_format", "A row of the relation does not have one entry for each column.")
    return ListOf(tuple(Context(columns, row) for row in rows))


def _part(box: Element, tag: str, feel: Feel, wanted: TypeName | None = None) -> Node:
    """The tree of one part of a box. With `wanted`, a value of another type makes the whole box null."""
    tree = tree_in(box.first(tag), feel)
    return Typed(tree, wanted, is_required=True) if wanted else tree


def _conditional(box: Element, feel: Feel) -> Node:
    return Conditional(_part(box, "if", feel, _BOOLEAN), _part(box, "then", feel), _part(box, "else", feel))


def _loop(box: Element, feel: Feel) -> Node:
    variable = box.attributes.get("iteratorVariable", "item")
    if box.tag == "for":
        return Loop("for", variable, _part(box, "in", feel), _part(box, "return", feel))
    return Loop(box.tag, variable, _part(box, "in", feel, _LIST), _part(box, "satisfies", feel, _BOOLEAN))


_BY_TAG: dict[str, Callable[[Element, Feel], Node]] = {
    "literalExpression": lambda box, feel: feel.expression(box),
    "decisionTable": lambda box, feel: as_tree(parse_grid(box, "result", feel)),
    "context": _context,
    "invocation": _invocation,
    "functionDefinition": function,
    "list": lambda box, feel: ListOf(_items(box, feel)),
    "relation": _relation,
    "conditional": _conditional,
    "filter": lambda box, feel: Filter(_part(box, "in", feel), _part(box, "match", feel, _BOOLEAN)),
    **dict.fromkeys(["for", "some", "every"], _loop),
}
