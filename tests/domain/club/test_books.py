"""A club's entries, each as a position and its ruling."""

import pytest
from msgspec.structs import replace

from raspisnoy_domain import Refusal
from raspisnoy_domain.club import entries as e
from raspisnoy_domain.club.decide import Asker, decide
from raspisnoy_domain.club.evolution import fold
from raspisnoy_domain.club.labels import ALL_TIME, key_of
from raspisnoy_domain.club.outcome import Finish, Outcome, Report, gains_among
from raspisnoy_domain.club.shares import is_unsettled, shares_of
from raspisnoy_domain.club.state import Club

ADMIN = Asker("admin")


def score(*totals):
    return Outcome(totals, ([],) * len(totals))


def finish(members, *totals, pairwise=False, unconfirmed=(), undisputed=None):
    """A letter is a member's seat, and a dot a guest's. The stake is one hundredth."""
    return Finish(
        at="", stake="0.01", pairwise=pairwise, members=tuple(None if each == "." else each for each in members),
        guests=tuple(seat for seat, each in enumerate(members) if each == "."),
        unconfirmed=unconfirmed, outcome=score(*totals), undisputed=undisputed,
    )  # fmt: skip


def played(club, game):
    """With the game `g` as it now stands."""
    club = replace(club, reports={"g": Report("", True, None, game)})
    return replace(club, winnings={share.sat_as: share.gain for share in shares_of(club, "g")})


def after(club, *entries, by=ADMIN):
    club = fold(decide(club, by, entries, "now"), club)
    return played(club, club.reports["g"].finish) if club.reports else club


def refusal(club, *entries, by=ADMIN):
    with pytest.raises(Refusal) as refused:
        after(club, *entries, by=by)
    assert refused.value.detail("ru") != refused.value.detail("en")
    return refused.value.code


def balances(club):
    return [0 if each.merged_into else club.balance(each.id) for each in club.members.values()]


FOUR = after(Club(), *map(e.MemberJoined, "abcd"))
B_OWES_A = played(FOUR, finish("ab", 10, -10))


@pytest.mark.parametrize(
    ("game", "gains"),
    [
        (finish("ab.", 30, 10, 0), [20, -20]),
        (finish("ab.", 10, 0, 30), [0, 0]),
        (finish("ab.", 31, 0, 31), [15, -15]),
        (finish("ab.", 10, 0, 30, pairwise=True), [10, -10]),
    ],
)
def test_beside_a_guest_the_debts_between_members_count(game, gains):
    assert list(gains_among((0, 1), game.outcome.totals, game).values()) == gains


def test_a_game_from_before_the_books_moves_money_only_at_a_whole_table_of_members():
    old = played(fold([e.BooksOpened(("g",), seq=5)], FOUR), finish("ab.", 30, 10, 0))
    assert balances(old) == [0, 0, 0, 0]
    assert balances(after(old, e.SeatLinked("g", 2, "c"))) == [50, -20, -30, 0]


def test_only_the_payee_or_an_admin_enters_a_payment_of_no_more_than_is_owed():
    paid = e.PaymentMade("p", "b", "a", 15)
    assert [refusal(B_OWES_A, paid, by=Asker("member", each)) for each in "bc"] == ["forbidden"] * 2
    assert balances(after(B_OWES_A, paid, by=Asker("member", "a"))) == [5, -5, 0, 0]
    assert refusal(B_OWES_A, paid, replace(paid, payment="q")) == "more_than_owed"
    assert (
        refusal(B_OWES_A, replace(paid, amount=0))
        == refusal(B_OWES_A, replace(paid, payee="b"))
        == "cannot_pay"
    )
    assert balances(after(B_OWES_A, paid, e.PaymentReversed("p"), e.PaymentReversed("p"))) == [20, -20, 0, 0]


def test_an_entry_says_by_which_right_and_whose_token_it_was_made():
    club = after(B_OWES_A, e.AdminGiven("b"), e.MemberTokenReplaced("a"))
    made = [decide(club, Asker("member", each), [e.PaymentMade("p", "b", "a", 1)], "now")[0] for each in "ab"]
    assert [(each.by, each.by_member, each.by_reissued_token) for each in made] == [
        ("member", "a", True),
        ("admin", "b", False),
    ]
    assert refusal(after(club, e.AdminTaken("b")), e.GameVoided("g"), by=Asker("member", "b")) == "forbidden"


