"""The game on which a route's example is tried."""

import msgspec

from raspisnoy_service.api.app import create_app
from raspisnoy_service.api.spec.document import operations
from raspisnoy_service.settings import Settings
from tests.receivers import lasting_receiver

APP = create_app(Settings(database_url=""))
ROUTES = {route.name: route for route in operations(APP)}


class Scene:
    """A new copy of the sample game, brought to where an example wants it."""

    def __init__(self, service, example):
        self.service, self.known = service, {}
        self._learn(self.send(ROUTES["create_game"], ROUTES["create_game"].examples[0].body | example.terms))
        self.game, self.token = f"/v1/games/{self.known['id']}", self.known["seat_tokens"][0]
        self.known["seat_token"] = self.token
        for _ in range(example.turns):
            self.send(ROUTES["send_command"], self.settled()["legal"][-1]).raise_for_status()
        for name in example.after:
            self.settled()
            self._learn(self.send(ROUTES[name], ROUTES[name].examples[0].body))
        self.settled()

    def settled(self):
        """Seat 0's view, once the others have nothing to do."""
        while (view := self._get("", self.token))["turn"] is not None and not view["paused"]:
            if view["seats"][view["turn"]]["bot"]:
                self._get(f"/events?after={view['seq']}&wait=30", self.token)
            elif view["turn"]:
                other = self.known["seat_tokens"][view["turn"]]
                self.send(ROUTES["send_command"], self._get("", other)["legal"][-1], token=other)
            else:
                break
        return view

    def events(self):
        return self._get("/events", self.token)["events"]

    def _get(self, path, token):
        reply = self.service.request("GET", self.game + path, token)
        if reply.status_code == 401:  # the example has freed the seat
            reply = self.service.request("GET", self.game + path, self.known["watch_token"])
        return reply.raise_for_status().json()

    def path(self, route):
        examples = {
            each.parameter["name"]: each.parameter["example"] for each in route.checks if each.parameter
        }
        return route.path.format(**examples | self.known)

    def send(self, route, body=None, query=None, token=...):
        if token is ...:
            kinds = [name.removesuffix("Token") for each in route.checks for name in each.security if name]
            token = self.known.get(f"{kinds[-1]}_token") if kinds else None
        if isinstance(body, dict) and "url" in body:  # a webhook must find a server of the tests' own
            body = body | {"url": lasting_receiver().inbox().url}
        content = body if body is None or isinstance(body, str) else msgspec.json.encode(body)
        return self.service.request(route.method, self.path(route), token, content=content, params=query)

    def _learn(self, reply):
        self.known |= {
            name: value for name, value in reply.raise_for_status().json().items() if name != "seat"
        }
