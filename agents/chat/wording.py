"""Answers from the documents where no rule decides. It quotes, and gives no verdict."""

from collections import Counter
from functools import partial

from agents.chat.reply import Reply
from agents.chat.turn import Turn
from agents.composer.clauses import place, quoted
from agents.router import cues
from agents.router.topics import Topic
from agents.router.words import content_stems, phrase_of, words_of
from agents.tools.search import Source, passages
from datamgr.documents.values import DocumentInfo
from engine.decisions.decision import Decision
from engine.errors import UnavailableError
from engine.facts.values import fold, spoken

WORDING = "wording"
MOST_QUOTED = 4


def named_document(turn: Turn) -> DocumentInfo | None:
    """The document that the message calls by two or more words that no other document's name has."""
    documents = [document for document in turn.context.store.library.documents() if document.kind != "certificate"]
    names = [content_stems(words_of(spoken(f"{d.name} {d.product or ''}"))) for d in documents]
    spread = Counter(stem for name in names for stem in name)
    known = {term for topic in turn.router.topics.values() for term in topic.vocabulary}
    said = content_stems(words_of(turn.text)) - known
    counts = [sum(spread[stem] == 1 for stem in name & said) for name in names]
    return documents[counts.index(max(counts))] if max(counts, default=0) >= 2 else None


def _product(turn: Turn) -> str | None:
    """The product that the message names, or else that of the policy being discussed."""
    held = {fold(d.product): d.product for d in turn.context.store.library.documents() if d.product}
    phrase = f" {' '.join(phrase_of(turn.text))} "
    called = {key: {phrase_of(f"{spoken(key)} {noun}") for noun in ("policy", "insurance", "cover")} for key in held}
    for topic in turn.router.topics.values():
        if topic.intent == "quote" and fold(topic.name) in called:
            called[fold(topic.name)] |= topic.names
    named = [held[key] for key, names in called.items() if any(f" {' '.join(name)} " in phrase for name in names)]
    return named[0] if len(named) == 1 else None


def to_read(turn: Turn, topic: Topic) -> list[Source]:
    products = topic.asked.heading.products if isinstance(topic.asked, Decision) else ()
    held = {document.product for document in turn.context.store.library.documents()}
    try:
        return passages(
            turn.context, turn.text, product=products[0] if len(products) == 1 and products[0] in held else None
        )
    except UnavailableError:
        return []


def from_wording(turn: Turn, question: str, document: DocumentInfo | None) -> Reply | None:
    """None where nothing in the documents is relevant."""
    find = partial(passages, turn.context, customer_id=turn.memory.subject.customer_id)
    try:
        if document:
            name = content_stems(words_of(spoken(f"{document.name} {document.product or ''}")))
            question = " ".join(question[w.start : w.end] for w in words_of(question) if w.stem not in name)
            sources = find(question, document=document.name)
        else:
            product = _product(turn)
            sources = find(question, product=product)
            sources = sources or (find(question) if product else [])
    except UnavailableError as error:
        return Reply(
            WORDING, "no_ruling", ["No rule decides this, and the documents cannot be searched now.", str(error)]
        )
    if not sources:
        return None
    lines = ["No rule decides this. The documents say:", *quoted(sources, MOST_QUOTED)]
    lines += [f"See also: {'; '.join(map(place, sources[MOST_QUOTED:]))}."] * (len(sources) > MOST_QUOTED)
    return Reply(WORDING, "no_ruling" if cues.YES_OR_NO.search(turn.text) else "answered", lines, sources=sources)
