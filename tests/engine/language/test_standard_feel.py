"""FEEL as DMN runs it. Each row is an expression, and another that must have the same value."""

import random
import re
from contextlib import suppress

import pytest

from engine.errors import MistakeError
from engine.facts.values import to_json
from engine.language.comparing import equal
from engine.language.errors import RefusedError
from engine.language.expression import compile_tree
from engine.language.library import DMN_FUNCTIONS
from engine.language.names import Names
from engine.language.printing import printed
from engine.loading.dmn.elements import Element
from engine.loading.dmn.feel import Feel
from engine.writing.portable import literal

ROWS = r"""
abs(-1.5) + abs(n: -1)                                   | 2.5
abs(@"-P1D")                                             | @"P1D"
abs("1")                                                 | null
even(2) and odd(-1)                                      | true
even("2")                                                | null
number("1.000.000,01", ".", ",")                         | 1000000.01
number(from: "1 000", grouping separator: " ", decimal separator: null) | 1000
number("1,0", ",", ",")                                  | null
number("1", ";", ".")                                    | null
number("foo", ",", ".")                                  | null
number(1, ",", ".")                                      | null
mode(6, 1, 9, 6, 1)                                      | [1, 6]
mode([])                                                 | []
mode(1, null)                                            | null
floor(-1.56, 1)                                          | -1.6
floor(n: 1.5)                                            | 1
floor(1.5, null)                                         | null
round down(-1.126, 2)                                    | -1.12
round down(5.5, 6177)                                    | null
upper case(string: "aBc4")                               | "ABC4"
string length("\U01F40E\u00e9")                          | 2
ends with("a🐎", "🐎")                                    | true
replace("abcd", "(ab)|(a)", "[1=$1][2=$2]")              | "[1=ab][2=]cd"
replace("abracadabra", "a.*?a", "*")                     | "*c*bra"
replace("darted", "^(.*?)d(.*)$", "$1c$2")               | "carted"
replace(input: "aB", pattern: "b", replacement: "#", flags: "i") | "a#"
replace("a b", "[a b]", "#", "x")                        | "###"
replace("0123456789", "(\d{3})(\d{3})(\d{4})", "($1) $2-$3") | "(012) 345-6789"
string(null)                                             | null
string(1.1) +  string(true)                              | "1.1true"
string([1, "a", [2]])                                    | "[1, \"a\", [2]]"
string({a: "b", c: {d: 1}})                              | "{a: \"b\", c: {d: 1}}"
string(@"P25M") + string(@"PT36H")                       | "P2Y1MP1DT12H"
string(time(11, 59, 45, duration("-PT2H")))              | "11:59:45-02:00"
string(time(11, 59, 45, duration("PT2H45M55S")))         | "11:59:45+02:45:55"
string(time(hour: 11, minute: 59, second: 0, offset: null)) | "11:59:00"
string(time(date("2017-08-10")))                         | "00:00:00Z"
string(time(@"2017-08-10T10:20:00@Europe/Paris"))        | "10:20:00@Europe/Paris"
time("13:20:00+02:00@Europe/Paris")                      | null
time("7:20")                                             | null
time(24, 59, 45, null)                                   | null
day of year(@"2020-12-31T10:00:00")                      | 366
@"2018-12-10T10:30:01+05:00".time offset                 | @"PT5H"
@"2018-12-10T10:30:00@Etc/UTC".timezone                  | "Etc/UTC"
@"2018-12-10".weekday                                    | 1
@"P1Y2M".months + @"P1DT2H".hours                        | 4
@"P1Y".days                                              | null
[1..10).end included                                     | false
(< 10).start                                             | null
(< 10).end                                               | 10
(>= 10).start included                                   | true
[1, 2] instance of list<number>                          | true
[1, "a"] instance of list<number>                        | false
null instance of Any                                     | false
@"P1Y" instance of years and months duration             | true
@"2018-12-10T10:30:00" instance of date                  | false
{a: 1, b: 2} instance of context<a: number>              | true
{a: "1"} instance of context<a: number>                  | false
[1..2] instance of range<number>                         | true
(function(a) a) instance of function<Any> -> Any         | true
before(1, 10) and before([1..10), [10..20]) and not(before([1..10], 10)) | true
after(12, [1..10]) and meets([1..5], [5..10]) and met by([5..10], [1..5]) | true
overlaps([1..5], [3..8]) and not(overlaps([1..5), [5..8]))           | true
overlaps before([1..5], [3..8]) and overlaps after([3..8], [1..5])   | true
finishes(10, [1..10]) and finished by([1..10], [5..10])              | true
includes([1..10], 5) and during([4..6], [1..10]) and not(during(1, (1..10])) | true
starts(1, [1..10]) and started by([1..10], [1..5]) and coincides([1..5], [1..5]) | true
context put({a: 1}, "b", 2)                              | {a: 1, b: 2}
context put(context: {x: {y: 1}}, keys: ["x", "y"], value: 2) | {x: {y: 2}}
context put({a: 1}, [], 2)                               | null
context put({a: 1}, ["a", "b"], 2)                       | null
context put({}, null, 1)                                 | null
every x in [1, 2], y in [3] satisfies x < y              | true
sort([3, 1, 2], function(x, y) x > y)                    | [3, 2, 1]
{f: function(n) if n < 2 then 1 else n * f(n - 1), r: f(5)}.r | 120
for i in 1..4 return if i = 1 then 1 else i * partial[-1] | [1, 2, 6, 24]
[{a: 1}, {a: 2}][a > 1].a                                | [2]
-@"P1D"                                                  | @"-P1D"
-"a"                                                     | null
--1                                                      | 1
not("true")                                              | null
{🐎: "horse"}.🐎                                          | "horse"
"""
CASES = [tuple(part.strip() for part in row.rsplit(" | ", 1)) for row in ROWS.strip().splitlines()]
NAMES = Names({}, DMN_FUNCTIONS, dmn=True)


def tree_of(text):
    return Feel(()).expression(Element("literalExpression", {}, "", [Element("text", {}, "", content=text)]))


def value_of(text):
    return compile_tree(tree_of(text), text, NAMES).constant()


@pytest.mark.parametrize(("text", "same"), CASES)
def test_an_expression_has_the_value_that_the_standard_gives_it(text, same):
    assert equal(value_of(text), value_of(same)) is True, value_of(text)


def test_what_is_printed_parses_back():
    assert [text for text, _ in CASES if tree_of(printed(tree_of(text), _in_feel)) != tree_of(text)] == []


def _in_feel(constant):
    return literal(constant.value)


def test_no_garbled_expression_gives_a_traceback():
    chance = random.Random(0)
    pieces = [piece for text, _ in CASES for piece in re.findall(r'"[^"]*"|\w+|\S', text)]
    ran = 0
    for _ in range(6000):
        parts = re.findall(r'"[^"]*"|[\w ]+|\S', chance.choice(CASES)[0])
        for _ in range(chance.randint(1, 2)):
            place = chance.randrange(len(parts))
            parts[place : place + chance.randint(0, 1)] = [
                chance.choice([chance.choice(pieces), chance.choice(CASES)[1]])
            ]
        with suppress(MistakeError, RefusedError):
            to_json(value_of("".join(parts)))
            ran += 1
    assert ran > 500
