"""An embedding model at OpenAI, a compatible server or Azure."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from datamgr.models.transformer import Vectors

if TYPE_CHECKING:
    from openai import OpenAI

AZURE_API_VERSION = "2024-10-21"
ADDRESS_VARIABLES = {"openai": "OPENAI_BASE_URL", "azure": "AZURE_OPENAI_ENDPOINT"}
KEY_VARIABLES = {"openai": "OPENAI_API_KEY", "azure": "AZURE_OPENAI_API_KEY"}

_BATCH = 32
"""The most texts in one request. Some servers take no more."""
_TIMEOUT_SECONDS = 20
_RETRIES = 2


def host_of(name: str) -> str | None:
    """Returns the host in a name such as "openai:MODEL", or None for a model that runs here."""
    host, colon, _ = name.partition(":")
    return host if colon and host in ADDRESS_VARIABLES else None


class HostedEncoder:
    def __init__(self, name: str, environment: Mapping[str, str]) -> None:
        host, _, self._model = name.partition(":")
        if not self._model:
            raise ValueError(f'no model is named after "{host}:"')
        self._client = _client(host, environment)

    def encode(self, texts: Sequence[str], *, passages: bool) -> tuple[Vectors, list[Vectors]]:
        """A vector for each text. The service gives none for tokens."""
        batches = (texts[start : start + _BATCH] for start in range(0, len(texts), _BATCH))
        return np.array([vector for batch in batches for vector in self._ask(batch)], np.float32), []

    def _ask(self, texts: Sequence[str]) -> list[list[float]]:
        from openai import APIStatusError

        try:
            # The service refuses an empty text.
            inputs = [text or " " for text in texts]
            reply = self._client.embeddings.create(model=self._model, input=inputs, encoding_format="float")
        except APIStatusError as error:
            # The body is left out, since it may repeat the key.
            raise ConnectionError(f"the server answered {error.status_code}") from None
        rows = sorted(getattr(reply, "data", None) or (), key=lambda row: row.index)
        if len(rows) != len(texts):
            raise ValueError(f"the server sent {len(rows)} vectors for {len(texts)} texts")
        return [row.embedding for row in rows]


def _client(host: str, environment: Mapping[str, str]) -> "OpenAI":
    from openai import AzureOpenAI, OpenAI

    address, key = environment.get(ADDRESS_VARIABLES[host]), environment.get(KEY_VARIABLES[host])
    if host == "openai" and (address or key):
        # A server of one's own may need no key, but the client insists on one.
        return OpenAI(base_url=address or None, api_key=key or "none", timeout=_TIMEOUT_SECONDS, max_retries=_RETRIES)
    if not key or not address:
        raise ValueError(f"{ADDRESS_VARIABLES[host] if key else KEY_VARIABLES[host]} is not set")
    version = environment.get("OPENAI_API_VERSION") or AZURE_API_VERSION
    return AzureOpenAI(
        azure_endpoint=address, api_key=key, api_version=version, timeout=_TIMEOUT_SECONDS, max_retries=_RETRIES
    )
