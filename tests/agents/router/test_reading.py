import pytest
from agents.router.reading import Listening, Reader
from hypothesis import given, settings
from hypothesis import strategies as st

from agents.language.spelling import Speller
from engine.facts.values import show
from engine.pricing.grid import GRID_FACTS
from tests.workspaces import DAY, rulebook_of

FACTS = """
    facts:
      cause:
        type: choice
        values:
          burglary: [break-in, broke in, forced the door]
          theft_from_car: [broke into my car]
          wear: [wear and tear]
          fire: []
          other: [something else]
      item: {type: choice, values: {car: [], jewellery: [jewelry], laptop: [], sofa: []}}
      grade: {type: choice, values: [A, B]}
      loss: {type: money, currency: CHF, min: 0, also: [worth]}
      excess: {type: money, currency: CHF, assume: 0}
      months_insured: {type: integer, unit: months, ask: "How long has the policy run?"}
      age: {type: integer, max: 120}
      claims: {type: integer}
      share: {type: number, unit: percent}
      weight: {type: number, unit: kg}
      loss_date: {type: date}
      smoker: {type: boolean, values: {yes: [smokes, smoker], no: [non-smoker]}}
      accident: {type: boolean, values: {yes: [had a fall, accident]}}
      vaccinated: {type: boolean}
      warranty: {type: boolean}
      police_report: {type: boolean, ask: "Was it reported to the police?"}
      extras: {type: choice, many: yes, values: [wifi, parking]}
      postcode: {type: text}
      cltv: {type: money, origin: record}
"""


@pytest.fixture(scope="module")
def reader():
    return Reader(list(rulebook_of(FACTS).vocabulary.values()), {})


def read(reader, message, **listening):
    message = Speller([FACTS]).tidied(message)
    return {name: show(heard.value) for name, heard in reader.read(message, DAY, Listening(**listening)).facts.items()}


