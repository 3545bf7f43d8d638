"""Rules on each row of a file, and prints a line for each, in order."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO

from agents.analysis.batches.spreading import Spread
from agents.analysis.batches.trials import Trial
from api.cli.analyst.rules.ruling_text import ruling_line
from engine.errors import InputError
from engine.sheets.tabular import Row

_encode = json.JSONEncoder(ensure_ascii=False).encode


def run_batch(
    trial: Trial, file: Path, joined: Sequence[tuple[str | None, Path]], spread: Spread, *, json: bool
) -> None:
    with _with_progress(file) as content:
        rows = trial.rows_of(file, content, joined)
        sys.stdout.writelines(spread(partial(_lines, trial, json=json), rows))


def _lines(trial: Trial, rows: Sequence[Row], *, json: bool) -> str:
    return "".join(f"{_line(trial, row, json=json)}\n" for row in rows)


def _line(trial: Trial, row: Row, *, json: bool) -> str:
    try:
        ruled = trial.rule_on_row(row)
    except InputError as error:
        if json:
            return _encode({"status": "invalid", "error": str(error), "row": row.number})
        return f"row {row.number}\tinvalid\t{' '.join(str(error).splitlines())}"
    return _encode({**ruled.to_json(), "row": row.number}) if json else f"row {row.number}\t{ruling_line(ruled.ruling)}"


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
