"""Makes formulas treat numbers as a spreadsheet does: as the 15 digits that it shows.

In binary, 100 * 1.1 is 110.00000000000001. A spreadsheet takes that for 110 wherever it rounds, compares or looks up,
and the formula library does not. So rounding is done here in decimals, and a formula is rewritten to call `SHOWN`
on whatever it compares or looks up. Other arithmetic keeps all its digits, so that 1/3*3 is still 1.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from decimal import ROUND_CEILING, ROUND_DOWN, ROUND_FLOOR, ROUND_HALF_UP, ROUND_UP, Decimal
from math import floor
from typing import Any, NamedTuple

import formualizer

SHOWN, NET, STEPPED = "RULEBOUND.SHOWN", "RULEBOUND.NET", "RULEBOUND.STEPPED"
_COMPARISONS = {"=", "<>", "<", "<=", ">", ">="}
_NOISE = 2**-48
"""The share of its operands below which the result of a subtraction counts as 0."""

_SHOWN_ARGUMENTS = {
    **dict.fromkeys(["MATCH", "XMATCH", "LOOKUP", "XLOOKUP", "SWITCH", "EVEN", "ODD", "TEXT"], (0,)),
    **dict.fromkeys(["VLOOKUP", "HLOOKUP"], (0,)),
    **dict.fromkeys(["COUNTIF", "SUMIF", "AVERAGEIF"], (1,)),
    **dict.fromkeys(["SUMIFS", "AVERAGEIFS", "MINIFS", "MAXIFS"], range(2, 255, 2)),
    "COUNTIFS": range(1, 255, 2),
}
"""For each function, the places of the arguments that it compares or looks up."""
_WHOLE_ARGUMENTS = {
    **dict.fromkeys(["VLOOKUP", "HLOOKUP"], (2,)),
    **dict.fromkeys(["INDEX", "EDATE", "EOMONTH"], (1, 2)),
    "CHOOSE": (0,),
    "DATE": (0, 1, 2),
}
"""For each function, the places of the arguments that it cuts to a whole number."""


def _shown(number: float | Decimal) -> Decimal:
    return Decimal(f"{number:.15g}")


def _multiple(number: Decimal, step: Decimal, rounding: str) -> Decimal:
    """Rounds a number to a multiple of `step`."""
    return _shown(number / step).to_integral_value(rounding) * step if step else step


def _to_places(rounding: str) -> Callable[..., Decimal]:
    return lambda number, places=0: _multiple(number, Decimal(1).scaleb(-int(places)), rounding)


def _to_step(rounding: str) -> Callable[..., Decimal]:
    return lambda number, step=Decimal(1): _multiple(number, step, rounding)


def _to_size(rounding: str, in_other_mode: str) -> Callable[..., Decimal]:
    return lambda number, step=Decimal(1), mode=0: _multiple(number, abs(step), in_other_mode if mode else rounding)


_ROUNDINGS: dict[str, Callable[..., Decimal]] = {
    "ROUND": _to_places(ROUND_HALF_UP),
    "ROUNDUP": _to_places(ROUND_UP),
    "ROUNDDOWN": _to_places(ROUND_DOWN),
    "TRUNC": _to_places(ROUND_DOWN),
    "INT": _to_places(ROUND_FLOOR),
    "CEILING": _to_step(ROUND_CEILING),
    "FLOOR": _to_step(ROUND_FLOOR),
    "CEILING.MATH": _to_size(ROUND_CEILING, ROUND_UP),
    "FLOOR.MATH": _to_size(ROUND_FLOOR, ROUND_DOWN),
    "CEILING.PRECISE": _to_size(ROUND_CEILING, ROUND_CEILING),
    "FLOOR.PRECISE": _to_size(ROUND_FLOOR, ROUND_FLOOR),
    "QUOTIENT": lambda number, step: _shown(number / step).to_integral_value(ROUND_DOWN),
}


def _remainder(number: float, step: float) -> object:
    whole = step * floor(_shown(number / step))
    return _net(number - whole, whole)


def _nearest_multiple(number: float, step: float) -> float:
    return step * float(Decimal(number / step).to_integral_value(ROUND_HALF_UP)) if step else 0.0


_IN_BINARY: dict[str, Callable[..., object]] = {"MOD": _remainder, "MROUND": _nearest_multiple}
"""The functions that are calculated in binary, as a spreadsheet does.

