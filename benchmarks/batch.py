"""Streams a CSV file through `rulebound decide --batch`, and compares its peak memory with that for a tenth of it."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

RULES = """
facts:
  age: {type: integer, min: 0}
  peril: {values: [fire, flood, theft]}
  loss: {type: money, min: 0}
  payable: money
---
decision: payout
hit: first
rules:
  - {id: minor, when: {age: "< 18"}, then: {payable: 0}}
  - {id: small, when: {loss: "< 500"}, then: {payable: 0}}
  - {id: theft, when: {peril: theft}, then: {payable: "= min(loss, 5000)"}}
  - {id: flood, when: {peril: flood}, then: {payable: 10000}}
  - {id: fire, when: {peril: fire}, then: {payable: 20000}}
"""
MOST_GROWTH = 1.2


class Measure(NamedTuple):
    rows: int
    seconds: float
    megabytes: float


def write_cases(file: Path, rows: int) -> None:
    """Nearly every loss is new, so that a cache of values would show as growth."""
    chance = random.Random(0)
    with file.open("w") as cases:
        cases.write("reference,age,peril,loss\n")
        for number in range(rows):
            peril = chance.choice(["fire", "flood", "theft"])
            cases.write(f"C{number},{chance.randrange(90)},{peril},{chance.uniform(0, 50_000):.2f}\n")


def measure(workspace: Path, rows: int) -> Measure:
    write_cases(workspace / "cases.csv", rows)
    command = [str(Path(sys.executable).with_name("rulebound")), "decide", "payout", "--batch", "cases.csv", "--json"]
    start = time.perf_counter()
    with subprocess.Popen([*command, "--workspace", "."], cwd=workspace, stdout=subprocess.PIPE) as process:
        decided = sum(b'"status": "decided"' in line for line in process.stdout or ())
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status or decided != rows:
        sys.exit(f"Only {decided:,} of {rows:,} rows were decided.")
    megabytes = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return Measure(rows, round(seconds, 2), round(megabytes, 1))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "rules").mkdir()
        Path(folder, "rules/payout.yaml").write_text(RULES)
        tenth, whole = (measure(Path(folder), rows) for rows in (arguments.rows // 10, arguments.rows))
    growth = round(whole.megabytes / tenth.megabytes, 2)
    if arguments.json:
        print(json.dumps({"runs": [tenth._asdict(), whole._asdict()], "memory_growth": growth}))
    else:
        for rows, seconds, megabytes in (tenth, whole):
            print(f"{rows:>10,} rows{seconds:>8.2f} s{rows / seconds:>9,.0f} rows/s{megabytes:>7} MB")
        print(f"Ten times the rows took {growth} times the memory.")
    return 0 if growth <= MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
