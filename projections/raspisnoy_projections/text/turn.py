"""A seat's turn in words, for a chat or a voice. It names the hand, so it is for that player alone."""

from collections.abc import Sequence

from raspisnoy_domain.log.commands import Bid, Command, DeclareJoker, PlayCard
from raspisnoy_domain.rules.cards import DECK, JOKER, Card, face, sign
from raspisnoy_domain.rules.tricks import Play
from raspisnoy_domain.state.game import Game, Round
from raspisnoy_domain.words.phrasebook import Language, Phrase

from ..words import phrase
from .explanations import kind_name
from .names import on_one_line, seat_names
from .narration import label


def your_turn(
    game: Game,
    seat: int | None,
    legal: Sequence[Command],
    names: Sequence[str | None],
    language: Language = "en",
) -> str | None:
    """All that the move depends on: the round, the table, the hand and the choices. None if `legal` is empty."""
    round_ = game.round
    if seat is None or round_ is None or not legal:
        return None
    called, bidding = seat_names(names, game.bots, language), round_.phase == "bidding"
    trump = _say("trump", suit=sign(round_.trump)) if round_.trump else ""
    hand = sorted(round_.hands[seat], key=_in_a_fan)
    sentences = [
        _say("round", round=round_.number, kind=kind_name(round_.kind), cards=round_.cards, trump=trump),
        _bids(round_, seat, called) if bidding else _progress(round_, seat),
        None if bidding else _trick(round_, called, language),
        _say("hand", cards=[face(card) for card in hand]) if hand else None,
        _choices(legal, language),
    ]
    return on_one_line(" ".join(each.in_language(language) for each in sentences if each))


def _in_a_fan(card: Card) -> tuple[bool, int]:
    return card == JOKER, DECK.index(card)


def _bids(round_: Round, seat: int, called: list[str]) -> Phrase:
    before = [*range(seat + 1, len(called)), *range(seat)]
    made = [
        _say("bid" if bid else "pass", who=called[other], tricks=bid)
        for other in before
        if (bid := round_.bids[other]) is not None
    ]
    return _say("bids", bids=made) if made else _say("first_to_bid")


def _progress(round_: Round, seat: int) -> Phrase:
    bid = round_.bids[seat]
    return _say(
        "no_bid" if bid is None else "own_bid" if bid else "own_pass", bid=bid, taken=round_.taken[seat]
    )


def _trick(round_: Round, called: list[str], language: Language) -> Phrase:
    plays = [_say("play", who=called[play.seat], card=_played(play, language)) for play in round_.trick]
    return _say("trick", plays=plays) if plays else _say("lead")


def _played(play: Play, language: Language) -> str:
    return f"({label(DeclareJoker(0, play.call, play.suit), language)})" if play.call else face(play.card)


def _choices(legal: Sequence[Command], language: Language) -> Phrase:
    if isinstance(legal[0], Bid):
        bids = [each.tricks or _say("passing") for each in legal if isinstance(each, Bid)]
        return _say("may_bid", choices=bids)
    cards = [
        each.card for each in legal if isinstance(each, PlayCard)
    ]  # in the order that a chat numbers them
    calls = [label(each, language) for each in legal if isinstance(each, DeclareJoker)]
    return _say("may_play", choices="; ".join(filter(None, [", ".join(map(face, cards)), *calls])))


def _say(key: str, **facts: object) -> Phrase:
    return phrase(f"turn.{key}", **facts)
