"""Answers from the documents where no rule decides. It quotes, and gives no verdict."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from agents.chat.answers.blocks import Block, Quotation
from agents.chat.answers.clauses import place, quoted
from agents.chat.answers.records import customer_label
from agents.chat.dialogue.commands import Hold, NoteLine
from agents.chat.identity import pending_check
from agents.chat.language.words import content_stems, holds_phrase, phrase_of, words_of
from agents.chat.reply import ChatStatus, Reply
from agents.chat.turn import Turn
from agents.chat.understanding.answerability import answering
from agents.chat.understanding.intent.naming import names_of
from agents.tools.documents.search import passages, products_not_held, relevant
from agents.tools.topics import Topic
from datamgr.documents.values import Clause, DocumentInfo
from engine.decisions.decision import Decision
from engine.errors import UnavailableError
from engine.facts.values import fold, spoken

if TYPE_CHECKING:
    from agents.llm.document_tools import DocumentTools

MOST_QUOTED, MOST_NEAREST = 4, 2
_AROUND_A_TERM = re.compile(
    r"\b(explain|define|meant? by|meaning of|read (me|out)|(small|fine) print|wording|booklet)\b", re.I
)


def _stems_in_names(documents: Iterable[DocumentInfo]) -> set[str]:
    return content_stems(words_of(spoken(" ".join(f"{d.name} {d.product or ''}" for d in documents))))


def _name_stems_by_product(turn: Turn) -> dict[str, set[str]]:
    """The words in the names of each product's documents."""
    public = [d for d in turn.context.store.library.documents() if d.product and d.kind != "certificate"]
    return {d.product or "": _stems_in_names(other for other in public if other.product == d.product) for d in public}


def unruled_product(turn: Turn) -> str | None:
    """The product that the message names, if it has documents but no rules.

    The message must call it by words that no other product's name has.
    """
    names = _name_stems_by_product(turn)
    spread = Counter(stem for name in names.values() for stem in name)
    ruled = {term for terms in turn.router.ranking.vocabularies.values() for term in terms}
    # One word is enough where it is written as a name.
    text, words = turn.utterance.text, turn.utterance.words
    said = {word.stem: 2 if word.start > 0 and text[word.start].isupper() else 1 for word in words if word.is_content}
    scores = {p: sum(said.get(stem, 0) for stem in name - ruled if spread[stem] == 1) for p, name in names.items()}
    named = [product for product, score in scores.items() if score >= 2]
    decisions = turn.context.rulebook.decisions.values()
    has_rules = {*turn.context.rulebook.products, *(p for decision in decisions for p in decision.heading.products)}
    return named[0] if len(named) == 1 and named[0] not in has_rules else None


def _has_documents_on(turn: Turn, line: frozenset[str]) -> bool:
    """Whether any document's name or title has a word of this line of business."""
    documents = turn.context.store.library.documents()
    return any(line & (_stems_in_names([document]) | content_stems(words_of(document.title))) for document in documents)


def _product_named(turn: Turn) -> str | None:
    """The product that the message names."""
    held = {fold(d.product): d.product for d in turn.context.store.library.documents() if d.product}
    phrase = phrase_of(turn.text)
    called = {key: {phrase_of(f"{spoken(key)} {noun}") for noun in ("policy", "insurance", "cover")} for key in held}
    for topic in turn.router.topics.values():
        if topic.intent == "quote" and fold(topic.name) in called:
            called[fold(topic.name)] |= names_of(topic)
    named = [held[key] for key, names in called.items() if any(holds_phrase(phrase, name) for name in names)]
    return named[0] if len(named) == 1 else None


def reader_of_documents(turn: Turn) -> str | None:
    """The customer whose own documents may be quoted. While an identity check is pending, that is nobody."""
    return None if pending_check(turn.context.rulebook, turn.state) else turn.state.caller.customer_id


def products_left_out(turn: Turn) -> list[str]:
    """The products to leave out of a search: those that the customer does not hold, unless the message names one."""
    history = turn.history
    not_held = products_not_held(turn.context, history) if history else []
    named = (unruled_product(turn) or _product_named(turn)) if not_held else None
    return [product for product in not_held if product != named]


def to_read(turn: Turn, topic: Topic) -> list[Clause]:
    """The clauses to offer for reading where no rule decides a case."""
    products = topic.asked.heading.products if isinstance(topic.asked, Decision) else ()
    held = {document.product for document in turn.context.store.library.documents()}
    product = products[0] if len(products) == 1 and products[0] in held else None
    try:
        return passages(turn.context, turn.text, product=product, not_products=products_left_out(turn))
    except UnavailableError:
        return []


