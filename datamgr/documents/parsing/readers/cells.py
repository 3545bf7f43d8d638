"""Makes blocks of a table in Word or HTML: one table if it holds data, or its contents if it only lays out text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from datamgr.documents.parsing.blocks import Block, table
from datamgr.documents.parsing.readers.boxes import LONGEST_LABEL, is_number, reads_as_clauses
from engine.errors import InputError

MOST_COLUMNS = 200
_MOST_CELLS = 1_000_000
_MOST_TEXT = 50_000_000


@dataclass(frozen=True, eq=False)
class Cell:
    """A merged cell is the same object in each place that it covers."""

    blocks: tuple[Block, ...] = ()

    @cached_property
    def text(self) -> str:
        return " ".join(" ".join(block.text for block in self.blocks).split())

    @property
    def bold(self) -> bool:
        return all(block.heading or block.lead == block.text for block in self.blocks)


def check_size(rows: int, columns: int) -> None:
    if rows * columns > _MOST_CELLS:
        raise InputError(f"one of its tables has over {_MOST_CELLS:,} cells. Split it.")


def table_blocks(rows: Sequence[Sequence[Cell]]) -> list[Block]:
    rows = [row for row in rows if any(cell.text for cell in row)]
    if sum(len(cell.text) for row in rows for cell in row) > _MOST_TEXT:
        raise InputError(f"one of its tables has over {_MOST_TEXT:,} characters. Split it.")
    filled = [[cell for cell in dict.fromkeys(row) if cell.text] for row in rows]
    frames = any(block.rows or block.level for row in filled[1:] or filled for cell in row for block in cell.blocks)
    if frames or all(len(row) == 1 for row in filled):
        return [block for cell in dict.fromkeys(cell for row in filled for cell in row) for block in cell.blocks]
    if reads_as_clauses([[cell.text for cell in row] for row in filled]):
        return list(_clauses(filled))
    width = max(map(len, rows))
    captioned = len(rows) > 2 and len(set(rows[0])) == 1 and len(filled[1]) > 1
    grid = [[cell.text for cell in row] + [""] * (width - len(row)) for row in rows[captioned:]]
    return [*(filled[0][0].blocks if captioned else ()), table(grid)]


def _clauses(rows: Sequence[Sequence[Cell]]) -> Iterator[Block]:
    """Sizes rank a band over a label, and a label over any heading in the text beside it."""
    body = max(block.size for row in rows for cell in row for block in cell.blocks)
    top = rows[0]
    is_headed = len(top) > 1 and all(cell.bold and len(cell.text) <= LONGEST_LABEL for cell in top)
    seen: set[Cell] = set()
    for row in rows[is_headed:]:
        cells = [cell for cell in row if cell not in seen]
        seen.update(cells)
        if len(cells) > 1 and is_number(cells[0].text):
            number, (first, *rest) = cells[0].text, [block for cell in cells[1:] for block in cell.blocks]
            yield replace(first, text=f"{number} {first.text}", lead=first.lead and f"{number} {first.lead}")
            yield from rest
            continue
        for cell in cells:
            if cell is row[0] and len(cell.text) <= LONGEST_LABEL and (len(row) > 1 or cell.bold):
                yield Block(cell.text, heading=True, size=body + (1 if len(row) > 1 else 2))
                continue
            if is_headed and len(row) == len(top) and len(row[0].text) > LONGEST_LABEL:
                yield Block(top[row.index(cell)].text, heading=True, size=body + 1)
            yield from cell.blocks
