"""Applies what a message says of people to those whom the quote is already for."""

from collections.abc import Sequence
from typing import NamedTuple

from agents.chat.dialogue.people import ADULTS, People, Person
from agents.chat.language.markers import has_marker
from agents.chat.understanding.candidates import Tester
from agents.chat.understanding.people.family import Family
from agents.chat.understanding.people.kin import SELF, is_about_people
from agents.chat.understanding.utterance import Utterance

_REMOVING = "Someone is being removed."
_CHANGES = ("adding", "removing", "restricting", "correcting", "supposing", "agreeing", "thanking")


class Changed(NamedTuple):
    """The people of a quote after a message has changed them."""

    people: People
    is_sure: bool = True
    are_others: bool = False
    """Whether nobody is left of those before, so that what was said of them no longer holds."""


def changed(held: People, family: Family, utterance: Utterance, tester: Tester) -> Changed | None:
    """The people after the message, or None where it changes nobody.

    A change is sure only if every word is understood, since one that is not may turn a correction into an addition.
    """
    found = _changed(held, family, utterance, tester)
    unknown = (w for w in utterance.remarks if not is_about_people(w) and not any(has_marker([w], k) for k in _CHANGES))
    return found._replace(is_sure=False) if found and held and any(unknown) else found


def _changed(held: People, family: Family, utterance: Utterance, tester: Tester) -> Changed | None:
    """Tries each kind of change in turn: ages filled in, people removed, other people, people added, ages corrected."""
    said = family.people
    aged = tuple(person for person in said if person.age is not None)
    if not held:
        return Changed(said) if said else None
    if filled := _filled(held, aged):
        return Changed(filled)
    if len(said) < 2 and not _speaks_of_people(utterance):
        return None
    if fewer := _narrowed(held, family, utterance, tester):
        return fewer
    if _are_others(held, aged, utterance):
        return Changed(said, are_others=True)
    if utterance.has("adding") and not utterance.corrects:
        return _added(held, said)
    return _restated(held, aged, utterance) if aged else None


def _speaks_of_people(utterance: Utterance) -> bool:
    return any(is_about_people(word) or word.text in ("he", "she", "they") for word in utterance.words)


def _narrowed(held: People, family: Family, utterance: Utterance, tester: Tester) -> Changed | None:
    """The people who remain, if the message leaves somebody out, says "just" these, or removes somebody."""
    said = family.people
    if gone := [person for person in held if person.who in family.left_out]:
        return Changed(_without(held, gone))
    if said and _is_restricting(utterance):
        known = {person.who: person for person in held if person.who}
        return Changed(tuple(known.get(person.who, person) if person.age is None else person for person in said))
    if utterance.has("removing") and (not tester.is_available or tester.holds(utterance.text, _REMOVING, 0.2)):
        return _removed(held, said)
    return None


def _without(people: People, gone: Sequence[Person]) -> People:
    return tuple(person for person in people if not any(person is one for one in gone))


def _filled(held: People, aged: People) -> People | None:
    """The people with their missing ages filled in, as after "How old is each child?". None if the ages do not fit."""
    people, new = list(held), [person for person in aged if person not in held]
    if not 0 < len(new) <= sum(person.age is None for person in held):
        return None
    for one in new:
        unaged = [at for at, person in enumerate(people) if person.age is None]
        at = min(unaged, key=lambda at: (people[at].who != one.who, people[at].group != one.group))
        # A son of 20 stays a child, and a "wife" of 6 does not stay an adult.
        people[at] = people[at]._replace(age=one.age, group=people[at].group if one.group == ADULTS else one.group)
    return tuple(people)


def _is_restricting(utterance: Utterance) -> bool:
    """Whether the message limits the quote to some people, as in "just me and my wife"."""
    words = utterance.words
    places = (at for at, word in enumerate(words) if has_marker([word], "restricting"))
    return any(any(map(is_about_people, words[at + 1 : at + 3])) for at in places)


def _removed(held: People, said: People) -> Changed:
    """The people without those whom the message removes.

    Where it is not clear who goes, the ages of the group are asked for again.
    """
    same = [one for one in held for other in said if one.age == other.age or (other.who and one.who == other.who)]
    group = [one for one in held if one.group == (said[0] if said else held[-1]).group]
    if len(same) == len(said) > 0:
        return Changed(_without(held, same))
    if len(group) <= len(said) and not said[0].who:
        return Changed(_without(held, group))
    if not group:
        return Changed(held, is_sure=False)
    remaining = [Person("", group[0].group, None) for _ in range(len(group) - 1)]
    return Changed((*_without(held, group), *remaining), is_sure=False)


def _are_others(held: People, aged: People, utterance: Utterance) -> bool:
    """Whether it asks for another quote and adds nobody, as "and for my parents, 68 and 65?" does."""
    is_same = any(one.age == other.age or one.who == other.who == SELF for one in aged for other in held)
    is_for = any(word.text == "for" for word in utterance.words)
    is_a_household = len(aged) > 1 and not utterance.corrects
    has_adult = any(person.group == ADULTS for person in aged)
    is_added = any(word.stem in ("add", "includ") for word in utterance.words)
    return has_adult and (is_for or is_a_household) and not is_same and not is_added


def _added(held: People, said: People) -> Changed | None:
    """The people with those whom the message adds. None if all of them are there already."""
    known = {person.who for person in held if person.who and person.group == ADULTS}
    new = tuple(person for person in said if person not in held and person.who not in known)
    return Changed((*held, *new)) if new else None


def _restated(held: People, aged: People, utterance: Utterance) -> Changed:
    """Applies ages that come with no word of adding or removing: a whole new list, a correction, or one more person."""
    if len(aged) >= len(held):
        return Changed(aged, is_sure=len(aged) > 1 or aged[0].who in ("", held[0].who))
    people, is_sure = list(held), True
    for one in (one for one in aged if one not in held):
        places = _places_corrected(people, one, utterance)
        is_sure &= len(places) == 1 or not any(person.group == one.group for person in people)
        if places:
            at = min(places, key=lambda at: abs(int(people[at].age or 0) - int(one.age or 0)))
            people[at] = people[at]._replace(age=one.age, group=one.group)
        else:
            people.append(one)
    return Changed(tuple(people), is_sure) if tuple(people) != held else Changed(aged, is_sure=False)


def _places_corrected(people: Sequence[Person], one: Person, utterance: Utterance) -> list[int]:
    """The positions of the people whose age this one may correct.

    That is the person whose old age is given, or else the same person, or else anybody of the group.
    """
    given = {number.amount for number in utterance.quantities} - {one.age}
    taken_back = [at for at, person in enumerate(people) if person.age in given]
    same = [at for at, person in enumerate(people) if one.who and person.who == one.who]
    alike = [at for at, person in enumerate(people) if person.group == one.group and not (one.who and person.who)]
    return taken_back or same or (alike if utterance.corrects or utterance.has("supposing") else [])
