"""Takes a user's opinion of an answer. A corrected intent becomes an example for an analyst to accept."""

from collections.abc import Collection
from typing import NamedTuple

from datamgr.conversations.feedback import Opinion as StoredOpinion
from datamgr.conversations.store import TurnRow, message_key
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


def teach(store: Store, turn_id: int, meant: str, targets: Collection[str]) -> None:
    """Accepts a message as an example of what it was about."""
    turn = store.conversations.turns([turn_id]).get(turn_id)
    if turn is None or not turn.masked:
        raise NotFoundError(f"There is no turn {turn_id}.")
    store.feedback.review(store.feedback.propose(turn.masked, _target(meant, targets), "feedback", turn_id), "accepted")


def unanswered(store: Store) -> list[tuple[TurnRow, int]]:
    """The messages that got no ruling and have not been taught since, the most frequent first."""
    taught = {message_key(example.text) for example in store.feedback.examples("accepted")}
    still = (pair for pair in store.conversations.unruled() if message_key(pair[0].masked or "") not in taught)
    return sorted(still, key=lambda pair: -pair[1])


def opinions_with_turns(store: Store, *, helpful: bool | None = None) -> list[tuple[StoredOpinion, TurnRow | None]]:
    """The latest opinions, each with the turn that it is about. An answer with several rulings is listed once."""
    opinions = {opinion.turn_id or opinion.id: opinion for opinion in store.feedback.opinions(helpful=helpful)}
    turns = store.conversations.turns([opinion.turn_id for opinion in opinions.values() if opinion.turn_id])
    return [(opinion, turns.get(opinion.turn_id)) for opinion in opinions.values()]


def overview(store: Store) -> dict[str, list[dict[str, Json]]]:
    """Lists the opinions, and the proposed and accepted examples."""
    examples = [*store.feedback.examples("proposed"), *store.feedback.examples("accepted")]
    return {
        "opinions": [
            opinion.to_json() | {"message": turn.message if turn else None}
            for opinion, turn in opinions_with_turns(store)
        ],
        "examples": [example.model_dump(include={"id", "text", "target", "origin", "status"}) for example in examples],
    }


def _target(meant: str, targets: Collection[str]) -> str:
    called = {fold(target.rpartition(":")[2]): target for target in targets}
    if fold(meant) not in called:
        raise InputError(f'No intent, decision or product is called "{meant[:60]}".{nearest(meant, called)}')
    return called[fold(meant)]
