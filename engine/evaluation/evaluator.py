"""Evaluates one case, working each fact and chained decision out once and only when a rule asks for it."""

from collections.abc import Callable, Mapping

from engine.decisions.case import Case
from engine.decisions.decision import Conclusion, Decision, MissingFactError, NoOutputsError, UndatedError
from engine.decisions.index import Column
from engine.decisions.rule import Condition, Rule
from engine.decisions.ruling import Origin, Outputs
from engine.decisions.table import Gate, Table
from engine.errors import InputError
from engine.evaluation.logic import Logic
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, Value
from engine.language.expression import Expression, Lookup
from engine.language.operators import ExpressionError


class Evaluation:
    """The `Scope` of one real case. It remembers each fact that it works out and each decision that it reaches."""

    def __init__(self, logic: Logic, case: Case) -> None:
        self.logic, self.case = logic, case
        self.worked_out: dict[str, tuple[Value, Origin]] = {}
        self.reached: dict[Decision, Conclusion | NoOutputsError | MissingFactError] = {}

    def value(self, name: str) -> Value:
        """The value of a name: given, derived, assumed or chained. Raises `MissingFactError` where it is unknown."""
        if name in self.case.facts:
            return self.case.facts[name]
        if name in self.worked_out:
            return self.worked_out[name][0]
        if name == AS_OF:
            if self.case.as_of is None:
                raise UndatedError
            return self.case.as_of
        if link := self.logic.links.get(name):
            return output_of(self.conclusion(link.decision).outputs, link.output)
        self.worked_out[name] = self._work_out(self.logic.facts[name])
        return self.worked_out[name][0]

    def _work_out(self, fact: Fact) -> tuple[Value, Origin]:
        try:
            if derivation := self.logic.derivations.get(fact.name):
                return compute(derivation, self.value, fact, fact.location), "derived"
            if (pattern := self.logic.patterns.get(fact.name)) and self.case.records is not None:
                return pattern.conclude(self.case.records, self.value), "record"
            raise MissingFactError(fact.name)
        except MissingFactError:
            if fact.name in self.case.doubted:
                raise
            if fact.null_if_absent:
                return None, "assumed"
            if fact.assume is None:
                raise
            return fact.assume[0], "assumed"

    def conclusion(self, decision: Decision) -> Conclusion:
        if decision not in self.reached:
            try:
                self.reached[decision] = decision.conclude(self)
            except (NoOutputsError, MissingFactError) as stop:
                self.reached[decision] = stop
            except RecursionError:
                raise NoOutputsError("error", f"The chain behind {decision.name} is too deep to follow.") from None
        outcome = self.reached[decision]
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def match(self, decision: Decision) -> int:
        """Finds the rules of a table that match, as a bit mask.

        Columns of given facts are applied first, and the other gates only while a rule needs them. A gate's error is
        raised only if its rule passes every other test.
        """
        assert isinstance(decision, Table)
        mask, waiting, facts = decision.every_rule, 0, self.case.facts
        for bit, column, _ in decision.gate_bits:
            if column and column.fact.name in facts:
                mask &= column.mask(facts[column.fact.name])
            else:
                waiting |= bit
        failures: dict[int, NoOutputsError] = {}  # Keyed by the gate's bit, so the keys add up to a mask.
        while True:
            mask, bit, gate = decision.step(mask, waiting, sum(failures))
            if gate is None:
                return mask
            if bit in failures:
                raise failures[bit]
            try:
                mask &= self._accepted_by(gate)
                waiting ^= bit
            except NoOutputsError as failure:
                failures[bit] = failure

    def _accepted_by(self, gate: Gate) -> int:
        """The mask of the rules that a gate lets through. In -1, every bit is set."""
        if isinstance(gate, Column):
            return gate.mask(self.value(gate.fact.name))
        return -1 if self.passes(gate.condition) else ~gate.tested

    def passes(self, condition: Condition) -> bool:
        return passes(condition, self.value(condition.fact.name), lambda bound: bound.run(self.value))

    def result(self, expression: Expression, output: Fact, rule: Rule) -> Value:
        return compute(expression, self.value, output, rule.location)

    def require(self, outputs: Outputs) -> None:
        """Does nothing, because in a real case every output already has its value."""


def narrow(table: Table, facts: Mapping[str, Value]) -> tuple[int, list[Gate]]:
    """The rules that the given facts leave standing, and the gates that those facts do not answer."""
    mask = table.every_rule
    waiting: list[Gate] = []
    for gate in table.gates:
        if isinstance(gate, Column) and gate.fact.name in facts:
            mask &= gate.mask(facts[gate.fact.name])
        else:
            waiting.append(gate)
    return mask, waiting


def output_of(outputs: Outputs, name: str) -> Value:
    """Reads one output of a decision. From a list of results, it gathers the values into one flat list."""
    if not isinstance(outputs, tuple):
        return outputs.get(name)
    values = (result[name] for result in outputs if name in result)
    return tuple(item for value in values for item in (value if isinstance(value, tuple) else (value,)))


def compute(expression: Expression, lookup: Lookup, into: Fact, location: str) -> Value:
    """Computes an expression, and checks its value against the declaration of the fact that it is for."""
    try:
        value = expression.run(lookup)
        return value if into.type == "any" and not into.parts else into.read(value)
    except UndatedError:
        raise
    except (ExpressionError, InputError) as error:
        raise NoOutputsError("error", f'{location}: {into.name} = "{expression.text}" failed: {error}') from None


def passes(condition: Condition, value: Value, bound: Callable[[Expression], Value]) -> bool:
    """Whether a value passes a condition. `bound` computes the expressions in the condition's test."""
    fact, test, _ = condition
    try:
        return (test.bind(bound) if test.expressions else test).passes(value)
    except (ExpressionError, TypeError) as error:
        raise NoOutputsError("error", f'The test "{test}" of {fact.name} failed: {error}') from None
