"""What each operation is sent and answers, worked out by the code that serves games."""

import msgspec
from msgspec import Struct

from raspisnoy_domain import (
    Bid,
    Command,
    DeclareJoker,
    Event,
    PlayCard,
    Refusal,
    abandon,
    adjust,
    chain,
    decide,
    hand_over,
    legal,
)
from raspisnoy_domain.refusals import Malformed
from raspisnoy_projections import replay
from raspisnoy_projections.audit.report import report
from raspisnoy_projections.decoding import decode
from raspisnoy_projections.evidence import evidence
from raspisnoy_projections.export import export
from raspisnoy_projections.feed import blanked
from raspisnoy_projections.rulings import (
    AskedPlay,
    LegalBidsQuestion,
    LegalCardsQuestion,
    Question,
    ScoreQuestion,
    TrickWinnerQuestion,
    rule,
)
from raspisnoy_projections.scores import scores
from raspisnoy_projections.seal import public_hex, sign
from raspisnoy_projections.sheets.checking import check_sheet
from raspisnoy_projections.sheets.writing import blank_csv, to_csv

from ...engine.listing import GameList, ListedGame
from ...engine.live import Item
from ...rows.comparison import OWN_WORD
from ..access import unauthorized
from ..commands import MoveMade
from ..events import Feed
from ..games import CreatedGame
from ..health import Health
from ..operations import MAX_BODY
from ..problems import Problem, invalid, no_such_game, refused, unavailable
from ..proof import Keys
from ..rates import rate_limited
from ..replays import Frames
from ..scores import Adjustment
from ..seats import BotChoice, Joined, NewToken, TokenChoice
from .story import GAME_ID, JOINING, KEY, NEW_GAME, NOW, RULES, Story

SHEET = "Round,Аня,Борис,Вера\n1,1/1 (+10),0/0 (+5),1/0 (-20)\n"
_TRICK = AskedPlay("QD"), AskedPlay("6D")
_QUESTIONS: list[Question] = [
    LegalCardsQuestion(trump="S", trick=_TRICK, hand=("6S", "JK", "JC")),
    LegalBidsQuestion(players=3, cards=3, earlier_bids=(0, 1)),
    TrickWinnerQuestion(trump="S", trick=(*_TRICK, AskedPlay("JK", "high"))),
    ScoreQuestion(kind="blind", cards=9, bid=2, taken=3),
]


class Examples(Struct):
    requests: dict[str, object] = {}
    """Bodies, by operation."""
    replies: dict[str, object] = {}
    """JSON replies, by operation."""
    texts: dict[str, str] = {}
    """The other replies, by operation."""
    problems: dict[str, Problem] = {}
    """By code."""
    structs: dict[type, object] = {}
    """One of each event, command and question."""


def examples() -> Examples:
    found, story = Examples(), Story()
    _seating(found, story)
    _reading(found, story.play(until_move=20))
    _refusals(found, story)
    _acting(found, story)
    _without_a_game(found)
    for event in [*Story().join().play().log[-1:], *story.log]:
        found.structs.setdefault(type(event), blanked(event, 0))
    return found


def _token(kind: str) -> str:
    return f"{kind}_{'x' * 43}"


def _seating(found: Examples, story: Story) -> None:
    tokens = _token("host"), _token("invite"), _token("watch")
    listed = ListedGame(
        id=GAME_ID, status="waiting", practice=True, players=3, open_seats=1, names=story.names.copy(),
        bots=[None, "random", None], rules=story.game.rules, stake=None, turn_seconds=None, move=0, created_at=NOW,
    )  # fmt: skip
    found.requests |= {"create_game": NEW_GAME, "join_game": JOINING}
    found.texts["export_game"] = export(story.log, story.names, KEY).decode()
    story.join().play(until_move=1)
    frames = [
        replay.frame(game, tuple(story.names), disclosed=0, caller=0) for game in replay.states(story.log)
    ]
    found.replies |= {
        "create_game": CreatedGame(GAME_ID, *tokens, [_token("seat"), None, None], practice=True),
        "list_games": GameList([listed], None),
        "join_game": Joined(2, _token("seat")),
        "replay_round": Frames(frames),
    }


