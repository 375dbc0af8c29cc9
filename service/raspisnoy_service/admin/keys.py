"""Making and retiring signing keys. One is the present key of all processes; the others are retired."""

from datetime import datetime
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from raspisnoy_projections.proof.seal import public_hex

from ..failures import Failure
from .connection import Connection, transaction

_LOCK = 0x6B657973
_LISTED = """
    SELECT encode(public_key, 'hex'), private_key IS NOT NULL, created_at, retired_at
    FROM signing_keys ORDER BY retired_at DESC NULLS FIRST
"""


class ListedKey(NamedTuple):
    key: str
    stored: bool
    """Whether the database holds its private half."""
    created_at: datetime
    retired_at: datetime | None


def listed(connection: Connection) -> list[ListedKey]:
    return [ListedKey(*row) for row in connection.execute(_LISTED)]


def establish(connection: Connection, supplied: Ed25519PrivateKey | None) -> None:
    """At a start: make the first key, or put a supplied one in a stored one's place."""
    with transaction(connection):
        present = _lock(connection)
        if supplied and present and not present.stored and present.key != public_hex(supplied):
            # A slip in one digit gives a valid key too, and retiring the right one cannot be undone.
            raise Failure(
                f"the supplied signing key is not this database's, {present.key}: supply that one, "
                "or replace it with `raspisnoy keys rotate`"
            )
        if supplied or present is None:
            _put(connection, supplied)
        elif not present.stored:
            raise Failure(
                f"this database's signing key, {present.key}, is supplied from outside: set "
                "RASPISNOY_SIGNING_KEY or RASPISNOY_SIGNING_KEY_FILE, or run `raspisnoy keys rotate --stored`"
            )


def rotate(connection: Connection, supplied: Ed25519PrivateKey | None, *, stored: bool) -> str:
    """Returns the new public key. Only `stored` lets a key in the database follow a supplied one."""
    with transaction(connection):
        present = _lock(connection)
        if present and supplied and present.key == public_hex(supplied):
            raise Failure("the supplied key is the present one already: supply a new one")
        if present and not (present.stored or supplied or stored):
            raise Failure(
                "the present key is supplied from outside: supply the new one in the same way, "
                "or give --stored to keep it in the database"
            )
        return _put(connection, supplied)


def _lock(connection: Connection) -> ListedKey | None:
    """Processes that start together take turns here, and so agree on one key."""
    connection.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
    return next((key for key in listed(connection) if key.retired_at is None), None)


def _put(connection: Connection, supplied: Ed25519PrivateKey | None) -> str:
    key = supplied or Ed25519PrivateKey.generate()
    public = public_hex(key)
    for known in listed(connection):
        if known.key == public and known.retired_at:
            raise Failure(
                f"the supplied signing key, {public}, is retired: supply the present one, or a new one"
            )
        if known.key == key.private_bytes_raw().hex():
            raise Failure(
                "the supplied signing key is a public key, which anybody can read: "
                "`raspisnoy keys generate` makes a private one"
            )
    connection.execute(
        "UPDATE signing_keys SET private_key = NULL, retired_at = clock_timestamp()"
        " WHERE retired_at IS NULL AND public_key <> %s",
        [bytes.fromhex(public)],
    )
    connection.execute(
        "INSERT INTO signing_keys (public_key, private_key) VALUES (%s, %s)"
        " ON CONFLICT (public_key) DO UPDATE SET private_key = NULL",
        [bytes.fromhex(public), None if supplied else key.private_bytes_raw()],
    )
    return public
