from dataclasses import replace

import pytest

from engine.errors import InputError
from engine.language.unary_parser import parse_test
from tests.engine.language.names import NAMES, VALUES
from tests.engine.language.test_expressions import rows
from tests.workspaces import case, rulebook_of

# fact | test | values that pass | values that fail
TESTS = """
age    | >= 80                       | 80; 81           | 79
age    | at least 80                 | 80               | 79
age    | more than 80                | 81               | 80
age    | at most 80                  | 80               | 81
age    | less than 80                | 79               | 80
age    | [18..35)                    | 18; 34           | 17; 35
age    | ]18..35]                    | 19; 35           | 18; 36
age    | 18 to 35                    | 18; 35           | 17; 36
age    | 18-35                       | 18; 35           | 17; 36
age    | 18 – 35                     | 18; 35           | 17; 36
age    | between 18 and 35           | 18; 35           | 17; 36
age    | 35 - 18                     | 17               | 18; 35
age    | 76+                         | 76               | 75
age    | 17 or less                  | 17               | 18
age    | > 17 and < 20               | 18; 19           | 17; 20
age    | at least 24 months          | 2                | 1
age    | != 3                        | 2; 4             | 3
age    | < 5, [10..12], 20           | 4; 11; 20        | 5; 13
age    | not([10..12], 20)           | 9; 13            | 10; 20
loss   | -5--1                       | -5; -1           | 0
loss   | 5,00,000                    | 500000           | 5; 0
loss   | 1,000, 2,000                | 1000; 2000       | 1; 2
loss   | 5-10 lakh                   | 5L; 10L          | 5; 10.1L
loss   | > age + 10                  | 50.01            | 50
loss   | [age..min(age * 2, 70)]     | 40; 70           | 39; 71
loss   | sum insured                 | 5L               | 4L
share  | > 50%                       | 51               | 50; 0.6
start  | [2026-01-01..2026-03-31]    | 2026-03-31       | 2026-04-01
start  | 2026-01-01 to 2026-03-31    | 2026-01-01       | 2025-12-31
start  | before date("2026-01-01")   | 2025-12-31       | 2026-01-01
peril  | fire, flood                 | fire; flood      | theft
peril  | "fire"                      | fire             | flood
peril  | not(nature)                 | theft            | fire; flood
peril  | not known                   | not_known        | fire
band   | 18-25                       | 18-25            | > 60
band   | > 60                        | > 60             | 18-25
town   | "Bern, BE", Pune            | Bern, BE; Pune   | Bern
smoker | no                          | no               | yes
floor  | none                        | none             | 0
floor  | < 3                         | 0                | none
floor  | not(none)                   | 0                | none
extras | glass                       | glass, bike      | bike; none
extras | not(glass)                  | bike; none       | glass, bike
extras | none                        | none             | bike
"""
MISTAKES = """
age    | 35-18             | Put the lower end first
age    | (5..5)            | No value lies in
age    | 17.5              | not a whole number
age    | 1,2,3             | a comma between digits
age    | 1, , 2            | an empty part
age    | > start           | gives a date, but a number is needed
age    | > 1 / 0           | division by zero
age    | > max([[1], [2]]) | has no value
age    | none              | not "optional"
floor  | > none            | no value to compare with
peril  | fyre              | Did you mean "fire"?
peril  | > fire            | not a number or a date
town   | not(a), not(b)    | more than one "not"
"""


@pytest.mark.parametrize(("name", "text", "passing", "failing"), rows(TESTS))
def test_a_test_accepts_just_what_it_says_and_so_does_its_printed_form(name, text, passing, failing):
    fact = NAMES.fact(name)
    test = parse_test(text, fact, NAMES)
    assert parse_test(str(replace(test, text="")), fact, NAMES) == test
    bound = test.bind(lambda expression: expression.run(VALUES.__getitem__))
    assert all(bound.passes(fact.read(value)) for value in passing.split("; "))
    assert not any(bound.passes(fact.read(value)) for value in failing.split("; "))


def test_a_dash_accepts_anything():
    assert parse_test("-", NAMES.fact("age"), NAMES) is None


@pytest.mark.parametrize(("name", "text", "advice"), rows(MISTAKES))
def test_a_test_that_cannot_be_meant_is_refused(name, text, advice):
    with pytest.raises(InputError) as refusal:
        parse_test(text, NAMES.fact(name), NAMES)
    assert advice in str(refusal.value)


@pytest.mark.parametrize("text", ["1, " * 10_000 + "1", "> 1 and " * 2000 + "< 5"], ids=["long", "nested"])
def test_a_vast_test_is_refused(text):
    with pytest.raises(InputError, match="at most"):
        parse_test(text, NAMES.fact("age"), NAMES)


@pytest.mark.parametrize(
    ("test", "accepted"),
    [
        ("list contains([2, 4], ?)", [2, 4]),
        ("? in [2, 4]", [2, 4]),
        ("1, modulo(?, 2) = 0", [1, 2, 4]),
        ("not(? * ? > 4)", [1, 2]),
    ],
)
def test_a_test_reads_its_value_as_a_question_mark(test, accepted):
    rules = f"rules: [{{when: {{n: '{test}'}}, then: {{ok: yes}}}}]\notherwise: {{then: {{ok: no}}}}"
    rulebook = rulebook_of(f"facts: {{n: integer, ok: boolean}}\ndecision: d\n{rules}")
    assert [n for n in range(1, 6) if rulebook.decide("d", case(rulebook, {"n": n})).outputs["ok"]] == accepted
    assert [need.fact for need in rulebook.decide("d", case(rulebook, {})).needs] == ["n"]
