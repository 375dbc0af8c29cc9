"""The changes of one house rule under which a sheet would be sound."""

from collections.abc import Iterator, Sequence

from raspisnoy_domain.points import Points
from raspisnoy_domain.rules import Rules
from raspisnoy_domain.schedule import schedule

from .findings import Wording
from .house_rules import changes
from .judging import Judge
from .placing import in_order
from .report import FindingCode, HouseRuleChange
from .sheet import Row


def explained_by(readings: Sequence[Sequence[Row]], rules: Rules, wording: Wording) -> list[HouseRuleChange]:
    players = len(wording.names)
    found: dict[HouseRuleChange, None] = {}
    for rows in readings:
        idle = _beside_the_point(_first_finding(rows, rules, wording), rules, players)
        # Special rounds that the sheet does not reach make no difference to the verdict.
        sound: dict[object, bool] = {}
        for change, changed in changes(rules, players, _misere_gains(rows, rules, players)):
            if change.option not in idle:
                key = schedule(players, changed)[: len(rows)] if change.option == "specials" else change
                if key not in sound:
                    sound[key] = _first_finding(rows, changed, wording) is None
                if sound[key]:
                    found[change] = None
    return list(found)


def _beside_the_point(first: tuple[int, FindingCode] | None, rules: Rules, players: int) -> set[str]:
    """The options that cannot mend the first finding, and so need no trial."""
    if first is None:
        return set()
    number, code = first
    kinds = {planned.kind for planned in schedule(players, rules)[:number]}
    idle = {
        "dealer_restriction_from": code not in ("dealer_bid_forbidden", "too_many_passes"),
        "max_passes_in_a_row": code != "too_many_passes",
        "specials": kinds == {"simple"} and code != "unexpected_round",
        "special_multiplier": kinds == {"simple"},
        "clean_misere_bonus": "misere" not in kinds,
    }
    return {option for option, is_idle in idle.items() if is_idle}


def _misere_gains(rows: Sequence[Row], rules: Rules, players: int) -> Iterator[Points]:
    for at, (row, planned) in enumerate(zip(rows, schedule(players, rules), strict=False)):
        if planned.kind == "misere":
            for line, before in zip(row.lines, rows[at - 1].lines, strict=True):
                if line.points is not None:
                    yield line.points
                elif line.total is not None and before.total is not None:
                    yield line.total - line.adjustment - before.total


def _first_finding(rows: Sequence[Row], rules: Rules, wording: Wording) -> tuple[int, FindingCode] | None:
    """Its round and its code, taking the rows in the schedule's order. None if the sheet is sound."""
    rounds = schedule(len(wording.names), rules)
    if placement := in_order(rows, rounds):
        judge = Judge(rules, wording)
        first = next(judge.findings(rows, placement), None)
        if not judge.missing:
            return (first.round, first.code) if first else None
    return len(rounds), "unexpected_round"
