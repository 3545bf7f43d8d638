"""Generates small rulebooks, and decides them row by row in plain Python, sharing no code with the engine.

Each generated test is a text for the engine and a predicate for the reference. Every fact has a small domain with
a value on each side of every constant that a test can hold, so trying the whole domain is a proof.
"""

import itertools
import json
import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from engine.decisions.case import Case
from tests.workspaces import rule_files, rulebook_of

DAYS = [date(2026, 2, 27) + timedelta(n) for n in range(5)]
COLOURS = ["red", "green", "blue", "grey"]
GRADES = ["high", "mid", "low"]
SINGLE = ["unique", "first", "priority", "any"]
SEVERAL = ["collect", "rule order", "output order", "collect sum", "collect min", "collect max", "collect count"]

DECLARATIONS = {
    "age": {"type": "integer", "min": 0, "max": 4},
    "rate": {"type": "number"},
    "day": {"type": "date"},
    "colour": {"type": "choice", "values": COLOURS, "groups": {"warm": ["red", "grey"]}},
    "smoker": {"type": "boolean"},
    "floor": {"type": "integer", "min": 0, "max": 2, "optional": "yes"},
    "tags": {"type": "choice", "values": ["a", "b", "c"], "many": "yes"},
    "town": {"type": "text"},
    "insured": {"type": "boolean", "assume": "yes"},
    "senior": {"type": "boolean", "derive": "= age >= 3 and smoker"},
    "grade": {"type": "choice", "values": GRADES},
    "points": {"type": "integer"},
}
DOMAINS = {
    "age": [Decimal(n) for n in range(5)],
    "rate": [Decimal(n) / 2 for n in range(1, 8)],
    "day": DAYS,
    "as_of": DAYS,
    "colour": COLOURS,
    "smoker": [True, False],
    "floor": [Decimal(0), Decimal(1), Decimal(2), None],
    "tags": [tags for size in range(4) for tags in itertools.combinations("abc", size)],
    "town": ["Pune", "Bern", "Oslo"],
    "insured": [True, False],
    "senior": [True, False],
}
PLAIN = ["age", "rate", "day", "colour", "smoker", "floor", "tags", "town"]
_EDGES = {"age": range(5), "rate": range(1, 4), "day": DAYS[1:4], "floor": range(3)}
_COMPARISONS = [
    (">=", "at least", operator.ge),
    (">", "more than", operator.gt),
    ("<=", "at most", operator.le),
    ("<", "less than", operator.lt),
]


class Cell(NamedTuple):
    text: str
    holds: Callable


@dataclass
class Row:
    id: str
    when: dict
    then: dict
    valid_from: date | None = None
    valid_until: date | None = None


@dataclass
class Model:
    name: str
    hit: str
    rows: list
    otherwise: dict | None = None
    chained: dict = field(default_factory=dict)
    """The model behind each name such as `inner.grade`."""


class Verdict(NamedTuple):
    status: str
    outputs: object = None
    fired: tuple = ()

    @property
    def meaning(self):
        return self.status, json.dumps(self.outputs, default=str, sort_keys=True)


def _ordered_part(chance, name):
    edges = list(_EDGES[name])
    edge, form = chance.choice(edges), chance.randrange(4)
    if form == 0:
        return Cell(str(edge), lambda value: value == edge)
    if form == 1:
        *words, compare = chance.choice(_COMPARISONS)
        return Cell(f"{chance.choice(words)} {edge}", lambda value: value is not None and compare(value, edge))
    low, high = sorted(chance.sample(edges, 2))
    opener, closer = chance.choice("[("), chance.choice("])")
    text = f"{opener}{low}..{high}{closer}"
    if form == 2:
        text, opener, closer = f"{low} to {high}", "[", "]"
    above, below = operator.ge if opener == "[" else operator.gt, operator.le if closer == "]" else operator.lt
    return Cell(text, lambda value: value is not None and above(value, low) and below(value, high))


def _part(chance, name):
    if name in ("floor", "tags") and chance.random() < 0.2:
        return Cell("none", lambda value: value in (None, ()))
    if name in _EDGES:
        return _ordered_part(chance, name)
    if name == "tags":
        tag = chance.choice("abc")
        return Cell(tag, lambda tags: tag in tags)
    if name == "colour" and chance.random() < 0.2:
        return Cell("warm", lambda value: value in ("red", "grey"))
    wanted = chance.choice(GRADES if "." in name else DOMAINS[name][:2] if name == "town" else DOMAINS[name])
    return Cell({True: "yes", False: "no"}.get(wanted, wanted), lambda value: value == wanted)


def _cell(chance, name):
    parts = [_part(chance, name) for _ in range(chance.choice([1, 1, 2]))]
    text, negated = ", ".join(part.text for part in parts), chance.random() < 0.2
    return Cell(f"not({text})" if negated else text, lambda value: any(p.holds(value) for p in parts) != negated)


