"""Players who sign, written from the bytes of docs/proof.md and not from the product's code."""

from hashlib import sha256

import rfc8785
from nacl.signing import SigningKey


class Signer:
    def __init__(self, name):
        self._key = SigningKey(sha256(f"key of {name}".encode()).digest())
        self.cut = sha256(f"cut of {name}".encode()).hexdigest()
        self.key, self.pledge = (
            self._key.verify_key.encode().hex(),
            sha256(bytes.fromhex(self.cut)).hexdigest(),
        )

    @property
    def seating(self):
        return {"key": self.key, "pledge": self.pledge}

    def sign(self, game, opening, seat, act, seq, hash, cut=False):
        """The fields to add to the request."""
        disclosed = {"cut": self.cut} if cut else {}
        covered = {"game": game, "opening": opening, "seat": seat, "seen": hash, "act": act} | disclosed
        signature = self._key.sign(b"raspisnoy act\n" + rfc8785.dumps(covered)).signature
        return {"signature": signature.hex(), "seen": seq} | disclosed

    def at(self, view, opening, act, cut=False):
        return self.sign(view["id"], opening, view["you"], act, view["seq"], view["hash"], cut)
