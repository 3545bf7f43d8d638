"""Works out which names a decision can read, given the lists that it goes through and the product that it is for."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from engine.errors import MistakeError
from engine.evaluation.logic import Across
from engine.facts.fact import Fact
from engine.facts.fields import with_fields
from engine.facts.places import EACH, GATHERED, lists_around
from engine.facts.values import AS_OF, fold
from engine.facts.vocabulary import own_facts
from engine.language.expression import Expression, compile_tree
from engine.language.functions import Function
from engine.language.names import Names
from engine.language.printing import printed
from engine.language.syntax import Node
from engine.language.types import Type

Each = tuple[str, ...]


class Scopes:
    """Makes the `Names` of each decision, and keeps the names that it invents for values across a list's items."""

    def __init__(self, declared: Mapping[str, Fact], functions: Mapping[str, Function], unread: Collection[str]):
        self._declared, self._functions, self._unread = declared, functions, frozenset(unread)
        self._decisions: dict[str, tuple[Each, Mapping[str, Fact]]] = {}
        self._scopes: dict[tuple[Each, str], Names] = {}
        self._lists_of: dict[str, Each] = {
            one.name: (fact.name,) for fact in declared.values() if fact.many for one in fact.fields.values()
        }
        self.facts = {**with_fields(declared), AS_OF: Fact(AS_OF, "date")}
        """Every name that has been made readable, including the invented ones."""
        self.gathers: dict[str, Across] = {}
        self.running_totals: dict[str, Across] = {}
        self.shared_work: dict[str, Expression] = {}
        self.computed: set[str] = set()
        """The names whose values take work that may fail."""

    def offer(self, decision: str, each: Each, outputs: Mapping[str, Fact]) -> None:
        """Makes a decision's outputs readable by other rules. Call it before asking for any names."""
        self._decisions[decision] = each, outputs
        self.facts |= {fact.name: fact for fact in outputs.values()}
        self._lists_of |= dict.fromkeys((fact.name for fact in outputs.values()), each)

    def names(self, each: Each = (), products: Sequence[str] = ()) -> Names:
        """The names for a decision that goes through `each`. A product's own facts need it to be for that one alone."""
        key = each, fold(products[0]) if len(products) == 1 else ""
        if key not in self._scopes:
            plain = {**self._declared, AS_OF: self.facts[AS_OF], **own_facts(self._declared, key[1])}
            for name in each:
                plain |= self._item_of(self.facts[name])
            paths = {path: one for name, fact in plain.items() for path, one in self._fields_below(name, fact, ())}
            readable = {**dict(self._outputs(each)), **paths, **plain}
            self._scopes[key] = Names(readable, self._functions, unread=self._unread, each=each, workings=self)
        return self._scopes[key]

    def _item_of(self, fact: Fact) -> dict[str, Fact]:
        """The names that one item brings: its fields or, in a list of plain values, the list's own name."""
        if fact.fields:
            return {key: replace(field, written_as=key) for key, field in fact.fields.items()}
        if not fact.many:
            return {}
        written = fact.name.rpartition(".")[2]
        item = replace(fact, name=fact.name + EACH, many=False, assume=None, written_as=written)
        return {written: self.facts.setdefault(item.name, item)}

    def _fields_below(self, written: str, fact: Fact, over: Each) -> Iterator[tuple[str, Fact]]:
        """Yields the paths into a list or an object. Through a list, a path gives that field of every item."""
        over = (*over, fact.name) if fact.many else over
        for key, field in fact.fields.items():
            path = f"{written}.{key}"
            yield path, replace(self._gather(field, over) if over else field, written_as=path)
            yield from self._fields_below(path, field, over)

    def _outputs(self, bound: Each) -> Iterator[tuple[str, Fact]]:
        """Yields each decision's outputs: this item's where it goes through the same lists, and otherwise all."""
        for decision, (each, outputs) in self._decisions.items():
            over = tuple(name for name in each if name not in bound)
            yield from ((fact.name, self._gather(fact, over) if over else fact) for fact in outputs.values())
            if each and outputs:
                yield decision, self._results(decision, over or each[-1:])

    def _results(self, decision: str, over: Each) -> Fact:
        """The list that a `for_each` decision's name stands for. An item has its own fields and the outputs."""
        each, outputs = self._decisions[decision]
        fields: dict[str, Fact] = {}
        for fact in map(self.facts.__getitem__, each):
            fields |= self._item_of(fact) if fact.many else {fact.name: fact}
        name = f"{GATHERED}{', '.join(over)}/{decision}"
        self.gathers[name] = Across(next(iter(outputs.values())).name, over, gives_items=True)
        return self._invented(Fact(name, "object", many=True, fields={**fields, **outputs}))

    def _gather(self, fact: Fact, over: Each) -> Fact:
        name = f"{GATHERED}{', '.join(over)}/{fact.name}"
        self.gathers[name] = Across(fact.name, over)
        return self._invented(replace(fact, name=name, many=True, assume=None, written_as=None))

    def _invented(self, fact: Fact) -> Fact:
        self.computed.add(fact.name)
        return self.facts.setdefault(fact.name, fact)

    def gathered(self, field: Fact) -> str:
        over = lists_around(field.name) or self._lists_of.get(field.name, (field.name,))
        is_outside_lists = "." in field.name and field.name not in self._lists_of and EACH not in field.name
        return field.name if is_outside_lists else self._gather(field, over).name

    def so_far(self, name: str, by: str | None, names: Names) -> str:
        fact = Names(names.own).find(name) or names.fact(name)
        if not fact.numeric or fact.name in self.gathers:
            raise MistakeError("type_error", f"so_far adds up a number that each item has, and {name} is not one.")
        group = names.fact(by) if by else None
        if group and (group.many or group.structured):
            raise MistakeError("type_error", f"so_far groups by one value of each item, and {by} is not one.")
        arguments = ", ".join(one.name.replace("/", ".") for one in (fact, group) if one)
        total = f"before {', '.join(names.each)}/so_far({arguments})"
        self.running_totals[total] = Across(fact.name, names.each, by=group.name if group else None)
        return self._invented(Fact(total, "number")).name

    def once(self, node: Node, names: Names) -> tuple[str, Type]:
        expression = compile_tree(node, printed(node), names, shares_work=False)
        name = f"from {', '.join(expression.reads)}/{expression.text}"
        self.shared_work[name] = expression
        location = next((self.facts[read].location for read in expression.reads if read in self.facts), "")
        self._invented(Fact(name, "any", location, optional=True, written_as="the total"))
        return name, expression.type

    def dimensions(self, written: Sequence[str], products: Sequence[str]) -> Each:
        """Reads `for_each`. A list inside another brings the outer one with it."""
        each: Each = ()
        for text in written:
            name = self.names(each, products).fact(text).name
            fact = self.facts[self.gathers[name].source if name in self.gathers else name]
            if fact.name in each or fact.name.endswith(EACH):
                raise MistakeError("duplicate_id", f'"for_each" names {text} twice.')
            if not fact.many and (fact.type != "choice" or fact.name in self._lists_of or EACH in fact.name):
                problem = f'"for_each" takes lists, and choices that are no field of a list. {text} is neither.'
                raise MistakeError("type_error", problem)
            each = tuple(dict.fromkeys([*each, *lists_around(fact.name), fact.name]))
        return each
