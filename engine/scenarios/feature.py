"""Reads a feature file into scenarios, with each row of an outline as one."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal, NamedTuple

from gherkin.errors import ParserError
from gherkin.parser import Parser
from gherkin.pickles.compiler import Compiler

from engine.errors import nearest
from engine.loading.files import files_below
from engine.sheets.delimited import not_utf8

Keyword = Literal["given", "when", "then"]
_KEYWORDS: dict[str, Keyword] = {"Context": "given", "Action": "when", "Outcome": "then"}
_TITLES = ["scenario", "scenario outline", "background"]
_STEP = re.compile(r"(?:Given|When|Then|And|\*) ")
_THEN = re.compile(r"Then ")


class Step(NamedTuple):
    keyword: Keyword | None
    """The kind of step, or None for a `*` bullet."""
    text: str
    table: tuple[tuple[str, ...], ...] = ()
    location: str = ""


class Scenario(NamedTuple):
    name: str
    location: str
    steps: tuple[Step, ...] = ()
    tags: tuple[str, ...] = ()
    problem: str | None = None
    """Why it cannot run, which counts as a failure."""

    @property
    def lines(self) -> list[str]:
        """Its steps, each with its keyword."""
        return [f"{(step.keyword or '*').capitalize()} {step.text}" for step in self.steps]

    @property
    def draft(self) -> bool:
        return any(tag.lower() == "@draft" for tag in self.tags)


def scenarios_in(root: Path) -> list[Scenario]:
    """Reads every scenario below a workspace's features/ folder."""
    paths = files_below(root, "features", {".feature"})
    return [s for path in paths for s in read_feature(path.relative_to(root).as_posix(), path.read_bytes())]


def read_feature(file: str, content: bytes) -> list[Scenario]:
    """Reads the scenarios in one file. What cannot be read becomes a scenario with a `problem`."""
    try:
        document: Any = Parser().parse(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        return [Scenario(file, file, problem=not_utf8(file).message)]
    except ParserError as error:
        first = getattr(error, "errors", [error])[0]
        line = getattr(first, "location", {}).get("line", 1)
        problem = f"This is not Gherkin. A step starts with Given, When, Then or And. {first}"
        return [Scenario(file, f"{file}:{line}", problem=problem)]
    written = list(parts_of(document["feature"])) if "feature" in document else []
    lines = {step["id"]: step["location"]["line"] for part in written for step in part.get("steps", ())}
    try:
        pickles: Any = Compiler().compile({**document, "uri": file})  # type: ignore[typeddict-item]
    except re.error:
        return [Scenario(file, file, problem="A column of the examples has a name that Gherkin cannot use. Rename it.")]
    scenarios = [_scenario(file, pickle, lines) for pickle in pickles]
    compiled = {pickle["astNodeIds"][0] for pickle in pickles}
    for part in written:
        if fault := _lost_line(part) or _bad_examples(part, compiled):
            at = f"{file}:{part['location']['line']}"
            scenarios = [*(s for s in scenarios if s.location != at), Scenario(part["name"], at, problem=fault)]
    return scenarios


def parts_of(parent: Any) -> Iterator[Any]:
    """Yields a feature, and each rule, background and scenario in it."""
    yield parent
    for child in parent.get("children", ()):
        for part in child.values():
            yield from parts_of(part)


def _bad_examples(part: Any, compiled: set[str]) -> str | None:
    """Says what is wrong with an outline's examples: there are none, or a column is missing. None if all is well."""
    if "examples" not in part:
        return None
    is_outline = part["keyword"].split()[-1] in ("Outline", "Template")
    if part["id"] not in compiled or (is_outline and not part["examples"]):
        return "The outline has no examples, so nothing in it would run."
    blanks = [blank for step in part["steps"] for blank in re.findall(r"<(\w[\w ]*)>", step["text"])]
    for header in (examples["tableHeader"] for examples in part["examples"] if examples.get("tableHeader")):
        columns = [cell["value"] for cell in header["cells"]]
        if unfilled := [blank for blank in blanks if blank not in columns]:
            return f'The examples have no column "{unfilled[0]}".{nearest(unfilled[0], columns)}'
    return None


def _lost_line(part: Any) -> str | None:
    """Says which line of a description seems meant as a step or a scenario, if any does.

    Gherkin takes the lines below a title for a description, so a misspelt keyword there would vanish.
    """
    lines = [line.strip() for line in part["description"].splitlines() if line.strip()]
    for number, line in enumerate(lines):
        word = line.split()[0].lower()
        has_step_below = any(map(_STEP.match, lines[number + 1 : number + 2]))
        if has_step_below and _is_like(line.partition(":")[0].lower(), _TITLES):
            return f'"{line}" does not start a scenario. Start it with "Scenario:", with a capital.'
        starts_a_step = _is_like(word, ["given"]) or (not number and word in ("when", "and"))
        if "steps" in part and starts_a_step and re.search(r" (?:is|are|has)\b|:$", line):
            return f'"{line}" is not a step. Start it with Given, When, Then or And, with a capital.'
    if "steps" not in part and sum(bool(_STEP.match(line)) for line in lines) > 1 and any(map(_THEN.match, lines)):
        return 'These steps belong to no scenario. Put a line above them that starts with "Scenario:".'
    return None


def _is_like(word: str, keywords: list[str]) -> bool:
    return bool(get_close_matches(word, keywords, cutoff=0.8))


def _scenario(file: str, pickle: Any, lines: Mapping[str, int]) -> Scenario:
    steps = []
    for step in pickle["steps"]:
        rows = step.get("argument", {}).get("dataTable", {}).get("rows", ())
        table = tuple(tuple(cell["value"] for cell in row["cells"]) for row in rows)
        steps.append(Step(_KEYWORDS.get(step["type"]), step["text"], table, f"{file}:{lines[step['astNodeIds'][0]]}"))
    tags = tuple(tag["name"] for tag in pickle["tags"])
    quoting = next((step["text"] for step in pickle["steps"] if "docString" in step.get("argument", {})), None)
    problem = (
        quoting and f'"{quoting}" has a doc string, which no step reads. Put its text in the step or in a comment.'
    )
    return Scenario(pickle["name"], f"{file}:{pickle['location']['line']}", tuple(steps), tags, problem)
