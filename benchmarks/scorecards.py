"""Fits scorecards with `rulebound fit`, and holds their AUC and their time against a binned logistic regression."""

import csv
import json
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.preprocessing import OneHotEncoder

CUSTOMERS = Path(__file__).parents[2] / "shared" / "data" / "customers"
FILES = (
    ("ibm_telco_churn.csv", "Churn", ["customerID"]),
    ("ibm_auto_insurance_clv.csv", "Response", ["Customer", "Effective To Date"]),
)
Rows = Sequence[Mapping[str, str]]


def rulebound(*arguments: object) -> str:
    command = [str(Path(sys.executable).with_name("rulebound")), *map(str, arguments), "--json"]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def written(file: Path, rows: Rows) -> Path:
    with file.open("w", newline="") as out:
        writer = csv.DictWriter(out, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return file


def binned(cells: Sequence[str], training: int) -> NDArray[np.str_]:
    """Cuts a column of many different numbers into the fifths of its first `training` cells."""
    try:
        numbers = np.array([float(cell.strip() or "nan") for cell in cells])
    except ValueError:
        return np.array(cells)
    if len(set(cells)) <= 10:
        return np.array(cells)
    cuts = np.nanquantile(numbers[:training], [0.2, 0.4, 0.6, 0.8])
    return np.where(np.isnan(numbers), -1, np.searchsorted(cuts, numbers, side="right")).astype(str)


def peer(training: Rows, held_out: Rows, target: str, left_out: Sequence[str]) -> tuple[float, int]:
    """The AUC of a logistic regression on all the columns but some, and its number of bands."""
    rows, split = [*training, *held_out], len(training)
    columns = [binned([row[title] for row in rows], split) for title in rows[0] if title not in (target, *left_out)]
    design = OneHotEncoder().fit_transform(np.column_stack(columns))
    outcomes = [row[target] == "Yes" for row in rows]
    model = LogisticRegression(max_iter=1000).fit(design[:split], outcomes[:split])
    return roc_auc_score(outcomes[split:], model.predict_proba(design[split:])[:, 1]), design.shape[1]


def ours(training: Rows, held_out: Rows, target: str) -> tuple[float, int, list[str], float]:
    """The AUC of the written rules, their number of rows, the protected columns and the seconds that the fit took."""
    with TemporaryDirectory() as folder:
        file, start = written(Path(folder, "training.csv"), training), perf_counter()
        found = json.loads(rulebound("fit", file, "--target", target, "--name", "score", "--workspace", folder))
        seconds = perf_counter() - start
        lines = rulebound(
            "decide", "score", "--batch", written(Path(folder, "new.csv"), held_out), "--workspace", folder
        )
    scores = [float(json.loads(line)["outputs"]["probability"]) for line in lines.splitlines()]
    protected = [one["column"] for one in found["left_out"] if one["why"] == "protected"]
    return (
        roc_auc_score([row[target] == "Yes" for row in held_out], scores),
        found["scorecard_rows"],
        protected,
        seconds,
    )


def main() -> None:
    if not CUSTOMERS.is_dir():
        print(f"Skipped: {CUSTOMERS} is absent.")
        return
    for name, target, ids in FILES:
        with (CUSTOMERS / name).open(newline="") as file:
            rows = [row for row in csv.DictReader(file) if row[target]]
        for first in range(4):
            training, held_out = [row for n, row in enumerate(rows) if n % 4 != first], rows[first::4]
            auc, size, protected, _ = ours(training, held_out, target)
            whole, bands = peer(training, held_out, target, ids)
            same, _ = peer(training, held_out, target, [*ids, *protected])
            peers = f"peer {whole:.3f} in {bands} bands, and {same:.3f} without {', '.join(protected)}"
            print(f"{name}, every fourth row from row {first + 1}: {auc:.3f} in {size} rows; {peers}")
        many = [{**rows[number % len(rows)], ids[0]: f"C{number}"} for number in range(100_000)]
        start = perf_counter()
        peer(many, rows[:500], target, ids)
        print(f"100,000 rows: peer {perf_counter() - start:.1f} s, fit {ours(many, rows[:500], target)[-1]:.1f} s")


if __name__ == "__main__":
    main()
