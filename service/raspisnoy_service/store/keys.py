"""Reading the signing keys."""

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from .database import Database


async def read_keys(database: Database) -> list[str]:
    """The public halves: the present key first, then the retired ones, newest first."""
    rows = await database.fetch("SELECT public_key FROM signing_keys ORDER BY retired_at DESC NULLS FIRST")
    return [public.hex() for (public,) in rows]


async def read_present(database: Database) -> tuple[str | None, Ed25519PrivateKey | None]:
    """Its public half, and its private half if that is stored."""
    sql = "SELECT public_key, private_key FROM signing_keys WHERE retired_at IS NULL"
    for public, private in await database.fetch(sql):
        return public.hex(), Ed25519PrivateKey.from_private_bytes(private) if private else None
    return None, None
