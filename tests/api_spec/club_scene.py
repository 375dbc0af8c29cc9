"""The club on which a route's example is tried."""

from itertools import islice

import httpx

from tests.api_spec.scene import ROUTES, Scene
from tests.serving import NAMES, bearer

PLACEHOLDERS = ("FirstMember", "OtherMember", "TheirDouble")


class ClubScene(Scene):
    """A new copy of the sample club.

    Its first two members have played a game with real cards beside a guest, and have another waiting. One has paid
    a part of their debt. A third member has not played. In an example's body an id of `PLACEHOLDERS` stands for each.
    """

    def __init__(self, service):
        self.service, self.known, self.ids = service, {}, {}
        self._learn(self.send(ROUTES["create_club"], ROUTES["create_club"].examples[0].body))
        first, self.other, _ = members = [
            self.send(ROUTES["add_member"], {"name": name}).json() for name in NAMES[:3]
        ]
        self.ids = {
            placeholder: member["id"] for placeholder, member in zip(PLACEHOLDERS, members, strict=True)
        }
        self.known |= {"member": first["id"], "member_token": first["token"]}
        seats = [{"member": first["id"]}, {"member": self.other["id"]}]
        played = {
            "seats": [*seats, {"name": NAMES[2]}],
            "cards": "real",
            "stake": "0.10",
            "label": "Winter",
            "rules": {"schedule": [{"kind": "simple", "cards": 1}]},
            "rounds": [{"bids": [1, 1, 1], "taken": [1, 0, 0]}],
        }
        self.known["game"] = self._as_admin("create_club_game", played)["id"]
        self._as_admin("create_club_game", {"seats": seats})
        paid = {"from": self.other["id"], "to": first["id"], "amount": "0.50"}
        self.known["payment"] = self._as_admin("add_payment", paid)["id"]

    def _as_admin(self, name, body):
        return self.send(ROUTES[name], body, token=self.known["admin_token"]).raise_for_status().json()

    def with_ids(self, body):
        return {name: self.ids.get(str(value), value) for name, value in body.items()}

    def settled(self):
        pass

    def events(self):
        return []

    def send(self, route, body=None, query=None, token=...):
        """Of a stream, which never ends, only its first item."""
        if isinstance(body, dict):
            body = self.with_ids(body)
        if "text/event-stream" not in route.files:
            return super().send(route, body, query, token)
        with self.service.http.stream(
            "GET", self.path(route), headers=bearer(self.known["member_token"])
        ) as reply:
            lines = "".join(f"{line}\n" for line in islice(reply.iter_lines(), 6))
        return httpx.Response(reply.status_code, headers={"content-type": "text/event-stream"}, text=lines)