@pytest.mark.parametrize(
    ("message", "facts"),
    [
        ("they broke into the flat", {"cause": "burglary"}),
        ("Someone FORCED MY DOOR", {"cause": "burglary"}),
        ("they broke into my car", {"cause": "theft_from_car"}),
        ("just wear and tear", {"cause": "wear"}),
        ("a burglery, my jewelery", {"cause": "burglary", "item": "jewellery"}),
        ("there was no break-in", {}),
        ("it wasnt a burglary but a fire", {"cause": "fire"}),
        ("no fire or burglary", {}),
        ("not sure if it was a break-in", {}),
        ("not sure if a fire is covered", {"cause": "fire"}),
        ("she wants to know whether an accident counts", {"accident": "yes"}),
        ("need to check whether it was an accident", {}),
        ("it might be an accident", {}),
        ("the doctor ruled out an accident", {"accident": "no"}),
        ("accident? no. smoker? yes", {"accident": "no", "smoker": "yes"}),
        ("accident no warranty yes", {"accident": "no", "warranty": "yes"}),
        ("an accident no warranty", {"accident": "yes", "warranty": "no"}),
        ("no accident except the one in May", {}),
        ("it is out of warranty", {"warranty": "no"}),
        ("the warranty has expired", {"warranty": "no"}),
        ("warranty not known", {}),
        ("unvaccinated", {"vaccinated": "no"}),
        ("he will be vaccinated soon", {}),
        ("forgot to get a police report", {}),
        ("she got a police report", {"police_report": "yes"}),
        ("never claimed", {"claims": "0"}),
        ("a claim 2024", {}),
        ("nearly 24 months into the policy", {}),
        ("800 loss 100 excess", {"loss": "800", "excess": "100"}),
        ("the loss was 200 more", {}),
        ("worth 900 new but now only 300", {}),
        ("loss 300 plus CHF 200", {}),
        ("it happened 3 days before 6 Dec 2025", {}),
        ("she rang on 20 Dec 2025 about a fire", {"cause": "fire"}),
        ("a fire, sorry, a burglary", {"cause": "burglary"}),
        ("the other day", {}),
        ("grade B", {"grade": "B"}),
        ("plan B failed", {}),
        ("a laptop worth 1,200", {"item": "laptop", "loss": "1200"}),
        ("I lost CHF 800", {"loss": "800"}),
        ("I lost $800", {}),
        ("excess 200, loss 5k", {"excess": "200", "loss": "5000"}),
        ("a fire in flat 302", {"cause": "fire"}),
        ("a laptop from 2021", {"item": "laptop"}),
        ("call me on 9876543210", {}),
        ("two years into the policy", {"months_insured": "24"}),
        ("three weeks into the policy", {"months_insured": "0"}),
        ("30 days into the policy", {}),
        ("the laptop broke down for 2 months", {"item": "laptop"}),
        ("a fire for 2 months", {"cause": "fire"}),
        ("the policy is 18 months old", {"months_insured": "18"}),
        ("laptops worth 600 each", {"item": "laptop"}),
        ("he was born on 3 February 1960", {}),
        ("29, smokes", {"age": "29", "smoker": "yes"}),
        ("3 bedrooms", {}),
        ("they broke into my flat on 1 February 2026", {"cause": "burglary", "loss_date": "2026-02-01"}),
        ("a driver with no claims", {"claims": "0"}),
        ("no age given", {}),
        ("I am 46", {"age": "46"}),
        ("a forty-six year old", {"age": "46"}),
        ("it weighs 20kg, 15%", {"weight": "20", "share": "15"}),
        ("a fire on 3 February 2026", {"cause": "fire", "loss_date": "2026-02-03"}),
        ("a fire yesterday", {"cause": "fire", "loss_date": "2026-02-28"}),
        ("a fire on 03/02/2026", {"cause": "fire"}),
        ("a fire on 24/02/26", {"cause": "fire", "loss_date": "2026-02-24"}),
        ("a fire on 20 Dec", {"cause": "fire", "loss_date": "2025-12-20"}),
        ("the back door had been forced", {"cause": "burglary"}),
        ("the door was not forced", {}),
        ("the laptop was taken from the car", {"item": "laptop"}),
        ("I am 45 sorry 46", {"age": "46"}),
        ("loss 5k, sorry 6", {"loss": "6000"}),
        ("aged 46, not 45", {"age": "46"}),
        ("a fier, my lapotp", {"cause": "fire", "item": "laptop"}),
        ("the firm gave me a soft chair", {}),
        ("had the policy a year and a half", {"months_insured": "18"}),
        ("had the policy a year, no sorry two and a half years", {"months_insured": "30"}),
        ("no its not a smoker or an accident", {"smoker": "no", "accident": "no"}),
        ("can my 67 year old uncle join the policy", {"age": "67"}),
        ("joined a fortnight ago", {"months_insured": "0"}),
        ("laptop, flight TOM 4410", {"item": "laptop"}),
        ("insured 1 year and 8 months", {"months_insured": "20"}),
        ("more than 2 claims", {}),
        ("loss 40 000", {"loss": "40000"}),
        ("the other driver smokes", {}),
        ("gone for 7 days age 34", {"age": "34"}),
        ("she smokes", {"smoker": "yes"}),
        ("she doesn't smoke", {"smoker": "no"}),
        ("a non-smoker", {"smoker": "no"}),
        ("smoker: no", {"smoker": "no"}),
        ("he had a fall", {"accident": "yes"}),
        ("he fell ill", {}),
        ("with wifi and parking", {"extras": "wifi, parking"}),
        ("postcode is 8001", {"postcode": "8001"}),
        ("my cltv is 99,000", {}),
    ],
)
def test_a_message_gives_just_the_facts_that_it_states(reader, message, facts):
    assert read(reader, message) == facts


@pytest.mark.parametrize(
    ("asked", "message", "facts"),
    [
        ("accident", "yes", {"accident": "yes"}),
        ("accident", "No, it wasn't", {"accident": "no"}),
        ("accident", "no idea", {}),
        ("police_report", "not yet", {"police_report": "no"}),
        ("accident", "no break-in", {}),
        ("cause", "other", {"cause": "other"}),
        ("months_insured", "14", {"months_insured": "14"}),
        ("claims", "none", {"claims": "0"}),
        ("extras", "none", {"extras": "none"}),
        ("postcode", "SW1A 1AA", {"postcode": "SW1A 1AA"}),
    ],
)
def test_a_short_reply_answers_the_last_question(reader, asked, message, facts):
    assert read(reader, message, asked=asked) == facts


