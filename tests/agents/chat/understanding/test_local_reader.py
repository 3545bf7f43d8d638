"""What the local reader makes of a message, in a workspace that has no `means`."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agents.chat.desk import open_desk
from agents.chat.dialogue.people import ages_of, people_in
from agents.chat.dialogue.state import PEOPLE, State
from agents.chat.understanding.understand import Understanding
from agents.tools.context import Context
from datamgr.store import open_store
from engine.facts.values import AS_OF, show
from tests.workspaces import DAY, rulebook_of

RULES = """
    facts:
      cause: {type: choice, values: {burglary: [break-in, broke in, forced the door], wear: [wear and tear], fire: []}}
      item: {type: choice, values: {jewellery: [jewelry], laptop: []}}
      loss: {type: money, currency: CHF, min: 0, also: [worth]}
      excess: {type: money, currency: CHF, assume: 0}
      months_insured: {type: integer, unit: months, ask: "How long has the policy run?"}
      age: {type: integer, max: 120}
      claims: integer
      share: {type: number, unit: percent}
      weight: {type: number, unit: kg}
      loss_date: date
      smoker: {type: boolean, values: {yes: [smokes, smoker], no: [non-smoker]}}
      warranty: boolean
      extras: {type: choice, many: yes, values: [wifi, parking]}
      cltv: {type: money, origin: record}
      noted: text
    ---
    decision: all
    rules:
      - then:
          noted: = string([cause, item, loss, excess, months_insured, age, claims, share, weight, loss_date, smoker,
                           warranty, extras, cltv])
"""


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    with open_store(tmp_path_factory.mktemp("reader"), {}) as store:
        yield open_desk(Context(rulebook_of(RULES), store))


def read(desk, message, topic="decision:all", trust="agreed"):
    understanding = Understanding(desk.context, desk.router, desk.router.utterance(message, DAY), State(), trust)
    return understanding.of_topic(desk.router.topics[topic]).case


def counted(case):
    sure = (one for one in case.facts if one.standing == "agreed" and not one.rivals and one.slot.fact != AS_OF)
    return {one.slot.fact: show(one.value) for one in sure}


@pytest.mark.parametrize(
    ("message", "facts"),
    [
        ("Someone BROKE IN", {"cause": "burglary"}),
        ("the back door had been forced", {"cause": "burglary"}),
        ("a burglery, my jewelery", {"cause": "burglary", "item": "jewellery"}),
        ("a laptop worth 1,200", {"item": "laptop", "loss": "1200"}),
        ("excess 200, loss 5k", {"excess": "200", "loss": "5000"}),
        ("loss 5k, sorry 6", {"loss": "6000"}),
        ("aged 46, not 45", {"age": "46"}),
        ("a forty-six year old", {"age": "46"}),
        ("it weighs 20kg, 15%", {"weight": "20", "share": "15"}),
        ("insured 1 year and 8 months", {"months_insured": "20"}),
        ("never claimed", {"claims": "0"}),
        ("she doesn't smoke", {"smoker": "no"}),
        ("a fire on 24/02/26", {"cause": "fire", "loss_date": "2026-02-24"}),
        ("a fire on 03/02/2026", {"cause": "fire"}),
        ("a fire in flat 302", {"cause": "fire"}),
        ("no fire or burglary", {}),
        ("not sure if it was a break-in", {}),
        ("it is out of warranty", {}),
        ("I lost $800", {}),
        ("the loss was 200 more", {}),
        ("nearly 24 months into the policy", {}),
        ("a claim 2024", {}),
        ("no age given", {}),
        ("my cltv is 99,000", {}),
    ],
)
def test_only_what_a_message_plainly_states_counts(desk, message, facts):
    assert counted(read(desk, message)) == facts


@pytest.mark.parametrize(
    ("message", "day"), [("a fire two days back", "2026-02-27"), ("not today, the day before yesterday", "2026-02-27")]
)
def test_the_day_that_it_happened_is_read(desk, message, day):
    assert show(read(desk, message).values[AS_OF]) == day


def test_a_list_of_choices_is_read_whole(desk):
    assert read(desk, "with wifi and parking").values["extras"] == ("wifi", "parking")


def test_a_value_outside_its_declaration_is_refused_with_the_reason(desk):
    assert "most allowed, 120" in read(desk, "age 300").stated("age").problem


def test_under_confirmed_trust_every_reading_is_only_proposed(desk):
    case = read(desk, "a laptop worth 1,200", trust="confirmed")
    assert (counted(case), case.values.keys() >= {"item", "loss"}) == ({}, True)


PIECES = ["no", "2A", "kid", "5L", "CHF", "-3", "1e99", "aged", "and", ",", "n't", "½", "٣", "a day", "9" * 40, "İ"]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=8).map(" ".join))
def test_whatever_is_typed_every_value_read_fits_its_declaration(desk, message):
    facts = desk.context.rulebook.logic.facts
    read_values = read(desk, message, trust="listed").values.items()
    assert all(facts[name].read(value) == value for name, value in read_values if name in facts)


@pytest.mark.parametrize(
    ("message", "adults", "children"),
    [
        ("2 adults aged 32 and 45 and a child of 8, 5 lakh", [32, 45], [8]),
        ("2A+1C, ages 32 45 8", [32, 45], [8]),
        ("I am 38 with a 6 year old daughter and a son of 20", [38], [6, 20]),
        ("me and my wife, both 35, no kids", [35, 35], []),
        ("a couple, 30 and 28, and a 6 month old baby", [30, 28], [0]),
        ("give me a quote for my mother, who is 72", [72], []),
        ("45M 41F 12M, flat 7, 3 bedrooms", [45, 41], [12]),
        ("I am 40 and want it for 2 years", [40], []),
        ("senior health quote 80 yrs 5L", [80], []),
        ("for me and my wife aged 30", None, []),
        ("adults 40 and 38 and two kids", [40, 38], None),
    ],
)
def test_a_family_is_read_whole_or_left_open(starter, message, adults, children):
    people = people_in(read(starter.live.current(), message, "quote:family_health", "listed").values[PEOPLE])
    ages = [ages_of(people, group) for group in ("adults", "children")]
    assert [None if found is None else list(found) for found in ages] == [adults, children]
