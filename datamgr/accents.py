"""The form in which names and words are compared."""

import re
import unicodedata


def unaccented(text: str) -> str:
    """In lower case too."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
