"""A mistake in a rule file gets one finding, with its line and advice."""

import random
import re

import pytest

from engine.errors import InputError
from engine.findings import FindingsError
from engine.proof.check import check
from tests.workspaces import case, rule_files, rulebook_of

SOUND = """\
facts:
  age: {type: integer, min: 0}
  loss: {type: money, assume: 0}
  peril: {type: choice, values: [fire, flood], groups: {any_peril: [fire, flood]}}
  adult: {type: boolean, derive: "= age >= 18"}
  points: number
  verdict: {type: choice, values: [refer, covered]}
---
decision: score
hit: collect
rules:
  - id: young
    when:
      age: "< 30"
    then: {points: 1}
  - {id: wet, when: {peril: flood}, then: {points: 2}, valid_from: 2020-01-01}
---
decision: total
steps:
  - {id: sum_up, value: "= sum(score.points) + claims", round: 2}
---
pattern: claims
match:
  one: {record: claim, within: 30 days}
count: one
---
decision: cover
hit: first
rules:
  - {id: risky, when: {total.sum_up: "> 2", age: ">= 0"}, then: {verdict: refer}, because: "At {age}."}
  - {id: rest, when: {age: ">= 0"}, then: {verdict: covered}}
"""


def findings(*changes):
    text = SOUND
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return check(rule_files(text))


def line_of(finding):
    return int(finding.location.rpartition(":")[2])


def test_a_sound_file_has_no_findings():
    assert findings() == []


@pytest.mark.parametrize(
    ("test", "mended"),
    [
        ("!= 3", '"!= 3"'),
        ("!=3", '"!=3"'),
        (">8", '">8"'),
        (">= 80", '">= 80"'),
        ("> 80  # old", '"> 80"  # old'),
        ("[18..35)", '"[18..35)"'),
        ("]18..35]", '"]18..35]"'),
        ("[5,00,000]", '["5,00,000"]'),
        ("[50,00]", None),
        ("[1,000..5,000]", '"[1,000..5,000]"'),
        ("-", '"-"'),
        ("*", '"*"'),
        ("", '"-"'),
    ],
)
def test_a_test_that_yaml_would_misread_is_shown_with_its_quotes(test, mended):
    [found] = findings('age: "< 30"', f"age: {test}")
    assert (found.code, line_of(found)) == ("bad_yaml", 14)
    assert (f"age: {mended}" if mended else "YAML splits 50,00") in found.message


@pytest.mark.parametrize(
    ("when", "mended"),
    [
        ("{peril: fire, flood}", '{peril: "fire, flood"}'),
        ("{loss: 5,000}", '{loss: "5,000"}'),
        ("{age: > 3, peril: fire}", '{age: "> 3", peril: fire}'),
        ("{age: != 3}", '{age: "!= 3"}'),
        ("{age: [1..3)}", '{age: "[1..3)"}'),
    ],
)
def test_a_test_that_yaml_would_misread_between_braces_is_shown_with_its_quotes(when, mended):
    [found] = findings("{peril: flood}", when)
    assert (found.code, line_of(found)) == ("bad_yaml", 16)
    assert mended in found.message


