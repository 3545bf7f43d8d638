"""What is drafted from a wording, before it is written into files."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from agents.tools.wordings.provisions import Role
from datamgr.accents import unaccented
from engine.decisions.rule import OTHERWISE
from engine.facts.values import AS_OF
from engine.loading.patterns import RECORD_FIELDS
from engine.tree import Plain
from engine.unreviewed import UNREVIEWED

Part = Literal["cover", "deductions", "payout"]
"""The decisions that are drafted for a product. Each is named after the product, as in `travel_cover`."""
Declaration = dict[str, Plain]

_LONGEST_NAME = 40
_RESERVED = frozenset({*RECORD_FIELDS, AS_OF, OTHERWISE, "item", "and", "or", "not", "if", "in", "for", "some", "none"})
_LEFT_OUT_OF_NAMES = frozenset({"a", "an", "the", "of", "any", "s"})


class DraftedRule(NamedTuple):
    """A rule or a step, with every cell as text."""

    part: Part
    role: Role | Literal["in_force"]
    id: str
    source: str
    when: Mapping[str, str]
    then: Mapping[str, str]
    """Its results. A step has one, called `value`."""
    because: str

    @property
    def cells(self) -> dict[str, str]:
        """The rule under the headers of a sheet."""
        entries = self.entries
        parts = {f"{key} {name}": text for key in ("when", "then") for name, text in getattr(self, key).items()}
        tests = {title: text for title, text in parts.items() if title.partition(" ")[0] in entries}
        return {"id": self.id, **tests, **{key: text for key, text in entries.items() if isinstance(text, str)}}

    @property
    def entries(self) -> dict[str, Plain]:
        """The rule as a rule file holds it."""
        told = " ".join(re.sub(r"[{}]", "", self.because).split())
        own: dict[str, Plain] = {"then": dict(self.then), "because": told}
        if self.part == "payout":
            own = {"label": told, "value": self.then["value"]}
        entries: dict[str, Plain] = {"id": self.id, "when": dict(self.when), **own, "source": self.source}
        return {key: value for key, value in entries.items() if value} | {UNREVIEWED: "yes"}


class Example(NamedTuple):
    """A scenario, and the clause from which it was written."""

    part: Part
    source: str
    title: str
    given: Mapping[str, str]
    expects: Mapping[str, str]


class Remark(NamedTuple):
    """Something that the analyst should know about a clause."""

    source: str
    text: str

    def __str__(self) -> str:
        return f"{self.source}: {self.text}"


@dataclass(frozen=True)
class Draft:
    facts: Mapping[str, Declaration] = field(default_factory=dict)
    rules: Sequence[DraftedRule] = ()
    examples: Sequence[Example] = ()
    questions: Sequence[str] = ()
    """Questions as callers might ask them, from which chat learns to find the decision."""
    left_out: Sequence[Remark] = ()
    """The clauses that no rule was drafted for, each with the reason."""
    caught: Sequence[Remark] = ()
    """What a model wrote and was not taken, and words in the document that were not obeyed."""
    shared_facts: Mapping[str, Declaration] = field(default_factory=dict)
    """Facts that are not the product's own."""

    def __add__(self, other: "Draft") -> "Draft":
        facts = {**self.facts, **{name: merged(self.facts.get(name), one) for name, one in other.facts.items()}}
        return Draft(
            facts,
            [*self.rules, *other.rules],
            [*self.examples, *other.examples],
            [*self.questions, *other.questions],
            [*self.left_out, *other.left_out],
            [*self.caught, *other.caught],
            {**self.shared_facts, **other.shared_facts},
        )


def merged(old: Declaration | None, new: Declaration) -> Declaration:
    """A fact that is declared twice. The first declaration stands, and a choice gains the values of the second."""
    if old is None:
        return new
    old_values, new_values = old.get("values"), new.get("values")
    if old.get("type") == "choice" and isinstance(old_values, dict) and isinstance(new_values, dict):
        return old | {"values": old_values | {key: one for key, one in new_values.items() if key not in old_values}}
    return old


def free_name(words: str, taken: Collection[str]) -> str:
    """A name for a fact, a value or a rule, made of the first few words and unlike those that are taken."""
    kept = [word for word in re.findall(r"[a-z0-9]+", unaccented(words)) if word not in _LEFT_OUT_OF_NAMES]
    while len(kept) > 1 and (len("_".join(kept)) > _LONGEST_NAME or kept[-1] in ("and", "or", "to", "for", "by", "in")):
        kept.pop()
    name = "_".join(kept)[:_LONGEST_NAME] or "clause"
    name = f"the_{name}" if name[0].isdigit() or name in _RESERVED else name
    return next(one for one in (name, *(f"{name}_{n}" for n in range(2, len(taken) + 3))) if one not in taken)
