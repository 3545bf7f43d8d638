"""Joins further sheets or files to the rows of a data file, by a column that they share.

A sheet that is named after a list has a row for each item. Any other has one row for each key, and adds its columns.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from io import BytesIO
from itertools import chain, islice
from pathlib import PurePath
from typing import IO, NamedTuple

from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import fold
from engine.sheets.decimal_marks import Mark
from engine.sheets.sheet import WORKBOOKS
from engine.sheets.tabular import A_TOTAL, ColumnFact, Row, data_rows, main_sheet, rows_under_header

_ROWS_SEEN = 200
_Key = tuple[str, ...]


class Side(NamedTuple):
    """A sheet or a file whose rows may be joined to the main ones."""

    name: str
    """The name of the list that it may hold: its sheet's, its file's, or one that the user gave."""
    label: str
    read: Callable[[ColumnFact], Iterator[Row]]
    is_required: bool
    """Whether the user asked for it, so that it is an error if it cannot be joined."""


class Joiner(NamedTuple):
    """Reads a data file together with the sheets and files that belong to it."""

    fact_of: ColumnFact
    lists: Sequence[Fact]
    wanted: frozenset[str] = frozenset()
    """The facts that another sheet of the same workbook is joined for, if it has them and the main sheet does not."""
    mark: Mark | None = None

    def side(self, file: str, content: bytes, name: str | None = None) -> Side:
        def read(fact_of: ColumnFact) -> Iterator[Row]:
            return data_rows(file, BytesIO(content), fact_of, self.mark)

        return Side(name or PurePath(file).stem, file, read, is_required=True)

    def rows(self, file: str, content: IO[bytes], others: Sequence[Side] = ()) -> Iterator[Row]:
        """Streams the file's rows, each with the items and columns that the other sheets and files hold for it."""
        if PurePath(file).suffix.lower() not in WORKBOOKS:
            return self._joined(data_rows(file, content, self._with_keys(others), self.mark), others)
        from engine.sheets.workbook import Workbook

        workbook = Workbook(file, content.read())

        def read(name: str, fact_of: ColumnFact) -> Iterator[Row]:
            return rows_under_header(f"{file}, sheet {name}", workbook.stream(name), fact_of)

        sheets = [Side(name, f"{file}, sheet {name}", partial(read, name), False) for name in workbook.visible]
        of_lists = [side for side in sheets if self._list_in(side)] if len(sheets) > 1 else []
        fact_of = self._with_keys([*of_lists, *others])
        main, cells = main_sheet(workbook, [side.name for side in sheets if side not in of_lists], fact_of)
        sides = [*(side for side in sheets if side.name != main), *others]
        return self._joined(rows_under_header(file, cells, fact_of), sides)

    def _fact_or_field(self, header: str) -> Fact | None:
        return self.fact_of(header) or next(filter(None, (_field_of(one, header) for one in self.lists)), None)

    def _titles(self, side: Side) -> list[str]:
        try:
            return _titles_of(islice(side.read(self._fact_or_field), _ROWS_SEEN))
        except InputError:
            if side.is_required:
                raise
            return []

    def _with_keys(self, sides: Sequence[Side]) -> ColumnFact:
        """Lets the main sheet's header be found where it has only the key."""
        titles = {fold(title) for side in sides for title in self._titles(side) if not self._fact_or_field(title)}
        return lambda header: self.fact_of(header) or (Fact(fold(header), "text") if fold(header) in titles else None)

    def _list_in(self, side: Side) -> Fact | None:
        """The list that a sheet or a file is named after, as "Drivers", "driver" and "march_drivers.csv" are."""
        words = f"_{fold(side.name)}_"
        names = ((fact, fold(name)) for fact in self.lists for name in (fact.name.rpartition(".")[2], *fact.also))
        named = (fact for fact, name in names if f"_{name}_" in words or f"_{name.removesuffix('s')}_" in words)
        return next((fact for fact in named if any(map(fact.key_of, self._titles(side)))), None)

    def _joined(self, rows: Iterator[Row], sides: Sequence[Side]) -> Iterator[Row]:
        if not sides:
            yield from rows
            return
        opening = list(islice(rows, _ROWS_SEEN))
        titles = _titles_of(opening)
        joins = [join for side in sides if opening and (join := self._join(side, titles))]
        for row in chain(opening, rows):
            cells = dict(row.cells)
            for join in joins:
                cells = {**join.cells_for(row), **cells}
            yield row if row.problem else row._replace(cells=cells)
        for join in joins:
            yield from join.unmatched()

    def _join(self, side: Side, titles: Sequence[str]) -> "_Join | None":
        items, own = self._list_in(side), self._titles(side)
        shared = [title for title in own if fold(title) in map(fold, titles) and not (items and items.key_of(title))]
        keys = [title for title in shared if not self.fact_of(title)] or shared
        if not keys and (items or side.is_required):
            raise InputError(f"{side.label} shares no column with the main rows. Give both a key, such as policy_id.")
        if items:
            return _Join(side, keys, items, side.read(partial(_field_of, items)))
        added = {fact.name for title in own if title not in shared and (fact := self.fact_of(title))}
        if side.is_required and not added:
            names = ", ".join(fact.name for fact in self.lists) or "none"
            raise InputError(f"{side.label} has no new fact, and is not named after a list. The lists are: {names}.")
        if side.is_required:
            return _Join(side, keys, None, side.read(self.fact_of))
        with suppress(InputError):  # A workbook may hold other tables, which are not meant to be joined.
            if keys and added & self.wanted:
                return _Join(side, keys, None, side.read(self.fact_of))
        return None


