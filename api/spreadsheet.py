"""Keeps a cell of an exported report from being run as a formula."""

import re


def as_text(cell: str) -> str:
    is_formula = cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    return f"'{cell}" if is_formula and not re.fullmatch(r"[-+]?\d+(\.\d+)?", cell) else cell
