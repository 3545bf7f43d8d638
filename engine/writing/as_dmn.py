"""Writes a decision, with all that it reads, as a DMN 1.3 model."""

import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import count

from lxml import etree
from lxml.builder import ElementMaker

from engine.decisions.calculation import Calculation
from engine.decisions.decision import Decision
from engine.decisions.hit import Hit
from engine.decisions.rule import Condition, Rule
from engine.decisions.table import Table
from engine.evaluation.logic import Logic
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, Value, fold
from engine.language.expression import Expression
from engine.writing.portable import InexpressibleError, Portable, literal

Xml = etree._Element
_NAMESPACE = "https://www.omg.org/spec/DMN/20191111/MODEL/"
_E = ElementMaker(namespace=_NAMESPACE, nsmap={None: _NAMESPACE})
_TYPES = {
    **dict.fromkeys(["integer", "number", "money"], "number"),
    **dict.fromkeys(["choice", "text"], "string"),
    "boolean": "boolean", "date": "date", "datetime": "date and time", "any": "Any",
}  # fmt: skip


class DmnWriter:
    """Writes one model. An assumed or derived fact becomes an input, and a decision that fills it in if it is null."""

    def __init__(self, logic: Logic) -> None:
        self._logic, self._feel = logic, Portable(self._called)
        self._ids: set[str] = set()
        self._names: dict[str, str] = {}
        self._elements: dict[str, Xml] = {}
        self._types: list[Xml] = []
        self._required: list[dict[str, None]] = [{}]
        self.inputs: dict[str, str] = {}
        """What the model calls each fact that a caller gives."""

    def model(self, decision: Decision) -> bytes:
        self._names |= {f"decision {one.name}": one.name for one in self._logic.chain(decision)}
        self._decision(decision)
        heading = {"name": decision.name, "namespace": f"urn:rulebound:{fold(decision.name)}", "exporter": "Rulebound"}
        root = _E.definitions(*self._types, *self._elements.values(), id=self._id("model"), **heading)
        return etree.tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True)

    def _called(self, fact: Fact) -> str:
        """Adds to the model whatever gives a fact its value, and gives the text that reads it."""
        name, logic = fact.name, self._logic
        if name == AS_OF:
            return "today()"
        if fact.fields or name in logic.containers or name in logic.gathers:
            raise InexpressibleError(f"the fields of {logic.outermost(name.rpartition('/')[2])}")
        if name in logic.chained:
            decision, output = logic.links[name]
            called = self._require(self._decision(decision))
            return called if gives_one_value(decision) else f"{called}.{output}"
        if name in logic.links:
            return logic.links[name].output  # An earlier step of the same calculation.
        fact = logic.facts[name]
        return self._require(self._filled_in(fact) if fact.assume or name in logic.derivations else self._input(fact))

    def _require(self, name: str) -> str:
        self._required[-1][name] = None
        return name

    def _name(self, key: str, *choices: str) -> str:
        """A name that nothing else in the model has."""
        if key not in self._names:
            names = (*choices, *(f"{choices[0]} {number}" for number in range(2, len(self._names) + 3)))
            self._names[key] = next(name for name in names if name not in self._names.values())
        return self._names[key]

    def _id(self, wanted: str) -> str:
        valid = re.sub(r"[^\w.-]", "_", wanted if wanted[:1].isalpha() else f"_{wanted}", flags=re.ASCII)
        ids = (valid if number == 1 else f"{valid}_{number}" for number in count(1))
        self._ids.add(found := next(one for one in ids if one not in self._ids))
        return found

    def _input(self, fact: Fact) -> str:
        short = fact.name.rpartition(".")[2]
        name = self.inputs[fact.name] = self._name(f"input {fact.name}", short, f"given {short}")
        if name not in self._elements:
            variable = _E.variable(name=name, typeRef=self._type(fact, name))
            self._elements[name] = _E.inputData(variable, id=self._id(f"input_{name}"), name=name)
        return name

    def _type(self, fact: Fact, name: str) -> str:
        if not (fact.many or fact.values):
            return _TYPES[fact.type]
        allowed = [_E.allowedValues(_text(", ".join(map(literal, fact.values))))] if fact.values else []
        called, is_collection = f"t_{fold(name)}", literal(fact.many)
        self._types.append(
            _E.itemDefinition(_E.typeRef(_TYPES[fact.type]), *allowed, name=called, isCollection=is_collection)
        )
        return called

    def _filled_in(self, fact: Fact) -> str:
        name = self._name(f"used {fact.name}", f"{fact.name.rpartition('.')[2]} used")
        if name not in self._elements:
            self._required.append({})
            options = [self._require(self._input(fact))]
            options += (
                [self._feel.value(self._logic.derivations[fact.name])] if fact.name in self._logic.derivations else []
            )
            options += map(literal, fact.assume or ())
            branches = "".join(f"if ({one}) != null then {one} else " for one in options[:-1])
            self._add(name, None, _E.literalExpression(_text(branches + options[-1])))
        return name

    def _decision(self, decision: Decision) -> str:
        if decision.name not in self._elements:
            if decision.heading.each:
                raise InexpressibleError(f'the "for_each" of {decision.name}')
            if referring := next((rule for rule in decision.all_rules if rule.refers), None):
                raise InexpressibleError(f'the referral in rule "{referring.id}" of {decision.name}')
            self._required.append({})
            logic = self._context(decision) if isinstance(decision, Calculation) else self._table(decision)
            self._add(decision.name, decision.heading.title, logic)
        return decision.name

    def _add(self, name: str, question: str | None, logic: Xml) -> None:
        requirements = []
        for required in map(self._elements.__getitem__, self._required.pop()):
            tag = "requiredInput" if required.get("name") in self.inputs.values() else "requiredDecision"
            requirements.append(_E.informationRequirement(_E(tag, href=f"#{required.get('id')}")))
        asked = [_E.question(_safe(question))] if question else []
        parts = (*asked, _E.variable(name=name), *requirements, logic)
        self._elements[name] = _E.decision(*parts, id=self._id(f"decision_{name}"), name=name)

    def _context(self, calculation: Calculation) -> Xml:
        entries = []
        for step in calculation.steps:
            rule = step.rules[0]
            value = self._feel.value(rule.results[rule.id])
            if step.otherwise:
                tests = " and ".join(self._feel.holds(one, self._called(one.fact)) for one in rule.conditions)
                value = f"if {tests} then {value} else {self._feel.value(step.otherwise.results[rule.id])}"
            box = _E.literalExpression(_E.description(_safe(rule.because.text)), _text(value))
            entries.append(_E.contextEntry(_E.variable(name=rule.id), box))
        return _E.context(*entries)

    def _table(self, table: Decision) -> Xml:
        assert isinstance(table, Table)
        if table.hit.aggregates and len(table.outputs) > 1:
            raise InexpressibleError(f'the several outputs of {table.name}, whose hit policy is "{table.hit}"')
        columns = {_column(one): one.fact for rule in table.rules for one in rule.conditions}
        inputs = [
            _E.input(_E.inputExpression(_text(self._called(fact))), label=fact.in_words) for fact in columns.values()
        ]
        defaults = (
            table.otherwise.results
            if table.otherwise
            else dict.fromkeys(table.outputs, Decimal(0))
            if table.hit is Hit.SUM
            else None
        )
        outputs = [self._output(fact, defaults, table.hit) for fact in table.outputs.values()]
        rules = [self._rule(rule, columns, table.outputs) for rule in table.rules]
        policy = (
            {"hitPolicy": "COLLECT", "aggregation": table.hit.name}
            if table.hit.aggregates
            else {"hitPolicy": table.hit.upper()}
        )
        return _E.decisionTable(*inputs, *outputs, _E.annotation(name="source"), *rules, **policy)

    def _output(self, fact: Fact, defaults: Mapping[str, Value | Expression] | None, hit: Hit) -> Xml:
        parts = [_E.outputValues(_text(", ".join(map(literal, fact.values))))] if fact.values and hit.ranks else []
        if defaults is not None:
            parts.append(_E.defaultOutputEntry(_text(self._feel.value(defaults.get(fact.name)))))
        return _E.output(*parts, name=fact.name)

    def _rule(self, rule: Rule, columns: Iterable[tuple[str, bool]], outputs: Iterable[str]) -> Xml:
        cells = {_column(condition): self._feel.cell(condition) for condition in rule.conditions}
        parts: Sequence[Xml] = [
            _E.description(_safe(rule.because.text)),
            *(_E.inputEntry(_text(cells.get(column, "-"))) for column in columns),
            *(_E.outputEntry(_text(self._feel.value(rule.results.get(name)))) for name in outputs),
            _E.annotationEntry(_text("; ".join(rule.source))),
        ]
        return _E.rule(*parts, id=self._id(rule.id))


def gives_one_value(decision: Decision) -> bool:
    """Whether the decision's value in DMN is that of its only output, and not a context of outputs."""
    return isinstance(decision, Table) and len(decision.outputs) == 1


def _column(condition: Condition) -> tuple[str, bool]:
    return condition.fact.name, condition.dating


def _text(text: str) -> Xml:
    return _E.text(_safe(text))


def _safe(text: str) -> str:
    return re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f]", " ", text)
