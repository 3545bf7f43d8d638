"""A decision taken to a sheet and back has the same hit policy, blank cells and rulings."""

import json
import random
from datetime import date
from decimal import Decimal

import pytest
import yaml

from engine.decisions.hit import Hit
from engine.loading.assembly import read_rulebook
from engine.loading.files import RuleFiles
from engine.writing.as_sheet import as_csv, as_xlsx
from engine.writing.as_yaml import as_yaml
from engine.writing.written import written
from tests.engine.sheets.workbooks import saved_by_libreoffice
from tests.shared_data import ROOT
from tests.workspaces import case, rulebook_of

WRITERS = {"xlsx": as_xlsx, "csv": as_csv, "yaml": as_yaml}
FACTS = """
facts:
  age: integer
  loss: money
  start: date
  code: text
  peril: {values: [fire, flood, no, "010"], groups: {wet: [flood]}}
  extras: {values: [glass, keys], many: yes}
  verdict: {values: [refer, covered, none], optional: yes}
  payable: money
  note: text
  tags: {type: text, many: yes}
"""
TESTS = {
    "age": ["1-5", "[18..35)", ">= 36", "!= 3", ["1", "40"], "-5", "at most 20", "> loss / 100", "= 20", "-"],
    "loss": ["5,00,000", "> 1.10", "5L", "less than 800", "1e3"],
    "start": ["[2026-01-01..2026-02-28]", "2026-01-01", "< as_of"],
    "code": ["007", ["a, b", "c"], '"-"', "TRUE", "not(é)"],
    "peril": ["fire", ["fire", "no"], "not(wet)", "010"],
    "extras": ["glass", "not(keys)"],
}
RESULTS = {
    "verdict": ["refer", "covered", "none", "null"],
    "payable": ["0", "-250", "1.10", "18%", "= min(loss, 5000)", "= -age"],
    "note": ["no", "010", "1-5", "+44 20", "@home", "a: b # c", 'say "hi"; then, go', "two\nlines", "#N/A", "-"],
    "tags": [[], ["a"], ["a, b", "c"], ["none"]],
}
VALUES = {
    "age": [-5, 1, 3, 20, 35, 36, 40],
    "loss": ["1.10", 799, 1000, 500_000],
    "start": ["2025-12-31", "2026-01-01", "2026-03-01"],
    "code": ["007", "a, b", "-", "TRUE", "é"],
    "peril": ["fire", "flood", "no", "010"],
    "extras": [[], ["glass"], ["glass", "keys"]],
}


def some(chance, choices, share):
    return {name: chance.choice(options) for name, options in choices.items() if chance.random() < share}


def random_decision(chance):
    hit = chance.choice(list(Hit))
    needed = "payable" if hit.aggregates else "verdict"

    def outcome():
        then = some(chance, RESULTS, 0 if hit.aggregates else 0.5) | {needed: chance.choice(RESULTS[needed])}
        words = {"because": ["Aged {age}.", "=so, it's; | said"], "source": ["a#1", ["a#1", "b#Fire, smoke", "page=6"]]}
        return {"then": then, **some(chance, words, 0.5)}

    dates = {"valid_from": ["2026-01-01"], "valid_until": ["2026-02-01"]}
    rules = [
        {"id": rule_id, "when": some(chance, TESTS, 0.25), **some(chance, dates, 0.2), **outcome()}
        for rule_id in chance.sample(["1", "007", "hit", "total", "a-b", "no"], chance.randint(1, 5))
    ]
    settings = {
        "title": ["title", "Then what: pay?"],
        "dated_by": ["start"],
        "product": ["home", ["home", "motor"]],
        "examples": [["when it burns", "then what?"]],
        "otherwise": [outcome()],
    }
    return json.dumps({"decision": "d", "hit": hit, "rules": rules, **some(chance, settings, 0.5)}, ensure_ascii=False)


def meaning(ruling):
    cited = [[(c.rule, c.because, c.source) for c in rules] for rules in (ruling.fired, ruling.candidates)]
    return ruling.status, ruling.outputs, cited, {need.fact for need in ruling.needs}, ruling.lines


@pytest.mark.parametrize("suffix", ["xlsx", "csv"])
@pytest.mark.parametrize("seed", range(40))
def test_a_random_decision_comes_back_from_a_sheet_unchanged(seed, suffix):
    chance = random.Random(seed)
    original = rulebook = rulebook_of({"rules/facts.yaml": FACTS, "rules/d.yaml": random_decision(chance)})
    cases = [(some(chance, VALUES, 0.9), date(2026, chance.randint(1, 3), 1)) for _ in range(25)]
    expected = [meaning(original.decide("d", case(original, *given))) for given in cases]
    for form in (suffix, "yaml"):
        content = WRITERS[form](written(rulebook.decision("d")))
        rulebook = rulebook_of({"rules/facts.yaml": FACTS, f"rules/copy.{form}": content})
        assert written(rulebook.decision("d")) == written(original.decision("d"))
        assert [meaning(rulebook.decide("d", case(rulebook, *given))) for given in cases] == expected


@pytest.fixture(scope="module")
def starter():
    return read_rulebook(RuleFiles.in_folder(ROOT))


def without_decisions(path, content):
    if not path.endswith(".yaml"):
        return content
    documents = yaml.load_all(content, yaml.BaseLoader)
    return yaml.safe_dump_all({"facts": d.get("facts", {})} if "decision" in d else d for d in documents).encode()


def values_for(fact, rulebook):
    edges = {value for d in rulebook.decisions.values() for value in d.thresholds.get(fact.name, ())}
    if fact.numeric:
        numbers = {edge + step for edge in {*edges, Decimal(1), Decimal(50)} - {None} for step in (-1, 0, 1)}
        return sorted(n for n in numbers if (fact.min or 0) <= n <= (fact.max or n))
    if fact.fields:
        item = {key: values_for(field, rulebook)[0] for key, field in fact.fields.items()}
        return [[item]] if fact.many else [item]
    days = ["2020-01-01", "2026-02-20"]
    others = {"boolean": [True, False], "date": days, "datetime": [f"{day} 10:00" for day in days], "text": ["a"]}
    return others.get(fact.type, fact.values)


@pytest.mark.parametrize("form", [*WRITERS, pytest.param("LibreOffice", marks=pytest.mark.slow)])
def test_every_decision_of_the_starter_comes_back_unchanged(starter, form, tmp_path):
    suffix = form if form in WRITERS else "xlsx"
    exported = {f"{name}.{suffix}": WRITERS[suffix](written(d)) for name, d in starter.decisions.items()}
    if form == "LibreOffice":
        exported = saved_by_libreoffice(exported, tmp_path)
    files = {path: without_decisions(path, content) for path, content in starter.files.items()}
    copy = rulebook_of(files | {f"rules/exported/{name}": content for name, content in exported.items()})
    chance = random.Random(0)
    values = {name: values_for(fact, starter) for name, fact in starter.vocabulary.items()}
    for name, decision in starter.decisions.items():
        assert written(copy.decision(name)) == written(decision)
        for facts in (some(chance, values, 1) for _ in range(10)):
            assert meaning(copy.decide(name, case(copy, facts))) == meaning(starter.decide(name, case(starter, facts)))
