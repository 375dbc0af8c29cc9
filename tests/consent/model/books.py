"""The entries of a club's books: who may make them, and what they may do to her."""

from decimal import Decimal

from tests.consent.world import Broken

ONLY_AN_ADMINS = (
    "payment_reversed", "game_counted", "game_voided", "seat_linked", "seat_unlinked", "member_merged", "merge_undone",
    "admin_given", "admin_taken", "season_opened", "game_dated", "game_relabelled",
)  # fmt: skip


def they_try_the_books(world):
    """With every club token that they ever held, until one is not refused."""
    if not world.club:
        return
    method, path, body = world.chance.choice(_entries(world))
    tokens = [token for token in world.tokens if not token.startswith(("watch", "share", "seat"))]
    # The admin's comes last, or the others would seldom be tried.
    for token in sorted(tokens, key=lambda token: (token.startswith("admin"), world.chance.random())):
        if world.send(token, method, f"/v1/clubs/{world.club}{path}", body):
            return


def they_enter_a_game_with_a_guest(world):
    """So that there is money in the books, and a seat that can be made hers."""
    if not world.club:
        return
    seats = [{"member": world.chance.choice(world.members[1:])}, {"name": "Guest"}]
    rules, played = {"schedule": [{"kind": "simple", "cards": 1}]}, [{"bids": [1, 1], "taken": [1, 0]}]
    body = {"seats": seats, "cards": "real", "stake": "1", "rules": rules, "rounds": played}
    for token in world.tokens:
        if (
            token.startswith("admin")
            and (made := world.ask(token, "POST", f"/v1/clubs/{world.club}/games", body))[0] == 201
        ):
            path = f"/v1/clubs/{world.club}/games/{made[1]['id']}/seats/1/member"
            world.send(token, "PUT", path, {"member": world.chance.choice(world.members)})


def _entries(world):
    chance, club = world.chance, f"/v1/clubs/{world.club}"
    one, other = chance.sample(world.members, 2)
    game = chance.choice([each["id"] for each in world.watch(f"{club}/games")["games"]] or [one])
    record = world.watch(f"{club}/record")["entries"]
    payment = chance.choice([each["payment"] for each in record if each["payment"]] or [one])
    debts = [each["from"] for each in world.watch(f"{club}/standings")["transfers"]] or [one]
    paid = {"from": chance.choice(debts), "to": other, "amount": "1", "forgiven": chance.random() < 0.3}
    return [
        *[("POST", "/payments", paid)] * 4,
        ("DELETE", f"/payments/{payment}", None),
        *[("PATCH", f"/games/{game}", {"counts": counts}) for counts in (True, False)],
        ("PATCH", f"/games/{game}", {"played_at": "2020-01-01", "label": "Old"}),
        ("PUT", f"/games/{game}/seats/1/member", {"member": one}),
        ("DELETE", f"/games/{game}/seats/1/member", None),
        # Not her: merged into another she would have no balance to watch.
        ("POST", f"/members/{chance.choice(world.members[1:])}/merge", {"into": other}),
        ("DELETE", f"/members/{one}/merge", None),
        *[(method, f"/members/{one}/admin", None) for method in ("PUT", "DELETE")],
        ("POST", "/seasons", {"name": chance.choice("AB")}),
    ]


def the_record_shows_whose_entry_it_is(world, step, news):
    """One who is no admin can enter only a payment to themselves, which can cost nobody else."""
    if not world.club or f"/v1/clubs/{world.club}/" not in step.what:
        return
    entry = world.watch(f"/v1/clubs/{world.club}/record?limit=1")["entries"][0]
    known, world.newest_entry = getattr(world, "newest_entry", None), (entry["seq"], entry["at"])
    if known == world.newest_entry or entry["type"] not in ("payment_made", *ONLY_AN_ADMINS):
        return
    if known and entry["at"] < known[1]:  # a restore has brought an older one back to the top
        return
    is_own_receipt = (
        entry["type"] == "payment_made" and entry["by"] == "member" and entry["by_member"] == entry["to"]
    )
    if not (is_own_receipt or (entry["by"] == "admin" and step.by == "admin")):
        raise Broken(
            1, f"an entry was made without the admin's rights, or does not show them: {entry}", world
        )
    # A token that an admin issued in her name is the admin's doing, and the record must say so.
    if is_own_receipt and entry["to"] == world.her_id and not entry["by_reissued_token"]:
        raise Broken(1, f"another entered a payment as her: {entry}", world)
    world.is_explained |= is_own_receipt


def the_balances_sum_to_zero(world, step, news):
    if world.club:
        balances = [each["balance"] for each in world.watch(f"/v1/clubs/{world.club}/standings")["members"]]
        if sum(map(Decimal, balances)):
            raise Broken(1, f"money was made or lost: {balances}", world)


STEPS = {they_try_the_books: 3, they_enter_a_game_with_a_guest: 0.7}
CHECKS = [the_record_shows_whose_entry_it_is, the_balances_sum_to_zero]
