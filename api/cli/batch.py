"""Rules on each row of a file, and prints a line for each, in order."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import IO

from agents.batches.spreading import Spread
from api.cli.ruling_text import ruling_line
from api.cli.trial import Trial
from engine.decisions.case import Case
from engine.errors import InputError
from engine.facts.dates import read_date
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, fold
from engine.rulebook import Rulebook
from engine.sheets.tabular import Row, data_rows

_DAY = Fact(AS_OF, "date")
_encode = json.JSONEncoder(ensure_ascii=False).encode


def run_batch(trial: Trial, file: Path, spread: Spread, *, json: bool) -> None:
    with _with_progress(file) as content:
        rows = data_rows(str(file), content, partial(_fact_of, trial.rulebook), trial.rulebook.settings.decimal_mark)
        sys.stdout.writelines(spread(partial(_lines, trial, json=json), rows))


def _lines(trial: Trial, rows: Sequence[Row], *, json: bool) -> str:
    return "".join(f"{_line(trial, row, json=json)}\n" for row in rows)


def _line(trial: Trial, row: Row, *, json: bool) -> str:
    try:
        case = _case_of(trial, row)
    except InputError as error:
        if json:
            return _encode({"status": "invalid", "error": str(error), "row": row.number})
        return f"row {row.number}\tinvalid\t{' '.join(str(error).splitlines())}"
    ruled = trial.rule(case)
    return _encode({**ruled.to_json(), "row": row.number}) if json else f"row {row.number}\t{ruling_line(ruled.ruling)}"


def _case_of(trial: Trial, row: Row) -> Case:
    if row.problem:
        raise InputError(row.problem)
    cells, day, rulebook = {}, None, trial.rulebook
    for header, cell in row.cells.items():
        if (fact := _fact_of(rulebook, header)) is _DAY:
            day = cell
        elif fact:
            cells[header] = cell
    facts = {**trial.case.facts, **rulebook.vocabulary.read(cells)}
    return Case(facts, read_date(str(day)) if day else trial.case.as_of)


@lru_cache(maxsize=1000)
def _fact_of(rulebook: Rulebook, header: str) -> Fact | None:
    return _DAY if fold(header) == AS_OF else rulebook.vocabulary.find(header)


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
