"""Reads a test, in FEEL or in words, for a fact of a given type."""

import re

from engine.errors import InputError, MistakeError
from engine.facts.fact import Fact
from engine.facts.values import Value, fold
from engine.language.errors import ExpressionError
from engine.language.expression import Expression, compile_expression
from engine.language.names import Names
from engine.language.parser import parse
from engine.language.tokens import is_quoted, unquote
from engine.language.types import BOOLEAN, type_of_fact, type_of_value
from engine.language.unary import Span, UnaryTest

LONGEST_TEST = 20_000
ANYTHING = frozenset({"-", "–", "—", "*"})

_COMPARISON_PREFIXES = {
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
_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*"', re.DOTALL)
_SUBJECT = re.compile(r"(?<![\w?])\?\s*(?:[-+*/<>=),.\[]|!=|in\b|between\b)|[<>=]\s*\?$")
_PIECE = re.compile(r'"(?:[^"\\]|\\.)*"|\w\(|.', re.DOTALL)


def parse_test(text: str, fact: Fact, names: Names) -> UnaryTest | None:
    """Parses the text of a test of this fact. Gives None for a test that accepts anything."""
    text = text.strip()
    if len(text) > LONGEST_TEST:
        raise MistakeError("too_large", f"A test has at most {LONGEST_TEST:,} characters.")
    if text in fact.values:
        return UnaryTest((text,), text=text)
    if text in ANYTHING:
        return None
    negated, inner = _split_negation(text, fact)
    values: list[Value | Expression] = []
    spans, checks = [], []
    items = _alternatives(_without_list_brackets(inner), keep_grouping=fact.numeric)
    for item in [inner] if len(items) > 1 and _is_one_check(inner, fact, names) else items:
        if not item:
            raise MistakeError("syntax", f'"{text}" has an empty part.')
        if _reads_its_subject(item, fact):
            checks.append(compile_expression(item, names.including({"?": fact}), BOOLEAN))
        elif span := _span(item, fact, names):
            spans.append(_not_empty(span, item))
        else:
            values += _values(item, fact, names)
    return UnaryTest(tuple(values), tuple(spans), negated, text, tuple(checks))


def _reads_its_subject(item: str, fact: Fact) -> bool:
    """Whether an alternative is an expression with `?` in it. Text such as `Why?`, or a lone `?`, is a value."""
    return "?" in item and item not in fact.values and _SUBJECT.search(_QUOTED.sub("", item)) is not None


def _is_one_check(text: str, fact: Fact, names: Names) -> bool:
    """Whether the commas in a test belong to one expression, as in `? in [1, 2]`."""
    if not _reads_its_subject(text, fact):
        return False
    try:
        parse(text, names.phrases)
    except MistakeError:
        return False
    return True


def _split_negation(text: str, fact: Fact) -> tuple[bool, str]:
    """Whether a test is negated, and its text without the negation. A value such as "not stated" is not negated."""
    negation = _NEGATED.fullmatch(text)
    if not negation:
        return False, text
    in_brackets, bare = negation.groups()
    if not in_brackets and fold(text) in map(fold, fact.values):
        return False, text
    inner = (in_brackets or bare or "").strip()
    if re.search(r"\)\s*,\s*not\s*\(", inner, re.IGNORECASE):
        raise MistakeError("syntax", f'"{text}" has more than one "not". List the values in one, as in not(a, b).')
    return True, inner


def _without_list_brackets(text: str) -> str:
    is_list = text.startswith("[") and text.endswith("]") and ".." not in text
    return text[1:-1] if is_list else text


def _alternatives(text: str, *, keep_grouping: bool) -> list[str]:
    """Splits a test at the commas outside quotes and function calls.

    Other brackets are not counted, since they need not pair up, as in `[18..35)`. With `keep_grouping`, a comma between
    digits does not split.
    """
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
    """Reads one alternative as a range or a comparison. Gives None where it is neither."""
    if not fact.ordered:
        if (item[0] in "<>≤≥" or _INTERVAL.fullmatch(item)) and item not in fact.values:
            raise MistakeError("type_error", f'"{item}" compares, but {fact.name} is not a number or a date.')
        return None
    if found := _INTERVAL.fullmatch(item):
        low, high = _operand(found[2], fact, names), _operand(found[3], fact, names)
        return Span(low, high, found[1] == "[", found[4] == "]")
    for words, operator in _COMPARISON_PREFIXES.items():
        if item.lower().startswith(words):
            return _comparison(operator, item[len(words) :], fact, names)
    if _literal(item, fact) is not None:
        return None
    if (found := _AND_UP.fullmatch(item)) and (end := _literal(found[1], fact)) is not None:
        return Span(end, None)
    if (found := _AND_DOWN.fullmatch(item)) and (end := _literal(found[1], fact)) is not None:
        return Span(None, end)
    return _range(re.sub(r"^(?:between|from) ", "", item, flags=re.IGNORECASE), fact, names)


def _comparison(operator: str, rest: str, fact: Fact, names: Names) -> Span:
    """Reads what follows a comparison's operator. That may add an upper end, as in `> 18 and < 35`."""
    first, _, second = rest.partition(" and ")
    is_pair = operator[0] == ">" and second.strip() and " and " not in second
    upper = _span(second.strip(), fact, names) if is_pair else None
    if upper and upper.low is None:
        return upper._replace(low=_operand(first, fact, names), low_included=operator == ">=")
    end, included = _operand(rest, fact, names), len(operator) == 2
    return Span(end, None, low_included=included) if operator[0] == ">" else Span(None, end, high_included=included)


def _range(item: str, fact: Fact, names: Names) -> Span | None:
    """Reads two ends joined by "to", "and", ".." or a dash, as in `18-35`. Gives None for anything else."""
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
    if any(end is None or isinstance(end, Expression) for end in (span.low, span.high)):
        return span
    if span.low > span.high or (span.low == span.high and not span.holds(span.low)):
        raise MistakeError("impossible_value", f'No value lies in "{item}". Put the lower end first.')
    return span


def _literal(text: str, fact: Fact) -> Value:
    """Reads text as a value of the fact, or gives None where it is not one."""
    try:
        return fact.literal(text.strip())
    except InputError:
        return None


def _values(item: str, fact: Fact, names: Names) -> list[Value | Expression]:
    """Reads an alternative that is not a range: a value, the name of a group of values, or an expression."""
    after_equals = item.startswith("=")
    item = item.lstrip("= ") or item
    for group, members in fact.groups.items():
        if fold(group) == fold(item):
            return list(members)
    if is_quoted(item):
        return [fact.read_one(unquote(item))]
    if item == "null":
        item = "none"
    if fact.many and fold(item) == "none" and "none" not in fact.values:
        return [None]
    return [_value_or_expression(item, fact, names, after_equals=after_equals)]


def _value_or_expression(item: str, fact: Fact, names: Names, *, after_equals: bool) -> Value | Expression:
    """Reads unquoted text as a value of the fact where it can be one, and otherwise as an expression."""
    if fact.type == "text":
        names_a_fact = (after_equals or "." in item) and names.find(item)
        return _computed(item, fact, names) if names_a_fact else fact.read_one(item)
    try:
        return fact.read_one(item)
    except InputError:
        if fact.ordered and _literal(item, fact) is None and item.lower() != "none":
            return _operand(item, fact, names)
        if not fact.ordered and (after_equals or names.find(item)):
            return _computed(item, fact, names)
        raise


def _operand(text: str, fact: Fact, names: Names) -> Value | Expression:
    """Reads what the fact is compared with, which may be a value or an expression but not `none`."""
    text = text.strip()
    operand = _literal_or_computed(text, fact, names)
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
    """Compiles an expression in a test. One that reads no name is replaced by its value."""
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
