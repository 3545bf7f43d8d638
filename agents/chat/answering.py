"""Answers the current case as the policy decides: with its rulings, a conditional answer or a question."""

from collections.abc import Sequence
from dataclasses import replace

from agents.chat.comparing import compare_products
from agents.chat.conditions import conditional
from agents.chat.dialogue.commands import Await
from agents.chat.dialogue.policy import assess, topics_to_rule
from agents.chat.dialogue.trials import Trials
from agents.chat.reply import Reply
from agents.chat.subject import which_policy
from agents.chat.telling import tell
from agents.chat.turn import Turn
from agents.composer.blocks import Block, Item
from agents.composer.branches import changes
from agents.tools.cases import WhichPolicyError


def answer(turn: Turn, *, explained: bool = False) -> Reply:
    turn.apply(Await())
    trials, intent = (
        Trials(turn.context, turn.state, turn.today),
        turn.router.topics[turn.state.case.topic or ""].intent,
    )
    try:
        if trials.case.comparison:
            return compare_products(turn, trials, trials.case.comparison)
        assessment = assess(trials, topics_to_rule(trials, turn.router.topics))
    except WhichPolicyError as error:
        return which_policy(turn, intent, error.policies)
    if assessment.open and assessment.open.prepared.unsettled:
        return which_policy(turn, intent, assessment.open.prepared.unsettled)
    return conditional(turn, assessment) if assessment.condition else tell(turn, assessment, explained=explained)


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
    return next((at for at, block in enumerate(blocks) if at and not isinstance(block, Item)), len(blocks))
