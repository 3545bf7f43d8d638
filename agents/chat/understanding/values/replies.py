"""Reads a reply to what was just asked: a yes or no to a condition, or a bare answer to a question."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from agents.chat.dialogue import commands as c
from agents.chat.dialogue.people import age_facts, people_in, with_ages
from agents.chat.dialogue.state import PEOPLE, Case, Slot, Stated
from agents.chat.language.lexicon import Mention
from agents.chat.language.markers import has_marker, yes_or_no
from agents.chat.language.words import NEGATORS
from agents.chat.understanding.measures import values_as
from agents.chat.understanding.utterance import Utterance
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import Value, fold

_LONGEST_TEXT = 80


class ShortReply(NamedTuple):
    """The command that a reply to the last question or condition gives."""

    command: c.Command
    is_all: bool
    """Whether the message says nothing more."""


def reply_in(utterance: Utterance, case: Case, facts: Mapping[str, Fact]) -> ShortReply | None:
    """Reads the message as a reply to what the case has just asked. None if it is no such reply."""
    answer = yes_or_no(utterance.words)
    rest = [word for word in utterance.words if word.clause > utterance.words[0].clause and word.is_content]
    is_all = all(any(has_marker([word], kind) for kind in ("agreeing", "disagreeing", "thanking")) for word in rest)
    is_all &= not utterance.quantities
    if case.condition and answer is not None:
        return ShortReply(c.Confirm() if answer else c.Deny(), is_all)
    asked = case.asked or (case.condition[0] if len(case.condition) == 1 else None)
    if asked is None or (fact := facts.get(asked.fact)) is None or fact.from_records_only:
        return None
    if fact.type == "boolean" and answer is not None:
        return ShortReply(given(case, fact, asked, answer), is_all)
    values = _bare_values(utterance, fact)
    return ShortReply(given(case, fact, asked, values[0], utterance.text, values[1:]), True) if values else None


def given(
    case: Case, fact: Fact, slot: Slot, value: Value, evidence: str = "", rivals: tuple[Value, ...] = ()
) -> c.SetFact:
    """The command for a value that needs no reader. In a quote, an age is a change to its people."""
    if age_facts({fact.name: fact}) and (case.topic or "").startswith("quote:"):
        held = case.stated(PEOPLE)
        people = with_ages(people_in(held.value if held else None), slot.fact, value)
        is_doubted = bool(held and held.standing == "proposed" and any(one.group != slot.fact for one in people[1:]))
        return c.SetFact(Stated(Slot(PEOPLE), people, "proposed" if is_doubted else "agreed"))
    return c.SetFact(Stated(slot, value, evidence=evidence, rivals=rivals))


def _of_other_facts(utterance: Utterance, fact: Fact) -> list[Mention]:
    """The listed words that state or name another fact, as "worth" does in a reply on the number of days."""
    own = {at for m in utterance.mentions if m.sense.fact.name == fact.name for at in range(m.first, m.last + 1)}
    others = (mention for mention in utterance.mentions if mention.sense.fact.name != fact.name)
    return [mention for mention in others if mention.sense.value is not None or mention.first not in own]


def _bare_values(utterance: Utterance, fact: Fact) -> tuple[Value, ...]:
    """The value of a message that holds that value and nothing else, and then what else it could mean."""
    text = utterance.text.strip(" .!")
    if fact.type in ("text", "any") and (utterance.is_question or len(text) > _LONGEST_TEXT):
        return ()
    with suppress(InputError):
        return (fact.read(0 if fact.numeric and not (fact.many or fact.optional) and fold(text) == "none" else text),)
    is_negated = any(word.text in NEGATORS for word in utterance.words)
    if utterance.other_words or utterance.is_question or is_negated or _of_other_facts(utterance, fact):
        return ()
    return _bare_quantities(utterance, fact) if fact.ordered else _bare_choice(utterance, fact)


def _bare_choice(utterance: Utterance, fact: Fact) -> tuple[Value, ...]:
    """The one value that the message's listed words give this fact, if they give just one."""
    own = {m.sense.value for m in utterance.mentions if m.sense.fact.name == fact.name and m.sense.value is not None}
    return tuple(own) if len(own) == 1 and not utterance.quantities and not fact.many else ()


def _bare_quantities(utterance: Utterance, fact: Fact) -> tuple[Value, ...]:
    """The values that the message's one number or date could mean. A fact that is a list takes all its numbers."""
    each = [values_as(one, fact, utterance.today) for one in utterance.quantities]
    with suppress(InputError):
        if fact.many and each and all(each):
            return (fact.read([values[0] for values in each]),)
        if len(each) == 1:
            return tuple(map(fact.read, each[0]))
    return ()
