"""Reads the DMN files of a workspace, each after those that it imports."""

import re
from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from engine.errors import MistakeError
from engine.facts.fact import Fact
from engine.facts.fields import with_fields
from engine.findings import Finding, Findings
from engine.loading.dmn.contents import DmnContents
from engine.loading.dmn.elements import Element, parse_xml
from engine.loading.files import RuleFiles

_Imports = Mapping[Element, Mapping[str, Element]]
"""For each model, the models that it imports, by the prefix that it writes before their names."""


def read_models(files: RuleFiles, declared: Mapping[str, Fact], findings: Findings) -> DmnContents:
    """Reads every .dmn file. Only a file that cannot be read at all adds to `findings`."""
    contents = DmnContents()
    if not (roots := list(_parsed(files, contents, findings))):
        return contents
    from engine.loading.dmn.model import Model  # Most workspaces have no DMN, and start sooner without it.

    imports = {root: dict(_imports_of(root, roots, contents)) for root in roots}
    known = with_fields(declared)
    models: dict[Element, Model] = {}
    for root in _in_order(imports, findings):
        imported = {prefix: models[other] for prefix, other in imports[root].items() if other in models}
        importers = [other for other in roots if root in imports[other].values()]
        with findings.at(root.at):
            models[root] = Model(root, imported, known, contents)
            models[root].read(taken={one.name for other in importers for one in other.all("decision")})
    return contents


def _parsed(files: RuleFiles, contents: DmnContents, findings: Findings) -> Iterator[Element]:
    for path in files.with_suffix(".dmn"):
        try:
            root = parse_xml(path, files.contents[path])
            if root.tag != "definitions":
                raise MistakeError("bad_file", f"This is not a DMN model: it starts with <{root.tag}>.", root.at)
            yield root
        except MistakeError as mistake:
            findings.record(mistake, path)
            contents.unread.update(re.findall(r'name="([^"]+)"', files.contents[path].decode(errors="replace")))


def _imports_of(root: Element, roots: list[Element], contents: DmnContents) -> Iterator[tuple[str, Element]]:
    for element in root.all("import"):
        namespace, name = element.attributes.get("namespace", ""), element.attributes.get("name", "")
        found = [other for other in roots if other is not root and other.attributes.get("namespace") == namespace]
        if "DMN" not in (kind := element.attributes.get("importType", "DMN")).upper():
            problem = f'An import of the type "{kind}" is not supported. A decision that uses it gives an error.'
            contents.findings.append(Finding("unsupported", element.at, problem, "warning"))
        elif len(found) == 1:
            yield f"{name}." if name else "", found[0]
        else:
            problem = f'The import "{name}" needs one model with the namespace "{namespace}", and {len(found)} have it.'
            contents.findings.append(Finding("bad_file", element.at, f"{problem}\nPut that one file under rules/."))


def _in_order(imports: _Imports, findings: Findings) -> list[Element]:
    try:
        return list(TopologicalSorter({root: others.values() for root, others in imports.items()}).static_order())
    except CycleError as error:
        circle = [root.at.rpartition(":")[0] for root in error.args[1]]
        findings.add("cycle", circle[0], f"These models import each other in a circle: {' → '.join(circle)}.")
        return list(imports)
