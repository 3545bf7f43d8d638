"""Reports on a challenger: where it would differ on the rulings made since it began, and the outcomes of each arm."""

from collections import Counter
from datetime import timedelta
from itertools import takewhile
from typing import Any

from agents.analysis.significance import Rate, difference
from agents.analysis.simulation.populations import logged_rulings
from agents.analysis.simulation.simulate import simulate
from agents.tools.rulings.outcomes import KINDS
from agents.tools.rulings.ruling import today
from datamgr.log.rulings import Search
from datamgr.rulebooks.store import Publication
from datamgr.store import Store
from engine.actions import NEXT_BEST_ACTION
from engine.errors import InputError


def running_trial(store: Store) -> tuple[Publication, Publication]:
    """The live publication, and the one with which its challenger began."""
    history = store.rulebooks.history()
    if not history or not history[0].challenger:
        raise InputError("There is no challenger. Start one with `rulebound publish --challenger`.")
    live = history[0]
    during_trial = list(takewhile(lambda one: one.challenger == live.challenger, history))
    return live, during_trial[-1]


def report(store: Store, by: str | None = None) -> dict[str, Any]:
    """Compares the challenger with the live rulebook, on the rulings logged since its trial began.

    The challenger is run here, on the logged cases, so it never slows or fails a request.
    """
    live, first = running_trial(store)
    champion, challenger = store.rulebooks.read(live.rulebook), store.rulebooks.read(live.challenger or "")
    began = first.published_at.strftime("%Y-%m-%dT%H:%M:%S.%f")[:-3]
    logged = list(
        takewhile(lambda one: one.made_at >= began, store.rulings.every(Search(since=first.published_at.date())))
    )
    events = store.records.events_since(first.published_at.date() - timedelta(1), KINDS)
    arms, rates = [], []
    for arm, rulebook in (("champion", champion), ("challenger", challenger)):
        own = [one for one in logged if one.rulebook == rulebook.hash]
        ids = {one.id for one in own if one.decision == NEXT_BEST_ACTION}
        outcomes = Counter((e.columns.get("action", ""), e.kind) for e in events if e.columns.get("ruling_id") in ids)
        actions = sorted({action for action, _ in outcomes})
        accepted = {e.customer_id for e in events if e.kind == "accepted" and e.columns.get("ruling_id") in ids}
        served = {one.customer_id for one in own if one.id in ids} - {None}
        rates.append(Rate(len(accepted & served), len(served)))
        arms.append(
            {
                "arm": arm,
                "rulebook": rulebook.hash,
                "rulings": len(own),
                "customers": len({one.customer_id for one in own} - {None}),
                "advised": rates[-1].tries,
                "accepting": rates[-1].hits,
                "outcomes": [
                    {"action": action, **{kind: outcomes[action, kind] for kind in KINDS}} for action in actions
                ],
            }
        )
    impact = simulate(
        champion, challenger, logged_rulings(store, [champion, challenger], logged), today(champion), by=by
    )
    return {
        "since": first.to_json()["published_at"],
        "share": live.share,
        "arms": arms,
        # Customers are compared, and not offers, because it is customers who are dealt out between the arms.
        "difference": difference(*rates) if all(rate.tries for rate in rates) else None,
        "population": impact,
    }
