"""The terms of a new game, and the format that they call for."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from ..errors.decoding import checked, not_in_form
from ..errors.refusals import Malformed, out_of_range
from ..errors.user_text import check_text
from ..log.events import Authority, BotLevel, Cards, GameCreated, Join, Maker, SeatTaken, Visibility
from ..log.formats import FORMATS, Format, lowest
from ..rules.options import DEFAULT_RULES, Rules
from ..rules.schedule import schedule
from ..rules.shuffle import Seeds, secret_bytes
from ..words import phrase

STAKE_PATTERN = r"^[0-9]{1,9}(\.[0-9]{1,6})?$"
MAX_TURN_SECONDS = 604_800
MAX_LABEL = 60


def create(
    game_id: str,
    players: int,
    secret: bytes,
    rules: Rules = DEFAULT_RULES,
    *,
    stake: str | None = None,
    turn_seconds: int | None = None,
    visibility: Visibility = "private",
    practice: bool = False,
    format: int | None = None,
    authority: Authority | None = None,
    join: Join = "invite",
    cards: Cards = "dealt",
    first_dealer: int = 0,
    bots: Iterable[BotLevel] = (),
    club: str | None = None,
    label: str | None = None,
    made_by: Maker | None = None,
    previous_game: str | None = None,
) -> GameCreated:
    """The first event of a log. `secret` is the last round's seed: 32 random bytes. Raises Malformed.

    Unless `format` is given, it is the lowest that holds these terms and the `bots` that are to be seated.
    """
    rules = checked(rules, Rules, "rules").for_table(players)
    real, seeds = cards == "real", Seeds(len(schedule(players, rules)), secret_bytes(secret))
    commitment = None if real else seeds.of(0).hex()
    # Null stands for what format 1 did, so that a new term at its default asks for no new format.
    asked = GameCreated(
        game_id, 0, players, rules, stake, turn_seconds, visibility, practice, commitment,
        authority=None if authority == "host" else authority,
        join=None if join == "invite" else join,
        cards=None if cards == "dealt" else cards,
        first_dealer=first_dealer if real or first_dealer else None,
        club=club, label=label, made_by=made_by, previous_game=previous_game,
    )  # fmt: skip
    asked = checked(asked, GameCreated)
    _check(asked)
    seated = [SeatTaken(0, "bot", checked(bot, BotLevel, "bot"), "") for bot in bots]
    chosen = _format(format, asked, seated)
    if not chosen.has("game_created", "authority"):
        return checked(replace(asked, format=chosen.number), GameCreated)
    authority = _authority(asked, authority)
    return checked(
        replace(asked, format=chosen.number, authority=authority, join=join, cards=cards), GameCreated
    )


def _check(terms: GameCreated) -> None:
    if terms.stake is not None and not re.fullmatch(STAKE_PATTERN, terms.stake):
        raise not_in_form("stake")
    if terms.turn_seconds is not None and not 1 <= terms.turn_seconds <= MAX_TURN_SECONDS:
        raise out_of_range("turn_seconds", 1, MAX_TURN_SECONDS)
    if terms.first_dealer is not None and not 0 <= terms.first_dealer < terms.players:
        raise out_of_range("first_dealer", 0, terms.players - 1)
    if terms.label is not None:
        check_text(terms.label, "label", MAX_LABEL)
    real = terms.cards == "real"
    clashes = (
        (terms.practice and terms.stake is not None, "practice_stake", "practice_seed"),
        (real and terms.practice, "not_with_real_cards", "practice_seed"),
        (real and terms.turn_seconds, "not_with_real_cards", "turn_seconds"),
        (real and terms.join, "not_with_real_cards", "join"),
        (not real and terms.first_dealer, "only_with_real_cards", "first_dealer"),
        (terms.join and terms.visibility != "public", "open_is_public", "join"),
        (not terms.club and terms.label, "only_in_a_club", "label"),
        (bool(terms.club) != bool(terms.made_by), "only_in_a_club", "made_by"),
    )
    for clash, words, field in clashes:
        if clash:
            raise Malformed(phrase(f"malformed.{words}", field=field), field)


def _format(number: int | None, terms: GameCreated, seated: list[SeatTaken]) -> Format:
    if number is None:
        return lowest(terms, *seated)
    if type(number) is not int or number not in FORMATS:
        raise Malformed(phrase("malformed.unknown_format", known=list(FORMATS)), "format")
    for event in (terms, *seated):
        if field := FORMATS[number].misfit(event):
            needed = lowest(terms, *seated).number
            raise Malformed(
                phrase("malformed.format_too_low", field=field, format=number, needed=needed), "format"
            )
    return FORMATS[number]


def _authority(terms: GameCreated, given: Authority | None) -> Authority:
    """Where money is at stake and the host is only one of the players, the table decides."""
    if terms.stake and terms.made_by == "member":
        if given == "host":
            raise Malformed(phrase("malformed.members_stake"), "authority")
        return "table"
    return given or ("table" if terms.stake and terms.cards != "real" else "host")
