"""Answers on readings that do not count yet, in a sentence that is true whether or not they are right."""

from collections.abc import Sequence

from agents.chat.answers.blocks import Block
from agents.chat.answers.conditions import as_clause, lowered
from agents.chat.cases.telling import (
    about_the_case,
    evidence_of,
    item_name,
    no_policy,
    total_of,
    uncited_exclusions,
    without,
)
from agents.chat.dialogue.commands import Await
from agents.chat.dialogue.people import ADULTS, CHILDREN, ages_of, people_in, persons_age
from agents.chat.dialogue.policy import Assessment
from agents.chat.dialogue.state import NO_MORE, PEOPLE, PREMISES, TOPIC, UNREAD, Stated
from agents.chat.dialogue.trials import Tried, logged
from agents.chat.reply import Condition, Reply
from agents.chat.turn import Turn
from agents.tools.rulings.ruling import Ruled
from engine.facts.values import AS_OF, Value


def conditional(turn: Turn, assessment: Assessment) -> Reply:
    """Answers with the outcome that holds if the readings in doubt are right, and asks for a yes.

    With more readings in doubt than one condition holds, the first few are confirmed with no outcome.
    """
    likely = assessment.likely
    rulings: list[Ruled] = []
    outcomes: list[str] = []
    if assessment.is_whole:
        rulings = [ruled for one in likely for ruled in logged(turn.context, one, hypothetical=True)]
        outcomes = [*(_labelled_outcome(turn, one, likely) for one in likely), *map(str, total_of(turn, likely))]
    condition = to_confirm(turn, assessment.condition, " ".join(outcomes), likely[0])
    still_open = [
        ruled for one in assessment.firm if one.needs and not one.advised for ruled in logged(turn.context, one)
    ]
    in_doubt = {one.slot.fact for one in assessment.unsure}
    shown = [without(one.ruled.ruling, in_doubt) for one in likely]
    excluding, warning = uncited_exclusions(turn, likely if outcomes else ())
    lines: list[Block] = [*no_policy(turn, likely[0]), condition.line, *warning, *about_the_case(turn, likely[0])]
    lines += turn.composer.facts(shown, evidence_of(turn))
    condition = condition._replace(rulings=rulings)
    return Reply(likely[0].topic.intent, "needs_facts", lines, still_open, excluding, condition=condition)


def to_confirm(turn: Turn, readings: Sequence[Stated], outcome: str, case: Tried) -> Condition:
    """Builds the condition that asks for a yes to these readings, and notes it in the state until it is answered."""
    turn.apply(Await(condition=tuple(one.slot for one in readings)))
    clauses = turn.say.both(list(dict.fromkeys(_clause(turn, one) for one in readings)))
    outcome = outcome if case.topic.intent == "quote" else lowered(outcome)
    if outcome:
        line = turn.say("conditional", condition=clauses, outcome=outcome)
    else:
        line = turn.say("to_confirm", condition=clauses)
    is_all = any(one.slot.fact == NO_MORE for one in readings)
    count = max(len(turn.state.case.items), 1) if is_all else None
    return Condition([pair for one in readings for pair in _facts_of(one, case)], (), line, count)


def _labelled_outcome(turn: Turn, case: Tried, cases: Sequence[Tried]) -> str:
    outcome, item = _outcome(turn, case), item_name(turn, case, cases)
    if not item:
        return outcome
    return turn.say("for_item", item=item, outcome=outcome if case.topic.intent == "quote" else lowered(outcome))


def _outcome(turn: Turn, case: Tried) -> str:
    composer, ruling = turn.composer, case.ruled.ruling
    if case.choice:
        return composer.chosen(ruling, case.choice)
    if ruling.results:
        return composer.verdict(ruling)
    return composer.failed(ruling, is_quote=case.topic.intent == "quote")


def _clause(turn: Turn, stated: Stated) -> str:
    """Says one reading as a clause that can follow "if"."""
    say, name = turn.say, stated.slot.fact
    if name == TOPIC:
        topic = turn.router.topics[turn.state.case.topic or ""]
        return say("about_product" if topic.intent == "quote" else "about", title=say.word(topic.title))
    if name in (UNREAD, NO_MORE):
        return say("rest_unread" if name == UNREAD else "no_more")
    if name == AS_OF:
        return say("happened_on", day=turn.composer.figures.value(stated.value))
    if name == PEOPLE:
        return say(
            "insuring", people=say.both([say(f"one_of_{one.group}", age=one.age) for one in people_in(stated.value)])
        )
    facts = turn.context.rulebook.logic.facts
    clause = as_clause(turn.composer, facts[name], stated.value, stated.evidence)
    # An item's amount is said with the item, or a yes might confirm another's.
    others = (one for one in turn.state.case.facts if one.slot.item == stated.slot.item > 0 and one is not stated)
    items = [
        turn.composer.figures.value(one.value, facts[one.slot.fact]) for one in others if isinstance(one.value, str)
    ]
    return say("of_item", clause=clause, item=", ".join(items)) if items else clause


def _facts_of(stated: Stated, case: Tried) -> list[tuple[str, Value]]:
    """The rulebook's facts that a reading stands for, with their values. The people of a quote become their ages."""
    if stated.slot.fact != PEOPLE:
        return [] if stated.slot.fact in PREMISES else [(stated.slot.fact, stated.value)]
    people = people_in(stated.value)
    if ADULTS not in case.topic.facts:
        return [(name, person.age) for name in persons_age(case.topic.facts) for person in people]
    return [(group, ages_of(people, group)) for group in (ADULTS, CHILDREN)]
