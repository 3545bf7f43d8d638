"""The folders of a workspace, and where in it its state is kept."""

from collections.abc import Mapping
from pathlib import Path

FOLDERS = ("rules", "policies", "features", "records", "chat", "evals", "panels")
STATE = ".rulebound"
DATABASE = "rulebound.db"
READINGS = "readings"


def has_shared_store(environment: Mapping[str, str]) -> bool:
    """Whether a database URL is set, so that the store is not the workspace's own SQLite file."""
    return bool(environment.get("RULEBOUND_DATABASE_URL"))


def has_store(root: Path, environment: Mapping[str, str]) -> bool:
    return has_shared_store(environment) or (root / STATE / DATABASE).exists()
