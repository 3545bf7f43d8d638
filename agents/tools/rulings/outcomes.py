"""Records what became of an action. An offer is recorded only if the rules still allow it at that very moment."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Literal, NamedTuple, get_args

from agents.tools.context import Context
from agents.tools.rulings.cases import Prepared, Request
from agents.tools.rulings.logged_case import logged_case
from agents.tools.rulings.next_best_action import Advised, next_best_action, trial_advice
from agents.tools.rulings.ruling import today
from datamgr.log.rulings import new_id
from datamgr.records.facts import as_record
from datamgr.records.percentiles import ranks_see_events
from datamgr.records.values import Event, History, Stored
from engine.actions import NEXT_BEST_ACTION, SUPPRESS, Choice
from engine.errors import ConflictError, InputError, NotFoundError, nearest
from engine.facts.values import fold, show
from engine.rulebook import Rulebook

OutcomeKind = Literal["offered", "accepted", "declined"]
KINDS: tuple[OutcomeKind, ...] = get_args(OutcomeKind)


class Outcome(NamedTuple):
    """What became of an action that a ruling proposed."""

    ruling_id: str
    action: str
    kind: OutcomeKind
    channel: str | None = None
    day: date | None = None


def offer(context: Context, request: Request, channel: str | None) -> Advised:
    """Chooses the actions and records each as offered, in one step."""

    def choose_and_record() -> Advised:
        advised = next_best_action(context, request)
        if (history := advised.prepared.history) is None:
            raise InputError("An offer is recorded for a customer. Give the customer_id.")
        context.store.records.owner(history.customer.id)  # Raises an error if the customer is not stored.
        day = request.as_of or today(context.rulebook)
        actions = advised.advice.choice.actions if advised.advice.choice else ()
        events = [
            _event(history.customer.id, Outcome(advised.ruling_id() or "", action.name, "offered", channel), day)
            for action in actions
        ]
        optional = [event for action, event in zip(actions, events, strict=True) if not action.duty]
        _require_later_offers_stand(context.rulebook, advised.prepared, optional)
        if events:
            _add(context, history, events)
        return advised

    with context.store.work.in_turn(f"customer {request.subject.customer_id}"):
        return context.store.work.together(choose_and_record)


def record_outcome(context: Context, outcome: Outcome) -> Event:
    """Records an outcome once, however often it is posted.

    Accepting or declining implies the offer, and each takes the place of the other.
    """
    store = context.store
    logged = store.rulings.get(outcome.ruling_id)
    proposed = _proposed(logged.to_json()) if logged.decision == NEXT_BEST_ACTION else {}
    if not logged.customer_id or not logged.inputs or not proposed:
        raise InputError(
            "That ruling proposed no action for a customer. Give the ruling_id that stands beside the action."
        )
    if outcome.action not in proposed:
        raise InputError(f'That ruling did not propose "{outcome.action[:60]}".{nearest(outcome.action, proposed)}')
    kept = logged_case(logged)
    day = outcome.day or today(context.rulebook)
    if kept.about.get("hypothetical"):
        raise InputError('That ruling was on a "what if", so nothing can have come of it.')
    event = _event(store.records.owner(logged.customer_id), outcome, day)

    def check_and_record() -> Event:
        history = store.records.history(event.customer_id)
        earlier = {one.kind: one for one in history.events if one.kind in KINDS and _is_of(one.columns, outcome)}
        if event.kind in earlier:
            return earlier[event.kind]
        offers = [] if "offered" in earlier else [_event(event.customer_id, outcome._replace(kind="offered"), day)]
        # A refusal is recorded even past a limit, since it can only lead to fewer offers.
        is_duty = proposed[outcome.action]
        if not earlier and outcome.kind != "declined" and not is_duty:
            advised = trial_advice(context, replace(kept.request(context.rulebook), as_of=day))
            _require_allowed(advised.advice.choice, outcome.action)
            _require_later_offers_stand(context.rulebook, advised.prepared, offers)
        if outcome.kind == "offered":
            _add(context, history, offers)
            return offers[0]
        _add(context, history, [*offers, event], [one for kind, one in earlier.items() if kind != "offered"])
        return event

    with store.work.in_turn(f"customer {event.customer_id}"):
        return store.work.together(check_and_record)


def undo_outcome(context: Context, outcome: Outcome) -> list[Event]:
    """Removes an outcome that was recorded by mistake. Undoing an offer also removes what became of it."""
    store = context.store
    customer_id = store.rulings.get(outcome.ruling_id).customer_id

    def remove() -> list[Event]:
        history = store.records.history(customer_id or "")
        own = (one for one in history.events if one.kind in KINDS and _is_of(one.columns, outcome))
        if not (undone := [one for one in own if outcome.kind in ("offered", one.kind)]):
            raise NotFoundError(f'"{outcome.action[:60]}" is not recorded as {outcome.kind} for that ruling.')
        _add(context, history, [], undone)
        return undone

    with store.work.in_turn(f"customer {customer_id}"):
        return store.work.together(remove)


def _proposed(ruling: Mapping[str, Sequence[Mapping[str, object]]]) -> dict[str, bool]:
    """Maps each action that a logged ruling proposed to whether it is a duty."""
    return {str(result["action"]): result.get("duty") is True for result in ruling.get("outputs") or ()}


def _event(customer_id: str, outcome: Outcome, day: date) -> Event:
    columns = {"action": outcome.action, "ruling_id": outcome.ruling_id}
    if outcome.channel:
        columns["channel"] = outcome.channel
    return Event(new_id(), customer_id, day, outcome.kind, columns)


def _add(context: Context, history: History, events: Sequence[Event], in_place_of: Sequence[Event] = ()) -> None:
    context.store.records.add_events(history, events, in_place_of)
    if ranks_see_events(context.rulebook):
        context.store.records.changed()


def _is_of(columns: Mapping[str, str], outcome: Outcome) -> bool:
    """Whether an event's columns name the same ruling and action as the outcome."""
    return (columns.get("ruling_id"), columns.get("action")) == (outcome.ruling_id, outcome.action)


def _require_allowed(choice: Choice | None, action: str) -> None:
    if choice and any(allowed.name == action for allowed in (*choice.actions, *choice.alternatives)):
        return
    suppressed = choice.suppressed if choice else ()
    reason = next((f" {because} ({rule})" for one, rule, because in suppressed if one.name == action), "")
    raise ConflictError(f'"{action}" may no longer be offered.{reason}')


def _require_later_offers_stand(rulebook: Rulebook, prepared: Prepared, offers: Sequence[Event]) -> None:
    """Refuses back-dated offers that would put a later offer past a contact limit.

    A ruling sees no record after its date, so it cannot notice this by itself.
    """
    if not (history := prepared.history) or not offers or SUPPRESS not in rulebook.decisions:
        return

    def is_suppressed(later: Event, records: Sequence[Stored]) -> bool:
        seen = [as_record(record, rulebook) for record in records if record is not later]
        ruling = rulebook.decide(SUPPRESS, replace(prepared.case, as_of=later.date, records=seen))
        return fold(later.columns.get("action", "")) in {fold(show(result["action"])) for result in ruling.results}

    for later in (e for e in history.events if fold(e.kind) == "offered" and e.date > offers[0].date):
        if is_suppressed(later, [*history.records, *offers]) and not is_suppressed(later, history.records):
            raise ConflictError(
                f'An offer dated {offers[0].date} would put the offer of "{later.columns["action"]}" '
                f"on {later.date} past a limit."
            )
