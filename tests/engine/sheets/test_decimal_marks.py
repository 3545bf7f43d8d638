"""In a file that semicolons separate, a number is never read by a guess at its decimal mark."""

import io
from decimal import Decimal

import pytest

from engine.facts.fact import Fact
from engine.loading.assembly import read_rulebook
from engine.loading.files import RuleFiles
from engine.proof.check import check
from engine.sheets.tabular import data_rows
from tests.workspaces import case, rule_files, rulebook_of

FACTS = {"rules/facts.yaml": "facts: {loss: money, factor: number, code: text}"}
OWN = {"rules/d.csv": "id;when loss;then factor\na;<= 5.000;1,125\nb;> 5.000;2\n"}
FOREIGN = {
    "rules/t.csv": "Loss;Factor\n<= 5.000;1,125\n> 5.000;2\n",
    "rules/d.yaml": "decision: d\ntable: {workbook: t.csv, when: {loss: Loss}, then: {factor: Factor}}",
}


def factor(rulebook, loss):
    return rulebook.decide("d", case(rulebook, {"loss": loss})).outputs["factor"]


@pytest.mark.parametrize("sheet", [OWN, FOREIGN])
def test_an_ambiguous_rule_is_refused_until_the_setting_or_another_cell_settles_it(sheet):
    (finding,) = check(rule_files(FACTS | sheet))
    assert finding.code == "ambiguous_number"
    assert "could be 5 or 5000" in finding.message and "decimal_mark" in finding.message
    by_comma, by_point = (
        rulebook_of(FACTS | sheet | {"rules/settings.yaml": f"decimal_mark: {mark}"}) for mark in ("comma", "point")
    )
    by_a_cell = rulebook_of(FACTS | {path: text.replace(";2\n", ";2,5\n") for path, text in sheet.items()})
    assert [factor(by_comma, 100), factor(by_a_cell, 100), factor(by_point, 5)] == [*[Decimal("1.125")] * 2, 1125]


def test_a_stored_release_keeps_its_meaning():
    assert factor(read_rulebook(RuleFiles(rule_files(FACTS | OWN).contents, accepted=True)), 5) == 1125


def test_codes_and_expressions_have_no_decimal_mark():
    sheet = "id;when code;then factor\na;1,5;= loss * 1.125\nb;not(1,5);2,5\n"
    rulebook = rulebook_of(FACTS | {"rules/d.csv": sheet})
    assert rulebook.decide("d", case(rulebook, {"code": "5", "loss": 8})).outputs == {"factor": 9}


def rows(text, mark=None):
    facts = {"id": Fact("id", "text"), "cltv": Fact("cltv", "money"), "km": Fact("km", "integer")}
    return list(data_rows("a.csv", io.BytesIO(text.encode()), facts.get, mark))


@pytest.mark.parametrize("column", ["cltv", "km"])
def test_an_ambiguous_row_of_data_is_refused_and_its_neighbours_are_not(column):
    first, second = rows(f"id;{column}\nA;18.400\nB;900\n")
    assert ("decimal_mark" in first.problem, second.problem) == (True, None)
    assert rows(f"id;{column}\nA;18.400\n", "comma")[0].cells[column] == "18400"
    assert rows(f"id,{column}\nA,18.400\n", "comma")[0].cells[column] == "18.400"


@pytest.mark.parametrize(
    "label", ["Total (2)", "Sum", "TOTAL:", "Grand total", "Count: 2", "2 rows", "Total of 2 customers"]
)
def test_a_footer_is_no_row_of_data(label):
    assert [bool(row.problem) for row in rows(f"id,cltv\nA,1\n{label},1\n")] == [False, True]


@pytest.mark.parametrize("label", ["Total Logistics", "Sumit", "SUM-1", "1001", "Count Basie", "12 345"])
def test_an_id_that_starts_like_a_footer_is_data(label):
    assert rows(f"id,cltv\n{label},1\n")[0].problem is None
