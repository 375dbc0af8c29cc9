"""Sheets as any family might write them: a random game, layout, headings, labels, house rules and slip.

`python -m tests.projections.sheets.families FIRST_SEED COUNT` prints how they are read.
"""

import random
import sys
from collections import Counter, namedtuple
from itertools import zip_longest
from types import SimpleNamespace

from msgspec import convert

from raspisnoy_domain import Rules
from raspisnoy_domain.play.row_scores import round_score
from raspisnoy_domain.play.settlement import winners
from raspisnoy_domain.rules.bidding import legal_bids, run_after
from raspisnoy_domain.rules.halves import tidy
from raspisnoy_domain.rules.options import has_bids
from raspisnoy_domain.rules.schedule import schedule
from raspisnoy_projections.sheets.checking import check_sheet
from raspisnoy_projections.sheets.unreadable import UnreadableSheet
from tests.projections.sheets import lawful
from tests.projections.sheets.paper import as_csv

NAMES = [
    ["Аня", "Борис", "Вера", "Глеб", "Даша", "Егор"],
    ["Ann", "Bob", "Eve", "Tom", "Kim", "Uncle Joe"],
    ["Оксана", "Тарас", "Іра", "Дід", "Леся", "Богдан"],
]
FIGURES = ("bid", "taken", "points", "total")
HEADINGS = [
    ("Заказ", "Взял", "Очки", "Счёт"),
    ("bid", "won", "pts", "total"),
    ("зак.", "вз.", "очк.", "сум."),
    ("З", "В", "О", "С"),
    ("Закз", "Взятк", "Очкы", "Итго"),
    ("Замовив", "Взяв", "Бали", "Рахунок"),
    ("План", "Факт", "Плюс", "Набежало"),
    ("foo", "bar", "baz", "qux"),
    None,
]
LABELS = [
    ("Бескозырка", "Тёмная", "Мизер", "Золотая"),
    ("Беск.", "Тёмн.", "Миз.", "Зол."),
    ("Бескозырак", "Темная", "Мизир", "Залотая"),
    ("NT", "blind", "misere", "gold"),
    ("Безкозирка", "Темна", "Мізер", "Золота"),
    ("Голые", "Ночь", "Не брать", "Хапки"),
    "sizes",
    "numbers",
    None,
]
COLUMNS = [
    FIGURES,
    ("bid", "taken", "points"),
    ("bid", "taken", "total"),
    ("taken", "bid", "points"),
    ("bid", "total"),
    ("bid", "points"),
    ("bid", "taken"),
    ("total",),
    ("{bid}/{taken} ({points})",),
    ("{bid}/{taken} = {points}",),
    ("{bid}/{taken}", "total"),
    ("{bid}→{taken}", "points", "total"),
]
HABITS = [
    {"special_multiplier": 2},
    {"special_multiplier": 1},
    {"undertrick": "whole_bid"},
    {"double_all_tricks": False},
    {"clean_misere_bonus": 100},
    {"overtrick": "excess"},
    {"max_cards": 5},
    {"specials": []},
    {"specials": ["golden", "misere"]},
    {"dealer_restriction_from": None},
    {"max_passes_in_a_row": None},
    {"prices": {"golden": {"trick": 20}, "misere": {"trick": -10}}},
    {"prices": {"simple": {"pass": 10, "overtrick": 2}}},
    {
        "schedule": [
            *({"kind": "simple", "cards": cards} for cards in range(1, 6)),
            {"kind": "simple", "cards": 6, "times": 4, "multiplier": 2},
            {"kind": "blind", "cards": 6, "times": 2},
            {"kind": "misere", "cards": 6},
            {"kind": "golden", "cards": 6},
        ]
    },
]

Slip = namedtuple("Slip", "at figure")


def played(seed, players, rules):
    """Each round with its lines. People bid about what they take."""
    chance, passes, totals, so_far, rounds = random.Random(seed), [0] * players, [0] * players, [], []
    for number, planned in enumerate(schedule(players, rules), 1):
        takers = Counter(chance.choices(range(players), [chance.random() for _ in totals], k=planned.cards))
        taken, bids, earlier = [takers[seat] for seat in range(players)], [None] * players, []
        for seat in [(number + turn) % players for turn in range(players)] * has_bids(planned.kind):
            wish = taken[seat] + chance.choice((0, 0, 0, 1, -1, 2))
            legal = legal_bids(players, planned.cards, earlier, passes[seat], rules)
            bids[seat] = min(legal, key=lambda bid: abs(bid - wish))
            earlier.append(bids[seat])
        passes = list(map(run_after, passes, bids))
        so_far.append(SimpleNamespace(bids=bids, taken=taken))
        points = round_score(number, planned, so_far, rules).points
        totals = [tidy(total + own) for total, own in zip(totals, points, strict=True)]
        lines = zip(bids, taken, points, totals, strict=True)
        rounds.append((planned, [dict(zip(FIGURES, line, strict=True)) for line in lines]))
    return rounds


def slipped(rounds, columns, chance):
    """One figure miswritten, which the later totals carry on or not. Gives the rounds, and where it is."""
    rounds = [(planned, [line.copy() for line in lines]) for planned, lines in rounds]
    at, seat = chance.randrange(len(rounds)), chance.randrange(len(rounds[0][1]))
    line = rounds[at][1][seat]
    figure = chance.choice([each for each in FIGURES if each in "".join(columns) and line[each] is not None])
    if figure in ("bid", "taken"):
        line[figure] += chance.choice((1, -1)) if line[figure] else 1
        return rounds, Slip(at, figure)
    by = chance.choice((1, -1, 5, 10, -10, 20, 100, -2 * line["points"] or 10))
    line[figure] = tidy(line[figure] + by)
    for _, lines in rounds[at + (figure == "total") :] if chance.random() < 0.7 else ():
        lines[seat]["total"] = tidy(lines[seat]["total"] + by)
    return rounds, Slip(at, figure)


