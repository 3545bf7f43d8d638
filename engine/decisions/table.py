"""A decision table, compiled to an index.

The meaning is that of reading the rules from the top. A rule is out as soon as one of its tests is false, so the
order of its tests never matters. A test that cannot be made, because a chained decision or an expression failed,
fails the table only where the rule's other tests all pass. Facts that were given are tested first, so a chained
decision or a derived fact is worked out only when a rule that still stands asks for it.
"""

from collections.abc import Callable, Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeAlias

from engine.decisions.decision import Conclusion, Decision, Heading, NoOutputsError, Scope
from engine.decisions.hit import Hit, aggregate, rank
from engine.decisions.index import Column, mask_of, numbers_in
from engine.decisions.rule import Condition, Rule
from engine.decisions.ruling import Outputs
from engine.facts.fact import Fact
from engine.facts.values import Value
from engine.language.expression import Expression
from engine.language.unary import UnaryTest


@dataclass(frozen=True, slots=True, eq=False)
class Guard:
    """A condition that no index can hold: it tests a list, or compares one fact with another."""

    condition: Condition
    tested: int


Gate: TypeAlias = Column | Guard
"""One check that narrows down the rules of a table. Its `tested` is the bit mask of the rules that it applies to."""
_MOST_KEPT, _LONGEST_KEPT = 1024, 1024
_Results: TypeAlias = tuple[Mapping[str, Value], ...]


