"""Compiles what makes or goes through a list, a context or a range."""

from decimal import Decimal

from engine.facts.values import Range, Value
from engine.language import running
from engine.language.budget import within_limits
from engine.language.comparing import ORDERED, ordered
from engine.language.compiling import Compiled, Compiling
from engine.language.errors import ExpressionError
from engine.language.library.lists import sequence
from engine.language.printing import printed
from engine.language.running import Lookup, Run
from engine.language.syntax import Comparison, Context, Filter, Interval, Lambda, ListOf, Loop, Node
from engine.language.types import ANY, BOOLEAN, CONTEXT, FUNCTION, LIST, NUMBER, RANGE


def list_of(compiling: Compiling, node: ListOf) -> Compiled:
    parts = [compiling.compile(item) for item in node.items]
    types = {item_type for _, item_type in parts}
    if len({one.item for one in types}) > 1 and any(one.owner for one in types):
        compiling.mismatch("a list mixes objects with other things")
    items = {one.item for one in types}
    is_nested_in_dmn = compiling.names.dmn and any(one.many for one in types)
    list_type = items.pop().listed if len(items) == 1 and not is_nested_in_dmn else LIST
    return (lambda lookup: within_limits(tuple([run(lookup) for run, _ in parts]))), list_type


def context(compiling: Compiling, node: Context) -> Compiled:
    entries, types = [], []
    with compiling.scope():
        for name, value in zip(node.keys, node.values, strict=True):
            key = compiling.declare(name, FUNCTION) if isinstance(value, Lambda) else None  # So that it can recurse.
            run, found = compiling.compile(value)
            entries.append((name, key or compiling.declare(name, found), run))
            types.append((name, found))
        result, gives = (
            compiling.compile(node.result) if node.result else (None, CONTEXT._replace(entries=tuple(types)))
        )
    if len(set(node.keys)) < len(node.keys):
        compiling.mismatch("a context has a key twice")
        return (lambda _: None), ANY
    return running.context_of(entries, result), gives


def interval(compiling: Compiling, node: Interval) -> Compiled:
    (low, low_type), (high, high_type) = compiling.compile(node.low), compiling.compile(node.high)
    if not low_type.fits(high_type):
        compiling.mismatch(f"a range cannot run from {low_type} to {high_type}")

    def run(lookup: Lookup) -> Value:
        start, end = low(lookup), high(lookup)
        is_open = (
            (start is None or type(start) in ORDERED) and (end is None or type(end) in ORDERED) and None in (start, end)
        )
        if not is_open and not ordered("<=", start, end):
            raise ExpressionError(f"{printed(node)} is not a range")
        return Range(start, end, node.low_included, node.high_included)

    return run, RANGE


def comparison(compiling: Compiling, node: Comparison) -> Compiled:
    operand, symbol = compiling.compile(node.operand)[0], node.operator
    has_start, has_end, is_included = symbol[0] != "<", symbol[0] != ">", symbol in ("=", "<=", ">=")

    def run(lookup: Lookup) -> Value:
        value = operand(lookup)
        start, end = value if has_start else None, value if has_end else None
        return Range(start, end, has_start and is_included, has_end and is_included, symbol)

    return run, RANGE


def _items(compiling: Compiling, node: Node, user: str) -> Compiled:
    run, found = compiling.compile(node)
    if compiling.names.dmn:
        return (lambda lookup: _as_list(run(lookup), in_loop=user != "a filter")), found.listed if found.many else LIST
    if not found.fits(LIST):
        compiling.mismatch(f"{user} needs a list, and {printed(node)} is {found}")
    return run, found.listed


def _as_list(value: Value, *, in_loop: bool) -> Value:
    """In DMN, a single value stands for a list of one, and a loop goes through a closed range."""
    if in_loop and isinstance(value, Range):
        is_countable = isinstance(value.start, Decimal) and value.start_included and value.end_included
        return sequence(value.start, value.end) if is_countable and not value.start % 1 + value.end % 1 else None
    return value if value is None or isinstance(value, tuple) else (value,)


def filter_of(compiling: Compiling, node: Filter) -> Compiled:
    items, list_type = _items(compiling, node.items, "a filter")
    with compiling.scope():
        key = compiling.declare("item", list_type.item, opens_fields=True)
        test, test_type = compiling.compile(node.test)
    if test_type == NUMBER and key not in compiling.used_keys:
        return (lambda lookup: running.item_at(running.items_of(items(lookup)), test(lookup))), list_type.item
    may_be_position = compiling.names.dmn and test_type != BOOLEAN
    if not test_type.fits(BOOLEAN) and not (may_be_position and test_type == NUMBER):
        compiling.mismatch(f"square brackets need a test or a position, and {printed(node.test)} is neither")
    return running.filtered(items, key, test, may_be_position=may_be_position), ANY if may_be_position else list_type


def loop(compiling: Compiling, node: Loop) -> Compiled:
    with compiling.scope():
        domains, body = _domains(compiling, node)
        if node.keyword != "for":
            test, decisive = compiling.truth(body, "satisfies"), node.keyword == "some"
            return running.quantified(domains, test, decisive=decisive, keeps_null=compiling.names.dmn), BOOLEAN
        partial = None if compiling.names.find("partial") else compiling.declare("partial", LIST)
        run, gives = compiling.compile(body)
    mapped = running.mapped(domains, run, partial if partial in compiling.used_keys else None)
    return mapped, LIST if gives.many and compiling.names.dmn else gives.listed


def _domains(compiling: Compiling, node: Loop) -> tuple[list[tuple[str, Run]], Node]:
    """Declares the variable of each list that a loop goes through, and gives those lists and the loop's body."""
    items, list_type = _items(compiling, node.items, f'"{node.keyword}"')
    domain = compiling.declare(node.variable, list_type.item), items
    if node.continues and isinstance(node.body, Loop):
        inner, body = _domains(compiling, node.body)
        return [domain, *inner], body
    return [domain], node.body
