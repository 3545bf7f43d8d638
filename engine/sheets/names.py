"""Lists a workbook's sheets without loading openpyxl."""

import io
from contextlib import suppress

from python_calamine import CalamineError, CalamineWorkbook


def sheet_names(content: bytes) -> list[str]:
    """Lists the names of a workbook's sheets. A damaged file has none here, and is reported when it is read."""
    with suppress(CalamineError, OSError):
        return CalamineWorkbook.from_filelike(io.BytesIO(content)).sheet_names
    return []
