import re
from datetime import datetime

import pytest

from engine.errors import InputError
from engine.sheets import survey, workbook
from engine.sheets.workbook import Workbook
from tests.engine.sheets.workbooks import Shown, with_xml, xlsx


def sheet_of(content):
    return Workbook("rates.xlsx", content).sheet("S")


@pytest.mark.parametrize(
    ("held", "text"),
    [
        (Shown(0.18, "0%"), "18%"),
        (Shown(0.075, "0.00%"), "7.5%"),
        (Shown(18, '0"%"'), "18"),
        (Shown(18, "0_%"), "18"),
        (Shown(500000, "[$₹-4009] #,##0"), "500000"),
        (Shown(7001, "00000"), "07001"),
        (0.1 + 0.2, "0.3"),
        (1e21, "1000000000000000000000"),
        (" 1,250.25\u00a0", "1,250.25"),
        ("simple\u00a0theft", "simple theft"),
        (True, "true"),
        (datetime.fromisoformat("2026-03-01"), "2026-03-01"),
        ("=ROUND(1250.25*18%,2)", "225.05"),
        (Shown("=9/50", "0%"), "18%"),
    ],
)
def test_a_cell_reads_as_what_a_person_would_type(held, text):
    assert sheet_of(xlsx({"S": [[held]]})).text(0, 0) == text


@pytest.mark.parametrize("held", ["#N/A", "=1/0", "=NOSUCH(1)", "=B1", "=COUNT(claims)", '="open'])
def test_a_cell_with_no_usable_value_is_refused_by_its_name(held):
    with pytest.raises(InputError, match=r"rates\.xlsx, sheet S, B1: "):
        sheet_of(xlsx({"S": [[1, held]]})).text(0, 1)


def test_a_zero_saved_in_place_of_a_formulas_result_is_not_believed():
    content = with_xml(xlsx({"S": [[4, "=A1*2"]]}), lambda xml: re.sub(r"<v ?/>|<v></v>", "<v>0</v>", xml))
    assert sheet_of(content).rows == [["4", "8"]]


def test_a_saved_result_is_used_where_the_formula_cannot_be_calculated():
    content = with_xml(xlsx({"S": [["=ADDIN(2)"]]}), lambda xml: re.sub(r"<v ?/>|<v></v>", "<v>7</v>", xml))
    assert sheet_of(content).rows == [["7"]]


def test_a_wrong_saved_size_loses_no_rows():
    content = with_xml(xlsx({"S": [[1, 2], [3, 4]]}), lambda xml: xml.replace('ref="A1:B2"', 'ref="A1"'))
    assert sheet_of(content).rows == [["1", "2"], ["3", "4"]]


@pytest.mark.parametrize("chunk", [7, 1 << 20])
def test_a_merged_cell_fills_its_area_but_a_title_does_not(chunk, monkeypatch):
    monkeypatch.setattr(survey, "_CHUNK", chunk)
    content = xlsx({"S": [["Title"], ["fire", 1, 5], [None, 2], ["flood", 3]]}, ["A1:C1", "A2:A3", "B4:C4"])
    assert sheet_of(content).rows == [["Title", "", ""], ["fire", "1", "5"], ["fire", "2", ""], ["flood", "3", "3"]]


@pytest.mark.parametrize("last", [2.5, Shown(0.18, "0%"), "=1+1", "#N/A", Shown(7, "000")])
def test_a_large_sheet_reads_as_a_small_one_does(last, monkeypatch):
    rows = [[], [None, "a ", 1, True], [None, None, 0.1 + 0.2, datetime.fromisoformat("2026-03-01"), last]]
    content = xlsx({"S": rows}, ["B2:B3"])
    small = sheet_of(content).rows
    monkeypatch.setattr(workbook, "_LARGE_SHEET", 0)
    large = sheet_of(content).rows
    assert [[(type(cell), cell) for cell in row] for row in large] == [[(type(c), c) for c in row] for row in small]


@pytest.mark.parametrize(
    "content",
    [b"", b"age,price\n", xlsx({"S": [[1]]})[:900], with_xml(xlsx({"S": [[1]]}), lambda xml: xml[:-40])],
    ids=["empty", "text", "cut short", "broken XML"],
)
def test_a_damaged_workbook_is_refused_by_its_name(content):
    with pytest.raises(InputError, match=r"rates\.xlsx: The file is not a readable workbook"):
        sheet_of(content)