def _reading(found: Examples, story: Story) -> None:
    """As seat 0, which is last to play to a trick and holds the joker."""
    log, names, game = story.log, tuple(story.names), story.game
    table = scores(log, names)
    found.replies |= {
        "get_game": story.view(0),
        "get_events": Feed([blanked(event, 0) for event in log[-7:]], game.seq, game.seq),
        "get_scores": table,
        "get_evidence": evidence(log, 2, 0, claimed=-20),
        "replay_move": replay.frame(list(replay.states(log))[11], names, disclosed=2, caller=0),
        "get_seal": sign(KEY, GAME_ID, game.seq, log[-1].hash, names),
        "audit_game": report([], game, len(log), "en", notes=[OWN_WORD]),
    }
    links = chain.link(log[-2:], game.seq - 2, log[-3].hash, NOW)
    found.texts["stream_events"] = b"".join(Item(link).frame(0) for link in links).decode()
    found.texts["get_scores"] = to_csv(table).decode("utf-8-sig")


def _refusals(found: Examples, story: Story) -> None:
    move = story.game.move + 1
    attempts: list[tuple[int, Command]] = [
        (0, PlayCard(move + 1, "6S")), (2, PlayCard(move, "JS")), (0, Bid(move, 1)), (0, PlayCard(move, "AH")),
        (0, PlayCard(move, "JC")), (0, PlayCard(move, "JK")), (0, DeclareJoker(move, "high", "H")),
    ]  # fmt: skip
    problems = [
        unauthorized(),
        no_such_game(),
        rate_limited(1),
        unavailable(),
        Problem("too_large", limit=MAX_BODY),
    ]
    problems += map(Problem, ("forbidden", "table_full", "round_not_scored", "key_reused", "internal_error"))
    try:
        decode('{"type": "bid", "move": 1, "tricks": 2, "colour": "red"}', Command)
    except Malformed as error:
        problems.append(invalid(error))
    for seat, command in attempts:
        try:
            decide(story.game, seat, command)
        except Refusal as refusal:
            problems.append(refused(refusal, legal=legal(story.game, seat)))
    found.problems = {problem.code: problem for problem in problems}


def _acting(found: Examples, story: Story) -> None:
    def seen_after(events: list[Event], you: int | None) -> object:
        story.add(events)
        return story.view(you)

    adjustment = Adjustment(2, 0, 20, "This table does not double a bid of the whole hand.")
    joker = DeclareJoker(story.game.move + 1, "high")
    found.structs |= {type(command): command for command in (Bid(1, 0), PlayCard(20, "6D"), joker)}
    found.requests |= {
        "hand_seat_to_bot": BotChoice("normal"),
        "adjust_score": adjustment,
        "send_command": joker,
        "replace_token": TokenChoice("invite"),
    }
    replies = found.replies
    replies["hand_seat_to_bot"] = seen_after(hand_over(story.game, 2, "normal"), 2)
    replies["take_seat_back"] = seen_after(hand_over(story.game, 2, None), 2)
    replies["adjust_score"] = story.add(adjust(story.game, *msgspec.structs.astuple(adjustment)))
    made = story.add(decide(story.game, 0, joker))
    replies["send_command"] = MoveMade(joker.move, made.seq, made.hash, story.view(0))
    story.names[2] = None
    replies["erase_name"] = story.view(2)
    replies["replace_token"] = NewToken("invite", _token("invite"))
    replies["abandon_game"] = seen_after(abandon(story.game), None)


def _without_a_game(found: Examples) -> None:
    found.structs |= {type(question): question for question in _QUESTIONS}
    found.requests |= {"ask_referee": _QUESTIONS[0], "check_sheet": SHEET}
    found.texts["get_blank_sheet"] = blank_csv(3, RULES).decode("utf-8-sig")
    found.replies |= {
        "ask_referee": rule(_QUESTIONS[0]),
        "check_sheet": check_sheet(SHEET.encode()),
        "list_keys": Keys([public_hex(KEY)]),
        "check_health": Health("ok"),
        "check_readiness": Health("ok"),
    }
