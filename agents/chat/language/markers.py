"""Finds the marker words of markers.yaml in a message."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from agents.chat.language.words import Word, words_of


def shipped(file: Path) -> Any:
    """Reads a YAML file that comes with the code, with every value as text."""
    return yaml.load(file.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def _markers_by_kind() -> Mapping[str, frozenset[tuple[str, ...]]]:
    listed = shipped(Path(__file__).with_name("markers.yaml"))
    return {kind: frozenset(tuple(w.text for w in words_of(text)) for text in texts) for kind, texts in listed.items()}


def has_marker(words: Sequence[Word], kind: str) -> bool:
    """Whether the words hold a phrase that markers.yaml lists under this kind, such as "agreeing"."""
    texts = [word.text for word in words]
    lengths = {len(phrase) for phrase in _markers_by_kind()[kind]}
    return any(tuple(texts[at : at + n]) in _markers_by_kind()[kind] for n in lengths for at in range(len(texts)))


def opens_with(words: Sequence[Word], kind: str) -> bool:
    """Whether the first word is a marker of this kind."""
    return has_marker(words[:1], kind)


def yes_or_no(words: Sequence[Word]) -> bool | None:
    """The yes or no that a reply opens with. "No claims" is not one, and nor is "yes, but…"."""
    first = [word for word in words if word.clause == words[0].clause]
    agrees = [has_marker([word], "agreeing") for word in first]
    disagrees = [has_marker([word], "disagreeing") for word in first]
    if any(word.is_content and not (yes or no) for word, yes, no in zip(first, agrees, disagrees, strict=True)):
        return None
    if any(word.text[0].isdigit() for word in first):
        return None
    if any(disagrees) or (any(agrees) and any(word.text == "not" for word in first)):
        return False
    return True if any(agrees) and not any(word.text == "but" for word in words) else None
