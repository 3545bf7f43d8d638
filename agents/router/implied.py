"""Finds the fact that a number belongs to where no name stands beside it. In doubt, it belongs to none."""

import re
from collections.abc import Sequence

from agents.router.fitting import (
    PEOPLE,
    cues_of,
    is_a_persons,
    is_a_things,
    is_age,
    is_age_sized,
    is_daily,
    is_elapsed,
    is_tenure,
    names_of,
    span_unit,
)
from agents.router.quantities import Quantity
from agents.router.setting import Setting
from agents.router.words import content_stems, stem_of, word_set, words_of
from engine.facts.fact import Fact
from engine.facts.values import spoken

SUM_INSURED = "sum_insured"
LINKS = word_set(
    """a an the my is was are were of for at by to about around roughly approx approximately only just exactly now been
    be it s comes came cost costs costing equals will would has have had total totals totalling estimate estimated
    over nearly almost like more up day""")  # fmt: skip
_BEFORE_AMOUNT = LINKS | word_set("worth lost claim claiming paid took quoted says loss damage value bill owe spent")
_AFTER_AMOUNT = word_set("lost total worth bill damage loss new value non gone stolen taken payout")
_BEFORE_AGE = word_set("aged age am m im s is turned turning")
_OF_A_POLICY = content_stems(words_of(
    """policy plan cover insured insurance customer member joined joining bought purchased took started taken held had
    running completed complete continuous since old ago one makes exactly roughly approx around already now next year
    wait till just new break within less more than been ve into first"""
))  # fmt: skip
_OF_A_CUSTOMER = content_stems(words_of("customer member policy insured"))
PARTICULAR_DATE = re.compile(
    r"\b(start|incept|birth|born|dob|expir|renew|effect|join|sinc|end|buy|bought|purchas|until|diagnos|laps|due)", re.I
)
_YEAR = range(1900, 2101)
_LARGEST_BARE = 10**8


def answers(quantity: Quantity, asked: Fact, fitting: Sequence[Fact], setting: Setting) -> bool:
    """Asked for an age, "5 days" is no answer where another fact counts days."""
    if asked not in fitting or setting.is_label or (len(setting.other_words) > 2 and not setting.cues & cues_of(asked)):
        return False
    if setting.is_the_speakers and not is_age(asked) and any(map(is_age, fitting)):
        return False
    is_no_persons = asked.type == "money" or is_a_things(asked)
    if is_no_persons and is_age_sized(quantity) and (setting.is_the_speakers or setting.subject in PEOPLE):
        return False
    same_unit = [fact for fact in fitting if quantity.span and _initial(fact) == quantity.span[0]]
    return asked in same_unit or all(fact.assume for fact in same_unit)


def implied(quantity: Quantity, fitting: Sequence[Fact], setting: Setting, *, lone: bool) -> Fact | None:
    """`lone` says that no other number in the message could be an age."""
    # An assumed fact is rare, so it takes one of its names or a question to give it a value.
    named = [fact for fact in fitting if fact.assume and names_of(fact) & setting.own_words]
    named = [fact for fact in named if is_elapsed(fact) == bool(quantity.day) and "last" not in setting.own_words]
    facts = [fact for fact in fitting if fact.assume is None and not fact.from_records_only]
    facts = [fact for fact in facts if not (is_a_things(fact) and setting.is_the_speakers)]
    age, others = only([fact for fact in facts if is_age(fact)]), [fact for fact in facts if not is_age(fact)]
    if age and is_a_things(age) and setting.subject in PEOPLE:
        age, facts = None, others  # "Her son is 12" says nothing of the pet.
    if quantity.old:
        lasting = [fact for fact in others if is_tenure(fact) and _names_a_policy(setting) and _of_a_policy(setting)]
        # The driver of a "10 year old car" is not 10.
        noun = setting.following if setting.following and setting.following.is_content else None
        if noun and noun.stem in PEOPLE:
            return age or only([fact for fact in facts if is_age(fact) and is_a_persons(fact)])
        is_anothers = age and noun and is_a_persons(age) and noun.stem not in cues_of(age)
        return (
            _most_cued(others, setting.cues) or only(lasting) or (None if is_anothers and _is_counted(setting) else age)
        )
    is_small = is_age_sized(quantity)
    is_introduced = setting.previous in (_BEFORE_AGE if setting.stands_apart else ("am", "m"))
    if age and (quantity.glued or (is_small and is_introduced)):
        return age
    if quantity.is_bare:
        could_be_age = is_small and setting.stands_apart and lone and not quantity.spelt and not setting.is_label
        return _bare(quantity, facts, setting) or (age if could_be_age else None)
    if quantity.money:
        money = [fact for fact in facts if fact.type == "money"] or [fact for fact in facts if fact.type == "number"]
        return _of_money(quantity, money, setting)
    if quantity.span and (fact := only(named) or _of_span(quantity, [f for f in others if f.numeric], age, setting)):
        return fact
    facts = [fact for fact in facts if not (quantity.span and fact.numeric)]
    return _most_cued(facts, setting.cues) or only([fact for fact in facts if _needs_no_cue(fact, setting)])


