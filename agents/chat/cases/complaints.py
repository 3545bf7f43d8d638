"""Records a call's complaint in the customer's history, so that the rules see a repeat."""

from dataclasses import replace

from agents.chat.dialogue.commands import NoteLine, SetComplaint
from agents.chat.dialogue.state import TOPIC, Complaint
from agents.chat.turn import Turn
from agents.tools.records.contacts import record_complaint, withdraw_complaint
from engine.errors import InputError


def record_if_agreed(turn: Turn) -> None:
    """Records a complaint that both readers heard, as soon as its customer is known and its topic is agreed."""
    complaint, topic = turn.state.complaint, turn.state.case.stated(TOPIC)
    is_in_doubt = topic is not None and topic.standing != "agreed"
    if complaint and complaint.status == "heard" and turn.state.caller.customer_id and not is_in_doubt:
        record(turn)


def record(turn: Turn) -> None:
    complaint = turn.state.complaint or Complaint()
    if not turn.is_rehearsal:
        record_complaint(turn.context, _customer(turn), turn.call_id, complaint.words)
    turn.apply(SetComplaint(replace(complaint, status="recorded")), NoteLine("complaint", turn.say("complaint_noted")))


def withdraw(turn: Turn) -> None:
    """Withdraws what the agent says was no complaint. It is not recorded again in this call, except by a click."""
    withdraw_complaint(turn.context, _customer(turn), turn.call_id)
    turn.apply(
        SetComplaint(replace(turn.state.complaint or Complaint(), status="withdrawn")), NoteLine("complaint", "")
    )


def _customer(turn: Turn) -> str:
    if (customer_id := turn.state.caller.customer_id) is None:
        raise InputError("A complaint is recorded for a customer. Name the customer first.")
    return customer_id
