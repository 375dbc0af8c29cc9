"""Joins a table and plays to the end: python play.py URL GAME_ID INVITE_TOKEN NAME"""

import random
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

import httpx
from httpx_sse import EventSource, ServerSentEvent
from raspisnoy_client import AuthenticatedClient
from raspisnoy_client.api.commands import send_command
from raspisnoy_client.api.games import get_game
from raspisnoy_client.api.seats import join_game
from raspisnoy_client.models import ErrorCode, Joining, Problem, RoundScored, View
from raspisnoy_client.types import Response

T = TypeVar("T")
PASSING = {429, 502, 503, 504}
PATIENCE = httpx.Timeout(40)  # a stream is never silent for more than 15 seconds


def retried(send: Callable[[], Response[T]]) -> T | None:
    """The very same request until it is answered. Its key, or its move's number, makes that safe."""
    for attempt in range(12):
        pause = min(0.1 * 2**attempt, 10)
        try:
            reply = send()
            if reply.status_code not in PASSING:
                return reply.parsed
            pause = float(reply.headers.get("retry-after", pause))
        except httpx.TransportError:
            pass
        time.sleep(pause)
    sys.exit("The service does not answer.")


def accepted(reply: T | Problem | None) -> T:
    if reply is None or isinstance(reply, Problem):
        sys.exit(f"{reply.code}: {reply.detail}" if reply else "This is not a Raspisnoy service.")
    return reply


def follow(client: AuthenticatedClient, game: str) -> Iterator[ServerSentEvent]:
    """Every event once and in order, however often the connection breaks."""
    http, last = client.get_httpx_client(), "0"
    while True:
        try:
            with http.stream("GET", f"/v1/games/{game}/stream", headers={"Last-Event-ID": last}) as reply:
                if reply.status_code == 204:
                    return
                if reply.status_code not in PASSING:
                    for message in EventSource(reply.raise_for_status()).iter_sse():
                        if message.data:
                            last = message.id
                            yield message
        except httpx.TransportError:
            pass
        time.sleep(0.5)


def take_turns(client: AuthenticatedClient, game: str) -> View:
    view: View = accepted(retried(partial(get_game.sync_detailed, game, client=client)))
    while view.legal:
        command = random.choice(view.legal)  # your strategy goes here
        made = retried(partial(send_command.sync_detailed, game, client=client, body=command))
        if isinstance(made, Problem) and made.code in (ErrorCode.STALE_MOVE, ErrorCode.GAME_NOT_RUNNING):
            break  # the timer or the host came first, and the stream will tell
        view = accepted(made).view
    return view


def main(url: str, game: str, invite: str, name: str) -> None:
    guest, key = AuthenticatedClient(url, invite, timeout=PATIENCE), secrets.token_hex(16)
    me = Joining(name, entropy=secrets.token_hex(16))
    seat = accepted(
        retried(lambda: join_game.sync_detailed(game, client=guest, body=me, idempotency_key=key))
    )
    client = AuthenticatedClient(url, seat.token, timeout=PATIENCE)
    view = take_turns(client, game)
    for message in follow(client, game):
        points = [RoundScored.from_dict(message.json()).points] if message.event == "round_scored" else []
        print(message.id, message.event, *points, flush=True)
        if int(message.id) > view.seq:
            view = take_turns(client, game)
    print(f"{view.status}: seat {seat.seat} has {view.seats[seat.seat].total:g}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 5 else sys.exit(__doc__)
