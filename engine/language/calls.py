"""Compiles the definition and the call of a function, and checks a call's arguments."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, time
from typing import cast

from engine.errors import InputError, MistakeError, nearest
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, FunctionValue, Value, fold, show
from engine.language.compiling import Compiled, Compiling
from engine.language.data_types import data_type
from engine.language.errors import ExpressionError, RefusedError
from engine.language.functions import FAILURES, Accepted, Function, OneItem, SameItems, Signature
from engine.language.library import SYNTAX
from engine.language.library.patterns import regular_expression
from engine.language.printing import printed
from engine.language.references import fact_named, reference, to_fact, used, variable_named
from engine.language.running import Closure, Lookup, Parameter, Run, with_times_read
from engine.language.syntax import SEQUENCE, Call, Constant, Invocation, Lambda, Name, Node, Operation
from engine.language.types import ANY, BOOLEAN, DATE, FUNCTION, LIST, MOMENT, NUMBER, Type, type_of_value

_ASCENDING = Lambda(("a", "b"), Operation("<", Name(("a",)), Name(("b",))))
_READ_FROM_TEXT = frozenset({"@", "duration"})


def definition(compiling: Compiling, node: Lambda, holds: Type = ANY) -> tuple[Run, Type]:
    """Compiles a function whose parameters hold values of one type, and gives the type of its result."""
    types = [data_type(one, compiling.names.types) if one else None for one in node.types]
    with compiling.scope():
        parameters = [
            Parameter(name, compiling.declare(name, holds), wanted)
            for name, wanted in zip(node.parameters, types or [None] * len(node.parameters), strict=True)
        ]
        body, gives = compiling.compile(node.body)
    return (lambda lookup: Closure(parameters, body, lookup)), gives


def invocation(compiling: Compiling, node: Invocation, otherwise: FunctionValue | None = None) -> Compiled:
    """Compiles a call of a value. `otherwise` is the library's function that a variable's name hides."""
    function, found = compiling.compile(node.function)
    if not found.fits(FUNCTION):
        compiling.mismatch(f"{printed(node.function)} is {found}, and not a function")
    arguments, names = [compiling.compile(argument)[0] for argument in node.arguments], node.names

    def run(lookup: Lookup) -> Value:
        value = function(lookup)
        if not (called := value if isinstance(value, FunctionValue) else otherwise):
            raise ExpressionError(f"{show(value)} is not a function")
        return called.call([argument(lookup) for argument in arguments], names)

    return run, ANY


def call(compiling: Compiling, node: Call) -> Compiled:
    name, known = node.function, compiling.names.functions
    function = (
        SYNTAX.get(name) or known.get(name) or known.get(name.lower().replace("_", " ")) or known.get(name.lower())
    )
    if _names_a_value(compiling, name, function):
        return invocation(compiling, Invocation(Name(tuple(name.split("."))), node.arguments, node.names), function)
    if special := (_IN_DMN if compiling.names.dmn else _IN_RULE_FILES).get(fold(name)):
        return special(compiling, node)
    if function is None:
        raise MistakeError("unsupported", f'The function "{name}" is not supported.{nearest(name, known, lists=False)}')
    parts = [compiling.compile(argument) for argument in _checked_constants(compiling, function, node.arguments)]
    gives = _type_of_call(compiling, node, function, [found for _, found in parts])
    runs = [run for run, _ in parts]
    if compiling.names.dmn and isinstance(function, Function) and function.takes_only_times:
        runs = [with_times_read(run) if found == ANY else run for run, found in parts]
    return _calling(function, runs, node.names), gives


def _calling(function: FunctionValue, arguments: Sequence[Run], names: Sequence[str] = ()) -> Run:
    if isinstance(function, Function) and not names and len(arguments) in (1, 2):
        return _calling_directly(function, *arguments)
    return lambda lookup: function.call([argument(lookup) for argument in arguments], names)


def _calling_directly(function: Function, first: Run, second: Run | None = None) -> Run:
    """Compiles a call that goes straight to the Python function for its arguments' classes, unless that fails."""
    direct = function.direct

    def of_one(lookup: Lookup) -> Value:
        one = first(lookup)
        try:
            return direct[type(one),](one)
        except FAILURES:
            return function.call([one])

    def of_two(lookup: Lookup) -> Value:
        one, other = first(lookup), second(lookup)  # type: ignore[misc]
        try:
            return direct[type(one), type(other)](one, other)
        except FAILURES:
            return function.call([one, other])

    return of_two if second else of_one


def _names_a_value(compiling: Compiling, name: str, function: FunctionValue | None) -> bool:
    """Whether a call's name is that of a variable or a DMN decision, whose value may be a function."""
    head = name.partition(".")[0]
    if variable := variable_named(compiling, head):
        return function is None or variable.type.fits(FUNCTION)
    return compiling.names.dmn and function is None and bool(compiling.names.find(name) or compiling.names.find(head))


def _checked_constants(compiling: Compiling, function: FunctionValue, arguments: Sequence[Node]) -> Sequence[Node]:
    """Checks a pattern, or a choice to look for, that is written out. A wrong one would silently never match."""
    name = function.name if isinstance(function, Function) and not compiling.names.dmn else ""
    match name, arguments:
        case "matches" | "replace", (_, Constant(str(pattern)), *_):
            try:
                regular_expression(pattern)
            except (InputError, RefusedError) as error:
                raise MistakeError("syntax", str(error)) from None
        case "list contains", (items, Constant(str(text))):
            if (fact := fact_named(compiling, items)) and fact.type == "choice":
                return items, Constant(fact.literal(text))
    return arguments


