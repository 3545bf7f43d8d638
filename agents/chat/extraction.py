"""Reads a message for a topic that the caller of the API has chosen, as chat would."""

from dataclasses import replace
from typing import NamedTuple

from agents.chat.desk import Desk
from agents.chat.dialogue.policy import assess
from agents.chat.dialogue.state import UNREAD, State, Stated
from agents.chat.dialogue.trials import Trials
from agents.chat.trace import Trace
from agents.chat.turn import Turn
from agents.chat.understanding.understand import ReadByModel, Understanding
from agents.llm.settings import ModelSettings
from agents.tools.records.look_up import look_up
from agents.tools.rulings.cases import Request, resolve
from agents.tools.rulings.ruling import today
from agents.tools.topics import Topic


class Extraction(NamedTuple):
    """The facts that were read from a message, as requests for a ruling."""

    request: Request
    """The request with the facts that count. A fact that is in doubt is unknown, and is not assumed."""
    likely: Request
    """The request with the best reading of each fact, whether or not it counts."""
    unconfirmed: list[Stated]


def extract_facts(
    desk: Desk, topic: Topic, text: str, request: Request, model: ModelSettings | None = None
) -> Extraction:
    context, day = desk.context, request.as_of or today(desk.context.rulebook)
    named = look_up(context, text)
    state = State(resolve(context, request.subject).subject)
    utterance = desk.router.utterance(text, day, named.rest, named.masked)
    read_by_model: ReadByModel | None = None
    if model:
        from agents.chat.consultation import Consultation  # LangChain takes seconds to import.

        turn = Turn(context, desk.router, desk.composer(), state, Trace(), day, utterance)
        read_by_model = Consultation(turn, model, desk.phrasebook.toolset, []).read
    understanding = Understanding(context, desk.router, utterance, state, desk.trust, request.facts)
    state = understanding.of_topic(topic, read_by_model)
    assessment = assess(Trials(context, state, day, request.facts), [topic])
    firm = replace(assessment.firm[0].request, subject=request.subject, supposed=frozenset())
    likely = replace(assessment.likely[0].request, subject=request.subject, supposed=frozenset())
    if state.case.stated(UNREAD):
        firm = replace(firm, doubted=frozenset(n for n, fact in topic.facts.items() if not fact.from_records_only))
    unsure = [one for one in state.case.facts if one in assessment.unsure or one.standing == "proposed"]
    return Extraction(firm, likely, [_as_heard(one) for one in unsure if one.slot.fact in topic.facts])


def _as_heard(stated: Stated) -> Stated:
    """The reading to report as unconfirmed. For an assumption in doubt, that is the value heard against it."""
    return replace(stated, value=stated.rivals[0]) if stated.standing == "assumed" else stated
