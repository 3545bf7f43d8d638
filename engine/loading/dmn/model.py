"""Reads one DMN model: its inputs, its functions, its decisions and its decision services."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import NoReturn

from engine.decisions.decision import Decision, Heading
from engine.decisions.dmn_table import DmnTable
from engine.decisions.hit import Hit
from engine.decisions.rule import Rule
from engine.decisions.table import Table
from engine.errors import MistakeError
from engine.facts.fact import UNTYPED, Fact
from engine.facts.values import AS_OF
from engine.findings import Finding
from engine.language.data_types import DataType
from engine.language.errors import RefusedError
from engine.language.expression import Expression, compile_tree
from engine.language.library import DMN_FUNCTIONS
from engine.language.names import Names
from engine.language.printing import printed
from engine.language.syntax import Node, Typed
from engine.language.template import Template
from engine.loading.dmn import boxed
from engine.loading.dmn.contents import DmnContents
from engine.loading.dmn.elements import Element
from engine.loading.dmn.facts import fact_of
from engine.loading.dmn.feel import Feel, names_declared, text_of
from engine.loading.dmn.grid import Grid, parse_grid
from engine.loading.dmn.inputs import Inputs
from engine.loading.dmn.knowledge import Knowledge
from engine.loading.dmn.services import DecisionService, required_ids
from engine.loading.dmn.tables import TableCompiler
from engine.loading.dmn.types import Types

_ANY = DataType(object)


class Model:
    """One DMN file. A decision that has a mistake, or that is not supported, loads as one that gives an error."""

    def __init__(
        self, root: Element, imported: Mapping[str, "Model"], known: Mapping[str, Fact], into: DmnContents
    ) -> None:
        """`imported` holds other models, by the prefix that this one writes before their names."""
        self._root, self._imported, self._into = root, imported, into
        self.spelt = names_declared(root)
        self._feel = Feel(self.spelt.union(*(model.spelt for model in imported.values())))
        self.types: Types = Types(root, self._feel, {prefix: model.types for prefix, model in imported.items()})
        self._inputs = Inputs(root, self._feel, self.types, known, into)
        self._by_id = {one.attributes["id"]: one for one in root.children if "id" in one.attributes}
        self._callable = [*root.all("businessKnowledgeModel"), *root.all("decisionService")]
        self.functions = {element.name: Knowledge(element.name) for element in self._callable}
        self.facts: dict[str, Fact] = {}
        """Its inputs and the results of its decisions, by the names that its expressions use."""
        self._results: dict[Element, Fact] = {}
        self._grids: dict[Element, Grid] = {}

    def read(self, taken: Collection[str]) -> None:
        """Adds the model to the contents. A decision whose name is `taken` gets the model's name before its own."""
        text_of(self._root)  # It refuses a model in another language than FEEL.
        decisions = {
            one: f"{self._root.name} {one.name}" if one.name in taken else one.name
            for one in self._root.all("decision")
        }
        for decision, name in decisions.items():
            self._declare_result(decision, name)
        for decision, grid in self._grids.items():
            for column in grid.inputs:
                self._inputs.note_column(column, self._results_for(decision))
        inputs = self._inputs.declared()
        self.facts |= inputs
        names = self._outer_names()
        for element in self._callable:
            self._define(element, replace(names, facts={}, undeclared=None))
        for decision, name in decisions.items():
            with self._costing_only(decision, name):
                facts = {**names.facts, **self._results_for(decision), **inputs}
                self._into.decisions.append(self._decision(decision, name, replace(names, facts=facts)))
        for service in self._root.all("decisionService"):
            if service.name not in {*taken, *decisions.values()}:
                with self._costing_only(service, service.name):
                    self._into.decisions.append(self._service(service, names.including(inputs)))

    def _outer_names(self) -> Names:
        """The names of the library, of this model's functions and of the models that it imports."""
        models = self._imported.items()
        facts = {prefix + name: fact for prefix, model in models for name, fact in model.facts.items()}
        functions = {prefix + name: one for prefix, model in models for name, one in model.functions.items()}
        return Names(
            {AS_OF: Fact(AS_OF, "date"), **facts},
            {**DMN_FUNCTIONS, **functions, **self.functions},
            dmn=True,
            types=self.types,
            undeclared=self._inputs.undeclared,
        )

    def _declare_result(self, decision: Element, name: str) -> None:
        wanted = _ANY
        with suppress(MistakeError):  # It is met again, and reported, when the decision is compiled.
            if table := decision.first("decisionTable"):
                self._grids[decision] = parse_grid(table, name, self._feel)
            wanted = self._result_type(decision)
        self._results[decision] = self.facts[decision.name] = fact = self._offer(name, name, wanted, decision.at)
        if decision in self._grids and len(outputs := self._grids[decision].element.all("output")) == 1:
            self.facts.setdefault(outputs[0].name, fact)  # Camunda's models call a decision by its one output.

    def _offer(self, decision: str, output: str, wanted: DataType, at: str) -> Fact:
        """Makes an output readable by other decisions."""
        fact = replace(fact_of(f"{decision}.{output}", wanted, at), null_if_absent=False)
        self._into.readable[fact.name], self._into.chained[fact.name] = fact, (decision, output)
        return fact

    def _result_type(self, decision: Element) -> DataType:
        """The type of a decision's result. For a table, models often declare the type of just one cell or row."""
        wanted = self.types.named(decision.type_ref)
        if (grid := self._grids.get(decision)) is None or wanted.kind is tuple:
            return wanted
        row = _ANY if len(grid.outputs) > 1 and not wanted.entries else wanted
        return DataType(tuple, row) if grid.hit.lists else row

    def _results_for(self, decision: Element) -> dict[str, Fact]:
        """The other decisions' results. One that is required also goes by its variable's name, or else its id."""
        results = dict(self.facts)
        for required in filter(self._results.__contains__, map(self._by_id.get, required_ids(decision))):
            assert required
            variable = required.first("variable")
            results[(variable and variable.attributes.get("name")) or required.attributes["id"]] = self._results[
                required
            ]
        outputs = self._grids[decision].element.all("output") if decision in self._grids else ()
        for own in (decision, *outputs):
            if results.get(own.name) is self._results[decision]:
                del results[own.name]
        return results

    def _define(self, element: Element, names: Names) -> None:
        try:
            with element.blamed():
                if element.tag == "decisionService":
                    tree = DecisionService(element, self._by_id, self._feel).function()
                else:
                    tree = boxed.function(element.first("encapsulatedLogic") or element, self._feel)
                returns = self.types.returned_by(element.type_ref)
                definition = replace(tree, body=Typed(tree.body, returns)) if returns else tree
                self.functions[element.name].define(self._compile(definition, element, names))
        except MistakeError as mistake:
            self.functions[element.name].refuse(mistake)
            if element.tag != "decisionService":  # A service is reported as a decision.
                self._report(mistake, f"A decision that calls {element.name} gives an error.")

    def _decision(self, decision: Element, name: str, names: Names) -> Decision:
        heading, wanted = _heading(decision, name), self._result_type(decision)
        if table := decision.first("decisionTable"):
            grid = self._grids.get(decision) or parse_grid(table, name, self._feel)
            return TableCompiler(grid, names, self._compile, self._into).table(
                heading, None if wanted.kind is object else wanted
            )
        if box := boxed.logic_of(decision):
            tree = boxed.typed(boxed.tree_in(decision, self._feel), decision, self._feel)
            result = self._compile(tree, box, names)
            return _of_one_rule(heading, result, decision.text("description") or box.text("text"), box.at)
        given = self._inputs.declare(decision.name, wanted, decision.at).name
        result = Expression(given, (given,), lambda lookup: lookup(given), computes_with=frozenset([given]))
        return _of_one_rule(
            heading, result, "The model has no logic for it, so it is what the caller gives.", decision.at
        )

    def _service(self, element: Element, names: Names) -> Decision:
        """A service as a decision. Its outputs are its output decisions, and its input decisions are given as facts."""
        service = DecisionService(element, self._by_id, self._feel)
        given = (
            self._inputs.declare(one.name, self.types.named(one.type_ref), one.at) for one in service.input_decisions
        )
        names = names.including({fact.name: fact for fact in given})
        returns = self.types.returned_by(element.type_ref)
        results = {one.name: self._compile(service.output(one, returns), one, names) for one in service.outputs}
        for output in results:
            self._offer(element.name, output, _ANY, element.at)
        rule = Rule(element.name, (), results, Template(element.text("description")), (), element.at)
        outputs = {name: replace(UNTYPED, name=name) for name in results}
        return Table(_heading(element, element.name), Hit.FIRST, outputs, [rule], None, ())

    def _compile(self, tree: Node, element: Element, names: Names) -> Expression:
        with element.blamed():
            expression = compile_tree(tree, element.text("text"), names)
        for doubt in expression.doubts:
            self._into.findings.append(Finding("type_error", element.at, f"{doubt[:1].upper()}{doubt[1:]}.", "warning"))
        return expression if expression.text else replace(expression, text=printed(tree))

    @contextmanager
    def _costing_only(self, element: Element, name: str) -> Iterator[None]:
        """Turns a mistake inside the block into a finding, and into a decision that says why it cannot be made."""
        try:
            with element.blamed():
                yield
        except MistakeError as mistake:
            cause = f"{mistake.location}: {mistake.message}"

            def refuse(_: object) -> NoReturn:
                raise RefusedError(cause)

            self._report(mistake, f"{name} gives an error, and so does each decision that uses it.")
            self._into.faulty.add(name)
            self._into.decisions.append(
                _of_one_rule(_heading(element, name), Expression("", (), refuse), "", element.at)
            )

    def _report(self, mistake: MistakeError, consequence: str) -> None:
        message, at = f"{mistake.message}\n{consequence}", mistake.location or self._root.at
        self._into.findings.append(
            Finding(mistake.code, at, message, "warning" if mistake.code == "unsupported" else "error")
        )


def _heading(element: Element, name: str) -> Heading:
    return Heading(name, element.at, element.text("question") or None, foreign=True)


def _of_one_rule(heading: Heading, result: Expression, because: str, at: str) -> Decision:
    name = heading.name
    rule = Rule(name, (), {name: result}, Template(because), (), at)
    return DmnTable(heading, Hit.FIRST, {name: replace(UNTYPED, name=name)}, [rule])
