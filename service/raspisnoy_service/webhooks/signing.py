"""The envelope of a webhook's message, by Standard Webhooks 1.0."""

import hmac
import secrets
import time
from base64 import b64decode, b64encode

_PREFIX = "whsec_"


def new_secret() -> str:
    return _PREFIX + b64encode(secrets.token_bytes(32)).decode()


def signed_headers(secret: str, message_id: str, body: bytes) -> dict[str, str]:
    sent_at = str(int(time.time()))
    key, covered = b64decode(secret.removeprefix(_PREFIX)), f"{message_id}.{sent_at}.".encode() + body
    return {
        "content-type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": sent_at,
        "webhook-signature": "v1," + b64encode(hmac.digest(key, covered, "sha256")).decode(),
    }