def test_listed_items_are_several_and_unlisted_ones_are_rivals(reader):
    assert [heard.value for heard in reader.read("my laptop and my sofa", DAY).several["item"]] == ["laptop", "sofa"]
    assert [heard.value for heard in reader.read("the laptop fell on the sofa", DAY).rivals["item"]] == [
        "laptop",
        "sofa",
    ]


def test_two_amounts_for_one_fact_are_both_kept(reader):
    assert [heard.value for heard in reader.read("took 400 jewelry and a laptop worth 900", DAY).rivals["loss"]] == [
        400,
        900,
    ]


def test_a_value_outside_its_declaration_is_refused_with_the_reason(reader):
    assert "most allowed, 120" in reader.read("age 300", DAY).refused["age"]


@pytest.mark.parametrize(
    ("message", "adults", "children", "lacking"),
    [
        ("2 adults aged 32 and 45 and a child of 8, 5 lakh", "32, 45", "8", {}),
        ("me 32, wife 30, kid 4", "32, 30", "4", {}),
        ("two adults and one child aged 32, 45 and 19", "45, 32", "19", {}),
        ("2A+1C, ages 32 45 8", "32, 45", "8", {}),
        ("I am 38 with a 6 year old daughter and a son of 20", "38", "6, 20", {}),
        ("me and my wife, both 35, no kids", "35, 35", "none", {}),
        ("a couple, 30 and 28, and a 6 month old baby", "30, 28", "0", {}),
        ("give me a quote for my mother, who is 72", "72", None, {}),
        ("for me and my wife aged 30", None, None, {"adults": 2}),
        ("adults 40 and 38 and two kids", "40, 38", None, {"children": 2}),
        ("the health one, 32 and 45, child 8", "32, 45", "8", {}),
        ("2A+1C, adults 41 and 38, child 9", "41, 38", "9", {}),
        ("45M 41F 12M, flat 7, 3 bedrooms", "45, 41", "12", {}),
        ("me 34, baby 6 months", "34", "0", {}),
        ("I am 40 and want it for 2 years", "40", None, {}),
    ],
)
def test_a_family_is_read_whole_or_asked_for(message, adults, children, lacking):
    reader = Reader(GRID_FACTS, {})
    facts = read(reader, message)
    assert (facts.get("adults"), facts.get("children"), reader.read(message, DAY).lacking) == (
        adults,
        children,
        lacking,
    )


PIECES = ["no", "2A", "kid", "5L", "₹", "-3", "1e99", "aged", "and", ",", "if", "n't", "½", "٣", "a day", "9" * 40, "İ"]


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=8).map(" ".join), st.sampled_from(["age", None])
)
def test_whatever_is_typed_every_value_read_fits_its_declaration(reader, message, asked):
    for listener in (reader, Reader(GRID_FACTS, {})):
        for name, heard in listener.read(message, DAY, Listening(asked)).heard:
            assert listener.facts[name].read(heard.value) == heard.value


def test_a_yes_that_leads_into_another_fact_is_no_reply_to_the_question(reader):
    assert read(reader, "yes she smokes", asked="accident") == {"smoker": "yes"}
    assert read(reader, "yes, and she smokes", asked="accident") == {"smoker": "yes", "accident": "yes"}


TRIP = 'facts: {trip_started: boolean, delay_hours: {type: integer, ask: "For how long was the flight delayed?"}}'


@pytest.mark.parametrize(
    ("message", "facts"),
    [
        ("my trip started on Monday", {"trip_started": "yes"}),
        ("my trip starts next week", {"trip_started": "no"}),
        ("my trip starts in May", {}),
        ("my trip is starting, please reply soon", {"trip_started": "yes"}),
        ("delayed 7 hours, 2 hours more than they said", {"delay_hours": "7"}),
        ("a 10 hour flight", {}),
        ("a 10 hour delay", {"delay_hours": "10"}),
        ("held up 3 hours and then another 4", {}),
    ],
)
def test_a_plan_is_no_deed_and_a_length_is_no_delay(message, facts):
    assert read(Reader(list(rulebook_of(TRIP).vocabulary.values()), {}), message) == facts


def test_two_stretches_of_time_are_likely_one():
    reader = Reader(list(rulebook_of(TRIP).vocabulary.values()), {})
    assert reader.read("delayed 3 hours and then another 4", DAY).likely["delay_hours"].value == 7
