"""The envelope of a browser's notification: Web Push, encrypted by RFC 8291 and vouched for by RFC 8292."""

import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable
from hashlib import sha256

import http_ece
from cryptography.hazmat.primitives import serialization as formats
from cryptography.hazmat.primitives.asymmetric import ec
from msgspec import Struct
from msgspec.json import encode
from py_vapid import Vapid02

from ..store.database import Database
from . import store
from .addresses import split
from .hook import PushKeys, Terms

_KEPT_SECONDS = 3 * 86_400
"""By a push service, for a phone that is off."""
_VOUCHED_SECONDS = 12 * 3600


class Notification(Struct, frozen=True):
    """What the service worker shows. It holds no card."""

    game: str
    club: str | None
    title: str
    body: str


async def service_key(database: Database) -> ec.EllipticCurvePrivateKey:
    """Read for each use, so that no process goes on with a key that a restored database lacks."""
    stored = await store.push_key(database, _new_key().private_numbers().private_value.to_bytes(32))
    return ec.derive_private_key(int.from_bytes(stored), ec.SECP256R1())


def public_text(key: ec.EllipticCurvePrivateKey) -> str:
    point = key.public_key().public_bytes(formats.Encoding.X962, formats.PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def is_on_the_curve(keys: PushKeys) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _bytes(keys.p256dh))
    except ValueError:
        return False
    return True


def is_push_service(url: str, hosts: Iterable[str]) -> bool:
    """An endpoint can answer no challenge, so only the operator's list keeps pushes from a stranger's server."""
    host = split(url)[0].host
    return any(f".{host}".endswith(f".{known.lower()}") for known in hosts)


def sealed(
    notification: Notification, terms: Terms, key: ec.EllipticCurvePrivateKey
) -> tuple[dict[str, str], bytes]:
    """A request's headers and body."""
    assert terms.push
    claims = {"aud": str(split(terms.url)[0]), "sub": terms.site, "exp": int(time.time()) + _VOUCHED_SECONDS}
    headers = {
        "authorization": Vapid02(key, conf={"no-strict": True}).sign(claims)["Authorization"],
        "content-type": "application/octet-stream",
        "content-encoding": "aes128gcm",
        "ttl": str(_KEPT_SECONDS),
        "urgency": "high",
        # A newer message replaces a waiting one of its topic. The push service cannot tell whose game that is.
        "topic": sha256((terms.push.auth + notification.game).encode()).hexdigest()[:32],
    }
    browser = {"dh": _bytes(terms.push.p256dh), "auth_secret": _bytes(terms.push.auth)}
    return headers, http_ece.encrypt(encode(notification), private_key=_new_key(), **browser)


def _new_key() -> ec.EllipticCurvePrivateKey:
    return ec.generate_private_key(ec.SECP256R1())


def _bytes(base64url: str) -> bytes:
    return urlsafe_b64decode(base64url.rstrip("=") + "==")
