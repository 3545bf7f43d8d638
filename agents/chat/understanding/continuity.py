"""Tells a new case from a correction or the next part of the last one."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from agents.chat.dialogue import commands as c
from agents.chat.dialogue.state import PEOPLE, TOPIC, Case
from agents.chat.understanding.candidates import Tester
from agents.chat.understanding.utterance import Utterance
from agents.tools.compare import PRODUCT
from engine.facts.fact import Fact
from engine.facts.values import Value

_CORRECTING = "The speaker is correcting something said earlier."


class Continuity(NamedTuple):
    is_new: bool
    sure: bool = True


def continuity(utterance: Utterance, case: Case, read: Mapping[str, Value], tester: Tester) -> Continuity:
    """`read` are the message's best readings of the choices that make up a case, such as what was lost and how."""
    if case.claim_id and not case.facts:
        tells_a_loss = bool(read or utterance.quantities) and "@claim" not in utterance.masked
        return Continuity(tells_a_loss and not utterance.has("supposing"))
    held = [one for one in case.facts if one.slot.fact in read and one.standing != "open"]
    same = {one.slot.fact for one in held if one.value == read[one.slot.fact]}
    changed = {one.slot.fact for one in held if one.slot != case.asked and one.standing == "agreed"} - same
    if utterance.corrects or utterance.has("supposing"):
        return Continuity(
            len(changed) > 1 and not utterance.has("supposing"), sure=len(changed) < 2 or utterance.has("supposing")
        )
    if utterance.has("changing_the_subject") and (changed or len(same) > 1):
        return Continuity(len(read) > 1 or not utterance.is_fragment, sure=len(read) > 1)
    if len(changed) > 1:
        return Continuity(True)
    if not changed or (utterance.follows_on and len(read) == 1):
        return Continuity(False)
    return Continuity(not tester.holds(utterance.text, _CORRECTING, 0.8), sure=False)


def carried_over(case: Case, facts: Mapping[str, Fact]) -> Iterator[c.Command]:
    """For a new case that may be a correction: what the last one said against an assumption is not assumed away."""
    for stated in case.facts:
        fact = facts.get(stated.slot.fact)
        if fact and fact.assume and stated.standing in ("agreed", "proposed") and (stated.value,) != fact.assume:
            yield c.SetFact(
                replace(stated, value=fact.assume[0], standing="assumed", evidence="", rivals=(stated.value,))
            )


def kept_for_others(case: Case, facts: Mapping[str, Fact], *, sure: bool) -> Iterator[c.Command]:
    """A quote for other people keeps the sums that were asked for, and nothing that was said of the people."""
    for stated in case.facts:
        if (fact := facts.get(stated.slot.fact)) and fact.type == "money" and stated.standing != "open":
            yield c.SetFact(stated if sure else replace(stated, standing="proposed"))


def doubts_on(case: Case, but: Collection[str]) -> Iterator[c.Command]:
    """Has what the case holds confirmed again, but for these facts."""
    kept = {*but, TOPIC, PEOPLE, PRODUCT}
    return (c.DoubtFact(one.slot) for one in case.facts if one.slot.fact not in kept and one.standing == "agreed")
