"""What a game brings each member, by its report and by the club's entries about it."""

from msgspec import Struct

from ..play.settlement import winners
from ..rules.halves import Points
from .outcome import Finish, KindFigures, Outcome, gains_among
from .state import Club


class Share(Struct, frozen=True, kw_only=True, rename={"member": "member_id"}):
    member: str
    """Under whom the books have it."""
    sat_as: str
    """Who sat there. They differ after a merge."""
    place: int
    """Among the game's members, from 1. Equal totals share a place."""
    won: bool
    """Against the whole table, guests and bots too."""
    points: Points
    gain: int
    """In hundredths."""
    kinds: list[KindFigures]


def finish_of(club: Club, game: str) -> Finish | None:
    report = club.report_of(game)
    return report.finish if report else None


def label_of(club: Club, game: str) -> str | None:
    marks, report = club.marks_of(game), club.report_of(game)
    return marks.label if marks.relabelled or not report else report.label


def named_in(club: Club, game: str) -> dict[int, str]:
    """By seat, the members who sat in a finished game, or to whom a guest's seat is linked."""
    finish = finish_of(club, game)
    sat = {seat: member for seat, member in enumerate(finish.members if finish else ()) if member}
    return dict(sorted((sat | club.marks_of(game).links).items()))


def players_of(club: Club, game: str) -> dict[int, str]:
    """Those of them whom the game binds. For one who left before it counted, the books see a guest."""
    return {
        seat: member
        for seat, member in named_in(club, game).items()
        if game not in club.members[member].dropped_from
    }


def agreed_outcome(club: Club, game: str) -> Outcome | None:
    """The score that may move money: the players' own if they all stand by it, or else the admin's."""
    if not (finish := finish_of(club, game)):
        return None
    marks = club.marks_of(game)
    if marks.links or finish.unconfirmed:
        return marks.vouched
    return (marks.vouched or finish.undisputed) if finish.undisputed else finish.outcome


def is_unsettled(club: Club, game: str) -> bool:
    """Whether the books wait for a confirmation or for the admin before they take the game's present score."""
    finish, marks = finish_of(club, game), club.marks_of(game)
    if not finish or marks.voided or marks.purged or len(players_of(club, game)) < 2:
        return False
    agreed = agreed_outcome(club, game)
    return agreed is None or agreed.totals != finish.outcome.totals


def shares_of(club: Club, game: str) -> list[Share]:
    """Empty unless the game counts. Only the debts between members do, so the gains sum to zero."""
    finish, outcome, marks = finish_of(club, game), agreed_outcome(club, game), club.marks_of(game)
    if not finish or not outcome or marks.voided:
        return []
    players, totals = players_of(club, game), outcome.totals
    # Two who are merged hold two seats only if both sat down after that. Their first seat gives their place.
    seats_of: dict[str, list[int]] = {}
    for seat, member in players.items():
        seats_of.setdefault(club.account_of(member), []).append(seat)
    if len(seats_of) < 2:
        return []
    no_money = marks.whole_tables_only and len(players) < len(totals)
    gains = dict.fromkeys(players, 0) if no_money else gains_among(players, totals, finish)
    return [
        Share(
            member=account,
            sat_as=players[seat],
            place=1 + sum(totals[other] > totals[seat] for other, *_ in seats_of.values()),
            won=seat in winners(totals),
            points=totals[seat],
            gain=sum(gains[each] for each in (seat, *more)),
            kinds=outcome.kinds[seat],
        )
        for account, (seat, *more) in seats_of.items()
    ]
