"""Answers from the documents where no rule decides. It quotes, and gives no verdict."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from agents.chat.reply import Reply
from agents.chat.turn import Turn
from agents.composer.blocks import Block
from agents.composer.clauses import place, quoted
from agents.router import cues
from agents.router.topics import Topic
from agents.router.words import content_stems, holds_phrase, phrase_of, words_of
from agents.tools.search import passages
from datamgr.documents.values import Clause, DocumentInfo
from engine.decisions.decision import Decision
from engine.errors import UnavailableError
from engine.facts.values import fold, spoken

MOST_QUOTED = 4


def _name_of(documents: Iterable[DocumentInfo]) -> set[str]:
    return content_stems(words_of(spoken(" ".join(f"{d.name} {d.product or ''}" for d in documents))))


def _by_product(turn: Turn) -> dict[str, set[str]]:
    """The words in the names of each product's documents."""
    public = [d for d in turn.context.store.library.documents() if d.product and d.kind != "certificate"]
    return {d.product or "": _name_of(other for other in public if other.product == d.product) for d in public}


def unruled_product(turn: Turn) -> str | None:
    """A product that has documents only, which the message calls by words that no other product's name has."""
    names = _by_product(turn)
    spread = Counter(stem for name in names.values() for stem in name)
    ruled = {term for topic in turn.router.topics.values() for term in topic.vocabulary}
    # One word is enough where it is written as a name.
    said = {w.stem: 1 + (w.start > 0 and turn.text[w.start].isupper()) for w in words_of(turn.text) if w.is_content}
    scores = {p: sum(said.get(stem, 0) for stem in name - ruled if spread[stem] == 1) for p, name in names.items()}
    named = [product for product, score in scores.items() if score >= 2]
    decisions = turn.context.rulebook.decisions.values()
    has_rules = {*turn.context.rulebook.products, *(p for decision in decisions for p in decision.heading.products)}
    return named[0] if len(named) == 1 and named[0] not in has_rules else None


def has_documents_on(turn: Turn, line: frozenset[str]) -> bool:
    documents = turn.context.store.library.documents()
    return any(line & (_name_of([document]) | content_stems(words_of(document.title))) for document in documents)


def _product(turn: Turn) -> str | None:
    """The product that the message names."""
    held = {fold(d.product): d.product for d in turn.context.store.library.documents() if d.product}
    phrase = phrase_of(turn.text)
    called = {key: {phrase_of(f"{spoken(key)} {noun}") for noun in ("policy", "insurance", "cover")} for key in held}
    for topic in turn.router.topics.values():
        if topic.intent == "quote" and fold(topic.name) in called:
            called[fold(topic.name)] |= topic.names
    named = [held[key] for key, names in called.items() if any(holds_phrase(phrase, name) for name in names)]
    return named[0] if len(named) == 1 else None


def to_read(turn: Turn, topic: Topic) -> list[Clause]:
    products = topic.asked.heading.products if isinstance(topic.asked, Decision) else ()
    held = {document.product for document in turn.context.store.library.documents()}
    try:
        return passages(
            turn.context, turn.text, product=products[0] if len(products) == 1 and products[0] in held else None
        )
    except UnavailableError:
        return []


def from_wording(turn: Turn, product: str | None, *, earlier: str = "", doubtful: bool = False) -> Reply | None:
    """None where nothing in the documents is relevant. Another product's wording never answers for a named one.

    `earlier` is the question that this message follows up. One that is `doubtful` may be on another subject altogether.
    """
    product, question = product or _product(turn), f"{earlier} {turn.text}".strip()
    if product:
        # Within the product's documents its name is on every page, and would only draw the search to their titles.
        name = set(phrase_of(spoken(product)))
        question = " ".join(question[w.start : w.end] for w in words_of(question) if w.stem not in name) or question
    # The words that ask for a term's meaning are in no clause, and would hide the term.
    question = cues.AROUND_A_TERM.sub(" ", question)
    find = partial(passages, turn.context, question, customer_id=turn.memory.subject.customer_id, doubtful=doubtful)
    try:
        sources = (find(product=product) or find(kinds=["procedure"])) if product else find()
    except UnavailableError as error:
        return Reply("wording", "no_ruling", [turn.say("documents_down"), str(error)])
    turn.memory.wording = (earlier or turn.text) if sources else None
    return in_the_documents(turn, sources) if sources else None


def in_the_documents(turn: Turn, sources: Sequence[Clause]) -> Reply:
    lines: list[Block] = [turn.say("documents_say"), *quoted(turn.say, sources, MOST_QUOTED)]
    if others := [place(turn.say, source) for source in sources[MOST_QUOTED:]]:
        lines.append(turn.say("see_also", places="; ".join(others)))
    return Reply("wording", "no_ruling" if cues.YES_OR_NO.search(turn.text) else "answered", lines, sources=sources)
