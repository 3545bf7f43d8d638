"""Takes a user's opinion of an answer. A corrected intent becomes an example for an analyst to accept."""

from collections.abc import Collection
from typing import NamedTuple

from datamgr.store import Store
from engine.errors import InputError, NotFoundError, nearest
from engine.facts.values import Json, fold


class Opinion(NamedTuple):
    helpful: bool
    turn_id: int | None = None
    ruling_id: str | None = None
    comment: str | None = None
    meant: str | None = None
    """The intent, decision or product that the message was about."""


def give_feedback(store: Store, opinion: Opinion, targets: Collection[str]) -> str | None:
    """Stores an opinion, and proposes an example if it corrects an intent.

    `targets` are the intents and the keys of topics. It gives the id of the example, if one is proposed.
    """
    if (opinion.turn_id is None) == (opinion.ruling_id is None):
        raise InputError("Give the turn_id of an answer in chat, or else a ruling_id.")
    if opinion.meant and opinion.turn_id is None:
        raise InputError("To correct an intent, give the turn_id of the answer.")
    target = _target(opinion.meant, targets) if opinion.meant else None
    turn = None if opinion.turn_id is None else store.conversations.turns([opinion.turn_id]).get(opinion.turn_id)
    if opinion.turn_id is not None and turn is None:
        raise NotFoundError(f"There is no turn {opinion.turn_id}.")
    ruling_ids = turn.ruling_ids if turn else [store.rulings.get(opinion.ruling_id or "").id]
    store.feedback.add(opinion.turn_id, ruling_ids, helpful=opinion.helpful, comment=opinion.comment)
    if turn and turn.masked and target:
        return store.feedback.propose(turn.masked, target, "feedback", turn.number)
    return None


def overview(store: Store) -> dict[str, list[dict[str, Json]]]:
    """Lists the opinions, and the proposed and accepted examples. An answer with several rulings is listed once."""
    opinions = {opinion.turn_id or opinion.id: opinion for opinion in store.feedback.opinions()}
    turns = store.conversations.turns([opinion.turn_id for opinion in opinions.values() if opinion.turn_id])
    examples = [*store.feedback.examples("proposed"), *store.feedback.examples("accepted")]
    return {
        "opinions": [
            opinion.to_json() | {"message": turns[key].message if isinstance(key, int) and key in turns else None}
            for key, opinion in opinions.items()
        ],
        "examples": [example.model_dump(include={"id", "text", "target", "origin", "status"}) for example in examples],
    }


def _target(meant: str, targets: Collection[str]) -> str:
    called = {fold(target.rpartition(":")[2]): target for target in targets}
    if fold(meant) not in called:
        raise InputError(f'No intent, decision or product is called "{meant[:60]}".{nearest(meant, called)}')
    return called[fold(meant)]
