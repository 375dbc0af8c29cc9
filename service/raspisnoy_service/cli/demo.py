"""`raspisnoy demo`: a whole game through the HTTP API, and nothing but the API."""

import re
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from os import environ
from typing import Any

import click
import httpx
import msgspec
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from raspisnoy_domain.rules.cards import sign
from raspisnoy_domain.rules.tricks import WonTrick
from raspisnoy_domain.words.phrasebook import figure
from raspisnoy_projections.bots import choose
from raspisnoy_projections.scores.table import Scores
from raspisnoy_projections.view.table import View

from ..failures import Failure
from ..terminal import printable

NAMES = ("Anya", "Boris", "Vera", "Gleb", "Dasha", "Egor")
PATIENCE_SECONDS = 30


@click.command()
@click.option(
    "--url", help="A running service. Without it, one is started on a database that is then thrown away."
)
@click.option("--players", default=4, type=click.IntRange(3, 6), help="Seats at the table.")
@click.option(
    "--create-key", envvar="RASPISNOY_CREATE_KEY", show_envvar=True, help="If the service asks for one."
)
def command(url: str | None, players: int, create_key: str | None) -> None:
    """Play a whole game through the HTTP API and print its score table."""
    if create_key and not re.fullmatch(r"[ -~]+", create_key):
        raise click.BadParameter("a key is printable ASCII", param_hint="--create-key")
    with nullcontext(url) if url else _own_service() as base, _client(base) as client:
        terms = {"seats": [{"name": name} for name in NAMES[:players]], "stake": "0.10"}
        game = _send(client, "POST", "/v1/games", create_key, terms)
        path = f"/v1/games/{game['id']}"
        moves = _play(client, path, game["seat_tokens"])
        scores = msgspec.convert(_send(client, "GET", f"{path}/scores", game["watch_token"]), Scores)
    _print(scores, moves)
    if url:
        click.echo(
            f"The game is {printable(game['id'])}, and its watch token {printable(game['watch_token'])}"
        )


def _play(client: httpx.Client, path: str, tokens: list[str]) -> int:
    """Each seat reads its own view and answers it as the `normal` bot would."""
    view = msgspec.convert(_send(client, "GET", path, tokens[0]), View)
    seen: list[WonTrick] = []
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        rounds = progress.add_task("Playing", total=view.rounds)
        while view.turn is not None and view.round:
            progress.update(rounds, completed=view.round.number - 1)
            token = tokens[view.turn]
            view = msgspec.convert(_send(client, "GET", path, token), View)
            move = msgspec.to_builtins(choose("normal", view, seen))
            view = msgspec.convert(_send(client, "POST", f"{path}/commands", token, move)["view"], View)
            tricks = sum(seat.taken for seat in view.seats)
            seen = [*seen, view.last_trick] if view.last_trick and tricks > len(seen) else seen[:tricks]
    return view.move


def _client(url: str) -> httpx.Client:
    try:
        return httpx.Client(
            base_url=url, timeout=PATIENCE_SECONDS, trust_env=not url.startswith("http://127.")
        )
    except httpx.InvalidURL as error:
        raise Failure(f"--url cannot be used: {error}") from None


def _send(client: httpx.Client, method: str, path: str, token: str | None, body: object = None) -> Any:
    """Every request here is safe to repeat, so a busy or restarting service is waited for."""
    headers = {"Idempotency-Key": secrets.token_hex(16)} | (
        {"Authorization": f"Bearer {token}"} if token else {}
    )
    give_up = time.monotonic() + (PATIENCE_SECONDS if path != "/v1/games" else 2)
    while True:
        try:
            reply = client.request(method, path, headers=headers, json=body)
            if reply.is_success:
                return reply.json()
            trouble = f"{reply.status_code} {reply.json()['detail']}"
            again = reply.status_code in (429, 503)
        except httpx.TransportError as error:
            trouble, again = str(error) or "no answer", True
        except (ValueError, KeyError, TypeError):
            trouble, again = "this is not a Raspisnoy service", False
        if not again or time.monotonic() > give_up:
            raise Failure(f"{method} {str(client.base_url).rstrip('/')}{path} failed: {printable(trouble)}")
        time.sleep(0.5)


@contextmanager
def _own_service() -> Iterator[str]:
    """The operator's settings stay out of it, so that a demo never lands in a real database."""
    own = {name: value for name, value in environ.items() if not re.match(r"RASPISNOY_(?!POSTGRES)", name)}
    with tempfile.TemporaryDirectory(prefix="raspisnoy-demo-") as directory:
        serve = [
            sys.executable,
            "-m",
            "raspisnoy_service",
            "serve",
            "--port",
            "0",
            "--data-dir",
            f"{directory}/data",
        ]
        with subprocess.Popen(
            serve, env=own, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        ) as process:
            try:
                assert process.stderr
                for line in process.stderr:
                    if found := re.match(r"Raspisnoy is running at (\S+)", line):
                        yield found[1]
                        return
                    click.echo(line, nl=False, err=True)
                raise Failure("the demo's own service did not start")
            finally:
                process.terminate()


def _print(scores: Scores, moves: int) -> None:
    names = [printable(name or f"Seat {seat}") for seat, name in enumerate(scores.names)]
    table = Table(
        "#", "Round", box=box.SIMPLE_HEAD, caption="bid/taken and the running total", pad_edge=False
    )
    for name in names:
        table.add_column(Text(name), justify="right", no_wrap=True)
    for row in scores.rounds:
        kind = str(row.cards) if row.kind == "simple" else row.kind.replace("_", " ")
        label = f"{kind} {sign(row.trump)}" if row.trump else kind
        cells = [
            f"{'-' if line.bid is None else line.bid}/{line.taken} {figure(line.total):>6}"
            for line in row.lines
        ]
        table.add_row(str(row.number), label, *cells)
    Console(width=max(Console().width, 20 + 15 * len(names))).print(table)
    assert scores.result and scores.result.settlement
    winners = " and ".join(names[seat] for seat in scores.result.winners)
    click.echo(f"{len(scores.rounds)} rounds, {moves:,} moves. Winner: {winners}.")
    gains = ", ".join(f"{name} {gain}" for name, gain in zip(names, scores.result.settlement, strict=True))
    click.echo(f"At 0.10 a point: {gains}.")
