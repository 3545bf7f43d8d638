"""Records that a clause needs no rule, with the analyst's reason."""

from collections.abc import Mapping

from agents.authoring.studio.bench import Bench, Files
from agents.tools.documents.citations import resolve
from engine.loading.sources import SET_ASIDE
from engine.writing.grid import file_of
from engine.writing.parts import YamlFile


def with_set_aside(bench: Bench, reasons: Mapping[str, str | None]) -> Files:
    """The files with each source set aside for its reason. With None, it no longer is."""
    held_in = {one.source: file_of(one.location) for one in bench.readable.notes.set_aside}
    files: dict[str, YamlFile] = {}
    for source, reason in reasons.items():
        path = held_in.get(source) or _file_for(resolve(bench.wordings, source).document)
        files.setdefault(path, YamlFile(path, bench.contents.get(path, b""))).set_in(SET_ASIDE, source, reason)
    return {path: file.content or None for path, file in files.items()}


def _file_for(document: str) -> str:
    product, is_in_a_folder, _ = document.partition("/")
    return f"rules/{product}/set_aside.yaml" if is_in_a_folder else "rules/set_aside.yaml"
