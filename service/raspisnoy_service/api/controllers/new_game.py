"""The request for a new game, and the log that it opens with."""

import secrets
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from raspisnoy_domain import Event, Game, Malformed, Rules, create, fold, take_seat
from raspisnoy_domain.log.events import Authority, BotLevel, Cards, Join, Maker, Visibility
from raspisnoy_domain.log.formats import FORMAT
from raspisnoy_domain.play.opening import PlayedRound, in_turn, record_rounds
from raspisnoy_domain.play.seats import keep_seat
from raspisnoy_domain.play.terms import MAX_TURN_SECONDS, STAKE_PATTERN
from raspisnoy_domain.rules.options import DEFAULT_RULES, MAX_PLAYERS, MIN_PLAYERS
from raspisnoy_domain.rules.shuffle import SECRET_BYTES, practice_secret
from raspisnoy_domain.words import phrase
from raspisnoy_projections.transcript.playing import Decision, Difference

from ...clubs.store.clubs import MemberRow
from ...engine.tokens import new_game_id
from ..problems import invalid
from .fields import Entropy, Keyed, Name, check_name

ROW_BYTES = 300
"""What an event or a score line takes on the disk, with its index, on average and rounded up."""
ROUND_ERRORS = {422: ["bid_out_of_range", "dealer_bid_forbidden", "too_many_passes", "tricks_do_not_add_up"]}
"""What `rounds` may be refused for."""


class NewSeat(Keyed, frozen=True, forbid_unknown_fields=True):
    """A seat with a name is the caller's, one with a bot plays by itself, and `{}` is open."""

    name: Name | None = None
    """The player's name."""
    bot: BotLevel | None = None
    """The bot's level."""
    entropy: Entropy | None = None
    """With a name: this seat's share in every shuffle, a practice game's too."""

    def __post_init__(self) -> None:
        if self.name and self.bot:
            raise invalid("name_and_bot", "name")
        for field in ("entropy", "key", "pledge"):
            if getattr(self, field) and not self.name:
                raise invalid("only_with_a_name", field, name=field)


class GameTerms(Struct, frozen=True, forbid_unknown_fields=True):
    """What may be asked of any new game, in a club or not."""

    seats: Annotated[list[NewSeat], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)] | None = None
    """Clockwise from seat 0. The game starts when none is open. Only with a `transcript` may they be left out: its
    players are then seats with names."""
    rules: Rules | None = None
    """The house options that differ from the defaults."""
    stake: Annotated[str, Meta(pattern=STAKE_PATTERN)] | None = None
    """The price of a point. The service works out amounts and holds no money."""
    turn_seconds: Annotated[int, Meta(ge=1, le=MAX_TURN_SECONDS)] | None = None
    """The time for one move, after which the service moves as the `normal` bot would."""
    visibility: Visibility = "private"
    """A public game is listed and needs no token to watch."""
    practice_seed: str | None = None
    """Makes the deals repeatable. They follow from this seed and from each seat's `entropy`, so for the same deals
    send the same entropy, or none. Such a game claims no fair or secret deal, and takes no stake."""
    format: Annotated[int, Meta(ge=1, le=FORMAT)] | None = None
    """The least format that the caller needs. Every new game is written in the newest."""
    authority: Authority | None = None
    """Whether the host alone may change a score or end the game. By default `table` in a dealt game that has a
    stake or can count in a club, and always in one that a member makes; else `host`."""
    join: Join = "invite"
    """With `open`, anybody may take a seat of this public game, with no token."""
    cards: Cards = "dealt"
    """With `real`, the host keeps the score of a game at a table. Every seat then has a name."""
    first_dealer: int = 0
    """With real cards, who deals the first round."""
    rounds: list[PlayedRound] | None = None
    """With real cards, the rounds already played. They are judged like any others."""


class NewGame(GameTerms, frozen=True):
    """The terms of a new game."""

    transcript: str | None = None
    """Makes a practice game of a transcript's rounds, with its rules, its deals and its moves so far. If the last round
    is not whole, the game goes on from there. Only with it may the body exceed 64 KiB."""

    def __post_init__(self) -> None:
        if self.seats is None and self.transcript is None:
            raise Malformed(phrase("decoding.missing", field="seats"), "seats")


class InClub(Struct, frozen=True):
    club: str | None = None
    label: str | None = None
    made_by: Maker | None = None
    members: dict[int, MemberRow] = {}
    """By the seat that is kept for each."""


class Opening(NamedTuple):
    game: Game
    """After its first event."""
    secret: bytes
    log: list[Event]
    names: dict[int, str]
    """Of the seats whose tokens the creator gets."""
    members: dict[int, MemberRow]
    differences: Sequence[Difference] = ()
    """Where a transcript's points are wrong."""


_NO_CLUB = InClub()


def opening(request: GameTerms, in_club: InClub = _NO_CLUB) -> Opening:
    """Of a game without a transcript."""
    assert request.seats is not None
    seed, seats = request.practice_seed, request.seats
    secret = new_secret() if seed is None else practice_secret(seed)
    terms = create(
        new_game_id(),
        len(seats),
        secret,
        request.rules or DEFAULT_RULES,
        stake=request.stake,
        practice=seed is not None,
        cards=request.cards,
        first_dealer=request.first_dealer,
        club=in_club.club,
        label=in_club.label,
        made_by=in_club.made_by,
        **table_terms(request),
    )
    game = fold([terms], secret)
    decisions: list[Decision] = []
    for seat, new in enumerate(seats):
        if member := in_club.members.get(seat):
            decisions.append(partial(keep_seat, seat=seat, member=member.id))
        elif game.real_cards and not new.name:
            raise invalid("real_seat", f"seats[{seat}].name")
        elif taken := seating(seat, new):
            decisions.append(taken)
    if request.rounds:
        decisions.append(partial(record_rounds, rounds=request.rounds))
    return Opening(game, secret, [terms, *in_turn(game, decisions)], names_of(seats), in_club.members)


def new_secret() -> bytes:
    return secrets.token_bytes(SECRET_BYTES)


def table_terms(request: GameTerms) -> dict[str, Any]:
    """The terms that have nothing to do with the cards."""
    names = ("turn_seconds", "visibility", "format", "authority", "join")
    return {name: getattr(request, name) for name in names}


def seating(seat: int, new: NewSeat) -> Decision | None:
    """None for an open seat."""
    if new.name:
        check_name(new.name, f"seats[{seat}].name")
        entropy = new.entropy or ""
        return partial(take_seat, seat=seat, by="creator", entropy=entropy, key=new.key, pledge=new.pledge)
    return partial(take_seat, seat=seat, by="bot", bot=new.bot) if new.bot else None


def names_of(seats: Sequence[NewSeat]) -> dict[int, str]:
    return {seat: new.name for seat, new in enumerate(seats) if new.name}


def size_at_its_end(game: Game) -> int:
    """Its creator answers for the whole of a game, since bots and timers can play it with no further request."""
    a_round = 3 + 2 * game.players  # its start, deal and score; a bid and a score line for each seat
    return ROW_BYTES * (20 + sum(a_round + each.cards * (game.players + 1) for each in game.schedule))
