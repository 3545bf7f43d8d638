"""Reads the shipped files and the workspace's chat/ folder."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from agents.chat.answers.phrasebook.phrases import Phrases
from agents.llm.toolset import SHIPPED_TOOLS, Toolset
from engine.errors import MistakeError
from engine.facts.values import fold
from engine.findings import Finding, Findings, FindingsError
from engine.loading.files import files_below
from engine.loading.yaml_file import read_yaml
from engine.tree import Entries, entries_of

FOLDER, ENGLISH = "chat", "en"
LARGEST_FILE = 2 << 20
_SHIPPED = Path(__file__).parent
_TOOLS = "tools"


@dataclass(frozen=True)
class Phrasebook:
    """The sentences of every locale, and the tools that the language model is offered."""

    locales: Mapping[str, Phrases]
    toolset: Toolset

    def phrases(self, locale: str | None) -> Phrases:
        """The sentences of a locale. For fr_CH they are its own, or else those of fr, or else the English ones."""
        name = fold(locale or ENGLISH)
        return self.locales.get(name) or self.locales.get(name.partition("_")[0]) or self.locales[ENGLISH]


def chat_files(root: Path) -> list[Path]:
    return files_below(root, FOLDER, {".yaml", ".yml"})


def read_phrasebook(root: Path | None) -> Phrasebook:
    """Reads the shipped files, and lays the workspace's chat/ over them.

    With no `root`, only the shipped ones are read.
    """
    findings = Findings()
    files = [(path, path.name) for path in (*sorted(_SHIPPED.glob("*.yaml")), SHIPPED_TOOLS)]
    if root:
        files += [(path, path.relative_to(root).as_posix()) for path in chat_files(root)]
    read = [(fold(path.stem), entries) for path, place in files for entries in _entries(path, place, findings)]
    toolset, locales = Toolset(), {}
    for entries in (entries for name, entries in read if name == _TOOLS):
        with findings.at(entries.at):
            toolset = toolset.overlaid(entries, findings)
    for locale in dict.fromkeys(name for name, _ in read if name != _TOOLS):
        locales[locale] = _phrases(locale, read, findings)
    findings.raise_any()
    return Phrasebook(locales, toolset)


def phrasebook_findings(root: Path) -> Sequence[Finding]:
    """The mistakes in the workspace's chat/ folder."""
    try:
        read_phrasebook(root)
    except FindingsError as error:
        return error.findings
    return ()


def _entries(path: Path, place: str, findings: Findings) -> Iterator[Entries]:
    with findings.at(place):
        if fold(path.stem) != _TOOLS and not re.fullmatch(r"[a-z]{2,3}(_[a-z0-9]{2,4})?", fold(path.stem)):
            raise MistakeError("bad_file", "A file here is tools.yaml, or is named for a locale, as fr.yaml is.")
        if path.stat().st_size > LARGEST_FILE:
            raise MistakeError("too_large", f"A chat file is at most {LARGEST_FILE >> 20} MB.")
        yield from [entries_of(document) for document in read_yaml(place, path.read_bytes(), findings)]


def _phrases(locale: str, read: Sequence[tuple[str, Entries]], findings: Findings) -> Phrases:
    """Builds one locale's sentences from its files.

    The shipped English is under every locale, so a file need hold only what it changes.
    """
    english = next(entries for name, entries in read if name == ENGLISH)
    own = [e for wanted in dict.fromkeys([locale.partition("_")[0], locale]) for name, e in read if name == wanted]
    phrases = Phrases()
    for entries in (english, *(entries for entries in own if entries is not english)):
        with findings.at(entries.at):
            phrases = phrases.overlaid(entries, findings)
    return phrases
