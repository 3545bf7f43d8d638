"""The people whom a quote is for, and the facts that products take them as."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple, cast

from engine.facts.fact import Fact
from engine.facts.values import Value

ADULTS, CHILDREN = "adults", "children"
"""The facts in which a rate grid takes a family's ages."""
YOUNGEST_ADULT = 18


class Person(NamedTuple):
    who: str
    """Who the person is, such as "wife", so that "leave out my wife" finds her.

    It is empty where the message does not say.
    """
    group: str
    age: Decimal | None


People = tuple[Person, ...]


def age_facts(facts: Mapping[str, Fact]) -> list[str]:
    """Those of these facts that give the ages of the people to insure: a family's first, and then one person's."""
    return [name for name in (ADULTS, CHILDREN) if name in facts] + persons_age(facts)


def persons_age(facts: Mapping[str, Fact]) -> list[str]:
    """The fact in which a product for one person takes their age, if it is among these."""
    return [name for name, fact in facts.items() if fact.is_persons_age][:1]


def people_in(value: Value) -> People:
    """The people that are stored as the value of the fact `PEOPLE`."""
    return tuple(Person(*person) for person in cast(Any, value or ()))


def ages_of(people: Sequence[Person], group: str) -> tuple[Decimal, ...] | None:
    """The ages of the adults or of the children. None while somebody in the group has no age."""
    ages = [person.age for person in people if person.group == group]
    return None if None in ages else cast(tuple[Decimal, ...], tuple(ages))


def same_ages(one: Sequence[Person], other: Sequence[Person]) -> bool:
    return sorted((p.group, str(p.age)) for p in one) == sorted((p.group, str(p.age)) for p in other)


def with_ages(people: People, fact: str, value: Value) -> People:
    """The people after one of their age facts is given. Those whose age is unchanged stay who they were."""
    ages = list(cast(Sequence[Decimal], value if isinstance(value, tuple) else [value]))
    if fact not in (ADULTS, CHILDREN):
        who = people[0].who if len(people) == 1 else ""
        return (Person(who, ADULTS if ages[0] >= YOUNGEST_ADULT else CHILDREN, ages[0]),)
    before = [person for person in people if person.group == fact]
    if len(ages) == sum(person.age is None for person in before) > 0:
        return tuple(p._replace(age=ages.pop(0)) if p.group == fact and p.age is None else p for p in people)
    known = {person.age: person.who for person in before}
    others = (person for person in people if person.group != fact)
    return (*others, *(Person(known.pop(age, ""), fact, age) for age in ages))
