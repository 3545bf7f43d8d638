"""Parses a FEEL expression by precedence climbing."""

from collections.abc import Callable, Collection
from decimal import Decimal
from typing import NamedTuple

from engine.errors import MistakeError
from engine.facts.dates import read_date
from engine.facts.numbers import read_number
from engine.language.cursor import Cursor
from engine.language.syntax import (
    SEQUENCE,
    SUBJECT,
    TEMPORAL,
    Call,
    Comparison,
    Conditional,
    Constant,
    Context,
    Filter,
    InstanceOf,
    Interval,
    Invocation,
    Lambda,
    ListOf,
    Loop,
    Member,
    Name,
    Negation,
    Node,
    Operation,
    TypeName,
    joined,
    walk,
)  # fmt: skip
from engine.language.tokens import unsupported

COMPARISONS = ("=", "!=", "<", "<=", ">", ">=")
PRECEDENCE = {
    "or": 1, "and": 2, **dict.fromkeys([*COMPARISONS, "between", "in"], 3),
    "+": 4, "-": 4, "*": 5, "/": 5, "**": 6,
}  # fmt: skip
_COMPARISON, _TIGHTEST = 3, 6
_BODY_AFTER = {"for": "return", "some": "satisfies", "every": "satisfies"}
_AFTER_A_VALUE = frozenset({*PRECEDENCE, *_BODY_AFTER.values(), "instance", "then", "else", ")", "]", "}", ",", ""})
_BEFORE_A_TEST = frozenset({"(", "[", ",", ":", "in", ""})
_FEEL_WORDS = {"true": True, "false": False, "null": None}
_ANALYST_WORDS = {**_FEEL_WORDS, "yes": True, "no": False, "none": None}


class UnaryTests(NamedTuple):
    """The parsed cell of a DMN table: alternatives of which one must hold or, if it is negated, none."""

    alternatives: tuple[Node, ...]
    negated: bool = False

    def condition(self) -> Node:
        """The tests as one expression, in which `?` is the value that is tested."""
        tests = [one if SUBJECT in walk(one) else Operation("in", SUBJECT, one) for one in self.alternatives]
        return Call("not", (joined("or", tests),)) if self.negated else joined("or", tests)


def parse(text: str, names: Collection[str] = (), *, dmn: bool = False) -> Node:
    """Parses an expression into a tree. `names` are the known names that are not one plain word."""
    parser = _Parser(text, names, dmn=dmn)
    tree = parser.expression()
    parser.expect("")
    return tree


def parse_unary_tests(text: str, names: Collection[str] = ()) -> UnaryTests:
    """Parses tests as DMN writes them."""
    parser = _Parser(text, names, dmn=True)
    match alternatives := tuple(parser.expression() for _ in parser.until("")):
        case ():
            raise parser.unexpected("a test")
        case (Call("not", inner, ()),) if inner:
            return UnaryTests(inner, negated=True)
    return UnaryTests(alternatives)


def parse_type(text: str, names: Collection[str] = ()) -> TypeName:
    cursor = Cursor(text, names, dmn=True)
    found = cursor.type_name()
    cursor.expect("")
    return found


