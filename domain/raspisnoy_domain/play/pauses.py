"""The pauses that the service makes by itself, and how any pause ends."""

from ..errors.decoding import checked
from ..errors.refusals import Refusal
from ..log.events import Event, GamePaused, GameResumed, SeatOrHost
from ..state.game import Game


def resumed(game: Game, by: SeatOrHost) -> Event | None:
    """The end of the pause or, after a restore, one person's agreement to that. None if there is nothing to do."""
    by, pause = checked(by, SeatOrHost, "by"), game.pause
    if by not in ("host", *game.persons):
        raise Refusal("forbidden", "who_moves")
    if pause is None:
        return None
    if pause.cause is None:
        return GameResumed(by)
    if pause.cause == "nobody_left":
        raise Refusal("game_paused", "nobody_left")
    if game.status != "running":
        raise Refusal("game_not_running")
    waiting = yet_to_agree(game)
    if waiting in ([], [by]):
        return GameResumed(by)
    if by == "host":
        raise Refusal("forbidden", "players_agree_to_go_on")
    return GamePaused(0, "restored", by) if by in waiting else None


def yet_to_agree(game: Game) -> list[int]:
    """After a restore, the persons without whom the game does not go on."""
    pause = game.pause
    return (
        [seat for seat in game.persons if seat not in pause.agreed]
        if pause and pause.cause == "restored"
        else []
    )


def restored(game: Game) -> GamePaused | None:
    """A game that comes back from a backup will deal what it dealt after the backup, and a player may remember.

    That holds for one that had not started too, whoever sits in it so far: its seeds were disclosed as it was played.
    """
    is_between_people = game.status == "waiting" or (game.status == "running" and len(game.persons) >= 2)
    is_secret = not (game.real_cards or game.terms.practice)
    return GamePaused(0, "restored") if is_secret and is_between_people else None


def due_to_absence(game: Game) -> Event | None:
    """A game never plays itself for people who did not ask for that."""
    present = [each.seat for each in game.arriving] + [seat for seat in game.persons if not game.bot_at(seat)]
    if game.pause:
        return GameResumed(present[0]) if present and game.pause.cause == "nobody_left" else None
    return GamePaused(0, "nobody_left") if game.unasked and not present and game.rulebook > 2 else None
