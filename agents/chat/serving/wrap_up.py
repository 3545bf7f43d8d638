"""Ends a call with its note, and hands a call on to another queue with its note and its open case."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from agents.chat.answers.blocks import Headline
from agents.chat.answers.records import customer_label
from agents.chat.answers.rulings import Composer
from agents.chat.dialogue import stored
from agents.chat.dialogue.commands import EndCall, NoteLine, TakeOver
from agents.chat.dialogue.state import State
from agents.chat.reply import Note, Reply
from agents.chat.turn import Turn
from agents.tools.context import Context
from agents.tools.records.contacts import LONGEST_NOTE, save_note
from agents.tools.records.requests import Call, make_request
from agents.tools.rulings.cases import Subject
from agents.tools.rulings.outcomes import KINDS
from datamgr.records.values import History
from engine.errors import InputError, nearest
from engine.facts.values import Json, to_json
from engine.requests import RequestType
from engine.rulebook import Rulebook

HAND_OFF = "hand_off"
"""The name of the request that passes a whole call on."""


def note_of(context: Context, composer: Composer, state: State) -> Note:
    """The note of a call so far: its rulings with their facts, its requests and its offers."""
    customer_id = state.caller.customer_id
    history = context.store.records.history(customer_id) if customer_id else None
    lines = [text for _, text in state.notes]
    if history and state.call_id:
        lines += _offers(composer, history, state.call_id)
    heading = [composer.say("note_heading", customer=customer_label(history.customer))] if history and lines else []
    text = "\n".join([*heading, *(f"- {line}" for line in lines)])
    return Note(state.call_id, customer_id, text[:LONGEST_NOTE])


def call_of(turn: Turn) -> Call:
    """What a request carries of the call in which it is made."""
    note = note_of(turn.context, turn.composer, replace(turn.state, call_id=turn.call_id))
    return Call(turn.conversation_id, note.text, _open_case(turn), stored.to_json(State(cases=turn.state.cases)))


def queues_of(rulebook: Rulebook) -> list[str]:
    """The queues that a call can be handed to."""
    own = (request.queue for request in rulebook.requests.values())
    return list(dict.fromkeys([*own, rulebook.settings.roles.names("claims_queue")[0]]))


def end_call(turn: Turn) -> Reply:
    turn.apply(EndCall())
    return Reply("small_talk", "answered", [turn.say("new_caller")])


def hand_off(turn: Turn, given: Mapping[str, object]) -> Reply:
    """Passes the call to a queue, saves its note and ends it. `given` holds the `queue`, and may hold the `note`."""
    queue, queues = str(given.get("queue") or ""), queues_of(turn.context.rulebook)
    if queue not in queues:
        raise InputError(f'There is no queue "{queue[:60]}".{nearest(queue, queues)}')
    call, customer_id = call_of(turn), turn.state.caller.customer_id
    call = call._replace(note=str(given.get("note") or "").strip() or call.note)
    if len(call.note) > LONGEST_NOTE:
        raise InputError(f"A note has at most {LONGEST_NOTE:,} characters.")
    if customer_id and call.note:
        save_note(turn.context, customer_id, call.note, turn.call_id)
    kind = RequestType(HAND_OFF, turn.say("hand_off_title"), "", queue)
    made = make_request(turn.context, kind, Subject(customer_id, turn.state.caller.policy_id), {}, call=call)
    turn.apply(EndCall())
    turn.ended = None  # Its note is saved already.
    line = turn.say("request_made", title=kind.title, queue=turn.say.name(queue), id=made["id"])
    told = {name: made[name] for name in ("id", "request", "title", "queue")}
    return Reply("request", "answered", [Headline(line, "", "favourable")], request=told | {"status": "made"})


def take_over(turn: Turn, request_id: str) -> None:
    """Brings the cases of the call in which a request was made into this one."""
    request = turn.context.store.requests.get(request_id)
    if request.customer_id not in (None, turn.state.caller.customer_id):
        raise InputError(f"{request.id} is another customer's. Find that customer first.")
    earlier = stored.from_json(request.call, turn.context.rulebook.logic.facts) if request.call else State()
    turn.apply(TakeOver(earlier.cases), NoteLine(request.id, turn.say("note_taken_over", id=request.id)))


def _open_case(turn: Turn) -> Json:
    """The current case as JSON, for whoever receives the request."""
    case, topic = turn.state.case, turn.topic
    if topic is None:
        return None
    facts = [
        {
            "fact": one.slot.fact.lstrip("@"),
            "item": one.slot.item or None,
            "value": to_json(one.value),
            "confirmed": one.standing == "agreed",
            "evidence": one.evidence,
        }
        for one in case.facts
        if one.standing in ("agreed", "proposed")
    ]
    waits_for = [slot.fact.lstrip("@") for slot in ([case.asked] if case.asked else case.condition)]
    return {"topic": topic.name, "claim_id": case.claim_id or case.registered, "facts": facts, "waits_for": waits_for}


def _offers(composer: Composer, history: History, call_id: str) -> Iterator[str]:
    """A line for the last outcome of each action that was ruled since the call began.

    The ids of calls and rulings both sort by time, so they can be compared.
    """
    outcomes = sorted((event for event in history.events if event.kind in KINDS), key=lambda e: e.kind != "offered")
    last = {e.columns.get("action", ""): e.kind for e in outcomes if e.columns.get("ruling_id", "") >= call_id}
    for action, outcome in last.items():
        yield composer.say(f"note_{outcome}", action=composer.say.name(action))
