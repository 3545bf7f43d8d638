"""Times `rulebound decide --batch` on the chain of twelve tables, beside a bare Python loop over zen-engine.

Each is a process of its own that reads the same CSV file and writes a line for each row. Peak memory is compared with
that for a tenth of the rows.
"""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from benchmarks.rulebooks import chain

MOST_GROWTH = 1.2
DECIDE = [str(Path(sys.executable).with_name("rulebound")), "decide", "rating", "--workspace", ".", "--batch"]
ZEN_LOOP = """
import csv, json, sys, zen
engine = zen.ZenEngine({"loader": {"type": "static", "content": {"graph": json.load(open("graph.json"))}}})
for number, row in enumerate(csv.DictReader(open(sys.argv[1])), 2):
    result = engine.evaluate("graph", {name: int(cell) for name, cell in row.items()})["result"]
    sys.stdout.write(f"row {number} premium {result['premium']}\\n")
"""
_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    printed: Path


def write_workspace(folder: Path, sizes: Sequence[int]) -> None:
    work, chance = chain(), random.Random(0)
    (folder / "rules").mkdir()
    for path, content in work.rulebook.files.items():
        (folder / path).write_bytes(content)
    (folder / "graph.json").write_text(json.dumps(work.graph))
    for rows in sizes:
        with (folder / f"{rows}.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, list(work.case(chance)))
            writer.writeheader()
            writer.writerows(work.case(chance) for _ in range(rows))


def run(command: Sequence[str], folder: Path, name: str, *, on_one_core: bool = True) -> Run:
    """Runs a command from a small process, because a child of this one would start with this one's peak memory."""
    pinned = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))] if on_one_core else []
    start = time.perf_counter()
    with (folder / name).open("wb") as printed:
        measured = [sys.executable, "-S", "-c", _PEAK, *pinned, *command]
        peak = subprocess.run(measured, cwd=folder, stdout=printed, stderr=subprocess.PIPE, check=True).stderr
    return Run(time.perf_counter() - start, int(peak) / 1024, folder / name)


def premiums(printed: Path) -> list[Decimal]:
    return [Decimal(line.rpartition(" ")[2]) for line in printed.read_text().splitlines()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=500_000)
    rows = parser.parse_args().rows
    whole, tenth = f"{rows}.csv", f"{rows // 10}.csv"
    with tempfile.TemporaryDirectory() as name:
        write_workspace(folder := Path(name), (rows, rows // 10))
        runs = {
            ("ZEN, one core", rows): run([sys.executable, "-c", ZEN_LOOP, whole], folder, "zen"),
            ("Rulebound, one core", rows): run([*DECIDE, whole], folder, "one"),
            ("Rulebound, one core", rows // 10): run([*DECIDE, tenth], folder, "tenth"),
            ("Rulebound, every core", rows): run([*DECIDE, whole], folder, "all", on_one_core=False),
            ("Rulebound, one core, --json", rows // 10): run([*DECIDE, tenth, "--json"], folder, "json"),
        }
        theirs, ours, fewer, shared, _ = runs.values()
        if not premiums(theirs.printed) == premiums(ours.printed) == premiums(shared.printed):
            raise AssertionError("The engines disagree on a premium.")
    for (what, count), (seconds, megabytes, _) in runs.items():
        print(f"{what:<28}{count:>10,} rows{seconds:>7.1f} s{count / seconds:>9,.0f} rows/s{megabytes:>6.0f} MB")
    print(f"On one core, Rulebound is {theirs.seconds / ours.seconds:.1f} times as fast.")
    return 0 if ours.megabytes <= fewer.megabytes * MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
