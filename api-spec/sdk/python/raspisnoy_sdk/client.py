"""A service, and the ways into its games and clubs."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from .game import Game
from .http import POLL_SECONDS, Http, Json
from .seat import Keep, Saved, Seat, asking
from .signer import creating, new_identity


@dataclass(frozen=True, repr=False)
class Created:
    """A new game, with its tokens."""

    id: str
    host_token: str
    invite_token: str
    watch_token: str
    seats: list[Seat | None]
    """By seat: each that has a name."""


class Client(Http):
    def create(self, seats: list[Json], *, token: str | None = None, **terms: Any) -> Created:
        """A seat with a name is yours, one with a bot plays by itself, and `{}` is open.

        `terms` are the request's other fields. `token` is a creation key, if the service asks for one.
        """
        return _create(self, "/v1/games", token, {"seats": seats, **terms})

    def join(
        self,
        game: str,
        token: str | None,
        name: str | None = None,
        *,
        seat: int | None = None,
        keep: Keep | None = None,
    ) -> Seat:
        """Takes a seat with the invitation, a member's token, or None at an open table. A member gives no name."""
        return Seat.take(Game(self, game, token), {"name": name, "seat": seat}, keep)

    def reseat(self, game: str, token: str, seat: int, *, keep: Keep | None = None) -> Seat:
        """Asks the table for a lost seat, with a new key. The seat's first `view` waits for the vote."""
        identity = new_identity()
        request = asking("/motions", {"type": "reseat", "seat": seat, "key": identity.key})
        return Seat(self, Saved(game, token, identity, asking=request), keep)

    def resume(self, saved: str, *, keep: Keep | None = None) -> Seat:
        return Seat(self, Saved.read(saved), keep)

    def seat(self, game: str, token: str) -> Seat:
        """A seat that was taken without this library. It has no key, so it signs nothing."""
        if (number := self.game(game, token).view()["you"]) is None:
            raise ValueError("This token holds no seat in the game.")
        return Seat(self, Saved(game, token, None, number))

    def game(self, id: str, token: str | None = None) -> Game:
        """For a watcher or the host."""
        return Game(self, id, token)

    def club(self, id: str, token: str) -> "Club":
        return Club(self, id, token)


class Club:
    """A club as one token sees it."""

    def __init__(self, http: Http, id: str, token: str) -> None:
        self._http, self.id, self.token = http, id, token
        self._path = f"/v1/clubs/{quote(id, safe='')}"

    def request(self, method: str, path: str, body: Any = None, *, key: str | None = None) -> Any:
        """Any request under the club's path."""
        return self._http.request(method, self._path + path, body, token=self.token, key=key)

    def create(self, seats: list[Json], **terms: Any) -> Created:
        return _create(self._http, f"{self._path}/games", self.token, {"seats": seats, **terms})

    def feed(self, after: str | None = None) -> Iterator[Json]:
        """The feed's pages, for ever. Store a page's `next` once you have acted on it, and start from that."""
        while True:
            since = f"&after={quote(after)}&wait={POLL_SECONDS}" if after else ""
            page = self.request("GET", f"/feed?text=true{since}")
            yield page
            after = page["next"]


def _create(http: Http, path: str, token: str | None, terms: Json) -> Created:
    identities, body = creating(terms)
    made = http.request("POST", path, body, token=token)
    seats = [
        Seat(http, Saved(made["id"], token, identities.get(number), number)) if token else None
        for number, token in enumerate(made["seat_tokens"])
    ]
    for seat in filter(None, seats):
        seat.view()  # so that what it saves has the opening, if the game has begun
    return Created(made["id"], made["host_token"], made["invite_token"], made["watch_token"], seats)
