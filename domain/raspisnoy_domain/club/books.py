"""Decisions about money: payments, which games count, and for whom."""

from collections import Counter

from msgspec.structs import replace

from ..errors.refusals import Malformed, out_of_range
from ..play.settlement import money
from ..words import phrase
from . import entries as e
from .evolution import evolve
from .membership import known
from .outcome import Report
from .refusal import ClubRefusal
from .shares import agreed_outcome, finish_of, is_unsettled, named_in, shares_of
from .state import Club, Member


def pay(club: Club, entry: e.PaymentMade) -> list[e.Entry]:
    payer, payee = _account(club, entry.payer), _account(club, entry.payee)
    if payer.id == payee.id:
        raise ClubRefusal("cannot_pay", "same_member")
    if entry.amount <= 0:
        raise ClubRefusal("cannot_pay", "not_positive")
    if entry.amount > (debt := max(0, -club.balance(payer.id))):
        raise ClubRefusal("more_than_owed", debt=money(debt))
    return [entry]


def reverse(club: Club, entry: e.PaymentReversed) -> list[e.Entry]:
    if entry.payment not in club.payments:
        raise ClubRefusal("not_found", "no_payment")
    made = club.payments[entry.payment]
    return (
        [] if made.reversed_at else [replace(entry, payer=made.payer, payee=made.payee, amount=made.amount)]
    )


def count(club: Club, entry: e.GameCounted) -> list[e.Entry]:
    """Brings a game back. Where its players have not all agreed to its score, the admin answers for that score."""
    game, finish = entry.game, _report(club, entry.game).finish
    if finish and entry.totals not in (None, finish.outcome.totals):
        raise ClubRefusal("result_changed")
    if not finish or not is_unsettled(evolve(club, entry), game):
        return [entry] if club.marks_of(game).voided else []
    return [replace(entry, totals=finish.outcome.totals, vouched=finish.outcome)]


def mark(club: Club, entry: e.GameVoided | e.GameRelabelled | e.GameDated) -> list[e.Entry]:
    if not _report(club, entry.game).real_cards and isinstance(entry, e.GameDated):
        raise Malformed(phrase("malformed.only_with_real_cards", field="played_at"), "played_at")
    return [] if evolve(club, entry).marks_of(entry.game) == club.marks_of(entry.game) else [entry]


def link(club: Club, entry: e.SeatLinked) -> list[e.Entry]:
    game, finish = entry.game, _report(club, entry.game).finish
    member, seated = _account(club, entry.member), named_in(club, game)
    if not finish:
        raise ClubRefusal("game_not_over", "not_finished")
    if not 0 <= entry.seat < len(finish.members):
        raise out_of_range("seat", 0, len(finish.members) - 1)
    if club.marks_of(game).links.get(entry.seat) == member.id:
        return []
    if entry.seat in seated or entry.seat not in finish.guests:
        raise ClubRefusal("seat_taken", "not_a_guest")
    if member.id in map(club.account_of, seated.values()):
        raise ClubRefusal("already_seated")
    return [replace(entry, vouched=agreed_outcome(club, game))]


def unlink(club: Club, entry: e.SeatUnlinked) -> list[e.Entry]:
    _report(club, entry.game)
    return [entry] if entry.seat in club.marks_of(entry.game).links else []


def check_leavers(before: Club, after: Club, entry: e.Entry) -> None:
    """No entry puts somebody who has left deeper in debt."""
    gains: Counter[str] = Counter()
    if isinstance(entry, e.AboutGame) and finish_of(after, entry.game):
        gains.update({share.member: share.gain for share in shares_of(after, entry.game)})
        gains.subtract({share.member: share.gain for share in shares_of(before, entry.game)})
    for member in after.members.values():
        if member.left_at and not member.merged_into:
            was = before.members[member.id]
            had = was.brought if was.merged_into else before.balance(member.id)
            if after.balance(member.id) + gains[member.id] < min(had, 0):
                raise ClubRefusal("member_has_left")


def _account(club: Club, member: str) -> Member:
    if known(club, member).merged_into:
        raise ClubRefusal("not_found", "merged")
    return club.members[member]


def _report(club: Club, game: str) -> Report:
    if (report := club.report_of(game)) is None:
        raise ClubRefusal("not_found", "no_game")
    return report
