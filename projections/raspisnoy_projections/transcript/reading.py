"""From text to what it says, line by line. Whether that could have been played is for `deals` and `playing`."""

import re
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct

from raspisnoy_domain.errors.decoding import decode
from raspisnoy_domain.errors.refusals import Malformed
from raspisnoy_domain.rules.cards import Card, Hand, Suit
from raspisnoy_domain.rules.halves import Points, tidy
from raspisnoy_domain.rules.options import DEFAULT_RULES, MAX_ROUNDS, RoundKind, Rules

from .cards import Laid, read_hand, read_plays, read_trump
from .faults import Misspelt, TranscriptFault, in_line
from .players import QUOTED, Players, items, line_word, unquoted
from .vocabulary import meaning

MAX_CHARACTERS = 2**20
"""Holds 100 rounds of six players with the most awkward names, and 100 adjustments with the longest reasons."""
MAX_LINE = 2**14
MAX_LINES = 10_000

T = TypeVar("T")
End: TypeAlias = Literal["agreed", "abandoned"]

_MARGIN = re.compile(r"[\s>\ufeff\u200b-\u200f\x1a]*")  # with a chat's mark of a quotation
_REMARK = ("#", "```")
_HEAD = re.compile(rf'((?:{QUOTED}|[^":])*+):(.*)')
_TRICK_NUMBER = re.compile(r"([0-9]{1,2})\s*+[.)](.*)")
_FIRST_WORD = re.compile(r"([\w\u0300-\u036f]*+)[\s:]*+(.*)")
_FIGURE = re.compile(r"(?:([-−–—‑+])\s{0,3}|(?<![0-9.,]))([0-9]{1,6}(?:[.,][0-9]{1,2})?)$")
_CURLY_QUOTES = str.maketrans("“”„«»", '"""""')


class At(NamedTuple, Generic[T]):
    """What a line says."""

    line: int
    value: T


class Adjustment(NamedTuple):
    seat: int
    points: Points
    reason: str


class WrittenRound(Struct):
    line: int
    number: int
    kind: RoundKind
    dealer: int
    turn_up: Card | None
    trump: Suit | None
    passes: tuple[int, ...] | None = None
    bonus_lost: list[int] = []
    hands: dict[int, At[Hand]] = {}
    """By seat."""
    bids: At[dict[int, Points]] | None = None
    tricks: list[At[list[Laid]]] = []
    points: At[dict[int, Points]] | None = None
    adjustments: list[At[Adjustment]] = []


class Written(Struct):
    players: Players
    rules: Rules
    rounds: list[WrittenRound]
    end: At[End] | None


def read(text: str) -> Written:
    """Raises TranscriptFault."""
    lines = re.split(r"\r\n?|\n", text[: MAX_CHARACTERS + 1])
    if len(text) > MAX_CHARACTERS:
        raise TranscriptFault(len(lines), "too_long", most=MAX_CHARACTERS)
    if len(lines) > MAX_LINES:
        raise TranscriptFault(MAX_LINES + 1, "too_many_lines", most=MAX_LINES)
    reader = _Reader()
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise TranscriptFault(number, "line_too_long", most=MAX_LINE)
        if (said := _trimmed(line)) and not said.startswith(_REMARK):
            with in_line(number):
                reader.take(number, said)
    return reader.whole()


