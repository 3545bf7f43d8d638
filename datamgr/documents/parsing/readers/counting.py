"""Writes the number of a list's entry, which Word and HTML leave out of the text."""

_NUMERALS = {
    "m": 1000,
    "cm": 900,
    "d": 500,
    "cd": 400,
    "c": 100,
    "xc": 90,
    "l": 50,
    "xl": 40,
    "x": 10,
    "ix": 9,
    "v": 5,
    "iv": 4,
    "i": 1,
}
_HIGHEST = 3999


def counted(count: int, series: str) -> str:
    """Writes a count in a series, which is named by its first number: `1`, `01`, `a`, `A`, `i` or `I`."""
    if series in ("a", "A") and 0 < count <= _HIGHEST:
        laps, letter = divmod(count - 1, 26)
        return chr(ord(series) + letter) * (laps + 1)
    if series in ("i", "I") and 0 < count <= _HIGHEST:
        roman = ""
        for numeral, value in _NUMERALS.items():
            times, count = divmod(count, value)
            roman += numeral * times
        return roman if series == "i" else roman.upper()
    return str(count).zfill(len(series))
