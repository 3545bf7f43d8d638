"""The people that a change is tried on: the rows of a file, the stored customers, or logged rulings."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from agents.tools.context import Context
from agents.tools.rulings.cases import Request, of_customer, prepare, put_together
from agents.tools.rulings.logged_case import LoggedCase, logged_case
from agents.tools.rulings.ruling import Asked, asked_together
from datamgr.log.rulings import Logged
from datamgr.records.facts import column_fact
from datamgr.records.percentiles import Ranks, ranks_among
from datamgr.records.values import History
from datamgr.store import Store
from engine.decisions.case import Case
from engine.errors import InputError, NotFoundError
from engine.facts.dates import read_date
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, fold, show
from engine.rulebook import Rulebook
from engine.sheets.tabular import Row, data_rows

_IDS = ("id", "customer_id", "customer")
_fold = lru_cache(maxsize=2000)(fold)


class Member(NamedTuple):
    """One row, customer or logged ruling of a population."""

    id: str
    columns: Mapping[str, object]
    """The values by which the results can be split into groups."""
    source: Any
    """The data from which the population's `cases` makes this member's case."""
    asked: str | None = None
    """For a logged ruling, the one decision or product that it is a case of."""


class Cases(Protocol):
    def __call__(self, source: Any, rulebook: Rulebook, asked: Sequence[Asked], /) -> Case:
        """Makes a member's case for one rulebook. Raises an InputError where the facts do not fit it."""


class Population(NamedTuple):
    """The members to try a change on, and the way to make a case of each.

    Both parts can be sent to another process, and need no store there.
    """

    members: Iterable[Member]
    cases: Cases


def in_file(file: Path, rulebooks: Sequence[Rulebook], today: date) -> Population:
    """The population of a file, with a member for each row."""

    def fact_of(header: str) -> Fact | None:
        found = (_fact_in(rulebook, header) for rulebook in rulebooks[::-1])
        return Fact(AS_OF, "date") if _fold(header) == AS_OF else next(filter(None, found), None)

    def members() -> Iterator[Member]:
        with file.open("rb") as content:
            for row in data_rows(str(file), content, fact_of, rulebooks[-1].settings.decimal_mark):
                folded = {_fold(header): cell for header, cell in row.cells.items()}
                name = next((str(folded[key]) for key in _IDS if folded.get(key)), f"row {row.number}")
                yield Member(name, row.cells, (row, folded.get(AS_OF)))

    return Population(members(), _RowCases(today))


@dataclass(frozen=True)
class _RowCases:
    today: date

    def __call__(self, source: tuple[Row, object], rulebook: Rulebook, _: Sequence[Asked]) -> Case:
        row, day = source
        if row.problem:
            raise InputError(row.problem)
        cells = {fact.name: cell for header, cell in row.cells.items() if (fact := _fact_in(rulebook, header))}
        return Case(rulebook.vocabulary.read(cells), read_date(str(day)) if day else self.today)


@lru_cache(maxsize=2000)
def _fact_in(rulebook: Rulebook, header: str) -> Fact | None:
    return rulebook.vocabulary.find(header)


def stored_customers(store: Store, rulebooks: Sequence[Rulebook], today: date) -> Population:
    def member(history: History) -> Member:
        policy = history.policies[0] if len(history.policies) == 1 else None
        held = {"product": policy.product, **policy.columns} if policy else {}
        return Member(history.customer.id, {**held, **history.customer.columns}, history)

    histories = list(store.records.histories())
    ranks = ranks_among(lambda: histories, rulebooks)
    return Population(map(member, histories), _CustomerCases(ranks, Request(as_of=today)))


@dataclass(frozen=True)
class _CustomerCases:
    ranks: Ranks
    request: Request

    def __call__(self, history: History, rulebook: Rulebook, asked: Sequence[Asked]) -> Case:
        own = [policy for policy in history.policies if policy.product == asked[0].name]
        whose = of_customer(history, own[0] if len(own) == 1 else None)
        prepared = put_together(rulebook, self.ranks, asked[0], self.request, whose, asked[1:])
        if prepared.uninsured:
            raise NotFoundError("The customer has no such policy.")
        return prepared.case


def logged_rulings(store: Store, rulebooks: Sequence[Rulebook], rulings: Iterable[Logged]) -> Population:
    """The population of logged rulings, each with the facts and history that it had.

    A fact that the ruling had no use for comes from today's records.
    """

    def member(logged: Logged) -> Member:
        then, original = logged_case(logged), store.rulebooks.read(logged.rulebook)
        cases = {}
        for rulebook in rulebooks:
            with suppress(InputError):
                cases[rulebook.hash] = _case_for_rulebook(Context(rulebook, store), original, then)
        columns = {name: show(v) for record in (then.case.records or ())[:1] for name, v in record.fields.items()}
        columns |= {name: show(value) for name, value in then.case.facts.items()}
        return Member(logged.customer_id or logged.id, columns, cases, logged.decision)

    # The stored JSON is searched as text, so that rulings that are left out need not be parsed.
    real = (one for one in rulings if one.inputs and '"among":' not in (one.body or ""))
    return Population((member(one) for one in real if '"hypothetical":true' not in (one.inputs or "")), _ready_case)


def _ready_case(cases: Mapping[str, Case], rulebook: Rulebook, _: Sequence[Asked]) -> Case:
    if rulebook.hash not in cases:
        raise InputError("Its facts do not fit this rulebook.")
    return cases[rulebook.hash]


def _case_for_rulebook(context: Context, original: Rulebook, then: LoggedCase) -> Case:
    """A logged case for the context's rulebook, with any newly needed facts taken from the records."""
    rulebook, case = context.rulebook, then.case
    known = rulebook.logic.facts
    newly_needed = _inputs(rulebook, then.name) - _inputs(original, then.name)
    facts = {name: known[name].read(value) for name, value in case.facts.items() if name in known}
    if then.subject.customer_id and newly_needed:
        with suppress(InputError):
            first, *others = asked_together(rulebook, then.name)
            now = prepare(context, first, Request(subject=then.subject, as_of=case.as_of), also=others).case
            added = {name: value for name, value in now.facts.items() if name in newly_needed}
            records = now.records if newly_needed & rulebook.logic.patterns.keys() else case.records
            return Case(added | facts, case.as_of, None, records)
    return Case(facts, case.as_of, None, case.records)


@lru_cache(maxsize=256)
def _inputs(rulebook: Rulebook, name: str) -> frozenset[str]:
    return frozenset(fact for part in asked_together(rulebook, name) for fact in rulebook.inputs(part))


def column_reader(rulebook: Rulebook, name: str) -> Callable[[Member], str | None]:
    """Makes a function that reads one column of a member.

    The column is found by its header, or by any name of the fact that it gives.
    """
    wanted = column_fact(rulebook, name)

    @cache
    def is_wanted(header: str) -> bool:
        return fold(header) == fold(name) or (wanted is not None and column_fact(rulebook, header) is wanted)

    return lambda member: next(
        (str(cell) for h, cell in member.columns.items() if cell is not None and is_wanted(h)), None
    )
