import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from agents.tools.rulings.ruling import rule_on
from engine.decisions.decision import UndatedError
from engine.diff.changes import difference
from engine.proof.check import check
from tests.engine.pricing.quotes import quote
from tests.engine.sheets.workbooks import Shown, xlsx
from tests.workspaces import DAY, case, rule_files, rulebook_of


def calculator(*formulas, fact="integer", saved=1, inputs="{x: Quote!A1}", outputs="{base: Quote!B1}"):
    """The input is in A1, the premium in B1, and further formulas to its right."""
    return {
        "rules/plan.yaml": f"facts: {{x: {fact}, y: integer}}\n---\n"
        f"product: plan\nworkbook: calc.xlsx\ninputs: {inputs}\noutputs: {outputs}\n",
        "rules/calc.xlsx": xlsx(
            {"Quote": [[saved, *formulas]], "Age's rates": [[1, 100], [2, 200], ["Non-metro ", 300]]},
            names={"Entry": "Quote!$A$1", "Rates": "'Age''s rates'!$A$1:$B$3"},
        ),
    }


LOOK_UP = "=VLOOKUP(A1,Rates,2,FALSE)"


def test_facts_are_tied_to_cells_or_names_and_further_outputs_come_back():
    files = calculator(LOOK_UP, '="band "&A1', inputs="{x: entry}", outputs="{base: quote!$B$1, band: Quote!C1}")
    ruling = quote(files, x=2)
    assert (ruling.outputs["total"], ruling.outputs["band"]) == (200, "band 2")
    assert (ruling.cells, ruling.fired[0].location) == (("Quote!B1", "Quote!C1"), "rules/calc.xlsx, sheet Quote, B1")


def test_a_missing_input_is_asked_for_and_the_saved_one_is_never_used():
    ruling = quote(calculator(LOOK_UP))
    assert ([need.fact for need in ruling.needs], ruling.needs_exact) == (["x"], False)


@pytest.mark.parametrize(
    ("fact", "saved", "formula", "given", "base"),
    [
        ("boolean", "No ", '=IF(A1="yes",2,1)', "yes", 2),
        ("boolean", "Y", '=IF(A1="N",2,1)', "no", 2),
        ("boolean", None, '=IF(A1="Yes",2,1)', "yes", 2),
        ("boolean", 0, "=IF(A1=1,2,1)", "yes", 2),
        ("boolean", False, "=IF(A1=TRUE,2,1)", "yes", 2),
        ("boolean", "Non-X", '=IF(A1="x",2,1)', "yes", 2),
        ("{type: boolean, values: {yes: [Owner], no: [Tenant]}}", "Owner", '=IF(A1="Tenant",2,1)', "no", 2),
        ("{values: {metro: [Zone 1], rural: [Zone 2]}}", "Zone 2", '=IF(A1="Zone 1",2,1)', "metro", 2),
        ("{values: [metro, non_metro]}", "Metro", LOOK_UP, "non_metro", 300),
        ("text", "Metro", '=IF(A1="South West ",2,1)', "south west", 2),
        ("{values: [1, 2]}", 1, LOOK_UP, "2", 200),
        ("{type: number, unit: percent}", Shown(0.1, "0%"), "=A1*1000", "25%", 250),
        ("{type: number, unit: percent}", Shown(None, "0%"), "=A1*1000", "25%", 250),
        ("{type: number, unit: percent}", 10, "=A1*10", "25%", 250),
        ("date", date(2000, 1, 1), "=YEAR(A1)", "1990-05-05", 1990),
        ("integer", "#N/A", "=A1", "4", 4),
        ("integer", 1, '=TEXT(A1*1000,"#,##0.00")', "2", 2000),
    ],
)
def test_a_fact_is_entered_in_the_form_that_the_formulas_expect(fact, saved, formula, given, base):
    assert quote(calculator(formula, fact=fact, saved=saved), x=given).outputs["base"] == base