def written(rounds, names, columns, chance):
    words, labels = chance.choice(HEADINGS), chance.choice(LABELS)
    no_bid, comma = chance.choice(("", "-", "х")), chance.random() < 0.5

    def cell(column, line):
        line = line | {"bid": no_bid if line["bid"] is None else line["bid"]}
        text = str(line[column]) if column in line else column.format(**line)
        return text.replace(".", ",") if comma else text

    def label(number, planned):
        if isinstance(labels, tuple) and planned.kind != "simple":
            return labels[("no_trump", "blind", "misere", "golden").index(planned.kind)]
        return str(number if labels == "numbers" else planned.cards)

    heads = [words[FIGURES.index(column)] if words and column in FIGURES else "" for column in columns]
    shape = chance.choice(("two headers", "two headers", "one header", "down the side", "a row a player"))
    corner = chance.choice(("", "Кон", "Round"))
    if shape == "a row a player" and labels:
        return [[corner, "Игрок", *heads]] + [
            [label(number, planned), name, *(cell(column, line) for column in columns)]
            for number, (planned, lines) in enumerate(rounds, 1)
            for name, line in zip(names, lines, strict=True)
        ]
    if shape == "one header" and all(heads):
        rows = [[corner, *(f"{name} {head}" for name in names for head in heads)]]
    else:
        rows = [[corner, *(name * (not at) for name in names for at in range(len(columns)))]]
        rows += [["", *heads * len(names)]] * any(heads)
    for number, (planned, lines) in enumerate(rounds, 1):
        rows.append([label(number, planned), *(cell(column, line) for line in lines for column in columns)])
    if columns[-1] in ("points", "total") and chance.random() < 0.3:
        totals = [
            each for line in rounds[-1][1] for each in [""] * (len(columns) - 1) + [cell("total", line)]
        ]
        rows.append([chance.choice(("Итого", "Total", "Разом", "Финиш", "")), *totals])
    rows = rows if labels else [row[1:] for row in rows]
    return list(map(list, zip(*rows, strict=True))) if shape == "down the side" else rows


def family(seed):
    chance = random.Random(seed)
    players, columns = chance.choice((2, 3, 3, 4, 4, 4, 5, 6)), chance.choice(COLUMNS)
    habits = {
        k: v for habit in chance.sample(HABITS, chance.choice((0, 0, 1, 2, 3))) for k, v in habit.items()
    }
    rules, names = convert(habits, Rules), chance.choice(NAMES)[:players]
    rounds = played(seed, players, rules)
    shown, slip = slipped(rounds, columns, chance) if chance.random() < 0.5 else (rounds, None)
    # Without points on it, nothing on a sheet can tell the prices.
    told = chance.random() < 0.5 or columns == ("bid", "taken")
    data = as_csv(written(shown, names, columns, chance), chance.choice(",;\t"))
    return SimpleNamespace(**locals())


RIGHT, REFUSED, MISREAD = "read right", "refused", "misread"
OPEN = "read right, but the slip can be mended in several ways"
UNSURE = "not certain otherwise"
LAWFUL = "the slip left another lawful game"


def outcome(seed):
    """As a keeper would go about it: the suggested rules are taken up if the table's own were not given."""
    sheet = family(seed)
    try:
        reports = [check_sheet(sheet.data, sheet.rules if sheet.told else None)]
        if reports[0].suggested_rules is not None and not sheet.told:
            reports.append(check_sheet(sheet.data, convert(reports[0].suggested_rules, Rules)))
    except UnreadableSheet:
        return REFUSED
    outcomes = [judged(report, sheet) for report in reports]
    return MISREAD if MISREAD in outcomes else outcomes[-1]


def judged(report, sheet):
    """Right is certain, with the names, every round's points and any winner of the game that was played."""
    if list(report.scores.names) != sheet.names:
        return MISREAD
    seen, result = lawful.shown(sheet.shown, sheet.columns), report.scores.result
    read = tuple(tuple(line.points for line in row.lines) for row in report.scores.rounds)
    true = tuple(tuple(line["points"] for line in lines) for _, lines in sheet.rounds)
    totals = [line["total"] for line in sheet.rounds[-1][1]]
    if not report.certain:
        several = sheet.slip and len(lawful.tables_but_for_a_slip(seen, sheet.rules, sheet.slip.at)) > 1
        if result and result.winners != winners(totals):
            return MISREAD
        return OPEN if several and only_the_slip_is_open(report, read, true, sheet) else UNSURE
    if read == true:
        return RIGHT if not result or result.winners == winners(totals) else MISREAD
    return LAWFUL if sheet.slip and read in lawful.tables(seen, report.scores.rules) else MISREAD


def only_the_slip_is_open(report, read, true, sheet):
    """Every other round is right, and the one slip is reported in its round. A total also touches the next."""
    touched = {sheet.slip.at, sheet.slip.at + (sheet.slip.figure == "total")}
    wrong = {at for at, (own, other) in enumerate(zip_longest(read, true)) if own != other}
    reported = {finding.round - 1 for finding in report.findings}
    return bool(reported) and wrong | reported <= touched


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    by_slip = {}
    for seed in range(first, first + count):
        slip = family(seed).slip
        by_slip.setdefault(slip.figure if slip else "none", Counter())[outcome(seed)] += 1
    for figure, outcomes in [*sorted(by_slip.items()), ("all", sum(by_slip.values(), Counter()))]:
        print(f"Slip: {figure}. Sheets: {outcomes.total()}.", dict(outcomes.most_common()))
