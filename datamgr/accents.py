"""The form in which names and words are compared."""

import re
import unicodedata


def unaccented(text: str) -> str:
    """Returns the text in lower case and without accents."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
