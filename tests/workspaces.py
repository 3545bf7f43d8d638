"""Writes small workspaces for tests, and runs the command line on them."""

import contextlib
import io
import json
import sys
import textwrap
from datetime import date
from typing import NamedTuple
from unittest import mock

from api.cli import main
from engine.decisions.case import Case
from engine.loading.assembly import read_rulebook
from engine.loading.files import RuleFiles

DAY = date(2026, 3, 1)


def as_bytes(content):
    return content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode()


def write(root, files):
    for path, content in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(as_bytes(content))
    return root


def rule_files(files):
    """Text by itself is rules/rules.yaml."""
    files = files if isinstance(files, dict) else {"rules/rules.yaml": files}
    return RuleFiles({path: as_bytes(content) for path, content in files.items()})


def rulebook_of(files):
    return read_rulebook(rule_files(files))


def case(rulebook, facts, as_of=DAY, records=None):
    return Case(rulebook.vocabulary.read(facts), as_of, None, records)


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def rulebound(*arguments):
    out, err, code = io.StringIO(), io.StringIO(), 0
    with (
        mock.patch.object(sys, "argv", ["rulebound", *map(str, arguments)]),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as stop:
            code = stop.code or 0
    return Ran(code, out.getvalue(), err.getvalue())
