"""Turns a decision service into one expression, which makes its decisions in order from its own inputs."""

from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from engine.errors import MistakeError
from engine.language.syntax import Context, Lambda, Member, Name, Node, Typed, TypeName
from engine.loading.dmn.boxed import tree_in, typed
from engine.loading.dmn.elements import Element
from engine.loading.dmn.feel import Feel


def required_ids(decision: Element) -> list[str]:
    return [href.rpartition("#")[2] for group in decision.all("informationRequirement") for href in group.references]


class DecisionService:
    def __init__(self, element: Element, by_id: Mapping[str, Element], feel: Feel) -> None:
        self._element, self._by_id, self._feel = element, by_id, feel
        self.outputs = self._listed("outputDecision")
        self.input_decisions = self._listed("inputDecision")
        self._parameters = [*self._listed("inputData"), *self.input_decisions]
        if not self.outputs:
            raise MistakeError("bad_format", "A decision service needs an outputDecision.")

    def _listed(self, tag: str) -> list[Element]:
        ids = [one.attributes.get("href", "").rpartition("#")[2] for one in self._element.all(tag)]
        if not self._by_id.keys() >= set(ids):
            raise MistakeError("unsupported", f"A decision service whose {tag} is not in its file is not supported.")
        return [self._by_id[one] for one in ids]

    def function(self) -> Lambda:
        """The service as a function. With one output it gives that value, and with several a context of them."""
        names = tuple(one.name for one in self.outputs)
        results = tuple(Name((name,)) for name in names)
        body = self._giving(self.outputs, results[0] if len(names) == 1 else Context(names, results))
        types = tuple(self._feel.type_name(one.type_ref) for one in self._parameters)
        return Lambda(tuple(one.name for one in self._parameters), body, types)

    def output(self, decision: Element, returns: TypeName | None) -> Node:
        """One output of the service, where its parameters are facts. `returns` is the type of the service's result."""
        if returns is None:
            return self._giving([decision], Name((decision.name,)))
        whole = Typed(self.function().body, returns)
        return whole if len(self.outputs) == 1 else Member(whole, decision.name)

    def _giving(self, wanted: Sequence[Element], result: Node) -> Node:
        decisions = self._in_order(wanted)
        values = (typed(tree_in(one, self._feel), one, self._feel) for one in decisions)
        return Context(tuple(one.name for one in decisions), tuple(values), result)

    def _in_order(self, wanted: Sequence[Element]) -> list[Element]:
        """These decisions and those that they need, down to the service's inputs. Each follows those that it needs."""
        needs: dict[Element, list[Element]] = {}
        waiting = list(wanted)
        while waiting:
            if (decision := waiting.pop()) not in needs:
                required = (self._by_id[one] for one in required_ids(decision) if one in self._by_id)
                needs[decision] = [one for one in required if one.tag == "decision" and one not in self._parameters]
                waiting += needs[decision]
        try:
            return list(TopologicalSorter(needs).static_order())
        except CycleError:
            raise MistakeError("cycle", "The decisions of this service need each other in a circle.") from None
