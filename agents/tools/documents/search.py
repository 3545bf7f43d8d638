"""Finds words in the documents: the clause that a rule cites, or the passages that answer a question."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from agents.tools.context import Context
from agents.tools.documents.citations import has_changed
from agents.tools.documents.leads import leads_for
from datamgr.documents.search.quotation import quotation
from datamgr.documents.values import Clause, DocumentKind
from datamgr.records.values import History
from engine.decisions.ruling import Citation
from engine.errors import InputError
from engine.facts.values import fold
from engine.requests import RequestType

MOST_DOCUMENTS, LONGEST_MATCHED = 8, 1000
_ON_THE_SUBJECT, _PLAINLY_ON_THE_SUBJECT = 0.33, 0.5
_NEAR_THE_QUESTION, _NEAR_A_REWORDING = 0.3, 0.45


class Cited(NamedTuple):
    """A clause that a rule cites, and whether its words have changed since the rule was published."""

    clause: Clause
    """The clause as the document has it today, cut down to the sentences that bear on the rule."""
    has_changed: bool


def cited_clauses(context: Context, citations: Iterable[Citation], products: Collection[str] = ()) -> list[Cited]:
    """Finds one clause for each rule that is cited.

    A rule that several products share cites each product's wording, and that of `products` is taken.
    """
    found: dict[str, Cited] = {}
    published = context.store.rulebooks.clauses_of(context.rulebook.hash)
    for cited in citations:
        ours = [source for source in cited.source if fold(source.partition("/")[0]) in map(fold, products)]
        for source in ours or cited.source:
            with suppress(InputError):
                if clause := context.store.library.clause(source):
                    words = quotation(cited.because, clause.text, limit=300)
                    found.setdefault(source, Cited(replace(clause, text=words), has_changed(published, source, clause)))
                    break
    return list(found.values())


def procedure_of(context: Context, request: RequestType) -> list[Clause]:
    """The clauses that say how a request is carried out."""
    return clauses_at(context, request.source, request.title)


def clauses_at(context: Context, sources: Iterable[str], subject: str) -> list[Clause]:
    """The clauses that these sources name, each cut down to its sentences on the subject."""
    clauses = []
    for source in sources:
        with suppress(InputError):
            if clause := context.store.library.clause(source):
                clauses.append(replace(clause, text=quotation(subject, clause.text, limit=600)))
    return clauses


def products_not_held(context: Context, history: History) -> list[str]:
    """Lists the products that have documents, and of which the customer has no policy.

    Procedures that belong to no product are for everybody.
    """
    rulebook, documents = context.rulebook, context.store.library.documents()
    if not history.policies or not all(policy.product for policy in history.policies):
        return []
    sold = {*rulebook.products, *(name for one in rulebook.decisions.values() for name in one.heading.products)}
    sold |= {document.product or "" for document in documents if document.kind != "procedure"}
    others = set(map(fold, sold)) - {fold(policy.product or "") for policy in history.policies}
    return sorted({d.product for d in documents if d.product and fold(d.product) in others})


def passages(
    context: Context,
    question: str,
    *,
    product: str | None = None,
    document: str | None = None,
    section: str | None = None,
    kinds: Sequence[DocumentKind] = (),
    customer_id: str | None = None,
    not_products: Sequence[str] = (),
    doubtful: bool = False,
) -> list[Clause]:
    """Finds the passages that best answer a question.

    It takes the best of each document, since wordings differ on the same point, or the best three if only one document
    matches. With `doubtful`, the question may be off the subject, so a closer match is needed.
    """
    hits = context.store.library.search(
        question,
        product=product,
        document=document,
        section=section,
        kinds=kinds,
        customer_id=customer_id,
        not_products=not_products,
        not_kinds=["claim_form"],
        leads=leads_for(context.rulebook, question),
        k=20,
    )
    roles = context.rulebook.settings.roles
    if roles.plays("question_on_a_wait", question[:LONGEST_MATCHED]):
        hits = [hit for hit in hits if not hit.defined_term or roles.plays("definition_of_a_wait", hit.defined_term)]
    # Search returns even weak passages. A message that may be off the subject is answered only from a close one.
    floor = _PLAINLY_ON_THE_SUBJECT if doubtful else _ON_THE_SUBJECT
    is_on_the_subject = any(hit.similarity is None or hit.similarity >= floor or hit.coverage > 0.99 for hit in hits)
    if not (product or document or is_on_the_subject):
        return []
    hits = [hit for hit in hits if hit.score >= 0.7 * hits[0].score]
    embed = context.store.library.embed
    firsts = {hit.document: hit for hit in reversed(hits)}
    chosen = [hit for hit in hits if firsts[hit.document] is hit] if len(firsts) > 1 else hits[:3]
    return [
        Clause(h.document, h.title, h.section, h.path, h.page, quotation(question, h.text, embed=embed), h.ocr)
        for h in chosen[:MOST_DOCUMENTS]
    ]


def relevant(context: Context, question: str, clauses: Sequence[Clause], queries: Sequence[str] = ()) -> list[Clause]:
    """Keeps the clauses that are near in meaning to the question, or to a rewording of it among a model's `queries`.

    A query counts as a rewording only if it is near the question itself. Without an embedder to tell, none is kept.
    """
    texts = [question, *queries, *(clause.text for clause in clauses)]
    if (vectors := context.store.library.embed(texts) if clauses else None) is None:
        return []
    asked = vectors[0]
    rewordings = [query for query in vectors[1 : 1 + len(queries)] if query @ asked >= _NEAR_A_REWORDING]
    return [
        clause
        for clause, own in zip(clauses, vectors[1 + len(queries) :], strict=True)
        if own @ asked >= _NEAR_THE_QUESTION or any(own @ query >= _NEAR_A_REWORDING for query in rewordings)
    ]
