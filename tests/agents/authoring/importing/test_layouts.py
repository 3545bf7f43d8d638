"""Sheets in the layouts that people and other engines use. A row is written as its cells with commas between."""

import pytest

from tests.workspaces import rulebound, write

PLAIN = "Age from,Age to,Region,Factor\n18,24,North,1.5\n25,99,North,1\n18,99,South,0.9\n"
DROOLS = """RuleSet,pricing
RuleTable Loading
CONDITION,CONDITION,CONDITION,ACTION,ACTION
d: Driver,d: Driver,d: Driver,,
age >= $param,age < $param,region in ($param),d.setFactor($param);,"d.setNote(""$param"");"
From,To,Regions,Factor,Note
18,25,"North, East",1.5,young
25,,North,1,
"""


def imported(root, text, name="rates.csv"):
    write(root, {name: text})
    return rulebound("import-rules", root / name, "--workspace", root, "--json")


def decided(root, name, *facts):
    ruling = rulebound("decide", name, *facts, "--workspace", root, "--json").json
    return ruling["outputs"] or ruling["status"]


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        f"Rates for the coming year as agreed:\n\n{PLAIN}\nThese rates were last changed in May.\n",
        PLAIN.replace("\n25", "\n,,,\n25"),
        PLAIN.replace(",", ";").replace(".", ","),
        PLAIN.upper(),
        "".join(f",{row}\n" for row in PLAIN.splitlines()),
        "No,Age,Region,Factor,Comment\n1,18-24,North,1.5,young\n2,25+,North,1,\n3,,South,0.9,\n",
        'When,And,Then\nage,region,factor\ninteger,string,double\n[18..24],"""North"",""East""",1.5\n>24,-,1\n',
    ],
)
def test_a_table_is_found_however_it_is_laid_out(tmp_path, text):
    assert [one["decision"] for one in imported(tmp_path, text).json["decisions"]] == ["rates"]
    assert [decided(tmp_path, "rates", f"age={age}", "region=North") for age in (24, 25)] == [
        {"factor": "1.5"},
        {"factor": "1"},
    ]


def test_tables_beside_and_below_each_other_are_told_apart(tmp_path):
    text = "Sizes,,,Colours,\nSize,Price,,Colour,Extra\nS,1,,red,2\nL,3,,blue,4\n\nZones\nZone,Days\nnear,1\nfar,5\n"
    assert [one["decision"] for one in imported(tmp_path, text).json["decisions"]] == ["sizes", "colours", "zones"]
    assert decided(tmp_path, "zones", "zone=far") == {"days": "5"}


def test_drools_conditions_keep_their_operators(tmp_path):
    imported(tmp_path, DROOLS)
    assert decided(tmp_path, "loading", "age=24.5", "region=East") == {"factor": "1.5", "note": "young"}
    assert decided(tmp_path, "loading", "age=25", "region=North") == {"factor": "1", "note": None}
    assert decided(tmp_path, "loading", "age=25", "region=East") == "no_rule"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (DROOLS.replace("age < $param", "isYoung(this) && $param"), "is Java"),
        (DROOLS.replace("ACTION\n", "PRIORITY\n"), "changes which rules fire"),
        (PLAIN.replace("0.9", "ask"), 'D4 holds "ask" in a column of numbers'),
        (PLAIN.replace("0.9", "{ return x; }"), "D4 holds code"),
        (PLAIN.replace("South", '"North, South"'), "one value or several"),
        (PLAIN.replace(",0.9", ","), "is empty"),
        ("Age,1000,2000\n18,1,2\n", "grid"),
    ],
)
def test_a_table_whose_meaning_is_not_certain_is_left_out_whole(tmp_path, text, why):
    ran = imported(tmp_path, text)
    assert (ran.code, ran.json["files"], why in ran.json["left_out"][0]["why"]) == (1, [], True), ran.out


def test_the_workspaces_own_names_are_left_alone(tmp_path):
    write(tmp_path, {"rules/own.yaml": "facts: {age: boolean}\ndecision: rates\nrules: [{then: {age: yes}}]"})
    imported(tmp_path, PLAIN)
    assert decided(tmp_path, "rates_2", "age=20", "region=South") == {"factor": "0.9"}


def test_a_second_import_overwrites_nothing(tmp_path):
    imported(tmp_path, PLAIN)
    ran = imported(tmp_path, PLAIN.replace("0.9", "7"))
    assert (ran.code, "imported before" in ran.err) == (2, True)
    assert decided(tmp_path, "rates", "age=20", "region=South") == {"factor": "0.9"}
