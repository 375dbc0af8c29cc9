"""What the stored projections should hold by the log, and where they do not. No stored value is quoted."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from raspisnoy_domain import Event, Game
from raspisnoy_domain.log.chain import with_hash
from raspisnoy_domain.log.events import Numbered, RoundScored, type_of
from raspisnoy_domain.rules.shuffle import Seeds
from raspisnoy_domain.state.game import OVER
from raspisnoy_domain.words.phrasebook import Language
from raspisnoy_projections.proof.audit.checker import PlayerKey
from raspisnoy_projections.proof.audit.findings import AuditCode, Fault
from raspisnoy_projections.proof.audit.log import check_log
from raspisnoy_projections.proof.audit.play import Played
from raspisnoy_projections.proof.audit.report import AuditReport, Examined, Signer, report
from raspisnoy_projections.proof.export import ENDINGS
from raspisnoy_projections.proof.records import Record, body_of, parse
from raspisnoy_projections.scores.table import Entry, entries

from ..words import phrase
from .encoding import as_json
from .games import game_row
from .snapshot import Snapshot

_OWN = Signer("proved", phrase("stored.own_log"))


class Asked(Struct, frozen=True):
    """What a caller knows apart from the stored log."""

    players: Sequence[PlayerKey] = ()
    kept: Mapping[int, str] = {}
    """By `seq`, the hashes that they noted."""


def audit(stored: Snapshot, names: Sequence[str | None], asked: Asked, language: Language) -> AuditReport:
    played, faults = checked_log(stored)
    game, notes, beside = played.game, [phrase("stored.own_word")], []
    hashes = {row.seq: row.hash.hex() for row in stored.events}
    for seq in sorted(seq for seq, hash in asked.kept.items() if hashes.get(seq) != hash)[:1]:
        faults.append(_fault(min(seq, len(hashes) + 1), "rewritten", "not_as_kept", kept=seq))
    if game and not faults:
        beside += [
            *projection_faults(stored, played.log, game, entries(played.log)),
            *_secret_faults(stored, game),
        ]
    else:
        notes.append(phrase("stored.not_compared"))
    found = Examined(
        played=played,
        events=len(stored.events),
        names=names,
        signer=_OWN,
        faults=faults,
        faults_beside=beside,
        kept=asked.kept,
        notes=notes,
    )
    return report(found, asked.players, language)


def checked_log(stored: Snapshot) -> tuple[Played, list[Fault]]:
    """The stored log as far as it follows the rules, and what is wrong with it."""
    records = [parse(with_hash(row.body.encode(), row.hash.hex())) for row in stored.events]
    played, faults = check_log(records, disclosed=_disclosed(stored))
    if played.game and not faults:
        faults += [*_respelled(stored, records), *log_faults(stored, played.log, played.game)]
    return played, faults


def log_faults(stored: Snapshot, log: Sequence[Event], game: Game) -> Iterator[Fault]:
    """What is wrong with an unbroken chain as it is stored. A rebuild must not paper over any of it."""
    if game.terms.game_id != stored.game_id:
        yield _fault(1, "wrong_terms", "another_game", game_id=stored.game_id)
    move = 0
    for row, event in zip(stored.events, log, strict=True):
        move += isinstance(event, Numbered)
        if (row.seq, row.move, row.type) != (event.seq, move, type_of(event)):
            due = as_json({"seq": event.seq, "move": move, "type": type_of(event)})
            yield _fault(event.seq, "wrong_event_row", "event_columns", due=due)
            break
    head = stored.row
    if head and head.seq > game.seq and all(head.hash != row.hash for row in stored.events):
        yield _fault(game.seq + 1, "missing_event", "ends_early", last=head.seq)


def projection_faults(
    stored: Snapshot, log: Sequence[Event], game: Game, lines: list[Entry]
) -> Iterator[Fault]:
    if stored.lines != [astuple(entry) for entry in lines]:
        yield _line_fault(stored.lines, lines, log)
    if stored.row != (row := game_row(game, bytes.fromhex(log[-1].hash))):
        due = row._asdict() | {"hash": row.hash.hex(), "due_at": "a time" if row.due_at else None}
        found = stored.row._asdict() if stored.row else {}
        wrong = as_json({name: due[name] for name in due if found.get(name, ...) != getattr(row, name)})
        yield _fault(game.seq, "wrong_game_row", "game_row", due=wrong)


def _line_fault(found: list[tuple[Any, ...]], lines: list[Entry], log: Sequence[Event]) -> Fault:
    rows = set(found)
    wrong = [entry for entry in lines if astuple(entry) not in rows]
    if not wrong:
        return _fault(len(log), "wrong_score_line", "line_count", due=len(lines), found=len(found))
    first = wrong[0]
    seq = next(event.seq for event in log if isinstance(event, RoundScored) and event.round == first.round)
    return _fault(seq, "wrong_score_line", "lines_differ", count=len(wrong), first=as_json(first))


def _respelled(stored: Snapshot, records: list[Record]) -> Iterator[Fault]:
    for seq, (row, record) in enumerate(zip(stored.events, records, strict=True), 1):
        if isinstance(record, dict) and row.body.encode() != body_of(record):
            yield _fault(seq, "wrong_event_row", "respelled")
            return


def _secret_faults(stored: Snapshot, game: Game) -> Iterator[Fault]:
    if game.over or game.real_cards:
        return
    if Seeds(len(game.schedule), stored.secret or b"").of(0).hex() != game.terms.commitment:
        yield _fault(1, "wrong_seed", "secret")


def _disclosed(stored: Snapshot) -> int:
    """The rounds that are no secret by the game's row and by the log, since either may be the damaged one."""
    by_log = sum(row.type in ("round_scored", *ENDINGS) for row in stored.events)
    return min(by_log, stored.row.rounds_scored + (stored.row.status in OVER)) if stored.row else 0


def _fault(seq: int, code: AuditCode, key: str, **facts: object) -> Fault:
    return Fault(seq, code, phrase(f"stored.{key}", **facts))
