"""The one place that says which readings count. No ruling rests on one reader's word.

A reading that does not count is proposed, and the policy then asks the engine whether it matters.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from agents.chat.dialogue.state import Slot, Standing, Stated
from agents.chat.understanding.candidates import Candidate, Grade
from agents.chat.understanding.utterance import Span, Utterance
from engine.facts.values import Value
from engine.reading.settings import Trust

MOST_OPTIONS = 4
_AS_STRONG = 1.0


class Quoted(NamedTuple):
    """A value that the model gave."""

    value: Value
    span: Span | None
    """Where its quotation stands in the message. None if it is from an earlier turn."""


@dataclass(frozen=True)
class Agreement:
    utterance: Utterance
    trust: Trust | Literal["listed"]
    """Scenarios use `listed`: they have no model of either kind, so the listed words count."""
    has_model: bool
    has_entailment: bool

    def standing(self, *, local_is_sure: bool, model_agrees: bool | None = None, is_opposed: bool = False) -> Standing:
        """For what has no candidates, such as the topic. `model_agrees` is None where only the local reader gave it.

        With a model, `local_is_sure` says that the local reader supports it, and `is_opposed` that it is sure of another.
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
        if best and self._is_worth_proposing(best, before):
            return self._local_alone(slot, local, before)
        if before:
            return self._screened(local, before)
        options = tuple(one.value for one in local[:MOST_OPTIONS] if not one.problem)
        return Stated(slot, None, "open", rivals=options) if options else None

    def _with_model(
        self, slot: Slot, local: Sequence[Candidate], model: Quoted, before: Stated | None
    ) -> Stated | None:
        own = next((one for one in local if model.value in (one.value, *one.also)), None)
        others = [one for one in local if one is not own and not one.problem]
        sure_of_another = [] if own and own.grade == Grade.SURE else [o for o in others if o.grade == Grade.SURE]
        is_supported = own is not None and model.span is not None and _supports(own, local)
        if before and before.standing == "assumed" and model.value == before.value and not is_supported:
            return self._screened(local, before, is_raised=True) or before
        standing = self.standing(local_is_sure=is_supported or bool(sure_of_another), model_agrees=True)
        if self.trust == "model":
            rivals = sure_of_another
        elif own and is_supported:
            rivals = [one for one in others if _competes(one, own)]
        else:
            rivals = [one for one in others if one.grade >= Grade.FAINT]
        return self._stated(slot, model.value, standing, own, rivals)

    def _is_worth_proposing(self, best: Candidate, before: Stated | None) -> bool:
        """Where the model has left a standing value as it is, that is the better reading."""
        if before is None:
            return best.grade >= Grade.LIKELY
        if best.value == before.value:
            return best.grade == Grade.SURE and not self.has_model
        return best.grade >= Grade.LIKELY and not self.has_model and not (best.aside and before.standing == "assumed")

    def _local_alone(self, slot: Slot, local: Sequence[Candidate], before: Stated | None) -> Stated:
        best, *others = local
        standing = "proposed" if best.aside else self.standing(local_is_sure=best.grade == Grade.SURE)
        least = Grade.FAINT if standing == "proposed" else Grade.LIKELY
        rivals = [one for one in others if not one.problem and (one.grade >= least or one.span)]
        stated = self._stated(slot, best.value, standing, best, [one for one in rivals if one.grade > Grade.UNLIKELY])
        if before and before.standing == "agreed" and before.value == best.value:
            return replace(before, rivals=stated.rivals)
        return replace(stated, rivals=(*best.also, *stated.rivals))

    def _screened(self, local: Sequence[Candidate], before: Stated, *, is_raised: bool = False) -> Stated | None:
        """A standing value is in doubt if anything in the message bears on it."""
        is_lenient = self.trust == "model" or (before.standing != "assumed" and not self.utterance.corrects)
        least = Grade.LIKELY if is_lenient else Grade.FAINT
        heard = [one for one in local if one.grade >= least and not one.problem]
        rivals = [value for one in heard for value in (one.value, *one.also) if value != before.value]
        return replace(before, rivals=tuple(dict.fromkeys([*rivals, *before.rivals]))) if rivals else None

    def _stated(
        self, slot: Slot, value: Value, standing: Standing, own: Candidate | None, rivals: Sequence[Candidate]
    ) -> Stated:
        """The evidence is always the local reader's, so that a model cannot choose words for the answer."""
        evidence = self.utterance.quote(own.span) if own and own.span else ""
        others = tuple(one.value for one in rivals[:MOST_OPTIONS])
        return Stated(slot, value, standing, evidence, others, self.utterance.has("supposing"))


def _supports(own: Candidate, local: Sequence[Candidate]) -> bool:
    """Whether the local reader bears out the model's value: it gives it too, or has some sign of it and none better."""
    return not own.aside and (own.grade >= Grade.LIKELY or (own.grade == Grade.FAINT and own is local[0]))


def _competes(other: Candidate, own: Candidate) -> bool:
    return other.grade >= Grade.LIKELY and not other.aside and other.strength > own.strength - _AS_STRONG
