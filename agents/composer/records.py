"""Puts stored records into words."""

from collections.abc import Iterator, Sequence

from agents.composer.figures import sentence
from agents.composer.rulings import Composer
from datamgr.records.facts import as_record
from datamgr.records.store import History
from datamgr.records.tables import Claim, Customer, Policy, Stored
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
        composer.fact(header, fields[header]) if header in fields else f"{spoken(header)} {stored.columns[header]}"
        for header in headers[:_MOST_COLUMNS]
    )
    return sentence("; ".join(shown))


def policy_line(composer: Composer, policy: Policy) -> str:
    heading = ", ".join(filter(None, [policy.id, spoken(policy.product or ""), status_of(policy)]))
    return f"{heading}. {_columns(composer, policy)}".strip()


def claim_line(composer: Composer, claim: Claim) -> str:
    on = f" on {claim.policy_id}" if claim.policy_id else ""
    status = status_of(claim) or "no status recorded"
    return (
        f"Claim {claim.id}{on}, of {composer.figures.value(claim.date)}: {status}. {_columns(composer, claim)}".strip()
    )


def customer_line(composer: Composer, history: History) -> str:
    """Enough to tell two people of one name apart."""
    products = ", ".join(dict.fromkeys(spoken(policy.product or policy.id) for policy in history.policies))
    email = next((text for text in history.customer.columns.values() if "@" in text), None)
    details = ", ".join(filter(None, [email, products and f"holds {products}"])) or _columns(composer, history.customer)
    return f"{customer_label(history.customer)}: {details}".removesuffix(": ")


def listed(lines: Sequence[str]) -> Iterator[str]:
    yield from (f"- {line}" for line in lines[:MOST_LISTED])
    if len(lines) > MOST_LISTED:
        yield f"- and {len(lines) - MOST_LISTED} more"


def claims_of(composer: Composer, history: History) -> Iterator[str]:
    count = len(history.claims)
    yield f"{customer_label(history.customer)} has {count or 'no'} claim{'s' * (count != 1)}{':' if count else '.'}"
    yield from listed([claim_line(composer, claim) for claim in history.claims])


def profile(composer: Composer, history: History) -> Iterator[str]:
    yield f"{customer_label(history.customer)}. {_columns(composer, history.customer)}".strip()
    contacts = [f"{composer.figures.value(event.date)}: {spoken(event.kind)}" for event in history.events[:3]]
    sections = {
        "Policies:": [policy_line(composer, policy) for policy in history.policies],
        "Claims:": [claim_line(composer, claim) for claim in history.claims],
        "Latest contacts:": contacts,
    }
    for title, lines in sections.items():
        yield from (title, *listed(lines)) if lines else ()
