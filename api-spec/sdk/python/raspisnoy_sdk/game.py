"""A game as one token sees it."""

from collections.abc import Iterator
from math import inf
from typing import Any
from urllib.parse import quote

from .errors import Refusal
from .http import POLL_SECONDS, Http, Json


def is_over(view: Json) -> bool:
    return view["status"] in ("finished", "abandoned")


class Game:
    def __init__(self, http: Http, id: str, token: str | None = None) -> None:
        self._http, self.id, self.token = http, id, token

    def request(self, method: str, path: str, body: Any = None, *, key: str | None = None) -> Any:
        """Any request under the game's path, retried and not signed."""
        address = f"/v1/games/{quote(self.id, safe='')}{path}"
        return self._http.request(method, address, body, token=self.token, key=key)

    def view(self) -> Json:
        view = self.request("GET", "?text=true")
        if not isinstance(view, dict):
            raise Refusal(200, {})
        return view

    def views(self) -> Iterator[Json]:
        """The view now and after each change, until the game is over."""
        seq = -1
        while True:
            view = self.view()
            if view["seq"] != seq:
                yield view
            if is_over(view):
                return
            seq = view["seq"]
            self._news_after(seq)

    def events(self, after: int = 0, *, follow: bool = False) -> Iterator[Json]:
        """Every event after that `seq`, once and in order, until the game is over; with `follow`, for ever."""
        now = self.view()
        end = now["seq"] if is_over(now) else inf
        while follow or after < end:
            page = self.request("GET", f"/events?text=true&after={after}&wait={POLL_SECONDS}")
            for event in page["events"]:
                if event["type"] in ("game_finished", "game_abandoned"):
                    end = min(end, event["seq"])
                yield event
            after = page["next"]

    def _news_after(self, seq: int) -> None:
        """Returns once there is a later event, or after a while."""
        self.request("GET", f"/events?after={seq}&limit=1&wait={POLL_SECONDS}")
