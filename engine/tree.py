"""What an analyst wrote, as text with its place. YAML files and sheets are both read into this shape."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from engine.errors import InputError, MistakeError, nearest
from engine.facts.fact import Fact
from engine.facts.values import Value, fold
from engine.findings import AlreadyReportedError, Findings


@dataclass(frozen=True, slots=True)
class Scalar:
    """One piece of text. Here and in the other nodes, `at` is the place in the file, for error messages."""

    text: str
    at: str


@dataclass(frozen=True, slots=True)
class Items:
    """A list of nodes."""

    items: tuple["Node", ...]
    at: str


@dataclass(frozen=True, slots=True)
class Entries:
    """A mapping from keys to nodes."""

    entries: Mapping[str, "Node"]
    at: str
    misspelt: bool = False
    """Whether a key was reported as a mistake and left out. Whatever seems to be missing may be that key."""

    def __iter__(self) -> Iterator[tuple[str, "Node"]]:
        return iter(self.entries.items())

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def __getitem__(self, key: str) -> "Node":
        if key not in self.entries:
            raise self.lacking(f'"{key}" is missing.')
        return self.entries[key]

    def lacking(self, problem: str) -> InputError:
        """The error to raise for something that is missing. It is silent where a misspelt key may be the cause."""
        return AlreadyReportedError() if self.misspelt else MistakeError("bad_format", problem, self.at)

    def text(self, key: str) -> str | None:
        return (text_of(self[key]).strip() or None) if key in self else None

    def texts(self, key: str) -> tuple[str, ...]:
        return tuple(text for node in self.list(key) if (text := text_of(node).strip()))

    def list(self, key: str) -> tuple["Node", ...]:
        return items_of(self[key]) if key in self else ()

    def section(self, key: str) -> "Entries":
        """The mapping under a key, which is empty where the key is absent."""
        return entries_of(self[key]) if key in self else Entries({}, self.at)

    def typed(self, key: str, fact: Fact) -> Value:
        """Reads the text under a key as a value of this fact. Gives None where the key is absent or empty."""
        return value_of(self[key], fact) if self.text(key) else None

    def flag(self, key: str) -> bool:
        return bool(self.typed(key, Fact(key, "boolean")))

    def with_keys(self, allowed: Collection[str], findings: Findings) -> "Entries":
        """The same entries under their proper keys. Any other key is a finding."""
        if all(key in allowed for key in self.entries):
            return self
        kept: dict[str, Node] = {}
        for key, node in self:
            if fold(key) not in allowed:
                findings.add("bad_format", node.at, f'"{key}" has no meaning here.{nearest(key, allowed)}')
            elif kept.setdefault(fold(key), node) is not node:
                findings.add("bad_format", node.at, f'"{key}" is repeated. Give it once.')
        return Entries(kept, self.at, misspelt=len(kept) < len(self.entries))


@dataclass(frozen=True, slots=True)
class Picked(Entries):
    """The cells of one row among which a fact picks, keyed by that fact's values."""

    by: str = ""


Node: TypeAlias = Scalar | Items | Entries
Plain: TypeAlias = str | list["Plain"] | dict[str, "Plain"]
"""What a node holds, without its places."""


def text_of(node: Node) -> str:
    if not isinstance(node, Scalar):
        advice = 'Put text that starts with "{" or "[" in quotes.'
        raise MistakeError("bad_format", f"One value is needed here, not several. {advice}", node.at)
    return node.text


def items_of(node: Node) -> tuple[Node, ...]:
    """Reads a node as a list. One value is a list of one, and empty text is an empty list."""
    if isinstance(node, Items):
        return node.items
    return () if isinstance(node, Scalar) and not node.text else (node,)


def entries_of(node: Node) -> Entries:
    if isinstance(node, Scalar) and not node.text:
        return Entries({}, node.at)
    if not isinstance(node, Entries):
        raise MistakeError("bad_format", "Names with values are needed here, as in {name: value}.", node.at)
    return node


def plain(node: Node) -> Plain:
    if isinstance(node, Entries):
        return {key: plain(part) for key, part in node}
    return list(map(plain, node.items)) if isinstance(node, Items) else node.text


def value_of(node: Node, fact: Fact) -> Value:
    """Reads a node as a value of this fact. An error carries the node's place."""
    try:
        if fact.fields:
            return fact.read(plain(node))
        return fact.read([text_of(item) for item in node.items] if isinstance(node, Items) else text_of(node))
    except MistakeError as error:
        raise MistakeError(error.code, error.message, error.location or node.at) from None
    except InputError as error:
        raise MistakeError("bad_value", str(error), node.at) from None
