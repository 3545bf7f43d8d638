"""Draws up a panel's outcome. Its verdicts and amounts are copied from rulings; a vote only adds a recommendation."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from typing import get_args

from agents.chat.answers.blocks import as_text
from agents.chat.answers.rulings import Composer
from agents.panel.transcript import Amount, Choice, Outcome, Premium, Verdict, Vote
from agents.tools.rulings.ruling import Ruled
from engine.facts.values import fold, show, spoken


def by_the_rules(composer: Composer, rulings: Sequence[Ruled]) -> Outcome:
    if not rulings:
        return Outcome(kind="advice", headline="Advice only. No rule decides this case, so nothing here is a ruling.")
    leanings = {composer.leaning(one.ruling) for one in rulings}
    quotes = [one for one in rulings if one.ruling.decision in composer.rulebook.products]
    # A risk that is declined has no price.
    rulings = [one for one in rulings if one not in quotes or "adverse" not in leanings]
    verdicts = [_verdict(composer, one, is_quote=one in quotes) for one in rulings]
    needs = list(dict.fromkeys(need.ask for one in rulings for need in one.ruling.needs))
    has_room = "adverse" not in leanings and ("referred" in leanings or any(v.status == "no_rule" for v in verdicts))
    decided = " ".join(composer.verdict(one.ruling) for one in rulings if one.ruling.status == "decided")
    return Outcome(
        kind="recommendation" if has_room else "needs_facts" if needs else "ruling",
        headline=" ".join(filter(None, [decided, "The rules need more facts." * bool(needs)])) or verdicts[0].told,
        verdicts=verdicts,
        premium=next((_premium(one) for one in rulings if one in quotes and one.ruling.status == "decided"), None),
        facts=[told.text for told in composer.facts([one.ruling for one in rulings], {})],
        needs=needs,
    )


def with_votes(outcome: Outcome, votes: Sequence[Vote]) -> Outcome:
    """A tie recommends nothing, and every vote is then dissent."""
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
    """From a JSON object anywhere in the text. Whatever else it holds, such as a premium, is passed over."""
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