@pytest.mark.parametrize(
    ("before", "leaver", "entry"),
    [
        ([e.PaymentMade("p", "b", "a", 20)], "b", e.PaymentReversed("p")),
        ([e.PaymentMade("p", "b", "a", 20)], "a", e.GameVoided("g")),
        ([e.GameVoided("g")], "b", e.GameCounted("g")),
        ([], "c", e.PaymentMade("p", "b", "c", 1)),
        ([], "c", e.SeatLinked("g", 2, "c")),
        ([], "c", e.MemberMerged("b", "c")),
        ([e.MemberMerged("a", "c"), e.PaymentMade("p", "b", "c", 20)], "c", e.MergeUndone("a")),
    ],
)
def test_no_entry_puts_somebody_who_has_left_deeper_in_debt(before, leaver, entry):
    club = after(played(FOUR, finish("ab.", 10, -10, 0)), *before)
    after(club, entry)
    assert refusal(after(club, e.MemberLeft(leaver)), entry) == "member_has_left"


def test_a_leavers_debt_can_be_paid_and_they_can_be_paid_and_one_who_came_back_merged():
    gone = after(B_OWES_A, e.MemberLeft("a"), e.MemberLeft("b"))
    assert balances(after(gone, e.PaymentMade("p", "b", "a", 20, forgiven=True))) == [0, 0, 0, 0]
    merged = after(gone, e.MemberMerged("b", "c"))
    assert (balances(merged), balances(after(merged, e.MergeUndone("b")))) == (
        [20, 0, -20, 0],
        [20, -20, 0, 0],
    )


def test_a_merge_is_no_way_round_a_leavers_protection():
    paid = after(B_OWES_A, e.PaymentMade("p", "b", "a", 20), e.MemberLeft("b"))
    assert (
        refusal(paid, e.MemberMerged("b", "c"), e.PaymentReversed("p"), e.MergeUndone("b"))
        == "member_has_left"
    )


def test_merges_chain_and_each_is_undone_by_itself():
    club = after(B_OWES_A, e.MemberMerged("b", "c"), e.MemberMerged("c", "d"))
    assert (balances(club), club.head.members) == ([20, 0, 0, -20], 2)
    assert (
        refusal(club, e.MemberMerged("d", "b")) == refusal(club, e.MemberMerged("d", "d")) == "cannot_merge"
    )
    assert [share.member for share in shares_of(after(club, e.MergeUndone("c")), "g")] == ["a", "c"]


def test_the_admins_word_covers_the_score_that_they_saw_and_no_later_one():
    waiting = played(FOUR, finish("ab", 10, -10, unconfirmed=(1,)))
    assert (balances(waiting), is_unsettled(waiting, "g")) == ([0, 0, 0, 0], True)
    assert refusal(waiting, e.GameCounted("g", totals=(0, 0))) == "result_changed"
    changed = played(after(waiting, e.GameCounted("g")), finish("ab", 900, -10, unconfirmed=(1,)))
    assert (balances(changed), is_unsettled(changed, "g")) == ([20, -20, 0, 0], True)
    assert balances(played(changed, finish("ab", 900, -10))) == [910, -910, 0, 0]


def test_a_linked_member_is_bound_by_the_score_as_it_was_when_they_were_linked():
    linked = after(played(FOUR, finish("a.", 10, -10)), e.SeatLinked("g", 1, "b"))
    changed = played(linked, finish("a.", 900, -10))
    assert balances(changed) == [20, -20, 0, 0]
    assert balances(after(changed, e.GameCounted("g"))) == [910, -910, 0, 0]


def test_disputed_rounds_count_only_by_the_admins_entry():
    disputed = played(FOUR, finish("ab", 50, -50, undisputed=score(10, -10)))
    assert (balances(disputed), is_unsettled(disputed, "g")) == ([20, -20, 0, 0], True)
    assert balances(after(disputed, e.GameCounted("g"))) == [100, -100, 0, 0]


def test_the_admin_counts_a_game_without_one_who_left_and_never_confirmed_it():
    club = after(played(FOUR, finish("abc", 10, -10, 0, unconfirmed=(1,))), e.MemberLeft("b", ("g",)))
    assert balances(club) == [0, 0, 0, 0]
    assert balances(after(club, e.GameCounted("g"))) == [10, 0, -10, 0]


def test_labels_that_differ_in_case_outer_spaces_or_unicode_form_are_one():
    assert len({key_of(each) for each in ("Май Ё", " маи\u0306 е\u0308\u00a0", "МАЙ Ё")}) == 1
    assert key_of("Winter 1") != key_of("Winter1") and key_of(" ") != ALL_TIME
