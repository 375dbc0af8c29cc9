"""Idempotency keys. A reply may hold tokens, so it is stored encrypted under the key that fetches it."""

import hmac
import os
from hashlib import sha256

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from ..store.database import Database
from ..store.steps import ReceiptRow
from .problems import Problem

_NONCE = 12


class Receipt:
    def __init__(self, key: str, route: str, token: str | None, request: bytes) -> None:
        secret = sha256("\n".join((key, route, token or "")).encode()).digest()
        self._fingerprint = hmac.digest(secret, b"fingerprint", "sha256")
        self._request = hmac.digest(secret, b"request:" + request, "sha256")
        self._cipher = AESGCM(hmac.digest(secret, b"reply", "sha256"))

    def row(self, reply: bytes) -> ReceiptRow:
        nonce = os.urandom(_NONCE)
        return ReceiptRow(self._fingerprint, self._request, nonce + self._cipher.encrypt(nonce, reply, None))

    async def earlier_reply(self, database: Database) -> bytes | None:
        rows = await database.fetch(
            "SELECT request, reply FROM receipts WHERE fingerprint = $1 AND expires_at > now()",
            self._fingerprint,
        )
        if not rows:
            return None
        request, sealed = rows[0]
        if not hmac.compare_digest(request, self._request):
            raise Problem("key_reused")
        return self._cipher.decrypt(sealed[:_NONCE], sealed[_NONCE:], None)
