"""Signed acts: when a signature fits the game, and the bytes that it covers. The caller checks the curve."""

from typing import TypeVar

from msgspec import UNSET, to_builtins
from msgspec.structs import replace

from ..errors.decoding import checked
from ..errors.refusals import Malformed, Refusal
from ..log.chain import canonical
from ..log.events import Act, MotionMade, VoteCast, command_of
from ..log.signing import Signing
from ..rules.shuffle import pledge_of
from ..state.game import Game, Player
from ..words import phrase

A = TypeVar("A", bound=Act)

PREFIX = b"raspisnoy act\n"


def signed(game: Game, act: A, signing: Signing) -> A:
    """The act with what its player added. `game` is the state before it. Raises Refusal, or Malformed."""
    signature, seen, cut = signing.signature, signing.seen, signing.cut
    if signature is UNSET and seen is UNSET and cut is UNSET:
        return act
    if signature is UNSET or seen is UNSET:
        raise Malformed(phrase("signatures.incomplete"), "signature" if signature is UNSET else "seen")
    player = _signer(game, act)
    if player is None or player.key is None:
        raise Refusal("wrong_signature", "no_key")
    if not _answered(game, act) <= seen <= game.seq:
        raise Refusal("stale_signature")
    if cut is not UNSET and (game.rounds_scored or game.over or game.real_cards):
        raise Refusal("wrong_signature", "cut_in_round_1")
    if cut is not UNSET and pledge_of(cut) != player.pledge:
        raise Refusal("wrong_signature", "cut_not_pledged")
    return replace(act, signature=signature, seen=seen, cut=cut or None)


def signing_of(act: Act) -> Signing:
    """What the player sent, by the log. Raises Malformed."""
    fields = {name: value for name in Signing.__struct_fields__ if (value := getattr(act, name)) is not None}
    return checked(Signing(**fields), Signing)


def seat_of(act: Act) -> int | None:
    """The seat whose own act this is. None for the host's, a bot's or a timer's."""
    if isinstance(act, MotionMade | VoteCast):
        return act.by if isinstance(act.by, int) else None
    return act.seat if act.by == "player" else None


def key_for(game: Game, act: Act) -> str | None:
    player = _signer(game, act)
    return player.key if player else None


def message(game: Game, act: Act, seen_hash: str) -> bytes:
    """What a player signs. `game` is the state before the act, and `seen_hash` that of the event `act.seen`.

    A player can work out the opening's hash alone, unlike a later one. So that binds the act to the terms that
    they saw, and makes a cut which the operator has read useless in another opening.
    """
    covered = {
        "game": game.terms.game_id,
        "opening": game.opening,
        "seat": seat_of(act),
        "seen": seen_hash,
        "act": _shown(game, act),
    }
    return PREFIX + canonical(covered | {"cut": act.cut} if act.cut else covered)


def _shown(game: Game, act: Act) -> object:
    if isinstance(act, MotionMade):
        return {"type": "motion", **_asked(act)}
    if isinstance(act, VoteCast):
        return {"type": "vote", "agree": act.agree, **_asked(game.motions[act.motion - 1].made)}
    return command_of(act)


def _asked(made: MotionMade) -> dict[str, object]:
    return {
        "motion": made.motion,
        "by": made.by,
        "proposal": to_builtins(made.proposal),
        "reason": made.reason,
    }


def _signer(game: Game, act: Act) -> Player | None:
    seat = seat_of(act)
    return None if seat is None else game.seats[seat]


def _answered(game: Game, act: Act) -> int:
    """The event that an act answers. One signed before it was meant for another moment."""
    history = game.round.history if game.round else ()
    if isinstance(act, MotionMade | VoteCast):
        earlier = [motion.made for motion in game.motions[-1:]]
        if isinstance(act, VoteCast):
            return max([1, *(made.seq for made in earlier)])
        return max([1, game.end_seq, *(event.seq for event in (*earlier, *history[:1]))])
    return max(1, history[-1].seq, game.last_take_back.seq if game.last_take_back else 0)
