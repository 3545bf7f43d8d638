"""Reads a test, in FEEL or in words, for a fact of a given type."""

import re

from engine.errors import InputError, MistakeError
from engine.facts.fact import Fact
from engine.facts.values import Value, fold
from engine.language.expression import Expression, compile_expression
from engine.language.names import Names
from engine.language.operators import ExpressionError
from engine.language.tokens import is_quoted, unquote
from engine.language.types import type_of_fact, type_of_value
from engine.language.unary import Span, UnaryTest

LONGEST_TEST = 20_000
ANYTHING = frozenset({"-", "–", "—", "*"})

_BEFORE = {
    ">=": ">=", "≥": ">=", "=>": ">=", "at least ": ">=", "on or after ": ">=",
    "<=": "<=", "≤": "<=", "=<": "<=", "at most ": "<=", "up to ": "<=", "upto ": "<=", "on or before ": "<=",
    ">": ">", "more than ": ">", "greater than ": ">", "over ": ">", "above ": ">", "after ": ">",
    "<": "<", "less than ": "<", "fewer than ": "<", "under ": "<", "below ": "<", "before ": "<",
}  # fmt: skip
_NEGATED = re.compile(r"not\s*\((.*)\)|(?:!=|<>|≠|not )(.+)", re.IGNORECASE | re.DOTALL)
_INTERVAL = re.compile(r"([\[(\]])(.+?)\.\.(.+)([\])\[])", re.DOTALL)
_AND_UP = re.compile(r"(.+?)\s*(?:\+|(?:and|or|&) (?:more|above|over|older|later))", re.IGNORECASE)
_AND_DOWN = re.compile(r"(.+?)\s*(?:and|or|&) (?:less|below|under|fewer|earlier)", re.IGNORECASE)
_RANGE_JOINER = re.compile(r" to |\.\.|[–—-]| and ", re.IGNORECASE)
_SIGN_OF_EXPRESSION = re.compile(r"[^\W\d]|\s[-+*/]\s|[*(]")
_PIECE = re.compile(r'"(?:[^"\\]|\\.)*"|\w\(|.', re.DOTALL)


def parse_test(text: str, fact: Fact, names: Names) -> UnaryTest | None:
    """None for a test that accepts anything."""
    text = text.strip()
    if len(text) > LONGEST_TEST:
        raise MistakeError("too_large", f"A test has at most {LONGEST_TEST:,} characters.")
    if text in fact.values and not names.dmn:
        return UnaryTest((text,), text=text)
    if text in ANYTHING:
        return None
    negation = _NEGATED.fullmatch(text)
    if negation and not negation[1] and not names.dmn and fold(text) in map(fold, fact.values):
        negation = None
    inner = (negation[1] or negation[2] or "").strip() if negation else text
    if negation and re.search(r"\)\s*,\s*not\s*\(", inner, re.IGNORECASE):
        raise MistakeError("syntax", f'"{text}" has more than one "not". List the values in one, as in not(a, b).')
    if inner.startswith("[") and inner.endswith("]") and ".." not in inner:
        inner = inner[1:-1]
    values: list[Value | Expression] = []
    spans = []
    for item in _alternatives(inner, keep_grouping=fact.numeric and not names.dmn):
        if not item:
            raise MistakeError("syntax", f'"{text}" has an empty part.')
        if span := _span(item, fact, names):
            spans.append(_not_empty(span, item))
        else:
            values += _values(item, fact, names)
    if negation and spans and names.dmn:
        values.append(None)  # Comparing null gives null, and so does its negation.
    return UnaryTest(tuple(values), tuple(spans), bool(negation), text)


def _alternatives(text: str, *, keep_grouping: bool) -> list[str]:
    """Splits at commas outside quotes and calls. Other brackets do not pair up, as in `[18..35)`."""
    items, depth = [""], 0
    for found in _PIECE.finditer(text):
        piece = found[0]
        if piece[-1] == "(" and (depth or len(piece) == 2):
            depth += 1
        elif piece == ")" and depth:
            depth -= 1
        in_number = keep_grouping and items[-1][-1:].isdigit() and text[found.end() :][:1].isdigit()
        if piece == "," and not depth and not in_number:
            items.append("")
        else:
            items[-1] += piece
    return [item.strip() for item in items]


