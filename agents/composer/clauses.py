"""Quotes clauses, word for word, with their place."""

from collections.abc import Iterator, Sequence

from agents.tools.search import Source


def place(source: Source) -> str:
    section = source.path[-1] if source.path and len(source.path[-1]) < 60 else ""
    section = section if source.section in section else f"{source.section} {section}".strip()
    return ", ".join(filter(None, [source.title, section, f"page {source.page}" if source.page else ""]))


def quoted(sources: Sequence[Source], most: int) -> Iterator[str]:
    yield from (f'{place(source)}: "{" ".join(source.text.split())}"' for source in sources[:most])
