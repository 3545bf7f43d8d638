"""Generates rulebooks over a list, and decides them item by item in plain Python, sharing no code with the engine.

The tables are those of the flat reference. Some of their facts become the fields of `things`.
"""

import itertools
import json
from dataclasses import dataclass
from decimal import Decimal

from tests.engine import reference
from tests.engine.reference import DECLARATIONS, DOMAINS, Verdict
from tests.workspaces import rulebook_of

FIELDS, FLAT = ["age", "colour", "smoker"], ["town"]
# Each total is a formula for the engine, and the same as a function of the items and of each item's points.
TOTALS = {
    "sum(main.points)": lambda things, points: sum(points),
    "count(things)": lambda things, points: len(things),
    'sum(things[colour = "red"].age)': lambda things, _: sum(t["age"] for t in things if t["colour"] == "red"),
    "sum(main[smoker].points)": lambda things, points: sum(
        p for t, p in zip(things, points, strict=True) if t["smoker"]
    ),
    "if (some t in things satisfies t.age > 2) then 1 else 0": lambda things, _: int(any(t["age"] > 2 for t in things)),
    "if (every t in things satisfies t.smoker) then 1 else 0": lambda things, _: int(all(t["smoker"] for t in things)),
    "sum(for t in things return if t.smoker then t.age else 0)": lambda ts, _: sum(t["age"] for t in ts if t["smoker"]),
    "sum(used.share)": lambda things, points: min(sum(points), 2),
    "sum(capped.share)": lambda things, _: sum(
        min(sum(t["age"] for t in things if t["smoker"] is s), 3) for s in (True, False)
    ),
    "young.flag": lambda things, _: int(any(t["age"] < 2 for t in things)),
    "quiet.flag": lambda _, points: int(2 not in points),
}
_READ_POINTS = ("main", "used", "quiet")
_OTHERS = """
---
decision: used
for_each: things
steps: [{id: share, value: "= min(main.points, 2 - so_far(share))"}]
---
decision: capped
for_each: things
steps: [{id: share, value: "= min(age, 3 - so_far(share, smoker))"}]
---
decision: young
rules: [{id: young, when: {things.age: "< 2"}, then: {flag: 1}}]
otherwise: {then: {flag: 0}}
---
decision: quiet
rules: [{id: quiet, when: {main.points: not(2)}, then: {flag: 1}}]
otherwise: {then: {flag: 0}}
"""


@dataclass
class ListModel:
    table: reference.Model
    total: str
    shares_facts: bool
    """Whether the fields are `same_as` facts, so that the chained tables need no `for_each` of their own."""


def generate(chance):
    table = reference.generate_chain(chance, FIELDS + FLAT, ["first", "first", "unique", "collect sum"])
    for then in (*(row.then for row in table.rows), *filter(None, [table.otherwise])):
        then.pop("grade", None)
        then["points"] = Decimal(chance.randrange(3))
    return ListModel(table, chance.choice(list(TOTALS)), chance.random() < 0.4)


def compiled(model):
    facts, *decisions = map(json.loads, reference.text_of(model.table).split("\n---\n"))
    fields = {name: {"same_as": name} if model.shares_facts else DECLARATIONS[name] for name in FIELDS}
    facts["facts"] |= {"things": {"many": "yes", "fields": fields}, "flag": "integer"}
    for decision in decisions[-1:] if model.shares_facts else decisions:
        decision["for_each"] = "things"
    total = {"decision": "total", "steps": [{"id": "amount", "value": f"= {model.total}"}]}
    return rulebook_of("\n---\n".join(map(json.dumps, [facts, *decisions, total])) + _OTHERS)


def decide(model, name, things, flat):
    if name == "total" and not any(word in model.total for word in _READ_POINTS):
        return Verdict("decided", {"amount": Decimal(TOTALS[model.total](things, None))})
    is_filtered = name == "total" and "main[smoker]" in model.total
    outputs = []
    for thing in things:
        skipped = is_filtered and not thing["smoker"]
        verdict = Verdict("decided", {"points": 0}) if skipped else reference.decide(model.table, flat | thing)
        if verdict.status != "decided":
            return Verdict(verdict.status)
        outputs.append(verdict.outputs)
    if name == "main":
        return Verdict("decided", tuple(outputs))
    return Verdict("decided", {"amount": Decimal(TOTALS[model.total](things, [one["points"] for one in outputs]))})


def random_case(chance, most_missing):
    """Makes a list of up to four things and the flat facts, with the places of some that are left out."""
    things = [{name: chance.choice(DOMAINS[name]) for name in FIELDS} for _ in range(chance.randrange(5))]
    places = [(None, name) for name in FLAT] + [(n, name) for n in range(len(things)) for name in FIELDS]
    missing = chance.sample(places, min(chance.randint(0, most_missing), len(places)))
    flat = {name: chance.choice(DOMAINS[name]) for name in FLAT if (None, name) not in missing}
    return [{k: v for k, v in thing.items() if (n, k) not in missing} for n, thing in enumerate(things)], flat, missing


def meanings(model, name, things, flat, missing):
    """What the reference decides for each way to fill in the missing places."""
    found = {}
    for values in itertools.product(*(DOMAINS[field] for _, field in missing)):
        filled, facts = [dict(thing) for thing in things], dict(flat)
        for (number, field), value in zip(missing, values, strict=True):
            (facts if number is None else filled[number])[field] = value
        found[values] = decide(model, name, filled, facts).meaning
    return found


def places_that_matter(found, missing):
    """The names of the missing places whose value alone changes the outcome, for some values of the others."""
    names = set()
    for index, (number, field) in enumerate(missing):
        by_others = {}
        for values, meaning in found.items():
            by_others.setdefault(values[:index] + values[index + 1 :], set()).add(meaning)
        if any(len(outcomes) > 1 for outcomes in by_others.values()):
            names.add(field if number is None else f"things[{number + 1}].{field}")
    return names
