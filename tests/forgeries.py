"""A forger's tools. They share no code with the product's chain and seal."""

import json
from hashlib import sha256

import rfc8785
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

SERVICE_KEY = Ed25519PrivateKey.from_private_bytes(sha256(b"service").digest())
FORGER_KEY = Ed25519PrivateKey.from_private_bytes(sha256(b"forger").digest())


def opened(data):
    """An export's events and its seal, as dicts."""
    *events, seal = (json.loads(line) for line in data.splitlines())
    return events, seal


def written(events, seal):
    return b"".join(json.dumps(line, ensure_ascii=False).encode() + b"\n" for line in [*events, seal])


def rechained(events):
    """Renumbered, and hashed anew from the first."""
    previous, chain = "", []
    for seq, event in enumerate(events, 1):
        body = {name: value for name, value in event.items() if name != "hash"} | {"seq": seq}
        previous = sha256(previous.encode() + rfc8785.dumps(body)).hexdigest()
        chain.append(body | {"hash": previous})
    return chain


def signed(seal, key=FORGER_KEY):
    body = {name: value for name, value in seal.items() if name != "signature"}
    body["key"] = key.public_key().public_bytes_raw().hex()
    return body | {"signature": key.sign(rfc8785.dumps(body)).hex()}


def resealed(events, seal, key=FORGER_KEY):
    """An export whose chain and signature are both perfect, whatever its events say."""
    chain = rechained(events)
    return written(chain, signed(seal | {"seq": len(chain), "hash": chain[-1]["hash"]}, key))


def find(events, type, nth=0, **fields):
    """The nth event of this type that has these fields."""
    return [event for event in events if ({"type": type} | fields).items() <= event.items()][nth]