def _field_of(items: Fact, header: str) -> Fact | None:
    return items.fields[key] if (key := items.key_of(header)) else None


def _titles_of(rows: Iterable[Row]) -> list[str]:
    return list(dict.fromkeys(title for row in rows for title in row.cells))


class _Join:
    """The rows of one sheet or file, by their key. With `items`, they are the items of that list."""

    def __init__(self, side: Side, keys: Sequence[str], items: Fact | None, rows: Iterable[Row]) -> None:
        self._label, self._keys, self._items = side.label, keys, items
        self._rows: dict[_Key, list[Row]] = {}
        self._used: set[_Key] = set()
        for row in (row for row in rows if row.problem != A_TOTAL):
            # A row that cannot be placed might belong to any case, whose total would then be wrong.
            if row.problem or not all(key := self._key_of(row)):
                raise InputError(f"{side.label}, row {row.number}: {row.problem or f'{keys[0]} is empty.'}")
            same = self._rows.setdefault(key, [])
            if same and not items:
                problem = f'Rows {same[0].number} and {row.number} both have {keys[0]} "{key[0][:60]}".'
                raise InputError(f"{side.label}: {problem} If they are items of a list, name it after that list.")
            same.append(row)

    def _key_of(self, row: Row) -> _Key:
        cells = {fold(title): cell for title, cell in row.cells.items() if cell is not None}
        return tuple(str(cells.get(fold(title), "")).strip().casefold() for title in self._keys)

    def cells_for(self, row: Row) -> Mapping[str, object]:
        """The cells to add to a main row. If it has no rows here, there are none, and the facts stay unknown."""
        key, items = self._key_of(row), self._items
        if key not in self._rows:
            return {}
        self._used.add(key)
        if items is None:
            return {title: cell for title, cell in self._rows[key][0].cells.items() if title not in self._keys}
        listed = [{title: cell for title, cell in one.cells.items() if items.key_of(title)} for one in self._rows[key]]
        return {items.name: listed}

    def unmatched(self) -> Iterator[Row]:
        """Yields a problem for each item that belongs to no main row."""
        for key, rows in self._rows.items():
            if self._items and key not in self._used:
                problem = f'In {self._label}, {self._keys[0]} "{key[0][:60]}" matches none of the main rows.'
                yield from (Row(row.number, {}, problem) for row in rows)
