"""Reads a web page into blocks, without its navigation, scripts and hidden parts."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import replace

from bs4 import BeautifulSoup, ParserRejectedMarkup, Tag, UnusualUsageWarning
from bs4.element import NavigableString

from datamgr.documents.parsing.blocks import Block, ParsedDocument
from datamgr.documents.parsing.numbering import number_of
from datamgr.documents.parsing.readers.cells import MOST_COLUMNS, Cell, check_size, table_blocks
from datamgr.documents.parsing.readers.counting import counted
from datamgr.documents.parsing.readers.spans import BREAK, Span, paragraph_blocks, words_of
from datamgr.documents.parsing.readers.titles import titled
from engine.errors import InputError

_UNREAD = re.compile("head|title|script|style|template|noscript|nav|select|svg|iframe|object|del")
_BLOCK = re.compile(
    "html|body|main|article|section|aside|header|footer|div|p|pre|blockquote|address|center|hr|form|fieldset|legend|"
    "figure|figcaption|details|summary|dl|dt|dd|li|caption|tr|td|th"
)
_BOLD = ("b", "strong", "th", "dt", "summary", "legend", "caption")
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_WEIGHTY = re.compile(r"font-weight\s*:\s*(bold|[6-9]00)?", re.IGNORECASE)
_SERIES = {
    "lower-alpha": "a",
    "lower-latin": "a",
    "upper-alpha": "A",
    "upper-latin": "A",
    "lower-roman": "i",
    "upper-roman": "I",
}
_LIST_INDENT = 4


def read_html(content: bytes) -> ParsedDocument:
    try:
        with warnings.catch_warnings(action="ignore", category=UnusualUsageWarning):
            page = BeautifulSoup(content, "lxml")
        parsed = titled(_blocks(page, 0))
    except (RecursionError, ParserRejectedMarkup) as error:
        raise InputError("it is damaged: its tags are nested too deeply, or it is not HTML.") from error
    stated = words_of([Span(page.title.get_text())]) if page.title else ""
    return replace(parsed, title=parsed.title or stated or None)


def _blocks(parent: Tag, indent: int, *, bold: bool = False) -> list[Block]:
    blocks: list[Block] = []
    spans: list[Span] = []
    for part in _parts(parent, indent, bold=_is_bold(parent, inherited=bold)):
        if isinstance(part, Span):
            spans.append(part)
        else:
            blocks += [*paragraph_blocks(spans, indent), *part]
            spans = []
    return blocks + paragraph_blocks(spans, indent)


def _parts(parent: Tag, indent: int, *, bold: bool) -> Iterator[Span | list[Block]]:
    for node in parent.children:
        if type(node) is NavigableString:  # Comments and declarations are its subclasses.
            yield Span(str(node), bold)
        elif not isinstance(node, Tag) or _is_unread(node):
            continue
        elif node.name == "br":
            yield BREAK
        elif re.fullmatch("h[1-6]", node.name):
            text = " ".join(block.text for block in _blocks(node, indent)).strip(" ¶")
            yield [Block(text, heading=True, level=int(node.name[1]))] if text else []
        elif node.name in ("ol", "ul"):
            yield list(_items(node, indent + _LIST_INDENT))
        elif node.name == "table":
            captions = [block for tag in node.find_all("caption", recursive=False) for block in _blocks(tag, indent)]
            yield [*(replace(block, heading=False) for block in captions), *table_blocks(_rows(node))]
        elif _BLOCK.fullmatch(node.name):
            yield _blocks(node, indent, bold=bold)
        else:
            yield from _parts(node, indent, bold=_is_bold(node, inherited=bold))


def _is_unread(tag: Tag) -> bool:
    if _UNREAD.fullmatch(tag.name) or tag.has_attr("hidden") or _HIDDEN.search(str(tag.get("style", ""))):
        return True
    # A header or footer is the site's, unless it is inside the content or holds the title.
    if tag.name in ("header", "footer") and not tag.find_parent(["main", "article", "section"]):
        return not tag.find("h1")
    return tag.get("role") in ("navigation", "banner", "contentinfo", "search")


def _is_bold(tag: Tag, *, inherited: bool) -> bool:
    weight = _WEIGHTY.search(str(tag.get("style", "")))
    return bool(weight[1]) if weight else inherited or tag.name in _BOLD


def _items(listing: Tag, indent: int) -> Iterator[Block]:
    style = str(listing.get("style", ""))
    series = next((series for name, series in _SERIES.items() if name in style), str(listing.get("type", "1"))[:1])
    count = _integer(listing, "start", 1)
    for item in listing.children:
        if not isinstance(item, Tag):
            yield from paragraph_blocks([Span(item.get_text())], indent)
        elif item.name in ("ol", "ul"):
            yield from _items(item, indent + _LIST_INDENT)
        elif not _is_unread(item):
            blocks = _blocks(item, indent + _LIST_INDENT // 2)
            if item.name == "li":
                count = _integer(item, "value", count)
                mark = f"{counted(count, series)}. " if listing.name == "ol" else "• "
                blocks[:1] = [_marked(block, mark, indent) for block in blocks[:1]]
                count += 1
            yield from blocks


def _marked(first: Block, mark: str, indent: int) -> Block:
    if first.rows or number_of(first.text) or (first.level and mark == "• "):
        return replace(first, indent=indent)
    if mark == "• ":
        return Block(mark + first.text, indent=indent)
    return replace(first, text=mark + first.text, lead=first.lead and mark + first.lead, indent=indent)


def _rows(table: Tag) -> list[list[Cell]]:
    own = [row for row in table.find_all("tr") if row.find_parent("table") is table and not _is_unread(row)]
    own.sort(key=lambda row: row.parent is not None and row.parent.name == "tfoot")
    rows: list[dict[int, Cell]] = [{} for _ in own]
    for down, row in enumerate(own):
        across = 0
        for tag in row.find_all(["td", "th"], recursive=False):
            while across in rows[down]:
                across += 1
            cell = Cell(() if _is_unread(tag) else tuple(_blocks(tag, 0)))
            places = range(across, across + min(max(_integer(tag, "colspan", 1), 1), MOST_COLUMNS))
            check_size(len(rows), places.stop)
            for covered in rows[down : down + (_integer(tag, "rowspan", 1) or len(rows))]:
                covered.update(dict.fromkeys(places, cell))
    return [[row.get(at, Cell()) for at in range(max(row, default=-1) + 1)] for row in rows]


def _integer(tag: Tag, attribute: str, default: int) -> int:
    digits = re.match(r"\s*(\d{1,6})", str(tag.get(attribute, "")))
    return int(digits[1]) if digits else default
