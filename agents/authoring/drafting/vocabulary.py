"""The facts that drafted rules share, and the values that they have in an ordinary claim."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

import yaml

from agents.authoring.drafting.draft import Declaration

BENEFIT, MONTHS, DAYS, NEW_POLICY = "benefit", "months_insured", "days_insured", "new_policy"
PRE_EXISTING, ACCIDENT, OPTION_BOUGHT, AMOUNT, VERDICT = (
    "pre_existing", "accident", "option_bought", "amount_claimed", "verdict",
)  # fmt: skip
COVERED, NOT_COVERED, REFER = ({VERDICT: verdict} for verdict in ("covered", "not_covered", "refer"))
ORDINARY = {MONTHS: "120", PRE_EXISTING: "no"}
"""The facts of a claim that no waiting period touches."""


@cache
def standard_facts() -> Mapping[str, Declaration]:
    text = Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, yaml.BaseLoader))


def declared(names: Iterable[str], currency: str | None) -> dict[str, Declaration]:
    """The declarations of those names that are standard facts, and of the facts that they are derived from."""
    standard, wanted = standard_facts(), set(names)
    for _ in standard:
        wanted |= {word for name in wanted & standard.keys() for word in _derived_from(standard[name])}
    money: Declaration = {"currency": currency} if currency else {}
    return {name: one | money if one["type"] == "money" else one for name, one in standard.items() if name in wanted}


def _derived_from(declaration: Declaration) -> list[str]:
    return re.findall(r"\w+", str(declaration.get("derive", "")))
