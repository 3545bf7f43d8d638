from datetime import date, datetime
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import to_json
from engine.facts.vocabulary import FactsError, Vocabulary

FACTS = Vocabulary(
    {
        fact.name: fact
        for fact in [
            Fact("loss", "money", min=Decimal(0), currency="INR", also=("worth",)),
            Fact("rate", "number"),
            Fact("share", "number", unit="percent", max=Decimal(100)),
            Fact("months", "integer", unit="months"),
            Fact("start", "date"),
            Fact("smoker", "boolean"),
            Fact("peril", "choice", values=("simple_theft", "fire"), words={"fire": ("blaze",)}),
            Fact("code", "text"),
            Fact("ages", "integer", many=True),
            Fact("floor", "integer", optional=True),
            Fact("anything", "any", optional=True, null_if_absent=True),
            Fact("verdict", "boolean"),
        ]
    },
    outputs=["verdict"],
)


@pytest.mark.parametrize(
    ("name", "raw", "as_json"),
    [
        *(("loss", text, "500000") for text in ["5L", "5 lakh", "₹5,00,000", "500,000", "Rs. 5 Lakhs", "0.05 Cr"]),
        ("loss", 800, "800"),
        ("loss", 0.1, "0.1"),
        ("loss", Decimal("1E+3"), "1000"),
        ("rate", "18%", "0.18"),
        ("rate", "1.10", "1.10"),
        ("rate", "-0", "0"),
        ("rate", 1e-7, "0.0000001"),
        ("share", "50%", "50"),
        ("months", "2 years", "24"),
        ("months", "Two years", "24"),
        ("months", "010", "10"),
        *(("start", text, "2026-03-21") for text in ["2026-03-21", "21/3/2026", "21 March 2026", "Mar 21, 2026"]),
        ("start", date(2026, 3, 21), "2026-03-21"),
        ("start", datetime.fromisoformat("2026-03-21T10:00"), "2026-03-21"),
        ("smoker", "No", False),
        ("smoker", True, True),
        ("peril", "Simple Theft", "simple_theft"),
        ("peril", "blaze", "fire"),
        ("code", "010", "010"),
        ("code", "none", "none"),
        ("ages", "32,450", ["32", "450"]),
        ("ages", [32, "45"], ["32", "45"]),
        ("ages", 32, ["32"]),
        ("ages", "none", []),
        ("floor", "none", None),
        ("anything", '{"a": [1.5, "none"]}', {"a": ["1.5", "none"]}),
        ("anything", "true", True),
    ],
)
def test_a_value_is_typed_by_its_declaration(name, raw, as_json):
    assert to_json(FACTS.read({name: raw})) == {name: as_json}


@pytest.mark.parametrize(
    ("name", "raw", "reason"),
    [
        ("loss", -1, "below the least allowed, 0"),
        ("loss", "50,00", "a comma between digits must group them"),
        ("loss", "$5", "not in INR"),
        ("loss", True, "not a number"),
        ("loss", "none", 'not "optional"'),
        ("loss", [1], "one value"),
        ("rate", float("nan"), "not a number"),
        ("rate", Decimal("Infinity"), "not a number"),
        ("rate", Decimal("1e999999999"), "at most 30 digits"),
        ("rate", Decimal("1e-999999999"), "zeros after the point"),
        pytest.param("code", 10**5000, "at most 30 digits", id="a vast integer"),
        ("share", 101, "above the most allowed"),
        ("months", "1.5", "not a whole number"),
        ("months", "90 days", "not a number"),
        ("start", "3/4/2026", "could be 2026-04-03 or 2026-03-04"),
        ("start", "2026-02-30", "not a day of the calendar"),
        ("peril", "fyre", 'Did you mean "fire"?'),
        ("ages", list(range(1001)), "at most 1000"),
        ("anything", "[" * 30 + "]" * 30, "nests at most"),
        ("los", 5, 'Did you mean "loss"?'),
        ("los", None, 'Did you mean "loss"?'),
        ("verdict", True, "output of a decision"),
    ],
)
def test_a_value_outside_its_declaration_is_refused_by_name(name, raw, reason):
    with pytest.raises(FactsError) as refusal:
        FACTS.read({name: raw})
    assert reason in refusal.value.reasons[name]


def test_null_and_empty_text_are_unknown():
    assert FACTS.read({"loss": None, "code": " ", "floor": "", "ages": ""}) == {}


def test_a_fact_answers_to_its_other_names_but_has_one_value():
    assert FACTS.read({"Worth": 5, "loss": "5"}) == {"loss": 5}
    with pytest.raises(FactsError, match="given twice"):
        FACTS.read({"worth": 5, "loss": 6})


def test_every_refusal_comes_at_once():
    with pytest.raises(FactsError) as refusal:
        FACTS.read({"loss": "much", "smoker": "maybe", "rate": 1})
    assert list(refusal.value.reasons) == ["loss", "smoker"]


_SCALARS = st.booleans() | st.integers() | st.floats() | st.decimals() | st.text('0123456789,.-/% eL₹{}[]"no')


@given(
    st.recursive(_SCALARS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2))
)
def test_any_value_is_refused_or_is_written_out_in_a_form_that_reads_back(raw):
    for name in FACTS.keys() - {"anything"}:
        try:
            values = FACTS.read({name: raw})
        except InputError:
            continue
        assert FACTS.read(to_json(values)) == values
