"""Giving a seat back to a player who has lost their device, without giving it to a rival who only says so.

On the word of two others the seat simply changes hands. On less, the new token is provisional: it gets cards only
from the next deal, agrees to no change of a score, and the old token can object.

A robbed player and a loser who kept the old token leave the same log. So an objection decides nothing: it leaves the
game with two results, with and without the rounds in dispute.
"""

from collections.abc import Iterable

from ..errors.refusals import Refusal
from ..log.events import Event, SeatContested, SeatControlChanged, SeatMove, SeatReclaimed, Voter
from ..log.proposals import Reseat
from ..state.game import Game, Motion
from ..state.voters import asked
from .lateness import is_away, is_long, patience

WITNESSES = 2


def check_reseat(game: Game, by: Voter, seat: int, waited: int) -> None:
    if seat not in game.persons or _is_arriving(game, seat) or (by == "member" and not game.member_at(seat)):
        raise Refusal("forbidden", "seat_not_lost")
    if _is_lost(game, seat, waited):
        return
    if seat != game.turn or not is_long(game, waited):
        raise Refusal("forbidden", "seat_not_lost")
    if _witnesses(game, seat, asked(game, by, Reseat(seat))) < WITNESSES:
        raise Refusal("forbidden", "too_few_witnesses")


def is_back(game: Game, motion: Motion, seat: int) -> bool:
    """Whether the seat that is asked for has shown that it is not lost."""
    last = game.last_move
    if isinstance(last, SeatMove) and last.move > motion.move and (last.seat, last.by) == (seat, "player"):
        return True
    is_silent = is_away(game, seat) or (motion.made.waited and game.turn == seat)
    return game.rulebook > 2 and (_is_arriving(game, seat) or not is_silent)


def lacks_witnesses(game: Game, motion: Motion, seat: int) -> bool:
    """For a seat that is not late yet. Those who were to vouch for it may have gone since."""
    is_lost = game.rulebook < 3 or _is_lost(game, seat, motion.made.waited or 0)
    return not is_lost and _witnesses(game, seat, (vote.by for vote in motion.votes)) < WITNESSES


def reclaimed(game: Game, motion: Motion, seat: int) -> SeatReclaimed:
    number, now = motion.made.motion, game.rounds_scored + 1
    if game.rulebook < 3:
        return SeatReclaimed(number, seat)
    if not is_provisional(game, motion, seat):
        return SeatReclaimed(number, seat, now)
    # A bot finishes the round in play. That stands whoever asked, but only if the seat's time was up.
    return SeatReclaimed(
        number, seat, now + 1, now + 1 if _is_lost(game, seat, motion.made.waited or 0) else now
    )


def is_provisional(game: Game, motion: Motion, seat: int, to_agree: Iterable[Voter] = ()) -> bool:
    """Whether the new token is only provisional, once those who are yet `to_agree` have.

    A member's seat is never given on others' word: its money is the member's, whose token the admin can issue.
    """
    witnesses = _witnesses(game, seat, [*(vote.by for vote in motion.votes), *to_agree])
    is_vouched = witnesses >= WITNESSES and not game.member_at(seat)
    return not (game.terms.practice or (is_vouched and _is_lost(game, seat, motion.made.waited or 0)))


def contested(game: Game, motion: int) -> SeatContested:
    """The objection of the token that this motion displaced. It gets no hand that another has held."""
    claim = next((each for each in game.claims if each.motion == motion), None)
    if claim is None:
        raise Refusal("forbidden", "no_vote")
    last = game.rounds_scored + (not game.over)
    disputed = tuple(range(claim.disputable_from, last + 1))
    return SeatContested(motion, claim.seat, last + (claim.from_round <= last), disputed)


def disputable(game: Game) -> tuple[int, ...]:
    """The scored rounds that an objection could still put in dispute."""
    if not game.claims:
        return ()
    first = min(claim.disputable_from for claim in game.claims)
    return tuple(number for number in range(first, game.rounds_scored + 1) if number not in game.disputed)


def due_to_arrivals(game: Game) -> Event | None:
    """A bot keeps a seat for its new token, and gives it up when that token's first round is dealt."""
    for arrival in game.arriving:
        if arrival.round <= game.rounds_scored + 1:
            return SeatControlChanged(arrival.seat, None, arrival.seat)
        if not game.bot_at(arrival.seat):
            return SeatControlChanged(arrival.seat, "normal", arrival.seat)
    return None


def _is_arriving(game: Game, seat: int) -> bool:
    return any(each.seat == seat for each in game.arriving)


def _is_lost(game: Game, seat: int, waited: int) -> bool:
    return is_away(game, seat) or (seat == game.turn and waited >= patience(game))


def _witnesses(game: Game, seat: int, voters: Iterable[Voter]) -> int:
    """The seats whose tokens the creator was given are one witness, unless the lost one is among them."""

    def is_creators(each: int) -> bool:
        player = game.seats[each]
        return player is not None and player.by == "creator"

    others = {
        each for each in voters if isinstance(each, int) and each != seat and not game.is_provisional(each)
    }
    return len({"creator" if is_creators(each) and not is_creators(seat) else each for each in others})
