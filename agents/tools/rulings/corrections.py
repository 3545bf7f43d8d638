"""The engine's corrected results, so that a replay can say why an older ruling now comes out differently."""

from collections.abc import Callable
from typing import NamedTuple

from agents.tools.rulings.ruling import Asked
from engine.pricing.product import Product
from engine.rulebook import Rulebook

ENGINE = 2
"""The engine's version, which is logged with each ruling.

It rises with each release that corrects a result. A ruling without it is of engine 1.
"""


class Correction(NamedTuple):
    """A change to the engine's results, with a test of whether it could affect a decision or product."""

    engine: int
    """The first version of the engine that has the correction."""
    text: str
    bears_on: Callable[[Rulebook, Asked], bool]


def _has_files(*suffixes: str) -> Callable[[Rulebook, Asked], bool]:
    return lambda rulebook, _: any(path.lower().endswith(suffixes) for path in rulebook.files)


_CORRECTIONS = (
    Correction(
        2,
        "Formulas round, compare and look up numbers as a spreadsheet does, and read Excel tables and 1904 dates.",
        _has_files(".xlsx", ".xlsm"),
    ),
    Correction(2, "A quote that comes to 0 has no price.", lambda _, asked: isinstance(asked, Product)),
    Correction(
        2,
        "DMN knows a decision by its variable or id, tests membership of a named list, and gives a COLLECT default.",
        _has_files(".dmn"),
    ),
    Correction(
        2,
        "DMN keeps the spaces around a text, and makes a result null unless its type allows the value.",
        _has_files(".dmn"),
    ),
    Correction(
        2,
        "A pattern reads `= policy_id` as the case's own policy, and refuses to compare too many records.",
        lambda rulebook, asked: any(name in rulebook.logic.patterns for name in rulebook.inputs(asked)),
    ),
    Correction(2, "A CSV file that semicolons separate may have decimal commas.", _has_files(".csv")),
    Correction(2, "`any` and `all` pass over a null that cannot change their result.", lambda *_: True),
)


def corrections_since(engine: int, rulebook: Rulebook, asked: Asked) -> list[str]:
    """Describes the corrections made after this version of the engine that could affect what was asked."""
    return [one.text for one in _CORRECTIONS if one.engine > engine and one.bears_on(rulebook, asked)]
