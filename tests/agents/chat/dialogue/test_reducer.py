from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from agents.chat.dialogue import commands as c
from agents.chat.dialogue import stored
from agents.chat.dialogue.reducer import MOST_CASES, apply, apply_all
from agents.chat.dialogue.state import Slot, State, Stated
from agents.tools.rulings.cases import Subject

slots = st.builds(Slot, st.sampled_from(["cause", "loss", "away"]), st.integers(0, 2))
values = st.sampled_from(["fire", "flood", True, False, Decimal("40.50"), (Decimal(32), Decimal(45))])
facts = st.builds(Stated, slots, values, st.sampled_from(["agreed", "proposed"]), rivals=st.tuples(values))
within_a_case = st.one_of(
    st.builds(c.SetFact, facts),
    st.builds(c.WithdrawFact, slots),
    st.builds(c.DoubtFact, slots),
    st.builds(c.AddItem, st.tuples(facts)),
    st.builds(c.RemoveItem, st.integers(0, 2)),
    st.builds(c.Await, st.none(), st.lists(slots, max_size=2).map(tuple)),
    st.builds(c.ChangeTopic, st.sampled_from(["cover", "payout"])),
    st.sampled_from([c.Confirm(), c.Deny()]),
)
naming = st.builds(c.NameRecord, st.builds(Subject, st.sampled_from("AB"), claim_id=st.sampled_from([None, "C1"])))
commands = st.one_of(within_a_case, within_a_case, naming, st.sampled_from([c.OpenCase("cover"), c.EndCall()]))
states = st.lists(commands, max_size=25).map(lambda some: apply_all(State(), some))


def held(case):
    return {(one.slot, repr(one.value)) for one in case.facts}


def is_withdrawn(slot, command, case):
    match command:
        case c.SetFact(stated):
            return slot == stated.slot
        case c.WithdrawFact(named):
            return slot == named
        case c.RemoveItem(item):
            return slot.item == item > 0
    return command == c.Deny() and slot in case.condition


@given(states, within_a_case)
def test_no_fact_is_lost_unless_it_is_withdrawn(state, command):
    lost = held(state.case) - held(apply(state, command).case)
    assert all(is_withdrawn(slot, command, state.case) for slot, _ in lost)


@given(states, within_a_case)
def test_a_command_changes_no_other_case_and_not_the_caller(state, command):
    after = apply(state, command)
    assert (after.cases[:-1], after.caller) == (state.cases[:-1], state.caller)


@given(states)
def test_a_new_case_has_no_facts_and_the_last_can_be_resumed_whole(state):
    opened = apply(state, c.OpenCase("cover"))
    assert (opened.case.facts, opened.case.condition, len(opened.cases) <= MOST_CASES) == ((), (), True)
    assert not state.cases or apply(opened, c.ResumeCase(len(opened.cases) - 2)).case == state.case


@given(states, naming)
def test_no_fact_crosses_to_another_caller_or_a_stored_claim(state, command):
    after = apply(state, command)
    if state.caller.customer_id not in (None, command.subject.customer_id):
        assert not any(case.facts for case in after.cases)
    elif command.subject.claim_id not in (None, state.case.claim_id):
        assert not after.case.facts


@given(states)
def test_ending_a_call_leaves_nothing(state):
    assert apply(state, c.EndCall()) == State()


@given(states, within_a_case)
def test_a_proposal_comes_to_count_only_by_a_reply_to_its_own_condition(state, command):
    proposed = {one.slot for one in state.case.facts if one.standing == "proposed"}
    agreed = {one.slot for one in apply(state, command).case.facts if one.standing == "agreed"}
    answered = state.case.condition if command in (c.Confirm(), c.Deny()) else ()
    assert proposed & agreed <= {*answered, *([command.stated.slot] if isinstance(command, c.SetFact) else ())}


def test_a_yes_does_not_confirm_a_value_that_changed_after_it_was_asked():
    asked, changed = (c.SetFact(Stated(Slot("cause"), value, "proposed")) for value in ("fire", "flood"))
    state = apply_all(State(), [asked, c.Await(condition=(Slot("cause"),)), changed, c.Confirm()])
    assert state.case.stated("cause").standing == "proposed"


@given(states)
def test_a_state_is_read_back_as_it_was_stored(state):
    assert stored.from_json(stored.to_json(state), {}) == state
