"""Finds which of the customer's policies a message is about."""

from agents.chat.language.words import content_stems, words_of
from agents.chat.turn import Turn
from agents.tools.records.holdings import has_ended
from agents.tools.rulings.compare import PRODUCT
from datamgr.records.values import History, Policy
from engine.facts.values import spoken


def policies_meant(turn: Turn, history: History) -> list[Policy]:
    """The policies whose product the message names, or else the one named earlier, or else all that are in force."""
    said = content_stems(turn.utterance.words)
    listed = {mention.sense.value for mention in turn.utterance.mentions if mention.sense.fact.name == PRODUCT}
    scores = {}
    for policy in history.policies:
        shared = said & content_stems(words_of(spoken(policy.product or "")))
        scores[policy.id] = len(shared) + (2 if policy.product in listed else 0)
    best = [policy for policy in history.policies if scores[policy.id] == max(scores.values())]
    if named := [policy for policy in best if policy.id == turn.state.caller.policy_id]:
        return named
    roles = turn.context.rulebook.settings.roles
    return [policy for policy in best if not has_ended(roles, policy)] or best


def policy_label(turn: Turn, policy: Policy) -> str:
    """A policy's id with its product, as "P-2003 (home)"."""
    return f"{policy.id} ({turn.say.name(policy.product)})" if policy.product else policy.id
