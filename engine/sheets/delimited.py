"""Reads CSV, whichever separator it was saved with."""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import IO

from engine.errors import MistakeError
from engine.sheets.sheet import Sheet, squared, tidied

_SEPARATORS = ",;\t|"


def not_utf8(file: str) -> MistakeError:
    return MistakeError("bad_file", "The file is not UTF-8 text. Save it again with the UTF-8 encoding.", file)


class DelimitedRows:
    """The rows of a CSV file, whose separator is guessed from its first lines. They can be read only once."""

    def __init__(self, file: str, content: IO[bytes]) -> None:
        self._file, self._content = file, content
        self.separator = ""
        """The separator of the cells, which is known once a row has been read."""

    def __iter__(self) -> Iterator[list[str]]:
        lines = io.TextIOWrapper(self._content, encoding="utf-8-sig", newline="")
        count = 0
        try:
            opening = list(islice(lines, 50))
            if any("\0" in line for line in opening):
                raise not_utf8(self._file)
            if opening and opening[0].lower().startswith("sep=") and len(opening[0].rstrip("\r\n")) == 5:
                self.separator, opening[0] = opening[0][4], "\n"
            else:
                self.separator = max(_SEPARATORS, key=lambda candidate: _regularity(opening, candidate))
            for row in csv.reader(chain(opening, lines), delimiter=self.separator, skipinitialspace=True, strict=True):
                count += 1
                yield list(map(str.strip if "".join(row).isascii() else tidied, row))
        except UnicodeDecodeError:
            raise not_utf8(self._file) from None
        except csv.Error as error:
            problem = f"The row cannot be read ({error}). Look for a quotation mark that is never closed."
            raise MistakeError("bad_file", problem, f"{self._file}:{count + 1}") from None
        finally:
            if not lines.closed:
                lines.detach()  # The file is the caller's to close.


def _regularity(lines: list[str], separator: str) -> tuple[int, int]:
    """Scores a separator by how many rows it gives the same width of two or more, and then by that width."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        widths.update(len(row) for row in csv.reader(lines, delimiter=separator) if len(row) > 1)
    return max(((rows, width) for width, rows in widths.items()), default=(0, 0))


def csv_sheet(file: str, content: bytes) -> Sheet:
    rows = DelimitedRows(file, io.BytesIO(content))
    return Sheet(file, None, squared(list(rows)), has_semicolons=rows.separator == ";")
