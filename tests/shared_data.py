"""Finds the real files that lie beside the checkout. They are read in place."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
DATA = ROOT.parent / "shared" / "data"


def shared(path):
    if not (DATA / path).exists():
        pytest.skip(f"../shared/data/{path} is absent")
    return DATA / path
