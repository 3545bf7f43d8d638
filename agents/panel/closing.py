"""Draws up a panel's outcome. Its verdicts and amounts are copied from rulings; a vote only adds a recommendation."""

import json
import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Literal, get_args

from agents.chat.answers.blocks import as_text
from agents.chat.answers.rulings import Composer
from agents.panel.transcript import Amount, Choice, Outcome, Premium, Verdict, Vote
from agents.tools.rulings.ruling import Ruled
from engine.facts.values import fold, show, spoken


def by_the_rules(composer: Composer, rulings: Sequence[Ruled]) -> Outcome:
    """The outcome that the rulings alone give, before any vote."""
    if not rulings:
        return Outcome(kind="advice", headline="Advice only. No rule decides this case, so nothing here is a ruling.")
    leanings = {composer.leaning(one.ruling) for one in rulings}
    quotes = [one for one in rulings if one.ruling.decision in composer.rulebook.products]
    if "adverse" in leanings:  # A risk that is declined has no price.
        rulings = [one for one in rulings if one not in quotes]
    verdicts = [_verdict(composer, one, is_quote=one in quotes) for one in rulings]
    needs = list(dict.fromkeys(need.ask for one in rulings for need in one.ruling.needs))
    return Outcome(
        kind=_kind(verdicts, leanings, needs_facts=bool(needs)),
        headline=_headline(composer, rulings, needs_facts=bool(needs)) or verdicts[0].told,
        verdicts=verdicts,
        premium=next((_premium(one) for one in rulings if one in quotes and one.ruling.status == "decided"), None),
        facts=[told.text for told in composer.facts([one.ruling for one in rulings], {})],
        needs=needs,
    )


def _kind(
    verdicts: Sequence[Verdict], leanings: Collection[object], *, needs_facts: bool
) -> Literal["ruling", "recommendation", "needs_facts"]:
    """The kind of outcome. The panel may recommend only where the rules leave the case open, and none declines it."""
    is_left_open = "referred" in leanings or any(verdict.status == "no_rule" for verdict in verdicts)
    if is_left_open and "adverse" not in leanings:
        return "recommendation"
    return "needs_facts" if needs_facts else "ruling"


def _headline(composer: Composer, rulings: Sequence[Ruled], *, needs_facts: bool) -> str:
    decided = " ".join(composer.verdict(one.ruling) for one in rulings if one.ruling.status == "decided")
    if not needs_facts:
        return decided
    return f"{decided} The rules need more facts." if decided else "The rules need more facts."


def with_votes(outcome: Outcome, votes: Sequence[Vote]) -> Outcome:
    """The outcome with the panel's votes, and the recommendation that most of them chose.

    A tie recommends nothing, and every vote is then dissent.
    """
    ranked = Counter(vote.vote for vote in votes if vote.vote).most_common(2)
    is_clear = bool(ranked) and (len(ranked) == 1 or ranked[0][1] > ranked[1][1])
    chosen = ranked[0][0] if is_clear else None
    told = (
        f"The panel recommends: {spoken(chosen)}, by {ranked[0][1]} of {len(votes)}."
        if chosen
        else "The panel has no majority."
    )
    added = {
        "recommendation": chosen,
        "votes": list(votes),
        "dissent": [v for v in votes if v.vote not in (None, chosen)],
    }
    return outcome.model_copy(update=added | {"headline": f"{outcome.headline} {told} A person decides."})


def vote_in(persona: str, text: str) -> Vote | None:
    """Reads a vote from a JSON object anywhere in the text.

    Whatever else the object holds, such as a premium, is ignored.
    """
    for start in re.finditer(r"\{", text[:20_000]):
        with suppress(ValueError, RecursionError):
            given = {fold(key): value for key, value in json.JSONDecoder().raw_decode(text, start.start())[0].items()}
            if (vote := fold(str(given.get("vote") or given.get("decision")))) in get_args(Choice):
                reason = " ".join(str(given[key]) for key in ("reason", "terms") if given.get(key))
                return Vote.model_validate({"persona": persona, "vote": vote, "reason": reason[:2000]})
    return None


def _verdict(composer: Composer, ruled: Ruled, *, is_quote: bool) -> Verdict:
    ruling = ruled.ruling
    if ruling.status == "decided":
        told = as_text(composer.decided(ruling))
    else:
        told = " ".join(need.ask for need in ruling.needs) or composer.failed(ruling, is_quote=is_quote)
    return Verdict(
        decision=ruling.decision,
        status=ruling.status,
        told=told,
        outputs=ruled.to_json()["outputs"],
        ruling_id=ruled.id,
    )


def _premium(quote: Ruled) -> Premium:
    outputs = {name: show(quote.ruling.results[0][name]) for name in ("currency", "base", "tax", "total")}
    lines = [(line.label, line.amount) for line in quote.ruling.lines if line.kind not in ("base", "tax")]
    amounts = [
        (amount, Amount(label=label, amount=show(amount))) for label, amount in lines if isinstance(amount, Decimal)
    ]
    return Premium(
        product=quote.ruling.decision,
        discounts=[line for amount, line in amounts if amount < 0],
        surcharges=[line for amount, line in amounts if amount > 0],
        ruling_id=quote.id,
        **outputs,
    )
