"""Picks the sentences of a passage to quote in an answer."""

import re
from collections import Counter
from collections.abc import Sequence

from datamgr.documents.index.terms import terms_of
from datamgr.documents.parsing.sentences import sentence_spans
from datamgr.models.transformer import Embed

# All of the question's words together are worth this much of a cosine.
_FOR_WORDS = 0.3
# A clause states its rule first, and qualifies it afterwards.
_FOR_OPENING = 0.08
_MOST_EMBEDDED = 60
_REFERS_BACK = re.compile(r"(?:This|These|That|Those|Such|It|They|However|Otherwise)\b")


def quotation(question: str, text: str, *, limit: int = 450, embed: Embed | None = None) -> str:
    """The run of whole sentences, at most `limit` characters long, that best answers the question.

    Half a sentence can say the opposite of the whole, so one that is longer than `limit` is quoted in full.
    With `embed`, a sentence is found by its meaning as well as its words.
    """
    spans = sentence_spans(text)
    if len(text.strip()) <= limit or len(spans) < 2:
        return text.strip()
    sentences = [text[start:end] for start, end in spans]
    asked = set(terms_of(question))
    matches = [asked.intersection(terms_of(sentence)) for sentence in sentences]
    spread = Counter(term for terms in matches for term in terms)
    closeness = _closeness(question, sentences, embed)

    def run_from(first: int) -> range:
        stop = first + 1
        while stop < len(spans) and spans[stop][1] - spans[first][0] <= limit:
            stop += 1
        # Words that lead into a list are no use without it.
        while stop > first + 1 and sentences[stop - 1].endswith(":"):
            stop -= 1
        return range(first, stop)

    def merit(run: range) -> tuple[float, bool, int]:
        covered = sorted({term for at in run for term in matches[at]})
        by_words = sum(1 + 1 / spread[term] for term in covered) / (2 * len(asked) or 1)
        by_meaning = max(closeness[at] for at in run)
        # An item of a list means little without the words that lead into the list.
        leads_in = sentences[run.start].endswith(":") and len(run) > 1
        opens_well = leads_in or bool(matches[run.start] and not _REFERS_BACK.match(sentences[run.start]))
        return by_meaning + _FOR_WORDS * by_words, opens_well, -run.start

    best = max(map(run_from, range(len(spans))), key=merit)
    return text[spans[best.start][0] : spans[best[-1]][1]].strip()


def _closeness(question: str, sentences: Sequence[str], embed: Embed | None) -> list[float]:
    vectors = embed([question, *sentences]) if embed and len(sentences) <= _MOST_EMBEDDED else None
    if vectors is None:
        return [0.0] * len(sentences)
    first, *rest = map(float, vectors[1:] @ vectors[0])
    return [first + _FOR_OPENING, *rest]
