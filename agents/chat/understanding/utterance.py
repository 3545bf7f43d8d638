"""One message, with everything that can be found in it before a topic is known."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

from agents.chat.language.lexicon import Mention
from agents.chat.language.markers import has_marker, opens_with
from agents.chat.language.quantities import Quantity
from agents.chat.language.words import NEGATORS, Word

LONGEST_PASSAGE = 380
"""The most characters in a passage, which is about as much as the entailment model reads at once."""
_SENTENCE = re.compile(
    rf"\S.{{0,{LONGEST_PASSAGE - 2}}}?(?:(?<![Rr]s)[.!?]+(?=\s)|$)|\S.{{0,300}}(?=\s)|\S{{1,300}}", re.M
)
_MOST_IN_A_FRAGMENT, _MOST_IN_A_PLAIN_TURN, _MOST_IN_A_PLAIN_MESSAGE = 2, 5, 9
"""Limits on a message's length, counted in content words that are no listed word and no number."""
_ASIDE_REACH = 70
_REQUESTS = ("asking_a_price", "asking_about_cover", "asking_how_much")


class Span(NamedTuple):
    """A stretch of the message's text, by the positions of its characters."""

    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


def span_of(quantity: Quantity) -> Span:
    return Span(quantity.start, quantity.end)


@dataclass(frozen=True, eq=False)
class Utterance:
    """A message with its words, its listed phrases and its quantities."""

    text: str
    """The message as it was typed."""
    masked: str
    """The message with its spelling tidied, and @customer, @policy or @claim in place of names and ids."""
    today: date
    words: Sequence[Word]
    """The words without names and ids, so that their digits and surnames are not read as facts."""
    mentions: Sequence[Mention]
    quantities: Sequence[Quantity]
    product_stems: Collection[str] = ()
    """The words in the names of the workspace's products."""

    def about(self, facts: Collection[str]) -> "Utterance":
        """The same message with only the mentions of these facts.

        Another topic's listed words become ordinary words.
        """
        return replace(self, mentions=[mention for mention in self.mentions if mention.sense.fact.name in facts])

    def has(self, marker: str) -> bool:
        """Whether the message holds a marker of this kind from markers.yaml."""
        return has_marker(self.words, marker)

    def quote(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def span_of(self, mention: Mention) -> Span:
        return Span(self.words[mention.first].start, self.words[mention.last].end)

    def between(self, start: int, end: int) -> list[Word]:
        """The words that lie wholly between two positions of the text."""
        first = bisect_left(self.words, start, key=lambda word: word.start)
        return list(self.words[first : bisect_right(self.words, end, key=lambda word: word.end)])

    def word_after(self, end: int) -> Word | None:
        """The word that follows with only a space between."""
        return next((word for word in self.between(end, end + 40)[:1] if self.text[end : word.start] == " "), None)

    def is_said_of_a_person(self, number: Quantity) -> bool:
        """Whether a bare number is given as somebody's age, as in "she is 33" and "I'm 21"."""
        lead = self.between(number.start - 8, number.start)[-2:]
        return number.is_bare and has_marker(lead, "giving_an_age") and lead[-1].end == number.start - 1

    def clause_at(self, span: Span) -> list[Word]:
        """The words of the clauses that this span touches."""
        clauses = {word.clause for word in self.words if span.overlaps(Span(word.start, word.end))}
        return [word for word in self.words if word.clause in clauses]

    @cached_property
    def sentences(self) -> Sequence[Span]:
        return [Span(*found.span()) for found in _SENTENCE.finditer(self.text)]

    def sentence_at(self, span: Span) -> Span:
        return next((sentence for sentence in self.sentences if sentence.end > span.start), span)

    def passage_at(self, span: Span) -> str:
        """The sentence at this span, with as many of its neighbours as fit."""
        start, end = own = self.sentence_at(span)
        for other in sorted(self.sentences, key=lambda sentence: abs(sentence.start - own.start)):
            if max(end, other.end) - min(start, other.start) <= LONGEST_PASSAGE:
                start, end = min(start, other.start), max(end, other.end)
        return self.text[start:end]

    @cached_property
    def passages(self) -> Sequence[str]:
        """The whole message, in runs of sentences that the entailment model can read."""
        return list(dict.fromkeys(map(self.quote, _passages_of(self.sentences))))

    def qualifying(self, span: Span) -> Sequence[Word]:
        """The rest of the sentence from a "but" that follows these words."""
        after = self.between(span.end, self.sentence_at(span).end)
        return next((after[at:] for at, word in enumerate(after) if has_marker([word], "contrasting")), [])

    def is_qualified(self, span: Span) -> bool:
        """Whether the sentence of these words has a "but" after them, or a negation in an earlier clause."""
        own = {word.clause for word in self.clause_at(span)}
        earlier = (word for word in self.between(self.sentence_at(span).start, span.start) if word.clause not in own)
        return bool(self.qualifying(span)) or any(word.text == "not" for word in earlier)

    def is_taken_back(self, span: Span) -> bool:
        """Whether a "but" with a negation follows these words, as in "he is diabetic but is not on the policy"."""
        later = self.qualifying(span)
        return any(word.text in NEGATORS and word.clause == later[0].clause for word in later[:5])

    def is_aside(self, span: Span) -> bool:
        """Whether these words are said of an outsider, such as a neighbour, or are only a guess."""
        before = self.between(max(self.sentence_at(span).start, span.start - _ASIDE_REACH), span.end)
        turns = [at for at, word in enumerate(before) if has_marker([word], "contrasting") or word.text == "mine"]
        since = before[turns[-1] if turns else 0 :]
        # "A quote for my brother" makes it his case.
        others = [word for at, word in enumerate(since) if at < 2 or since[at - 2].text != "for"]
        return has_marker(others, "outsiders") or has_marker(since[-6:], "hedging")

    @cached_property
    def is_involved(self) -> bool:
        """Whether the message is so long, hedged or self-correcting that even two signals may misread it."""
        if self.has("hedging"):
            return True
        turns = self.has("contrasting") or (self.has("correcting") and len(self.sentences) > 1)
        return len(self.other_words) > (_MOST_IN_A_PLAIN_TURN if turns else _MOST_IN_A_PLAIN_MESSAGE)

    def asks(self, marker: str) -> bool:
        """Whether a marker stands in a question or in the last sentence, where the request usually is."""
        asking = [one for one in self.sentences[:-1] if self.text[one.end - 1] == "?"] + list(self.sentences[-1:])
        return any(has_marker(self.between(*sentence), marker) for sentence in asking)

    @cached_property
    def is_question(self) -> bool:
        return "?" in self.text or opens_with(self.words, "asking_what") or opens_with(self.words, "asking_whether")

    @cached_property
    def asks_whether(self) -> bool:
        """Whether a clause opens as a question for yes or no does."""
        firsts = {word.clause: word for word in reversed(self.words)}
        return has_marker(list(firsts.values()), "asking_whether")

    @cached_property
    def corrects(self) -> bool:
        """Whether it is worded as a correction of something that was said before."""
        return self.has("correcting") or (opens_with(self.words, "disagreeing") and self.words[-1].clause > 0)

    @cached_property
    def follows_on(self) -> bool:
        """Whether it is worded as the next part of a question, and could not stand alone."""
        marked = opens_with(self.words, "opening_a_follow_up") or self.has("following") or self.has("supposing")
        return marked or self.corrects or self.is_fragment

    @cached_property
    def is_fragment(self) -> bool:
        """Whether it has hardly a word besides its facts."""
        return len(self.other_words) <= _MOST_IN_A_FRAGMENT and not self.asks_whether

    @cached_property
    def other_words(self) -> Sequence[Word]:
        """The content words that are no listed word and no number."""
        taken = [*map(self.span_of, self.mentions), *map(span_of, self.quantities)]
        content = (word for word in self.words if word.is_content)
        return [word for word in content if not any(Span(word.start, word.end).overlaps(span) for span in taken)]

    @cached_property
    def remarks(self) -> Sequence[Word]:
        """The other words that say something of the case. A product's name and a word such as "quote" do not."""
        unnamed = (word for word in self.other_words if word.stem not in self.product_stems)
        return [word for word in unnamed if not any(has_marker([word], kind) for kind in _REQUESTS)]


def _passages_of(sentences: Sequence[Span]) -> Iterator[Span]:
    """Joins neighbouring sentences into spans of at most `LONGEST_PASSAGE` characters."""
    run = list(sentences[:1])
    for sentence in sentences[1:]:
        if sentence.end - run[0].start > LONGEST_PASSAGE:
            yield Span(run[0].start, run[-1].end)
            run = []
        run.append(sentence)
    if run:
        yield Span(run[0].start, run[-1].end)
