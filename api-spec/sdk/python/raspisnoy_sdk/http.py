"""Requests to a service. One that gets no answer, or is told to wait, is sent again as it was."""

import random
import re
import secrets
import time
from itertools import count
from math import inf
from typing import Any, Self, TypeAlias

import httpx

from .errors import Refusal, Unreachable

Json: TypeAlias = dict[str, Any]

POLL_SECONDS = 25
"""How long a poll waits for news: less than a request waits for its answer."""
_TIMEOUT = httpx.Timeout(30, connect=5)
_LONGEST_WAIT_SECONDS = 15
_SEND_AGAIN = (429, 502, 503, 504)


class Http:
    def __init__(self, url: str, *, language: str | None = None, patience: float = 120) -> None:
        """`language` is that of the service's sentences. A request that fails is repeated for `patience` seconds."""
        if not re.match("https?://.", url, re.IGNORECASE):
            raise ValueError(f"The service's URL must begin with http:// or https://: {url}")
        headers = {"Accept-Language": language} if language else {}
        self._http = httpx.Client(base_url=url, headers=headers, timeout=_TIMEOUT)
        self._patience = patience

    def request(
        self, method: str, path: str, body: Any = None, *, token: str | None = None, key: str | None = None
    ) -> Any:
        """Any request, retried and not signed. A reply that is not JSON, such as an export, comes as bytes.

        `key` is the `Idempotency-Key`. By default each POST gets a random one.
        """
        if token and not re.fullmatch("[!-~]+", token):
            raise Refusal(401, {"code": "unauthorized", "detail": "A token has no spaces, and only ASCII."})
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        if key or method == "POST":
            headers["Idempotency-Key"] = key or secrets.token_hex(24)
        content = {"content": body} if isinstance(body, bytes) else {"json": body}
        reply = self._answer(self._http.build_request(method, path, headers=headers, **content))
        kind = reply.headers.get("content-type", "").partition(";")[0]
        if reply.is_success:
            return reply.json() if kind == "application/json" and reply.content else reply.content or None
        raise Refusal(reply.status_code, reply.json() if kind == "application/problem+json" else {})

    def _answer(self, request: httpx.Request) -> httpx.Response:
        give_up_at = inf
        for failures in count(1):
            reply, cause = None, None
            try:
                reply = self._http.send(request)
            except httpx.TransportError as error:
                cause = error
            give_up_at = min(give_up_at, time.monotonic() + self._patience)
            asked = reply.headers.get("retry-after", "") if reply else ""
            wait = int(asked) if asked.isdecimal() else 0
            is_last = wait > _LONGEST_WAIT_SECONDS or time.monotonic() >= give_up_at
            if reply and (is_last or reply.status_code not in _SEND_AGAIN):
                return reply
            if is_last:
                break
            time.sleep(max(wait, min(0.05 * 3 ** min(failures, 4), 3) * random.uniform(0.75, 1.25)))
        raise Unreachable(f"{self._http.base_url} does not answer: {cause}") from cause

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
