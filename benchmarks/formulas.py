"""Compares seeded formulas, of the kinds that rating workbooks hold, with LibreOffice's results and its time."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.engine.sheets.generated import compared


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=5000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    differing = 0
    for dates in (1900, 1904):
        with TemporaryDirectory() as folder:
            found = compared(arguments.count, arguments.seed + dates, dates, Path(folder))
        for difference in found.differences:
            print(*difference)
        times = f"Rulebound took {found.seconds:.1f} s, and LibreOffice {found.peer_seconds:.1f} s"
        print(f"{dates} dates: {len(found.differences)} of {arguments.count} differ by a cent. {times}.")
        differing += len(found.differences)
    raise SystemExit(bool(differing))


if __name__ == "__main__":
    main()
