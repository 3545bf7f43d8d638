"""The services that a message may ask for, each with its examples: the shipped ones and the workspace's own."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from agents.chat.language.markers import shipped
from agents.tools.records.claims import NEW_CLAIM
from datamgr.models.transformer import Embed, Vectors
from engine.requests import RequestType

EXAMPLES = Path(__file__).with_name("examples")
_SAME_REQUEST = 0.72
"""The least cosine at which a workspace's request and a usual one mean the same, by the means of their examples."""


class Service(NamedTuple):
    """Something that a caller may want and no rule decides: a request, a detail of a policy, or a new claim."""

    kind: Literal["request", "detail", "new_claim"]
    name: str
    examples: tuple[str, ...]
    means: str | None = None

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.name}"

    @property
    def hypothesis(self) -> str:
        """The sentence that the entailment model tests. A request's first example is its title."""
        return self.means or f"The customer asks for this: {self.examples[0]}."


def service_of(request: RequestType) -> Service:
    return Service("request", request.name, (request.title, *request.examples), request.means)


@cache
def standard_services() -> Mapping[str, Service]:
    """The services that every workspace has, by name."""
    return {
        name: Service("new_claim" if name == NEW_CLAIM else "detail", name, tuple(about["examples"]), about["means"])
        for name, about in shipped(EXAMPLES / "services.yaml").items()
    }


@cache
def near_misses() -> Sequence[str]:
    """Messages that sound like a request for a service, and are none."""
    return tuple(shipped(EXAMPLES / "near_misses.yaml"))


@cache
def _usual_requests() -> Sequence[Service]:
    """The requests that most insurers have, whose examples a workspace's own requests may borrow."""
    listed = shipped(EXAMPLES / "usual_requests.yaml")
    return [Service("request", name, tuple(about["examples"]), about["means"]) for name, about in listed.items()]


def with_borrowed_examples(requests: Sequence[Service], embed: Embed) -> list[Service]:
    """Gives each request the examples of the usual request that means the same.

    Where several mean the same usual request, each takes those of its examples that are nearest to its own.
    """
    own = [vectors for request in requests if (vectors := embed(request.examples)) is not None]
    usual = [vectors for one in _usual_requests() if own and (vectors := embed(one.examples)) is not None]
    if not usual:
        return list(requests)
    alike = np.array([_mean(vectors) for vectors in own]) @ np.array([_mean(vectors) for vectors in usual]).T
    enriched = list(requests)
    for place, lender in enumerate(_usual_requests()):
        borrowers = [n for n, row in enumerate(alike) if row.argmax() == place and row[place] >= _SAME_REQUEST]
        nearness = [(usual[place] @ own[n].T).max(axis=1) for n in borrowers]
        for rank, n in enumerate(borrowers):
            is_nearest = np.argmax(nearness, axis=0) == rank
            borrowed = [text for text, near in zip(lender.examples, is_nearest, strict=True) if near]
            means = requests[n].means or (lender.means if len(borrowers) == 1 else None)
            examples = tuple(dict.fromkeys([*requests[n].examples, *borrowed]))
            enriched[n] = requests[n]._replace(examples=examples, means=means)
    return enriched


def _mean(vectors: Vectors) -> Vectors:
    total = vectors.sum(axis=0)
    return np.asarray(total / np.linalg.norm(total), np.float32)
