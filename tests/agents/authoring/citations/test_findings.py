import pytest

from tests.workspaces import rulebound, write

FACTS = """
facts:
  days: {type: integer, unit: days}
  months: {type: integer, unit: months}
  age: {type: integer, min: 18}
  share: {type: number, unit: percent}
  loss: money
  pay: money
---
decision: claim
hit: collect
rules:
"""


def workspace(root, rule, clause, source="terms#1"):
    files = {
        "rules/r.yaml": f"{FACTS}  - {{id: r, source: '{source}', {rule}}}\n",
        "rules/settings.yaml": "min_pinned: 0",
    }
    return write(root, files | {"policies/terms.md": f"# Terms\n\n## 1 Claims\n\n{clause}\n"})


def findings(root):
    return [(f["code"], f["message"]) for f in rulebound("check", "--json", "--workspace", root).json["findings"]]


@pytest.mark.parametrize(
    ("rule", "clause"),
    [
        ("then: {pay: 5000}", "We pay Rs. 5,000/- at most."),
        ("then: {pay: 5000}", "We pay CHF 5'000."),
        ("when: {months: less than 24}, then: {pay: 0}", "The wait is two (2) consecutive policy years."),
        ("then: {pay: 500000}", "We pay five lakh."),
        ("then: {pay: 250}", "We pay two hundred and fifty."),
        ("when: {days: at most 30}, then: {pay: 0}", "Tell us within thirty (30) days."),
        ("when: {months: less than 36}, then: {pay: 0}", "The wait is 36 (thirty six) months."),
        ("when: {months: less than 24}, then: {pay: 0}", "The wait is two (2) years."),
        ("when: {age: at least 61}, then: {pay: 0}", "Nothing is paid above the age of 60."),
        ("when: {age: 18-35}, then: {pay: 0}", "Not until you have passed 35."),
        ("when: {share: at least 5}, then: {pay: '= loss * 0.25'}", "From 5% of the house, we pay 25 per cent."),
        ("then: {pay: '= round(loss * (1 - share / 100), 2)'}", "Your share is taken off."),
        ("then: {pay: 1200}, derived: ['1,200']", "We pay 100 for each month of a year."),
        ("then: {pay: 0}, because: See section 4.", "Nothing is paid."),
    ],
)
def test_a_figure_is_found_however_the_clause_writes_it(tmp_path, rule, clause):
    assert findings(workspace(tmp_path, rule, clause)) == []


@pytest.mark.parametrize(
    ("rule", "clause", "figure"),
    [
        ("then: {pay: 200}", "We pay 100.", "uses 200"),
        ("then: {pay: '= min(loss, 100)'}", "We pay up to 1,000.", "uses 100"),
        ("then: {pay: '= loss * 10%'}", "We pay 5%.", "uses 10%"),
        ("when: {months: less than 24}, then: {pay: 0}", "You must stay 24 hours.", "uses 24 months"),
        ("when: {days: at most 31}, then: {pay: 0}", "Tell us within 30 days.", "uses 31 days"),
        ("when: {age: at least 61}, then: {pay: 0}", "You must be at least 60.", "uses 61"),
        ("then: {pay: 100}, because: We pay 150.", "We pay 100.", "uses 150"),
        ("then: {pay: 10}", "We pay 10%.", "uses 10"),
        ("when: {months: less than 24}, then: {pay: 0}", "The wait is 48 months. See section 24.", "uses 24"),
        ("when: {months: less than 30}, then: {pay: 0}", "The wait is 30 working days.", "uses 30"),
        ("then: {pay: 1}", "We pay nothing.", "uses 1"),
    ],
)
def test_a_figure_that_the_clause_lacks_is_drift(tmp_path, rule, clause, figure):
    ((code, message),) = findings(workspace(tmp_path, rule, clause))
    assert (code, figure in message) == ("drift", True)


@pytest.mark.parametrize(
    ("source", "advice"),
    [("term#1", '"terms"'), ("terms#Claim", '"Claims"'), ("terms#page=3", "outline"), ("terms#Notes", "1 > Notes")],
)
def test_a_source_that_leads_nowhere_or_to_two_places_is_an_error(tmp_path, source, advice):
    clause = "Nothing.\n\n### Notes\n\nOne.\n\n## 2 Other\n\n### Notes\n\nTwo."
    ((code, message),) = findings(workspace(tmp_path, "then: {pay: 0}", clause, source))
    assert (code, advice in message) == ("bad_source", True)
    assert rulebound("publish", "--workspace", tmp_path).code == 1


def test_a_rule_cannot_cite_a_certificate(tmp_path):
    write(tmp_path, {"policies/mine.md": "# Certificate\n\nPolicy number: P-1\n\n## 1 Extras\n\nA harp.\n"})
    assert [code for code, _ in findings(workspace(tmp_path, "then: {pay: 0}", "Any.", "mine#1"))] == ["bad_source"]


def test_a_clause_that_changed_since_publishing_is_drift_until_the_next_publish(tmp_path):
    assert (
        rulebound("publish", "--workspace", workspace(tmp_path, "then: {pay: 0}", "Theft is never covered.")).code == 0
    )
    assert findings(workspace(tmp_path, "then: {pay: 0}", "Theft is  never\ncovered.")) == []
    ((code, message),) = findings(workspace(tmp_path, "then: {pay: 0}", "Theft is always covered."))
    assert (code, 'is now "Theft is always covered."' in message) == ("drift", True)
    assert "drift" in rulebound("publish", "--workspace", tmp_path).out
    assert findings(tmp_path) == []


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".yaml"])
def test_an_acknowledged_figure_survives_export(tmp_path, suffix):
    workspace(tmp_path, "then: {pay: '= min(loss, 1200) + 24'}, derived: ['1,200', 24]", "We pay 100 a month.")
    assert rulebound("export", "claim", tmp_path / f"rules/claim{suffix}", "--workspace", tmp_path).code == 0
    write(tmp_path, {"rules/r.yaml": FACTS.partition("---")[0]})
    assert findings(tmp_path) == []


def test_clauses_that_no_rule_cites_are_listed_by_their_role(tmp_path):
    parts = "Words.\n\n## 2 What is covered\n\n### 2.1 Fire\n\nAny.\n\n### 2.2 Flood\n\nAny."
    parts += "\n\n## 3 Exclusions\n\n### 3.1 War\n\nAny."
    report = rulebound(
        "uncited", "--json", "--workspace", workspace(tmp_path, "then: {pay: 0}", parts, "terms#2.1")
    ).json
    assert [(clause["section"], clause["role"]) for clause in report["uncited"]] == [
        ("2.2", "cover"),
        ("3.1", "exclusion"),
    ]
