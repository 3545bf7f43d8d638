"""Puts stored records into words."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from agents.chat.answers.blocks import Aside, Block, Item
from agents.chat.answers.figures import sentence
from agents.chat.answers.rulings import Composer
from datamgr.records.facts import ITEMS, as_record, column_fact, items_of
from datamgr.records.values import Claim, Customer, History, Policy, Stored
from engine.errors import InputError
from engine.facts.dates import read_date
from engine.facts.fact import Fact
from engine.facts.numbers import read_number
from engine.facts.values import fold, spoken

MOST_LISTED = 10
_MOST_COLUMNS = 8
_AMOUNTS, _DAYS = ("premium", "sum_insured", "excess", "yearly_limit", "paid"), ("policy_start", "renewal_date")
_NAMES = ("action", "request", "queue")
"""The columns in which Rulebound itself writes a name."""


def customer_label(customer: Customer) -> str:
    return f"{customer.name} ({customer.id})" if customer.name else customer.id


def of_customer(composer: Composer, customer: Customer) -> Aside:
    """The line that says whose records an answer used."""
    return Aside(composer.say("customer", customer=customer_label(customer)))


def status_of(composer: Composer, stored: Stored) -> str | None:
    header = composer.rulebook.settings.roles.find("status", stored.columns)
    return spoken(stored.columns[header]) if header else None


def columns_in_words(composer: Composer, stored: Stored, headers: Sequence[str]) -> list[tuple[str, str]]:
    """The name and the value of each of these columns, as an agent would say them."""
    fields, told = as_record(stored, composer.rulebook).fields, []
    for header in headers:
        fact = None
        with suppress(InputError):
            fact = column_fact(composer.rulebook, header)
        if fact and fact.name in fields:
            text = composer.figures.value(fields[fact.name], fact)
        else:
            text = _undeclared(composer, stored, header)
        told.append((composer.name(fact.name if fact and fold(header) == fact.name else header), text))
    return told


def _undeclared(composer: Composer, stored: Stored, header: str) -> str:
    """Puts into words a column that no fact declares.

    Its role, if it has one, says whether it is an amount or a day.
    """
    roles = composer.rulebook.settings.roles
    text = stored.columns[header]
    figures = composer.figures
    with suppress(InputError):
        if any(roles.plays(role, header) for role in _AMOUNTS) and "%" not in text:
            return figures.value(read_number(text, currency=figures.currency), Fact(header, "money"))
        if any(roles.plays(role, header) for role in _DAYS):
            return figures.value(read_date(text))
    if header == ITEMS and (items := items_of(stored, composer.rulebook)):
        facts = composer.rulebook.logic.facts
        return composer.say.both([", ".join(figures.value(v, facts[n]) for n, v in item.items()) for item in items])
    return composer.say.name(text) if header in _NAMES else text


def _columns(composer: Composer, stored: Stored) -> str:
    """A record's columns as one sentence. Declared facts come first, since those are what rules use."""
    fields = as_record(stored, composer.rulebook).fields
    roles = composer.rulebook.settings.roles
    headers = [header for header in stored.columns if not roles.plays("status", header) and header != "ruling_id"]
    headers = sorted(headers, key=lambda header: header not in fields)[:_MOST_COLUMNS]
    shown = (
        composer.fact(header, fields[header]) if header in fields else f"{name} {text}"
        for header, (name, text) in zip(headers, columns_in_words(composer, stored, headers), strict=True)
    )
    return sentence("; ".join(shown))


def policy_line(composer: Composer, policy: Policy) -> str:
    named = (composer.say.name(word) for word in (policy.product, status_of(composer, policy)) if word)
    return f"{', '.join([policy.id, *named])}. {_columns(composer, policy)}".strip()


def claim_line(composer: Composer, claim: Claim) -> str:
    say, day = composer.say, composer.figures.value(claim.date)
    status = say.name(status_of(composer, claim) or "") or say("no_status")
    key = "claim_on_policy" if claim.policy_id else "claim_line"
    return (
        f"{say(key, id=claim.id, policy=claim.policy_id, day=day, status=status)} {_columns(composer, claim)}".strip()
    )


def customer_line(composer: Composer, history: History) -> str:
    """Describes a customer in one line, with enough to tell two people of one name apart."""
    say, customer = composer.say, history.customer
    products = ", ".join(dict.fromkeys(say.name(policy.product or policy.id) for policy in history.policies))
    email = next((text for text in customer.columns.values() if "@" in text), None)
    details = ", ".join(filter(None, [email, products and say("holds", products=products)]))
    details = details or _columns(composer, customer)
    return say("named", name=customer_label(customer), value=details) if details else customer_label(customer)


def listed(composer: Composer, lines: Sequence[str]) -> Iterator[Item]:
    """The first lines as a list, and then how many more there are."""
    yield from map(Item, lines[:MOST_LISTED])
    if len(lines) > MOST_LISTED:
        yield Item(composer.say("more", count=len(lines) - MOST_LISTED))


def claims_of(composer: Composer, history: History) -> Iterator[Block]:
    count = len(history.claims)
    key = {0: "no_claims", 1: "one_claim"}.get(count, "claims")
    yield composer.say(key, customer=customer_label(history.customer), count=count)
    yield from listed(composer, [claim_line(composer, claim) for claim in history.claims])


def profile(composer: Composer, history: History) -> Iterator[Block]:
    """Describes a customer with their policies, their claims and their latest contacts."""
    say = composer.say
    yield f"{customer_label(history.customer)}. {_columns(composer, history.customer)}".strip()
    contacts = [say("named", name=composer.figures.value(e.date), value=say.name(e.kind)) for e in history.events[:3]]
    sections = {
        "policies_heading": [policy_line(composer, policy) for policy in history.policies],
        "claims_heading": [claim_line(composer, claim) for claim in history.claims],
        "contacts_heading": contacts,
    }
    for heading, lines in sections.items():
        if lines:
            yield say(heading)
            yield from listed(composer, lines)
