"""What a game reports to its club. It follows from the game's log alone."""

from collections.abc import Collection, Iterable, Iterator

from msgspec import Struct

from ..play.settlement import hundredths, settle, winners
from ..rules.halves import Points, tidy
from ..rules.options import RoundKind, Rules
from ..state.game import Game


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


class Outcome(Struct, frozen=True):
    """A score, by seat."""

    totals: tuple[Points, ...]
    kinds: tuple[list[KindFigures], ...]


class Finish(Struct, frozen=True, kw_only=True):
    """A finished game that is not practice."""

    at: str
    """When it was played."""
    stake: str | None
    pairwise: bool
    """Whether each pair settles its difference. If not, the winner takes all."""
    members: tuple[str | None, ...]
    """By seat."""
    guests: tuple[int, ...]
    """The seats of people who are not members."""
    unconfirmed: tuple[int, ...]
    """The seats whose members have yet to confirm a score that another member kept."""
    outcome: Outcome
    undisputed: Outcome | None
    """Without the rounds that a player disputes; None if there are none."""


class Report(Struct, frozen=True):
    created_at: str
    real_cards: bool
    label: str | None
    finish: Finish | None = None


def report_of(game: Game, ended_at: str | None) -> Report:
    """`ended_at` is the time of the event that ended the game, which its state does not keep."""
    terms, seats = game.terms, range(game.players)
    if game.status != "finished" or terms.practice:
        return Report(terms.at, game.real_cards, terms.label)
    finish = Finish(
        at=terms.played_at or ended_at or terms.at,
        stake=terms.stake,
        pairwise=game.rules.settlement == "pairwise",
        members=tuple(map(game.member_at, seats)),
        guests=tuple(seat for seat in seats if is_guest(game, seat)),
        unconfirmed=tuple(game.unconfirmed),
        outcome=_outcome(game, game.totals, ()),
        undisputed=_outcome(game, game.undisputed_totals, game.disputed) if game.disputed else None,
    )
    return Report(terms.at, game.real_cards, terms.label, finish)


def is_guest(game: Game, seat: int) -> bool:
    return not game.member_at(seat) and (seat in game.persons or game.kept[seat] is not None)


def gains_among(seats: Collection[int], totals: tuple[Points, ...], finish: Finish) -> dict[int, int]:
    """What each of these seats gains from the others of them, in hundredths. The gains sum to zero."""
    if finish.pairwise:
        return dict(zip(seats, _settled([totals[seat] for seat in seats], finish), strict=True))
    whole, first = _settled(totals, finish), winners(totals)
    ours = [seat for seat in first if seat in seats]
    # A loser owes each of the winners an equal part.
    gains = {seat: 0 if seat in first else -(-whole[seat] * len(ours) // len(first)) for seat in seats}
    share, odd = divmod(-sum(gains.values()), len(ours) or 1)
    return gains | {seat: share + (place < odd) for place, seat in enumerate(ours)}


def charged(before: Game, after: Game) -> set[str]:
    """The members whose money in the club falls by this change to a finished game."""
    old, new = (_gains_of_members(game) for game in (before, after))
    return {member for member in old.keys() & new.keys() if new[member] < old[member]}


def _gains_of_members(game: Game) -> dict[str, int]:
    if not (finish := report_of(game, None).finish):
        return {}
    members = {seat: member for seat, member in enumerate(finish.members) if member}
    gains = gains_among(members, (finish.undisputed or finish.outcome).totals, finish)
    return {member: gains[seat] for seat, member in members.items()}


def _settled(totals: Iterable[Points], finish: Finish) -> list[int]:
    totals = tuple(totals)
    rules = Rules(settlement="pairwise" if finish.pairwise else "winner_takes")
    gains = settle(totals, finish.stake, rules)
    return [*map(hundredths, gains)] if gains else [0] * len(totals)


def _outcome(game: Game, totals: tuple[Points, ...], left_out: Collection[int]) -> Outcome:
    return Outcome(totals, tuple(_by_kind(_rounds(game, seat, left_out)) for seat in range(game.players)))


def _rounds(game: Game, seat: int, left_out: Collection[int]) -> Iterator[KindFigures]:
    for scored in game.results:
        if scored.number in left_out:
            continue
        bid, taken = scored.bids[seat], scored.taken[seat]
        made, over, under = (False,) * 3 if bid is None else (taken == bid, taken > bid, taken < bid)
        added = sum(
            each.points for each in game.adjustments if (each.round, each.seat) == (scored.number, seat)
        )
        kind = game.schedule[scored.number - 1].kind
        yield KindFigures(kind, 1, made, over, under, scored.points[seat] + added)


def _by_kind(figures: Iterable[KindFigures]) -> list[KindFigures]:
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
