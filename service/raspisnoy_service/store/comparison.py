"""What the stored projections should hold by the log, and where they do not. No stored value is quoted."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec.structs import astuple

from raspisnoy_domain import Event, Game
from raspisnoy_domain.chain import with_hash
from raspisnoy_domain.deal import Seeds
from raspisnoy_domain.events import Move, RoundScored, type_of
from raspisnoy_domain.refusals import Language
from raspisnoy_projections.audit.log import check_log
from raspisnoy_projections.audit.report import Fault, Report, report
from raspisnoy_projections.records import Record, Words, body_of, parse
from raspisnoy_projections.scores import Entry, entries

from .listing import seats_column
from .snapshot import GameRow, Snapshot
from .steps import is_bot_turn

_NOT_COMPARED = Words(
    "The stored projections were not compared with the log, since the log is not sound.",
    "Сохранённые таблицы с журналом не сверялись, поскольку неверен сам журнал.",
)
_OWN_WORD = Words(
    "This is the service's word on its own records. To check the service, verify the export yourself.",
    "Это отчёт сервиса о его собственных записях. Чтобы проверить сам сервис, проверьте выгрузку у себя.",
)


def audit(stored: Snapshot, language: Language) -> Report:
    records = [parse(with_hash(row.body.encode(), row.hash.hex())) for row in stored.events]
    played, faults = check_log(records, disclosed=_disclosed(stored))
    notes, game = [_OWN_WORD], played.game
    if game and not faults:
        faults += [*_respelled(stored, records), *log_faults(stored, played.log, game)]
    if game and not faults:
        faults += projection_faults(stored, played.log, game, entries(played.log))
        faults += _secret_faults(stored, game)
    else:
        notes.append(_NOT_COMPARED)
    return report(faults, game, len(records), language, notes=notes)


def game_row(game: Game, last: Event) -> GameRow:
    terms, bot_turn = game.terms, is_bot_turn(game)
    return GameRow(
        seq=game.seq,
        hash=bytes.fromhex(last.hash),
        status=game.status,
        move=game.move,
        rounds_scored=game.rounds_scored,
        seats=seats_column(game),
        public=terms.visibility == "public",
        turn_seconds=terms.turn_seconds,
        bot_turn=bot_turn,
        due_at=game.status == "running" and (bot_turn or terms.turn_seconds is not None),
    )


def log_faults(stored: Snapshot, log: Sequence[Event], game: Game) -> Iterator[Fault]:
    """What is wrong with an unbroken chain as it is stored. A rebuild must not paper over any of it."""
    if game.terms.game_id != stored.game_id:
        yield Fault(
            1,
            "wrong_terms",
            f'This is the log of another game: `game_id` should be "{stored.game_id}".',
            f'Это журнал другой игры: в `game_id` должно быть "{stored.game_id}".',
        )
    move = 0
    for row, event in zip(stored.events, log, strict=True):
        move += isinstance(event, Move)
        if (row.seq, row.move, row.type) != (event.seq, move, type_of(event)):
            due = _json({"seq": event.seq, "move": move, "type": type_of(event)})
            yield Fault(
                event.seq,
                "wrong_event_row",
                f"The columns stored beside the event should be {due}.",
                f"В столбцах рядом с событием должно быть {due}.",
            )
            break
    head = stored.row
    if head and head.seq > game.seq and all(head.hash != row.hash for row in stored.events):
        yield Fault(
            game.seq + 1,
            "missing_event",
            f"The log ends too early: the game's row remembers events up to {head.seq}.",
            f"Журнал обрывается: в записи об игре значатся события по № {head.seq}.",
        )


def projection_faults(
    stored: Snapshot, log: Sequence[Event], game: Game, lines: list[Entry]
) -> Iterator[Fault]:
    if stored.lines != [astuple(entry) for entry in lines]:
        yield _line_fault(stored.lines, lines, log)
    if stored.row != (row := game_row(game, log[-1])):
        due = row._asdict() | {"hash": row.hash.hex(), "due_at": "a time" if row.due_at else None}
        found = stored.row._asdict() if stored.row else {}
        wrong = _json({name: due[name] for name in due if found.get(name, ...) != getattr(row, name)})
        yield Fault(
            game.seq,
            "wrong_game_row",
            f"By the log, the game's stored row should have {wrong}.",
            f"По журналу в записи об игре должно быть {wrong}.",
        )


def _line_fault(found: list[tuple[Any, ...]], lines: list[Entry], log: Sequence[Event]) -> Fault:
    rows = set(found)
    wrong = [entry for entry in lines if astuple(entry) not in rows]
    if not wrong:
        return Fault(
            len(log),
            "wrong_score_line",
            f"The stored score table should have {len(lines)} lines, and has {len(found)}.",
            f"В сохранённой таблице очков должно быть строк: {len(lines)}, а их {len(found)}.",
        )
    first = wrong[0]
    return Fault(
        next(event.seq for event in log if isinstance(event, RoundScored) and event.round == first.round),
        "wrong_score_line",
        f"Stored score lines that differ from the log: {len(wrong)}. The first should be {_json(first)}.",
        f"Строк таблицы очков, не совпавших с журналом: {len(wrong)}. Первая должна быть {_json(first)}.",
    )


def _respelled(stored: Snapshot, records: list[Record]) -> Iterator[Fault]:
    for seq, (row, record) in enumerate(zip(stored.events, records, strict=True), 1):
        if isinstance(record, dict) and row.body.encode() != body_of(record):
            yield Fault(
                seq,
                "wrong_event_row",
                "The stored body should be the very bytes that were hashed: canonical JSON.",
                "Событие должно храниться в тех же байтах, от которых взят хеш: в каноническом JSON.",
            )
            return


def _secret_faults(stored: Snapshot, game: Game) -> Iterator[Fault]:
    if game.over:
        return
    if Seeds(len(game.schedule), stored.secret or b"").of(0).hex() != game.terms.commitment:
        yield Fault(
            1,
            "wrong_seed",
            "The secret stored for the deals still to come does not lead to the commitment.",
            "Секрет, сохранённый для будущих сдач, не ведёт к обязательству.",
        )


def _disclosed(stored: Snapshot) -> int:
    """The rounds that are no secret by the game's row and by the log, since either may be the damaged one."""
    by_log = sum(row.type in ("round_scored", "game_abandoned") for row in stored.events)
    return min(by_log, stored.row.rounds_scored + (stored.row.status == "abandoned")) if stored.row else 0


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
