"""Transcripts as people type them, and the referee's rulings."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from raspisnoy_domain import fold
from raspisnoy_projections.transcript import TranscriptFault, read_transcript
from raspisnoy_projections.transcript.playing import RULES_BROKEN
from raspisnoy_projections.transcript.reading import MAX_CHARACTERS
from tests.transcripts import EXAMPLE, REVOKE, UNFINISHED, moves

CLEAN = read_transcript(EXAMPLE)
NO_HANDS = re.sub(r"(?m)^(Anna|Boris|Vera):.*\n", "", EXAMPLE)
JOKER = """\
Players: A, B
Round 1: simple, dealer B, trump none
A: JK 10♥
B: A♥ 6♥
Bids: A 1, B 0
1. JK(high ♥) A♥
2. 10♥ 6♥
"""
RUSSIAN = """\
игроки: Anna, Boris, Vera
правила: {«undertrick»: «whole_bid»}
кон №4: простой, сдает boris, козырь Кч
Anna: Вп, Дп, Кп, Кб
Boris: 8п 7ч вч 6т
Vera: Тп 8ч 9б Кк
заказы: Vera 1; Anna 3; Boris 1
1) Кт Кб 6т
2) 8ч Дп Вч
3) 7ч Тп Кп
4) 8п 9б Вп
очки: Anna −30,0, Boris +2, Vera 10
"""


def swapped(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def fault(text):
    with pytest.raises(TranscriptFault) as caught:
        read_transcript(text)
    return caught.value


TYPED = {
    "russian": RUSSIAN,
    "no hands": NO_HANDS,
    "codes": EXAMPLE.translate(str.maketrans("♠♥♦♣", "SHDC")),
    "lower case": EXAMPLE.lower(),
    "emoji": re.sub("[♠♥♦♣]", "\\g<0>\ufe0f", EXAMPLE),
    "hollow suits": EXAMPLE.translate(str.maketrans("♠♥♦♣", "♤♡♢♧")),
    "commas": re.sub("([♠♥♦♣]) ", r"\1, ", EXAMPLE),
    "wide spacing": re.sub("([ :,♠♥♦♣])", " \t\\1\u00a0 ", EXAMPLE),
    "no spacing": re.sub("(?<=[:,.♠♥♦♣]) ", "", EXAMPLE),
    "windows": "\ufeff" + EXAMPLE.replace("\n", "\r\n") + "\x1a",
    "old line ends": EXAMPLE.replace("\n", "\r"),
    "a chat": "Look at this: Friday's hand\n```\n" + re.sub("(?m)^", "> ", EXAMPLE) + "```\n# wow",
    "no trick numbers": re.sub(r"(?m)^\d\. ", "", EXAMPLE),
    "bids by seat": swapped(EXAMPLE, "Vera 1, Anna 3, Boris 1", "Anna: 3, Boris: 1, Vera: 1"),
    "a suit for the trump": swapped(EXAMPLE, "trump K♥", "trump hearts"),
}


@pytest.mark.parametrize("how", TYPED)
def test_every_way_of_typing_gives_the_same_round(how):
    game = read_transcript(TYPED[how])
    assert (moves(game.log, 1), fold(game.log).totals) == (moves(CLEAN.log, 1), (-30, 2, 10))
    assert game.differences == []


@pytest.mark.parametrize(
    ("typed", "card"), [("TH", "TH"), ("10h", "TH"), ("10ч", "TH"), ("Тч", "AH"), ("т♥", "AH"), ("7♠", "JK")]
)
def test_a_cyrillic_t_is_the_ace_and_a_latin_one_the_ten(typed, card):
    text = f"Players: A, B\nRound 1: simple, dealer B, trump ♣\nA: {typed}\nB: 6♦\nBids: A pass"
    assert fold(read_transcript(text).log).round.hands[0] == (card,)


def test_an_unfinished_round_goes_on():
    game = fold(read_transcript(UNFINISHED).log)
    assert (game.status, game.move, game.turn, game.terms.practice) == ("running", 7, 0, True)


def test_a_wrong_score_is_a_difference_with_its_line_and_its_arithmetic():
    (found,) = read_transcript(swapped(EXAMPLE, "Boris 2", "Boris 20")).differences
    assert (found.round, found.seat, found.written, found.points, found.line) == (1, 1, 20, 2, 13)
    assert found.detail.startswith("Line 13: Boris scores 2, not 20.") and "2 × 1 = 2" in found.detail


@pytest.mark.parametrize(
    ("text", "line", "code", "words"),
    [
        (REVOKE, 9, "must_follow_suit", "Boris revokes with 8♠. You must follow suit: play ♣."),
        (swapped(NO_HANDS, "K♦ 6♣", "K♦ 8♠", "4. 8♠", "4. 6♣"), 6, "must_follow_suit", "Boris revokes"),
        (swapped(EXAMPLE, "1. K♣ K♦ 6♣", "1. 9♦ K♦ 6♣"), 9, "must_trump", "Boris revokes with 6♣"),
        (swapped(EXAMPLE, "1. K♣ K♦", "1. K♦ K♣"), 9, "card_not_in_hand", "Vera, who does not hold K♦"),
        (swapped(EXAMPLE, "Boris 1", "Boris pass"), 8, "dealer_bid_forbidden", "the bid of Boris, 0,"),
        (swapped(EXAMPLE, "Anna 3", "Anna 5"), 8, "bid_out_of_range", "from 0 to 4"),
        (
            swapped(EXAMPLE, "Vera 1,", "Vera 0,", "Anna: J", "Passes: Vera 2\nAnna: J"),
            9,
            "too_many_passes",
            "Vera",
        ),
        (swapped(EXAMPLE, "Vera 1, ", ""), 8, "not_your_turn", "the bid of Vera comes first"),
        (swapped(EXAMPLE, ", Boris 1", ""), 9, "wrong_phase", "before Boris has bid"),
        (swapped(EXAMPLE, "simple", "misere"), 8, "wrong_phase", "no bids"),
        (swapped(JOKER, "(high ♥)", ""), 6, "joker_needs_call", "such as JK(high ♥)"),
        (swapped(JOKER, "(high ♥)", "", "A: JK 10♥\n", "\n"), 6, "joker_needs_call", "the joker of A"),
        (swapped(JOKER, "high ♥", "high"), 6, "joker_needs_suit", "must name a suit"),
        (swapped(JOKER, "high ♥", "free"), 6, "joker_call_not_allowed", "high, low"),
        (swapped(JOKER, ") A♥", ") 6♥"), 6, "must_play_highest", "play A♥"),
    ],
)
def test_a_move_against_the_rules_gets_its_line_and_that_rules_code(text, line, code, words):
    found = fault(text)
    assert (found.line, found.code) == (line, code)
    assert words in str(found) and code in RULES_BROKEN


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "starts with its players"),
        ("Round,Ann,Bob\n1,1/1,0/0", 1, "starts with its players"),
        ("Players: Anna", 1, "2 to 6 players"),
        ("Players: Anna, anna", 1, "Number them"),
        ("Players: Anna, End", 1, "quotation marks"),
        ('Players: Anna, "Bo', 1, "not closed"),
        ('Players: Anna, "\\ud800"', 1, "not a quoted text"),
        ("\nPlayers: Anna, Boris", 2, "there is no round"),
        (swapped(EXAMPLE, "whole_bid", "all"), 2, "`undertrick`"),
        (swapped(EXAMPLE, "Rules", "Rulez"), 2, "“Rulez” is neither"),
        (swapped(EXAMPLE, "dealer Boris", "dealer Bob"), 4, "no player “Bob”"),
        (swapped(EXAMPLE, ", trump K♥", ""), 4, "needs its trump"),
        (swapped(EXAMPLE, "simple", "no trump"), 4, "has no trump"),
        (swapped(EXAMPLE, '"undertrick": "whole_bid"', '"trump": "D"'), 4, "trump of this round is ♦"),
        (
            swapped(EXAMPLE, '"undertrick": "whole_bid"', '"trump": "dealers_last"'),
            4,
            "Boris does not hold K♥",
        ),
        (swapped(EXAMPLE, "Boris: 8♠", "Boris: J♠"), 6, "J♠ is held twice: by Anna and by Boris"),
        (swapped(NO_HANDS, "4. 8♠", "4. K♦"), 9, "K♦ is held twice"),
        (swapped(EXAMPLE, "Boris: 8♠", "Boris: K♥"), 6, "K♥ was turned up"),
        (swapped(EXAMPLE, "Anna: J♠ ", "Anna: "), 5, "Anna has 3 cards, but Boris has 4"),
        (swapped(EXAMPLE, "Vera: A♠", "Vera: Tп"), 7, "Latin T"),
        (swapped(EXAMPLE, "Vera: A♠", "Vera: 5♠"), 7, "“5♠” is not a card"),
        (swapped(EXAMPLE, "Vera: A♠", "Anna: A♠"), 7, "already, in line 5"),
        (swapped(EXAMPLE, "Anna 3", "Anna 1.5"), 8, "whole number"),
        (swapped(EXAMPLE, "Q♠ J♥\n", "Q♠\n"), 10, "this one has 2"),
        (swapped(EXAMPLE, "3. 7♥", "4. 7♥"), 11, "trick 3 is due"),
        (swapped(EXAMPLE, "9♦ J♠", "9♦"), 13, "no points yet"),
        (swapped(NO_HANDS, "9♦ J♠", "9♦"), 9, "needs every hand"),
        (EXAMPLE.partition(" J♠")[0], 5, "a hand has 1 to 12 cards"),
        (EXAMPLE + "\n" * 10_000, 10_001, "at most 10000 lines"),
        (EXAMPLE + "5. 6♠ 6♥ 6♦", 14, "only 4 tricks"),
        (EXAMPLE + 'Adjustment: Anna 0.3, "why"', 14, "halves"),
        (EXAMPLE + EXAMPLE.split("\n\n")[1], 14, "round 4 cannot follow round 4"),
        (UNFINISHED + EXAMPLE.split("\n\n")[1].replace("Round 4", "Round 5"), 10, "Only the last round may"),
        (EXAMPLE.ljust(MAX_CHARACTERS + 1, "\n"), MAX_CHARACTERS + 15 - len(EXAMPLE), "at most"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_text_that_gives_no_game_is_refused_with_its_line_and_the_cause(text, line, words):
    found = fault(text)
    assert (found.line, found.code) == (line, "invalid_request")
    assert words in str(found)
    assert found.phrase.in_language("ru").startswith(f"Строка {line}: ")


PIECES = sorted(
    {*re.findall(r"\w+|\W", EXAMPLE + JOKER + RUSSIAN), "End: agreed\n", "Adjustment", "Bonus lost:"}
)


@st.composite
def mangled(draw):
    text = draw(st.sampled_from([EXAMPLE, JOKER, RUSSIAN, NO_HANDS]))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = (
            text[:start]
            + draw(st.sampled_from(PIECES) | st.text(max_size=2))
            + text[start + draw(st.integers(0, 4)) :]
        )
    return text


@settings(max_examples=400)
@given(mangled() | st.text())
def test_any_text_gives_a_game_or_a_refusal_with_its_line(text):
    try:
        assert fold(read_transcript(text).log).status in ("running", "finished", "abandoned")
    except TranscriptFault as refusal:
        assert 1 <= refusal.line <= len(re.split(r"\r\n?|\n", text))
        assert refusal.code in ("invalid_request", *RULES_BROKEN)
        assert "\n" not in refusal.phrase.in_language("ru")