def could_be(quantity: Quantity, fact: Fact, setting: Setting) -> bool:
    """For a number that nothing ties to a fact: whether that fact is worth putting to the user."""
    if fact.from_records_only or fact.type == "date" or (quantity.old and not is_tenure(fact)):
        return False
    if quantity.span:
        is_tenures = bool(setting.other_words & _OF_A_CUSTOMER) and not is_tenure(fact)
        is_apt = not fact.assume or (is_elapsed(fact) == bool(quantity.day) and not is_tenures)
        is_a_purchase = fact.assume and PARTICULAR_DATE.search(" ".join(setting.other_words))
        return is_apt and not is_a_purchase and not is_age(fact) and not setting.is_offset
    if fact.type == "money":
        is_amount = 100 <= (quantity.amount or 0) < _LARGEST_BARE and quantity.amount not in _YEAR
        return (quantity.money or is_amount) and not fact.assume
    if is_a_things(fact) and setting.is_the_speakers:
        return False
    return is_age(fact) and is_age_sized(quantity) and setting.stands_apart


def _is_counted(setting: Setting) -> bool:
    """Whether the word after "year old" is what is that old, and not the verb of "a 40 year old wants"."""
    return setting.following is not None and not re.search("(ing|ed|s)$", setting.following.text)


def only(facts: Sequence[Fact]) -> Fact | None:
    return facts[0] if len(facts) == 1 else None


def _initial(fact: Fact) -> str:
    """Of its span of time: h, d, w, m or y. A space where it is no span."""
    return (span_unit(fact) or " ")[0]


def _needs_no_cue(fact: Fact, setting: Setting) -> bool:
    """The date of what happened needs no cue. A birth or a policy's start does, and is not that date."""
    return fact.type != "date" or not PARTICULAR_DATE.search(" ".join([spoken(fact.name), *setting.other_words]))


def _names_a_policy(setting: Setting) -> bool:
    is_aside = setting.follows_product and not setting.other_words - {"old"}
    return setting.after_product or is_aside or bool({"polici", "plan"} & setting.cues)


def _of_a_policy(setting: Setting) -> bool:
    """Whether the clause speaks of nothing but how long a policy has run."""
    return not setting.beside_value and len(setting.other_words - _OF_A_POLICY) <= _names_a_policy(setting)


def _of_span(quantity: Quantity, facts: Sequence[Fact], age: Fact | None, setting: Setting) -> Fact | None:
    unit, lasting = (quantity.span or " ")[0], [fact for fact in facts if is_tenure(fact)]
    counted = [fact for fact in facts if fact not in lasting and not quantity.day and not setting.is_offset]
    short = [fact for fact in counted if _initial(fact) in "hd"]
    if unit == "h" and setting.measured and all(setting.measured not in names_of(fact) for fact in short):
        return None
    if unit in "hd" and short and not setting.after_product:
        return (
            only([fact for fact in short if _initial(fact) == unit]) or _most_cued(short, setting.cues) or only(short)
        )
    # "Pregnant for 5 months" and "7 months pregnant" say how long something else has lasted.
    is_anothers = setting.beside_value or (setting.previous == "for" and bool(setting.cues))
    if lasting and _of_a_policy(setting) and (setting.after_product or setting.cues & _OF_A_POLICY or not is_anothers):
        alike = [fact for fact in lasting if (_initial(fact) in "my") == (unit in "my")]
        return only(alike) or _most_cued(lasting, setting.cues) or only(lasting)
    # "Two days before departure" says when, and not for how long.
    lengths = [fact for fact in facts if not setting.is_offset or fact in lasting or is_elapsed(fact)]
    if cued := _most_cued(lengths, setting.cues - {"year", "month", "day"}):
        return cued
    is_lifetime = unit == "y" and not quantity.day and setting.previous not in ("for", "after")
    if age and is_lifetime and not (setting.other_words and lasting):
        return age
    alike = [fact for fact in counted if unit in "hdw" and _initial(fact) in "hdw"]
    return only(alike or ([] if setting.other_words or is_anothers or (age and unit == "y") else counted))


def _of_money(quantity: Quantity, facts: Sequence[Fact], setting: Setting) -> Fact | None:
    if quantity.daily:
        return only([fact for fact in facts if is_daily(fact)])
    insured = [fact for fact in facts if fact.name == SUM_INSURED]
    if insured and (setting.after_product or len(facts) == 1):
        return insured[0]
    totals = [fact for fact in facts if fact not in insured and not is_daily(fact) and (setting.cues or not insured)]
    return _most_cued(facts, setting.cues - {"cover", "cost"}) or only(totals)


def _bare(quantity: Quantity, facts: Sequence[Fact], setting: Setting) -> Fact | None:
    following, amount = setting.following, quantity.amount or 0
    counted = [fact for fact in facts if following and following.stem in cues_of(fact) and fact.type != "money"]
    is_year = amount in _YEAR and "," not in quantity.text and (amount % 50 or setting.previous in ("in", "from"))
    if counted or is_year or not 100 <= amount < _LARGEST_BARE or setting.is_label:
        return only(counted)
    money = [fact for fact in facts if fact.type == "money"]
    is_round = not amount % 10 or not quantity.text.isdigit()
    counts_other = not setting.stands_apart and following is not None and following.text not in _AFTER_AMOUNT
    is_introduced = setting.previous in _BEFORE_AMOUNT or setting.beside_value or not setting.other_words
    if quantity.daily or is_introduced or (is_round and not counts_other):
        return _of_money(quantity, money, setting)
    cued = _most_cued(money, setting.other_words)
    return cued if cued and stem_of(setting.previous) in cues_of(cued) else None


def _most_cued(facts: Sequence[Fact], context: set[str]) -> Fact | None:
    shared = {fact: len(cues_of(fact) & context) for fact in facts}
    return only([fact for fact, count in shared.items() if count and count == max(shared.values())])