class _Parser(Cursor):
    def __init__(self, text: str, names: Collection[str], *, dmn: bool) -> None:
        super().__init__(text, names, dmn=dmn)
        self._dmn = dmn
        self._words = _FEEL_WORDS if dmn else _ANALYST_WORDS

    def expression(self, above: int = 0) -> Node:
        """Parses an expression, and stops at the first operator whose precedence is not higher than `above`."""
        with self.nested():
            left = self._with_suffixes(self._operand())
            while PRECEDENCE.get(operator := self.peek(), 0) > above:
                self.take()
                if operator == "between":
                    low = self.expression(_COMPARISON)
                    self.expect("and")
                    left = _in_interval(left, Interval(low, self.expression(_COMPARISON), True, True))
                elif operator == "in":
                    left = joined("or", [self._membership(left, test) for test in self._tests()])
                else:
                    left = Operation(operator, left, self.expression(PRECEDENCE[operator]))
            return left

    def _operand(self) -> Node:
        if form := _FORMS.get(self.peek()):
            self.take()
            return form(self)
        if self.peek() in COMPARISONS and self.peek(-1) in _BEFORE_A_TEST:
            return Comparison(self.take().text, self.expression(_COMPARISON))
        if self.peek() == "function" and self.peek(1) == "(":
            return self._lambda()
        kind, text = self.token()
        if kind in ("symbol", "end"):
            raise self.unexpected("a value")
        if kind == "word" and text not in self._words:
            return self._name_or_call()
        self.take()
        if kind == "number":
            return Constant(Decimal(text) if self._dmn else read_number(text), percent=text.endswith("%"))
        return Constant(self._words[text] if kind == "word" else read_date(text) if kind == "date" else text)

    def _negation(self) -> Node:
        operand = self.expression(_TIGHTEST)
        if isinstance(operand, Constant) and isinstance(operand.value, Decimal):
            return Constant(operand.value.copy_negate(), operand.percent)
        return Negation(operand)

    def _conditional(self) -> Node:
        condition = self.expression()
        self.expect("then")
        then = self.expression()
        self.expect("else")
        return Conditional(condition, then, self.expression())

    def _temporal(self) -> Node:
        if self.token().kind != "string":
            raise self.unexpected("a date, time or duration in quotes")
        return Call(TEMPORAL, (Constant(self.take().text),))

    def _in_round_brackets(self) -> Node:
        inner = self.expression()
        if self.peek() == "..":
            return self._interval(inner, low_included=False)
        self.expect(")")
        return inner

    def _in_square_brackets(self) -> Node:
        if self.accept("]"):
            return ListOf(())
        first = self.expression()
        if self.peek() == "..":
            return self._interval(first, low_included=True)
        return ListOf(self._rest(first, "]"))

    def _rest(self, first: Node, closer: str) -> tuple[Node, ...]:
        items = [first]
        while not self.accept(closer):
            if not self.accept(","):
                raise self.unexpected(f'"," or "{closer}"')
            items.append(self.expression())
        return tuple(items)

    def _interval(self, low: Node, *, low_included: bool) -> Node:
        self.expect("..")
        high = self.expression()
        high_included = self.accept("]")
        if not high_included and not self.accept("["):
            self.expect(")")
        return Interval(low, high, low_included, high_included)

    def _context(self) -> Node:
        entries = [(self.key(), self.expression()) for _ in self.until("}")]
        return Context(tuple(key for key, _ in entries), tuple(value for _, value in entries))

    def _name_or_call(self) -> Node:
        path = self.path()
        return Call(".".join(path), *self._arguments()) if self.accept("(") else Name(path)

    def _arguments(self) -> tuple[tuple[Node, ...], tuple[str, ...]]:
        """Parses the arguments of a call, and their names if they have any."""
        if not self.at_key():
            return tuple(self.expression() for _ in self.until(")")), ()
        named = [(self.key(), self.expression()) for _ in self.until(")")]
        return tuple(value for _, value in named), tuple(name for name, _ in named)

    def _with_suffixes(self, node: Node) -> Node:
        """Parses what follows a value and binds more tightly than any operator."""
        while True:
            if self.accept("."):
                node = Member(node, self.name())
            elif self.accept("("):
                node = Invocation(node, *self._arguments())
            elif self._opens_filter():
                self.take()
                node = Filter(node, self.expression())
                self.expect("]")
            elif self.at_instance_of():
                self.take(), self.take()
                node = InstanceOf(node, self.type_name())
            else:
                return node

    def _opens_filter(self) -> bool:
        """Whether the next token is a bracket that opens a filter. The same bracket ends a range, as in `[1..5[`."""
        return self.peek() == "[" and (self.peek(1) == "-" or self.peek(1) not in _AFTER_A_VALUE)

    def _loop(self, keyword: str) -> Node:
        with self.nested():
            variable = self.name()
            self.expect("in")
            items = self.expression()
            if self.accept(".."):
                items = Call(SEQUENCE, (items, self.expression()))
            if self.accept(","):
                return Loop(keyword, variable, items, self._loop(keyword), continues=True)
            self.expect(_BODY_AFTER[keyword])
            return Loop(keyword, variable, items, self.expression())

    def _lambda(self) -> Node:
        self.take(), self.take()
        parameters = [(self.name(), self.type_name() if self.accept(":") else None) for _ in self.until(")")]
        names, types = tuple(name for name, _ in parameters), tuple(one for _, one in parameters)
        if len(set(names)) < len(names):
            raise MistakeError("syntax", f"A function names a parameter twice: {', '.join(names)}.")
        if self.peek() == "external":
            raise unsupported("an external function, in Java or PMML,")
        return Lambda(names, self.expression(), types if any(types) else ())

    def _tests(self) -> tuple[Node, ...]:
        """Parses what follows `in`: one test, or several in round brackets."""
        if not self.accept("("):
            return (self.expression(_COMPARISON),)
        first = self.expression()
        return (self._interval(first, low_included=False),) if self.peek() == ".." else self._rest(first, ")")

    def _membership(self, subject: Node, test: Node) -> Node:
        """Makes `subject in test`. In a rule file it is spelt out as comparisons, which `check` can reason about."""
        if not self._dmn:
            match test:
                case Interval():
                    return _in_interval(subject, test)
                case Comparison(operator, operand):
                    return Operation(operator, subject, operand)
                case Constant():
                    return Operation("=", subject, test)
                case ListOf(items) if items:
                    return joined("or", [self._membership(subject, item) for item in items])
        return Operation("in", subject, test)


_FORMS: dict[str, Callable[[_Parser], Node]] = {
    "-": _Parser._negation,
    "if": _Parser._conditional,
    "for": lambda parser: parser._loop("for"),
    "some": lambda parser: parser._loop("some"),
    "every": lambda parser: parser._loop("every"),
    "@": _Parser._temporal,
    "(": _Parser._in_round_brackets,
    "[": _Parser._in_square_brackets,
    "]": lambda parser: parser._interval(parser.expression(), low_included=False),
    "{": _Parser._context,
}
"""What parses the rest of a value, by the token that it starts with."""


def _in_interval(subject: Node, interval: Interval) -> Node:
    above = Operation(">=" if interval.low_included else ">", subject, interval.low)
    return Operation("and", above, Operation("<=" if interval.high_included else "<", subject, interval.high))
