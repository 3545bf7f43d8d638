import pytest

from agents.tools.rulings.ruling import rule_on
from engine.errors import InputError
from engine.pricing.grid_labels import ages_of, shape_of, sum_insured_of
from engine.proof.check import check
from tests.engine.pricing.quotes import amounts, quote
from tests.engine.sheets.workbooks import Shown, xlsx
from tests.workspaces import case, rule_files, rulebook_of

HEADER, YOUNG, OLD = ["Age", "3L", "5L"], ["0-35", 100, 200], ["36-60", 300, 400]


def grid(*rows, merged=(), **sheets):
    return {"rules/products/plan.xlsx": xlsx({"Individual": rows, **sheets}, merged)}


@pytest.mark.parametrize(
    ("texts", "ages"),
    [
        (["18-35", "18 – 35", "18‑35", "18 to 35 yrs", "Age 18 years - 35 years", "18-35 (years)"], (18, 35)),
        (["18-35*", "Above 17 up to 35", "over 17 and upto 35 years"], (18, 35)),
        (["76+", "76+ years", "76 yrs +", "76 & above", ">= 76", "> 75", "Above 75 years", "76 plus"], (76, 120)),
        (["91 days - 17 years", "3 months-17", "91D-17Y", "Up to 17", "< 18", "17 and under"], (0, 17)),
        (["3-11 months", "under 6 months", "0"], (0, 0)),
        (["45", "45 years", "45.0"], (45, 45)),
        (["", "Age", "18-", "2026-01-05", "18/35", "17.5"], None),
    ],
)
def test_a_band_is_read_as_people_write_it(texts, ages):
    assert {text: ages_of(text) for text in texts} == dict.fromkeys(texts, ages)


@pytest.mark.parametrize(
    ("names", "shape"),
    [
        (["Individual", "1A", "1 Adult", "Self", "Individual Plan"], (1, 0)),
        (["2A", "2 Adults", "Couple", "Self + Spouse"], (2, 0)),
        (["2A+1C", "2 Adults + 1 Child", "2a_1c", "2A1C", "Floater (two adults and one kid)"], (2, 1)),
        (["1A+4C", "1 Adult & 4 Children", "Self + 4 children"], (1, 4)),
        (["Notes", "2A+1C old", "2026"], None),
    ],
)
def test_a_family_shape_is_read_from_the_name_of_its_sheet(names, shape):
    assert {name: shape_of(name) for name in names} == dict.fromkeys(names, shape)


def test_a_sum_insured_is_read_as_people_write_it():
    texts = ["5L", "5 Lakhs", "500000", "₹5,00,000", "Rs. 5 lacs", "SI 5L", "0.05 Cr"]
    assert {text: sum_insured_of(text) for text in texts} == dict.fromkeys(texts, 500_000)


SHAPES = [(adults, children) for adults in (1, 2) for children in range(5) if (adults, children) != (1, 0)]
FAMILIES = grid(HEADER, YOUNG, OLD, **{f"{a}A+{c}C": [HEADER, YOUNG, ["36-60", 1, 1000 * a + c]] for a, c in SHAPES})


@pytest.mark.parametrize(("adults", "children"), SHAPES)
def test_a_floater_is_one_look_up_at_the_eldest_adults_age(adults, children):
    ruling = quote(FAMILIES, adults=[30, 45][-adults:], children=[8] * children, sum_insured="5L")
    assert ruling.outputs["total"] == 1000 * adults + children
    assert ruling.cells == (f"{adults}A+{children}C!C3",)


def test_an_individual_plan_adds_up_each_members_own_rate():
    ruling = quote(FAMILIES, adults="35,36", children="8", sum_insured="3L", plan="individual")
    assert amounts(ruling) == ("500.00", "0.00", "500.00")
    assert ruling.cells == ("Individual!B2", "Individual!B3", "Individual!B2")


def test_exact_ages_each_have_their_own_price():
    files = grid(HEADER, *([age, age * 10, age * 20] for age in range(60, 64)))
    assert [quote(files, adults=age, sum_insured="5L").outputs["base"] for age in (60, 61, 63)] == [1200, 1220, 1260]


