"""Weighs the two readers' views of whom a quote is for."""

from collections.abc import Iterator, Sequence

from agents.chat.dialogue import commands as c
from agents.chat.dialogue.people import (
    ADULTS,
    CHILDREN,
    People,
    people_in,
    same_ages,
    with_ages,
)
from agents.chat.dialogue.state import PEOPLE, Case, Slot, Stated
from agents.chat.understanding.agreement import Agreement, ModelFacts
from agents.chat.understanding.people.family_changes import Changed


def people_commands(
    case: Case, local: Changed | None, model: ModelFacts, agreement: Agreement, ages: Sequence[str]
) -> Iterator[c.Command]:
    """The commands that set or doubt the people of a quote. `ages` names the facts that take their ages."""
    was = case.stated(PEOPLE)
    held = people_in(was.value if was else None)
    by_local = local.people if local else held
    by_model = _models_people(held, model, ages)
    is_sure = bool(local and local.is_sure)
    if not by_model:
        people, standing = by_local, agreement.standing(local_is_sure=is_sure)
    elif any(same_ages(way, by_local) for way in by_model):
        people = by_local
        standing = agreement.standing(local_is_sure=True, model_agrees=True)
    else:
        people = by_model[0]
        standing = agreement.standing(local_is_sure=False, model_agrees=True, is_opposed=is_sure)
    if people == held:
        if local is not None and standing != "agreed":
            yield c.DoubtFact(Slot(PEOPLE))
        return
    builds_on_a_doubt = was and was.standing == "proposed" and not set(held).isdisjoint(people)
    yield c.SetFact(Stated(Slot(PEOPLE), people, "proposed" if builds_on_a_doubt else standing))
    if len(people) < len(held):  # A loading may have been for somebody who is now left out.
        yield from (c.DoubtFact(one.slot) for one in case.facts if one.value is True and one.standing == "agreed")


def _models_people(held: People, model: ModelFacts, ages: Sequence[str]) -> list[People]:
    """Each list of people that the model's ages could mean.

    It may give everybody, or only the group that has changed, so its call can be read in two ways.
    """
    given = [
        name
        for name in sorted(ages, key=lambda name: name in (ADULTS, CHILDREN))
        if name in model and model[name].value is not None
    ]
    people = held
    for name in given:
        people = with_ages(people, name, model[name].value)
    if given == [ADULTS]:
        return [tuple(person for person in people if person.group == ADULTS), people]
    return [people] if given else []
