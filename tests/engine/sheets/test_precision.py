"""Formulas come out as they do in a spreadsheet, and `check` names a cell that does not."""

import io
import zipfile
from datetime import date

import openpyxl
import pytest
from openpyxl.worksheet.table import Table

from engine.proof.check import check
from engine.sheets.formulas import Address, Formulas
from engine.sheets.workbook import Workbook
from tests.engine.pricing.test_calculator import calculator
from tests.engine.sheets.generated import compared
from tests.engine.sheets.workbooks import saved, saved_by_libreoffice, with_xml, xlsx
from tests.workspaces import case, rule_files, rulebook_of


@pytest.mark.parametrize(
    ("formula", "entry", "result"),
    [
        ("CEILING(A1*1.1,10)", 100, 110),
        ("INT(A1*4.35)", 100, 435),
        ("FLOOR(A1*0.3,0.1)*100", 1, 30),
        ("IF(A1*1.1>110,100,200)", 100, 200),
        ("IF(A1*0.1+0.2=0.3,100,200)", 1, 100),
        ("INT(A1/3*3)", 1, 1),
        ('IF(C1="",1,2)+IF(C1=0,10,20)+ROUND(C1,0)', 1, 11),
        ('IF(A1="GOLD",1,2)', "gold", 1),
        ("ROUND(A1,0)", "2.5", 3),
        ("IFERROR(ROUND(A1,0),7)+IFERROR(MOD(1,0),10)", "none", 17),
        ("INT(A1)", date(2026, 1, 1), 46023),
        ("SUM(ROUND({1.25,2.25}*A1,1))", 1, 3.6),
        ("10-A1-2*-3^2-50%", 1, -9.5),
        ("_xlfn.LET(_xlpm.x,A1*1.1,IF(_xlpm.x>110,1,2))", 100, 2),
    ],
)
def test_a_formula_gives_what_a_spreadsheet_gives(formula, entry, result):
    formulas = Formulas("a.xlsx", xlsx({"S": [[entry, f"={formula}"]]}))
    assert formulas.value(Address("S", 1, 2)) == pytest.approx(result, abs=1e-9)


def test_a_table_is_read_by_its_own_row_and_through_a_name():
    rows = [["Age", "Rate #"], [20, "=Rates[[#This Row],[Age]]*2"], [30, "=Rates[@Age]*3"], [None, "=SUM(Prices)"]]
    workbook = openpyxl.load_workbook(io.BytesIO(xlsx({"My rates": rows}, names={"Prices": "Rates[Rate '#]"})))
    workbook.active.add_table(Table(displayName="Rates", ref="A1:B3"))
    assert Formulas("a.xlsx", saved(workbook)).value(Address("My rates", 4, 2)) == 130


@pytest.mark.parametrize("dates", [1900, 1904])
def test_generated_formulas_agree_with_libreoffice_to_the_cent(tmp_path, dates):
    assert compared(300, 0, dates, tmp_path).differences == []


def test_check_names_the_first_cell_that_differs_from_what_was_saved(tmp_path):
    files = calculator("=C1*2", "=CEILING(A1*1.1,10)", saved=100)
    files["rules/calc.xlsx"] = saved_by_libreoffice({"calc.xlsx": files["rules/calc.xlsx"]}, tmp_path)["calc.xlsx"]
    assert check(rule_files(files)) == []
    files["rules/calc.xlsx"] = with_xml(
        files["rules/calc.xlsx"], lambda xml: xml.replace(">110<", ">120<").replace(">220<", ">240<")
    )
    (finding,) = check(rule_files(files))
    assert (finding.code, finding.location) == ("differs_from_saved", "rules/calc.xlsx, sheet Quote, C1")
    assert "gives 110 here, and the workbook was saved with 120" in finding.message


def strict(content):
    usual = "http://schemas.openxmlformats.org/{}/2006/"
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(converted := io.BytesIO(), "w") as new:
        for name in old.namelist():
            part = old.read(name).decode()
            for family in ("spreadsheetml", "officeDocument", "drawingml"):
                part = part.replace(usual.format(family), f"http://purl.oclc.org/ooxml/{family}/")
            new.writestr(name, part.replace('t="n"><v>46023', 't="d"><v>2026-01-01'))
    return converted.getvalue()


def test_strict_open_xml_prices_as_the_usual_form_does():
    files = calculator("=A1*100+YEAR(C1)", date(2026, 1, 1))
    files["rules/calc.xlsx"] = strict(files["rules/calc.xlsx"])
    rulebook = rulebook_of(files)
    assert rulebook.quote("plan", case(rulebook, {"x": 3})).outputs["base"] == 2326
    assert Workbook("calc.xlsx", files["rules/calc.xlsx"]).sheet("Quote").rows[0][2] == "2026-01-01"
