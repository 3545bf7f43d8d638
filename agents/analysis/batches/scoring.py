"""Chooses and logs the next best action for many customers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from agents.analysis.batches.spreading import CHUNK, Spread
from agents.tools.context import Context
from agents.tools.rulings.arms import is_challenged
from agents.tools.rulings.cases import Request, of_customer, put_together
from agents.tools.rulings.decide import as_logged
from agents.tools.rulings.next_best_action import advice_on
from datamgr.log.rulings import LogRow
from datamgr.outside import Outside
from datamgr.records.percentiles import Ranks, ranks_among
from datamgr.records.values import Customer, History
from engine.advice import advising
from engine.errors import InputError
from engine.rulebook import Rulebook

Scored = dict[str, Any]


@dataclass(frozen=True)
class _Scoring:
    rulebook: Rulebook
    challenger: Rulebook | None
    share: int
    ranks: Ranks
    outside: Outside
    day: date
    by: str | None

    def __call__(self, customers: Sequence[tuple[str, History | str]]) -> tuple[list[Scored], list[LogRow]]:
        """Scores a chunk of customers, and gives their results and the rows to log.

        A customer comes with a history, or with the reason why there is none.
        """
        results: list[Scored] = []
        rows: list[LogRow] = []
        request = Request(as_of=self.day)
        for customer_id, history in customers:
            try:
                if isinstance(history, str):
                    raise InputError(history)
                rulebook = self._serving(history.customer.id)
                proposing, *others = map(rulebook.decision, advising(rulebook))
                prepared = put_together(rulebook, self.ranks, proposing, request, of_customer(history), others)
                advised = advice_on(rulebook, self.outside, prepared)
            except InputError as error:
                results.append({"customer_id": customer_id, "status": "invalid", "error": str(error)})
                continue
            rulings, logged_rows = as_logged(advised.prepared, advised.rulings, self.by)
            results.append({"customer_id": customer_id} | advised._replace(rulings=rulings).summary())
            rows += logged_rows
        return results, rows

    def _serving(self, customer_id: str) -> Rulebook:
        """The rulebook for this customer: the challenger if they are in its share, or else the live one."""
        rival = self.challenger
        return rival if rival and is_challenged(rival.hash, self.share, customer_id) else self.rulebook


def scores(context: Context, customer_ids: Iterable[str], day: date, spread: Spread) -> Iterator[Scored]:
    """Yields the next best action of each customer, in order.

    Only this process writes to the log, so each ruling is logged once, and before it is yielded.
    """
    store, rulebook = context.store, context.rulebook

    def with_history(customer_id: str) -> tuple[str, History | str]:
        try:
            return customer_id, store.records.history(customer_id)
        except InputError as error:
            return customer_id, str(error)

    live = store.rulebooks.live()
    rival = store.rulebooks.read(live.challenger) if live and live.challenger and live.share else None
    ranks = ranks_among(store.records.histories, [rulebook, rival] if rival else [rulebook])
    scoring = _Scoring(rulebook, rival, live.share if live else 0, ranks, store.outside, day, context.by)
    store.rulebooks.keep(rulebook)
    for results, rows in spread(scoring, map(with_history, customer_ids)):
        if rows:
            store.rulings.append(rows)
        yield from results


def every_customer(context: Context) -> Iterator[str]:
    """The id of each stored customer, read a page at a time."""
    after = ""
    while page := context.store.records.page(Customer, after, CHUNK):
        yield from (customer.id for customer in page)
        after = page[-1].id
