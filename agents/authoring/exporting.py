"""Writes one decision out as a sheet or as YAML, with the same meaning."""

from collections.abc import Callable
from pathlib import Path

from agents.tools.workspace import rulebook_in
from engine.decisions.decision import Decision
from engine.errors import InputError
from engine.writing.as_sheet import as_csv, as_xlsx
from engine.writing.as_yaml import as_yaml
from engine.writing.written import Written, written

_WRITERS: dict[str, Callable[[Written], bytes]] = {".xlsx": as_xlsx, ".csv": as_csv, ".yaml": as_yaml, ".yml": as_yaml}


def decision_named(workspace: Path, name: str) -> Decision:
    """The decision of this name, or the only one in the file of this name."""
    rulebook = rulebook_in(workspace)
    paths = {Path(name).resolve(), (workspace / name).resolve()}
    path = next((path for path in rulebook.files if (workspace / path).resolve() in paths), None)
    if path is None:
        return rulebook.decision(name)
    held = [d for d in rulebook.decisions.values() if d.heading.location.startswith((f"{path}:", f"{path}, "))]
    if len(held) != 1:
        raise InputError(f"{path} holds {', '.join(d.name for d in held) or 'no decision'}. Name one decision.")
    return held[0]


def exported(decision: Decision, file: Path) -> bytes:
    """The decision in the format that the file's name asks for."""
    if file.suffix.lower() not in _WRITERS:
        raise InputError(f"{file}: the name must end in .xlsx, .csv or .yaml.")
    return _WRITERS[file.suffix.lower()](written(decision))
