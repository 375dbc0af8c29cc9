"""Who vouches for an export: its own seal, a key that the user trusts, a seal that they kept."""

from collections.abc import Collection, Iterator, Sequence

from raspisnoy_domain.state import Game
from raspisnoy_domain.table import MAX_ADJUSTMENTS

from ..export import Export
from ..records import Garbled, Words
from ..seal import Seal, is_signed
from .report import Fault


def seal_faults(export: Export, game: Game | None, keys: Collection[str]) -> Iterator[Fault]:
    seal, last = export.seal, len(export.records)
    if not is_signed(seal):
        yield Fault(
            last,
            "bad_signature",
            "The seal's signature is not valid: the seal, or a name in it, was changed after signing.",
            "Подпись печати неверна: печать или имя в ней изменены после подписания.",
        )
    if seal.seq != last:
        yield Fault(
            max(min(seal.seq, last), 0) + 1,
            "wrong_seal",
            f"The seal covers {seal.seq} events, but the export has {last}.",
            f"Печать заверяет событий: {seal.seq}, а в выгрузке их {last}.",
        )
    elif seal.hash != _hash_at(export, last):
        yield Fault(
            last,
            "wrong_seal",
            "The seal is of another log: its `hash` should be that of the last event.",
            "Печать от другого журнала: её `hash` должен совпадать с хешем последнего события.",
        )
    elif game and (seal.game_id, len(seal.names)) != (game.terms.game_id, game.players):
        yield Fault(
            last,
            "wrong_seal",
            f"The seal should have this game's `game_id` and {game.players} `names`.",
            f"В печати должны быть `game_id` этой игры и имена (`names`) по числу мест: {game.players}.",
        )
    if keys and seal.key not in keys:
        yield Fault(
            last,
            "wrong_signer",
            f"The export is signed by another key than {', '.join(keys)}.",
            f"Выгрузка подписана не ключом {', '.join(keys)}.",
        )


def kept_faults(export: Export, game: Game | None, kept: Seal) -> Iterator[Fault]:
    if kept.game_id != export.seal.game_id:
        yield Fault(
            1,
            "rewritten",
            "The kept seal has another `game_id`: this is not the game that it was given for.",
            "В сохранённой печати другой `game_id`: она выдана не для этой игры.",
        )
        return
    if kept.seq <= len(export.records) and kept.hash != _hash_at(export, kept.seq):
        yield Fault(
            max(kept.seq, 1),
            "rewritten",
            f"This event or an earlier one was rewritten: by the kept seal, its hash should be {kept.hash}.",
            f"Это событие или одно из прежних переписано: по сохранённой печати его хеш — {kept.hash}.",
        )
    if game and game.over and kept.seq > len(export.records) + _adjustments_left(game):
        yield Fault(
            len(export.records),
            "rewritten",
            f"The game is over here, but by the kept seal it went on to event {kept.seq}.",
            f"Здесь игра окончена, а по сохранённой печати она шла до события № {kept.seq}.",
        )
    # A name is missing before its seat is taken and after it is erased, but it never changes.
    for seat, (then, now) in enumerate(zip(kept.names, export.seal.names, strict=False)):
        if None not in (then, now) and then != now:
            yield Fault(
                len(export.records),
                "rewritten",
                f"By the kept seal, the name at seat {seat} should be “{then}”.",
                f"По сохранённой печати на месте {seat} должно быть имя «{then}».",
            )


def signer_notes(export: Export, kept: Sequence[Seal], keys: Collection[str]) -> Iterator[Words]:
    if not knows_signer(export, kept, keys):
        yield Words(
            "The signer was not checked: anybody can sign a made-up game with a key of their own. "
            "Give the service's key with --key, or a seal that you kept with --seal.",
            "Кто подписал выгрузку, не проверено: выдуманную игру любой может подписать своим ключом. "
            "Укажите ключ сервиса (--key) или сохранённую печать (--seal).",
        )
    newest = {seal.key: seal.seq for seal in sorted(kept, key=lambda seal: seal.seq)}
    for key, seq in newest.items():
        if key != export.seal.key and key not in keys:
            yield Words(
                f"The kept seal has another key than the export, {key}, and speaks only for the events up "
                f"to {seq}. If the service replaced its key, it lists both.",
                f"У сохранённой печати другой ключ, {key}, и она отвечает только за события по "
                f"№ {seq}. Если сервис сменил ключ, в его списке есть оба.",
            )


def knows_signer(export: Export, kept: Sequence[Seal], keys: Collection[str]) -> bool:
    return bool(keys) or any(seal.key == export.seal.key for seal in kept)


def _adjustments_left(game: Game) -> int:
    """Nothing else can follow a game's end."""
    return MAX_ADJUSTMENTS - len(game.adjustments) if game.rounds_scored else 0


def _hash_at(export: Export, seq: int) -> object:
    if seq < 1 or isinstance(record := export.records[seq - 1], Garbled):
        return None
    return record.get("hash")
