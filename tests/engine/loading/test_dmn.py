"""DMN beyond the compatibility kit."""

import random

import pytest

from engine.proof.check import check
from tests.engine.loading.test_mistakes import garbled, is_usable
from tests.workspaces import case, rule_files, rulebook_of

LITERAL = "<literalExpression><text>Applicant Age * 2</text></literalExpression>"
MODEL = f"""<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/">
  <inputData name="Applicant Age"><variable typeRef="number"/></inputData>
  <decision name="Score"><variable typeRef="number"/>{LITERAL}</decision>
  <decision name="Band"><variable typeRef="string"/>
    <decisionTable hitPolicy="UNIQUE">
      <input><inputExpression><text>Score</text></inputExpression></input>
      <output/>
      <rule><inputEntry><text>&lt; 50</text></inputEntry><outputEntry><text>"low"</text></outputEntry></rule>
      <rule><inputEntry><text>&gt;= 50</text></inputEntry><outputEntry><text>"high"</text></outputEntry></rule>
    </decisionTable>
  </decision>
</definitions>"""


def decide(model, name, facts, **other_files):
    rulebook = rulebook_of({"rules/model.dmn": model, **{f"rules/{n}.yaml": text for n, text in other_files.items()}})
    return rulebook.decide(name, case(rulebook, facts)).outputs


def test_an_input_that_is_left_out_is_null_and_so_is_what_follows_from_it():
    assert decide(MODEL, "Band", {"Applicant Age": "25"}) == {"Band": "high"}
    assert decide(MODEL, "Band", {}) == {"Band": None}


def test_a_result_of_another_type_than_its_decision_is_null():
    assert decide(MODEL.replace("Applicant Age * 2", '"many"'), "Band", {}) == {"Band": None}


def test_an_input_with_no_type_takes_a_number_from_text():
    untyped = MODEL.replace('<variable typeRef="number"/>', "", 1)
    assert decide(untyped, "Score", {"Applicant Age": "2.5"}) == {"Score": 5}


CHAINED = "facts: {fine: boolean}\ndecision: d\nrules: [{when: {Band.Band: low}, then: {fine: yes}}]"


def test_a_yaml_decision_chains_on_a_dmn_one():
    assert decide(MODEL, "d", {"Applicant Age": 1}, ours=CHAINED) == {"fine": True}


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        (LITERAL, "<context/>", "<context>"),
        (LITERAL, "<invocation/>", "<invocation>"),
        ("<inputData", "<import/><inputData", "<import>"),
        ("Applicant Age * 2", "for x in [1] return x", "for loop"),
        ("Applicant Age * 2", 'duration("P1D")', '"duration"'),
        ("Applicant Age * 2", "{a: 1}", "context"),
        ("&lt; 50", "? &lt; 50", '"?"'),
        ('typeRef="number"', 'typeRef="dayTimeDuration"', '"dayTimeDuration"'),
        ("<literalExpression>", '<literalExpression expressionLanguage="groovy">', '"groovy"'),
        ("<definitions", "<!DOCTYPE definitions []><definitions", "DOCTYPE"),
    ],
)
def test_what_is_not_supported_is_refused_by_name_and_nothing_else_is_blamed(old, new, named):
    [found] = check(rule_files({"rules/model.dmn": MODEL.replace(old, new, 1), "rules/ours.yaml": CHAINED}))
    assert found.code == "unsupported"
    assert named in found.message


def test_no_garbled_model_gives_a_traceback():
    chance = random.Random(0)
    oddities = ["", "null", "Band", "COLLECT", "PRIORITY", "date", "boolean", "[1]", "true", "Any", "as_of", "-"]
    assert 20 < sum(is_usable({"rules/model.dmn": garbled(chance, MODEL, oddities)}) for _ in range(800)) < 800


@pytest.mark.parametrize(("variable", "called"), [("", "Decision_1"), ('name="doubled"', "doubled")])
def test_a_required_decision_is_known_by_its_variable_or_else_its_id(variable, called):
    requires = '<informationRequirement><requiredDecision href="#Decision_1"/></informationRequirement>'
    model = MODEL.replace('name="Score"><variable', f'id="Decision_1" name="The score"><variable {variable}')
    model = model.replace("<decisionTable", f"{requires}<decisionTable").replace(">Score<", f">{called}<")
    assert decide(model, "Band", {"Applicant Age": "25"}) == {"Band": "high"}


def test_an_entry_that_names_a_list_accepts_its_members():
    listed = '<decision name="Lucky"><literalExpression><text>[2, 4]</text></literalExpression></decision>'
    model = MODEL.replace("&lt; 50", "Lucky").replace("</definitions>", f"{listed}</definitions>")
    assert [decide(model, "Band", {"Applicant Age": age})["Band"] for age in (2, 3)] == ["low", None]


def test_a_collect_table_gives_its_default_where_nothing_matches():
    model = MODEL.replace('"UNIQUE"', '"COLLECT" aggregation="MAX"').replace('"low"', "1").replace('"high"', "2")
    model = model.replace("<output/>", "<output><defaultOutputEntry><text>0</text></defaultOutputEntry></output>")
    assert decide(model.replace('"string"', '"number"'), "Band", {}) == {"Band": 0}


@pytest.mark.parametrize(
    ("expression", "truth"),
    [
        ("any([true, null])", True),
        ("all([false, null])", False),
        ("any([false, null])", None),
        ("all([true, null])", None),
    ],
)
def test_any_and_all_pass_over_a_null_that_changes_nothing(expression, truth):
    model = f'<definitions><decision name="d"><literalExpression><text>{expression}</text></literalExpression>'
    assert decide(f"{model}</decision></definitions>", "d", {}) == {"d": truth}
