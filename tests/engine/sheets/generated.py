"""Generates formulas as rating workbooks hold them, and has LibreOffice and Rulebound calculate each."""

import io
import random
from datetime import date, timedelta
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import openpyxl
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.table import Table

from engine.errors import InputError
from engine.sheets.formulas import Address, Formulas
from tests.engine.sheets.workbooks import saved, saved_by_libreoffice

FACTORS = [0.07, 0.1, 0.15, 0.3, 0.35, 0.55, 0.7, 0.85, 0.95, 1.005, 1.05, 1.1, 1.15, 1.18, 1.2, 1.35, 2.675, 4.35]
AMOUNTS = [1, 3, 10, 20, 50, 100, 110, 200, 250, 300, 700, 1000, 1500, 12000, 99999]
# {x} is a product of factors, {n} the number that it comes to, and {d} a date. Column C holds {x} too.
SHAPES = [
    "ROUND({x},{places})", "ROUNDUP({x},{places})", "ROUNDDOWN({x},{places})", "TRUNC({x},{places})", "INT({x})",
    "INT(-{x})", "ROUND(-{x},{places})", "CEILING({x},{step})", "FLOOR({x},{step})", "MROUND({x},{step})",
    "_xlfn.CEILING.MATH({x},{step})", "_xlfn.FLOOR.MATH(-{x},{step})", "MOD({x},{step})", "QUOTIENT({x},{step})",
    "IF({x}{sign}{n},1,2)", "IF({n}{sign}{x},1,2)", "IF({x}-{n}{sign}0,1,2)", "IF({x}+0.2{sign}{n}+0.2,1,2)",
    "IF(AND({x}>={n},{x}<={n}),1,2)", "INT({x}/3*3)", 'LEN({x}&"")', "MAX(0,ROUND({x}-{step},2))*Loading",
    "VLOOKUP({x},Rates!A2:B400,2,TRUE)", "IFERROR(VLOOKUP({x},Rates,2,FALSE),-1)", "INDEX(Rates[Rate],1+MOD({x},7))",
    "IFERROR(INDEX(Rates[Rate],MATCH({x},Rates[From],1)),-1)", "IFERROR(MATCH({x},Bands,0),-1)",
    "LOOKUP({x},Bands,Rates!B2:B400)", 'SUMIFS(Rates[Rate],Rates[From],"<="&{x})', "COUNTIF(Bands,{x})",
    "SUMPRODUCT((Bands<={x})*ROUND(Rates[Rate]*1.1,1))", "CHOOSE(1+MOD(INT({x}),3),10,20,30)",
    "INDEX(Rates[[From]:[Rate]],{places}+3,2)", "ROWS(Rates[[#All],[Rate]])", "LEN(Rates[[#Headers],[Rate]])",
    "IF({d}{sign}Start,1,2)", "{d}-Start", "YEAR({d})*100+MONTH({d})", "DAY(EDATE({d},{places}))",
    "IF({d}{sign}DATE(2026,1,1),1,2)", "INT(({d}-DATE(1980,2,29))/365.25)", "WEEKDAY({d})", "DAY({d}-1)",
    'DATEDIF(DATE(1990,6,15),{d},"Y")', "ROUND(YEARFRAC(DATE(2020,1,1),{d},3)*{x},2)", "EOMONTH({d},0)-{d}",
]  # fmt: skip


class Comparison(NamedTuple):
    differences: list[tuple[str, object, object, object]]
    seconds: float
    peer_seconds: float


def _row(chance, number):
    amount, first, second = chance.choice(AMOUNTS), chance.choice(FACTORS), chance.choice([1, 1, *FACTORS])
    product = f"A{number}*{first}*{second}"
    formula = chance.choice(SHAPES).format(
        x=chance.choice([product, f"C{number}"]),
        n=f"{round(amount * first * second, 8):.8f}",
        d=f"B{number}",
        places=chance.randint(-1, 2),
        step=chance.choice([0.01, 0.05, 0.1, 0.5, 1, 5, 10]),
        sign=chance.choice(["=", "<>", "<", "<=", ">", ">="]),
    )
    return [amount, date(2026, 1, 1) + timedelta(chance.choice([-1, 0, 1, 58, 400])), f"={product}", f"={formula}"]


def _workbook(rows, dates):
    workbook = openpyxl.Workbook()
    if dates == 1904:
        workbook.epoch = CALENDAR_MAC_1904
    workbook.active.title = "Cases"
    for row in rows:
        workbook.active.append(row)
    rates = workbook.create_sheet("Rates")
    rates.append(["From", "Rate", None, 1.15, date(2026, 1, 1)])
    edges = sorted({0, *(round(amount * factor, 6) for amount in AMOUNTS for factor in FACTORS)})
    for number, edge in enumerate([*edges, *range(10**6, 10**6 + 399 - len(edges))]):
        rates.append([edge, number + 0.5])
    rates.add_table(Table(displayName="Rates", ref="A1:B400"))
    for name, cells in {"Bands": "$A$2:$A$400", "Loading": "$D$1", "Start": "$E$1"}.items():
        workbook.defined_names[name] = DefinedName(name, attr_text=f"Rates!{cells}")
    return saved(workbook)


def _ours(formulas, number, row):
    """The inputs are entered as a quote enters them."""
    inputs = {Address("Cases", number, 1): float(row[0]), Address("Cases", number, 2): row[1]}
    try:
        return formulas.calculate(inputs, [Address("Cases", number, 4)], None)[0]
    except InputError as error:
        return str(error)


def compared(count: int, seed: int, dates: int, folder: Path) -> Comparison:
    chance = random.Random(seed)
    rows = [_row(chance, number) for number in range(1, count + 1)]
    content, started = _workbook(rows, dates), perf_counter()
    calculated = saved_by_libreoffice({"cases.xlsx": content}, folder)["cases.xlsx"]
    peer_seconds, started = perf_counter() - started, perf_counter()
    formulas = Formulas("cases.xlsx", content)
    ours = [_ours(formulas, number, row) for number, row in enumerate(rows, 1)]
    seconds = perf_counter() - started
    sheet = openpyxl.load_workbook(io.BytesIO(calculated), data_only=True)["Cases"]
    differences = [
        (row[3], row[:3], own, cell.value)
        for row, own, cell in zip(rows, ours, sheet["D"], strict=True)
        if not (isinstance(own, int | float) and isinstance(cell.value, int | float) and abs(own - cell.value) < 0.005)
    ]
    return Comparison(differences, seconds, peer_seconds)
