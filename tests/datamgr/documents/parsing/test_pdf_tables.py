"""A PDF's tables come out whole, and a table that only lays out clauses gives those clauses."""

import io
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reportlab.platypus import SimpleDocTemplate, Table

from datamgr.documents.parsing.outline import outline_of
from datamgr.documents.parsing.passages import passages_of
from datamgr.documents.parsing.readers.pdf import read_pdf
from tests.datamgr.documents.parsing.test_outline import tree
from tests.datamgr.documents.pdfs import HEIGHT, boxes, columns, grid, lines, pdf, photograph, picture, pictured_table

HEADER = ("Zone", "Item", "Limit")
BOLD_HEADER = [f"*{cell}*" for cell in HEADER]


def tables(*pages):
    return [(block.page, block.continues, block.rows) for block in read_pdf(pdf(*pages)).blocks if block.rows]


def prose(subject, count):
    return "\n".join(f"We pay for {subject} of kind {at}. Tell us of it at once." for at in range(count))


def test_a_table_with_merged_cells_that_runs_over_pages_is_one_table_with_its_header():
    first = [
        grid([BOLD_HEADER], top=600),
        boxes((60, 620, 150, 40, "North"), (60, 660, 150, 20, "South"), (210, 660, 300, 20, "Not offered")),
        grid([["Cash", "500"], ["Art", "900"]], left=210, top=620),
    ]
    assert tables(first, [grid([["West", "Wine", "300"]], top=130)]) == [
        (1, False, (HEADER, ("North", "Cash", "500"), ("North", "Art", "900"), ("South", *["Not offered"] * 2))),
        (2, True, (HEADER, ("West", "Wine", "300"))),
    ]


def test_a_header_that_is_printed_again_is_not_a_row():
    pages = [[grid([BOLD_HEADER, [zone, "Cash", "500"]], top=300)] for zone in ("North", "South")]
    assert tables(*pages)[1] == (2, True, (HEADER, ("South", "Cash", "500")))


def test_a_table_with_a_header_of_its_own_is_not_the_rest_of_the_one_before():
    first = [grid([BOLD_HEADER, ["North", "Cash", "500"]], top=600)]
    second = [grid([["*Age*", "*Plan*", "*Rate*"], ["30", "Gold", "12"]], top=130)]
    assert [continues for _, continues, _ in tables(first, second)] == [False, False]


def test_a_merged_cell_that_the_page_cuts_keeps_its_text():
    first = [grid([HEADER, ["North", "Cash", "500"]], top=600)]
    second = [boxes((60, 130, 150, 40, "")), grid([["Art", "900"], ["Wine", "300"]], left=210, top=130)]
    assert tables(first, second)[1][2] == (HEADER, ("North", "Art", "900"), ("North", "Wine", "300"))


def test_a_row_that_the_page_cuts_is_one_row():
    first = [grid([HEADER, ["North", "Cash kept in", "500"]], top=600)]
    second = [grid([["", "a safe", ""], ["South", "Art", "900"]], top=130)]
    assert [rows[1:] for _, _, rows in tables(first, second)] == [
        (("North", "Cash kept in a safe", "500"),),
        (("South", "Art", "900"),),
    ]


def test_a_table_that_flows_into_the_next_column_is_one_table():
    left = grid([["Item", "Limit"], ["Cash", "500"]], top=130, width=100)
    right = grid([["Art", "900"], ["Wine", "300"]], top=130, left=320, width=100)
    assert tables([left, right]) == [(1, False, (("Item", "Limit"), ("Cash", "500"), ("Art", "900"), ("Wine", "300")))]


def test_titled_lists_in_one_grid_are_tables_under_their_titles():
    page = [
        boxes((60, 130, 300, 20, "*Indoors*"), (60, 190, 300, 20, "*Outdoors*")),
        grid([["Item", "Limit"], ["Cash", "500"]], top=150),
        grid([["Item", "Limit"], ["Shed", "900"]], top=210),
    ]
    reading = read_pdf(pdf(page))
    assert tree(reading) == ["Indoors", "Outdoors"]
    assert reading.blocks[-1].rows == (("Item", "Limit"), ("Shed", "900"))


def test_rows_of_figures_need_no_rule_between_them_and_a_wrapped_row_stays_whole():
    body = boxes(
        *[(60, 150, 150, 32, "Cash\nArt"), (210, 150, 150, 32, "500\n900")],
        *[(60, 182, 150, 32, "Wine and\nSpirits"), (210, 182, 150, 32, "300 for\neach case")],
    )
    ((_, _, rows),) = tables([grid([["Item", "Limit"]], top=130), body])
    assert rows[1:] == (("Cash", "500"), ("Art", "900"), ("Wine and Spirits", "300 for each case"))


def test_a_table_with_no_outer_border_keeps_its_outer_columns():
    def rules(canvas):
        canvas.lines([(60, HEIGHT - top, 360, HEIGHT - top) for top in (120, 133, 146)])
        canvas.line(210, HEIGHT - 120, 210, HEIGHT - 146)

    assert tables([rules, columns([["Item", "Cover"], ["Cash", "Yes"]])])[0][2] == (("Item", "Cover"), ("Cash", "Yes"))


def test_a_table_without_rules_is_found_by_its_columns():
    rows = [BOLD_HEADER, ["North", "Cash kept in", "500"], ["", "a safe"], ["South", "Art", "900"]]
    page = [lines("These are the limits that apply in each of the zones below.", top=110), columns(rows)]
    reading = read_pdf(pdf([*page, lines("Ask for more.", top=190)]))
    assert [block.text for block in reading.blocks[1:]] == [
        "Zone | Item | Limit\nNorth | Cash kept in a safe | 500\nSouth | Art | 900",
        "Ask for more.",
    ]


