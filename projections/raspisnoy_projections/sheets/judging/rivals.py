"""Other explanations of a sheet's findings: a miswritten bid, or a house rule that nobody told us of.

The sheet is judged again on each supposition. One that does as well and scores otherwise leaves the verdict in doubt.
"""

from ..report import HouseRuleChange
from .fit_rules import single_changes
from .verdict import Verdict

_MAX_SUSPECTS = 12


def with_bids_weighed(verdict: Verdict) -> Verdict:
    """A bid is taken for the slip only if it also breaks the rules of bidding. Else the points are mended."""
    if len(verdict.suspects) > _MAX_SUSPECTS:
        verdict.certain = verdict.bounded = False
        return verdict
    rivals = {
        place: rival
        for place in verdict.suspects
        if len((rival := verdict.under(miswritten=[place])).findings) < len(verdict.findings)
        and rival.breaches <= verdict.breaches
        and not rival.missing
    }
    miswritten = [place for place, rival in rivals.items() if rival.breaches < verdict.breaches]
    weighed = verdict.under(miswritten=miswritten) if miswritten else verdict
    for (number, seat), rival in rivals.items():
        if rival.totals != verdict.totals and number not in dict(miswritten):
            weighed.allow(rival)
            for at, finding in enumerate(weighed.findings):
                if finding.round == number and finding.seat in (seat, None):
                    cells = [finding.cell, verdict.rows[number].lines[seat].cell("bid")]
                    weighed.doubt(at, cells, "other_bid")
    return weighed


def explaining_rules(verdict: Verdict, *, told: bool) -> list[HouseRuleChange]:
    """Each one change that makes the sheet sound. Unless the rules were `told`, a change may also cast doubt."""
    changes, in_order, doubting = [], tuple(range(len(verdict.case.rows))), verdict.certain and not told
    for change, rules in single_changes(verdict, or_as_good=doubting):
        rival = verdict.under(rules=rules, placement=in_order, miswritten=())
        if not rival.findings and not rival.missing:
            changes.append(change)
        if doubting and _blames(rival) <= _blames(verdict) and rival.totals != verdict.totals:
            verdict.certain = False
            verdict.allow(rival)
            for at, finding in enumerate(verdict.findings):
                if finding not in rival.findings:
                    verdict.doubt(at, [finding.cell], "other_rule")
    return changes


def _blames(verdict: Verdict) -> set[tuple[str, str]]:
    return {(finding.cell, finding.code) for finding in verdict.findings}
