"""Checks the arguments of a call against its function."""

from collections.abc import Sequence

from engine.errors import InputError, MistakeError, nearest
from engine.language.functions import Function
from engine.language.library import MATCHES, REPLACE, regular_expression
from engine.language.loops import numbers_from
from engine.language.names import Names
from engine.language.syntax import NUMBERS_FROM, Constant, Node
from engine.language.types import ANY, LIST, NUMBER, Type

_RANGE = Function(numbers_from, (NUMBER, NUMBER), NUMBER.listed)


class ArgumentsError(Exception):
    """Arguments that a function cannot take."""


def function_called(name: str, names: Names) -> Function:
    if name == NUMBERS_FROM:
        return _RANGE
    known = names.functions
    function = known.get(name) or known.get(name.lower().replace("_", " ")) or known.get(name.lower())
    if function is None:
        raise MistakeError("unsupported", f'The function "{name}" is not supported.{nearest(name, known)}')
    return function


def check_pattern(function: Function, arguments: Sequence[Node]) -> None:
    """Refuses a regular expression that is written out and could never be matched."""
    match arguments:
        case (_, Constant(str(pattern)), *_) if function in (MATCHES, REPLACE):
            try:
                regular_expression(pattern)
            except InputError as error:
                raise MistakeError("syntax", str(error)) from None


def type_of_call(name: str, function: Function, types: Sequence[Type], *, dmn: bool) -> Type:
    """Checks the types of a call's arguments, and gives the type of its result."""
    takes = function.takes
    if function.spread:
        if len(types) == 1 and (types[0].many or types[0] == ANY):
            types = [types[0].item]
        elif len(types) < 2 and not (types and dmn):
            raise ArgumentsError(f"{name} needs a list, or two values with a space after the comma")
        takes = (types[0].item if takes[0] == ANY else takes[0],) * len(types)
    elif not len(takes) - function.optional <= len(types) <= len(takes):
        raise ArgumentsError(f"{name} takes {len(takes)} values, not {len(types)}")
    if function.keeps_items and types[0].many:
        takes = tuple({LIST: types[0], ANY: types[0].item}.get(wanted, wanted) for wanted in takes)
    for given, wanted in zip(types, takes, strict=False):
        if not given.fits(wanted):
            found = "one of another kind" if str(given) == str(wanted) else given
            raise ArgumentsError(f"{name} needs {wanted} where it is given {found}")
    if function.keeps_items:
        return types[0].listed
    return function.gives or (NUMBER if NUMBER in types else types[0])
