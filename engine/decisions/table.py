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
        """`computed` are the names whose values take work that may fail: they are tested last."""
        self.heading, self.hit, self.otherwise = heading, hit, otherwise
        self.outputs = self.result_facts = outputs
        self.rules, self.computed, self.listed = tuple(rules), computed, hit.lists
        self.every_rule = (1 << len(rules)) - 1
        self.stops_at_first = hit is Hit.FIRST
        self.columns, self.guards = _index(rules, computed)
        self.gates: list[Gate] = [*self.columns, *self.guards]
        self.gates.sort(key=lambda gate: _takes_work(gate, computed))

    @property
    def all_rules(self) -> tuple[Rule, ...]:
        return (*self.rules, self.otherwise) if self.otherwise else self.rules

    def with_rules(self, rules: Sequence[Rule], otherwise: Rule | None) -> "Table":
        return Table(self.heading, self.hit, self.outputs, rules, otherwise, self.computed)

    def standing(self, mask: int, waiting: Iterable[Gate]) -> int:
        """Under `first`, drops the rules below one that has passed all its tests."""
        if not self.stops_at_first:
            return mask
        passed = mask
        for gate in waiting:
            passed &= ~gate.tested
        return mask & (passed ^ (passed - 1)) if passed else mask

    @staticmethod
    def next_gate(mask: int, waiting: Sequence[Gate], failed: Container[Gate]) -> Gate:
        """The first test still to be made of the topmost rule that has one. One that failed comes after the rest."""
        return min(waiting, key=lambda gate: ((live := mask & gate.tested) & -live, gate in failed))

    @cached_property
    def gate_bits(self) -> Sequence[tuple[int, Column | None, Gate]]:
        """Each gate with a bit that stands for it, and as a column if it is one."""
        return [(1 << n, gate if isinstance(gate, Column) else None, gate) for n, gate in enumerate(self.gates)]

    @cached_property
    def step(self) -> Callable[[int, int, int], tuple[int, int, Gate | None]]:
        """From the rules left and the bits of the waiting and failed gates: the rules that stand, and the next gate.

        Cases take few different ways through a table, so each step is worked out once.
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
        return self.resolve(scope.match(self), scope)

    def resolve(self, mask: int, scope: Scope) -> Conclusion:
        """Applies the hit policy to the rules that match."""
        rules = tuple(map(self.rules.__getitem__, numbers_in(mask)))
        if not rules and self.otherwise:
            result = self._result(self.otherwise, scope)
            return Conclusion((self.otherwise,), (result,) if self.hit.lists else result)
        if not rules and self.hit.single:
            raise NoOutputsError("no_rule", f"No rule of {self.name} matches these facts.")
        if len(rules) > 1 and self.hit is Hit.UNIQUE:
            raise self._conflict(rules, "all match, and only one may")
        results = tuple([self._result(rule, scope) for rule in rules])
        if self.hit.aggregates:
            scope.require(results)
            columns = {name: [r[name] for r in results if name in r] for name in self.result_facts}
            return Conclusion(rules, {name: aggregate(self.hit, values) for name, values in columns.items()})
        if len(rules) > 1 and self.hit is Hit.ANY:
            scope.require(results)
            if any(result != results[0] for result in results):
                raise self._conflict(rules, "all match, and their results differ")
        if len(rules) > 1 and self.hit.ranks:
            scope.require(tuple({n: v for n, v in r.items() if self.result_facts[n].values} for r in results))
            order = sorted(range(len(rules)), key=lambda n: rank(results[n], self.result_facts))
            order = order if self.hit.lists else order[:1]
            rules, results = tuple(rules[n] for n in order), tuple(results[n] for n in order)
        outputs: Outputs = results if self.hit.lists else results[0]
        return Conclusion(rules, outputs)

    def _result(self, rule: Rule, scope: Scope) -> Mapping[str, Value]:
        return {
            name: scope.result(result, self.result_facts[name], rule) if isinstance(result, Expression) else result
            for name, result in rule.results.items()
        }

    def _conflict(self, rules: tuple[Rule, ...], problem: str) -> NoOutputsError:
        named = ", ".join(f'"{rule.id}" ({rule.location})' for rule in rules[:5])
        return NoOutputsError("conflict", f"In {self.name}, rules {named} {problem}.", rules)


def _takes_work(gate: Gate, computed: Collection[str]) -> bool:
    return any(name in computed for name in (gate.condition.reads if isinstance(gate, Guard) else [gate.fact.name]))


def _index(rules: Sequence[Rule], computed: Collection[str]) -> tuple[tuple[Column, ...], tuple[Guard, ...]]:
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
    order = sorted(tests, key=lambda key: (key[0].name in computed, key[1]))
    return tuple(Column(key[0], tests[key], len(rules)) for key in order), tuple(guards)