def generate(chance, names, hits, *, name="main", chained=(), dated=False):
    hit = chance.choice(hits)
    links = {f"{model.name}.grade": model for model in chained}

    def results():
        points = {"points": Decimal(chance.randrange(3))}
        if hit.startswith("collect "):
            return points
        return {"grade": chance.choice(GRADES), **(points if name == "main" and chance.random() < 0.3 else {})}

    rows = []
    for number in range(chance.randint(1, 5)):
        tested = [fact for fact in (*names, *links) if chance.random() < 0.6]
        chance.shuffle(tested)
        rows.append(Row(f"r{number}", {fact: _cell(chance, fact) for fact in tested}, results()))
        if dated and chance.random() < 0.5:
            first, last = sorted(chance.choices(DAYS[1:4], k=2))
            rows[-1].valid_from, rows[-1].valid_until = chance.choice([(first, last), (first, None), (None, last)])
    return Model(name, hit, rows, results() if chance.random() < 0.4 else None, links)


def generate_chain(chance, names, hits, *, dated=False):
    """A table that chains on up to two others, one of which may chain on the other."""
    inner = []
    for number in range(chance.randrange(3)):
        behind = inner if chance.random() < 0.5 else ()
        some = chance.sample(names, 2)
        inner = [*inner, generate(chance, some, ["first", "first", "priority"], name=f"inner{number}", chained=behind)]
    return generate(chance, names, hits, chained=inner, dated=dated)


def text_of(model):
    documents = [{"facts": DECLARATIONS}]
    for each in (*model.chained.values(), model):
        rules = [
            {"id": row.id, "when": {name: cell.text for name, cell in row.when.items()}, "then": row.then}
            | {key: day for key in ("valid_from", "valid_until") if (day := getattr(row, key))}
            for row in each.rows
        ]
        otherwise = {"otherwise": {"then": each.otherwise}} if each.otherwise else {}
        documents.append({"decision": each.name, "hit": each.hit, "rules": rules, **otherwise})
    return "\n---\n".join(json.dumps(document, default=str, indent=1) for document in documents)


def compiled(model):
    return rulebook_of(text_of(model))


def files(model):
    return rule_files(text_of(model))


def every_case(names):
    return [dict(zip(names, values, strict=True)) for values in itertools.product(*(DOMAINS[n] for n in names))]


def _value(model, name, facts):
    """The `Verdict` itself where a chained decision fails."""
    if name in model.chained:
        verdict = decide(model.chained[name], facts)
        return verdict.outputs["grade"] if verdict.status == "decided" else verdict
    if name not in facts:
        return True if name == "insured" else facts["age"] >= 3 and facts["smoker"]
    return facts[name]


def matches(model, row, facts):
    """True, False, or the failure of a chained decision that the row waits on."""
    if (row.valid_from and facts["as_of"] < row.valid_from) or (row.valid_until and facts["as_of"] > row.valid_until):
        return False
    values = [(_value(model, name, facts), cell) for name, cell in row.when.items()]
    if not all(isinstance(value, Verdict) or cell.holds(value) for value, cell in values):
        return False
    return next((value for value, _ in values if isinstance(value, Verdict)), True)


def matching(model, facts):
    rows = []
    for row in model.rows:
        if isinstance(found := matches(model, row, facts), Verdict):
            return Verdict(found.status)
        rows += [row] * found
        if rows and model.hit == "first":
            break
    return rows


def decide(model, facts):
    rows, hit = matching(model, facts), model.hit
    if isinstance(rows, Verdict):
        return rows
    listed = hit in ("collect", "rule order", "output order")
    if not rows and model.otherwise:
        return Verdict("decided", (model.otherwise,) if listed else model.otherwise, ("otherwise",))
    if not rows and hit in SINGLE:
        return Verdict("no_rule")
    if (hit == "unique" and len(rows) > 1) or (hit == "any" and any(row.then != rows[0].then for row in rows)):
        return Verdict("conflict")
    if hit in ("priority", "output order"):
        rows = sorted(rows, key=lambda row: GRADES.index(row.then["grade"]))[: None if listed else 1]
    fired = tuple(row.id for row in rows)
    if hit.startswith("collect "):
        points = [row.then["points"] for row in rows]
        totals = {"sum": sum(points), "count": len(points), "min": min(points, default=None)}
        total = (totals | {"max": max(points, default=None)})[hit.removeprefix("collect ")]
        return Verdict("decided", {"points": None if total is None else Decimal(total)}, fired)
    return Verdict("decided", tuple(row.then for row in rows) if listed else rows[0].then, fired)


def ruling_for(rulebook, facts, name="main"):
    given = {fact: value for fact, value in facts.items() if fact != "as_of"}
    return rulebook.decide(name, Case(given, facts.get("as_of", DAYS[0])))


def verdict_of(ruling):
    return Verdict(ruling.status, ruling.outputs, tuple(cited.rule for cited in ruling.fired))
