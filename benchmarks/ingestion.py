"""Times a whole ingest beside pdfplumber alone on real PDFs, and finds its peak memory on a file of 500 pages."""

import argparse
import json
import random
import resource
import sys
import tempfile
import textwrap
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).parents[2] / "shared" / "data"
HELD_OUT = "travel_nobis_baggage_loss_EN.pdf"
MOST_RATIO = 1.5
MOST_MEGABYTES = 1024
WORDS = (
    "the insurer pays costs of repair after fire flood storm or theft when a claim is made in writing within thirty "
    "days unless damage was caused by wear neglect war and up to the limit shown for each item at home or abroad"
)


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: int

    def __str__(self) -> str:
        return f"{self.seconds:>8.2f} s{self.cpu_seconds:>8.2f} s of CPU{self.megabytes:>6} MB"


def cost_of(work: Callable[[], None]) -> Cost:
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (20 if sys.platform == "darwin" else 10)
    return Cost(round(time.perf_counter() - wall, 3), round(time.process_time() - cpu, 3), peak)


def with_pdfplumber(files: Sequence[Path]) -> list[Cost]:
    import pdfplumber

    def extract() -> None:
        for file in files:
            with pdfplumber.open(file) as pdf:
                for page in pdf.pages:
                    page.extract_text()
                    page.extract_tables()
                    page.close()

    return [cost_of(extract)]


def with_rulebound(files: Sequence[Path]) -> list[Cost]:
    """Into an empty store, with Chroma and the embedder still to load; then the same files again."""
    from datamgr.documents.library import Library
    from datamgr.sql.database import open_database

    with tempfile.TemporaryDirectory() as folder:
        library = Library(open_database(Path(folder)), Path(folder))

        def ingest(status: str) -> None:
            report = library.ingest(files, root=Path(folder, "policies"))
            if report.warnings or [document.status for document in report.documents] != [status] * len(files):
                raise RuntimeError(f"Not every file was {status} and embedded: {report}")

        costs = [cost_of(lambda: ingest("added")), cost_of(lambda: ingest("unchanged"))]
        library.close()
    return costs


def in_new_process(run: Callable[[Sequence[Path]], list[Cost]], files: Sequence[Path]) -> list[Cost]:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(run, files).result()


def write_wording(file: Path, pages: int) -> None:
    """Each page has five clauses of 110 words, all different, and a ruled table."""
    from reportlab.pdfgen.canvas import Canvas  # type: ignore[import-untyped]

    chance, canvas = random.Random(0), Canvas(str(file))
    for page in range(pages):
        pen = canvas.beginText(60, 780)
        for clause in range(1, 6):
            pen.setFont("Helvetica-Bold", 10)
            pen.textLine(
                f"{page // 10 + 1}.{page % 10 * 5 + clause} {' '.join(chance.sample(WORDS.split(), 3)).title()}"
            )
            pen.setFont("Helvetica", 10)
            sentences = (" ".join(chance.choices(WORDS.split(), k=22)).capitalize() + "." for _ in range(5))
            pen.textLines([*textwrap.wrap(" ".join(sentences), 100), ""])
        canvas.drawText(pen)
        canvas.grid(range(60, 541, 120), range(100, 221, 20))
        for top in range(106, 221, 20):
            for left in range(64, 541, 120):
                canvas.drawString(left, top, f"{chance.randrange(100_000):,}")
        canvas.showPage()
    canvas.save()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=500, help="of the long file; 0 leaves it out")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    costs: dict[str, Cost] = {}
    ratios: dict[str, float] = {}
    files = sorted(file for file in DATA.glob("*/*.pdf") if file.name != HELD_OUT)
    if files:
        (alone,), (whole, again) = in_new_process(with_pdfplumber, files), in_new_process(with_rulebound, files)
        costs |= {"pdfplumber": alone, "ingest": whole, "unchanged": again}
        ratios = {
            "wall": round(whole.seconds / alone.seconds, 2),
            "cpu": round(whole.cpu_seconds / alone.cpu_seconds, 2),
        }
    if arguments.pages:
        with tempfile.TemporaryDirectory() as folder:
            write_wording(Path(folder, "long.pdf"), arguments.pages)
            costs["long"], costs["long_unchanged"] = in_new_process(with_rulebound, [Path(folder, "long.pdf")])
    skipped = None if files else "the comparison with pdfplumber, since ../shared/data holds no PDFs."
    if arguments.json:
        runs = {name: cost._asdict() for name, cost in costs.items()}
        print(json.dumps({"files": len(files), "pages": arguments.pages, **runs, "ratio": ratios, "skipped": skipped}))
    else:
        print("".join(f"{name:16}{cost}\n" for name, cost in costs.items()), end="")
        compared = "Ingesting took {wall} times pdfplumber's time, and {cpu} times its CPU."
        print(f"Skipped {skipped}" if skipped else compared.format_map(ratios))
    is_small = "long" not in costs or costs["long"].megabytes < MOST_MEGABYTES
    return 0 if is_small and all(ratio <= MOST_RATIO for ratio in ratios.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