@pytest.mark.parametrize("test", ["[18..35]", "[[18..20], [21..35]]", "[18 to 20, 21..35]"])
def test_a_bare_range_in_brackets_is_the_interval(test):
    rulebook = rulebook_of(SOUND.replace('"< 30"', test))
    rulings = [rulebook.decide("score", case(rulebook, {"age": age, "peril": "fire"})) for age in (17, 18, 35, 36)]
    assert [len(ruling.fired) for ruling in rulings] == [0, 1, 1, 0]


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "advice"),
    [
        ("{peril: flood}", "{peril: flood, peril: fire}", "bad_yaml", 16, "is repeated"),
        ("{peril: flood}", "{peril: flood, Peril: fire}", "duplicate_id", 16, "tested twice"),
        ("{peril: flood}", "{perl: flood}", "unknown_fact", 16, 'Did you mean "peril"?'),
        ("{peril: flood}", "{peril: flod}", "impossible_value", 16, 'Did you mean "flood"?'),
        ("id: wet", "id: young", "duplicate_id", 16, "also used at rules/rules.yaml:12"),
        ("2020-01-01", "2020-01-01, valid_until: 2019-01-01", "impossible_value", 16, "before valid_from"),
        ("{points: 1}", '{points: "= peril"}', "type_error", 15, "a number is needed"),
        ("{points: 1}", "{points: age * 2}", "bad_value", 15, 'Write "= age * 2"'),
        ("{verdict: refer}", "{verdit: refer}", "unknown_fact", 30, 'Did you mean "verdict"?'),
        ("then: {points: 1}", "thne: {points: 1}", "bad_format", 15, 'Did you mean "then"?'),
        ("hit: collect", "hit: colect", "bad_value", 10, 'Did you mean "collect"?'),
        ("hit: collect", "hti: collect", "bad_format", 10, 'Did you mean "hit"?'),
        ("hit: first", "hti: first", "bad_format", 28, 'Did you mean "hit"?'),
        ("hit: first", "dated_by: age", "type_error", 28, "needs a date"),
        ("hit: first", "hit: collect sum", "type_error", 27, "every output to be a number"),
        ("rules:", "ruels:", "bad_format", 11, 'Did you mean "rules"?'),
        ("min: 0", "mni: 0", "bad_format", 2, 'Did you mean "min"?'),
        ("type: integer", "type: intger", "bad_format", 2, 'Did you mean "integer"?'),
        ("points: number", "points: numbr", "bad_format", 6, 'Did you mean "number"?'),
        ("min: 0", "min: 5, max: 1", "impossible_value", 2, "above its max"),
        ("assume: 0", "assume: much", "bad_value", 3, "not a number"),
        ("assume: 0", "origin: caller", "bad_value", 3, '"record"'),
        ("any_peril: [fire", "any_peril: [fyre", "impossible_value", 4, 'Did you mean "fire"?'),
        ("= age >= 18", "= not(adult)", "cycle", 5, "adult → adult"),
        ('age: "< 30"', "cover.verdict: refer", "cycle", 27, "in a circle"),
        ("At {age}.", "At {agge}.", "unknown_fact", 30, 'Did you mean "age"?'),
        ("sum(score.points)", "score.points", "type_error", 20, "a list"),
        ("value:", "valeu:", "bad_format", 20, 'Did you mean "value"?'),
        ("30 days", "a while", "bad_value", 24, "such as 30 days"),
        ("record: claim", "record: clam", "impossible_value", 24, 'Did you mean "claim"?'),
        ("count: one", "count: two", "unknown_fact", 25, "not one of the matched records"),
        ("count: one", "sum: one.peril", "type_error", 25, "has no sum"),
        ("decision: cover", "decision: score", "duplicate_id", 27, "also declared at rules/rules.yaml:9"),
        ("facts:", "format: 2\nfacts:", "bad_format", 1, "format 1 only"),
        ("facts:", "timezone: Mars\nfacts:", "bad_value", 1, "not a timezone"),
    ],
)
def test_a_mistake_gets_one_finding_and_no_false_one_follows_from_it(old, new, code, line, advice):
    [found] = findings(old, new)
    assert (found.code, line_of(found)) == (code, line)
    assert advice in found.message


def test_all_findings_come_at_once_even_below_a_line_that_breaks_the_yaml():
    found = findings('"< 30"', ">= 30", "peril: flood", "peril: flod", '"> 2"', "> 2")
    assert [(finding.code, line_of(finding)) for finding in found] == [
        ("bad_yaml", 14),
        ("impossible_value", 16),
        ("bad_yaml", 30),
    ]


def test_a_mistake_in_one_decision_leaves_the_others_to_be_proven():
    other = "---\ndecision: other\nrules: [{when: {peril: fire}, then: {points: 1}}]"
    found = check(rule_files(SOUND.replace("peril: flood", "peril: flod") + other))
    assert [finding.code for finding in found] == ["impossible_value", "gap"]


def test_a_file_that_cannot_be_read_casts_no_doubt_on_the_files_that_use_it():
    facts, _, rest = SOUND.partition("---\n")
    [found] = check(rule_files({"rules/facts.yaml": facts.replace("  loss", "     loss"), "rules/rest.yaml": rest}))
    assert (found.code, found.location) == ("bad_yaml", "rules/facts.yaml:3")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (b"facts: {a: \xff}", "UTF-8"),
        ("facts: \x00", "not YAML text"),
        ("[" * 500 + "]" * 500, "nests at most"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "Aliases may repeat",
        ),
        ("facts: !!python/object/apply:os.getcwd []", "for a tag"),
        (
            "facts:\n  f0: number\n" + "".join(f"  f{n + 1}: {{type: number, derive: f{n}}}\n" for n in range(70)),
            "chain",
        ),
    ],
    ids=["encoding", "control", "deep", "aliases", "tag", "chain"],
)
def test_a_file_beyond_the_limits_is_refused(text, problem):
    with pytest.raises(FindingsError, match=problem):
        rulebook_of(text)


def garbled(chance, text, oddities):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(chance.randint(1, 2)):
        place = chance.choice([n for n, piece in enumerate(pieces) if piece.strip()])
        pieces[place] = chance.choice([chance.choice(pieces), *chance.sample(oddities, 2)])
    return "".join(pieces)


def is_usable(files):
    """Whatever is read without an error can be decided too."""
    errors = [finding for finding in check(rule_files(files)) if finding.severity == "error"]
    assert all(finding.location and finding.message for finding in errors)
    try:
        rulebook = rulebook_of(files)
    except InputError:
        assert errors
        return False
    for name in rulebook.decisions:
        assert rulebook.decide(name, case(rulebook, {})).to_json()["status"]
    return True


def test_no_garbled_rule_file_gives_a_traceback():
    chance = random.Random(0)
    oddities = [
        "",
        "[]",
        "{}",
        "[a, [b]]",
        "{a: {b: c}}",
        "none",
        "-1",
        "9" * 40,
        "as_of",
        "yes",
        '""',
        "é",
        "\n",
        "date",
    ]
    assert 20 < sum(is_usable(garbled(chance, SOUND, oddities)) for _ in range(800)) < 800
