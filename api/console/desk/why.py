"""The chain behind a logged ruling: each rule, its clause, and what would change the outcome."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from agents.chat.answers.blocks import Item
from agents.chat.answers.branches import changes
from agents.chat.answers.clauses import place
from agents.chat.answers.reasons import reasons
from agents.chat.answers.rulings import Composer
from agents.tools.documents.citations import has_changed
from agents.tools.rulings.logged_case import logged_case
from agents.tools.rulings.ruling import rule_on
from api.console.fields import label
from datamgr.documents.search.quotation import quotation
from datamgr.store import Store
from engine.decisions.ruling import Citation
from engine.errors import InputError


def why(store: Store, composer: Composer, ruling_id: str) -> dict[str, Any]:
    """Explains a logged ruling, for the desk and the studio.

    It is worked out from the ruling's own rulebook and facts, whatever is live now.
    """
    logged = store.rulings.get(ruling_id)
    kept, rulebook = logged_case(logged), store.rulebooks.read(logged.rulebook)
    composer, then = replace(composer, rulebook=rulebook), logged.to_json()
    is_single = then["status"] == "decided" and not isinstance(then["outputs"], list)
    ruled = rule_on(rulebook, kept.asked_in(rulebook), kept.case, explain=is_single)
    ruling, explanation = ruled.ruling, ruled.explanation
    published = store.rulebooks.clauses_of(logged.rulebook)
    chain = [
        {"decision": part["decision"], "label": label(composer, part["decision"]), "is_sure": bool(part["fired"])}
        | cited
        | {"clauses": list(_clauses(store, composer, Citation(**cited), published))}
        for part in (then, *then["steps"][::-1])
        for cited in part["fired"] or part["candidates"][:3]
    ]
    told = [(cited.rule, cited.location) for cited in reasons(rulebook, ruling)]
    chain.sort(key=lambda link: ((link["rule"], link["location"]) not in told, not link["clauses"]))
    if kept.is_quote:  # The price's own cell comes before its discounts and its tax.
        chain.sort(key=lambda link: link["decision"] != then["decision"])
    altering = changes(composer, ruling, explanation.changes) if explanation else ()
    return {
        "id": logged.id,
        "label": label(composer, logged.decision),
        "verdict": composer.verdict(ruling) if is_single else None,
        "made_at": logged.made_at,
        "by": then.get("by"),
        "rulebook": logged.rulebook[:12],
        "facts": [told.text for told in composer.facts([ruling], {})],
        "chain": chain,
        "changes": [block.text if isinstance(block, Item) else block for block in altering],
    }


def _clauses(
    store: Store, composer: Composer, cited: Citation, published: Mapping[str, str]
) -> Iterator[dict[str, Any]]:
    for source in cited.source:
        with suppress(InputError):
            if clause := store.library.clause(source):
                told = {"source": source, "document": clause.document, "page": clause.page, "text": clause.text[:3000]}
                yield told | {
                    "place": place(composer.say, clause),
                    "words": quotation(cited.because, clause.text, limit=300),
                    "published": published[source][:3000] if has_changed(published, source, clause) else None,
                }
