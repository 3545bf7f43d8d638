"""The client of the model: OpenAI, Azure OpenAI or any compatible server."""

from functools import lru_cache
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_openai import AzureChatOpenAI, ChatOpenAI
from pydantic import SecretStr

from agents.agent.settings import RETRIES, ModelSettings


@lru_cache(maxsize=16)
def chat_model(settings: ModelSettings) -> BaseChatModel:
    # A local server needs no key, but the client insists on one.
    shared: dict[str, Any] = {
        "api_key": SecretStr(settings.key or "none"),
        "timeout": settings.timeout,
        "max_retries": RETRIES,
    }
    if settings.azure_version:
        return AzureChatOpenAI(
            azure_deployment=settings.name,
            azure_endpoint=settings.base_url,
            api_version=settings.azure_version,
            **shared,
        )
    return ChatOpenAI(model=settings.name, base_url=settings.base_url, use_responses_api=False, **shared)


def tokens_of(message: AIMessage) -> int | None:
    return message.usage_metadata["total_tokens"] if message.usage_metadata else None
