"""Was anything done in a person's name that they did not do?"""

from functools import partial

from raspisnoy_domain.log.events import SeatContested, SeatMove

from .claim import Case, Claim


def own_acts(case: Case, seat: int) -> Claim:
    claim, acts = partial(case.claim, "own_acts", seat), case.acts_of(seat)
    unsigned = [act.event.seq for act in acts if not act.signer]
    moves = (event for event in case.log if isinstance(event, SeatMove) and event.seat == seat)
    made_for = [move.seq for move in moves if move.by in ("bot", "timeout")]
    if case.game.real_cards:
        return claim("unproved", "own_acts.real_cards")
    if unsigned:
        words = "none_signed" if len(unsigned) == len(acts) else "unsigned"
        more = "_and_made_for" if made_for else ""
        facts = {"count": len(unsigned), "all": len(acts), "made_for": len(made_for)}
        return claim("unproved", f"own_acts.{words}{more}", unsigned[0], **facts)
    if made_for:
        return claim("unproved", "own_acts.made_for", made_for[0], count=len(made_for))
    if not acts:
        return claim("unproved", "own_acts.no_acts")
    if taken_over := _taken_over(case, seat):
        return claim("unproved", "own_acts.another_key", taken_over)
    for event in case.log:
        if isinstance(event, SeatContested) and event.seat == seat:
            return claim("unproved", "own_acts.objection", event.seq)
    return claim(case.standing(*(act.signer for act in acts)), "own_acts.holds", count=len(acts))


def _taken_over(case: Case, seat: int) -> int | None:
    """The first act by an unknown key in a seat that a known one held before."""
    known = case.seatings[seat].key in case.vouched
    for act in case.acts_of(seat):
        if act.signer in case.vouched:
            known = True
        elif known:
            return act.event.seq
    return None