@pytest.mark.parametrize(("fact", "given"), [("boolean", "yes"), ("{values: [metro, rural]}", "metro")])
def test_a_fact_that_the_workbook_has_no_word_for_is_never_priced_as_its_else(fact, given):
    files = calculator('=IF(A1="Zone 1",2,1)', fact=fact, saved="Zone 2")
    ruling, [finding] = quote(files, x=given), check(rule_files(files))
    assert (ruling.status, finding.severity, "no word for any value of x" in ruling.cause) == ("error", "error", True)


@pytest.mark.parametrize(
    ("files", "warned"),
    [
        (calculator("=C1*2", 5), ["No output depends on Quote!A1"]),
        (calculator("=1000*(1+A1)", fact="{type: number, unit: percent}", saved=0.1), ["The cell holds 0.1"]),
        (calculator('=INDIRECT("A1")'), []),
        (calculator("=SUM(A1:A9)+5", saved=None), []),
        (calculator("=Entry+5", saved=None), []),
    ],
)
def test_check_warns_of_an_input_that_may_not_do_what_was_meant(files, warned):
    assert [finding.message.partition(",")[0] for finding in check(rule_files(files))] == warned


def test_a_premium_of_nothing_is_no_price():
    assert quote(calculator("=IFERROR(VLOOKUP(A1,Rates,2,FALSE),0)"), x=9).status == "no_rule"


@pytest.mark.parametrize(("fact", "test"), [("text", 'A1="Pug"'), ("number", "AND(A1>42.5,A1<42.7)")])
def test_a_price_that_changes_for_a_constant_within_a_formula_is_found(fact, test):
    old, new = (rulebook_of(calculator(f"=IF({test},{price},100)", fact=fact, saved=None)) for price in (600, 900))
    [change] = difference(old, new, DAY).changes
    assert change.after.outputs["base"] == 900


def test_today_is_the_date_of_the_ruling():
    files = calculator("=YEAR(TODAY())")
    assert [quote(files, date(year, 1, 1), x=1).outputs["base"] for year in (2020, 2031)] == [2020, 2031]
    with pytest.raises(UndatedError):
        quote(files, None, x=1)


@pytest.mark.parametrize("words", ["Not offered", "Refer to an underwriter", ""])
def test_words_in_place_of_a_premium_mean_that_there_is_no_price(words):
    ruling = quote(calculator(f'=IF(A1>65,"{words}",100)'), x=70)
    assert ruling.status == "no_rule"
    assert f'B1 says "{words}"' in ruling.cause


@pytest.mark.parametrize(("formula", "error"), [(LOOK_UP, "#N/A"), ("=1/(A1-7)", "#DIV/0!")])
def test_an_error_is_traced_to_the_cell_where_it_arose_and_spoils_no_later_quote(formula, error):
    rulebook = rulebook_of(calculator("=ABS(C1)*2", "=D1+1", formula))
    failed, priced = (rulebook.quote("plan", case(rulebook, {"x": x})) for x in (7, 1))
    assert (failed.status, priced.status) == ("error", "decided")
    assert failed.cause.startswith("rules/calc.xlsx, sheet Quote, D1: ")
    assert error in failed.cause


@pytest.mark.parametrize(
    ("formulas", "place", "problem"),
    [
        (["=C1+A1", "=C1+1"], "C1", "circular"),
        (["=IFERROR(C1,5)", "=D1", "=C1"], ("C1", "D1"), "circular"),
        (["=IFERROR(C1,5)", "=MORTALITY(A1)"], "C1", "MORTALITY is unknown"),
        (["=IFERROR(C1,5)", "=Loading*2"], "C1", "does not define"),
        (["=A1*C1", "=RAND()"], "C1", "a different price each time"),
        (["=A1*[1]Rates!A1"], "B1", "another workbook"),
    ],
)
def test_a_broken_formula_is_an_error_with_its_cell_in_a_quote_and_in_check(formulas, place, problem):
    files = calculator(*formulas)
    ruling, [finding, *_] = quote(files, x=1), check(rule_files(files))
    assert (ruling.status, ruling.cause) == ("error", f"{finding.location}: {finding.message}")
    assert finding.location.endswith(place)
    assert problem in finding.message