def test_a_quote_asks_for_the_ages_and_the_sum_and_assumes_the_rest():
    assert [need.fact for need in quote(FAMILIES).needs] == ["adults", "sum_insured"]
    assert quote(FAMILIES, adults="30,31", sum_insured="3L").origins["plan"] == "assumed"


@pytest.mark.parametrize(
    ("facts", "offer"),
    [
        ({"sum_insured": "10L"}, "They offer: 300000, 500000."),
        ({"sum_insured": "4L"}, "They offer: 300000, 500000."),
        ({"adults": "61"}, "They offer: ages 0 to 60."),
        ({"adults": "30,31,32"}, "They offer: Individual, 1A+1C"),
        ({"adults": "none"}, "nobody to insure"),
    ],
)
def test_what_the_grid_does_not_price_has_no_rule_and_says_what_is_offered(facts, offer):
    ruling = quote(FAMILIES, **{"adults": "30", "sum_insured": "5L", **facts})
    assert (ruling.status, ruling.outputs) == ("no_rule", None)
    assert offer in ruling.cause


@pytest.mark.parametrize("price", [None, "N/A", "-", 0, -5])
def test_a_cell_without_a_price_is_never_free_cover(price):
    ruling = quote(grid(HEADER, ["0-35", 100, price]), adults=30, sum_insured="5L")
    assert ruling.status == "no_rule"
    assert "sheet Individual, C2" in ruling.cause


def test_an_age_in_two_bands_is_a_conflict():
    assert quote(grid(HEADER, ["18-25", 1, 2], ["25-35", 3, 4]), adults=25, sum_insured="5L").status == "conflict"


SAVED_BY_PEOPLE = {
    "a title": grid(["Family Health"], ["Year", 2026], [], HEADER, YOUNG, OLD, merged=["A1:C1"]),
    "a title over one column": grid(["Year", 2026], ["Age", "5L"], ["36-60", 400]),
    "two header rows": grid(["Age", "Sum insured"], [None, "3L", "5L"], YOUNG, OLD, merged=["A1:A2", "B1:C1"]),
    "a row of units": grid(HEADER, ["years", "₹", "₹"], YOUNG, OLD),
    "blank rows and columns": grid([], [None, "Age", "3L", None, "5L"], [], [None, "36-60", 300, None, 400]),
    "notes below": grid(HEADER, YOUNG, OLD, [], ["Valid from 1 April"], ["GST", Shown(0.18, "0%")], ["Fee", 50]),
    "notes beside": grid(HEADER, [*YOUNG, None, "Fee", 50], [*OLD, None, "checked"]),
    "a total": grid(HEADER, YOUNG, OLD, ["Total", "=SUM(B2:B3)", "=SUM(C2:C3)"]),
    "a repeated header": grid(HEADER, YOUNG, HEADER, OLD),
    "numbered rows": grid(["No", *HEADER], [1, *YOUNG], [2, *OLD]),
    "two columns of ages": grid(["Age from", "Age to", 300000, 500000], [0, 35, 100, 200], [36, None, 300, 400]),
    "from and to below the header": grid(["Age", None, "3L", "5L"], ["From", "To"], [36, 60, 300, 400]),
    "one title over both ages": grid(["Age band", None, "3L", "5L"], [36, 60, 300, 400], merged=["A1:B1"]),
    "the ages repeated": grid(["Age", "3L", None, "Age", "5L"], ["36-60", 300, None, "36 - 60", 400]),
    "numbers as text": grid(HEADER, YOUNG, ["36 – 60", "300", "₹ 400.00"]),
    "currency formats": grid(["Age", 3e5, Shown(5e5, "₹#,##0")], YOUNG, ["36-60", 300, Shown(400, "₹#,##0.00")]),
    "unsaved formulas": grid(HEADER, YOUNG, ["36-60", "=B2*3", "=C2*2"]),
    "a merged price": grid(HEADER, ["0-35", 100, 400], ["36-60", 300], merged=["C2:C3"]),
    "other sheets": grid(HEADER, OLD, YOUNG, Notes=[["Checked by the actuary"]]),
}


