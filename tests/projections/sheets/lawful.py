"""The lawful games behind a sheet's figures, found by brute force and with none of the checker's code."""

from functools import cache
from itertools import product

from raspisnoy_domain.rules.bidding import legal_bids, run_after
from raspisnoy_domain.rules.options import has_bids
from raspisnoy_domain.rules.scoring import score


def shown(rounds, columns):
    """What a sheet with these columns shows of each line. A total is shown as what it gained."""
    on_it, before, seen = "".join(columns), [0] * len(rounds[0][1]), []
    for planned, lines in rounds:
        gained = [line | {"total": line["total"] - then} for line, then in zip(lines, before, strict=True)]
        seen.append((planned, [{key: line[key] for key in line if key in on_it} for line in gained]))
        before = [line["total"] for line in lines]
    return seen


def tables(seen, rules):
    """The points, round by round, of every lawful game that has exactly these figures."""
    games = {((0,) * len(seen[0][1]), ())}
    for number, (planned, lines) in enumerate(seen, 1):
        figures = tuple(tuple(line.items()) for line in lines)
        games = {
            (after, (*table, points))
            for passes, table in games
            for after, points in _rounds(number, planned, figures, passes, rules)
        }
    return {table for _, table in games}


def tables_but_for_a_slip(seen, rules, near):
    """Those of the games that differ from the figures by one slip, in the round `near` or beside it."""
    found = set()
    for at, seat in product(range(max(near - 1, 0), min(near + 2, len(seen))), range(len(seen[0][1]))):
        line = seen[at][1][seat]
        for key in line:
            found |= tables(_without(seen, seat, {at: [key]}), rules)
        if "points" in line and line["points"] == line.get("total"):  # the totals carried it on
            found |= tables(_without(seen, seat, {at: ["points", "total"]}), rules)
        if "total" in line and at + 1 < len(seen):  # the next total did not
            both = line["total"] + seen[at + 1][1][seat]["total"]
            loose = tables(_without(seen, seat, {at: ["total"], at + 1: ["total"]}), rules)
            found |= {table for table in loose if table[at][seat] + table[at + 1][seat] == both}
    return found


def _without(seen, seat, erased):
    seen = [(planned, list(lines)) for planned, lines in seen]
    for at, keys in erased.items():
        seen[at][1][seat] = {key: figure for key, figure in seen[at][1][seat].items() if key not in keys}
    return seen


@cache
def _rounds(number, planned, figures, passes, rules):
    players, found = len(figures), set()
    for bids, points in _plays(planned, figures, rules):
        order = [(number + turn) % players for turn in range(players)] * has_bids(planned.kind)
        said = [bids[seat] for seat in order]
        if all(
            bids[seat] in legal_bids(players, planned.cards, said[:turn], passes[seat], rules)
            for turn, seat in enumerate(order)
        ):
            found.add((tuple(map(run_after, passes, bids)), points))
    return found


@cache
def _plays(planned, figures, rules):
    """The bids and points with which the tricks make up the hand."""
    counts, of_seats = range(planned.cards + 1), []
    for line in figures:
        of_seats.append([])
        for bid, taken in product(counts if has_bids(planned.kind) else [None], counts):
            points = score(planned.kind, planned.cards, bid, taken, rules, planned.multiplier).points
            true = {"bid": bid, "taken": taken, "points": points, "total": points}
            if all(true[key] == figure for key, figure in line):
                of_seats[-1].append((bid, taken, points))
    plays = (tuple(zip(*lines, strict=True)) for lines in product(*of_seats))
    return {(bids, points) for bids, taken, points in plays if sum(taken) == planned.cards}
