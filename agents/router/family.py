"""Reads who is to be insured, for a rate grid: "2 adults aged 32 and 45", "2A+1C", "me 32, wife 30, kid 4"."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from agents.router.quantities import Quantity
from agents.router.words import Word, word_set
from engine.pricing.grid_labels import OLDEST, OLDEST_CHILD

ADULTS, CHILDREN = "adults", "children"
YOUNGEST_ADULT, MOST_COUNTED = 18, 6

_ROLES = {
    **dict.fromkeys(
        word_set(
            """adult wife husband spouse partner mother father mom mum dad grandmother grandfather parent man woman
            pensioner male female"""
        ),
        (ADULTS, 1),
    ),
    **dict.fromkeys(word_set("adults couple parents grandparents"), (ADULTS, 2)),
    **dict.fromkeys(word_set("child kid son daughter baby boy girl toddler infant newborn"), (CHILDREN, 1)),
    **dict.fromkeys(word_set("children kids sons daughters boys girls twins"), (CHILDREN, 2)),
}
_GENERAL = word_set("adult adults couple child children kid kids")
_SELF = word_set("i im me myself self")
MEMBERS = {
    **dict.fromkeys(_SELF, "self"),
    **dict.fromkeys(word_set("spouse partner"), "partner"),
    **dict.fromkeys(word_set("mother mom mum"), "mother"),
    **dict.fromkeys(word_set("father dad"), "father"),
    **dict.fromkeys(word_set("son boy"), "son"),
    **dict.fromkeys(word_set("daughter girl"), "daughter"),
    **{word: word for word in ("wife", "husband", "baby")},
}
"""Who a word stands for, so that "remove the wife" finds her age."""
SEXES = ("m", "f")
LABELS = word_set(
    """no number flat house room floor sector block ref reference pin pincode phone mobile option page section flight
    gate seat platform ticket booking ext extension route bus ward bed order invoice code"""
)
"""A number after one of these names something, and counts nothing."""
_BEFORE_AGE = word_set("age aged ages am m is are was of and who im i me both be turned turning")


class Family(NamedTuple):
    ages: Mapping[str, tuple[Decimal, ...]]
    """Only for a role whose every member has an age."""
    expected: Mapping[str, int]
    """For each role that lacks an age, how many people were spoken of."""
    used: Sequence[Quantity]
    members: Mapping[str, Sequence[str]]


def read_family(
    words: Sequence[Word], found: Sequence[Quantity], asked: str | None, expected: Mapping[str, int]
) -> Family:
    """`asked` is the role that the last question was about, and `expected` what earlier messages counted."""
    counts, counted = _counts(words, found)
    ages: dict[str, list[Decimal]] = {ADULTS: [], CHILDREN: []}
    members: dict[str, list[str]] = {ADULTS: [], CHILDREN: []}
    used = list(counted)
    for quantity in found:
        before = [word for word in words if word.end <= quantity.start]
        after = next((word for word in words if word.start >= quantity.end), None)
        if quantity in counted or (age := _age(quantity, before, after)) is None:
            continue
        role = _role(age, before, after.text if after and quantity.old else "", asked)
        times = 2 if {"both", "twins"} & {word.text for word in before[-3:]} and not ages[role] else 1
        ages[role] += [age] * times
        members[role] += [next((MEMBERS[w.text] for w in before[:-4:-1] if w.text in MEMBERS), "")] * times
        used.append(quantity)

    everyone = sorted([*ages[ADULTS], *ages[CHILDREN]], reverse=True)
    counts = counts or dict(expected)
    uneven = any(len(ages[role]) != counts.get(role, 0) for role in ages)
    if uneven and len(counts) == 2 and len(everyone) == sum(counts.values()):
        ages, members = {ADULTS: everyone[: counts[ADULTS]], CHILDREN: everyone[counts[ADULTS] :]}, {}
    lacking = {role: count for role, count in counts.items() if len(ages[role]) < count}
    stated = {role for role, count in counts.items() if count == 0}
    settled = {role: tuple(ages[role]) for role in ages if (ages[role] or role in stated) and role not in lacking}
    return Family(settled, lacking, used, members)


def _counts(words: Sequence[Word], found: Sequence[Quantity]) -> tuple[dict[str, int], list[Quantity]]:
    """How many people of each role the message speaks of, and the numbers that say so."""
    general: dict[str, int] = {}
    particular: dict[str, dict[str, int]] = {ADULTS: {}, CHILDREN: {}}
    counted = [q for q in found if q.glued in ("a", "c") and q.amount is not None and q.amount <= MOST_COUNTED]
    shape = {ADULTS if q.glued == "a" else CHILDREN: int(q.amount or 0) for q in counted}
    for n, word in enumerate(words):
        previous, following = words[n - 1].text if n else "", words[n + 1].text if n + 1 < len(words) else ""
        if word.text in _SELF and _is_insured(word.text, previous, following, words[n + 1 : n + 4]):
            particular[ADULTS]["self"] = 1
        if word.text not in _ROLES:
            continue
        role, count = _ROLES[word.text]
        number = next((q for q in found if n and q.is_bare and q.end == words[n - 1].end), None)
        is_count = number and words[n - 1].clause == word.clause and (number.amount or 0) <= MOST_COUNTED
        if number and is_count and (count > 1 or number.amount == 1):
            count = int(number.amount or 0)
            counted.append(number)
        elif previous in ("no", "without"):
            count = 0
        if word.text in _GENERAL:
            general[role] = general.get(role, 0) + count if count == 1 else count
        else:
            particular[role][word.text] = count
    named = {role: sum(people.values()) for role, people in particular.items() if people}
    return {role: max(general.get(role, 0), named.get(role, 0)) for role in {*general, *named}} | shape, counted


def _is_insured(text: str, previous: str, following: str, after: Sequence[Word]) -> bool:
    """Unlike the speaker in "give me a quote" and "I want a quote for my mother"."""
    says_age = any(word.text.isdigit() for word in after) and (following in ("am", "m") or following.isdigit())
    joined = previous in ("for", "insure", "cover", "and", "plus") or following in ("and", "plus")
    return says_age or (text != "i" and joined) or (previous == "and" and following in ("are", "both", "aged"))


def _age(quantity: Quantity, before: Sequence[Word], after: Word | None) -> Decimal | None:
    """In a request for a quote, a small number is somebody's age unless the words around it say otherwise."""
    amount, span, previous = quantity.amount, quantity.span, before[-1].text if before else ""
    if (
        amount is None
        or quantity.money
        or quantity.percent
        or quantity.day
        or quantity.bound
        or not 0 <= amount <= OLDEST
    ):
        return None
    if span and span[0] != "y":
        of_child = any(_ROLES.get(w.text, "")[:1] == (CHILDREN,) for w in (*before[-3:], *filter(None, [after])))
        return (amount // 12 if span[0] == "m" else Decimal(0)) if of_child else None
    introduced = quantity.old or previous in {*_BEFORE_AGE, *_ROLES, *_SELF} or (after and after.text in _ROLES)
    # A number in words, as in "the other one", is an age only where something says so.
    is_lifetime = amount >= YOUNGEST_ADULT and previous != "for"
    counts_something = (
        (span and not is_lifetime)
        or quantity.spelt
        or (not span and after and after.is_content and after.start == quantity.end + 1)
    )
    is_label = previous in LABELS or quantity.glued not in ("", *SEXES)
    return amount // 1 if not is_label and (introduced or not counts_something) else None


def _role(age: Decimal, before: Sequence[Word], after: str, asked: str | None) -> str:
    spoken_of = [after] if after in _ROLES else [w.text for w in before if w.text in _ROLES or w.text in _SELF]
    if age < YOUNGEST_ADULT:
        return CHILDREN
    if not spoken_of:
        return CHILDREN if asked == CHILDREN and age <= OLDEST_CHILD else ADULTS
    return _ROLES.get(spoken_of[-1], (ADULTS, 1))[0]
