"""The client of the model: OpenAI, Azure OpenAI or any compatible server."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.tools import BaseTool, StructuredTool
from langchain_openai import AzureChatOpenAI, ChatOpenAI
from pydantic import SecretStr

from agents.agent.masking import Mask
from agents.agent.settings import RETRIES, ModelSettings


class ModelError(Exception):
    """The message is a note for the trace, and holds nothing that the model wrote."""


def ask(
    settings: ModelSettings, mask: Mask, messages: Sequence[BaseMessage], tools: Sequence[BaseTool] = ()
) -> AIMessage:
    """The one way to a model, so that nothing reaches it unmasked."""
    texts = mask.over([message.text for message in messages])
    masked = [m.model_copy(update={"content": text}) if text else m for m, text in zip(messages, texts, strict=True)]
    if not settings.places.acquire(blocking=False):
        raise ModelError("The model is busy.")
    try:
        model = _chat_model(settings)
        return (model.bind_tools(tools) if tools else model).invoke(masked)
    except Exception as error:  # The client, the network and a malformed reply share no narrower base.
        raise ModelError(f"The model failed ({type(error).__name__}).") from error
    finally:
        settings.places.release()


def tool(
    name: str, description: str, properties: Mapping[str, object], run: Callable[[Mapping[str, Any]], object]
) -> BaseTool:
    """`run` takes the arguments as one mapping, so that no name that a model makes up can clash with a parameter."""
    schema = {"type": "object", "properties": dict(properties)}
    return StructuredTool(name=name, description=description, args_schema=schema, func=run)


@lru_cache(maxsize=16)
def _chat_model(settings: ModelSettings) -> BaseChatModel:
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
