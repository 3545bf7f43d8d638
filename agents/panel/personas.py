"""Reads a file of personas."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from engine.errors import InputError, nearest
from engine.loading.files import files_below

MOST_PERSONAS, LARGEST_FILE = 12, 1 << 20
Words = Annotated[str, Field(min_length=1, max_length=8000)]


class Reference(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)

    type: Annotated[str, Field(pattern=r"(?i)^(file|url|index|vector(:\w+)?)$")]
    value: Annotated[str, Field(min_length=1, max_length=2000, pattern=r"^[^\x00]*$")]


class Persona(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)

    name: Annotated[str, Field(min_length=1, max_length=100)]
    llm: str | None = None
    """A label. Every model is called at the one address that the operator has set."""
    model: Words | None = None
    engagement: Annotated[float, Field(ge=0, le=1)] = 1
    references: Annotated[list[Reference], Field(max_length=20)] = []
    regular_prompt: Words | None = None
    goal_prompt: Words | None = None


def panels_in(root: Path) -> dict[str, Path]:
    """The files of personas in a workspace's panels/, by name."""
    return {path.stem: path for path in files_below(root, "panels", {".json", ".yaml", ".yml"})}


def read_personas(file: Path) -> list[Persona]:
    if file.stat().st_size > LARGEST_FILE:
        raise InputError(f"{file.name}: a file of personas is at most 1 MB.")
    try:
        text = file.read_text(encoding="utf-8-sig")
        listed = json.loads(text) if file.suffix.lower() == ".json" else yaml.safe_load(text)
    except (ValueError, yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{file.name} cannot be read: {error}") from None
    if not isinstance(listed, list) or not 0 < len(listed) <= MOST_PERSONAS:
        raise InputError(f"{file.name} must hold a list of 1 to {MOST_PERSONAS} personas.")
    return told_apart([_persona(file.name, number, one) for number, one in enumerate(listed, 1)])


def told_apart(personas: Sequence[Persona]) -> list[Persona]:
    """The personas as a list. Raises an InputError if two of them have the same name."""
    names = [persona.name.casefold() for persona in personas]
    for persona in personas:
        if names.count(persona.name.casefold()) > 1:
            raise InputError(f'Persona "{persona.name}", name: two personas have it.')
    return list(personas)


def _persona(file: str, number: int, written: object) -> Persona:
    try:
        return Persona.model_validate(written)
    except ValidationError as error:
        name = written.get("name") if isinstance(written, dict) else None
        who = f'"{name[:100]}"' if isinstance(name, str) and name else number
        lines = []
        for fault in error.errors(include_input=False)[:10]:
            field = ".".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"]) or "all"
            told = f"{fault['msg']}."
            if fault["type"] == "extra_forbidden":
                told = f"There is no such field.{nearest(field, Persona.model_fields)}"
            elif field.endswith(".type"):
                told = "It is file, url or index."
            lines.append(f"{file}, persona {who}, {field}: {told}")
        raise InputError("\n".join(lines)) from None
