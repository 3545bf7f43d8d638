"""Reads the rulebook that a workspace's files hold."""

from pathlib import Path

from engine.loading.assembly import Assembly, read_rulebook
from engine.loading.files import RuleFiles
from engine.rulebook import Rulebook


def rulebook_in(workspace: Path) -> Rulebook:
    """The rule files as they are now, published or not. It raises an error that lists every mistake in them."""
    return read_rulebook(RuleFiles.in_folder(workspace))


def hash_of_files(workspace: Path) -> str:
    """The hash that the rule files would be published under, even if they hold mistakes."""
    # Reading the rules finds the workbooks that they name outside rules/, which are part of the hash.
    return Assembly(RuleFiles.in_folder(workspace)).rulebook().hash
