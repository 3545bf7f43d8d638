import io
from itertools import count, islice

import pytest

from engine.errors import InputError
from engine.facts.fact import Fact
from engine.sheets.tabular import data_rows
from tests.engine.sheets.workbooks import xlsx

FACTS = {"age": Fact("age", "integer"), "start": Fact("start", "date")}
FACTS |= {"loss": Fact("loss", "money"), "limit": Fact("limit", "money")}
FACTS["worth"] = FACTS["loss"]


def rows_of(content, file="cases.csv"):
    return list(data_rows(file, io.BytesIO(content.encode() if isinstance(content, str) else content), FACTS.get))


def cells_of(content, file="cases.csv"):
    return [row.problem or row.cells for row in rows_of(content, file)]


@pytest.mark.parametrize(
    "text",
    [
        "age,loss\n30,1250.5\n40,\n",
        "\ufeffage,loss\r\n30,1250.5\r\n40,\r\n",
        "age,loss\r30,1250.5\r40",
        "age;loss\n30;1.250,5\n40;\n",
        "sep=|\nage|loss\n30|1250.5\n40|\n",
        "age\tloss\n30\t1250.5\n40\t\n",
        'Claims, by age\n\n age , loss,\n30, "1250.5",\n,,\n age , loss,\n40,,\n',
    ],
)
def test_a_csv_file_reads_the_same_however_it_was_saved(text):
    assert cells_of(text) == [{"age": "30", "loss": "1250.5"}, {"age": "40"}]


def test_a_column_that_hides_its_decimal_mark_follows_the_others():
    assert cells_of("loss;limit\n12,5;1.250\n") == [{"loss": "12.5", "limit": "1250"}]
    assert cells_of("loss;limit\n12.5;1.250\n") == [{"loss": "12.5", "limit": "1.250"}]


def test_one_date_tells_the_order_of_its_whole_column():
    assert cells_of("start\n1/2/2011\n2/24/2011\n") == [{"start": "2011-01-02"}, {"start": "2011-02-24"}]
    assert cells_of("start\n1/2/2011\n24/2/2011\n")[0] == {"start": "2011-02-01"}


def test_a_row_with_too_many_cells_or_a_total_is_a_problem_and_the_rest_are_read():
    rows = rows_of("ref,loss\na,1,250\nb,5\nTotal,1255\n")
    assert [(row.number, bool(row.problem)) for row in rows] == [(2, True), (3, False), (4, True)]


def test_two_columns_may_share_a_title_unless_they_give_one_fact():
    assert cells_of("note,age,note\na,3,b\n") == [{"note": "a", "age": "3", "note 2": "b"}]
    with pytest.raises(InputError, match='"loss" and "worth" both give loss'):
        rows_of("loss,worth\n1,2\n")


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("a.csv", "age\né\n".encode("cp1252"), "not UTF-8"),
        ("a.csv", "age\n1\n".encode("utf-16"), "not UTF-8"),
        ("a.csv", 'age,loss\n1,2\n3,"4\n5,6\n', r"a\.csv:3: .* quotation mark"),
        ("a.csv", "", "It is empty"),
        ("a.csv", "years,amount\n1,2\n", "first row holds: years, amount"),
        ("a.numbers", "", "Save it as XLSX or CSV"),
        ("a.json", '[\n{"age": 1}\n]', "Write JSON Lines"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(file, content, message):
    with pytest.raises(InputError, match=message):
        rows_of(content, file)


def test_a_workbook_is_read_from_its_first_sheet_with_a_header():
    content = xlsx({"Read me": [["Claims"]], "Data": [["Claims"], ["age", "loss"], [30, "=A3*2"], [40, "#REF!"]]})
    assert cells_of(content, "a.xlsx") == [{"age": "30", "loss": "60"}, "loss: The cell holds the error #REF!."]


def test_a_merged_cell_gives_its_value_to_each_of_its_rows():
    content = xlsx({"Data": [["age", "loss"], [30, 1], [None, 2]]}, ["A2:A3"])
    assert cells_of(content, "a.xlsx") == [{"age": "30", "loss": "1"}, {"age": "30", "loss": "2"}]


def test_each_bad_json_line_is_a_problem_of_its_own():
    rows = rows_of('{"loss": 0.10}\n\n{"loss"\n7\n{"loss": "\\ud800"}\n', "a.jsonl")
    assert str(rows[0].cells["loss"]) == "0.10"
    assert [row.number for row in rows if row.problem] == [3, 4, 5]


def test_rows_come_before_the_file_has_ended_and_it_is_left_open():
    class Endless(io.RawIOBase):
        lines = count()

        def readable(self):
            return True

        def readinto(self, buffer):
            number = next(self.lines)
            assert number < 100_000
            line = f"{number or 'age'}\n".encode()
            buffer[: len(line)] = line
            return len(line)

    content = io.BufferedReader(Endless())
    rows = data_rows("a.csv", content, FACTS.get)
    assert next(islice(rows, 4999, None)).cells == {"age": "5000"}
    del rows
    assert not content.closed
