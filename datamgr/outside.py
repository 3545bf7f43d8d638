"""Calls the insurer's own HTTP services. Any failure is an error: nothing ever stands in for a reply."""

from collections.abc import Mapping
from functools import cached_property
from time import monotonic
from typing import TYPE_CHECKING

from engine.errors import UnavailableError
from engine.sheets.tabular import read_json

if TYPE_CHECKING:
    import httpx

TIMEOUT_SECONDS = 5.0
LARGEST_REPLY = 5 << 20


def read_within(response: "httpx.Response", most: int, deadline: float) -> tuple[bytes, bool]:
    """The body, and whether it is whole. httpx's own timeout is for each piece, so a trickle would outlast it."""
    body = b""
    for piece in response.raise_for_status().iter_bytes():
        body += piece
        if len(body) > most or monotonic() > deadline:
            return body[:most], False
    return body, True


class Outside:
    """Calls outside services by name.

    The one called `odm` is at RULEBOUND_SERVICE_ODM_URL, with _AUTHORIZATION and _TIMEOUT beside it.
    """

    def __init__(self, environment: Mapping[str, str]) -> None:
        self._environment = {name: v for name, v in environment.items() if name.startswith("RULEBOUND_SERVICE_")}

    def __reduce__(self) -> tuple[type["Outside"], tuple[Mapping[str, str]]]:
        """Pickles only the settings, so that a batch's worker calls the same services with a client of its own."""
        return Outside, (self._environment,)

    @cached_property
    def _client(self) -> "httpx.Client":
        import httpx

        return httpx.Client()

    def setting(self, service: str, name: str) -> str | None:
        return self._environment.get(f"RULEBOUND_SERVICE_{service.upper()}_{name}")

    def call(self, service: str, path: str, body: bytes | None = None) -> object:
        """POSTs the JSON `body`, or else makes a GET, and returns the parsed reply.

        A GET that finds nothing gives None.
        """
        import httpx

        if not (url := self.setting(service, "URL")):
            raise UnavailableError(
                f'The service "{service}" has no address. Set RULEBOUND_SERVICE_{service.upper()}_URL.'
            )
        headers = {"Accept": "application/json"}
        if body:
            headers["Content-Type"] = "application/json"
        if key := self.setting(service, "AUTHORIZATION"):
            headers["Authorization"] = key
        try:
            client = self._client
            seconds = float(self.setting(service, "TIMEOUT") or TIMEOUT_SECONDS)
            deadline = monotonic() + seconds
            method = "POST" if body else "GET"
            with client.stream(method, url.rstrip("/") + path, content=body, headers=headers, timeout=seconds) as got:
                if got.status_code == 404 and not body:
                    return None
                reply, is_whole = read_within(got, LARGEST_REPLY, deadline)
            if not is_whole:
                raise ValueError("its reply is too large or too slow")
            return read_json(reply)
        except httpx.HTTPStatusError as error:
            cause = f"it answered {error.response.status_code}"
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            cause = "it did not answer in time" if isinstance(error, httpx.TimeoutException) else "it cannot be reached"
        except ValueError as error:
            cause = f"it gave no usable JSON: {error}"
        raise UnavailableError(f'The service "{service}" failed, so no ruling was made: {cause}.')

    def close(self) -> None:
        if "_client" in self.__dict__:
            self._client.close()
