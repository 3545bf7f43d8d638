"""One message, with everything that can be found in it before a topic is known."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from agents.language.lexicon import Mention
from agents.language.markers import has_marker, opens_with
from agents.language.quantities import Quantity
from agents.language.words import Word

LONGEST_PASSAGE = 380
"""In characters: about as much as the entailment model reads at once."""
_SENTENCE = re.compile(
    rf"\S.{{0,{LONGEST_PASSAGE - 2}}}?(?:(?<![Rr]s)[.!?]+(?=\s)|$)|\S.{{0,300}}(?=\s)|\S{{1,300}}", re.M
)
_MOST_IN_A_FRAGMENT = 2


class Span(NamedTuple):
    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True, eq=False)
class Utterance:
    text: str
    """As it was typed."""
    masked: str
    """With its spelling tidied, and @customer, @policy or @claim in place of names and ids."""
    today: date
    words: Sequence[Word]
    """Without names and ids, so that their digits and surnames are not read as facts."""
    mentions: Sequence[Mention]
    quantities: Sequence[Quantity]

    def has(self, marker: str) -> bool:
        return has_marker(self.words, marker)

    def quote(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def span_of(self, mention: Mention) -> Span:
        return Span(self.words[mention.first].start, self.words[mention.last].end)

    def between(self, start: int, end: int) -> list[Word]:
        return [word for word in self.words if start <= word.start and word.end <= end]

    def clause_at(self, span: Span) -> list[Word]:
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
        return list(dict.fromkeys(map(self.quote, _runs(self.sentences))))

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
        taken = [*map(self.span_of, self.mentions), *(Span(one.start, one.end) for one in self.quantities)]
        content = (word for word in self.words if word.is_content)
        return [word for word in content if not any(Span(word.start, word.end).overlaps(span) for span in taken)]


def _runs(sentences: Sequence[Span]) -> Iterator[Span]:
    run = list(sentences[:1])
    for sentence in sentences[1:]:
        if sentence.end - run[0].start > LONGEST_PASSAGE:
            yield Span(run[0].start, run[-1].end)
            run = []
        run.append(sentence)
    if run:
        yield Span(run[0].start, run[-1].end)
