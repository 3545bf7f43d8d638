"""Answers the current case as the policy decides: with its rulings, a conditional answer or a question."""

from collections.abc import Sequence
from dataclasses import replace

from agents.chat import identity
from agents.chat.answers.blocks import ActionLine, Block, Headline, Item
from agents.chat.answers.branches import changes
from agents.chat.cases import complaints
from agents.chat.cases.comparing import compare_products
from agents.chat.cases.conditions import conditional
from agents.chat.cases.telling import tell
from agents.chat.dialogue.commands import AddItem, Await, NoteLine
from agents.chat.dialogue.policy import assess, topics_to_rule
from agents.chat.dialogue.state import Slot, Stated
from agents.chat.dialogue.trials import Trials
from agents.chat.reply import Reply
from agents.chat.subject import which_policy
from agents.chat.turn import Turn
from agents.tools.rulings.cases import WhichPolicyError
from agents.tools.topics import Intent, Topic
from datamgr.records.facts import items_of


def answer(turn: Turn, *, explained: bool = False) -> Reply:
    """Answers the current case, and writes its line in the call's note."""
    topic = turn.router.topics[turn.state.case.topic or ""]
    turn.apply(Await())
    if refusal := identity.guard_topic(turn, topic):
        return refusal
    if topic.intent == "next_best_action":
        complaints.record_if_agreed(turn)
    _add_the_stored_items(turn)
    reply = _ruled(turn, topic.intent, explained=explained)
    turn.apply(NoteLine(f"case {turn.state.case.number}", _for_the_note(turn, topic, reply)))
    return replace(reply, case_number=turn.state.case.number)


def _ruled(turn: Turn, intent: Intent, *, explained: bool) -> Reply:
    """Tries the case on the rules, and gives a comparison, a question, a conditional answer or the rulings."""
    trials = Trials(turn.context, turn.state, turn.today)
    try:
        if trials.case.comparison:
            return compare_products(turn, trials, trials.case.comparison)
        assessment = assess(trials, topics_to_rule(trials, turn.router.topics))
    except WhichPolicyError as error:
        return which_policy(turn, intent, error.policies)
    if assessment.open and assessment.open.prepared.unsettled:
        return which_policy(turn, intent, assessment.open.prepared.unsettled)
    return conditional(turn, assessment) if assessment.condition else tell(turn, assessment, explained=explained)


def _add_the_stored_items(turn: Turn) -> None:
    """Adds a stored claim's items to the case, so that it is ruled on item by item, as when it was registered."""
    case = turn.state.case
    history = turn.history if case.claim_id and not case.items else None
    if history is None:
        return
    for claim in history.claims:
        if claim.id == case.claim_id:
            for item in items_of(claim, turn.context.rulebook):
                turn.apply(AddItem(tuple(Stated(Slot(name), value) for name, value in item.items())))


def _for_the_note(turn: Turn, topic: Topic, reply: Reply) -> str:
    """The case in one line: its outcome or what it waits for, the facts that were given, and its rulings."""
    say, title = turn.say, turn.say.word(topic.title)
    if reply.status == "needs_facts":
        outcome = say("note_open", question=reply.question.text if reply.question else reply.opening)
    else:
        verdicts = [block for block in reply.blocks if isinstance(block, Headline | ActionLine)]
        outcome = " ".join(map(_in_brief, verdicts or reply.blocks[:1]))
    facts = turn.context.rulebook.logic.facts
    agreed = (one for one in turn.state.case.facts if one.standing == "agreed" and one.slot.fact in facts)
    given = "; ".join(turn.composer.fact(one.slot.fact, one.value) for one in agreed)
    ids = ", ".join(ruled.id for ruled in reply.rulings if ruled.id and reply.status != "needs_facts")
    parts = [
        title if title.endswith("?") else f"{title}:",
        outcome,
        say("from_message", facts=given) if given else "",
        say("note_what_if") if turn.state.case.is_what_if else "",
        say("note_rulings", ids=ids) if ids else "",
    ]
    return " ".join(filter(None, parts))


def _in_brief(block: Block) -> str:
    """A block's text for the call's note. A favourable verdict is given without its reasons."""
    return block.text if isinstance(block, Headline) and block.leaning == "favourable" else str(block)


def explain(turn: Turn) -> Reply:
    """The last answer again, with what would change it."""
    reply = answer(turn, explained=not (turn.state.case.topic or "").startswith("next_best_action"))
    lines: list[Block] = [
        line
        for ruled in reply.rulings[:1]
        if ruled.explanation and ruled.ruling.status != "needs_facts"
        for line in changes(turn.composer, ruled.ruling, ruled.explanation.changes)
    ]
    if reply.choice and reply.choice.alternatives:
        passed_over = ", ".join(turn.say.name(action.name) for action in reply.choice.alternatives)
        lines.append(turn.say("passed_over", actions=passed_over))
    told = _end_of_the_verdict(reply.blocks)
    return replace(reply, blocks=[*reply.blocks[:told], *lines, *reply.blocks[told:]])


def _end_of_the_verdict(blocks: Sequence[Block]) -> int:
    """The position of the first block after the headline and its list of items."""
    return next((at for at, block in enumerate(blocks) if at and not isinstance(block, Item)), len(blocks))
