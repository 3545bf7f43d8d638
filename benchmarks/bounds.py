"""Measures the work that must stay bounded: a long history, a tangled table, and rulings during a large import."""

import random
import resource
import subprocess
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.faults.stamped import stamped_workspace
from benchmarks.servers import PROGRAMS, Rulebound
from engine.decisions.case import Case, Record
from engine.evaluation.evaluator import Evaluation
from engine.loading.assembly import read_rulebook
from engine.loading.files import RuleFiles
from engine.proof.check import check
from tests.engine.test_silent_mistakes import tangled

ROOT, TODAY = Path(__file__).parent.parent, date(2026, 3, 1)


def cost(started: float) -> str:
    return f"{perf_counter() - started:.2f} s, {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB"


def long_history() -> str:
    logic, chance = read_rulebook(RuleFiles.in_folder(ROOT)).logic, random.Random(0)
    days = [("callback", 0), *((chance.choice(["complaint"] * 9 + ["callback"]), n % 400) for n in range(9999))]
    records = [Record("event", {"kind": kind, "date": TODAY - timedelta(ago)}) for kind, ago in days]
    started = perf_counter()
    assert Evaluation(logic, Case({}, TODAY, None, records)).value("repeat_complaint") is False
    return f"repeat_complaint over 10,000 events: {cost(started)}"


def tangled_table() -> str:
    started = perf_counter()
    (finding,) = check(RuleFiles({"rules/a.yaml": tangled().encode()}))
    return f"check on 60 rules over 40 booleans gives {finding.code}: {cost(started)}"


def during_an_import(root: Path, server: Rulebound, edition: int) -> str:
    rows = (
        f"N-{n * 7919 % 200_000},First{n % 997} Last{n},{20 + n % 60},Town {edition},n{n}@example.org\n"
        for n in range(200_000)
    )
    (file := root / "new.csv").write_text("id,name,age,town,email\n" + "".join(rows))
    waits, started = [], perf_counter()
    with subprocess.Popen([PROGRAMS / "rulebound", "import", "customers", file], cwd=root) as importing:
        while importing.poll() is None:
            asked = perf_counter()
            server.post("/v1/decisions/part0", customer_id="C-1")
            waits.append(perf_counter() - asked)
    assert importing.returncode == 0
    return f"In {perf_counter() - started:.0f} s, {len(waits):,} rulings. The longest took {max(waits):.2f} s."


def main() -> None:
    for work in (long_history, tangled_table):
        with ProcessPoolExecutor(1) as fresh:
            print(fresh.submit(work).result())
    with TemporaryDirectory() as folder, Rulebound(stamped_workspace(Path(folder))) as server:
        for edition in (1, 2):
            print(during_an_import(Path(folder), server, edition))


if __name__ == "__main__":
    main()
