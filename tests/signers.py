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

    def sign(self, game, seat, act, seq, hash, opening=None):
        """The fields to add to the request. With `opening`, they disclose the cut."""
        cut = {"cut": self.cut} if opening else {}
        covered = {"game": game, "seat": seat, "seen": hash, "act": act} | (
            cut and cut | {"opening": opening}
        )
        signature = self._key.sign(b"raspisnoy act\n" + rfc8785.dumps(covered)).signature
        return {"signature": signature.hex(), "seen": seq} | cut

    def at(self, view, act, opening=None):
        return self.sign(view["id"], view["you"], act, view["seq"], view["hash"], opening)
