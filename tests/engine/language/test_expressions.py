import random

import pytest

from engine.errors import MistakeError
from engine.facts.values import show
from engine.language.errors import ExpressionError
from engine.language.expression import compile_expression
from engine.language.parser import parse
from engine.language.printing import printed
from tests.engine.language.names import NAMES, VALUES

RESULTS = """
1 + 2 * 3                                   | 7
(1 + 2) * 3                                 | 9
10 - 3 - 2                                  | 5
2 ** -1                                     | 0.5
0.1 + 0.2                                   | 0.3
1 / 3                                       | 0.3333333333333333333333333333333333
round(18% * loss, 2)                        | 225.05
decimal(18% * loss, 2)                      | 225.04
round(1250, -2)                             | 1300
floor(-1.5) + ceiling(1.5)                  | 0
round_down(1.99, 1)                         | 1.9
modulo(-7, 3)                               | 2
min(loss, ₹1,000)                           | 1000
min(5,00,000, 6 lakh)                       | 500000
sum insured / 5L                            | 1
sum_insured > loss                          | yes
sum([1, 2, 3]) + count(extras)              | 7
sum([])                                     | 0
max([])                                     | none
share > 50%                                 | yes
share > 70%                                 | no
share + 5%                                  | 65
min(share, 50%)                             | 50
round(share / 2 + age * 1%, 0) > 69%        | yes
share * 50%                                 | 30.00
share / 100 + 5%                            | 0.65
share in [50%..70%]                         | yes
loss * (100% - share) / 100                 | 500.10
if share > 50% then loss * 10% else 0       | 125.0250
age between 18 and 40 and not(smoker)       | yes
age in [18..40)                             | no
peril in ("flood", "Fire")                  | yes
"Glass" in extras                           | yes
if smoker then 1 else if age > 30 then 2 else 3 | 2
smoker and 1 / 0 > 1                        | no
floor = none                                | yes
upper case(town) + "!"                      | PUNE!
start + 1                                   | 2026-02-01
2026-03-01 - start                          | 29
start.year                                  | 2026
days_between(start, date("2026-02-01"))     | 1
months_between(start, 2026-02-27)           | 0
months_between(start, 2026-02-28)           | 1
years_between(2008-03-02, 2026-03-01)       | 17
add_months(start, 1)                        | 2026-02-28
add_business_days(2026-02-27, 1)            | 2026-03-02
add_business_days(2026-02-27, 2)            | 2026-03-04
add_business_days(2026-03-02, -1)           | 2026-02-27
for x in [1, 2], y in [10, 20] return x + y | 11, 21, 12, 22
for n in 3..1 return n * n      | 9, 4, 1
[5, 6, 7][item > 5]             | 6, 7
[5, 6, 7][-1] + [5, 6, 7][1]    | 12
[5, 6, 7][4]                    | none
3 in [1..3[                     | no
some x in [] satisfies x > 1    | no
every x in [] satisfies x > 1   | yes
every x in [1, 2] satisfies (some y in [2] satisfies y >= x) | yes
sort([2, 3, 1])                 | 1, 2, 3
sort([2, 3, 1], function(a, b) a > b) | 3, 2, 1
sum(for n in [1] return if share > 50% then n else 0) | 1
matches("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!", "^(a+)+$") | no
date and time("2026-03-02 09:00") - date and time("1 March 2026 at 9:30 pm") | 11.5 hours
date and time("2026-03-01T10:00+05:30") = date and time("2026-03-01 04:30") | yes
(date and time("2026-03-01 23:00") + duration("PT2H")).day | 2
"""
MISTAKES = """
los + 1                         | unknown_fact | Did you mean "loss"?
peril = fire                    | unknown_fact | write "fire", in quotes
peril = "fyre"                  | impossible_value | Did you mean "fire"?
"bicycle" in extras             | impossible_value | not a value of extras
loss + start                    | type_error   | cannot take a number and a date
if loss then 1 else 2           | type_error   | needs yes or no
if smoker then 1 else "a"       | type_error   | "else" gives text
days_between(start)             | type_error   | takes 2 values
max(1,200)                      | type_error   | a space after the comma
min(loss, 50,00)                | syntax       | a comma between digits
(1 + 2                          | syntax       | Expected ")"
1 +                             | syntax       | Expected a value
mni(1, 2)                       | unsupported  | Did you mean "min"?
for x in loss return x          | type_error   | "for" needs a list
some x in extras satisfies 1    | type_error   | needs yes or no
for x in extras                 | syntax       | Expected "return"
extras["a"]                     | type_error   | a test or a position
sort(extras, 1)                 | type_error   | a list and an order
so_far(loss)                    | type_error   | needs a "for_each"
append(extras, 1)               | type_error   | needs text
matches(town, "(a")             | syntax       | not a pattern
__import__("os")                | unsupported  | "__import__" is not supported
loss * (100% - share)           | type_error   | Divide by 100
town.__class__                  | unknown_fact | no part
"""


