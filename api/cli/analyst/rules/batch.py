"""Rules on each row of a file, and prints a line for each, in order."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO

import orjson

from agents.analysis.batches.spreading import Spread
from agents.analysis.batches.trials import Trial
from api.cli.analyst.rules.ruling_text import ruling_line
from engine.errors import InputError
from engine.sheets.tabular import Row


def run_batch(
    trial: Trial, file: Path, joined: Sequence[tuple[str | None, Path]], spread: Spread, *, json: bool
) -> None:
    with _with_progress(file) as content:
        rows = trial.rows_of(file, content, joined)
        sys.stdout.writelines(spread(partial(_json_lines if json else _text_lines, trial), rows))


def _text_lines(trial: Trial, rows: Sequence[Row]) -> str:
    case_of, rule, lines = trial.row_reader(), trial.outputs_first(), []
    for row in rows:
        try:
            lines.append(f"row {row.number}\t{ruling_line(rule(case_of(row)))}\n")
        except InputError as error:
            lines.append(f"row {row.number}\tinvalid\t{' '.join(str(error).splitlines())}\n")
    return "".join(lines)


def _json_lines(trial: Trial, rows: Sequence[Row]) -> str:
    case_of, lines = trial.row_reader(), []
    for row in rows:
        try:
            body = trial.rule(case_of(row)).to_json()
        except InputError as error:
            body = {"status": "invalid", "error": str(error)}
        lines.append(orjson.dumps({**body, "row": row.number}, option=orjson.OPT_APPEND_NEWLINE))
    return b"".join(lines).decode()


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
