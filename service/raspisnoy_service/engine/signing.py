"""The key that this process seals with: the database's present one, whose private half may be supplied."""

import re
from pathlib import Path

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from raspisnoy_projections.proof.seal import public_hex

from ..failures import Failure
from ..logs import log
from ..settings import Settings
from ..store.database import Database, Unavailable
from ..store.keys import read_present

_LONGEST_KEY_FILE = 4096


def supplied_key(settings: Settings) -> Ed25519PrivateKey | None:
    """No message quotes a variable's value: a key may have been put where a path belongs."""
    if settings.signing_key and settings.signing_key_file:
        raise Failure("set RASPISNOY_SIGNING_KEY or RASPISNOY_SIGNING_KEY_FILE, not both")
    if settings.signing_key:
        return _parse("RASPISNOY_SIGNING_KEY", settings.signing_key.encode(errors="replace"))
    if not settings.signing_key_file:
        return None
    try:
        with Path(settings.signing_key_file).open("rb") as file:
            return _parse("the file that RASPISNOY_SIGNING_KEY_FILE names", file.read(_LONGEST_KEY_FILE))
    except OSError as error:
        raise Failure(f"RASPISNOY_SIGNING_KEY_FILE cannot be read: {error.strerror}") from None


async def signing_key(database: Database, settings: Settings) -> Ed25519PrivateKey:
    """Looked up for each seal, file and all, so that a rotation reaches every process at once."""
    public, stored = await read_present(database)
    try:
        key = stored or supplied_key(settings)
        if key is None or public_hex(key) != public:
            raise Failure("this process was not given the present key; restart it with that one")
    except Failure as failure:
        log.error("signing_key_missing", present=public, cause=str(failure))
        raise Unavailable from None
    return key


def _parse(source: str, text: bytes) -> Ed25519PrivateKey:
    text = text.removeprefix(b"\xef\xbb\xbf").strip()
    if re.fullmatch(rb"[0-9a-fA-F]{64}", text):
        return Ed25519PrivateKey.from_private_bytes(bytes.fromhex(text.decode()))
    try:
        key = load_pem_private_key(text, password=None)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PrivateKey):
        raise Failure(
            f"{source} must hold an Ed25519 private key, as 64 hex digits or unencrypted PEM; "
            "`raspisnoy keys generate` makes one"
        )
    return key
