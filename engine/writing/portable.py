"""Rewrites a rule file's expressions and tests in standard FEEL, which has fewer functions and operators."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal

from engine.decisions.rule import Condition
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, Value, fold, show, to_json
from engine.language.expression import Expression, compile_tree
from engine.language.library import DMN_FUNCTIONS
from engine.language.names import Names
from engine.language.parser import parse
from engine.language.printing import printed, quoted
from engine.language.syntax import Call, Constant, Context, Lambda, Loop, Member, Name, Node, Operation, with_children
from engine.language.types import DATE, MOMENT, NUMBER, Type
from engine.language.unary import Span

_EQUIVALENTS: Mapping[str, str] = {
    "round": "round half up(a, b)",
    "days_between": "(b - a).days",
    "months_between": 'years and months duration(a, b) / duration("P1M")',
    "years_between": "years and months duration(a, b).years",
    "completed_years": "b.year - a.year - (if b.month * 100 + b.day < a.month * 100 + a.day then 1 else 0)",
    "hours_between": '(b - a) / duration("PT1H")',
    "add_months": 'a + duration("P1M") * b',
    "date + number": 'a + duration("P1D") * b',
    "date - number": 'a - duration("P1D") * b',
    "date - date": "(a - b).days",
    "sum": "sum(append(a, 0))",
    "product": "product(append(a, 1))",
    "sort": "sort(a, function(x, y) x < y)",
}
_TAKE_A_SCALE = ("round", "decimal", "round_up", "round_down", "round_half_up", "round_half_down")


class InexpressibleError(InputError):
    """Something in a decision that DMN has no way to say."""


def literal(value: Value) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, date):
        return f'{"date and time" if isinstance(value, datetime) else "date"}("{to_json(value)}")'
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return quoted(value) if isinstance(value, str) else show(value)


class Portable:
    """Writes standard FEEL. `called` gives the text by which the model reads a fact."""

    def __init__(self, called: Callable[[Fact], str]) -> None:
        self._called = called

    def value(self, result: Value | Expression) -> str:
        return self._expression(result) if isinstance(result, Expression) else literal(result)

    def cell(self, condition: Condition) -> str:
        """A condition as a cell of a decision table."""
        fact, test, _ = condition
        if fact.many or test.checks or (test.negated and test.spans and fact.optional):
            return self.holds(condition, "?")
        return f"not({self._alternatives(condition)})" if test.negated else self._alternatives(condition)

    def holds(self, condition: Condition, subject: str) -> str:
        """A condition as an expression that is true or false."""
        fact, test, _ = condition
        options = [self._expression(check, subject) for check in test.checks]
        if (listed := self._alternatives(condition)) and fact.many:
            options.append(f"(some one in {subject} satisfies one in ({listed}))")
            options += [f"count({subject}) = 0"] if None in test.values else []
        elif listed:
            options.append(f"{subject} in ({listed})")
        return f"({' or '.join(options)}) != true" if test.negated else f"({' or '.join(options)})"

    def _alternatives(self, condition: Condition) -> str:
        return ", ".join([*map(self.value, condition.test.values), *map(self._span, condition.test.spans)])

    def _span(self, span: Span) -> str:
        low, high = self.value(span.low), self.value(span.high)
        if span.low is None:
            return f"{'<=' if span.high_included else '<'} {high}"
        if span.high is None:
            return f"{'>=' if span.low_included else '>'} {low}"
        return f"{'[' if span.low_included else '('}{low}..{high}{']' if span.high_included else ')'}"

    def _expression(self, expression: Expression, subject: str = "?") -> str:
        if expression.source is None:
            raise InexpressibleError("a column that a fact picks")
        tree, names = expression.source
        return printed(self._rewritten(tree, names, {"?": subject}), lambda constant: literal(constant.value))

    def _rewritten(self, node: Node, names: Names, own: Mapping[str, str]) -> Node:
        """`own` holds the expression's own variables, each with the text that stands for it."""
        if isinstance(node, Name):
            return self._name(node, names, own)
        variables = _variables_of(node)
        inner = {**own, **{name: name for name in variables}}
        typed = names.including({name: Fact(name, "any") for name in variables})
        new = with_children(node, lambda child: self._rewritten(child, typed, inner))
        if isinstance(node, Operation) and isinstance(new, Operation) and node.operator in "+-":
            kind = f"{_type(node.left, names).name} {node.operator} {_type(node.right, names).name}"
            return _filled(kind, new.left, new.right) if kind in _EQUIVALENTS else new
        if isinstance(node, Call) and isinstance(new, Call) and node.function not in own:
            return _call(node, new, names)
        return new

    def _name(self, node: Name, names: Names, own: Mapping[str, str]) -> Node:
        if node.path[0] in own:
            return Name((own[node.path[0]], *node.path[1:]))
        for length in range(len(node.path), 0, -1):
            if fact := names.find(".".join(node.path[:length])):
                return Name(("today()" if fact.name == AS_OF else self._called(fact), *node.path[length:]))
        return node


def _variables_of(node: Node) -> Collection[str]:
    match node:
        case Loop(_, variable):
            return [variable]
        case Lambda(names) | Context(names):
            return names
    return ()


def _type(node: Node, names: Names) -> Type:
    return compile_tree(node, "", names, shares_work=False).type


def _call(old: Call, new: Call, names: Names) -> Node:
    name, arguments = fold(old.function), new.arguments
    if name in _TAKE_A_SCALE and len(arguments) == 1:
        arguments += (Constant(Decimal(0)),)
    if (
        name in ("date", "date_and_time")
        and not compile_tree(old, "", names).reads
        and _type(old, names) in (DATE, MOMENT)
    ):
        return Constant(compile_tree(old, "", names).constant())
    is_of_one_list = len(arguments) == 1 and _type(old.arguments[0], names) != NUMBER
    if name in _EQUIVALENTS and (is_of_one_list or name not in ("sum", "product", "sort")):
        return _filled(name, *arguments)
    if name in ("add_business_days", "so_far"):
        raise InexpressibleError(f"the function {name}")
    spelt = next((one for one in DMN_FUNCTIONS if fold(one) == name), old.function)
    return replace(new, function=spelt, arguments=arguments)


def _filled(key: str, *arguments: Node) -> Node:
    """The equivalent of a function or an operation, with these in place of its `a` and `b`."""
    given = {Name((letter,)): one for letter, one in zip("ab", arguments, strict=False)}

    def fill(node: Node) -> Node:
        if isinstance(node, Name) and (argument := given.get(Name(node.path[:1]))):
            return Member(argument, node.path[1]) if len(node.path) > 1 else argument
        return with_children(node, fill)

    return fill(parse(_EQUIVALENTS[key], dmn=True))
