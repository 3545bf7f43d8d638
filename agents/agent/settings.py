"""Which model the agent uses, and where."""

from collections.abc import Mapping
from dataclasses import dataclass, field

TIMEOUT_SECONDS = 60
RETRIES = 1
MOST_STEPS = 10


@dataclass(frozen=True)
class ModelSettings:
    name: str
    """The model, or on Azure its deployment."""
    base_url: str | None = None
    key: str | None = field(default=None, repr=False)
    azure_version: str | None = None


def model_settings(environment: Mapping[str, str]) -> ModelSettings | None:
    if not (name := environment.get("RULEBOUND_MODEL")):
        return None
    if endpoint := environment.get("AZURE_OPENAI_ENDPOINT"):
        version = environment.get("OPENAI_API_VERSION") or "2024-10-21"
        return ModelSettings(name, endpoint, environment.get("AZURE_OPENAI_API_KEY"), version)
    return ModelSettings(name, environment.get("OPENAI_BASE_URL"), environment.get("OPENAI_API_KEY"))
