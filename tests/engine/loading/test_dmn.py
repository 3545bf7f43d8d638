"""DMN beyond the compatibility kit."""

import random

import pytest

from engine.proof.check import check
from tests.engine.loading.test_mistakes import garbled, is_usable
from tests.workspaces import case, rule_files, rulebook_of, rulebound, write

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


OTHER = '<decision name="Other"><literalExpression><text>1</text></literalExpression></decision></definitions>'


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        (LITERAL, '<functionDefinition kind="Java"/>', "Java"),
        (LITERAL, '<functionDefinition kind="PMML"/>', "PMML"),
        ("Applicant Age * 2", "uuid()", '"uuid"'),
        ('typeRef="number"', 'typeRef="xsd.tAge"', '"xsd.tAge"'),
        ("<literalExpression>", '<literalExpression expressionLanguage="groovy">', '"groovy"'),
    ],
)
def test_what_is_not_supported_is_named_and_costs_only_the_decisions_that_use_it(old, new, named):
    files = {"rules/model.dmn": MODEL.replace(old, new, 1).replace("</definitions>", OTHER), "rules/ours.yaml": CHAINED}
    [found] = check(rule_files(files))
    assert (found.code, found.severity, named in found.message) == ("unsupported", "warning", True)
    rulebook = rulebook_of(files)
    rulings = [rulebook.decide(name, case(rulebook, {})) for name in ("Score", "Band", "d", "Other")]
    assert [ruling.status for ruling in rulings] == ["error", "error", "error", "decided"]
    assert named in rulings[2].cause


def test_a_slip_in_a_name_is_an_error_that_keeps_the_model_from_being_published():
    [found] = check(rule_files({"rules/model.dmn": MODEL.replace("Applicant Age * 2", "Aplicant Age * 2")}))
    assert (found.code, found.severity, found.location) == ("unknown_fact", "error", "rules/model.dmn:3")


def test_a_doctype_is_refused():
    [found] = check(rule_files({"rules/model.dmn": f"<!DOCTYPE definitions []>{MODEL}", "rules/ours.yaml": CHAINED}))
    assert "DOCTYPE" in found.message


def test_a_missing_import_is_named():
    found, *_ = check(
        rule_files({"rules/m.dmn": MODEL.replace("<inputData", '<import name="a" namespace="urn:a"/><inputData')})
    )
    assert 'the namespace "urn:a"' in found.message


@pytest.mark.parametrize(
    ("test", "code", "band"),
    [
        ("list contains([481, 485], ?)", 485, "low"),
        ("list contains([481, 485], ?)", 48, None),
        ("sum(?) &lt; 112", [100, 11], "low"),
        ("sum(?) &lt; 112", [100, 12], None),
        ('starts with(?, "AB"), "X"', "ABC", "low"),
        ('starts with(?, "AB"), "X"', "X", "low"),
        ('not(starts with(?, "AB"))', "ABC", None),
    ],
)
def test_a_cell_reads_its_input_as_a_question_mark(test, code, band):
    model = MODEL.replace(">Score<", ">code<").replace("&lt; 50", test).replace("&gt;= 50", "null")
    assert decide(model, "Band", {"code": code}) == {"Band": band}


FACTORIAL = """<definitions><inputData name="n"><variable typeRef="number"/></inputData>
  <businessKnowledgeModel name="factorial"><encapsulatedLogic><formalParameter name="k"/>
    <decisionTable hitPolicy="FIRST"><input><inputExpression><text>k</text></inputExpression></input><output/>
      <rule><inputEntry><text>0</text></inputEntry><outputEntry><text>1</text></outputEntry></rule>
      <rule><inputEntry><text>-</text></inputEntry><outputEntry><text>k * factorial(k - 1)</text></outputEntry></rule>
    </decisionTable></encapsulatedLogic></businessKnowledgeModel>
  <decision name="d"><literalExpression><text>factorial(n)</text></literalExpression></decision></definitions>"""


def test_a_knowledge_model_may_call_itself_within_a_budget():
    assert decide(FACTORIAL, "d", {"n": 10}) == {"d": 3628800}
    rulebook = rulebook_of({"rules/model.dmn": FACTORIAL})
    endless = rulebook.decide("d", case(rulebook, {"n": -1}))
    assert (endless.status, "deep" in endless.cause) == ("error", True)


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


def test_diff_sees_a_change_inside_a_knowledge_model(tmp_path):
    old = write(tmp_path / "old", {"rules/model.dmn": FACTORIAL})
    new = write(tmp_path / "new", {"rules/model.dmn": FACTORIAL.replace("k * factorial", "k + factorial")})
    assert "d" in [change["decision"] for change in rulebound("diff", old, new, "--json").json["changes"]]
