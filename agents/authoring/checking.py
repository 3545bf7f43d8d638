"""Checks a workspace's rule files, their citations and its chat files."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from agents.authoring.citations.findings import citation_findings
from agents.chat.answers.phrasebook.files import phrasebook_findings
from agents.tools.documents.citations import wordings_of
from engine.findings import Finding
from engine.loading.files import RuleFiles
from engine.proof.check import check


class Checked(NamedTuple):
    findings: Sequence[Finding]
    file_count: int


def check_workspace(workspace: Path, published_clauses: Mapping[str, str]) -> Checked:
    """Finds all that is wrong. `published_clauses` are the words that each source had at the last publish."""
    files = RuleFiles.in_folder(workspace)
    findings = check(files, partial(citation_findings, wordings_of(workspace), published_clauses))
    return Checked([*findings, *phrasebook_findings(workspace)], len(files.contents))
