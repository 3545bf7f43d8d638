"""Says which of a workspace's names play each role, such as the column that holds a policy's premium."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

import yaml

from engine.facts.values import fold


@cache
def default_roles() -> Mapping[str, tuple[str, ...]]:
    listed = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.BaseLoader)
    return {role: tuple(names) for role, names in listed.items()}


@dataclass(frozen=True)
class Roles:
    """The names that play each role in a workspace. A name may be a pattern with wildcards."""

    declared: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The workspace's own lists. Each replaces the default list of its role."""

    def names(self, role: str) -> tuple[str, ...]:
        return self.declared.get(role, default_roles()[role])

    def among(self, role: str, names: Iterable[str]) -> list[str]:
        """Picks out the names that play the role, in the order of the role's own list."""
        folded = {name: fold(name) for name in names}
        patterns = map(fold, self.names(role))
        matching = (name for pattern in patterns for name in folded if fnmatchcase(folded[name], pattern))
        return list(dict.fromkeys(matching))

    def find(self, role: str, names: Iterable[str]) -> str | None:
        return next(iter(self.among(role, names)), None)

    def plays(self, role: str, name: str | None) -> bool:
        return name is not None and self.find(role, [name]) is not None

    def is_in(self, role: str, name: str) -> bool:
        """Whether the whole name, or one of its words, plays the role."""
        return self.find(role, [name, *fold(name).split("_")]) is not None
