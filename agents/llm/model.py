"""The client of the model: OpenAI, Azure OpenAI or any compatible server."""

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from time import sleep
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, ToolCall
from langchain_core.tools import BaseTool, StructuredTool
from langchain_openai import AzureChatOpenAI, ChatOpenAI
from openai import APIConnectionError, InternalServerError, RateLimitError
from pydantic import SecretStr

from agents.llm.errors import CutShortError, ModelError
from agents.llm.masking import Mask
from agents.llm.settings import ModelSettings

_PAUSE, _LONGEST_CAUSE = 0.3, 300

log = logging.getLogger(__name__)


def ask(
    settings: ModelSettings,
    mask: Mask,
    messages: Sequence[BaseMessage],
    tools: Sequence[BaseTool] = (),
    *,
    must_call: bool = False,
) -> AIMessage:
    """Masks the messages, sends them to the model and gives its reply.

    Every call to a model goes through here, so that nothing reaches it unmasked.
    """
    masked = list(map(_with_text, messages, mask.over([message.text for message in messages])))
    if not settings.places.acquire(blocking=False):
        raise ModelError("The model is busy.")
    try:
        model = settings.stand_in or _chat_model(settings)
        bound = model.bind_tools(tools, tool_choice="required" if must_call else None) if tools else model
        said = _with_one_retry(lambda: bound.invoke(masked), settings.timeout)
    except Exception as error:  # The client, the network and a malformed reply share no narrower base.
        failure = f"The model failed ({_cause_of(error, settings)})."
        log.warning("%s", failure)
        raise ModelError(failure) from error
    finally:
        settings.places.release()
    about = said.response_metadata
    if about.get("finish_reason") in ("content_filter", "length") or about.get("status") == "incomplete":
        reason = about.get("finish_reason") or (about.get("incomplete_details") or {}).get("reason")
        raise CutShortError(f"The model's reply was cut short ({str(reason)[:30]}).")
    return said


def _with_one_retry(call: Callable[[], AIMessage], timeout: float) -> AIMessage:
    """Makes the call, and tries once more after a passing failure.

    The client's own retry would wait as long as a server asks, however far past the timeout.
    """
    try:
        return call()
    except APIConnectionError:
        pause = _PAUSE
    except (RateLimitError, InternalServerError) as error:
        asked = error.response.headers.get("retry-after", str(_PAUSE))
        if not asked.replace(".", "", 1).isdecimal() or (pause := float(asked)) > timeout:
            raise
    sleep(pause)
    return call()


def _cause_of(error: Exception, settings: ModelSettings) -> str:
    """What the server or the network said, without the key. Any other error might quote the model's reply."""
    if not (isinstance(error, APIConnectionError) or hasattr(error, "status_code")):
        return type(error).__name__
    told = " ".join(f"{error} {error.__cause__ or ''}".split())
    told = told.replace(settings.key, "[key]") if settings.key else told
    return f"{type(error).__name__}: {told[:_LONGEST_CAUSE]}"


def _with_text(message: BaseMessage, text: str) -> BaseMessage:
    """The message with other text. Its other blocks stay, since a reasoning model needs its own back."""
    if text == message.text:
        return message
    if isinstance(message.content, str):
        return message.model_copy(update={"content": text})
    others = [block for block in message.content if isinstance(block, dict) and block.get("type") != "text"]
    return message.model_copy(update={"content": [*others, {"type": "text", "text": text}]})


def with_calls(said: AIMessage, calls: Sequence[ToolCall], longest: int) -> BaseMessage:
    """A reply as it goes back to the model: with only the calls that were answered, and its text cut to a length."""
    kept = [call["id"] for call in calls]
    content = said.content
    if isinstance(content, list):
        content = [
            block for block in content if isinstance(block, str) or "call_id" not in block or block["call_id"] in kept
        ]
    return _with_text(AIMessage(content, tool_calls=list(calls), id=said.id), said.text[:longest])


def tool(
    name: str, description: str, properties: Mapping[str, object], run: Callable[[Mapping[str, Any]], object] = dict
) -> BaseTool:
    """Makes a tool for the model from the JSON schemas of its arguments.

    `run` takes the arguments as one mapping, so that no name that a model makes up can clash with a parameter.
    """
    schema = {"type": "object", "properties": dict(properties)}
    return StructuredTool(name=name, description=description, args_schema=schema, func=run)


@lru_cache(maxsize=16)
def _chat_model(settings: ModelSettings) -> BaseChatModel:
    # A local server needs no key, but the client insists on one.
    shared: dict[str, Any] = {
        "api_key": SecretStr(settings.key or "none"),
        "timeout": settings.timeout,
        "max_retries": 0,
        "use_responses_api": settings.uses_responses,
    }
    if settings.azure_version:
        return AzureChatOpenAI(
            azure_deployment=settings.name,
            azure_endpoint=settings.base_url,
            api_version=settings.azure_version,
            **shared,
        )
    return ChatOpenAI(model=settings.name, base_url=settings.base_url, **shared)


def tokens_of(message: AIMessage) -> int | None:
    return message.usage_metadata["total_tokens"] if message.usage_metadata else None
