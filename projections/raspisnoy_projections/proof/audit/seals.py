"""An export's own seal, and whose it is."""

from collections.abc import Collection, Iterator, Sequence

from raspisnoy_domain.state.game import Game

from ...words import phrase
from ..export import Export
from ..seal import Seal, is_signed
from .findings import Fault, fault
from .links import hash_at
from .report import Signer


def seal_faults(export: Export, game: Game | None, keys: Collection[str]) -> Iterator[Fault]:
    seal, last = export.seal, len(export.records)
    if not is_signed(seal):
        yield fault(last, "bad_signature", "seals.bad_signature")
    if seal.seq != last:
        yield fault(
            max(min(seal.seq, last), 0) + 1, "wrong_seal", "seals.wrong_length", covered=seal.seq, last=last
        )
    elif seal.hash != hash_at(export.records, last):
        yield fault(last, "wrong_seal", "seals.other_log")
    elif game and (seal.game_id, len(seal.names)) != (game.terms.game_id, game.players):
        yield fault(last, "wrong_seal", "seals.other_game", players=game.players)
    if keys and seal.key not in keys:
        yield fault(last, "wrong_signer", "seals.wrong_signer", keys=list(keys))


def signer_of(
    seal: Seal, faults: Sequence[Fault], keys: Collection[str], own_keys: Collection[str]
) -> Signer:
    """No file can vouch for a key, not even a kept seal: a forger can hand out seals as well as exports."""
    checked = bool(keys) or seal.key in own_keys
    if faults:
        return Signer("false", phrase("claims.signer.false"), seal.key, checked)
    if checked:
        return Signer("proved", phrase(f"claims.signer.{'given' if keys else 'own'}"), seal.key, True)
    return Signer(
        "unproved", phrase(f"claims.signer.{'foreign' if own_keys else 'unknown'}"), seal.key, False
    )
