"""Reads a DMN model: its inputs, its knowledge models and its decisions."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from graphlib import CycleError, TopologicalSorter

from engine.decisions.decision import Decision, Heading
from engine.decisions.dmn_table import DmnTable
from engine.decisions.hit import Hit
from engine.decisions.rule import Rule
from engine.errors import MistakeError
from engine.facts.fact import UNTYPED, Fact, FactType
from engine.facts.values import AS_OF, Value
from engine.findings import Findings
from engine.language.expression import Expression, compile_expression
from engine.language.functions import Function, core_functions
from engine.language.names import Names
from engine.language.template import Template
from engine.language.types import ANY, type_of_fact
from engine.loading.dmn.elements import Element, parse_xml
from engine.loading.dmn.tables import feel, read_table, type_of_entries
from engine.loading.dmn.types import Types, limited

_UNSUPPORTED = (
    "import", "decisionService", "context", "invocation", "relation", "list", "functionDefinition",
    "conditional", "filter", "for", "every", "some",
)  # fmt: skip
_TYPES: dict[str, FactType] = {"number": "number", "text": "text", "boolean": "boolean", "date": "date"}


@dataclass
class DmnModel:
    """What a DMN file adds to a rulebook."""

    inputs: dict[str, Fact] = field(default_factory=dict)
    readable: dict[str, Fact] = field(default_factory=dict)
    """The results of decisions, and the input expressions of tables."""
    chained: dict[str, tuple[str, str]] = field(default_factory=dict)
    derivations: dict[str, Expression] = field(default_factory=dict)
    decisions: list[Decision] = field(default_factory=list)


def read_dmn(file: str, content: bytes, declared: Mapping[str, Fact]) -> DmnModel:
    """Reads a DMN file.

    An input that is already `declared` keeps that declaration, so that YAML can give it words for chat.
    """
    root = parse_xml(file, content)
    if root.tag != "definitions":
        raise MistakeError("bad_file", f"This is not a DMN model: it starts with <{root.tag}>.", root.at)
    reader = _Reader(root, declared)
    reader.read()
    reader.findings.raise_any()
    return reader.model


def names_in(content: bytes) -> set[str]:
    """Finds every name that a DMN file might declare. It serves for a file that cannot be read properly."""
    return set(re.findall(r'name="([^"]+)"', content.decode(errors="replace")))


def _refuse_unsupported(element: Element) -> None:
    feel(element)  # It refuses an expression language other than FEEL.
    for child in element.children:
        if child.tag in _UNSUPPORTED:
            raise MistakeError("unsupported", f"The DMN construct <{child.tag}> is not supported.", child.at)


class _Reader:
    def __init__(self, root: Element, declared: Mapping[str, Fact]) -> None:
        self.model, self.findings = DmnModel(), Findings()
        self._root, self._declared, self._types = root, declared, Types(root)
        self._functions = core_functions()
        self._results: dict[str, Fact] = {}

    def read(self) -> None:
        _refuse_unsupported(self._root)
        for element in self._root.all("inputData"):
            with self.findings.at(element.at):
                if element.name == AS_OF:
                    raise MistakeError("duplicate_id", "as_of is the date of the ruling. Give this input another name.")
                self.model.inputs[element.name] = self._variable(element, element.name)
        for decision in self._root.all("decision"):
            with self.findings.at(decision.at):
                self._declare_result(decision)
        for decision in self._root.all("decision"):
            self._refine_inputs(decision)
        self._adopt_declarations()
        self.findings.raise_any()
        for knowledge in self._knowledge_in_order():
            with self.findings.at(knowledge.at):
                self._functions[knowledge.name] = self._function(knowledge)
        self.findings.raise_any()
        for decision in self._root.all("decision"):
            names = Names({**self._results, **self.model.inputs, **self._required(decision)}, self._functions, dmn=True)
            with self.findings.at(decision.at):
                self.model.decisions.append(self._decision(decision, names))

    def _variable(self, element: Element, name: str) -> Fact:
        variable = element.first("variable")
        return self._types.fact(name, variable.attributes.get("typeRef", "") if variable else "", element.at)

    def _declare_result(self, decision: Element) -> None:
        name = decision.name
        fact = replace(self._variable(decision, f"{name}.{name}"), null_if_absent=False)
        table = decision.first("decisionTable")
        outputs = table.all("output") if table else []
        policy = table.attributes if table else {}
        if policy.get("hitPolicy") in ("COLLECT", "RULE ORDER", "OUTPUT ORDER") and "aggregation" not in policy:
            fact = replace(fact, many=True)
        elif len(outputs) > 1 and fact.type != "any":
            fact = replace(fact, type="any")
        # Camunda's models refer to a decision by the name of its one output.
        for called in (*(output.name for output in outputs if len(outputs) == 1), name):
            self._results[called] = fact
        self.model.readable[fact.name] = fact
        self.model.chained[fact.name] = (name, name)

    def _required(self, decision: Element) -> dict[str, Fact]:
        """The results that a decision requires, as Camunda 8 names them: by their variable's name, or else their id."""
        needs = (need for group in decision.all("informationRequirement") for need in group.all("requiredDecision"))
        ids = {need.attributes.get("href", "").rpartition("#")[2] for need in needs}
        taken = {element.name for element in self._root.all("inputData")}
        results = {}
        for other in self._root.all("decision"):
            if other.attributes.get("id") not in ids:
                continue
            variable = other.first("variable")
            called = (variable and variable.attributes.get("name")) or other.attributes["id"]
            if called not in taken and other.name in self._results:
                results[called] = self._results[other.name]
        return results

    def _refine_inputs(self, decision: Element) -> None:
        required = self._required(decision)
        for table in decision.all("decisionTable"):
            for column, clause in enumerate(table.all("input")):
                with self.findings.at(clause.at):
                    if clause.text("inputExpression", "text") not in required:
                        self._refine_input(table, column, clause)

    def _refine_input(self, table: Element, column: int, clause: Element) -> None:
        """Takes the type and the allowed values of an input from a table's column.

        A table can say more of an input than the model does, and Camunda's models declare inputs nowhere else.
        """
        name = clause.text("inputExpression", "text")
        expression = clause.first("inputExpression")
        is_input = name in self.model.inputs or (name not in self._results and re.fullmatch(r"\w+", name))
        if not expression or not is_input:
            return
        fact = self.model.inputs.get(name)
        if fact is None or (fact.type == "any" and not fact.parts):
            fact = self._types.fact(name, expression.attributes.get("typeRef", ""), clause.at)
        if fact.type == "any" and not fact.parts:
            fact = replace(fact, type=type_of_entries(table, column))
        allowed = clause.text("inputValues", "text")
        if allowed and not fact.many:
            fact = limited(fact, allowed) or fact
        self.model.inputs[name] = fact

    def _adopt_declarations(self) -> None:
        """Replaces each input with the fact that is already declared under its name, if there is one."""
        for name, fact in self.model.inputs.items():
            if known := self._declared.get(name):
                self.model.inputs[name] = known
                if type_of_fact(known) != type_of_fact(fact):
                    problem = f'The input "{name}" is also declared at {known.location}, with another type.'
                    self.findings.add("duplicate_id", fact.location, problem)

    def _knowledge_in_order(self) -> list[Element]:
        """Lists the business knowledge models, each after those that it calls."""
        models = {model.attributes.get("id", model.name): model for model in self._root.all("businessKnowledgeModel")}
        needs = {
            key: [
                r.attributes.get("href", "").rpartition("#")[2]
                for k in model.all("knowledgeRequirement")
                for r in k.children
            ]
            for key, model in models.items()
        }
        try:
            return [models[key] for key in TopologicalSorter(needs).static_order() if key in models]
        except CycleError:
            raise MistakeError("unsupported", "A recursive businessKnowledgeModel is not supported.") from None

    def _function(self, knowledge: Element) -> Function:
        logic = knowledge.first("encapsulatedLogic") or knowledge
        _refuse_unsupported(logic)
        body = logic.first("literalExpression")
        if not body or logic.attributes.get("kind", "FEEL") != "FEEL":
            problem = "A businessKnowledgeModel that is a decisionTable or an external function is not supported."
            raise MistakeError("unsupported", problem)
        parameters = {
            p.name: self._types.fact(p.name, p.attributes.get("typeRef", ""), p.at)
            for p in logic.all("formalParameter")
        }
        expression = compile_expression(feel(body), Names(parameters, self._functions, dmn=True))

        def call(*values: Value) -> Value:
            return expression.run(dict(zip(parameters, values, strict=True)).__getitem__)

        return Function(call, (ANY,) * len(parameters), expression.type)

    def _decision(self, decision: Element, names: Names) -> Decision:
        _refuse_unsupported(decision)
        name = decision.name
        heading = Heading(name, decision.at, decision.text("question") or None, foreign=True)
        gives = type_of_fact(self.model.readable[f"{name}.{name}"])
        if table := decision.first("decisionTable"):
            inputs = [self._input(table, n, clause, name, names) for n, clause in enumerate(table.all("input"))]
            return read_table(table, heading, inputs, gives, names, self.findings)
        if not (literal := decision.first("literalExpression")):
            raise MistakeError("unsupported", f'"{name}" has neither a decisionTable nor a literalExpression.')
        results = {name: compile_expression(feel(literal), names)}
        rule = Rule(name, (), results, Template(decision.text("description") or feel(literal)), (), literal.at)
        return DmnTable(heading, Hit.FIRST, {name: replace(UNTYPED, name=name)}, [rule], None, (), gives)

    def _input(self, table: Element, column: int, clause: Element, decision: str, names: Names) -> Fact:
        """The fact that a column tests. A column that is not simply a typed fact gets a derived fact of its own."""
        written = clause.first("inputExpression") or clause
        fact = names.find(feel(written))
        if fact and fact.many:
            raise MistakeError("unsupported", "A unary test of a collection is not supported.", clause.at)
        repeated = fact and any(c.text("inputExpression", "text") == feel(written) for c in table.all("input")[:column])
        if fact and fact.type != "any" and not repeated:
            return fact
        expression = compile_expression(feel(written), names)
        fact_type = _TYPES.get(expression.type.name) or type_of_entries(table, column)
        fact = Fact(f"{decision}/{column + 1} {expression.text}", fact_type, clause.at, optional=True)
        self.model.readable[fact.name] = fact
        self.model.derivations[fact.name] = expression
        return fact