class Table(Decision):
    def __init__(
        self,
        heading: Heading,
        hit: Hit,
        outputs: Mapping[str, Fact],
        rules: Sequence[Rule],
        otherwise: Rule | None,
        computed: Collection[str],
    ) -> None:
        """Indexes the rules. `computed` are the names whose values take work that may fail: they are tested last."""
        self.heading, self.hit, self.otherwise = heading, hit, otherwise
        self.outputs = self.result_facts = outputs
        self.rules, self.computed, self.listed = tuple(rules), computed, hit.lists
        self.every_rule = (1 << len(rules)) - 1
        self.stops_at_first = hit is Hit.FIRST
        self._constant: dict[int, Conclusion] = {}
        """What the table has concluded for some masks of rules whose results are all constants."""
        self._may_refer = any(rule.refers for rule in self.all_rules)
        self.columns, self.guards = _index(rules, computed)
        self.gates: list[Gate] = [*self.columns, *self.guards]
        self.gates.sort(key=lambda gate: _takes_work(gate, computed))

    @property
    def all_rules(self) -> tuple[Rule, ...]:
        return (*self.rules, self.otherwise) if self.otherwise else self.rules

    def with_rules(self, rules: Sequence[Rule], otherwise: Rule | None) -> "Table":
        return Table(self.heading, self.hit, self.outputs, rules, otherwise, self.computed)

    def standing(self, mask: int, waiting: Iterable[Gate]) -> int:
        """The rules in a mask that can still fire. Under `first`, none below a rule that passed all its tests can."""
        if not self.stops_at_first:
            return mask
        passed = mask
        for gate in waiting:
            passed &= ~gate.tested
        if not passed:
            return mask
        up_to_first_passed = passed ^ (passed - 1)
        return mask & up_to_first_passed

    @staticmethod
    def next_gate(mask: int, waiting: Sequence[Gate], failed: Container[Gate]) -> Gate:
        """Picks the gate to try next: the first one of the topmost rule that still has any.

        A gate that raised an error comes after that rule's other gates.
        """

        def order(gate: Gate) -> tuple[int, bool]:
            rules = mask & gate.tested
            topmost = rules & -rules  # The lowest bit that is set.
            return topmost, gate in failed

        return min(waiting, key=order)

    @cached_property
    def gate_bits(self) -> Sequence[tuple[int, Column | None, Gate]]:
        """Lists each gate as its bit in a mask of gates, its column (None for a guard), and the gate itself."""
        return [(1 << n, gate if isinstance(gate, Column) else None, gate) for n, gate in enumerate(self.gates)]

    @cached_property
    def step(self) -> Callable[[int, int, int], tuple[int, int, Gate | None]]:
        """A cached function that picks the next gate of an evaluation.

        It takes the masks of the rules left, the waiting gates and the failed gates. It gives the rules that still
        stand, the next gate's bit, and that gate or None. Cases take few different ways through a table, so each step
        is worked out once.
        """

        def step(mask: int, waiting: int, failed: int) -> tuple[int, int, Gate | None]:
            gates = [gate for bit, _, gate in self.gate_bits if bit & waiting]
            mask = self.standing(mask, gates)
            if not (gates := [gate for gate in gates if gate.tested & mask]):
                return mask, 0, None
            due = self.next_gate(mask, gates, [gate for bit, _, gate in self.gate_bits if bit & failed])
            return mask, next(bit for bit, _, gate in self.gate_bits if gate is due), due

        return lru_cache(maxsize=1024)(step)

    def conclude(self, scope: Scope) -> Conclusion:
        mask = scope.match(self)
        if found := self._constant.get(mask):
            return found
        found = self.resolve(mask, scope)
        if mask.bit_length() < _LONGEST_KEPT and len(self._constant) < _MOST_KEPT and self._is_constant(mask):
            self._constant[mask] = found
        return found

    def _is_constant(self, mask: int) -> bool:
        rules = [self.rules[number] for number in numbers_in(mask)] or self.all_rules[len(self.rules) :]
        return not any(rule.formulas for rule in rules)

    def resolve(self, mask: int, scope: Scope) -> Conclusion:
        """Applies the hit policy to the rules that match."""
        rules = tuple(map(self.rules.__getitem__, numbers_in(mask)))
        if self._may_refer:
            self._refer(rules or self.all_rules[len(self.rules) :])
        if not rules and self.otherwise:
            result = self._result(self.otherwise, scope)
            return Conclusion((self.otherwise,), (result,) if self.hit.lists else result)
        if not rules and self.hit.single:
            raise NoOutputsError("no_rule", f"No rule of {self.name} matches these facts.")
        if len(rules) > 1 and self.hit is Hit.UNIQUE:
            raise self._conflict(rules, "all match, and only one may")
        results = tuple([self._result(rule, scope) for rule in rules])
        if self.hit.aggregates:
            return Conclusion(rules, self._aggregated(results, scope))
        if len(rules) > 1 and self.hit is Hit.ANY:
            self._require_agreement(rules, results, scope)
        if len(rules) > 1 and self.hit.ranks:
            return self._ranked(rules, results, scope)
        outputs: Outputs = results if self.hit.lists else results[0]
        return Conclusion(rules, outputs)

    def _refer(self, rules: tuple[Rule, ...]) -> None:
        """Refers the case if one of the matching rules does, unless the hit policy forbids them to match together."""
        referring = tuple(rule for rule in rules if rule.refers)
        if not referring or (len(rules) > 1 and self.hit is Hit.UNIQUE):
            return
        if self.hit is Hit.ANY and any(rule.gives != rules[0].gives for rule in rules):
            raise self._conflict(rules, "all match, and their results differ")
        raise NoOutputsError("no_rule", referring[0].refers or "", referring[:1] if self.hit.single else referring)

    def _aggregated(self, results: _Results, scope: Scope) -> Mapping[str, Value]:
        scope.require(results)
        return {name: self._aggregate([one[name] for one in results if name in one]) for name in self.result_facts}

    def _aggregate(self, values: Sequence[Value]) -> Value:
        return aggregate(self.hit, values)

    def _require_agreement(self, rules: tuple[Rule, ...], results: _Results, scope: Scope) -> None:
        scope.require(results)
        if any(result != results[0] for result in results):
            raise self._conflict(rules, "all match, and their results differ")

    def _ranked(self, rules: tuple[Rule, ...], results: _Results, scope: Scope) -> Conclusion:
        """Orders the rules by their results, and keeps only the best unless the hit policy lists them all."""
        facts = self.result_facts
        # Only the outputs that have listed values decide the order, so the others need not be known yet.
        scope.require(tuple({name: value for name, value in one.items() if facts[name].values} for one in results))
        order = sorted(range(len(rules)), key=lambda number: rank(results[number], facts))
        if not self.hit.lists:
            best = order[0]
            return Conclusion((rules[best],), results[best])
        return Conclusion(tuple(rules[number] for number in order), tuple(results[number] for number in order))

    def _result(self, rule: Rule, scope: Scope) -> Mapping[str, Value]:
        return {
            name: scope.result(result, self.result_facts[name], rule) if isinstance(result, Expression) else result
            for name, result in rule.results.items()
        }

    def _conflict(self, rules: tuple[Rule, ...], problem: str) -> NoOutputsError:
        named = ", ".join(f'"{rule.id}" ({rule.location})' for rule in rules[:5])
        return NoOutputsError("conflict", f"In {self.name}, rules {named} {problem}.", rules)


def _takes_work(gate: Gate, computed: Collection[str]) -> bool:
    names = gate.condition.reads if isinstance(gate, Guard) else [gate.fact.name]
    return any(name in computed for name in names)


def _index(rules: Sequence[Rule], computed: Collection[str]) -> tuple[tuple[Column, ...], tuple[Guard, ...]]:
    """Groups the rules' conditions into one column for each fact, and a guard for each that no column can hold."""
    by_condition: dict[Condition, list[int]] = {}
    for number, rule in enumerate(rules):
        for condition in rule.conditions:
            by_condition.setdefault(condition, []).append(number)
    tests: dict[tuple[Fact, bool], dict[UnaryTest, list[int]]] = {}
    guards = []
    for condition, numbers in by_condition.items():
        if condition.indexable:
            tests.setdefault((condition.fact, condition.dating), {})[condition.test] = numbers
        else:
            guards.append(Guard(condition, mask_of(numbers, len(rules))))

    def order(key: tuple[Fact, bool]) -> tuple[bool, bool]:
        fact, dating = key
        return fact.name in computed, dating

    columns = [Column(fact, tests[fact, dating], len(rules)) for fact, dating in sorted(tests, key=order)]
    return tuple(columns), tuple(guards)
