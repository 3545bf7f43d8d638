"""The people that a change is tried on: the rows of a file, the stored customers, or logged rulings."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import orjson

from agents.tools.cases import Request, Subject, prepare
from agents.tools.context import Context
from agents.tools.rulings import Asked
from datamgr.log.rulings import Logged
from datamgr.records.facts import column_fact
from datamgr.records.values import History
from datamgr.store import Store
from engine.decisions.case import Case
from engine.decisions.keeping import case_from_json
from engine.errors import InputError, NotFoundError
from engine.facts.dates import read_date
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, fold, show
from engine.rulebook import Rulebook
from engine.sheets.tabular import Row, data_rows

_IDS = ("id", "customer_id", "customer")


class Member(NamedTuple):
    id: str
    columns: Mapping[str, object]
    """What it can be split by."""
    case: Callable[[Rulebook, Sequence[Asked]], Case]
    """Raises an InputError where its facts do not fit that rulebook."""
    asked: str | None = None
    """For a logged ruling, the one decision or product that it is a case of."""


def in_file(file: Path, rulebooks: Sequence[Rulebook], today: date) -> Iterator[Member]:
    @lru_cache(maxsize=2000)
    def fact_in(rulebook: Rulebook, header: str) -> Fact | None:
        return rulebook.vocabulary.find(header)

    def fact_of(header: str) -> Fact | None:
        found = (fact_in(rulebook, header) for rulebook in rulebooks[::-1])
        return Fact(AS_OF, "date") if fold(header) == AS_OF else next(filter(None, found), None)

    def member(row: Row) -> Member:
        folded = {folding(header): cell for header, cell in row.cells.items()}

        def case(rulebook: Rulebook, _: Sequence[Asked]) -> Case:
            if row.problem:
                raise InputError(row.problem)
            cells = {fact.name: cell for header, cell in row.cells.items() if (fact := fact_in(rulebook, header))}
            return Case(rulebook.vocabulary.read(cells), read_date(str(day)) if (day := folded.get(AS_OF)) else today)

        return Member(str(next((folded[key] for key in _IDS if folded.get(key)), f"row {row.number}")), row.cells, case)

    folding = cache(fold)
    with file.open("rb") as content:
        yield from map(member, data_rows(str(file), content, fact_of))


def stored_customers(store: Store, today: date) -> Iterator[Member]:
    def member(history: History) -> Member:
        request = Request(subject=Subject(history.customer.id), as_of=today)

        def case(rulebook: Rulebook, asked: Sequence[Asked]) -> Case:
            own = [policy.id for policy in history.policies if policy.product == asked[0].name]
            about = replace(request, subject=Subject(history.customer.id, own[0])) if len(own) == 1 else request
            prepared = prepare(Context(rulebook, store), asked[0], about, also=asked[1:], history=history)
            if prepared.uninsured:
                raise NotFoundError("The customer has no such policy.")
            return prepared.case

        policy = history.policies[0] if len(history.policies) == 1 else None
        held = {"product": policy.product, **policy.columns} if policy else {}
        return Member(history.customer.id, {**held, **history.customer.columns}, case)

    return map(member, store.records.histories())


def logged_rulings(store: Store, rulings: Iterable[Logged]) -> Iterator[Member]:
    """Each with the facts and history that it had. A fact that it had no use for comes from today's records."""

    def member(logged: Logged) -> Member:
        kept = orjson.loads(logged.inputs or "")
        then, subject = case_from_json(kept), Subject(*map(kept["about"].get, Subject._fields))

        def case(rulebook: Rulebook, asked: Sequence[Asked]) -> Case:
            known, original = rulebook.logic.facts, store.rulebooks.read(logged.rulebook)
            facts = {name: known[name].read(value) for name, value in then.facts.items() if name in known}
            used = _inputs(original, tuple(one.name for one in asked))
            if subject.customer_id and (fresh := _inputs(rulebook, tuple(one.name for one in asked)) - used):
                with suppress(InputError):
                    request = Request(subject=subject, as_of=then.as_of)
                    now = prepare(Context(rulebook, store), asked[0], request, also=asked[1:]).case
                    added = {name: value for name, value in now.facts.items() if name in fresh}
                    return Case(
                        added | facts,
                        then.as_of,
                        None,
                        now.records if fresh & rulebook.logic.patterns.keys() else then.records,
                    )
            return Case(facts, then.as_of, None, then.records)

        columns = {name: show(value) for record in (then.records or ())[:1] for name, value in record.fields.items()}
        columns |= {name: show(value) for name, value in then.facts.items()}
        return Member(logged.customer_id or logged.id, columns, case, logged.decision)

    real = (one for one in rulings if one.inputs and '"among":' not in (one.body or ""))
    return (member(logged) for logged in real if '"hypothetical":true' not in (logged.inputs or ""))


@lru_cache(maxsize=256)
def _inputs(rulebook: Rulebook, names: tuple[str, ...]) -> frozenset[str]:
    known: dict[str, Asked] = {**rulebook.products, **rulebook.decisions}
    return frozenset(fact for name in names if name in known for fact in rulebook.inputs(known[name]))


def column_reader(rulebook: Rulebook, name: str) -> Callable[[Member], str | None]:
    """A column is found by its header, or by any name of the fact that it gives."""
    wanted = column_fact(rulebook, name)

    @cache
    def is_it(header: str) -> bool:
        return fold(header) == fold(name) or (wanted is not None and column_fact(rulebook, header) is wanted)

    return lambda member: next((str(cell) for h, cell in member.columns.items() if cell is not None and is_it(h)), None)
