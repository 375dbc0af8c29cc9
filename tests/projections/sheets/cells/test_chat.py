"""Text as people type it in a chat is read, or refused, and never misread."""

import pytest

from tests.projections.sheets.paper import check, refusal
from tests.projections.sheets.typed import LAYOUTS, NAMES, by_player, by_round, outcome

HEADER = ", ".join(NAMES)
MORE = {
    "numbered lines": by_round("{label}: ", "{pair} {gain}", ", ", HEADER),
    "a line a player": by_player("{name}: ", "{pair} {gain}", "; "),
    "a block a round": by_round("\nКон {n} ({label})\n", "{name} {pair} {gain}", "\n"),
    "lined up with spaces": by_round("{label:9}", "{pair:>3} {total:9}", " ", "Карт     " + "     ".join(NAMES)),
    "a pair and a total in a cell": by_round("{label}\t", "{pair} {total}", "\t", "\t".join(["Кон", *NAMES])),
    "three figures with slashes": by_round("{label}\t", "{bid:->1}/{taken}/{total}", "\t", "\t".join(["Кон", *NAMES])),
    "four figures": by_round("{label}: ", "{name} {pair} {gain} = {total}", ", "),
    "markdown": by_round("| {n} | ", "**{total}** |", " ", f"| Round | {' | '.join(NAMES)} |\n|:-:|---|---|---|"),
}  # fmt: skip
REFUSED = ["names after figures"]


@pytest.mark.parametrize("layout", LAYOUTS | MORE)
def test_a_typed_game_is_read_right_or_refused(layout):
    assert outcome((LAYOUTS | MORE)[layout]) == ("refused" if layout in REFUSED else "read")


def test_a_slip_in_typed_text_is_marked_in_its_cell():
    report = check(b"1: Ann 1/1 +10, Bob 1/0 -10, Eve 0/0 +5\n2: Bob 1/1 +10, Eve 0/1 +1, Ann 2/0 +40")
    assert [(each.cell, each.expected) for each in report.findings] == [("B3", -40)]
    assert report.grid[2] == ["2", "2/0 +40", "1/1 +10", "0/1 +1"]


def test_a_transcript_is_no_sheet():
    transcript = (
        "Players: Ann, Bob\n\nRound 1: simple\nBids: Ann 1, Bob 1\n1. K♣ K♦\nPoints: Ann 10, Bob -10\n"
    )
    assert refusal(transcript.encode()) == ("a_game", None)
