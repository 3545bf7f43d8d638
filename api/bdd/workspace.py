"""Finds the workspace that a feature file belongs to."""

from pathlib import Path


def workspace_of(feature: Path) -> Path | None:
    folders = (folder for folder in feature.parents if folder.name == "features")
    return next((folder.parent for folder in folders if (folder.parent / "rules").is_dir()), None)
