"""Writes one decision out as a sheet, as YAML or as DMN, with the same meaning."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from agents.tools.workspace import rulebook_in
from engine.decisions.decision import Decision
from engine.errors import InputError
from engine.rulebook import Rulebook
from engine.writing.as_sheet import as_csv, as_xlsx
from engine.writing.as_yaml import as_yaml
from engine.writing.exported_dmn import exported_dmn
from engine.writing.written import Written, written

_WRITERS: dict[str, Callable[[Written], bytes]] = {".xlsx": as_xlsx, ".csv": as_csv, ".yaml": as_yaml, ".yml": as_yaml}


class Export(NamedTuple):
    decision: Decision
    file: Path
    content: bytes
    notes: Sequence[str]


def export(workspace: Path, name: str, file: Path) -> Export:
    """Writes a decision in the format that the file's name asks for. In a folder, that is a workbook."""
    rulebook = rulebook_in(workspace)
    decision = _decision_named(rulebook, workspace, name)
    file = file / f"{decision.name}.xlsx" if file.is_dir() else file
    if file.suffix.lower() == ".dmn":
        return Export(decision, file, *exported_dmn(rulebook, decision))
    notes = [
        f"To use it, keep it below rules/ and remove the decision at {decision.heading.location}.",
        "Facts are not exported, so keep their declarations.",
    ]
    return Export(decision, file, exported(decision, file), notes)


def _decision_named(rulebook: Rulebook, workspace: Path, name: str) -> Decision:
    """The decision of this name, or the only one in the file of this name."""
    paths = {Path(name).resolve(), (workspace / name).resolve()}
    path = next((path for path in rulebook.files if (workspace / path).resolve() in paths), None)
    if path is None:
        return rulebook.decision(name)
    held = [d for d in rulebook.decisions.values() if d.heading.location.startswith((f"{path}:", f"{path}, "))]
    if len(held) != 1:
        raise InputError(f"{path} holds {', '.join(d.name for d in held) or 'no decision'}. Name one decision.")
    return held[0]


def exported(decision: Decision, file: Path) -> bytes:
    """The decision as a rule file of the kind that the file's name asks for."""
    if file.suffix.lower() not in _WRITERS:
        raise InputError(f"{file}: the name must end in .xlsx, .csv, .yaml or .dmn.")
    return _WRITERS[file.suffix.lower()](written(decision))