def _span(item: str, fact: Fact, names: Names) -> Span | None:
    if not fact.ordered:
        if (item[0] in "<>≤≥" or _INTERVAL.fullmatch(item)) and item not in fact.values:
            raise MistakeError("type_error", f'"{item}" compares, but {fact.name} is not a number or a date.')
        return None
    if found := _INTERVAL.fullmatch(item):
        low, high = _operand(found[2], fact, names), _operand(found[3], fact, names)
        return Span(low, high, found[1] == "[", found[4] == "]")
    for words, operator in _BEFORE.items():
        if item.lower().startswith(words):
            return _comparison(operator, item[len(words) :], fact, names)
    if names.dmn or _literal(item, fact) is not None:
        return None
    if (found := _AND_UP.fullmatch(item)) and (end := _literal(found[1], fact)) is not None:
        return Span(end, None)
    if (found := _AND_DOWN.fullmatch(item)) and (end := _literal(found[1], fact)) is not None:
        return Span(None, end)
    return _range(re.sub(r"^(?:between|from) ", "", item, flags=re.IGNORECASE), fact, names)


def _comparison(operator: str, rest: str, fact: Fact, names: Names) -> Span:
    first, _, second = rest.partition(" and ")
    is_pair = operator[0] == ">" and second.strip() and " and " not in second
    upper = _span(second.strip(), fact, names) if is_pair else None
    if upper and upper.low is None:
        return upper._replace(low=_operand(first, fact, names), low_included=operator == ">=")
    end, included = _operand(rest, fact, names), len(operator) == 2
    return Span(end, None, low_included=included) if operator[0] == ">" else Span(None, end, high_included=included)


def _range(item: str, fact: Fact, names: Names) -> Span | None:
    for joiner in _RANGE_JOINER.finditer(item[:200]):
        before, after = item[: joiner.start()], item[joiner.end() :]
        low, high = _literal(before, fact), _literal(after, fact)
        if low is None or high is None:
            if joiner[0].lower() in (" to ", ".."):
                return Span(_operand(before, fact, names), _operand(after, fact, names))
            continue
        # In "5-10 lakh" and "10-20%", the scale of the second number is meant for both.
        if (scale := re.search(r"[^\d.,\s]+$", after)) and before.strip()[-1].isdigit() and fact.numeric:
            scaled = _literal(before + scale[0], fact)
            low = scaled if scaled is not None and Span(None, high).holds(scaled) else low
        if joiner[0] == "-" and before.endswith(" ") and not Span(low, None).holds(high):
            return None  # A subtraction.
        return Span(low, high)
    return None


def _not_empty(span: Span, item: str) -> Span:
    if any(end is None or isinstance(end, Expression) for end in span[:2]):
        return span
    if span.low > span.high or (span.low == span.high and not span.holds(span.low)):
        raise MistakeError("impossible_value", f'No value lies in "{item}". Put the lower end first.')
    return span


def _literal(text: str, fact: Fact) -> Value:
    try:
        return fact.literal(text.strip())
    except InputError:
        return None


def _values(item: str, fact: Fact, names: Names) -> list[Value | Expression]:
    compared = item.startswith("=")
    item = item.lstrip("= ") or item
    if names.dmn:
        return [None if item == "null" else _operand(item, fact, names)]
    for group, members in fact.groups.items():
        if fold(group) == fold(item):
            return list(members)
    if is_quoted(item):
        return [fact.read_one(unquote(item))]
    if item == "null":
        item = "none"
    if fact.many and fold(item) == "none" and "none" not in fact.values:
        return [None]
    if fact.type == "text":
        refers = (compared or "." in item) and names.find(item)
        return [_computed(item, fact, names) if refers else fact.read_one(item)]
    try:
        return [fact.read_one(item)]
    except InputError:
        if fact.ordered and _literal(item, fact) is None and item.lower() != "none":
            return [_operand(item, fact, names)]
        if not fact.ordered and (compared or names.find(item)):
            return [_computed(item, fact, names)]
        raise


def _operand(text: str, fact: Fact, names: Names) -> Value | Expression:
    text = text.strip()
    operand = _computed(text, fact, names) if names.dmn else _literal_or_computed(text, fact, names)
    if operand is None:
        raise MistakeError("type_error", f'"{text}" has no value to compare with.')
    return operand


def _literal_or_computed(text: str, fact: Fact, names: Names) -> Value | Expression:
    try:
        return fact.literal(unquote(text) if is_quoted(text) else text)
    except InputError:
        if not _SIGN_OF_EXPRESSION.search(text):
            raise
    return _computed(text, fact, names)


def _computed(text: str, fact: Fact, names: Names) -> Value | Expression:
    wanted = type_of_fact(fact).item
    expression = compile_expression(text, names, wanted, into_percent=fact.unit == "percent")
    if expression.reads:
        return expression
    try:
        value = expression.constant()
    except ExpressionError as error:
        raise MistakeError("type_error", f'"{text}" fails: {error}.') from None
    if not type_of_value(value).fits(wanted):
        raise MistakeError("type_error", f'"{text}" gives {type_of_value(value)}, but {wanted} is needed here.')
    return value
