"""The people whom a quote is for, and the facts that products take them as."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any, NamedTuple, cast

from engine.facts.values import Value

ADULTS, CHILDREN, AGE = "adults", "children", "age"
"""A rate grid takes a family's ages as the first two. A product for one person takes the third."""
AGE_FACTS = (ADULTS, CHILDREN, AGE)
YOUNGEST_ADULT = 18


class Person(NamedTuple):
    who: str
    """Such as "wife", so that "leave out my wife" finds her. It is empty where the message does not say."""
    group: str
    age: Decimal | None


People = tuple[Person, ...]


def people_in(value: Value) -> People:
    return tuple(Person(*person) for person in cast(Any, value or ()))


def ages_of(people: Sequence[Person], group: str) -> tuple[Decimal, ...] | None:
    """None while somebody in the group has no age."""
    ages = [person.age for person in people if person.group == group]
    return None if None in ages else cast(tuple[Decimal, ...], tuple(ages))


def same_ages(one: Sequence[Person], other: Sequence[Person]) -> bool:
    return sorted((p.group, str(p.age)) for p in one) == sorted((p.group, str(p.age)) for p in other)


def with_ages(people: People, fact: str, value: Value) -> People:
    """The people after one of AGE_FACTS is given. Those whose age is unchanged stay who they were."""
    ages = list(cast(Sequence[Decimal], value if isinstance(value, tuple) else [value]))
    if fact == AGE:
        who = people[0].who if len(people) == 1 else ""
        return (Person(who, ADULTS if ages[0] >= YOUNGEST_ADULT else CHILDREN, ages[0]),)
    before = [person for person in people if person.group == fact]
    if len(ages) == sum(person.age is None for person in before) > 0:
        return tuple(p._replace(age=ages.pop(0)) if p.group == fact and p.age is None else p for p in people)
    known = {person.age: person.who for person in before}
    others = (person for person in people if person.group != fact)
    return (*others, *(Person(known.pop(age, ""), fact, age) for age in ages))
