"""Writes a reply for the customer from an answer's verdicts, with no model. The agent edits it before sending."""

from agents.chat.answers.blocks import Headline, Total
from agents.chat.answers.rulings import Composer
from agents.chat.reply import Reply
from agents.tools.topics import Topics


def reply_to_send(composer: Composer, topics: Topics, reply: Reply) -> str | None:
    """The reply to offer for the customer: the model's draft, or else every verdict with its reason.

    A what-if says first that it is one. There is none for guidance to staff, such as an action to take or a decision on
    underwriting, and none while an exclusion remains to be checked.
    """
    if reply.has_a_caution:
        return None
    text = reply.draft or _verdicts(topics, reply)
    abouts = [ruled.about or {} for ruled in reply.rulings]
    is_supposed = any(about.get("hypothetical") or about.get("no_policy") for about in abouts)
    if text and reply.intent == "decision" and (is_supposed or reply.state.case.is_what_if):
        return f"{composer.say('draft_what_if')}\n{text}"
    return text


def _verdicts(topics: Topics, reply: Reply) -> str | None:
    """The headlines and totals of a decided quote or loss. None for any other reply."""
    topic = topics.get(reply.state.case.topic or "")
    is_for_customers = topic is not None and (topic.intent == "quote" or topics.is_a_loss(topic))
    is_decided = all(ruled.ruling.status == "decided" for ruled in reply.rulings)
    if not is_for_customers or reply.case_number is None or reply.status != "answered" or not is_decided:
        return None
    return "\n".join(str(block) for block in reply.blocks if isinstance(block, Headline | Total)) or None
