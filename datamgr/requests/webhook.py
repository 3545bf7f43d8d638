"""Posts each request to the insurer's webhook, signed as Standard Webhooks has it, until it is accepted."""

import hmac
import logging
from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import httpx
import orjson

from datamgr.requests.store import RequestRow, Requests
from engine.errors import InputError

URL, SECRET = "RULEBOUND_WEBHOOK_URL", "RULEBOUND_WEBHOOK_SECRET"
RETRY_SECONDS = (10, 30, 120, 600, 1800, 3600)
"""The wait after each attempt. The last is repeated."""
GIVE_UP_AFTER = timedelta(days=3)
TIMEOUT_SECONDS = 5
MOST_AT_ONCE = 20
SHORTEST_KEY = 24

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Webhook:
    url: str
    key: bytes = field(repr=False)

    def deliver_due(self, requests: Requests) -> None:
        """Makes one attempt for each request that is due. Any number of servers may do this at once."""
        for request in requests.due(MOST_AT_ONCE):
            now = datetime.now(UTC)
            wait = timedelta(seconds=RETRY_SECONDS[min(request.attempts, len(RETRY_SECONDS) - 1)])
            if now - request.made_at.replace(tzinfo=UTC) > GIVE_UP_AFTER:
                log.warning("The webhook never accepted request %s. It can still be fetched.", request.id)
                requests.end_delivery(request.id, "failed")
            elif requests.begin_attempt(request, now + wait) and self._post(request, now):
                requests.end_delivery(request.id, "delivered")

    def _post(self, request: RequestRow, now: datetime) -> bool:
        """Whether the receiver accepted it. A redirect is not followed, and the reply's body is not read."""
        body = orjson.dumps({"type": "request.made", "timestamp": request.body["made_at"], "data": request.body})
        seconds = str(int(now.timestamp()))
        signature = hmac.digest(self.key, f"{request.id}.{seconds}.".encode() + body, "sha256")
        headers = {
            "Content-Type": "application/json",
            "webhook-id": request.id,
            "webhook-timestamp": seconds,
            "webhook-signature": f"v1,{b64encode(signature).decode()}",
        }
        try:
            with httpx.stream("POST", self.url, content=body, headers=headers, timeout=TIMEOUT_SECONDS) as response:
                if response.is_success:
                    return True
                cause = f"it answered {response.status_code}"
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            cause = type(error).__name__
        log.warning("The webhook did not accept request %s (%s). It will be tried again.", request.id, cause)
        return False


def webhook_from(environment: Mapping[str, str]) -> Webhook | None:
    if not (url := environment.get(URL)):
        return None
    if urlsplit(url).scheme not in ("http", "https"):
        raise InputError(f"{URL} must start with https:// or http://.")
    advice = f"Set {SECRET} to at least {SHORTEST_KEY} random bytes in base64, as from `openssl rand -base64 32`."
    try:
        key = b64decode(environment.get(SECRET, "").strip().removeprefix("whsec_"), validate=True)
    except ValueError:
        raise InputError(advice) from None
    if len(key) < SHORTEST_KEY:
        raise InputError(advice)
    return Webhook(url, key)
