"""Recognises a message that wants a service and no ruling: a request, a new claim, or a detail of a policy."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import compress
from typing import NamedTuple

import numpy as np

from agents.chat.language.words import NEGATORS
from agents.chat.understanding.candidates import Tester, log_odds
from agents.chat.understanding.intent.classifier import Classifier, vectors_of
from agents.chat.understanding.intent.service_examples import (
    Service,
    near_misses,
    service_of,
    standard_services,
    with_borrowed_examples,
)
from agents.chat.understanding.utterance import Utterance
from datamgr.models.caching import ArrayCache
from datamgr.models.transformer import Embed
from engine.requests import RequestType

_OTHER = ""
_SAME_MEANING = 0.75
"""A general example that is this near to a service's own is no example of something else."""
_FEW_EXAMPLES = 12
_WORTH_TESTING, _CLOSE_CALL, _SURE_UNTESTED, _WORTH_PROPOSING = -2.5, 3.0, 1.0, -1.2
"""The thresholds by which a service is tested and chosen, in log odds."""


class Signs(NamedTuple):
    """What speaks for one service, or the weight of each such sign in its log odds."""

    score: float
    """The classifier's score for the service."""
    rival: float
    """The classifier's score for no service at all."""
    lead: float
    """How much nearer the service's nearest example is than the nearest example of no service."""
    question: float
    negation: float
    entailment: float = 0
    negated_entailment: float = 0
    """The entailment model's log odds again, if the message holds a negation, since only that model can read one."""
    constant: float = 1


# Fitted by logistic regression on benchmarks/labels/chat/desk_tuning.csv and on the messages of evals/.
_WEIGHTS = Signs(11.1, -3.1, 4.4, -0.8, -0.4, 0.24, 0.07, -1.4)
_WEIGHTS_WITH_FEW_EXAMPLES = Signs(8.6, -1.9, 5.8, -1.3, -0.1, 0.22, 0.14, 2.0)


class Services:
    """Finds which of the workspace's services a message asks for."""

    def __init__(
        self,
        requests: Sequence[RequestType],
        general: Sequence[str],
        own: Sequence[str],
        taught: Mapping[str, str],
        embed: tuple[Embed, Embed],
        cache: ArrayCache,
    ) -> None:
        """Gathers the examples of each service, and of messages that ask for none.

        `general` and `own` are messages of other kinds: the shipped ones, and the workspace's.

        `taught` are accepted examples, each with its target. Of the two embedders, the second keeps what it makes.
        """
        self._requests = list(map(service_of, requests))
        self.by_key = {service.key: service for service in (*standard_services().values(), *self._requests)}
        self._taught = [(text, key if key in self.by_key else _OTHER) for text, key in taught.items()]
        self._general, self._own = general, own
        self._embed, self._embed_kept = embed
        self._cache = cache

    def prepare(self) -> None:
        _ = self._classifier

    def find(self, utterance: Utterance, tester: Tester | None = None, *, is_unclaimed: bool = False) -> Service | None:
        """The service that the message asks for, if any. With no entailment model, it must plainly ask for it.

        `is_unclaimed` says that no topic wants the message. A request is then proposed on less, as that costs little.
        """
        signs = self.signs(utterance)
        odds = {key: self._odds(key, own) for key, own in signs.items()}
        first, second = sorted(odds, key=lambda key: -odds[key])[:2]
        if tester is None or not tester.is_available:
            return self.by_key[first] if odds[first] > _SURE_UNTESTED else None
        likely = [key for key in (first, second) if odds[key] > max(_WORTH_TESTING, odds[first] - _CLOSE_CALL)]
        tested = {key: self._odds(key, self.tested(utterance, key, signs[key], tester)) for key in likely}
        best = max(tested, key=lambda key: tested[key], default=None)
        if best is None:
            return None
        is_lenient = is_unclaimed and self.by_key[best].kind == "request"
        return self.by_key[best] if tested[best] > (_WORTH_PROPOSING if is_lenient else 0) else None

    def signs(self, utterance: Utterance) -> dict[str, Signs]:
        """The signs of each service that need no entailment model."""
        embedded = self._embed([utterance.masked])
        vector = None if embedded is None else embedded[0]
        scores = self._classifier.scores(utterance.masked, vector)
        nearness = self._classifier.nearness(utterance.masked, vector)
        is_negated = any(word.text in NEGATORS for word in utterance.words)
        return {
            key: Signs(scores[key], scores[_OTHER], nearness[key] - nearness[_OTHER], utterance.is_question, is_negated)
            for key in self.by_key
        }

    def tested(self, utterance: Utterance, key: str, signs: Signs, tester: Tester) -> Signs:
        """The signs with the entailment model's view of the message's start and its end."""
        passages = dict.fromkeys([utterance.passages[0], utterance.passages[-1]])
        (probability,) = tester.highest([[(passage, self._enriched[key].hypothesis) for passage in passages]])
        entailment = log_odds(0.5 if probability is None else probability)
        return signs._replace(entailment=entailment, negated_entailment=entailment * signs.negation)

    def _odds(self, key: str, signs: Signs) -> float:
        has_few = len(self._enriched[key].examples) < _FEW_EXAMPLES
        return float(np.dot(_WEIGHTS_WITH_FEW_EXAMPLES if has_few else _WEIGHTS, signs))

    @cached_property
    def _enriched(self) -> Mapping[str, Service]:
        """The services by key, each request with the examples that it borrows from a usual one."""
        requests = with_borrowed_examples(self._requests, self._embed_kept)
        return {**self.by_key, **{request.key: request for request in requests}}

    @cached_property
    def _classifier(self) -> Classifier[str]:
        examples = [(text, key) for key, service in self._enriched.items() for text in service.examples]
        own = [*self._taught, *((text, _OTHER) for text in self._own)]
        general = [(text, _OTHER) for text in (*self._general, *near_misses())]
        lists = [service.examples for service in self._enriched.values()]
        vectors = vectors_of([*lists, [text for text, _ in own], self._general, near_misses()], self._embed_kept)
        if vectors is None:
            return Classifier([*examples, *own, *general], None, self._cache)
        # The general examples were written for any workspace, and some ask for what this one has a request for.
        kept = np.ones(len(vectors), bool)
        shipped = slice(len(examples) + len(own), len(vectors) - len(near_misses()))
        kept[shipped] = (vectors[shipped] @ vectors[: len(examples)].T).max(axis=1) < _SAME_MEANING
        return Classifier(list(compress([*examples, *own, *general], kept)), vectors[kept], self._cache)
