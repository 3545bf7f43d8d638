"""Lists a workbook's sheets without loading openpyxl."""

import io
from contextlib import suppress

from python_calamine import CalamineError, CalamineWorkbook


def sheet_names(content: bytes) -> list[str]:
    """None at all for a damaged file, which is reported when it is read."""
    with suppress(CalamineError, OSError):
        return CalamineWorkbook.from_filelike(io.BytesIO(content)).sheet_names
    return []
