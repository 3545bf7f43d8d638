"""A service request: something that a caller wants done and that no rule decides, such as a change of address."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote

from engine.facts.fact import Fact

CUSTOMER_ID, POLICY_ID, REQUEST_ID = "customer_id", "policy_id", "request_id"
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


@dataclass(frozen=True, eq=False)
class RequestType:
    """One `request:` part of a rule file."""

    name: str
    title: str
    location: str
    queue: str
    link: str | None = None
    """The address of the page on which the request is carried out. It may hold placeholders such as {customer_id}."""
    examples: tuple[str, ...] = ()
    means: str | None = None
    source: tuple[str, ...] = ()
    """The clauses that describe the procedure for this request."""
    collect: tuple[Fact, ...] = ()
    undeclared: tuple[str, ...] = ()
    """The names in `collect` that no fact is declared for. Each is collected as text."""
    needs_policy: bool = False
    needs_identity: bool = False

    @property
    def needs_customer(self) -> bool:
        return self.needs_policy or self.needs_identity or CUSTOMER_ID in PLACEHOLDER.findall(self.link or "")

    def link_for(self, values: Mapping[str, str]) -> str | None:
        """The link with its placeholders filled in. Each value is escaped, so none can change the address."""
        return self.link and PLACEHOLDER.sub(lambda found: _escaped(values.get(found[1], "")), self.link)


def _escaped(value: str) -> str:
    # A browser takes a segment of dots for a step up the path, even if the dots are escaped.
    return quote(value, safe="") if value.strip(".") else ""
