"""Puts stored records into words."""

from collections.abc import Iterator, Sequence

from agents.composer.blocks import Block, Item
from agents.composer.figures import sentence
from agents.composer.rulings import Composer
from datamgr.records.facts import as_record
from datamgr.records.values import Claim, Customer, History, Policy, Stored
from engine.facts.values import fold, spoken

MOST_LISTED = 10
_MOST_COLUMNS = 8
_STATUS = ("status", "claim_status", "policy_status")


def customer_label(customer: Customer) -> str:
    return f"{customer.name} ({customer.id})" if customer.name else customer.id


def status_of(stored: Stored) -> str | None:
    return next((spoken(text) for header, text in stored.columns.items() if fold(header) in _STATUS), None)


def _columns(composer: Composer, stored: Stored) -> str:
    """Declared facts first, since those are what rules use."""
    fields = as_record(stored, composer.rulebook).fields
    headers = sorted((h for h in stored.columns if fold(h) not in _STATUS), key=lambda header: header not in fields)
    shown = (
        composer.fact(h, fields[h]) if h in fields else f"{composer.say.name(h)} {stored.columns[h]}"
        for h in headers[:_MOST_COLUMNS]
    )
    return sentence("; ".join(shown))


def policy_line(composer: Composer, policy: Policy) -> str:
    named = (composer.say.name(word) for word in (policy.product, status_of(policy)) if word)
    return f"{', '.join([policy.id, *named])}. {_columns(composer, policy)}".strip()


def claim_line(composer: Composer, claim: Claim) -> str:
    say, day = composer.say, composer.figures.value(claim.date)
    status = say.name(status_of(claim) or "") or say("no_status")
    key = "claim_on_policy" if claim.policy_id else "claim_line"
    return (
        f"{say(key, id=claim.id, policy=claim.policy_id, day=day, status=status)} {_columns(composer, claim)}".strip()
    )


def customer_line(composer: Composer, history: History) -> str:
    """Enough to tell two people of one name apart."""
    say, customer = composer.say, history.customer
    products = ", ".join(dict.fromkeys(say.name(policy.product or policy.id) for policy in history.policies))
    email = next((text for text in customer.columns.values() if "@" in text), None)
    details = ", ".join(filter(None, [email, products and say("holds", products=products)]))
    details = details or _columns(composer, customer)
    return say("named", name=customer_label(customer), value=details) if details else customer_label(customer)


def listed(composer: Composer, lines: Sequence[str]) -> Iterator[Item]:
    yield from map(Item, lines[:MOST_LISTED])
    if len(lines) > MOST_LISTED:
        yield Item(composer.say("more", count=len(lines) - MOST_LISTED))


def claims_of(composer: Composer, history: History) -> Iterator[Block]:
    count = len(history.claims)
    key = {0: "no_claims", 1: "one_claim"}.get(count, "claims")
    yield composer.say(key, customer=customer_label(history.customer), count=count)
    yield from listed(composer, [claim_line(composer, claim) for claim in history.claims])


def profile(composer: Composer, history: History) -> Iterator[Block]:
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