It keeps the noise in these, so that MROUND(6.05, 0.1) is 6 and MROUND(7.05, 0.1) is 7.1.
"""


def _error(kind: str) -> dict[str, str]:
    return {"type": "Error", "kind": kind}


def _stepped(name: str, *arguments: object) -> object:
    """Calculates the rounding function of this name. Each argument has had 0 added, so it is a number or an error."""
    for argument in arguments:
        if isinstance(argument, dict):  # An error is passed on.
            return argument
    numbers = [float(argument) for argument in arguments if isinstance(argument, int | float)]
    if name in ("CEILING", "FLOOR", "MROUND") and numbers[0] > 0 > numbers[-1]:
        return _error("Num")
    try:
        return _IN_BINARY[name](*numbers) if name in _IN_BINARY else float(_ROUNDINGS[name](*map(_shown, numbers)))
    except ZeroDivisionError:
        return _error("Div")
    except (ArithmeticError, TypeError):
        return _error("Num")


def _as_shown(value: object) -> object:
    return float(_shown(value)) if isinstance(value, float) else value


def _net(difference: object, subtracted: object) -> object:
    """Gives the result of a subtraction, or 0 if that is only binary noise."""
    is_noise = isinstance(difference, float) and isinstance(subtracted, float | int)
    return 0.0 if is_noise and abs(difference) < abs(subtracted) * _NOISE else difference  # type: ignore[arg-type]


def _for_each_cell(function: Callable[..., object]) -> Callable[..., object]:
    """Makes a function of single values work on arrays too, cell by cell.

    An array comes as a list of rows. A single value, row or column is repeated to fit the others.
    """

    def spread(*arguments: Any) -> object:
        sizes = [len(argument) for argument in arguments if isinstance(argument, list)]
        if not sizes:
            return function(*arguments)
        places = range(max(sizes))
        return [spread(*(a[n % len(a)] if isinstance(a, list) else a for a in arguments)) for n in places]

    return spread


FUNCTIONS = {SHOWN: _for_each_cell(_as_shown), NET: _for_each_cell(_net), STEPPED: _for_each_cell(_stepped)}
"""The functions that a rewritten formula calls, by name."""


class _Part(NamedTuple):
    """An operand, an operator, or a whole call or bracket."""

    text: str
    kind: str
    """The kind of its token."""

    @property
    def is_exact(self) -> bool:
        """Whether the part is left out of `SHOWN`.

        A typed constant has no noise, and a range must stay a reference, which some functions need.
        """
        return (self.kind == "Range" and ":" in self.text) or self.kind in ("Number", "Text", "Logical", "Array")


class _Token(NamedTuple):
    value: str
    kind: str
    subtype: str


def rewritten(formula: str, plain: Callable[[str], str]) -> str | None:
    """Rewrites a formula to calculate as a spreadsheet does, passing each reference through `plain`.

    It gives None if the formula needs no change, or cannot be read, which is left for the library to report.
    """
    with suppress(formualizer.TokenizerError, RecursionError):
        found: Any = formualizer.tokenize(formula)
        tokens = [_Token(token.value, str(token.token_type), str(token.subtype)) for token in found]
        resolved = [t._replace(value=plain(t.value)) if t.subtype == "Range" else t for t in tokens]
        new = "=" + ",".join(map(_write_comparison, _read_arguments(iter(resolved))))
        if resolved != tokens or any(name in new for name in FUNCTIONS):
            return new
    return None


def _read_arguments(tokens: Iterator[_Token]) -> list[list[_Part]]:
    """Reads up to the closing bracket, and rewrites every call and bracket within."""
    arguments: list[list[_Part]] = [[]]
    for value, kind, subtype in tokens:
        if subtype == "Close":
            break
        if kind == "Array":
            arguments[-1].append(_Part(_read_array(tokens), kind))
        elif subtype == "Open":
            arguments[-1].append(_Part(_write_call(value[:-1], _read_arguments(tokens)), kind))
        elif kind == "Sep":
            arguments.append([])
        elif kind != "Whitespace":
            arguments[-1].append(_Part(value, subtype if kind == "Operand" else kind))
    return arguments


def _read_array(tokens: Iterator[_Token]) -> str:
    return "{" + "".join(iter(lambda: next(tokens).value, "}")) + "}"


def _write_call(written: str, arguments: Sequence[Sequence[_Part]]) -> str:
    name = written.upper().removeprefix("_XLFN.")
    if name in _ROUNDINGS or name in _IN_BINARY:
        # Adding 0 leaves it to the library to make a number of a date, a blank or text.
        numbers = [f"({_write_comparison(argument) or 0})+0" for argument in arguments]
        return f'{STEPPED}("{name}",{",".join(numbers)})'
    return f"{written}({','.join(_write_argument(name, place, parts) for place, parts in enumerate(arguments))})"


def _write_argument(function: str, place: int, parts: Sequence[_Part]) -> str:
    if place in _WHOLE_ARGUMENTS.get(function, ()) and not all(part.is_exact for part in parts):
        return _write_call("TRUNC", [parts])
    return (
        _write_as_shown(parts, _write_comparison)
        if place in _SHOWN_ARGUMENTS.get(function, ())
        else _write_comparison(parts)
    )


def _write_as_shown(parts: Sequence[_Part], write: Callable[[Sequence[_Part]], str]) -> str:
    """Writes the parts inside a call of `SHOWN`, unless they are exact or make up a range."""
    is_exact = all(part.is_exact for part in parts) or any(part == (":", "OpInfix") for part in parts)
    return write(parts) if is_exact else f"{SHOWN}({write(parts)})"


def _split(parts: Sequence[_Part], operators: set[str]) -> list[tuple[str, list[_Part]]]:
    """Splits the parts at these operators, and gives each operand with the operator before it."""
    operands: list[tuple[str, list[_Part]]] = [("", [])]
    for part in parts:
        if part.kind == "OpInfix" and part.text in operators:
            operands.append((part.text, []))
        else:
            operands[-1][1].append(part)
    return operands


def _write_comparison(parts: Sequence[_Part]) -> str:
    """Writes a whole expression. Each side of a comparison in it is taken as shown."""
    sides = _split(parts, _COMPARISONS)
    if len(sides) == 1:
        return _write_concatenation(parts)
    return "".join(operator + _write_as_shown(side, _write_concatenation) for operator, side in sides)


def _write_concatenation(parts: Sequence[_Part]) -> str:
    """Writes an expression without comparisons. Each piece that & joins is taken as shown."""
    pieces = _split(parts, {"&"})
    if len(pieces) == 1:
        return _write_sum(parts)
    return "".join(operator + _write_as_shown(piece, _write_sum) for operator, piece in pieces)


def _write_sum(parts: Sequence[_Part]) -> str:
    """Writes an arithmetic expression, with each subtraction inside a call of `NET`."""
    total = ""
    for operator, term in _split(parts, {"+", "-"}):
        text = "".join(part.text for part in term)
        total = f"{NET}({total}-{text},{text})" if operator == "-" else f"{total}{operator}{text}"
    return total
