"""The parts of an answer. Each prints as plain text, and keeps what the console needs to lay it out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

Leaning = Literal["favourable", "adverse", "referred", "neutral"]


@dataclass(frozen=True)
class Headline:
    """A ruling's outputs, and the reasons for them."""

    text: str
    reason: str
    leaning: Leaning

    def __str__(self) -> str:
        return f"{self.text} {self.reason}".strip()


@dataclass(frozen=True)
class Item:
    """One line of a list."""

    text: str

    def __str__(self) -> str:
        return f"- {self.text}"


@dataclass(frozen=True)
class Amount(Item):
    """A line of a price or a calculation."""

    label: str
    amount: str


@dataclass(frozen=True)
class Sentence:
    """A line of text. Its subclasses tell the console what kind of line it is."""

    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Quotation(Sentence):
    """A clause, word for word, with its place in its document."""

    place: str
    words: str
    is_cited: bool = True
    """Whether it only backs a verdict up. The desk folds such a clause away."""


class ActionLine(Sentence):
    """An action that was chosen or dropped."""


class FormQuestion(Sentence):
    """Asks in words for a value that the desk has a field for."""


class Caution(Sentence):
    """A warning that the verdict beside it may not be the whole truth."""


class Total(Sentence):
    """The sum for several items or people."""


class Aside(Sentence):
    """Something worth knowing that the desk folds away, such as whose records were used."""


class Restatement(Sentence):
    """A line that repeats the facts from one origin, such as the message or the records."""


@dataclass(frozen=True)
class Table:
    rows: Sequence[Sequence[str]]
    """The rows of cells. The first row is the header."""

    def __str__(self) -> str:
        """The table in Markdown, padded so that it also reads as plain text."""
        rows = [[" ".join(cell.split()).replace("|", "\\|") for cell in row] for row in self.rows]
        widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join(
            "| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) + " |"
            for row in (rows[0], ["-" * width for width in widths], *rows[1:])
        )


Block = str | Headline | Item | Sentence | Table


def as_text(blocks: Iterable[Block]) -> str:
    return "\n".join(map(str, blocks))
