"""What `decide` and `quote` share: one case from the arguments, or one for each row of a file."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import IO, Literal

import click

from agents.tools.delegation import with_replies
from agents.tools.rulings import Asked, Ruled, rule_on, today
from api.cli.options import print_json
from api.cli.ruling_text import ruling_line, ruling_text
from datamgr.outside import Outside
from engine.decisions.case import Case
from engine.errors import InputError
from engine.facts.dates import read_date
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, fold
from engine.reading.assembly import read_rulebook
from engine.reading.files import RuleFiles
from engine.sheets.tabular import Row, data_rows

_DAY = Fact(AS_OF, "date")
_encode = json.JSONEncoder(ensure_ascii=False).encode


class Trial:
    def __init__(
        self,
        workspace: Path,
        kind: Literal["decision", "product"],
        name: str,
        arguments: Sequence[str],
        as_of: str | None,
        *,
        explain: bool,
        json: bool,
    ) -> None:
        self._rulebook = rulebook = read_rulebook(RuleFiles.in_folder(workspace))
        self._asked: Asked = rulebook.decision(name) if kind == "decision" else rulebook.product(name)
        given = fact_pairs(arguments)
        day = given.pop(AS_OF, None) or as_of
        self._case = Case(rulebook.vocabulary.read(given), read_date(day) if day else today(rulebook))
        self._explain, self._json, self._outside = explain, json, Outside(os.environ)
        self._column = lru_cache(maxsize=1000)(self._fact_of)

    def run(self, batch: Path | None) -> None:
        if batch:
            return self._run_batch(batch)
        ruled = self._rule(self._case)
        return print_json(ruled.to_json()) if self._json else click.echo(ruling_text(ruled))

    def _rule(self, case: Case) -> Ruled:
        rule = partial(rule_on, self._rulebook, self._asked, explain=self._explain)
        return with_replies(self._rulebook, self._outside, case, rule, lambda ruled: ruled.ruling.needs)[1]

    def _fact_of(self, header: str) -> Fact | None:
        return _DAY if fold(header) == AS_OF else self._rulebook.vocabulary.find(header)

    def _run_batch(self, file: Path) -> None:
        with _with_progress(file) as content:
            for row in data_rows(str(file), content, self._column):
                sys.stdout.write(f"{self._line_for(row)}\n")

    def _line_for(self, row: Row) -> str:
        try:
            case = self._case_of(row)
        except InputError as error:
            if self._json:
                return _encode({"status": "invalid", "error": str(error), "row": row.number})
            return f"row {row.number}\tinvalid\t{' '.join(str(error).splitlines())}"
        ruled = self._rule(case)
        if self._json:
            return _encode({**ruled.to_json(), "row": row.number})
        return f"row {row.number}\t{ruling_line(ruled.ruling)}"

    def _case_of(self, row: Row) -> Case:
        if row.problem:
            raise InputError(row.problem)
        cells, day = {}, None
        for header, cell in row.cells.items():
            if (fact := self._column(header)) is _DAY:
                day = cell
            elif fact:
                cells[header] = cell
        facts = {**self._case.facts, **self._rulebook.vocabulary.read(cells)}
        return Case(facts, read_date(str(day)) if day else self._case.as_of)


def fact_pairs(arguments: Sequence[str]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for argument in arguments:
        name, equals, value = argument.partition("=")
        if not equals:
            raise InputError(f'"{argument}" is not a fact. Write fact=value, in quotes if it holds a space.')
        if pairs.setdefault(name.strip(), value) != value:
            raise InputError(f"{name} is given twice, with different values. A list is written {name}=a,b.")
    return pairs


@contextmanager
def _with_progress(file: Path) -> Iterator[IO[bytes]]:
    """Shows a bar on the terminal while the rulings go elsewhere."""
    with file.open("rb") as content:
        if not sys.stderr.isatty() or sys.stdout.isatty():
            yield content
            return
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), redirect_stdout=False) as progress:
            yield progress.wrap_file(content, file.stat().st_size, description="Deciding")
