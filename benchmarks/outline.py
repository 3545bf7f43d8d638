"""Measures the outlines and tables of real PDFs against the model-labelled pages in benchmarks/labels."""

import argparse
import json
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from datamgr.documents.parsing.blocks import ParsedDocument
from datamgr.documents.parsing.outline import Section, outline_of
from datamgr.documents.parsing.readers import READERS

LABELS = Path(__file__).parent / "labels"
DATA = Path(__file__).parents[2] / "shared" / "data"
HELD_OUT = "travel_nobis_baggage_loss_EN.pdf"
TARGET = 0.95

Label = dict[str, Any]


class Score(NamedTuple):
    right: int
    of: int
    missed: list[str]

    def __str__(self) -> str:
        return f"{self.right:>4} of {self.of:<4}" + (f"{self.right / self.of:>7.1%}" if self.of else " " * 7)


class Table(NamedTuple):
    pages: list[int | None]
    rows: list[tuple[str, ...]]


def words(text: str | None) -> list[str]:
    return re.findall(r"[^\W_]+", (text or "").casefold())


def numbered_parent(section: Section, sections: Sequence[Section]) -> str:
    while section.parent:
        section = sections[section.parent]
        if section.number:
            return section.number
    return ""


def score_headings(reading: ParsedDocument, labels: Sequence[Label]) -> Score:
    """A heading is right when a section on its page has its number and its nearest numbered ancestor."""
    sections = outline_of(reading.blocks).sections
    missed = []
    for label in labels:
        found = [
            (words(section.number), words(numbered_parent(section, sections)))
            for section in sections
            if section.page == label["page"]
        ]
        for heading in label["headings"]:
            wanted = (words(heading["number"]), words(heading["parent"]))
            if wanted in found:
                found.remove(wanted)
            else:
                missed.append(f"page {label['page']}: {heading['number']} under {heading['parent'] or 'nothing'}")
    count = sum(len(label["headings"]) for label in labels)
    return Score(count - len(missed), count, missed)


def tables_of(reading: ParsedDocument) -> Iterator[Table]:
    table = Table([], [])
    for block in (block for block in reading.blocks if block.rows):
        if table.rows and not block.continues:
            yield table
            table = Table([], [])
        table.pages.append(block.page)
        table.rows.extend(block.rows[block.continues :])
    if table.rows:
        yield table


def is_whole(table: Table, label: Label) -> bool:
    """The same pages, columns, rows and last word, and the first word where a header of up to two rows leaves it."""
    first, last = words(label["first"]), words(label["last"])
    return (
        [table.pages[0], table.pages[-1]] == label["pages"]
        and (len(table.rows[0]), len(table.rows)) == (label["columns"], label["rows"])
        and any(words(" ".join(row))[: len(first)] == first for row in table.rows[:3])
        and words(" ".join(table.rows[-1]))[-len(last) :] == last
    )


def score_tables(reading: ParsedDocument, labels: Sequence[Label]) -> Score:
    tables = list(tables_of(reading))
    missed = []
    for label in labels:
        if whole := next((table for table in tables if is_whole(table, label)), None):
            tables.remove(whole)
        else:
            missed.append(f"page {label['pages'][0]}: table of {label['rows']} rows, {label['columns']} columns")
    return Score(len(labels) - len(missed), len(labels), missed)


def score_pictures(reading: ParsedDocument, labels: Sequence[Label]) -> Score:
    pages = [label["pages"][0] for label in labels]
    missed = [f"page {page}: picture" for page in pages if page not in (*reading.pictures, *reading.unread)]
    return Score(len(pages) - len(missed), len(pages), missed)


def measure(file: Path, headings: Sequence[Label], tables: Sequence[Label]) -> dict[str, Score]:
    reading = READERS[".pdf"](file.read_bytes())
    own = [label for label in tables if label["pdf"] == file.name]
    return {
        "headings": score_headings(reading, [label for label in headings if label["pdf"] == file.name]),
        "tables": score_tables(reading, [label for label in own if not label["picture"]]),
        "pictures": score_pictures(reading, [label for label in own if label["picture"]]),
    }


def in_all(documents: Sequence[dict[str, Score]]) -> dict[str, Score]:
    return {
        kind: Score(sum(one[kind].right for one in documents), sum(one[kind].of for one in documents), [])
        for kind in documents[0]
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--held-out", action="store_true", help=f"also measure {HELD_OUT}, apart from the total")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    headings, tables = (json.loads((LABELS / f"{kind}.json").read_bytes()) for kind in ("headings", "tables"))
    files = {file.name: file for file in DATA.glob("*/*.pdf")}
    names = sorted({label["pdf"] for label in headings})
    if absent := [name for name in names if name not in files]:
        reason = f"../shared/data lacks {', '.join(absent)}."
        print(json.dumps({"skipped": reason}) if arguments.json else f"Skipped: {reason}")
        return 0
    scores = {name: measure(files[name], headings, tables) for name in names if name != HELD_OUT}
    total = scores["all"] = in_all(list(scores.values()))
    if arguments.held_out:
        scores[f"held out: {HELD_OUT}"] = measure(files[HELD_OUT], headings, tables)
    if arguments.json:
        print(json.dumps({name: {kind: one._asdict() for kind, one in row.items()} for name, row in scores.items()}))
    else:
        print(f"{'':45}{'headings':^19}{'tables whole':^19}{'pictures reported':^19}")
        for name, row in scores.items():
            print(f"{name:45}" + "".join(map(str, row.values())))
            print("".join(f"    missed {miss}\n" for one in row.values() for miss in one.missed), end="")
    return 0 if all(one.right >= TARGET * one.of for one in total.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
