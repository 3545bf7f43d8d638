"""Parses a FEEL expression by precedence climbing."""

from collections.abc import Collection
from decimal import Decimal

from engine.errors import MistakeError
from engine.facts.dates import read_date
from engine.facts.numbers import read_number
from engine.language.syntax import (
    NUMBERS_FROM,
    Call,
    Conditional,
    Constant,
    Filter,
    Lambda,
    ListOf,
    Loop,
    Member,
    Name,
    Node,
    Operation,
)
from engine.language.tokens import Token, tokenize, unsupported

DEEPEST = 40
COMPARISONS = ("=", "!=", "<", "<=", ">", ">=")

PRECEDENCE = {
    "or": 1, "and": 2, **dict.fromkeys([*COMPARISONS, "between", "in"], 3),
    "+": 4, "-": 4, "*": 5, "/": 5, "**": 6,
}  # fmt: skip
_COMPARISON, _TIGHTEST = 3, 6
_BODY_AFTER = {"for": "return", "some": "satisfies", "every": "satisfies"}
_AFTER_A_VALUE = frozenset({*PRECEDENCE, *_BODY_AFTER.values(), "then", "else", ")", "]", ",", ""})
_FEEL_WORDS = {"true": True, "false": False, "null": None}
_ANALYST_WORDS = {**_FEEL_WORDS, "yes": True, "no": False, "none": None}


def parse(text: str, names: Collection[str] = (), *, dmn: bool = False) -> Node:
    """Parses an expression into a tree. `names` are the known names that are not one plain word."""
    parser = _Parser(text, tokenize(text, names, dmn=dmn), dmn)
    tree = parser.expression()
    parser.expect("")
    return tree


