from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.chat.language.quantities import quantities

TODAY = date(2026, 3, 10)


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("on the 2nd of this month", ["2026-03-02"]),
        ("on the 23rd of last month", ["2026-02-23"]),
        ("two days back", ["2026-03-08"]),
        ("the day before yesterday", ["2026-03-08"]),
        ("last night", ["2026-03-09"]),
        ("on 20 Dec", ["2025-12-20"]),
        ("on 24/02/26", ["2026-02-24"]),
        ("on 03/02/2026", ["2026-02-03", "2026-03-02"]),
    ],
)
def test_a_date_is_each_day_that_it_could_be(text, days):
    (found,) = quantities(text, TODAY)
    assert sorted(map(str, found.days)) == days


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("5L, ten lakh or ₹1,50,000", [500_000, 1_000_000, 150_000]),
        ("one lakh twenty thousand", [120_000]),
        ("a forty-six year old", [46]),
        ("2 years and 3 months", [27]),
        ("a year and a half", [1.5]),
        ("two little ones, hundreds of things, oh dear", [2]),
        ("twice a year, at 7:30", []),
    ],
)
def test_an_amount_is_read_however_it_is_put(text, amounts):
    assert [one.amount for one in quantities(text, TODAY) if one.amount is not None] == amounts


PIECES = ["no", "2A", "5L", "₹", "-3", "1e99", "hundred", "and", ",", "½", "٣", "a day", "ago", "9" * 40, "İ", "31 Feb"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=8).map(" ".join))
def test_whatever_is_typed_each_quantity_lies_in_the_text(text):
    assert all(0 <= one.start < one.end <= len(text) for one in quantities(text, TODAY))
