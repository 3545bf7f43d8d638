"""Reads a feature file into scenarios, with each row of an outline as one."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal, NamedTuple

from gherkin.errors import ParserError
from gherkin.parser import Parser
from gherkin.pickles.compiler import Compiler

from engine.reading.files import files_below
from engine.sheets.delimited import not_utf8

Keyword = Literal["given", "when", "then"]
_KEYWORDS: dict[str, Keyword] = {"Context": "given", "Action": "when", "Outcome": "then"}


class Step(NamedTuple):
    keyword: Keyword | None
    """None for a `*` bullet."""
    text: str
    table: tuple[tuple[str, ...], ...] = ()
    location: str = ""


class Scenario(NamedTuple):
    name: str
    location: str
    steps: tuple[Step, ...] = ()
    draft: bool = False
    problem: str | None = None
    """Why it cannot run, which counts as a failure."""


def scenarios_in(root: Path) -> list[Scenario]:
    paths = files_below(root, "features", {".feature"})
    return [s for path in paths for s in read_feature(path.relative_to(root).as_posix(), path.read_bytes())]


def read_feature(file: str, content: bytes) -> list[Scenario]:
    try:
        document: Any = Parser().parse(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        return [Scenario(file, file, problem=not_utf8(file).message)]
    except ParserError as error:
        first = getattr(error, "errors", [error])[0]
        line = getattr(first, "location", {}).get("line", 1)
        problem = f"This is not Gherkin. A step starts with Given, When, Then or And. {first}"
        return [Scenario(file, f"{file}:{line}", problem=problem)]
    written = list(_written(document.get("feature") or {}))
    lines = {step["id"]: step["location"]["line"] for part in written for step in part["steps"]}
    pickles: Any = Compiler().compile({**document, "uri": file})  # type: ignore[typeddict-item]
    scenarios = [_scenario(file, pickle, lines) for pickle in pickles]
    compiled = {pickle["astNodeIds"][0] for pickle in pickles}
    for part in written:
        if fault := _problem(part, compiled):
            at = f"{file}:{part['location']['line']}"
            scenarios = [*(s for s in scenarios if s.location != at), Scenario(part["name"], at, problem=fault)]
    return scenarios


def _written(parent: Any) -> Iterator[Any]:
    for child in parent.get("children", ()):
        yield from _written(child["rule"]) if "rule" in child else child.values()


def _problem(part: Any, compiled: set[str]) -> str | None:
    if "examples" not in part:
        return None
    is_outline = part["keyword"].split()[-1] in ("Outline", "Template")
    if part["id"] not in compiled or (is_outline and not part["examples"]):
        return "The outline has no examples, so nothing in it would run."
    # Gherkin takes lines above the first step for a description, so a misspelt "Given" would vanish.
    for line in part["description"].splitlines():
        if line.split() and _looks_like_keyword(line.split()[0]):
            return f'"{line.strip()}" is not a step. Start it with Given, When, Then or And, with a capital.'
    return None


def _looks_like_keyword(word: str) -> bool:
    return word in ("given", "when", "and") or bool(get_close_matches(word.lower(), ["given"], cutoff=0.8))


def _scenario(file: str, pickle: Any, lines: Mapping[str, int]) -> Scenario:
    steps = []
    for step in pickle["steps"]:
        rows = step.get("argument", {}).get("dataTable", {}).get("rows", ())
        table = tuple(tuple(cell["value"] for cell in row["cells"]) for row in rows)
        steps.append(Step(_KEYWORDS.get(step["type"]), step["text"], table, f"{file}:{lines[step['astNodeIds'][0]]}"))
    draft = any(tag["name"].lower() == "@draft" for tag in pickle["tags"])
    return Scenario(pickle["name"], f"{file}:{pickle['location']['line']}", tuple(steps), draft)
