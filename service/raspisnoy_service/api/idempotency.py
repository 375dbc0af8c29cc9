"""`Idempotency-Key`: the same key, route, token and body give the same reply and do nothing more."""

import hmac
import os
import re
from collections.abc import Awaitable, Callable
from hashlib import sha256
from typing import TypeVar, cast

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from msgspec.json import encode

from raspisnoy_domain import Refusal

from ..engine.errors import NoSuchClub
from ..store.database import Database
from ..store.receipts import ReceiptRow, ReceiptTaken, read_receipt
from .caller import Caller
from .problems import ApiError, invalid

T = TypeVar("T")

KEY_LENGTHS = range(32, 129)
_NONCE = 12

Keep = Callable[[object], ReceiptRow | None]
"""Turns the reply into the row that must be committed together with the change."""


class Once:
    """A handler that asks for it takes an `Idempotency-Key`."""

    def __init__(self, caller: Caller, path: str) -> None:
        self._caller, self._path = caller, path

    async def answered(self) -> bool:
        """Whether this key, route and token have a reply, to whatever body."""
        caller = self._caller
        if b"idempotency-key" not in caller.headers:
            return False
        key = _key(caller)
        return bool(await Receipt(key, self._path, caller.token, b"").stored(caller.engine.database))

    async def __call__(self, request: object, act: Callable[[Keep], Awaitable[T]]) -> T:
        """An earlier reply comes back encoded, to be sent as it is."""
        caller = self._caller
        if b"idempotency-key" not in caller.headers:
            return await act(lambda _: None)
        receipt = Receipt(_key(caller), self._path, caller.token, encode(request))
        if earlier := await receipt.earlier_reply(caller.engine.database):
            return cast(T, earlier)
        try:
            return await act(lambda reply: receipt.row(encode(reply)))
        except (ReceiptTaken, Refusal, NoSuchClub):
            # A twin may have overtaken this request, and taken the very seat that it is now refused.
            if earlier := await receipt.earlier_reply(caller.engine.database):
                return cast(T, earlier)
            raise


def _key(caller: Caller) -> str:
    """The IETF's draft puts the key in quotes."""
    header = caller.headers[b"idempotency-key"].decode("latin-1")
    quoted = re.fullmatch(r'"((?:[^"\\]|\\["\\])*)"', header)
    key = re.sub(r"\\(.)", r"\1", quoted[1]) if quoted else header
    if len(key) not in KEY_LENGTHS:
        raise invalid("key_length", "Idempotency-Key", least=KEY_LENGTHS[0], most=KEY_LENGTHS[-1])
    return key


class Receipt:
    """A reply may hold tokens, so it is stored encrypted under the key that fetches it."""

    def __init__(self, key: str, route: str, token: str | None, request: bytes) -> None:
        secret = sha256("\n".join((key, route, token or "")).encode()).digest()
        self._fingerprint = hmac.digest(secret, b"fingerprint", "sha256")
        self._request = hmac.digest(secret, b"request:" + request, "sha256")
        self._cipher = AESGCM(hmac.digest(secret, b"reply", "sha256"))

    def row(self, reply: bytes) -> ReceiptRow:
        nonce = os.urandom(_NONCE)
        return ReceiptRow(self._fingerprint, self._request, nonce + self._cipher.encrypt(nonce, reply, None))

    async def stored(self, database: Database) -> ReceiptRow | None:
        return await read_receipt(database, self._fingerprint)

    async def earlier_reply(self, database: Database) -> bytes | None:
        if not (stored := await self.stored(database)):
            return None
        if not hmac.compare_digest(stored.request, self._request):
            raise ApiError("key_reused")
        return self._cipher.decrypt(stored.reply[:_NONCE], stored.reply[_NONCE:], None)
