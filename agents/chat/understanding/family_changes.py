"""Applies what a message says of people to those whom the quote is already for."""

from typing import NamedTuple

from agents.chat.dialogue.people import ADULTS, People, Person
from agents.chat.understanding.candidates import Tester
from agents.chat.understanding.family import is_about_people
from agents.chat.understanding.utterance import Utterance

_PRONOUNS = ("he", "she", "they")


class Changed(NamedTuple):
    people: People
    is_sure: bool = True
    are_others: bool = False
    """Nobody is left of those before, so what was said of them no longer holds."""


def changed(held: People, said: People, utterance: Utterance, tester: Tester) -> Changed | None:
    """None where the message changes nobody."""
    if not held:
        return Changed(said) if said else None
    has_person = any(is_about_people(word) or word.text in _PRONOUNS for word in utterance.words)
    if any(person.age is None for person in held) and (filled := _filled(held, said)):
        return Changed(filled)
    if not has_person and len(said) < 2:
        return None
    if utterance.has("restricting") and said and (kept := _restricted(held, said, utterance)):
        return Changed(kept)
    if utterance.has("removing") and (
        not tester.is_available or tester.holds(utterance.text, "Someone is being removed.", 0.2)
    ):
        return _removed(held, said)
    aged = tuple(person for person in said if person.age is not None)
    if utterance.has("adding") and not utterance.corrects and not _are_others(held, aged, utterance):
        new = tuple(
            person for person in said if person not in held and not (person.age is None and person.who in _adults(held))
        )
        return Changed((*held, *new)) if new else None
    return _restated(held, aged, utterance) if aged else None


def _adults(people: People) -> set[str]:
    return {person.who for person in people if person.who and person.group == ADULTS}


def _filled(held: People, said: People) -> People | None:
    """The answer to "How old is each child?"."""
    ages = [person for person in said if person.age is not None and person not in held]
    lacking = [person for person in held if person.age is None]
    if not 0 < len(ages) <= len(lacking):
        return None
    people = list(held)
    for one in ages:
        places = [at for at, person in enumerate(people) if person.age is None]
        at = min(places, key=lambda at: (people[at].who != one.who or not one.who, people[at].group != one.group))
        people[at] = people[at]._replace(
            age=one.age, group=one.group if one.who or one.group != ADULTS else people[at].group
        )
    return tuple(people)


def _restricted(held: People, said: People, utterance: Utterance) -> People | None:
    """ "Just me and my wife": those who follow the word stay, with the ages that are known."""
    last = max(word.start for word in utterance.words if word.text in ("just", "only", "alone"))
    after = [word for word in utterance.words if word.start > last][:2]
    if not any(map(is_about_people, after)) or utterance.has("removing"):
        return None
    known = {person.who: person for person in held if person.who}
    return tuple(known.get(person.who, person) if person.age is None else person for person in said)


def _removed(held: People, said: People) -> Changed:
    gone = [person for person in held if any(_is_the_same(person, other) for other in said[:1])]
    if not gone and said and not said[0].who:
        gone = [person for person in held if person.group == said[0].group]
        return Changed(tuple(person for person in held if person not in gone), is_sure=len(gone) <= len(said))
    if len(gone) == 1:
        return Changed(tuple(person for person in held if person is not gone[0]), is_sure=len(said) == 1)
    # It is not clear who goes, so their ages are asked for again.
    group = said[0].group if said else held[-1].group
    others = tuple(person for person in held if person.group != group)
    return Changed((*others, *[Person("", group, None)] * (len(held) - len(others) - 1)), is_sure=False)


def _is_the_same(held: Person, said: Person) -> bool:
    return held.age == said.age if said.age is not None else bool(said.who) and held.who == said.who


def _are_others(held: People, aged: People, utterance: Utterance) -> bool:
    """ "And for my parents, 68 and 65?" asks for another quote, and adds nobody."""
    is_new = not any(
        one.age == person.age or (one.who and one.who == person.who == "self") for one in aged for person in held
    )
    is_for = any(word.text == "for" for word in utterance.words)
    has_adult = any(person.group == ADULTS for person in aged)
    return (
        is_new
        and has_adult
        and not utterance.corrects
        and (is_for or len(aged) >= max(len(held), 2))
        and "add" not in {w.stem for w in utterance.words}
    )


def _restated(held: People, aged: People, utterance: Utterance) -> Changed:
    """Ages with no word of adding or removing: a correction, a new list, or one more person."""
    if _are_others(held, aged, utterance):
        return Changed(aged, are_others=True)
    if len(aged) >= len(held):
        return Changed(aged, are_others=not utterance.follows_on and not set(aged) & set(held))
    people, is_sure = held, True
    for one in (one for one in aged if one not in held):
        same = [at for at, person in enumerate(people) if one.who and person.who == one.who]
        taken_back = [
            at for at, p in enumerate(people) if any(q.amount == p.age != one.age for q in utterance.quantities)
        ]
        group = [at for at, person in enumerate(people) if person.group == one.group and not (one.who and person.who)]
        places = taken_back or same or (group if utterance.corrects or utterance.has("supposing") else [])
        is_sure &= len(places) == 1 or (not places and not any(person.group == one.group for person in people))
        if places:
            at = min(places, key=lambda at: abs(int(people[at].age or 0) - int(one.age or 0)))
            people = (*people[:at], people[at]._replace(age=one.age, group=one.group), *people[at + 1 :])
        else:
            people = (*people, one)
    return Changed(people, is_sure) if people != held else Changed(aged, is_sure=False)