class _Reader:
    def __init__(self) -> None:
        self._players: Players | None = None
        self._rules: At[str] | None = None
        self._rounds: list[WrittenRound] = []
        self._end: At[End] | None = None
        self._seen: dict[object, int] = {}
        """Where each line stands that may come only once."""

    def take(self, line: int, text: str) -> None:
        found = _HEAD.fullmatch(text)
        head, rest = (found[1].strip(), found[2].strip()) if found else ("", text)
        word = line_word(head)
        if self._end:
            raise Misspelt("after_end")
        if word == "players":
            self._once(word, line)
            self._players = Players(rest)
        elif word == "rules":
            if self._rounds:
                raise Misspelt("inside_round")
            self._once(word, line)
            self._rules = At(line, rest)
        elif self._players is None:
            if word or "{" in text:  # anything else may be a title
                raise Misspelt("no_players")
        elif word == "round":
            self._rounds.append(self._heading(self._players, line, head, rest))
        elif not self._rounds:
            known = word or self._players.find(head) is not None
            raise Misspelt(
                "outside_round" if known else "unknown_line", head or text, name=self._players.labels[0]
            )
        elif word:
            self._own_line(self._players, line, word, rest)
        else:
            self._cards(self._players, line, head, rest)

    def whole(self) -> Written:
        if self._players is None:
            raise TranscriptFault(1, "no_players")
        if not self._rounds:
            raise TranscriptFault(self._seen["players"], "no_rounds", name=self._players.labels[0])
        rules = _rules(self._rules, len(self._players.names)) if self._rules else DEFAULT_RULES
        return Written(self._players, rules, self._rounds, self._end)

    def _heading(self, players: Players, line: int, head: str, rest: str) -> WrittenRound:
        previous = self._rounds[-1].number if self._rounds else 0
        digits = head[len(head.rstrip("0123456789")) :]
        number = int(digits[:9]) if digits else previous + 1
        if not 1 <= number <= MAX_ROUNDS:
            raise Misspelt("round_number", most=MAX_ROUNDS)
        if number <= previous:
            raise Misspelt("round_order", round=number, previous=previous)
        said = _heading_items(rest)
        if "dealer" not in said:
            raise Misspelt("no_dealer", name=players.labels[0])
        kind = meaning("kinds", said.get("kind", "simple"))
        if "trump" not in said and kind != "no_trump":
            raise Misspelt("no_trump")
        return WrittenRound(
            line, number, kind, players.seat(said["dealer"]), *read_trump(said.get("trump", "none"))
        )

    def _own_line(self, players: Players, line: int, word: str, rest: str) -> None:
        round_ = self._rounds[-1]
        if word != "adjustment":
            self._once((round_.number, word), line)
        match word:
            case "passes":
                runs = _figures(players, rest, whole=True)
                if not all(0 <= run <= MAX_ROUNDS for run in runs.values()):
                    raise Misspelt("bad_passes", most=MAX_ROUNDS)
                round_.passes = tuple(int(runs.get(seat, 0)) for seat in range(len(players.names)))
            case "bonus_lost":
                round_.bonus_lost = [*map(players.seat, items(rest))]
            case "bids":
                round_.bids = At(line, _figures(players, rest, whole=True))
            case "points":
                round_.points = At(line, _figures(players, rest))
            case "adjustment":
                round_.adjustments.append(At(line, _adjustment(players, rest)))
            case "end":
                if not (end := meaning("ends", rest)):
                    raise Misspelt("bad_end")
                self._end = At(line, end)

    def _cards(self, players: Players, line: int, head: str, rest: str) -> None:
        """A hand, or a trick with or without its number."""
        round_ = self._rounds[-1]
        if head and (seat := players.find(head)) is not None:
            self._once((round_.number, seat), line)
            round_.hands[seat] = At(line, read_hand(rest))
            return
        numbered = _TRICK_NUMBER.fullmatch(f"{head}.{rest}" if head else rest)
        if head and not numbered:
            raise Misspelt("unknown_line", head)
        if numbered and int(numbered[1]) != (due := len(round_.tricks) + 1):
            raise Misspelt("trick_number", due=due, number=int(numbered[1]))
        round_.tricks.append(At(line, read_plays(numbered[2] if numbered else rest)))

    def _once(self, what: object, line: int) -> None:
        if (earlier := self._seen.setdefault(what, line)) != line:
            raise Misspelt("repeated", earlier=earlier)


def _trimmed(line: str) -> str:
    margin = _MARGIN.match(line)
    return line[margin.end() if margin else 0 :].rstrip("\x1a").rstrip()


def _rules(written: At[str], players: int) -> Rules:
    plain = " ".join(written.value.translate(_CURLY_QUOTES).split())
    try:
        rules: Rules = decode(plain.encode(errors="replace"), Rules)
        return rules.for_table(players)
    except Malformed as error:
        raise TranscriptFault(written.line, "bad_rules", cause=error.phrase) from None


def _heading_items(text: str) -> dict[str, str]:
    """The `kind`, the `dealer` and the `trump`, as far as they are given."""
    said: dict[str, str] = {}
    for item in items(text):
        first = _FIRST_WORD.fullmatch(item)
        if meaning("kinds", item):
            # After another kind, "no trump" can only be said of the trump.
            what, value = "trump" if "kind" in said and meaning("none", item) else "kind", item
        elif first and (what := meaning("heading", first[1])):
            value = first[2]
        else:
            raise Misspelt("bad_heading", item)
        if what in said:
            raise Misspelt("heading_twice", item)
        said[what] = value
    return said


def _figures(players: Players, text: str, *, whole: bool = False) -> dict[int, Points]:
    """By seat, from a list of names that each have a number."""
    figures: dict[int, Points] = {}
    for item in items(text):
        seat, figure = _figure(players, item)
        if whole and not isinstance(figure, int):
            raise Misspelt("not_whole", item)
        if seat in figures:
            raise Misspelt("player_twice", name=players.labels[seat])
        figures[seat] = figure
    return figures


def _figure(players: Players, item: str) -> tuple[int, Points]:
    label, figure = "", 0.0
    if found := _FIGURE.search(item):
        label = item[: found.start()]
        figure = float(found[2].replace(",", ".")) * (-1 if found[1] not in (None, "+") else 1)
    elif meaning("pass", last := item.split()[-1]):
        label = item.removesuffix(last)
    if not label.strip():
        raise Misspelt("bad_figure", item, name=players.labels[0])
    return players.seat(label.rstrip().removesuffix(":")), tidy(figure)


def _adjustment(players: Players, text: str) -> Adjustment:
    change, *_ = items(text) or [""]
    reason = unquoted(text.partition(change)[2].strip()[1:].strip()) if change else ""
    if not reason or "\0" in reason:
        raise Misspelt("bad_adjustment", name=players.labels[0])
    return Adjustment(*_figure(players, change), reason)