LOOKS = {
    "no rules": [],
    "rules between rows": [("LINEBELOW", (0, 0), (-1, -1), 0.5, "black")],
    "rules between columns": [("BOX", (0, 0), (-1, -1), 0.5, "black"), ("LINEAFTER", (0, 0), (-1, -1), 0.5, "black")],
    "stripes": [("ROWBACKGROUNDS", (0, 0), (-1, -1), ["lightgrey", "white"])],
}


@pytest.mark.parametrize("repeated", [0, 1])
@pytest.mark.parametrize("look", LOOKS)
def test_a_long_table_is_whole_however_it_is_ruled(look, repeated):
    rows = [("Age", "Silver", "Gold")]
    rows += [
        (f"{age} years" + "\nor more" * (age % 3 == 0), f"{age * 137:,}", f"{age * 291:,}") for age in range(1, 90)
    ]
    content, style = io.BytesIO(), [("FONT", (0, 0), (-1, 0), "Helvetica-Bold"), *LOOKS[look]]
    SimpleDocTemplate(content).build([Table(rows, 130, style=style, repeatRows=repeated)])
    first, *rest = read_pdf(content.getvalue()).blocks
    assert {(part.continues, part.rows[0]) for part in rest} == {(True, rows[0])}
    found = [*first.rows, *(row for part in rest for row in part.rows[1:])]
    assert found == [tuple(cell.replace("\n", " ") for cell in row) for row in rows]


@pytest.mark.parametrize("marks", [("1.", "2.", "3."), ("4.1", "4.2", "4.3"), ("(a)", "(b)", "(c)")])
def test_clauses_set_off_from_their_numbers_are_no_table(marks):
    rows = zip(marks, ["Up to 500 in cash.", "Up to 900 in art.", "Up to 300 in wine."], strict=True)
    reading = read_pdf(pdf([columns(list(rows), lefts=(60, 110))]))
    assert [section.number for section in outline_of(reading.blocks).sections[1:]] == [m.strip("(.)") for m in marks]


def test_a_number_and_a_title_in_two_boxes_are_a_heading():
    banner = boxes((60, 130, 30, 20, "*4.1*"), (90, 130, 300, 20, "*Claims*"))
    assert tree(read_pdf(pdf([banner, lines("Tell us at once.", top=180)]))) == ["4.1"]


def test_clauses_laid_out_in_a_table_are_in_the_outline_with_their_whole_text():
    first = boxes(
        (60, 130, 450, 20, "*What is insured?*"),
        *[(60, 150, 100, 200, "*Fire*"), (160, 150, 350, 200, prose("fire", 15))],
        *[(60, 350, 100, 200, "*Flood*"), (160, 350, 350, 200, prose("flood", 15))],
    )
    second = boxes(
        *[(60, 130, 100, 20, ""), (160, 130, 350, 20, "Tides are no flood, wherever they may reach.")],
        *[(60, 150, 100, 20, "*Theft*"), (160, 150, 350, 20, "We pay for theft if there are signs of force.")],
    )
    reading = read_pdf(pdf([lines("This policy has three covers.", top=100), first], [second]))
    assert tree(reading) == ["What is insured?", "  Fire", "  Flood", "  Theft"]
    flood = outline_of(reading.blocks).sections[3]
    assert reading.blocks[flood.stop - 1].text == "Tides are no flood, wherever they may reach."


def test_what_is_and_is_not_covered_side_by_side_stay_under_their_own_headings():
    page = boxes(
        *[(40, 130, 260, 20, "*Covered*"), (300, 130, 260, 20, "*Not covered*")],
        *[(40, 150, 260, 200, prose("fire", 15)), (300, 150, 260, 200, prose("rust", 15))],
    )
    outline = outline_of(read_pdf(pdf([page])).blocks)
    found = {(outline.sections[passage.section].title, "rust" in passage.text) for passage in passages_of(outline)}
    assert found == {("Covered", False), ("Not covered", True)}


def test_a_picture_of_a_table_is_reported_and_a_photograph_is_not():
    text = lines(prose("fire", 5))
    reading = read_pdf(pdf([text, picture(photograph())], [text, picture(pictured_table())], [text]))
    assert (reading.pictures, reading.unread) == ((2,), ())


STEPS = st.integers(1, 3)
CELLS = st.lists(st.tuples(STEPS, STEPS, STEPS, STEPS, st.booleans()), max_size=8, unique_by=lambda cell: cell[:2])


@settings(deadline=None, derandomize=True, max_examples=150)
@given(st.lists(CELLS, min_size=1, max_size=3))
def test_any_boxes_lose_no_word_and_make_tables_with_even_rows(pages):
    drawn = [
        [
            (90 * left, 130 + 20 * top, 90 * wide, 20 * high, f"W{page}x{left}x{top}" if filled else "")
            for left, top, wide, high, filled in cells
        ]
        for page, cells in enumerate(pages)
    ]
    blocks = read_pdf(pdf(*([boxes(*cells)] for cells in drawn))).blocks
    assert {word for block in blocks for word in block.text.split()} - {"|"} == {
        cell[-1] for cells in drawn for cell in cells if cell[-1]
    }
    for before, block in pairwise(blocks):
        assert len(set(map(len, block.rows))) <= 1
        assert not (block.rows and block.continues) or block.rows[0] == before.rows[0]
