"""Reads Markdown into blocks, without its marks."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from datamgr.documents.parsing.blocks import Block, ParsedDocument, table
from datamgr.documents.parsing.numbering import number_of
from datamgr.documents.parsing.readers.spans import carries_on
from datamgr.documents.parsing.readers.text import decoded, is_heading
from datamgr.documents.parsing.readers.titles import titled

_FRONT_MATTER = re.compile(r"\A---\r?\n\w+:.*?\n---\r?\n", re.DOTALL)
_TAG = re.compile(r"<!--.*?-->|<[^>]*>", re.DOTALL)
_LIST_INDENT = 4


def read_markdown(content: bytes) -> ParsedDocument:
    tokens = MarkdownIt("commonmark").enable("table").parse(_FRONT_MATTER.sub("", decoded(content)))
    return titled([block for block in _blocks(SyntaxTreeNode(tokens), 0) if block.text])


def _blocks(parent: SyntaxTreeNode, indent: int) -> Iterator[Block]:
    for node in parent.children:
        match node.type:
            case "heading":
                yield Block(_words(node), heading=True, level=int(node.tag[1]))
            case "paragraph":
                yield from _paragraphs(node.children[0], indent)
            case "bullet_list" | "ordered_list":
                yield from _items(node, indent + _LIST_INDENT)
            case "table":
                yield table([_words(cell) for cell in row.children] for row in node.walk() if row.type == "tr")
            case "fence" | "code_block":
                yield Block(node.content.strip(), indent=indent)
            case "html_block":
                yield Block(" ".join(html.unescape(_TAG.sub(" ", node.content)).split()), indent=indent)
            case _:
                yield from _blocks(node, indent)


def _items(listing: SyntaxTreeNode, indent: int) -> Iterator[Block]:
    # Markdown counts on from the first number, whatever the later items say.
    for count, item in enumerate(listing.children, int(listing.attrs.get("start", 1))):
        blocks = list(_blocks(item, indent + _LIST_INDENT // 2))
        if blocks and not blocks[0].rows:
            first = blocks[0]
            if listing.type == "ordered_list":
                mark = f"{count}{item.markup} "
                first = replace(first, text=mark + first.text, lead=first.lead and mark + first.lead)
            elif not number_of(first.text):
                first = Block(f"• {first.text}")
            blocks[0] = replace(first, indent=indent)
        yield from blocks


def _paragraphs(inline: SyntaxTreeNode, indent: int) -> Iterator[Block]:
    """Splits a Markdown paragraph into blocks.

    Numbered lines with no blank between them are one paragraph to Markdown, but separate clauses to a person.
    """
    lines: list[list[SyntaxTreeNode]] = [[]]
    for node in inline.children:
        if node.type in ("softbreak", "hardbreak"):
            lines.append([])
        else:
            lines[-1].append(node)
    blocks: list[Block] = []
    for line in lines:
        if not (text := _words(*line)):
            continue
        lead = _lead(line, text)
        last = blocks[-1] if blocks else None
        if last and carries_on(last, text):
            blocks[-1] = replace(last, text=f"{last.text} {text}", heading=False)
        else:
            bold = lead == text and len(text) <= 120 and (text[-1] != "." or len(text.split()) <= 6)
            numbered = not indent and is_heading(text) and number_of(text, prominent=True) is not None
            heading = bold or (numbered and len(lines) == 1)
            blocks.append(Block(text, heading=heading, lead=lead, indent=indent))
    yield from blocks


def _lead(line: list[SyntaxTreeNode], text: str) -> str:
    """The bold words at the start of a line, with any plain number before them."""
    number = number_of(text)
    lead = ""
    for at, node in enumerate(line):
        so_far = _words(*line[: at + 1])
        if node.type == "strong":
            lead = so_far
        elif _words(node) and len(so_far) > (number.end if number else 0):
            break
    return lead


def _words(*nodes: SyntaxTreeNode) -> str:
    parts = []
    for leaf in (leaf for node in nodes for leaf in node.walk()):
        if leaf.type in ("text", "code_inline"):
            parts.append(leaf.content)
        elif leaf.type in ("softbreak", "hardbreak") or (leaf.type == "html_inline" and "<br" in leaf.content):
            parts.append(" ")
    return " ".join("".join(parts).split())
