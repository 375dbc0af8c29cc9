"""The house rules that a sheet was kept by.

The schedule comes first. Then each figure that is still wrong proposes the price that would make it right, and
the change that explains most is made, until none explains more than a slip or two would.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby, islice, permutations
from operator import itemgetter

from msgspec import convert, to_builtins
from msgspec.structs import replace

from raspisnoy_domain.rules import options
from raspisnoy_domain.rules.halves import Points, tidy
from raspisnoy_domain.rules.options import MULTIPLIERS, SPECIALS, RoundKind, Rules, has_bids, most_cards
from raspisnoy_domain.rules.prices import MAX_PRICE, Figure, Prices
from raspisnoy_domain.rules.schedule import schedule
from raspisnoy_domain.rules.scoring import score

from ..reading.sheet import Row
from ..report import HouseRuleChange, OptionValue
from .bids import wrong_bids
from .fit_schedule import fitted_schedules, written_out
from .mending import Round
from .misfit import allowed, misses, observed
from .verdict import Verdict

_MAX_CHANGES = 14
_PROPOSALS = 10
_COMMON = ("exact", "pass", "overtrick", "undertrick", "trick")
"""One figure is enough for these, in a kind of round that has no bids or has prices of its own already."""
_SCORING: dict[str, Sequence[OptionValue]] = {
    "special_multiplier": MULTIPLIERS, "undertrick": ("missing", "whole_bid"), "double_all_tricks": (True, False),
    "clean_misere_bonus": (), "overtrick": ("taken", "excess", "flat"),
}  # fmt: skip
_BIDDING = {"dealer_restriction_from": (2, 3, 4, None), "max_passes_in_a_row": (None,)}


class _Sheet:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows, self.figures, self.players = rows, observed(rows), len(rows[0].lines)

    def wrong(self, rules: Rules, kind: str | None = None, pricing: Rules | None = None) -> Iterator[int]:
        """Row by row. `pricing` has the same prices as `rules`, and spares working them out again."""
        for figures, planned in zip(self.figures, schedule(self.players, rules), strict=False):
            if kind in (None, planned.kind):
                yield misses(figures, planned, pricing or rules)

    def prices(self, rules: Rules) -> Counter[tuple[RoundKind, Figure, Points]]:
        """Each price that would make a wrong figure right, and how many."""
        votes: Counter[tuple[RoundKind, Figure, Points]] = Counter()
        for figures, planned in zip(self.figures, schedule(self.players, rules), strict=False):
            kind, cards = planned.kind, planned.cards
            wrong = [line for line in figures if not allowed(line, planned, rules)]
            for bid, taken, gain in wrong or (figures if misses(figures, planned, rules) else ()):
                if gain is None:
                    continue
                wanted: list[tuple[Figure, float]] = []
                for tricks in range(cards + 1) if taken is None else [taken]:
                    for each in [bid] if bid is not None or not has_bids(kind) else {tricks, tricks + 1, 0}:
                        priced = score(kind, cards, each, tricks, rules)
                        wanted.append((priced.figure, gain / (priced.count or 1)))
                    if not has_bids(kind) and tricks in (0, cards):
                        wanted.append(("all" if tricks else "none", gain))
                for figure, price in dict.fromkeys(wanted):
                    if abs(price := price / planned.multiplier) <= MAX_PRICE and price * 2 % 1 == 0:
                        votes[kind, figure, tidy(price)] += 1
        return votes

    def rows_priced(self, rules: Rules) -> Iterator[Rules]:
        """With a multiplier or a bonus for some like rounds that are wrong together."""
        rounds, first = schedule(self.players, rules), 0
        for planned, group in groupby(rounds[: len(self.rows)]):
            first, run = first + len(like := list(group)), range(first, first + len(like))
            if sum(misses(self.figures[at], planned, rules) for at in run) < 2 or planned.bonus_from:
                continue
            tried = [replace(planned, multiplier=times) for times in range(2, options.MAX_ROW_MULTIPLIER + 1)]
            best = min(tried, key=lambda each: sum(misses(self.figures[at], each, rules) for at in run))
            yield written_out([*rounds[: run[0]], *[best] * len(run), *rounds[first:]], rules)
            for bid, _, gain in self.figures[run[-1]] if has_bids(planned.kind) else ():
                made = score(
                    planned.kind, planned.cards, bid or 0, bid or 0, rules, planned.multiplier
                ).points
                if bid is not None and gain is not None and gain - made in range(1, options.MAX_BONUS + 1):
                    row = replace(planned, bonus=0, bonus_from=first)
                    paid = [*[row] * (len(run) - 1), replace(row, bonus=int(gain - made))]
                    yield written_out([*rounds[: run[0]], *paid, *rounds[first:]], rules)


def fitted(rows: Sequence[Row], given: Rules) -> Iterator[Rules]:
    """The plainest first."""
    sheet = _Sheet(rows)
    usual, *own = fitted_schedules(rows, given)
    yield (usual := _priced(sheet, usual))
    yield from (_priced(sheet, rules) for rules in own)
    # Prices of the table's own may have passed for multipliers or for other kinds of round.
    prices = replace(given.prices, simple=usual.prices.simple)
    if (hinted := replace(given, prices=prices, undertrick=usual.undertrick)) != given:
        yield from (_priced(sheet, rules) for rules in fitted_schedules(rows, hinted)[1:])


def _priced(sheet: _Sheet, rules: Rules) -> Rules:
    for _ in range(_MAX_CHANGES):
        gain, better = max(_changes(sheet, rules), key=itemgetter(0), default=(0, rules))
        if gain < 1.5:
            gain, better = max(_recounted(sheet, rules), key=itemgetter(0), default=(0, rules))
        if gain < 1.5:
            break
        rules = better
    return rules


def _recounted(sheet: _Sheet, rules: Rules) -> Iterator[tuple[float, Rules]]:
    """Another way of counting tricks together with another price for them, of which neither helps alone."""
    wrong = sum(sheet.wrong(rules))
    for option in ("overtrick", "undertrick") if wrong > 1 else ():
        for value in _SCORING[option]:
            counted = replace(rules, **{option: value})
            prices = [key for key, _ in sheet.prices(counted).most_common() if key[:2] == ("simple", option)]
            for changed in (_with_price(counted, *each) for each in prices[:2] if counted != rules):
                yield wrong - sum(sheet.wrong(changed)), changed


def _with_price(rules: Rules, kind: RoundKind, figure: Figure, price: Points) -> Rules:
    prices = to_builtins(rules.prices)
    return replace(rules, prices=convert(prices | {kind: prices.get(kind, {}) | {figure: price}}, Prices))


def fitted_bidding(rounds: Sequence[Round], rules: Rules) -> Rules:
    """With each limit on bids eased that is broken more than once."""
    for option, values in _BIDDING.items():
        if (before := len(wrong_bids(rounds, rules))) > 1:
            eased = [replace(rules, **{option: value}) for value in values]
            best = min(eased, key=lambda each: len(wrong_bids(rounds, each)))
            rules = best if len(wrong_bids(rounds, best)) + 2 <= before else rules
    return rules


def _changes(sheet: _Sheet, rules: Rules) -> Iterator[tuple[float, Rules]]:
    """How many more figures each explains. A named option is likelier than a price, and so counts one more."""
    if not (wrong := sum(sheet.wrong(rules))):
        return
    votes = sheet.prices(rules)
    bonuses = [price for _, figure, price in votes if figure == "none" and not price % 25]
    for option, value in _scoring_options(bonuses):
        if value != getattr(rules, option):
            changed = replace(rules, **{option: value})
            yield wrong - sum(sheet.wrong(changed)) + 1, changed
    for kind in dict.fromkeys(kind for kind, _, _ in votes):
        before = sum(sheet.wrong(rules, kind))
        likely = _COMMON if getattr(rules.prices, kind) or not has_bids(kind) else ()
        proposed = [key for key, n in votes.most_common() if key[0] == kind and n + (key[1] in likely) > 1]
        for _, figure, price in proposed[:_PROPOSALS]:
            changed = _with_price(rules, kind, figure, price)
            yield before - sum(sheet.wrong(changed, kind)) + (0.5 if figure in likely else -0.1), changed
    for changed in sheet.rows_priced(rules):
        yield wrong - sum(sheet.wrong(changed, pricing=rules)) - 0.2 - 2 * (not rules.schedule), changed


def _scoring_options(bonuses: Iterable[Points]) -> Iterator[tuple[str, OptionValue]]:
    known = sorted({int(each) for each in bonuses if each in range(options.MAX_MISERE_BONUS + 1)})
    values = _SCORING | {"clean_misere_bonus": known}
    return ((option, value) for option in values for value in values[option])


def single_changes(verdict: Verdict, *, or_as_good: bool) -> Iterator[tuple[HouseRuleChange, Rules]]:
    """Each change of one option that by the quick count may make the sheet sound, `or_as_good` as it is."""
    rows, rules = verdict.case.rows, verdict.rules
    sheet = _Sheet(rows)
    tried = list(_scoring_options(price for _, figure, price in sheet.prices(rules) if figure == "none"))
    tried += [("max_cards", cards) for cards in range(1, most_cards(sheet.players) + 1)]
    tried += [("specials", each) for n in range(len(SPECIALS) + 1) for each in permutations(SPECIALS, n)]
    if verdict.breaches:
        # Above the full hand, every value means the same as null.
        sizes = (*range(1, rules.full_hand(sheet.players) + 1), None)
        tried += [("dealer_restriction_from", size) for size in sizes]
        tried += [("max_passes_in_a_row", limit) for limit in (*range(1, options.MAX_PASS_LIMIT + 1), None)]
    given, left = schedule(sheet.players, rules)[: len(rows)], sum(sheet.wrong(rules)) * or_as_good
    for option, value in tried:
        changed = replace(rules, **{option: value})
        rounds, reorders = schedule(sheet.players, changed)[: len(rows)], option in ("max_cards", "specials")
        if (rounds == given if reorders else changed == rules) or len(rounds) < len(rows):
            continue
        labelled = all(row.label.fits(rounds[at], at + 1) for at, row in enumerate(rows))
        # The last round may be in play, and so not add up.
        quick = islice(sheet.wrong(changed, pricing=None if option in _SCORING else rules), len(rows) - 1)
        if labelled and all(wrong <= left for wrong in accumulate(quick)):
            yield HouseRuleChange(option, value), changed
