"""Tries one decision or product on cases that are not logged: one that is typed, or one for each row of a file."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import IO, NamedTuple

from agents.tools.rulings.ruling import Asked, Ruled, rule_with_replies, today
from agents.tools.workspace import rulebook_in
from datamgr.outside import Outside
from engine.decisions.case import Case
from engine.decisions.ruling import Ruling
from engine.errors import InputError
from engine.facts.dates import read_date
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, fold
from engine.rulebook import Rulebook
from engine.sheets.joining import Joiner
from engine.sheets.tabular import Row

_DAY = Fact(AS_OF, "date")


class Trial(NamedTuple):
    """A decision or product of a rulebook, ready to rule on cases without logging them."""

    rulebook: Rulebook
    name: str
    is_quote: bool
    case: Case
    """The case to rule on. In a batch, each row adds to it."""
    explain: bool
    outside: Outside

    @property
    def asked(self) -> Asked:
        return (self.rulebook.products if self.is_quote else self.rulebook.decisions)[self.name]

    def rule(self, case: Case) -> Ruled:
        _, ruled = rule_with_replies(self.rulebook, self.outside, self.asked, case, explain=self.explain)
        return ruled

    def rows_of(self, file: Path, content: IO[bytes], joined: Sequence[tuple[str | None, Path]] = ()) -> Iterator[Row]:
        """Streams the rows of a batch. `joined` are further files, each after the name of its list if it was given."""
        rulebook, inputs = self.rulebook, frozenset(self.rulebook.inputs(self.asked))
        lists = [fact for fact in rulebook.vocabulary.lists if fact.name in inputs]
        joiner = Joiner(partial(_fact_of, rulebook, self.asked), lists, inputs, rulebook.settings.decimal_mark)
        return joiner.rows(str(file), content, [joiner.side(str(one), one.read_bytes(), name) for name, one in joined])

    def outputs_first(self) -> Callable[[Case], Ruling]:
        """What rules on a case for a caller who will mostly read only the outputs."""
        if self.is_quote or self.rulebook.logic.replies:
            return lambda case: self.rule(case).ruling
        return partial(self.rulebook.decide, self.name)

    def row_reader(self) -> Callable[[Row], Case]:
        """What makes the case of a batch's row. It raises an `InputError` for a row that cannot be read."""
        fact_of = partial(_fact_of, self.rulebook, self.asked)
        read, common, usual_day = self.rulebook.vocabulary_of(self.asked).read, self.case.facts, self.case.as_of
        inputs, outermost = frozenset(self.rulebook.inputs(self.asked)), self.rulebook.logic.outermost

        @lru_cache(maxsize=1000)
        def names_for(headers: tuple[str, ...]) -> Sequence[tuple[str, str]]:
            return [(header, fact.name) for header in headers if (fact := fact_of(header))]

        def case_of(row: Row) -> Case:
            if row.problem:
                raise InputError(row.problem)
            cells, named = row.cells, names_for(tuple(row.cells))
            given = {name: cells[header] for header, name in named}
            day = given.pop(AS_OF, None)
            try:
                if len(given) + (day is not None) < len(named):
                    raise InputError("A fact is given twice.")
                facts = read(given)
            except InputError:
                # It is read again by its headers, which a message should name, and without the columns of no use here.
                facts = read({header: cells[header] for header, name in named if outermost(name) in inputs})
            return Case({**common, **facts} if common else facts, read_date(str(day)) if day else usual_day)

        return case_of


def trial_in(
    workspace: Path,
    name: str,
    given: Mapping[str, str],
    environment: Mapping[str, str],
    *,
    is_quote: bool,
    explain: bool,
) -> Trial:
    """A trial on the workspace's files as they are. `given` holds the facts as typed, and may hold `as_of`."""
    rulebook = rulebook_in(workspace)
    asked = rulebook.product(name) if is_quote else rulebook.decision(name)
    day = given.get(AS_OF)
    facts = rulebook.vocabulary_of(asked).read({fact: text for fact, text in given.items() if fact != AS_OF})
    case = Case(facts, read_date(day) if day else today(rulebook))
    return Trial(rulebook, asked.name, is_quote, case, explain, Outside(environment))


@lru_cache(maxsize=1000)
def _fact_of(rulebook: Rulebook, asked: Asked, header: str) -> Fact | None:
    return _DAY if fold(header) == AS_OF else rulebook.vocabulary_of(asked).find(header)
