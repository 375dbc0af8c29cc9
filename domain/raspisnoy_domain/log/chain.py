"""The hash chain: each event's hash covers the event and, through the previous hash, all before it."""

from collections.abc import Iterable
from hashlib import sha256

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from .events import Event

canonical = msgspec.json.Encoder(order="sorted").encode
"""RFC 8785 for what a log holds: ASCII keys, and numbers that are ints or halves (see `points.tidy`)."""

_decode = msgspec.json.Decoder[Event](Event).decode


class Link(Struct, frozen=True, gc=False):
    """An event in its place in the log, with the bytes that were hashed."""

    event: Event
    body: bytes


def next_hash(previous: str, body: bytes) -> str:
    """`previous` is empty for the first event; `body` is the canonical event without its hash."""
    return sha256(previous.encode() + body).hexdigest()


def link(events: Iterable[Event], seq: int, previous: str, at: str) -> list[Link]:
    """Number, date and hash new events that follow the one at `seq`, whose hash is `previous`."""
    links = []
    for event in events:
        seq += 1
        body = canonical(replace(event, seq=seq, at=at, hash=""))
        previous = next_hash(previous, body)
        links.append(Link(replace(event, seq=seq, at=at, hash=previous), body))
    return links


def read(body: bytes, hash: str) -> Link:
    """The event that was stored as this body and hash."""
    return Link(replace(_decode(body), hash=hash), body)


def with_hash(body: bytes, hash: str) -> bytes:
    """The whole event as JSON, in the very bytes that were hashed."""
    return b'%b,"hash":"%b"}' % (body[:-1], hash.encode())
