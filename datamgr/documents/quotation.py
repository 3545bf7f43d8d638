"""Picks the sentences of a passage to quote in an answer."""

from collections import Counter

from datamgr.documents.sentences import sentence_spans
from datamgr.documents.terms import terms_of


def quotation(question: str, text: str, *, limit: int = 450) -> str:
    """The run of whole sentences, at most `limit` characters long, that best answers the question.

    Half a sentence can say the opposite of the whole, so one that is longer than `limit` is quoted in full.
    """
    spans = sentence_spans(text)
    if len(text.strip()) <= limit or not spans:
        return text.strip()
    asked = set(terms_of(question))
    matches = [asked.intersection(terms_of(text[start:end])) for start, end in spans]
    spread = Counter(term for terms in matches for term in terms)

    def run_from(first: int) -> range:
        stop = first + 1
        while stop < len(spans) and spans[stop][1] - spans[first][0] <= limit:
            stop += 1
        return range(first, stop)

    def merit(run: range) -> tuple[float, bool, int]:
        covered = sorted({term for at in run for term in matches[at]})
        # An item of a list means little without the words that lead into the list.
        leads_in = text[spans[run.start][1] - 1] == ":" and len(run) > 1
        opens_well = leads_in or bool(matches[run.start])
        return sum(1 + 1 / spread[term] for term in covered), opens_well, -run.start

    best = max(map(run_from, range(len(spans))), key=merit)
    return text[spans[best.start][0] : spans[best[-1]][1]].strip()
