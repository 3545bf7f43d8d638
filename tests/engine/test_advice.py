import itertools

from hypothesis import given
from hypothesis import strategies as st

from engine.advice import advise
from tests.workspaces import case, rulebook_of

FACTS = "abc"
tests = st.dictionaries(st.sampled_from(FACTS), st.booleans(), max_size=2)
offers = st.fixed_dictionaries(
    {"group": st.sampled_from("gh"), "value": st.integers(1, 3)},
    optional={"duty": st.just(True), "fallback": st.just(True)},
)


def rulebook(proposals, drops):
    lines = ["facts: {a: boolean, b: boolean, c: boolean}", "decision: next_best_action", "hit: collect", "rules:"]
    lines += [f"- {{when: {when}, then: {then | {'action': f'x{n}'}}}}" for n, (when, then) in enumerate(proposals)]
    lines += ["---", "decision: suppress", "hit: collect", "rules:"]
    return rulebook_of("\n".join([*lines, *(f"- {{when: {when}, then: {{action: x{n}}}}}" for when, n in drops)]))


def names(advice):
    return {action.name for action in advice.choice.actions}


@given(
    st.lists(st.tuples(tests, offers), min_size=1, max_size=5),
    st.lists(st.tuples(tests, st.integers(0, 4)), min_size=1, max_size=2),
    tests,
)
def test_what_is_given_with_facts_missing_holds_whatever_they_are(proposals, drops, known):
    book = rulebook(proposals, drops)
    partial = advise(book, case(book, known))
    everything = (
        dict(zip(FACTS, values, strict=True)) | known for values in itertools.product([True, False], repeat=3)
    )
    wholes = [names(advise(book, case(book, facts))) for facts in everything]
    assert all(names(partial) <= whole for whole in wholes)
    assert partial.status == "needs_facts" or all(whole == names(partial) for whole in wholes)
    asked = {need.fact for need in partial.needs}
    for values in itertools.product([True, False], repeat=len(asked)):
        assert advise(book, case(book, known | dict(zip(asked, values, strict=True)))).status == "decided"


def test_the_facts_that_could_suppress_an_uncertain_offer_are_asked_for_with_it():
    book = rulebook([({"a": True}, {"group": "g"})], [({"b": True}, 0)])
    assert [need.fact for need in advise(book, case(book, {})).needs] == ["a", "b"]


def test_a_missing_fact_holds_back_only_the_group_that_it_could_change():
    proposals = [({}, {"group": "g", "value": 2}), ({"a": True}, {"group": "g"}), ({}, {"group": "h"})]
    book = rulebook([*proposals, ({"b": True}, {"group": "h", "value": 5})], [({"c": True}, 1)])
    advice = advise(book, case(book, {}))
    assert (names(advice), advice.held_back, [need.fact for need in advice.needs]) == ({"x0"}, ["h"], ["b"])


def test_an_action_is_suppressed_however_its_name_is_spelt():
    book = rulebook_of(
        "facts: {a: boolean}\ndecision: next_best_action\nhit: collect\nrules: [{then: {action: send_gift}}]\n---\n"
        "decision: suppress\nhit: collect\nrules: [{when: {a: yes}, then: {action: Send Gift}}]"
    )
    assert [names(advise(book, case(book, facts))) for facts in ({"a": True}, {}, {"a": False})] == [
        set(),
        set(),
        {"send_gift"},
    ]
