"""Detects a document's kind and its product."""

import re
from collections.abc import Collection
from pathlib import PurePosixPath

from datamgr.documents.parsing.blocks import ParsedDocument
from datamgr.documents.parsing.citing import split_source
from datamgr.documents.values import DocumentKind

_OPENING = 600
LONGEST_CERTIFICATE = 60_000
_NAMED_AS: dict[DocumentKind, str] = {
    "claim_form": r"claim ?forms?",
    "rate_table": r"(?:rate|premium) (?:tables?|charts?|cards?|sheets?)|rates|tariffs?",
    "brochure": r"brochure|prospectus|leaflet|flyer|key features",
    "certificate": r"certificates?|policy schedule|declarations page",
    "procedure": r"procedures?|guidelines?|guide|handbook|manual|business rules"
    r"|(?:complaints?|retention)(?: \w+){0,2} policy",
    "wording": r"wordings?|(?:policy |general )?conditions|terms(?: and conditions)?",
}
_FILLED_IN = re.compile(
    r"\b(?:policy|certificate|customer) ?(?:no|number|id)\b\W*[\w/-]*\d"
    r"|\bcertif(?:y|ies) that\b|\b(?:policy ?holder|insured|name)\b[^\n:|]{0,12}[:|] *[^\W\d_]",
    re.IGNORECASE,
)


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def kind_of(name: str, parsed: ParsedDocument) -> DocumentKind:
    """Detects a document's kind from its file name, then its title, then its first lines, and last its shape."""
    text = "\n".join(block.text for block in parsed.blocks)
    # A wording speaks of "your certificate" all the time. A certificate is short, and is made out to somebody.
    made_out = len(text) <= LONGEST_CERTIFICATE and bool(_FILLED_IN.search(text))
    heads = " ".join(block.text for block in parsed.blocks[:6] if len(block.text) < 80)[:_OPENING]
    for caption in (PurePosixPath(name).name, parsed.title or "", heads):
        for kind, words in _NAMED_AS.items():
            if re.search(rf"\b(?:{words})\b", _plain(caption)) and (made_out or kind != "certificate"):
                return kind
    tables = "".join(block.text for block in parsed.blocks if block.rows)
    if len(tables) > 0.6 * len(text) and sum(map(str.isdigit, tables)) > 0.3 * len(tables):
        return "rate_table"
    return "claim_form" if len(re.findall(r"_{5,}", text)) > max(8, len(parsed.blocks) / 4) else "wording"


def product_of(name: str, title: str, known: Collection[str]) -> str:
    """Returns the known product that the file's name or title holds.

    Failing that, it names a new product after the file, without the words for the document's kind.
    """
    stem = _plain(PurePosixPath(split_source(name)[0][-1]).name)
    for caption in (stem, _plain(title)):
        if held := [
            product for product in known if f" {_plain(product)} " in f" {caption} " and _stands_for(product, caption)
        ]:
            return max(held, key=len)
    return _without_kind(stem).replace(" ", "_") or stem.replace(" ", "_") or name


def _without_kind(caption: str) -> str:
    return " ".join(re.sub(rf"\b(?:{'|'.join(_NAMED_AS.values())}|policy|insurance|\d+)\b", " ", caption).split())


def _stands_for(product: str, caption: str) -> bool:
    """Whether a file name or title that holds a product's name really means that product.

    One word is weak evidence: another insurer's "home_acme_gold" is not our "home".
    """
    return " " in _plain(product) or _without_kind(caption) == _plain(product)
