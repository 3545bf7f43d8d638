"""Where in a workspace its state is kept."""

from collections.abc import Mapping
from pathlib import Path

STATE = ".rulebound"
DATABASE = "rulebound.db"
READINGS = "readings"


def has_store(root: Path, environment: Mapping[str, str]) -> bool:
    return bool(environment.get("RULEBOUND_DATABASE_URL")) or (root / STATE / DATABASE).exists()
