"""Reads a list of things that were lost together, and the amount that goes with each."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from agents.chat.dialogue.state import Slot, Stated
from agents.chat.language.quantities import Quantity
from agents.chat.language.words import ARTICLES, is_event
from agents.chat.understanding.agreement import Agreement, ModelFacts
from agents.chat.understanding.candidates import Candidate, Grade
from agents.chat.understanding.measures import values_as
from agents.chat.understanding.utterance import Span, Utterance, span_of
from agents.chat.understanding.values.choices import Choices
from agents.chat.understanding.values.matches import SMALLEST_SUM
from engine.facts.fact import Fact
from engine.facts.values import Value

_JOINTS = (" and ", ",", " plus ", "&", " as well as ")
_MOST_BETWEEN, _MOST_MENTIONS = 2, 12


class _Item(NamedTuple):
    """One thing that was lost, with what each reader found for it."""

    value: Value
    span: Span
    local: Sequence[Candidate]
    model: ModelFacts


class ItemReader:
    """Finds the items of a loss in one message."""

    def __init__(
        self, choices: Choices, agreement: Agreement, model: Sequence[ModelFacts], numbers: Sequence[Quantity]
    ) -> None:
        """Picks out the numbers that could be sums of money. `numbers` are those that no other fact has claimed."""
        self._choices, self._agreement, self._model = choices, agreement, model
        self._utterance = agreement.utterance
        self._sums = [one for one in numbers if _is_a_sum(one)]

    def read(self, local: Mapping[Fact, Sequence[Candidate]], money: Fact | None) -> list[tuple[Stated, ...]]:
        """The facts of each item, if either reader finds several. One that a reader lacks is only proposed.

        `local` has the choices that might be listed, and `money` is the fact that an item's amount would be.
        """
        fact, items = max(((f, self._items_of(f, local[f])) for f in reversed(list(local))), key=_variety)
        amounts = self._amounts([one.span for one in items], money) if money else [[] for _ in items]
        if len({one.value for one in items}) < 2 and not (len(items) > 1 and all(amounts)):
            return []
        found = []
        for item, amount in zip(items, amounts, strict=True):
            read = [(fact, item.local), *([(money, amount)] if money else [])]
            stated = (self._agreement.on(Slot(f.name), own, item.model.get(f.name), None) for f, own in read)
            found.append(tuple(one for one in stated if one))
        return found

    def _items_of(self, fact: Fact, candidates: Sequence[Candidate]) -> list[_Item]:
        """The model's items, and then those of the local reader's list that the model lacks."""
        listed, items = self._listed(fact), []
        for facts in self._model:
            if (given := facts.get(fact.name)) and given.span:
                same = [one for one in listed if one.span.overlaps(given.span) or one.value == given.value]
                own = [one for one in candidates if one.value == given.value]
                items.append(_Item(given.value, given.span, own, facts))
                if same:
                    listed = [one for one in listed if one not in same]
                elif len(self._model) == 1:  # The model saw a single thing, which is not in the local reader's list.
                    listed = []
        return [*items, *listed] if items or not self._model else []

    def _listed(self, fact: Fact) -> list[_Item]:
        """The longest run of this fact's values that are joined as a list, as in "my laptop and my necklace"."""
        utterance = self._utterance
        least = Grade.LIKELY if len(self._sums) > 1 else Grade.SURE
        signals = [one for one in self._choices.stated(fact) if not is_event(utterance.between(*one.span))]
        signals = signals[:_MOST_MENTIONS] if len(signals) > 1 else []
        runs: list[list[_Item]] = []
        for signal, candidate in zip(signals, self._choices.graded(fact, signals), strict=True):
            item = _Item(signal.value, signal.span, [candidate], {})
            if candidate.grade < least or candidate.aside:
                continue
            if runs and self._are_joined(runs[-1][-1], item):
                runs[-1].append(item)
            elif not runs or runs[-1][-1].value != item.value:
                runs.append([item])
        return max((run for run in runs if len(run) > 1), key=len, default=[])

    def _are_joined(self, one: _Item, other: _Item) -> bool:
        """Whether two items are neighbours in a list.

        They are joined by an "and" or a comma with little else between them, or by having an amount each. Two words for
        one value are most often one thing told twice, so only an "and" joins them.
        """
        utterance, first, second = self._utterance, one.span, other.span
        if one.value == other.value and " and " not in utterance.text[first.end : second.start].lower():
            return False
        if any(first.end <= sum_.start < second.start for sum_ in self._sums) and self._sums[-1].start >= second.end:
            return True
        others = [word for word in utterance.other_words if first.end <= word.start < second.start]
        has_joint = any(joint in utterance.text[first.end : second.start].lower() for joint in _JOINTS)
        is_one_sentence = utterance.sentence_at(first) == utterance.sentence_at(second)
        is_parted = any(first.end <= utterance.span_of(m).start < second.start for m in utterance.mentions)
        return is_one_sentence and has_joint and len(others) <= _MOST_BETWEEN and not (is_parted or is_event(others))

    def _amounts(self, items: Sequence[Span], fact: Fact) -> list[list[Candidate]]:
        """The candidates for each item's amount. It is sure where items and amounts alternate exactly."""
        sums = [one for one in self._sums if values_as(one, fact, self._utterance.today)]
        order = sorted(items)
        if len(sums) == len(items):
            places = [span for item, one in zip(order, sums, strict=True) for span in sorted([item, span_of(one)])]
            grade = Grade.SURE if places == sorted(places) else Grade.LIKELY
            return [[_candidate(sums[order.index(item)], grade)] for item in items]
        return [
            [_candidate(one, Grade.LIKELY) for one in sums if _follows(self._utterance, one, item, order)]
            for item in items
        ]


def is_followed_by_another(utterance: Utterance, found: Sequence[Span]) -> bool:
    """Whether a list seems to go on past the things that were `found`.

    It does if "and my …" or the like follows one of them in its sentence, with no verb and nothing that was found.
    """
    for joint, article in pairwise(utterance.words):
        if joint.text not in ("and", "plus") or not (article.text in ARTICLES or article.text in ("some", "all")):
            continue
        place = Span(article.start, article.end)
        phrase, sentence = utterance.clause_at(place), utterance.sentence_at(place)
        is_unfound = not any(span.overlaps(Span(article.start, phrase[-1].end)) for span in found)
        if is_unfound and not is_event(phrase) and any(sentence.start <= span.start < joint.start for span in found):
            return True
    return False


def _variety(found: tuple[Fact, Sequence[_Item]]) -> tuple[int, int]:
    """Ranks a fact's list of items: by how many different values it has, and then by its length."""
    _, items = found
    return len({one.value for one in items}), len(items)


def _follows(utterance: Utterance, amount: Quantity, item: Span, items: Sequence[Span]) -> bool:
    """Whether the amount comes after this item, and before the next or the end of the sentence."""
    end = min((other.start for other in items if other > item), default=utterance.sentence_at(item).end)
    return item.end <= amount.start < end


def _is_a_sum(number: Quantity) -> bool:
    return number.money or (number.is_bare and (number.amount or 0) >= SMALLEST_SUM)


def _candidate(number: Quantity, grade: Grade) -> Candidate:
    return Candidate(number.amount, grade, span=span_of(number))
