"""What a fact's declaration says of the numbers that could be its value."""

import re
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache

from agents.router.family import SEXES
from agents.router.quantities import NEARLY, Quantity
from agents.router.words import content_stems, stem_of, words_of
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.units import convert, is_span
from engine.facts.values import Value, spoken
from engine.pricing.grid_labels import OLDEST

_of_each_fact = lru_cache(maxsize=4096)
PEOPLE = content_stems(words_of(
    """person driver traveller applicant customer patient adult man woman male female lady guy boy girl child kid son
    daughter father mother dad mum wife husband smoker non student pensioner learner rider caller
    uncle aunt brother sister grandmother grandfather friend partner parent baby teenager"""
))  # fmt: skip
_IN_A_ROLE = re.compile(r"(ed|er|or|nt|st|ee|life|spouse)$", re.IGNORECASE)
_RECENT_YEARS = range(2001, 2100)
_SHORTEST_MONTH, _LONGEST_MONTH, _YEAR = 28, 31, 365


def _called(fact: Fact) -> str:
    return spoken(" ".join([fact.name, *fact.also]))


@_of_each_fact
def names_of(fact: Fact) -> frozenset[str]:
    """The words in its names, but for its unit."""
    return frozenset(content_stems([word for word in words_of(_called(fact)) if not is_span(word.text)]))


@_of_each_fact
def cues_of(fact: Fact) -> frozenset[str]:
    return frozenset(content_stems(words_of(f"{_called(fact)} {fact.ask or ''}")))


@_of_each_fact
def is_age(fact: Fact) -> bool:
    return bool(re.search(r"\bage[ds]?\b", _called(fact), re.IGNORECASE))


@_of_each_fact
def is_daily(fact: Fact) -> bool:
    return bool(re.search(r"\b(daily|(each|per|a) (day|night))\b", f"{_called(fact)} {fact.ask}", re.IGNORECASE))


@_of_each_fact
def is_tenure(fact: Fact) -> bool:
    """Whether it says how long a policy has run."""
    words = r"\b(insured|policy|cover(ed)?|customer|tenure|member(ship)?|inception)\b"
    return span_unit(fact) is not None and not is_age(fact) and bool(re.search(words, _called(fact), re.IGNORECASE))


@_of_each_fact
def is_elapsed(fact: Fact) -> bool:
    """Whether it says how long ago something was, and not how long something lasted."""
    return bool(re.search(r"\b(after|since|ago|late)\b", f"{_called(fact)} {fact.ask}", re.IGNORECASE))


@_of_each_fact
def is_a_persons(fact: Fact) -> bool:
    return not PEOPLE.isdisjoint(cues_of(fact))


@_of_each_fact
def is_a_things(fact: Fact) -> bool:
    """Whether an age is surely no person's, as where it is asked for by "How old is the pet?"."""
    asked = re.match(r"how old (?:is|was) (?:the|your) (\w+)\?", fact.question, re.IGNORECASE)
    return asked is not None and not is_a_persons(fact) and not _IN_A_ROLE.search(asked[1])


@_of_each_fact
def span_unit(fact: Fact) -> str | None:
    named = next((word for word in fact.name.lower().split("_") if is_span(word)), None)
    unit = fact.unit or named or ("years" if is_age(fact) else None)
    return unit.lower() if unit and is_span(unit) and fact.numeric else None


def is_age_sized(quantity: Quantity) -> bool:
    return quantity.is_bare and (quantity.amount or 0) <= OLDEST


def is_unit(fact: Fact, word: str) -> bool:
    return fact.unit is not None and stem_of(fact.unit.lower()) == stem_of(word)


@_of_each_fact  # Several topics have the same fact.
def values_for(fact: Fact, quantity: Quantity) -> tuple[Value, ...]:
    """What the quantity would be as this fact: nothing, one value, or the two ends of what it could be."""
    with suppress(InputError):
        values = tuple(dict.fromkeys(map(fact.literal, _written(fact, quantity)))) if fact.ordered else ()
        return _beyond(fact, values[0], quantity.bound) if quantity.bound and values else values
    return ()


def _beyond(fact: Fact, value: Value, bound: str) -> tuple[Value, ...]:
    """The words "more than 2" give no value, but two that are far apart may show that it does not matter."""
    if not isinstance(value, Decimal):
        return (value,)
    if bound == NEARLY:  # Nearly ten years old is nine. An amount is only an estimate either way.
        return (value - 1, value) if span_unit(fact) and value >= 1 else (value,)
    step = 0 if "=" in bound else 1
    if "<" in bound:
        return tuple(dict.fromkeys([value - step, fact.min if isinstance(fact.min, Decimal) else Decimal(0)]))
    return value + step, fact.max if isinstance(fact.max, Decimal) else value * 10 + 10


def _is_a_count(fact: Fact) -> bool:
    return not fact.unit and fact.name.endswith("s") and not span_unit(fact)


def _written(fact: Fact, quantity: Quantity) -> tuple[Value, ...]:
    if fact.type == "date" or quantity.amount is None:
        return tuple(filter(None, [quantity.day, quantity.other_day])) if fact.type == "date" else ()
    if quantity.span and is_age(fact) and not quantity.old and quantity.span[0] != (span_unit(fact) or "y")[0]:
        return ()
    if quantity.old and not (is_age(fact) or is_tenure(fact) or (span_unit(fact) or " ")[0] in "my"):
        return ()
    if quantity.span:
        return _in_unit(quantity.amount, quantity.span, fact)
    if quantity.percent:
        is_share = fact.unit == "percent" or (fact.type == "number" and not fact.unit)
        return (f"{quantity.amount}%",) * is_share
    if quantity.is_bare and fact.type == "integer" and _is_a_count(fact) and quantity.amount in _RECENT_YEARS:
        return () if "," not in quantity.text else (quantity.text,)  # "A claim in 2024" is not 2,024 claims.
    if quantity.glued:
        return (quantity.amount,) * ((quantity.glued in SEXES and is_age(fact)) or is_unit(fact, quantity.glued))
    return () if quantity.money and (is_age(fact) or (fact.unit and fact.type != "money")) else (quantity.text,)


def _in_unit(amount: Decimal, span: str, fact: Fact) -> tuple[Decimal, ...]:
    if (unit := span_unit(fact)) is None:
        return ()
    days, months = convert(amount, span, "days"), convert(amount, span, "months")
    if (exact := convert(amount, span, unit)) is not None:
        ends = [exact]
    elif days is not None and (each := convert(Decimal(1), unit, "months")):
        ends = [days // (length * each) for length in (_LONGEST_MONTH, _SHORTEST_MONTH)]
    elif months is not None and (each := convert(Decimal(1), "days", unit)):
        mean = months * _YEAR // 12
        ends = [(mean - 2) * each, (mean + 2) * each] if months % 12 else [mean * each]
    else:
        return ()
    return tuple(end // 1 if fact.type == "integer" else end for end in ends)
