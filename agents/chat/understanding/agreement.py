"""The one place that says which readings count. No ruling rests on one reader's word.

A reading that does not count is proposed, and the policy then asks the engine whether it matters.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Literal, NamedTuple

from agents.chat.dialogue.state import Slot, Standing, Stated
from agents.chat.understanding.candidates import Candidate, Grade
from agents.chat.understanding.utterance import Span, Utterance
from engine.facts.values import Value
from engine.settings import Trust

MOST_OPTIONS = 4
_AS_STRONG, _CLEAR_LEAD, _FAR_BEHIND = 1.0, 4.0, 8.0
"""The margins by which candidates are compared. They are differences of strength, which is in log odds."""


class Quoted(NamedTuple):
    """A value that the model gave."""

    value: Value
    span: Span | None
    """Where its quotation stands in the message. None if it is from an earlier turn."""


ModelFacts = Mapping[str, Quoted]


@dataclass(frozen=True)
class Agreement:
    """Weighs the two readers' readings of one message, and says which are agreed and which only proposed."""

    utterance: Utterance
    trust: Trust | Literal["listed"]
    """How much a reading needs in order to count.

    Scenarios use `listed`: they have no model of either kind, so the listed words count.
    """
    has_model: bool
    has_entailment: bool

    def standing(self, *, local_is_sure: bool, model_agrees: bool | None = None, is_opposed: bool = False) -> Standing:
        """Whether a reading is agreed or only proposed, given which readers are behind it.

        `model_agrees` is None where only the local reader gave it. With a model, `local_is_sure` says that the local
        reader supports it. `is_opposed` says that the local reader is sure of another.
        """
        if self.trust == "listed":
            return "agreed"
        if self.trust == "model" and model_agrees:
            return "proposed" if is_opposed else "agreed"
        is_read_twice = local_is_sure and self.has_entailment and (bool(model_agrees) or not self.has_model)
        return "agreed" if is_read_twice and self.trust != "confirmed" else "proposed"

    def on(self, slot: Slot, local: Sequence[Candidate], model: Quoted | None, before: Stated | None) -> Stated | None:
        """What the message says of a fact, or None if that is nothing.

        `local` are the local reader's candidates, best first. `before` is the value that stands if the message says
        nothing: the conversation's, or the assumption.
        """
        if model and not (before and model.value == before.value and before.standing != "assumed"):
            return self._with_model(slot, local, model, before)
        best = local[0] if local else None
        if best and best.problem and best.grade >= Grade.LIKELY:
            return Stated(slot, None, "open", problem=best.problem)
        if best and self._is_worth_proposing(local, before):
            return self._local_alone(slot, local, before)
        if before:
            return self._screened(local, before)
        options = tuple(one.value for one in local[:MOST_OPTIONS] if not one.problem)
        return Stated(slot, None, "open", rivals=options) if options else None

    def _with_model(
        self, slot: Slot, local: Sequence[Candidate], model: Quoted, before: Stated | None
    ) -> Stated | None:
        """The reading of a fact for which the model gave a value. The local reader's other values become its rivals."""
        own = next((one for one in local if model.value in (one.value, *one.also)), None)
        others = [one for one in local if one is not own and not one.problem]
        is_supported = own is not None and model.span is not None and self._supports(own, local)
        if before and model.value == before.value and not (is_supported and isinstance(model.value, bool)):
            return self._screened(local, before)
        sure_of_another = _sure_instead(own, others)
        if self.trust == "model":
            rivals = sure_of_another
        else:
            rivals = _rivals_of_the_model(own if is_supported else None, others)
        # Where the readers differ and each is sure, the value counts only if both would give the same ruling.
        standing = self.standing(local_is_sure=is_supported or bool(sure_of_another), model_agrees=True)
        return self._stated(slot, model.value, standing, own, rivals)

    def _supports(self, own: Candidate, local: Sequence[Candidate]) -> bool:
        """Whether the local reader gives the model's value too, or has a sign of it and of no other among many."""
        if own.aside or (own.value is True and own.span and self.utterance.qualifying(own.span)):
            return False
        if own.grade != Grade.FAINT or isinstance(own.value, bool):
            return own.grade >= Grade.LIKELY
        is_alone = all(one.strength < own.strength - _CLEAR_LEAD for one in local if one is not own)
        return is_alone and own.strength > -_AS_STRONG

    def _is_worth_proposing(self, local: Sequence[Candidate], before: Stated | None) -> bool:
        """Whether the local reader's best candidate is good enough to use when the model gave no new value.

        A guess between two is asked instead. Where the model leaves a value standing, that is the better reading.
        """
        best = local[0]
        lead = best.strength - max((one.strength for one in local[1:]), default=-inf)
        is_contested = any(one.grade >= Grade.LIKELY for one in local[1:])
        if best.aside or (before is None and is_contested and best.span and self.utterance.is_qualified(best.span)):
            return False
        if before is None:
            is_a_fair_guess = best.grade == Grade.FAINT and isinstance(best.value, str) and lead >= _CLEAR_LEAD
            return best.grade == Grade.SURE or (best.grade == Grade.LIKELY and lead >= _AS_STRONG) or is_a_fair_guess
        if self.has_model:
            return False
        if best.value == before.value:
            return best.grade == Grade.SURE
        return best.grade >= Grade.LIKELY

    def _local_alone(self, slot: Slot, local: Sequence[Candidate], before: Stated | None) -> Stated:
        """The reading of a fact for which only the local reader has a value."""
        best, *others = local
        is_plain = not (isinstance(best.value, str | bool) and self.utterance.is_involved)
        is_plain &= not (best.span and self.utterance.is_qualified(best.span))
        standing = self.standing(local_is_sure=best.grade == Grade.SURE and is_plain)
        rivals = [one for one in others if not one.problem and (standing == "proposed" or _is_a_rival(one, best))]
        stated = self._stated(slot, best.value, standing, best, [one for one in rivals if one.grade > Grade.UNLIKELY])
        if before and before.standing == "agreed" and before.value == best.value:
            return replace(before, supposed=before.supposed or stated.supposed)
        return replace(stated, rivals=(*best.also, *stated.rivals))

    def _screened(self, local: Sequence[Candidate], before: Stated) -> Stated | None:
        """The standing value with new rivals, if anything in the message speaks for another. None if nothing does."""
        is_lenient = self.trust == "model" or (before.standing != "assumed" and not self.utterance.corrects)
        least = Grade.LIKELY if is_lenient else Grade.FAINT
        heard = [one for one in local if one.grade >= least and not one.problem]
        rivals = [value for one in heard for value in (one.value, *one.also) if value != before.value]
        return replace(before, rivals=tuple(dict.fromkeys([*rivals, *before.rivals]))) if rivals else None

    def _stated(
        self, slot: Slot, value: Value, standing: Standing, own: Candidate | None, rivals: Sequence[Candidate]
    ) -> Stated:
        """Builds the reading.

        The evidence is always the local reader's, so that a model cannot choose words for the answer.
        """
        evidence = self.utterance.quote(own.span) if own and own.span else ""
        others = tuple(one.value for one in rivals[:MOST_OPTIONS])
        return Stated(slot, value, standing, evidence, others, self.utterance.has("supposing"))


