"""What a club's games bring its members: places, points, money and figures by kind of round."""

from collections.abc import Iterable

from msgspec import Struct

from raspisnoy_domain.play.settlement import hundredths
from raspisnoy_domain.rules.halves import Points, tidy
from raspisnoy_domain.rules.options import RoundKind
from raspisnoy_domain.state.game import Game

from ..scores.result import result_of
from ..scores.table import adjustment_of


class KindFigures(Struct, frozen=True):
    """How a member fared in one kind of round."""

    kind: RoundKind
    """Simple, or one of the special rounds."""
    rounds: int
    """How many they played."""
    made: int
    """In how many they took exactly their bid."""
    over: int
    """In how many they took more than their bid."""
    under: int
    """In how many they took fewer."""
    points: Points
    """What those rounds brought, adjustments included."""


class MemberResult(Struct, frozen=True):
    member_id: str
    place: int
    """Among the game's members, from 1. Equal totals share a place."""
    won: bool
    """Against the whole table, guests and bots too."""
    points: Points
    gain: int
    """In hundredths."""
    kinds: list[KindFigures]


def counts(game: Game) -> bool:
    """Whether a club's standings take the game in. A member's word for a game needs the others' too."""
    members = sum(game.member_at(seat) is not None for seat in range(game.players))
    unconfirmed = game.terms.made_by == "member" and any(kept and kept.member for kept in game.kept)
    return game.status == "finished" and not game.terms.practice and members >= 2 and not unconfirmed


def member_results(game: Game) -> list[MemberResult]:
    """Empty unless the game counts. Money counts only among members alone, so that balances sum to zero."""
    outcome = result_of(game)
    if not (outcome and counts(game)):
        return []
    members = {seat: member for seat in range(game.players) if (member := game.member_at(seat))}
    gains = outcome.settlement if len(members) == game.players else None
    return [
        MemberResult(
            member,
            1 + sum(game.totals[other] > game.totals[seat] for other in members),
            seat in outcome.winners,
            game.totals[seat],
            hundredths(gains[seat]) if gains else 0,
            by_kind(_rounds(game, seat)),
        )
        for seat, member in members.items()
    ]


def by_kind(figures: Iterable[KindFigures]) -> list[KindFigures]:
    """Summed, in the order in which the kinds first come."""
    sums: dict[RoundKind, KindFigures] = {}
    for new in figures:
        old = sums.get(new.kind) or KindFigures(new.kind, 0, 0, 0, 0, 0)
        sums[new.kind] = KindFigures(
            new.kind,
            old.rounds + new.rounds,
            old.made + new.made,
            old.over + new.over,
            old.under + new.under,
            tidy(old.points + new.points),
        )
    return list(sums.values())


def _rounds(game: Game, seat: int) -> Iterable[KindFigures]:
    for scored in game.results:
        bid, taken = scored.bids[seat], scored.taken[seat]
        made, over, under = (False,) * 3 if bid is None else (taken == bid, taken > bid, taken < bid)
        points = scored.points[seat] + (adjustment_of(game.adjustments, scored.number, seat) or 0)
        yield KindFigures(game.schedule[scored.number - 1].kind, 1, made, over, under, points)
