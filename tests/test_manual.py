"""Follows each page of the analyst's manual from the top, in an empty folder, and compares what is printed.

A code block with a path after its language is that file, and a `diff` block edits one. A table after the comment
`<!-- sheet PATH NAME -->` is that sheet. In a `console` block, "…" stands for anything.
"""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.faults.stamped import stamped_workspace
from benchmarks.servers import PROGRAMS
from engine.facts.values import show
from engine.language.library import standard_functions
from tests.agents.llm.scripted import ScriptedModel, calls, says
from tests.engine.sheets.workbooks import xlsx
from tests.shared_data import ROOT
from tests.starter import copy_starter
from tests.workspaces import case, rulebook_of, rulebound, write

EXAMPLE = re.compile(
    r"^```(?P<language>\w+) ?(?P<path>\S*)\n(?P<text>.*?)^```$"
    r"|^<!-- sheet (?P<workbook>\S+) (?P<sheet>[^\n]+) -->\n+(?P<table>(?:\|[^\n]*\n)+)",
    re.MULTILINE | re.DOTALL,
)


def page(name):
    return (ROOT / "docs/reference" / f"{name}.md").read_text(encoding="utf-8")


def rows_of(table):
    header, _, *rows = ([cell.strip() for cell in line[1:-1].split("|")] for line in table.splitlines())
    return [header, *rows]


def as_cell(text):
    text = text.strip("`")
    return float(text) if re.fullmatch(r"[\d.]+", text) else text or None


def edit(path, diff):
    old, new = ("".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] != sign) for sign in "+-")
    text = Path(path).read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{path} does not hold, once:\n{old}"
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


def run(command, expected):
    program, *arguments = shlex.split(command)
    if program == "cd":
        os.chdir(*arguments)
    elif program == "rm":
        Path(*arguments).unlink()
    else:
        assert program == "rulebound"
        ran = rulebound(*arguments)
        pattern = ".*".join(map(re.escape, re.split(r"\s*…\s*", expected.strip())))
        assert re.fullmatch(pattern, (ran.out + ran.err).strip(), re.DOTALL), f"$ {command}\n{ran.out}{ran.err}"


def follow(text):
    """Gives the number of commands that were run."""
    workbooks, commands = {}, 0
    for example in EXAMPLE.finditer(text):
        if example["workbook"]:
            sheets = workbooks.setdefault(example["workbook"], {})
            sheets[example["sheet"]] = [list(map(as_cell, row)) for row in rows_of(example["table"])]
            write(Path(), {example["workbook"]: xlsx(sheets)})
        elif example["language"] == "console":
            for session in re.split(r"^\$ ", example["text"], flags=re.MULTILINE)[1:]:
                run(*session.split("\n", 1))
                commands += 1
        elif example["language"] == "diff":
            edit(example["path"], example["text"])
        else:
            assert example["path"], f"This example names no file, so nothing would run it:\n{example['text']}"
            write(Path(), {example["path"]: example["text"]})
    return commands


@pytest.mark.parametrize("name", ["tutorial", "rules", "lists", "products", "migrating", "learning"])
def test_a_page_prints_what_it_says(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert follow(page(name)) == page(name).count("\n$ ") > 0


def table_under(title):
    return rows_of(re.search(rf"^\| {title} \|.*\n(?:\|.*\n)+", page("rules"), re.MULTILINE)[0])[1:]


def quoted(cell):
    return re.findall("`([^`]+)`", cell)


def test_each_function_is_listed_with_the_value_that_it_gives():
    examples = [pair for row in table_under("expression") for pair in zip(*map(quoted, row[:2]), strict=True)]
    assert {formula.partition("(")[0] for formula, _ in examples} >= standard_functions().keys()
    for formula, value in examples:
        rules = f"facts: {{shown: text}}\n---\ndecision: d\nrules: [{{then: {{shown: '= string({formula})'}}}}]"
        rulebook = rulebook_of(rules)
        assert show(rulebook.decide("d", case(rulebook, {})).outputs["shown"]) == value, formula


def test_each_test_accepts_the_numbers_listed_beside_it():
    for tests, accepted in table_under("test"):
        for test in quoted(tests):
            rules = f"decision: d\nrules: [{{when: {{n: '{test}'}}, then: {{ok: yes}}}}]"
            rulebook = rulebook_of(f"facts: {{n: integer, ok: boolean}}\n---\n{rules}")
            passing = [str(n) for n in range(1, 6) if rulebook.decide("d", case(rulebook, {"n": n})).outputs]
            assert ", ".join(passing) == accepted, test


def test_the_readmes_exchanges_are_real(tmp_path, monkeypatch):
    monkeypatch.chdir(copy_starter(tmp_path))
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```console\n(\$ rulebound .*?```)", readme, re.DOTALL)
    assert [follow(f"```console\n{block}") for block in blocks] == [1, 1, 1]


@pytest.mark.slow
def test_the_langchain_agent_gets_a_ruling_over_mcp(tmp_path):
    (agent,) = (example["text"] for example in EXAMPLE.finditer(page("mcp")) if example["path"] == "agent.py")
    write(tmp_path, {"agent.py": agent})
    stamped_workspace(tmp_path / "demo")
    with ScriptedModel() as model:
        model.script = [calls("quote_boat", {"facts": {"age": 30}}), lambda asked: says(str(asked["messages"][-1]))]
        settings = {"OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": "k", "PATH": f"{PROGRAMS}:{os.environ['PATH']}"}
        ran = subprocess.run([sys.executable, "agent.py"], cwd=tmp_path, env=os.environ | settings, capture_output=True)
        model.shutdown()
    assert b'"total":"111.10"' in ran.stdout, ran.stderr.decode()


def test_every_link_leads_somewhere():
    def anchors(file):
        headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    for file in (ROOT / "README.md", *ROOT.glob("docs/**/*.md")):
        for path, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", file.read_text(encoding="utf-8")):
            target = file.parent / path if path else file
            assert target.exists() and (not anchor or anchor in anchors(target)), f"{file.name}: {path}#{anchor}"
