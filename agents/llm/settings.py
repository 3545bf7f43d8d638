"""Which model the agent uses, where, and within which limits."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from threading import BoundedSemaphore
from typing import TYPE_CHECKING

from datamgr.models.hosted_encoder import AZURE_API_VERSION
from engine.errors import InputError, nearest

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

MOST_STEPS, MOST_SEARCHES, MOST_CALLS_AT_ONCE = 10, 4, 6
MOST_WAITING = 16
"""How many chats may wait for the model at once.

A server has 40 threads, and a model that hangs must not take them all.
"""
TIMEOUTS_IN_ALL = 3
"""No further call is made once a message has taken this many timeouts' worth of time."""
_APIS = {"auto": None, "chat": False, "responses": True}
HOW_TO_SET = "Set RULEBOUND_MODEL, with OPENAI_API_KEY, OPENAI_BASE_URL or AZURE_OPENAI_ENDPOINT."


@dataclass(frozen=True)
class ModelSettings:
    name: str
    """The model, or on Azure its deployment."""
    base_url: str | None = None
    key: str | None = field(default=None, repr=False)
    azure_version: str | None = None
    timeout: float = 60
    uses_responses: bool | None = None
    """Whether to call the Responses API and not Chat Completions. With None, the client library chooses."""
    prices: tuple[Decimal, Decimal] | None = None
    """What a million tokens cost, going in and coming out."""
    stand_in: "BaseChatModel | None" = field(default=None, compare=False)
    """A scripted model that answers in place of the real one, for measuring chat."""
    places: BoundedSemaphore = field(default_factory=lambda: BoundedSemaphore(MOST_WAITING), compare=False, repr=False)
    """Limits the calls that wait for the model at once."""


def model_settings(environment: Mapping[str, str]) -> ModelSettings | None:
    """Reads the model's settings from the environment. Gives None if no model is named."""
    if not (name := environment.get("RULEBOUND_MODEL")):
        return None
    timeout = _seconds(environment.get("RULEBOUND_MODEL_TIMEOUT") or str(ModelSettings.timeout))
    api = environment.get("RULEBOUND_MODEL_API", "").lower() or "auto"
    if api not in _APIS:
        raise InputError(f'RULEBOUND_MODEL_API is "{api[:30]}".{nearest(api, _APIS)}')
    rest = timeout, _APIS[api], _prices(environment.get("RULEBOUND_MODEL_PRICE"))
    if endpoint := environment.get("AZURE_OPENAI_ENDPOINT"):
        version = environment.get("OPENAI_API_VERSION") or AZURE_API_VERSION
        return ModelSettings(name, endpoint, environment.get("AZURE_OPENAI_API_KEY"), version, *rest)
    return ModelSettings(name, environment.get("OPENAI_BASE_URL"), environment.get("OPENAI_API_KEY"), None, *rest)


def _prices(text: str | None) -> tuple[Decimal, Decimal] | None:
    found = re.fullmatch(r"\s*(\d+(?:\.\d+)?)\s*/\s*(\d+(?:\.\d+)?)\s*", text or "")
    if text and not found:
        raise InputError(f'RULEBOUND_MODEL_PRICE is "{text[:30]}". Give the prices in and out, as in 0.40/1.60.')
    return (Decimal(found[1]), Decimal(found[2])) if found else None


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not 0 < float(text) <= 3600:
        raise InputError(f'RULEBOUND_MODEL_TIMEOUT is "{text[:30]}". Give a number of seconds, up to 3600.')
    return float(text)
