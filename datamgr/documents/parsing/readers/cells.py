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
    """A cell of a table. A merged cell is the same object in each place that it covers."""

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
    """Turns a table into blocks: the contents of a frame, the clauses that it lays out, or one table of data."""
    rows = [row for row in rows if any(cell.text for cell in row)]
    if sum(len(cell.text) for row in rows for cell in row) > _MOST_TEXT:
        raise InputError(f"one of its tables has over {_MOST_TEXT:,} characters. Split it.")
    filled = [[cell for cell in dict.fromkeys(row) if cell.text] for row in rows]
    if _is_frame(filled):
        return _contents(filled)
    if reads_as_clauses([[cell.text for cell in row] for row in filled]):
        return list(_clauses(filled))
    return _data_table(rows, filled)


def _is_frame(rows: Sequence[Sequence[Cell]]) -> bool:
    """Whether a table only frames other content: it holds tables or headings, or has one cell in each row."""
    body = rows[1:] or rows
    has_structure = any(block.rows or block.level for row in body for cell in row for block in cell.blocks)
    return has_structure or all(len(row) == 1 for row in rows)


def _contents(rows: Sequence[Sequence[Cell]]) -> list[Block]:
    """Returns the blocks of every cell, those of a merged cell only once."""
    cells = dict.fromkeys(cell for row in rows for cell in row)
    return [block for cell in cells for block in cell.blocks]


def _data_table(rows: Sequence[Sequence[Cell]], filled: Sequence[Sequence[Cell]]) -> list[Block]:
    """Makes one table block. A first row that is a single cell comes before it, as its caption."""
    width = max(map(len, rows))
    grid = [[cell.text for cell in row] + [""] * (width - len(row)) for row in rows]
    has_caption = len(rows) > 2 and len(set(rows[0])) == 1 and len(filled[1]) > 1
    if has_caption:
        return [*filled[0][0].blocks, table(grid[1:])]
    return [table(grid)]


def _clauses(rows: Sequence[Sequence[Cell]]) -> Iterator[Block]:
    """Reads a table that lays out clauses as headings and paragraphs."""
    body_size = max(block.size for row in rows for cell in row for block in cell.blocks)
    has_header = len(rows[0]) > 1 and all(cell.bold and len(cell.text) <= LONGEST_LABEL for cell in rows[0])
    header: Sequence[Cell] = ()
    if has_header:
        header, rows = rows[0], rows[1:]
    seen: set[Cell] = set()
    for row in rows:
        cells = [cell for cell in row if cell not in seen]
        seen.update(cells)
        if len(cells) > 1 and is_number(cells[0].text):
            yield from _numbered_clause(cells)
        else:
            for cell in cells:
                yield from _cell_blocks(cell, row, header, body_size)


def _numbered_clause(cells: Sequence[Cell]) -> list[Block]:
    """Puts the number in the first cell before the text of the others."""
    number = cells[0].text
    first, *rest = [block for cell in cells[1:] for block in cell.blocks]
    return [replace(first, text=f"{number} {first.text}", lead=first.lead and f"{number} {first.lead}"), *rest]


def _cell_blocks(cell: Cell, row: Sequence[Cell], header: Sequence[Cell], body_size: float) -> Iterator[Block]:
    """Reads a cell as a heading if it is its row's label, and otherwise as text.

    The sizes make a label across the whole row outrank one beside text, and that outrank any heading in the text.
    """
    if cell is row[0] and len(cell.text) <= LONGEST_LABEL and (len(row) > 1 or cell.bold):
        yield Block(cell.text, heading=True, size=body_size + (1 if len(row) > 1 else 2))
        return
    if len(row) == len(header) and len(row[0].text) > LONGEST_LABEL:
        yield Block(header[row.index(cell)].text, heading=True, size=body_size + 1)
    yield from cell.blocks
