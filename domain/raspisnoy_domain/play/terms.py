"""The terms of a new game."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from ..errors.decoding import checked, not_in_form
from ..errors.refusals import Malformed, out_of_range
from ..errors.user_text import check_text
from ..log.events import Authority, Cards, GameCreated, GivenDeal, Join, Maker, Visibility
from ..log.formats import FORMAT, FORMATS
from ..rules.options import DEFAULT_RULES, Rules
from ..rules.schedule import schedule
from ..rules.shuffle import Seeds, secret_bytes
from ..words import phrase
from .given import check_deals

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
    club: str | None = None,
    label: str | None = None,
    made_by: Maker | None = None,
    previous_game: str | None = None,
    deals: Sequence[GivenDeal] | None = None,
) -> GameCreated:
    """The first event of a log. `secret` is the last round's seed: 32 random bytes. Raises Malformed.

    The log is written in today's format. `format` is the least that the caller needs.
    """
    if format is not None and (type(format) is not int or format not in FORMATS):
        raise Malformed(phrase("malformed.unknown_format", known=list(FORMATS)), "format")
    rules = checked(rules, Rules, "rules").for_table(players)
    real, seeds = cards == "real", Seeds(len(schedule(players, rules)), secret_bytes(secret))
    commitment = None if real or deals is not None else seeds.of(0).hex()
    terms = GameCreated(
        game_id, FORMAT, players, rules, stake, turn_seconds, visibility, practice, commitment,
        authority=authority, join=join, cards=cards, first_dealer=first_dealer if real or first_dealer else None,
        club=club, label=label, made_by=made_by, previous_game=previous_game,
        deals=None if deals is None else tuple(deals),
    )  # fmt: skip
    terms = checked(terms, GameCreated)
    _check(terms)
    return replace(terms, authority=_authority(terms, authority))


def _check(terms: GameCreated) -> None:
    if terms.stake is not None and not re.fullmatch(STAKE_PATTERN, terms.stake):
        raise not_in_form("stake")
    if terms.turn_seconds is not None and not 1 <= terms.turn_seconds <= MAX_TURN_SECONDS:
        raise out_of_range("turn_seconds", 1, MAX_TURN_SECONDS)
    if terms.first_dealer is not None and not 0 <= terms.first_dealer < terms.players:
        raise out_of_range("first_dealer", 0, terms.players - 1)
    if terms.label is not None:
        check_text(terms.label, "label", MAX_LABEL)
    if terms.deals is not None:
        check_deals(terms.deals, terms.players, schedule(terms.players, terms.rules))
    real = terms.cards == "real"
    clashes = (
        (terms.practice and terms.stake is not None, "practice_stake", "practice_seed"),
        (terms.deals and not terms.practice, "only_for_practice", "deals"),
        (real and terms.practice, "not_with_real_cards", "practice_seed"),
        (real and terms.turn_seconds, "not_with_real_cards", "turn_seconds"),
        (real and terms.join == "open", "not_with_real_cards", "join"),
        (not real and terms.first_dealer, "only_with_real_cards", "first_dealer"),
        (terms.join == "open" and terms.visibility != "public", "open_is_public", "join"),
        (not terms.club and terms.label, "only_in_a_club", "label"),
        (bool(terms.club) != bool(terms.made_by), "only_in_a_club", "made_by"),
    )
    for clash, words, field in clashes:
        if clash:
            raise Malformed(phrase(f"malformed.{words}", field=field), field)


def _authority(terms: GameCreated, given: Authority | None) -> Authority:
    """Where money or a rating is at stake and the host may be one of the players, the table decides."""
    if terms.made_by == "member":
        if given == "host" and terms.stake:
            raise Malformed(phrase("malformed.members_stake"), "authority")
        return "table"
    counts = terms.stake or (terms.club and not terms.practice)
    return given or ("table" if counts and terms.cards != "real" else "host")