def test_a_formula_that_cannot_be_parsed_is_an_error_with_its_cell():
    assert "sheet Quote, C1: " in quote(calculator("=C1+A1", '="open'), x=1).cause


def test_a_cell_that_two_formulas_share_is_not_taken_for_a_circle():
    assert check(rule_files(calculator("=C1+D1+SUM(C1:D1)", "=D1+A1", "=A1"))) == []


@pytest.mark.parametrize(
    ("inputs", "problem"),
    [
        ("{x: Qoute!A1}", 'Did you mean "Quote"?'),
        ("{x: A1}", "neither a cell"),
        ("{x: Quote!ZZZ1}", "neither a cell"),
        ("{x: Rates}", "must stand for one cell"),
        ("{x: Entry, y: Quote!A1}", "the same cell"),
    ],
)
def test_a_wrong_tie_is_reported_at_its_line(inputs, problem):
    [finding] = check(rule_files(calculator(LOOK_UP, inputs=inputs)))
    assert finding.location == "rules/plan.yaml:5"
    assert problem in finding.message


def test_two_products_on_one_workbook_never_see_each_others_inputs():
    other = "product: other\nworkbook: calc.xlsx\ninputs: {y: Quote!C1}\noutputs: {base: Quote!B1}"
    rulebook = rulebook_of(calculator("=A1*C1", 10) | {"rules/other.yaml": other})
    assert rulebook.quote("other", case(rulebook, {"y": 99})).outputs["base"] == 99
    assert rulebook.quote("plan", case(rulebook, {"x": 2})).outputs["base"] == 20


def test_concurrent_quotes_never_see_each_others_inputs():
    rulebook = rulebook_of(calculator("=A1*10000+C1", 0, inputs="{x: Quote!A1, y: Quote!C1}"))

    def base(number):
        return rulebook.quote("plan", case(rulebook, {"x": number, "y": number})).outputs["base"]

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(base, range(1, 1000))) == [number * 10001 for number in range(1, 1000)]
    finally:
        sys.setswitchinterval(interval)


@pytest.mark.parametrize(
    ("declared", "cell", "read"),
    [
        ("date", "=DATE(2026,3,1)+A1", date(2026, 3, 2)),
        ("{type: number, unit: percent}", Shown(0.2, "0%"), 20),
        ("boolean", '=IF(A1>0,"Yes","No")', True),
        ("{type: choice, values: [non_metro]}", "Non-metro", "non_metro"),
        ("boolean", "Perhaps", "Perhaps"),
        ("{type: money, max: 10}", "=A1*50", 50),
    ],
)
def test_a_further_output_is_read_as_it_is_declared(declared, cell, read):
    files = calculator("=A1*100", cell, outputs="{base: Quote!B1, y: Quote!C1}")
    files["rules/plan.yaml"] = files["rules/plan.yaml"].replace("y: integer", f"y: {declared}")
    assert quote(files, x=1).outputs["y"] == read


@pytest.mark.parametrize(
    ("fact", "formula", "given", "nearest"),
    [
        ("integer", "=IF(A1/1000>500,330,130)", 490_000, "500001"),
        ("date", "=IF(A1>DATE(2027,3,31),90,30)", "2027-03-01", "2027-04-01"),
    ],
)
def test_the_nearest_value_with_another_price_is_found_through_the_formulas(fact, formula, given, nearest):
    book = rulebook_of(calculator(formula, fact=fact))
    ruled = rule_on(book, book.product("plan"), case(book, {"x": given}), explain=True)
    assert ruled.to_json()["would_change"]["to"] == nearest


def test_a_changed_derivation_of_an_input_is_a_change_of_price():
    old, new = (
        rulebook_of(calculator("=IF(A1>65,200,100)", fact=f"{{type: integer, derive: '= {formula}'}}"))
        for formula in ("y * 1", "y + 1")
    )
    assert [change.example["y"] for change in difference(old, new, DAY).changes] == [65]