@pytest.mark.parametrize("layout", SAVED_BY_PEOPLE)
def test_a_grid_gives_the_clean_files_price_however_it_was_laid_out(layout):
    assert quote(SAVED_BY_PEOPLE[layout], adults=40, sum_insured="5L").outputs["base"] == 400
    assert check(rule_files(SAVED_BY_PEOPLE[layout])) == []


@pytest.mark.parametrize(
    ("rows", "cell"),
    [
        ([HEADER, YOUNG, ["36-60", 300, "ask Raj"]], "C3"),
        ([HEADER, YOUNG, ["36-60", 300, "#REF!"]], "C3"),
        ([HEADER, YOUNG, ["36-60", 300, "=B3/0"]], "C3"),
        ([HEADER, YOUNG, ["36-60", 300, Shown(0.1, "0%")]], "C3"),
        ([HEADER, YOUNG, ["60-36", 300, 400]], "A3"),
        ([HEADER, YOUNG, [None, 300, 400]], "A3"),
        ([HEADER, YOUNG, ["Seniors", 300, 400]], "A3"),
        ([HEADER, ["Child", 2000, 2600], OLD], "A2"),
        ([["Age", "3 Lks", "5L"], YOUNG], "B1"),
        ([["Age", "3L", None], YOUNG], "C1"),
        ([["Age", "5L", 500000], YOUNG], "C1"),
        ([["Age", "3L", None, "Age", "5L"], ["0-35", 100, None, "0-25", 200]], "D1"),
        ([HEADER, YOUNG, [], ["Age", "SI 1L", "SI 2L"], OLD], "A4"),
    ],
)
def test_a_cell_that_cannot_be_read_stops_the_quote_by_its_name(rows, cell):
    with pytest.raises(InputError, match=f"plan.xlsx, sheet Individual, {cell}: "):
        quote(grid(*rows), adults=30, sum_insured="5L")


def test_check_reports_every_fault_of_a_grid_at_once_with_facts_that_show_it():
    files = grid(HEADER, ["18-25", 1, 2], ["25-30", 3, None], ["32-40", 6, 5], ["41+", "N/A", "?"])
    found = {finding.code: finding for finding in check(rule_files(files))}
    cells = {code: finding.location.rpartition(" ")[2] for code, finding in found.items()}
    assert cells == {"overlap": "A3", "blank_price": "C3", "gap": "A4", "falling_price": "C4", "bad_value": "C5"}
    assert (found["overlap"].example["adults"], found["gap"].example["adults"]) == ((25,), (31,))


def test_bands_below_and_above_31_leave_a_gap_that_a_quote_falls_into():
    files = grid(HEADER, ["< 31", 1, 2], ["> 31", 3, 4])
    [gap] = check(rule_files(files))
    assert (gap.code, gap.example["adults"]) == ("gap", (31,))
    assert quote(files, **gap.example).status == "no_rule"


def test_check_warns_of_rates_on_a_sheet_that_no_quote_reads():
    [finding] = check(rule_files(grid(HEADER, YOUNG, Parents=[HEADER, OLD])))
    assert (finding.severity, finding.location) == ("warning", "rules/products/plan.xlsx, sheet Parents")


def test_two_sheets_for_one_shape_are_a_mistake():
    assert [f.code for f in check(rule_files(grid(HEADER, YOUNG, Self=[HEADER, OLD])))] == ["duplicate_id"]


@pytest.mark.parametrize("facts", [{"adults": "90"}, {"adults": "30", "children": "5"}, {"sum_insured": "4L"}])
def test_nothing_is_asked_for_when_no_answer_could_bring_a_price(facts):
    ruling = quote(grid(HEADER, YOUNG, OLD), **facts)
    assert (ruling.status, ruling.needs) == ("no_rule", ())
    assert "They offer" in ruling.cause


def test_an_explained_quote_names_the_nearest_age_and_sum_with_another_price():
    book = rulebook_of(grid(HEADER, YOUNG, OLD))
    ruled = rule_on(book, book.product("plan"), case(book, {"adults": "34", "sum_insured": "3L"}), explain=True)
    changes = [(change.fact, change.to, change.outputs["total"]) for change in ruled.explanation.changes]
    assert changes == [("adults", (36,), 300), ("sum_insured", 500_000, 200)]
