"""Loads and checks the largest sheet of a filed rate manual, beside openpyxl reading the same cells and no more."""

import argparse
import json
import multiprocessing
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

MANUAL = Path(__file__).resolve().parents[2] / "shared/data/workbooks/metromile_nj_auto_rate_manual.xlsx"
SHEET = "vehicle_symbol_factor"
RULES = f"""
facts: {{model_year: integer, make: text, model: text, style: text, factor: number}}
---
decision: vehicle_symbol
table:
  workbook: manual.xlsx
  sheet: {SHEET}
  when: {{model_year: [_model_year_left, _model_year_right], make: _make, model: _model, style: _style}}
  then: {{factor: BI_}}
"""
MOST_SECONDS = {"load": 5, "check": 30}
MOST_MEGABYTES = 1024


class Measure(NamedTuple):
    seconds: float
    megabytes: float
    items: int
    """Rules for a load, findings for a check, rows below the header for the peer."""


def load(workspace: Path) -> int:
    from engine.loading.assembly import read_rulebook
    from engine.loading.files import RuleFiles

    return len(read_rulebook(RuleFiles.in_folder(workspace)).decision("vehicle_symbol").rules)


def check(workspace: Path) -> int:
    from engine.loading.files import RuleFiles
    from engine.proof.check import check as check_files

    return len(check_files(RuleFiles.in_folder(workspace)))


def openpyxl(workspace: Path) -> int:
    from openpyxl import load_workbook

    workbook = load_workbook(workspace / "rules/manual.xlsx", read_only=True, data_only=True)
    return len(list(workbook[SHEET].iter_rows(min_row=2, values_only=True)))


def measure(job: Callable[[Path], int], workspace: Path) -> Measure:
    start = time.perf_counter()
    items = job(workspace)
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return Measure(round(seconds, 2), round(peak), items)


def in_new_process(job: Callable[[Path], int], workspace: Path) -> Measure:
    """So that each job pays for its own imports, and has its own peak of memory."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(measure, job, workspace).result()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--manual", type=Path, default=MANUAL, help="the Metromile rate manual")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    if not arguments.manual.is_file():
        parser.error(f"{arguments.manual} is absent. Name the manual with --manual.")
    with tempfile.TemporaryDirectory() as folder:
        rules = Path(folder, "rules")
        rules.mkdir()
        (rules / "vehicle_symbol.yaml").write_text(RULES)
        (rules / "manual.xlsx").symlink_to(arguments.manual.resolve())
        measures = {job.__name__: in_new_process(job, rules.parent) for job in (load, check, openpyxl)}
    if measures["load"].items != measures["openpyxl"].items:
        sys.exit(f"Not every row became a rule: {measures}")
    met = all(measures[j].seconds < s and measures[j].megabytes < MOST_MEGABYTES for j, s in MOST_SECONDS.items())
    if arguments.json:
        print(json.dumps({**{job: found._asdict() for job, found in measures.items()}, "targets_met": met}))
    else:
        for (job, found), noun in zip(measures.items(), ("rules", "findings", "rows"), strict=True):
            print(f"{job:<9}{found.seconds:>7.2f} s{found.megabytes:>6} MB{found.items:>8,} {noun}")
        print(f"Targets (load in 5 s, check in 30 s, within 1 GB): {'met' if met else 'missed'}.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