def _type_of_call(compiling: Compiling, node: Call, function: FunctionValue, types: Sequence[Type]) -> Type:
    """Checks the types of a call's arguments, and gives the type of its result."""
    if not isinstance(function, Function):
        return ANY
    if function.spread and not node.names:
        types = _as_one_list(compiling, node.function, types)
    outcomes = [_fitted(signature, types, node.names) for signature in function.signatures]
    if results := {one for one in outcomes if isinstance(one, Type)}:
        return _narrowed(function, node, types) or (results.pop() if len(results) == 1 else ANY)
    compiling.mismatch(f"{node.function} {min(map(str, outcomes), key=lambda problem: problem.startswith('takes'))}")
    return ANY


def _narrowed(function: Function, node: Call, types: Sequence[Type]) -> Type | None:
    """The type of a result that the signature leaves open, where the arguments settle it."""
    match node.arguments:
        case (Constant(str(text)),) if function.name in _READ_FROM_TEXT:
            try:
                return type_of_value(function.call([text]))
            except ExpressionError:
                return None
    return types[0].listed if function.name == SEQUENCE and types[0] != ANY else None


def _as_one_list(compiling: Compiling, name: str, types: Sequence[Type]) -> Sequence[Type]:
    if len(types) == 1 and (types[0].many or types[0] == ANY):
        return [types[0].listed]
    if len(types) < 2 and not (types and compiling.names.dmn):
        compiling.mismatch(f"{name} needs a list, or two values with a space after the comma")
    item = NUMBER if NUMBER in types else next(iter(types), ANY)
    if other := next((one for one in types if not one.fits(item)), None):
        compiling.mismatch(f"{name} needs {item} where it is given {other}")
    return [item.listed]


def _fitted(signature: Signature, types: Sequence[Type], names: Sequence[str]) -> Type | str:
    """The type of the result of a call by this signature, or else what is wrong with the call."""
    if names:
        if (ordered := signature.in_order(types, names, ANY)) is None:
            return f"takes {', '.join(signature.names)}, not {', '.join(names)}"
        types = ordered
    if (accepted := signature.accepting(len(types))) is None:
        return f"takes {len(signature.names)} values, not {len(types)}"
    keeps_items = signature.returns == SameItems
    alike = {LIST: types[0], ANY: types[0].item} if keeps_items and types[0].many else {}
    for given, one in zip(types, accepted, strict=False):
        wanted = [alike.get(each, each) for each in one.types]
        if not any(map(given.fits, wanted)):
            return _needs(wanted[0], given)
    if keeps_items or signature.returns == OneItem:
        return types[0].listed if keeps_items else types[0].item
    gives = Accepted.of(signature.returns).types
    return gives[0] if len(gives) == 1 else ANY


def _needs(wanted: Type, given: Type) -> str:
    if wanted.many and given.many and not wanted.owner:
        wanted, given = wanted.item, given.item
    return f"needs {wanted} where it is given {'one of another kind' if str(given) == str(wanted) else given}"


def _sort(compiling: Compiling, node: Call) -> Compiled:
    """Compiles `sort` in a rule file, where the order's parameters have the type of the list's items."""
    match node.arguments if len(node.arguments) > 1 else (*node.arguments, _ASCENDING):
        case (source, Lambda((_, _)) as order):
            items, list_type = compiling.compile(source)
            precedes, gives = definition(compiling, order, list_type.item)
            if list_type.fits(LIST) and gives.fits(BOOLEAN):
                return _calling(compiling.names.functions["sort"], [items, precedes]), list_type.listed
    raise compiling.mistake("sort takes a list and an order, as in sort(drivers, function(a, b) a.age < b.age)")


def _so_far(compiling: Compiling, node: Call) -> Compiled:
    names = compiling.names
    if not (names.each and names.workings):
        raise compiling.mistake('so_far adds up earlier items, so the decision needs a "for_each"')
    if len(node.arguments) not in (1, 2) or not all(isinstance(one, Name) for one in node.arguments):
        raise compiling.mistake("so_far takes the name of a step, output or field, and perhaps a field to group by")
    name, by, *_ = *map(printed, node.arguments), None
    return used(compiling, to_fact(compiling, Fact(names.workings.so_far(name or "", by, names), "number")))


def _today(compiling: Compiling, node: Call) -> Compiled:
    """Compiles `today()` as the date of the ruling. No rule reads a clock, so that every ruling can be made again."""
    if node.arguments:
        compiling.mismatch(f"{node.function} takes no values")
        return (lambda _: None), ANY
    if not compiling.names.find(AS_OF):
        raise MistakeError("unsupported", f"{node.function}() is not supported here. Pass the date in as a parameter.")
    return used(compiling, reference(compiling, Name((AS_OF,))))[0], DATE


def _now(compiling: Compiling, node: Call) -> Compiled:
    today, found = _today(compiling, node)
    if found == ANY:
        return today, found
    compiling.doubts.append("now() is the midnight that starts the ruling's date, because no rule reads a clock")
    return (lambda lookup: datetime.combine(cast(date, today(lookup)), time())), MOMENT


_IN_DMN: dict[str, Callable[[Compiling, Call], Compiled]] = {"today": _today, "now": _now}
_IN_RULE_FILES: dict[str, Callable[[Compiling, Call], Compiled]] = {"today": _today, "sort": _sort, "so_far": _so_far}
