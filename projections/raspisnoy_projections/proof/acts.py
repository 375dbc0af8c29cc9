"""A player's signature on an act. The service checks it before the commit, and the audit again."""

from nacl.bindings import crypto_sign_open
from nacl.exceptions import BadSignatureError

from raspisnoy_domain.log.events import Act
from raspisnoy_domain.play.signatures import key_for, message
from raspisnoy_domain.state.game import Game


def is_signed_by_its_seat(game: Game, act: Act, seen_hash: str) -> bool:
    """`game` is the state before the act, and `seen_hash` that of the event `act.seen`."""
    key = key_for(game, act)
    if not (key and act.signature):
        return False
    try:
        crypto_sign_open(bytes.fromhex(act.signature) + message(game, act, seen_hash), bytes.fromhex(key))
    except BadSignatureError:
        return False
    return True
