"""Reads a list that is announced by its name, as in "two drivers, 45 and 19"."""

import re
from collections.abc import Collection, Iterator
from decimal import Decimal

from agents.chat.language.quantities import Quantity
from agents.chat.language.words import Word, words_of
from agents.chat.understanding.lists.pieces import Listed, Pieces
from agents.chat.understanding.measures import is_an_age
from agents.chat.understanding.utterance import Span
from engine.facts.fact import Fact
from engine.facts.values import Value

MOST_COUNTED = 12
_BETWEEN_ITEMS = re.compile(r"[,;:()\n]|\s(?:and|plus|&)\s", re.IGNORECASE)
_WIDEST_GAP = 1
"""How many words may stand between a count and its noun, as in "two named drivers"."""


def nouns_of(items: Fact) -> set[str]:
    """The stems of the words for a list and for one of its items."""
    names = (items.in_words, *items.also, items.item_label or "")
    return {words[-1].stem for name in names if (words := words_of(name))}


def counted_items(pieces: Pieces, items: Fact, other_nouns: Collection[str]) -> Listed | None:
    """Finds the list after its noun. Items that are counted and not described stay unknown."""
    utterance, nouns = pieces.utterance, nouns_of(items)
    for noun in (word for word in utterance.words if word.stem in nouns):
        count = _count_before(pieces, noun)
        if count is None and not noun.text.endswith("s"):
            continue
        expected = int(count.amount or 0) if count else None
        described, end = _described(pieces, noun, expected, other_nouns)
        if expected or len(described) > 1:
            unknown: list[dict[str, Value]] = [{} for _ in range((expected or 0) - len(described))]
            return Listed((*described, *unknown), [Span(count.start if count else noun.start, end)])
    return None


def _count_before(pieces: Pieces, noun: Word) -> Quantity | None:
    for number in pieces.utterance.quantities:
        between = pieces.utterance.between(number.end, noun.start)
        gap = pieces.utterance.text[number.end : noun.start]
        is_near = number.end <= noun.start and len(between) <= _WIDEST_GAP and not _BETWEEN_ITEMS.search(gap)
        if is_near and number.is_bare and noun.text.endswith("s") and number.amount in range(2, MOST_COUNTED + 1):
            return number
    return None


def _described(
    pieces: Pieces, noun: Word, expected: int | None, other_nouns: Collection[str]
) -> tuple[list[dict[str, Value]], int]:
    """Reads the items that follow a noun, and gives them with the end of the last one's words."""
    items: list[dict[str, Value]] = []
    end = noun.end
    remarks: dict[str, Value] = {}  # What is said after the last item may be said of all, so it waits for the next.
    for piece in _pieces_after(pieces, noun, other_nouns):
        fields = _fields_in(pieces, piece)
        main = {key for key in fields if pieces.fields[key].type == "choice" or is_an_age(pieces.fields[key])}
        opens = bool(main) and (not items or not main.isdisjoint(items[-1]))
        if opens and len(items) == expected:
            break
        if not main:
            remarks |= fields
            continue
        if items:
            items[-1] |= remarks
        if opens:
            items.append({})
        items[-1] |= fields
        remarks, end = {}, piece.end
    return items, end


def _pieces_after(pieces: Pieces, noun: Word, other_nouns: Collection[str]) -> Iterator[Span]:
    """Yields the pieces of the noun's sentence that follow it, until one turns to another list or fact."""
    utterance, own = pieces.utterance, {field.name for field in pieces.fields.values()}
    sentence = utterance.sentence_at(Span(noun.start, noun.end))
    for piece in pieces.split(Span(noun.end, sentence.end), _BETWEEN_ITEMS):
        turns = [word.start for word in utterance.between(*piece) if word.stem in other_nouns]
        turns += [
            at.start for fact, at in pieces.other_facts(piece) if fact.name not in own and fact.name in pieces.about
        ]
        if not turns:
            yield piece
            continue
        # In "17 on a hatchback" the number is still this list's, and in "a 4 year old car" it is not.
        before = utterance.between(piece.start, min(turns))
        if before and not before[-1].is_content and not pieces.numbers(Span(before[-1].start, before[-1].end)):
            yield Span(piece.start, min(turns))
        if piece.start > noun.end:
            return


def _fields_in(pieces: Pieces, piece: Span) -> dict[str, Value]:
    """The fields that a piece states. A number is the field's that is named right after it, and otherwise an age."""
    utterance, fields = pieces.utterance, pieces.choices(piece)
    named = [one for one in pieces.mentions(piece) if one.sense.fact.numeric and not is_an_age(one.sense.fact)]
    ages = [key for key, field in pieces.fields.items() if field.numeric and is_an_age(field)]
    fields |= {one.sense.fact.name: Decimal(0) for one in named if one.negated and not one.sense.fact.unit}
    for number in pieces.numbers(piece):
        following = [m.sense.fact.name for m in named if 0 <= utterance.span_of(m).start - number.end <= 1]
        if number.spelt and number.amount == 1 and number.is_bare and not following:
            continue  # It is the "one" of "one is 45".
        for key in (following or ages)[:1]:
            if (value := pieces.value(number, key)) is not None:
                fields.setdefault(key, value)
    return fields
