"""The tables that a run may begin at. The others make them, on the default terms, and she sits down."""

from tests.consent.world import RULES
from tests.waiting import DAY

BOT = {"bot": "random"}


def _among_friends(*seats, **terms):
    def set_up(world):
        body = {"seats": [{"name": "Rival"}, *seats], "rules": RULES, "stake": "1", **terms}
        made = world.send(None, "POST", "/v1/games", body)
        path = f"/v1/games/{made['id']}/seats"
        world.send(made["invite_token"], "POST", path, {"name": "Hana"}, honest=True)
        for _ in range(seats.count({}) - 1):
            world.send(made["invite_token"], "POST", path, {"name": "Third"})

    return set_up


def _in_a_club(players, maker, **terms):
    def set_up(world):
        made = world.send(None, "POST", "/v1/clubs", {"name": "Club"})
        path = f"/v1/clubs/{made['id']}"
        her, *others = [
            world.send(made["invite_token"], "POST", f"{path}/members", {"name": name}, honest=name == "Hana")
            for name in ("Hana", "Rival", "Third")
        ]
        world.club, world.her_id, world.members = (
            made["id"],
            her["id"],
            [each["id"] for each in (her, *others)],
        )
        body = {"seats": [{"member": each} for each in world.members[:players]], "rules": RULES, "stake": "1"}
        token = made["admin_token"] if maker == "admin" else others[0]["token"]
        game = world.send(token, "POST", f"{path}/games", body | terms)
        for member in (her, *others)[:players] if "cards" not in terms else ():
            world.send(member["token"], "POST", f"/v1/games/{game['id']}/seats", {}, honest=member is her)

    return set_up


TABLES = {
    "two": _among_friends({}),
    "two and a bot, timed": _among_friends({}, BOT, turn_seconds=DAY),
    "three": _among_friends({}, {}),
    "the admin's, timed": _in_a_club(3, "admin", turn_seconds=DAY),
    "a member's": _in_a_club(2, "member"),
    "real cards, kept by the admin": _in_a_club(2, "admin", cards="real"),
    "real cards, kept by a member": _in_a_club(3, "member", cards="real"),
}