class _Parser:
    def __init__(self, text: str, tokens: list[Token], dmn: bool) -> None:
        self._text, self._tokens, self._position, self._depth = text, tokens, 0, 0
        self._dmn = dmn
        self._words = _FEEL_WORDS if dmn else _ANALYST_WORDS

    def expression(self, above: int = 0) -> Node:
        """Parses an expression, and stops at the first operator whose precedence is not higher than `above`."""
        self._descend()
        left = self._with_suffixes(self._operand())
        while PRECEDENCE.get(operator := self._peek(), 0) > above:
            self._position += 1
            if operator == "between":
                low = self.expression(_COMPARISON)
                self.expect("and")
                left = _in_range(left, ">=", low, "<=", self.expression(_COMPARISON))
            elif operator == "in":
                left = self._membership(left)
            else:
                left = Operation(operator, left, self.expression(PRECEDENCE[operator]))
        self._depth -= 1
        return left

    def _descend(self) -> None:
        self._depth += 1
        if self._depth > DEEPEST:
            raise MistakeError("syntax", f"An expression nests at most {DEEPEST} deep. Split it into steps.")

    def expect(self, text: str) -> None:
        """Consumes this token, or raises a syntax error. The empty text stands for the end."""
        if not self._accept(text):
            raise self._unexpected(f'"{text}"' if text else "an operator")

    def _peek(self) -> str:
        """The text of the next token. A string shows as a quote mark, so that it is never taken for a keyword."""
        token = self._tokens[self._position]
        return '"' if token.kind == "string" else token.text

    def _accept(self, text: str) -> bool:
        found = self._peek() == text
        if found and text:  # The end token, whose text is empty, is never passed.
            self._position += 1
        return found

    def _unexpected(self, wanted: str) -> MistakeError:
        token = self._tokens[self._position]
        if self._dmn and token.text == "[" and token.kind == "symbol":
            return unsupported("a filter or index in square brackets")
        found = "the end" if token.kind == "end" else f'"{token.text}"'
        return MistakeError("syntax", f'Expected {wanted} but found {found} in "{self._text}".')

    def _operand(self) -> Node:
        if self._accept("-"):
            operand = self.expression(_TIGHTEST)
            if isinstance(operand, Constant) and isinstance(operand.value, Decimal):
                return Constant(operand.value.copy_negate(), operand.percent)
            return Operation("-", Constant(Decimal(0)), operand)
        if self._accept("if"):
            condition = self.expression()
            self.expect("then")
            then = self.expression()
            self.expect("else")
            return Conditional(condition, then, self.expression())
        if (keyword := self._peek()) in _BODY_AFTER and not self._dmn:
            self._position += 1
            return self._loop(keyword)
        if self._accept("("):
            inner = self.expression()
            self.expect(")")
            return inner
        if self._accept("["):
            return ListOf(self._items("]"))
        kind, text = self._tokens[self._position]
        if kind in ("symbol", "end"):
            raise self._unexpected("a value")
        self._position += 1
        if kind == "number":
            return Constant(read_number(text), percent=text.endswith("%"))
        if kind != "word":
            return Constant(read_date(text) if kind == "date" else text)
        return Constant(self._words[text]) if text in self._words else self._name_or_call(text)

    def _name_or_call(self, first: str) -> Node:
        # Words that follow a name belong to it, so that an unknown name is reported whole.
        while self._tokens[self._position].kind == "word" and self._peek() not in _AFTER_A_VALUE:
            first += f" {self._peek()}"
            self._position += 1
        if self._accept("("):
            return self._lambda() if first == "function" else Call(first, self._items(")"))
        path = [first]
        while self._accept("."):
            path.append(self._word())
        return Name(tuple(path))

    def _word(self) -> str:
        kind, text = self._tokens[self._position]
        if kind != "word":
            raise self._unexpected("a name")
        self._position += 1
        return text

    def _with_suffixes(self, node: Node) -> Node:
        """Parses the filters and field names that follow a value."""
        while not self._dmn:
            if self._accept("."):
                node = Member(node, self._word())
            elif self._opens_filter():
                self._position += 1
                node = Filter(node, self.expression())
                self.expect("]")
            else:
                break
        return node

    def _opens_filter(self) -> bool:
        """Whether the next token is a bracket that opens a filter. The same bracket ends a range, as in `[1..5[`."""
        if self._peek() != "[":
            return False
        kind, text = self._tokens[self._position + 1]
        return kind == "string" or text == "-" or text not in _AFTER_A_VALUE

    def _loop(self, keyword: str) -> Node:
        self._descend()
        variable = self._word()
        self.expect("in")
        items = self.expression()
        if self._accept(".."):
            items = Call(NUMBERS_FROM, (items, self.expression()))
        if self._accept(","):
            loop = Loop(keyword, variable, items, self._loop(keyword), continues=True)
        else:
            self.expect(_BODY_AFTER[keyword])
            loop = Loop(keyword, variable, items, self.expression())
        self._depth -= 1
        return loop

    def _lambda(self) -> Node:
        parameters = [self._word()]
        while self._accept(","):
            parameters.append(self._word())
        self.expect(")")
        return Lambda(tuple(parameters), self.expression())

    def _items(self, closer: str) -> tuple[Node, ...]:
        items: list[Node] = []
        while not self._accept(closer):
            if items and not self._accept(","):
                raise self._unexpected(f'"," or "{closer}"')
            items.append(self.expression())
        return tuple(items)

    def _membership(self, subject: Node) -> Node:
        """Parses what follows `in`: a range, values in brackets, or an expression that gives a list."""
        opener = self._peek()
        if opener not in ("(", "[", "]"):
            return Call("list contains", (self.expression(_COMPARISON), subject))
        self._position += 1
        items = [self.expression()]
        if self._accept(".."):
            high = self.expression()
            closed = self._accept("]")
            if not closed and not self._accept("["):
                self.expect(")")
            return _in_range(subject, ">=" if opener == "[" else ">", items[0], "<=" if closed else "<", high)
        while self._accept(","):
            items.append(self.expression())
        self.expect("]" if opener == "[" else ")")
        return _any_of([Operation("=", subject, item) for item in items])


def _any_of(tests: list[Node]) -> Node:
    """Joins tests with `or`. It halves the list each time, so that a long one makes a shallow tree."""
    half = len(tests) // 2
    return Operation("or", _any_of(tests[:half]), _any_of(tests[half:])) if half else tests[0]


def _in_range(subject: Node, above: str, low: Node, below: str, high: Node) -> Node:
    return Operation("and", Operation(above, subject, low), Operation(below, subject, high))
