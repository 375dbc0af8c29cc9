"""The club on which a route's example is tried."""

from itertools import islice

import httpx

from tests.api_spec.scene import ROUTES, Scene
from tests.serving import NAMES, bearer


class ClubScene(Scene):
    """A new copy of the sample club: two members, who have played a game with real cards and have another waiting."""

    def __init__(self, service):
        self.service, self.known = service, {}
        self._learn(self.send(ROUTES["create_club"], ROUTES["create_club"].examples[0].body))
        first, self.other = (self.send(ROUTES["add_member"], {"name": name}).json() for name in NAMES[:2])
        self.known |= {"member": first["id"], "member_token": first["token"]}
        seats = [{"member": first["id"]}, {"member": self.other["id"]}]
        played = {"cards": "real", "stake": "0.10", "rules": {"schedule": [{"kind": "simple", "cards": 1}]}}
        for terms in (played | {"rounds": [{"bids": [1, 1], "taken": [1, 0]}]}, {}):
            self.send(
                ROUTES["create_club_game"], {"seats": seats, **terms}, token=self.known["admin_token"]
            ).raise_for_status()

    def settled(self):
        pass

    def events(self):
        return []

    def send(self, route, body=None, query=None, token=...):
        """Of a stream, which never ends, only its first item."""
        if "text/event-stream" not in route.files:
            return super().send(route, body, query, token)
        with self.service.http.stream(
            "GET", self.path(route), headers=bearer(self.known["member_token"])
        ) as reply:
            lines = "".join(f"{line}\n" for line in islice(reply.iter_lines(), 6))
        return httpx.Response(reply.status_code, headers={"content-type": "text/event-stream"}, text=lines)