def _sure_instead(own: Candidate | None, others: Sequence[Candidate]) -> list[Candidate]:
    """The other values that the local reader is sure of, unless it is also sure of the model's value, `own`."""
    if own and own.grade == Grade.SURE:
        return []
    return [one for one in others if one.grade == Grade.SURE]


def _rivals_of_the_model(supporting: Candidate | None, others: Sequence[Candidate]) -> list[Candidate]:
    """The values that must give the same ruling as the model's. With no local support, any sign of one is enough."""
    if supporting:
        return [one for one in others if _competes(one, supporting)]
    return [one for one in others if one.grade >= Grade.FAINT]


def _competes(other: Candidate, own: Candidate) -> bool:
    """Whether another value keeps the model's from counting. One with words of its own may be further behind."""
    if other.grade < Grade.LIKELY or other.aside:
        return False
    margin = _CLEAR_LEAD if other.span else 0
    return other.strength > own.strength - margin


def _is_a_rival(other: Candidate, best: Candidate) -> bool:
    """Whether another value keeps the local reader from being sure by itself. One with words of its own does sooner."""
    behind = best.strength - other.strength
    if other.span and (other.span == best.span or not isinstance(other.value, str | bool)):
        return True
    return behind < (_FAR_BEHIND if other.span or other.grade >= Grade.LIKELY else _CLEAR_LEAD)
