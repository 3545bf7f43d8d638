"""A decision that an outside service makes. To the engine, its reply is facts that only that service gives."""

from collections.abc import Mapping
from typing import NamedTuple


class Service(NamedTuple):
    """How to call the outside service that makes a decision, and how to read its reply."""

    decision: str
    name: str
    """The name of the service. The operator gives each name its address, so no rule file can choose a host."""
    path: str
    inputs: Mapping[str, str]
    """For each field of the request, the fact that fills it. A dot in a field goes one object down."""
    outputs: Mapping[str, str]
    """For each fact that holds a part of the reply, the field that it is read from."""


def reply_fact(decision: str, output: str) -> str:
    """The name of the fact that holds one output of a service's reply."""
    return f"{decision}_{output}"
