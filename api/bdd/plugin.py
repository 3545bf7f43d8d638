"""Lets plain pytest collect a workspace's feature files, and run them through pytest-bdd."""

import re
from pathlib import Path
from types import ModuleType

import pytest

from api.bdd.workspace import workspace_of

_TITLES = re.compile(r"^\s*(?:Scenario(?: Outline| Template)?|Example):", re.MULTILINE)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix == ".feature" and workspace_of(file_path):
        return FeatureFile.from_parent(parent, path=file_path)
    return None


class FeatureFile(pytest.Module):
    """Stands for the test module that a programmer would otherwise write for each feature."""

    def _getobj(self) -> ModuleType:
        from pytest_bdd import scenario
        from pytest_bdd.feature import get_feature

        from api.bdd import steps as bdd_steps
        from engine.scenarios.feature import read_feature

        folder, name, content = str(self.path.parent), self.path.name, self.path.read_bytes()
        if faults := [f"{one.location}: {one.problem}" for one in read_feature(name, content) if one.problem]:
            raise self.CollectError("\n".join(faults))
        feature = get_feature(folder, name, encoding="utf-8-sig")
        if len(feature.scenarios) < len(_TITLES.findall(content.decode())):
            raise self.CollectError(f"{name}: two scenarios have one title, and pytest-bdd would run only the last.")
        module = ModuleType(self.path.stem)
        vars(module).update(vars(bdd_steps), __file__=str(self.path))
        for number, (title, template) in enumerate(feature.scenarios.items(), 1):
            for tag in {*template.tags, *feature.tags}:
                self.config.addinivalue_line("markers", tag)
            bind = scenario(name, title, encoding="utf-8-sig", features_base_dir=folder)
            vars(module)[f"test_{number} {title}"] = bind(bdd_steps.checked_something)
        return module
