"""Adds, replaces and removes the scenarios of a feature file, and leaves its other lines as they were."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from gherkin.errors import ParserError
from gherkin.parser import Parser

from engine.errors import InputError
from engine.scenarios.feature import parts_of


class WrittenScenario(NamedTuple):
    """One scenario, or one outline with its examples, as it stands in its file."""

    lines: range
    """Its lines, counted from 1, with its tags and the comments above it."""
    tags: Sequence[str]
    text: str


def scenarios_written(content: bytes) -> list[WrittenScenario]:
    lines = _lines(content)
    try:
        document: Any = Parser().parse("\n".join(lines))
    except ParserError:
        raise InputError("The file is not Gherkin. Mend its text first.") from None
    parts = list(parts_of(document["feature"]))[1:] if "feature" in document else []
    starts = [_start(lines, part["location"]["line"]) for part in parts]
    return [
        WrittenScenario(range(start, stop), [tag["name"] for tag in part["tags"]], _text(lines[start - 1 : stop - 1]))
        for part, start, stop in zip(parts, starts, [*starts[1:], len(lines) + 1], strict=False)
        if "examples" in part
    ]


def with_scenarios(content: bytes, replaced: Mapping[range, str] = {}, added: Iterable[str] = ()) -> bytes:
    """The file with some scenarios replaced, by their lines, and others added. An empty text removes one."""
    lines = _lines(content)
    for span, text in sorted(replaced.items(), key=lambda pair: -pair[0].start):
        lines[span.start - 1 : span.stop - 1] = [*_indented(text), ""] if text.strip() else []
    text = "\n\n".join(["\n".join(lines).rstrip(), *("\n".join(_indented(one)) for one in added)]) + "\n"
    return text.replace("\n", "\r\n" if b"\r\n" in content else "\n").encode()


def scenario_text(title: str, steps: Sequence[str], tags: Sequence[str] = ()) -> str:
    """A scenario of these steps, each with its keyword. No title or step can run on to a second line."""
    title, *steps = (" ".join(line.split()) for line in (title, *steps))
    return "\n".join([*([" ".join(tags)] if tags else []), f"Scenario: {title}", *(f"  {step}" for step in steps)])


def tag_of(source: str) -> str:
    """The tag that ties a scenario to the clause from which it was written."""
    return "@" + re.sub(r"[^\w/#.-]+", "_", source).rstrip("_")


def _lines(content: bytes) -> list[str]:
    return re.split(r"\r?\n", content.decode("utf-8-sig").rstrip())


def _start(lines: Sequence[str], line: int) -> int:
    while line > 1 and lines[line - 2].lstrip().startswith(("@", "#")):
        line -= 1
    return line


def _text(lines: Sequence[str]) -> str:
    margin = len(lines[0]) - len(lines[0].lstrip())
    return "\n".join(line[margin:] if not line[:margin].strip() else line for line in lines).rstrip()


def _indented(text: str) -> list[str]:
    return [f"  {line}".rstrip() for line in text.rstrip().splitlines()]