def asked_of_the_documents(turn: Turn, *, earlier: str = "", doubtful: bool = False) -> Reply | None:
    """Answers from the documents, or gives None where nothing in them is on the subject.

    `earlier` is the question that this message follows up. One that is `doubtful` may be on another subject altogether.
    """
    question = f"{earlier} {turn.text}".strip()
    try:
        found = _searched(turn, question, doubtful=doubtful)
    except UnavailableError as error:
        return Reply("wording", "no_ruling", [turn.say("documents_down"), str(error)])
    turn.apply(Hold(wording=(earlier or turn.text) if found else None))
    return _in_the_documents(turn, found, question) if found else None


def with_a_clause_that_may_help(turn: Turn, reply: Reply) -> Reply:
    """Adds the clause that answers a message, if there is one, below the question that the reply asks."""
    with suppress(UnavailableError):
        found = _searched(turn, turn.text, doubtful=False)
        if sources := found and answering(turn.context, turn.text, found)[:MOST_NEAREST]:
            clauses: list[Block] = [turn.say("may_help"), *quoted(turn.say, sources, MOST_NEAREST, is_cited=False)]
            others = [block for block in reply.blocks if not isinstance(block, Quotation)]
            return replace(reply, blocks=[*others, *clauses], sources=sources)
    return reply


def _searched(turn: Turn, question: str, *, doubtful: bool) -> list[Clause]:
    """Searches for the clauses nearest to a question. If it names a product, no other product's wording is searched."""
    if (foreign := turn.router.foreign_line(turn.text)) and not _has_documents_on(turn, foreign):
        return []
    if product := unruled_product(turn) or _product_named(turn):
        # Within the product's documents its name is on every page, and would only draw the search to their titles.
        name = set(phrase_of(spoken(product)))
        question = " ".join(question[w.start : w.end] for w in words_of(question) if w.stem not in name) or question
    # The words that ask for a term's meaning are in no clause, and would hide the term.
    question = _AROUND_A_TERM.sub(" ", question)
    customer_id, left_out = reader_of_documents(turn), products_left_out(turn)
    find = partial(passages, turn.context, question, customer_id=customer_id, not_products=left_out, doubtful=doubtful)
    if product:
        return find(product=product) or find(kinds=["procedure"])
    return find()


def with_found(turn: Turn, reply: Reply, tools: "DocumentTools") -> Reply:
    """Adds the clauses that the model found, if they are near the user's own message or its rewording of that."""
    every = (*relevant(turn.context, turn.text, tools.kept, tools.queries), *reply.sources)
    sources = {(clause.document, clause.section): clause for clause in reversed(every)}
    kept = [
        key
        for key in dict.fromkeys((c.document, c.section) for c in every)
        if all(key != (d.document, d.section) for d in tools.dropped)
    ]
    is_changed = kept and set(kept) != {(clause.document, clause.section) for clause in reply.sources}
    return _in_the_documents(turn, [sources[key] for key in kept], turn.text) if is_changed else reply


def _in_the_documents(turn: Turn, found: Sequence[Clause], question: str) -> Reply:
    """Quotes the clauses that answer. If none does, it says so, and shows the nearest as no more than that."""
    if sources := answering(turn.context, question, found):
        return _quoting(turn, sources)
    say, nearest = turn.say, found[:MOST_NEAREST]
    return Reply(
        "wording", "no_ruling", [say("no_answer"), *quoted(say, nearest, MOST_NEAREST, is_cited=False)], sources=nearest
    )


def _quoting(turn: Turn, sources: Sequence[Clause]) -> Reply:
    """Gives the clauses as the answer.

    For a yes-or-no question the status is `no_ruling`, since a clause is no verdict.
    """
    say = turn.say
    lines: list[Block] = [
        *_warning_if_not_held(turn),
        say("documents_say"),
        *quoted(say, sources, MOST_QUOTED, is_cited=False),
    ]
    if others := [place(say, source) for source in sources[MOST_QUOTED:]]:
        lines.append(say("see_also", places="; ".join(others)))
    quotation = place(say, sources[0])
    turn.apply(NoteLine(quotation, say("note_quoted", question=turn.utterance.text[:200], place=quotation)))
    status: ChatStatus = "no_ruling" if turn.utterance.asks_whether else "answered"
    return Reply("wording", status, lines, sources=sources)


def _warning_if_not_held(turn: Turn) -> list[str]:
    """A warning, where the message names a product that this customer does not hold."""
    history = turn.history
    named = (unruled_product(turn) or _product_named(turn)) if history else None
    if history is None or named is None or named not in products_not_held(turn.context, history):
        return []
    return [turn.say("no_policy", customer=customer_label(history.customer), products=turn.say.name(named))]
