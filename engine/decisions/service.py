"""A decision that an outside service makes. To the engine, its reply is facts that only that service gives."""

from collections.abc import Mapping
from typing import NamedTuple


class Service(NamedTuple):
    decision: str
    name: str
    """The operator gives each name its address, so that no rule file can make the service call a host."""
    path: str
    inputs: Mapping[str, str]
    """For each field of the request, the fact that fills it. A dot in a field goes one object down."""
    outputs: Mapping[str, str]
    """For each fact that holds a part of the reply, the field that it is read from."""


def reply_fact(decision: str, output: str) -> str:
    return f"{decision}_{output}"