def rows(table):
    return [tuple(cell.strip() for cell in line.split("|")) for line in table.strip().splitlines()]


@pytest.mark.parametrize(("text", "result"), rows(RESULTS))
def test_an_expression_gives_its_value(text, result):
    assert show(compile_expression(text, NAMES).run(VALUES.__getitem__)) == result


@pytest.mark.parametrize("text", [text for text, _ in rows(RESULTS)])
def test_what_is_printed_parses_back(text):
    tree = parse(text, NAMES.phrases)
    assert parse(printed(tree), NAMES.phrases) == tree


def test_loops_that_would_never_end_are_stopped():
    with pytest.raises(ExpressionError, match="more than 1,100,000 turns"):
        compile_expression("for n in 1..1000000000000 return n", NAMES).constant()
    with pytest.raises(ExpressionError, match="more than 1,100,000 turns"):
        compile_expression("some a in 1..200, b in 1..200, c in 1..200 satisfies false", NAMES).constant()


@pytest.mark.parametrize(
    ("text", "result"),
    [("20%", 20), ("if smoker then 18% else 5%", 5), ("age * 0.5%", 20), ("5% * 100", 5), ("share * 50%", 30)],
)
def test_a_result_in_percent_is_on_that_scale(text, result):
    assert compile_expression(text, NAMES, into_percent=True).run(VALUES.__getitem__) == result


@pytest.mark.parametrize(("text", "code", "advice"), rows(MISTAKES))
def test_a_mistake_is_found_before_any_case_is_run(text, code, advice):
    with pytest.raises(MistakeError) as mistake:
        compile_expression(text, NAMES)
    assert mistake.value.code == code
    assert advice in mistake.value.message


@pytest.mark.parametrize(
    "text",
    [
        "loss / 0", "floor + 1", "floor > 1", "sqrt(-1)", "10 ** 10 ** 10 ** 10 ** 10", "start + 0.5",
        "start + 10 ** 9", "add_months(start, 1.5)", "add_business_days(start, 10 ** 9)",
        "date(2026, 2, 30)", "mean([])",
    ],
)  # fmt: skip
def test_an_expression_with_no_value_fails_and_is_never_taken_for_false_or_zero(text):
    with pytest.raises(ExpressionError):
        compile_expression(text, NAMES).run(VALUES.__getitem__)


@pytest.mark.parametrize(
    "text",
    ["(" * 50 + "1" + ")" * 50, "1" + " + 1" * 200, "1" + " + 1" * 2000, "smoker" + " in (yes, no, yes)" * 30],
    ids=["deep", "long", "vast", "unfolding"],
)
def test_an_expression_beyond_the_limits_is_refused_with_advice(text):
    with pytest.raises(MistakeError, match="Split it into steps"):
        compile_expression(text, NAMES)


def test_whatever_compiles_gives_a_value_or_fails_cleanly():
    chance, compiled = random.Random(0), 0
    atoms = [*VALUES, "0", "-1", "2.5", "10 ** 29", "none", '"a"', "yes", "[]", '[1, "a"]', "[[1]]", "2026-01-01"]
    operators = ["+", "-", "*", "/", "**", "<", "=", "!=", "and", "or", "in"]

    def expression(depth):
        if not depth:
            return chance.choice(atoms)
        a, b, c = (expression(chance.randrange(depth)) for _ in range(3))
        call = f"{chance.choice(list(NAMES.functions))}({', '.join([a, b, c][: chance.randint(1, 3)])})"
        return chance.choice([call, call, f"({a} {chance.choice(operators)} {b})", f"(if {a} then {b} else {c})"])

    for _ in range(6000):
        try:
            show(compile_expression(expression(2), NAMES).run(VALUES.__getitem__))
            compiled += 1
        except (MistakeError, ExpressionError):
            continue
    assert compiled > 100
