"""Tells a new case from a correction or the next part of the last one, and says what each keeps."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from agents.chat.dialogue import commands as c
from agents.chat.dialogue.state import PEOPLE, TOPIC, Case
from agents.chat.understanding.candidates import Tester
from agents.chat.understanding.utterance import Utterance
from agents.tools.rulings.compare import PRODUCT
from engine.facts.fact import Fact
from engine.facts.values import Value

_CORRECTING = "The speaker is correcting something said earlier."


class Continuity(NamedTuple):
    """Whether a message starts a new case, and whether that is certain."""

    is_new: bool
    sure: bool = True


def continuity(utterance: Utterance, case: Case, read: Mapping[str, Value], tester: Tester) -> Continuity:
    """The local reader's view of whether a message starts a new case or goes on with this one.

    `read` are the message's best readings of the choices that make up a case, such as what was lost and how.
    """
    if utterance.has("supposing"):
        return Continuity(False)
    if case.claim_id:
        tells_a_loss = bool(read or utterance.quantities) and case.asked is None
        return Continuity(tells_a_loss and "@claim" not in utterance.masked)
    same, changed = _same_and_changed(case, read)
    if utterance.has("changing_the_subject") and not utterance.corrects and (changed or len(same) > 1):
        return Continuity(len(read) > 1 or not utterance.is_fragment, sure=len(read) > 1)
    if len(changed) > 1:
        return Continuity(True, sure=not utterance.corrects)
    if not changed or utterance.corrects or (utterance.follows_on and len(read) == 1):
        # A whole case told again may be another loss of the same kind.
        return Continuity(False, sure=len(same) < 2 or utterance.corrects or not utterance.quantities)
    return Continuity(not tester.holds(utterance.text, _CORRECTING, 0.8), sure=False)


def _same_and_changed(case: Case, read: Mapping[str, Value]) -> tuple[set[str], set[str]]:
    """The facts of the case that the message repeats, and those that it changes without having been asked."""
    held = [one for one in case.facts if one.slot.fact in read and one.standing != "open"]
    same = {one.slot.fact for one in held if one.value == read[one.slot.fact]}
    changed = {one.slot.fact for one in held if one.slot not in (case.asked, *case.condition)} - same
    return same, changed


def carried_over(case: Case, facts: Mapping[str, Fact]) -> Iterator[c.Command]:
    """Carries what the last case said against an assumption into a new case, as a rival to that assumption.

    The new case may only be a correction, so those facts must not be assumed away.
    """
    for stated in case.facts:
        assumed = facts[stated.slot.fact].assume if stated.slot.fact in facts else None
        if assumed and stated.standing in ("agreed", "proposed") and (stated.value,) != assumed:
            yield c.SetFact(replace(stated, value=assumed[0], standing="assumed", evidence="", rivals=(stated.value,)))


def kept_for_others(case: Case, facts: Mapping[str, Fact], *, sure: bool) -> Iterator[c.Command]:
    """Carries the sums that were asked for into a quote for other people.

    Nothing that was said of the people is kept.
    """
    for stated in case.facts:
        if stated.slot.fact in facts and facts[stated.slot.fact].type == "money" and stated.standing != "open":
            yield c.SetFact(stated if sure else replace(stated, standing="proposed"))


def amounts_withdrawn(case: Case, facts: Mapping[str, Fact]) -> Iterator[c.Command]:
    """Withdraws the amounts of a case.

    A follow-up such as "and the sofa?" keeps how it happened, but not what the laptop was worth.
    """
    amounts = {name for name, fact in facts.items() if fact.type == "money" and not fact.assume}
    return (c.WithdrawFact(one.slot) for one in case.facts if one.slot.fact in amounts)


def doubts_on(case: Case, but: Collection[str] = ()) -> Iterator[c.Command]:
    """Puts the agreed facts of a case in doubt, so that they are confirmed again. Those in `but` are left alone."""
    kept = {*but, TOPIC, PEOPLE, PRODUCT}
    return (c.DoubtFact(one.slot) for one in case.facts if one.slot.fact not in kept and one.standing == "agreed")
