"""A real `raspisnoy serve` process, and a client that plays on it."""

import json
import os
import random
import re
import secrets
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import httpx

RASPISNOY = [sys.executable, "-m", "raspisnoy_service"]
NAMES = ["Аня", "Борис", "Вера", "Глеб", "Даша", "Егор"]
SHORT = {"max_cards": 2, "specials": []}


def environment(**variables):
    """This process's environment with only the given RASPISNOY_ settings. No test's service calls the internet."""
    variables = {"webhook_internet": "off"} | variables
    kept = {name: value for name, value in os.environ.items() if not re.match("RASPISNOY_(?!POSTGRES)", name)}
    return kept | {f"RASPISNOY_{name.upper()}": str(value) for name, value in variables.items()}


def raspisnoy(*arguments, input=None, **variables):
    """Runs a command to its end."""
    command = [*RASPISNOY, *map(str, arguments)]
    return subprocess.run(
        command, env=environment(**variables), input=input, capture_output=True, text=True, timeout=180
    )


def eventually(check, seconds=30):
    """The first truthy result. The limit only keeps a broken test from hanging."""
    give_up = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < give_up, f"still false after {seconds} s"
        time.sleep(0.05)
    return result


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


class Service:
    """Keyword arguments are RASPISNOY_ variables. Rate limits are off unless one says otherwise."""

    def __init__(self, database_url, directory, *flags, **variables):
        self.database_url = database_url
        self.flags = [*flags, *(["--database-url", database_url] if database_url else [])]
        self.variables = {"rate_limit": "off", "port": 0} | variables
        name = secrets.token_hex(4)
        self.log_file, self.error_file = directory / f"{name}.log", directory / f"{name}.err"

    def start(self):
        """Started again, it takes the same port."""
        with self.log_file.open("ab") as log, self.error_file.open("wb") as errors:
            command = [*RASPISNOY, "serve", *map(str, self.flags)]
            self.process = subprocess.Popen(
                command, env=environment(**self.variables), stdout=log, stderr=errors
            )

        def started():
            said = self.error_file.read_text()
            assert self.process.poll() is None, self.error_file.read_text()
            return re.search(r"running at (http://\S+:(\d+))\n", said)

        self.url, port = eventually(started, 90).groups()
        self.port = self.variables["port"] = int(port)
        self.http = httpx.Client(base_url=self.url, timeout=40, trust_env=False)
        return self

    def stop(self):
        self.http.close()
        self.process.terminate()
        try:
            return self.process.wait(30)
        finally:
            self.process.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.http.close()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()

    def log(self):
        return [json.loads(line) for line in self.log_file.read_text().split("\n")[:-1]]

    def request(self, method, path, token=None, *, headers=None, **options):
        return self.http.request(method, path, headers=bearer(token) | (headers or {}), **options)

    def create(self, seats=4, **terms):
        """`seats` is the list to post, or a number of named ones."""
        if isinstance(seats, int):
            seats = [{"name": name} for name in NAMES[:seats]]
        reply = self.http.post("/v1/games", json={"seats": seats, **terms})
        assert reply.status_code == 201, reply.text
        return Table(self, reply.json())


class Table:
    """One game, with all its tokens. Paths are relative to the game's."""

    def __init__(self, service, created):
        self.service, self.created = service, created
        self.id, self.tokens = created["id"], created["seat_tokens"]
        self.host, self.invite, self.watch = (
            created[f"{kind}_token"] for kind in ("host", "invite", "watch")
        )
        self.path = f"/v1/games/{self.id}"

    def on(self, service):
        """The same game through another process."""
        return Table(service, self.created)

    def request(self, method, path, token, **options):
        return self.service.request(method, self.path + path, token, **options)

    def get(self, path="", token=None, **params):
        """As a watcher, unless a token is given."""
        return self.request("GET", path, token or self.watch, params=params)

    def read(self, path="", token=None, **params):
        reply = self.get(path, token, **params)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def view(self, seat=None):
        return self.read("", None if seat is None else self.tokens[seat])

    def events(self, token=None):
        found = []
        while page := self.read("/events", token, after=len(found))["events"]:
            found += page
        return found

    def join(self, name, **fields):
        reply = self.request("POST", "/seats", self.invite, json={"name": name, **fields})
        if reply.status_code == 201:
            self.tokens[reply.json()["seat"]] = reply.json()["token"]
        return reply

    def token(self, who):
        """A seat's number, or the name of a kind."""
        return self.tokens[who] if isinstance(who, int) else getattr(self, who)

    def propose(self, who, type, **fields):
        return self.request("POST", "/motions", self.token(who), json={"type": type, **fields})

    def vote(self, who, motion, agree=True):
        return self.request("POST", f"/motions/{motion}/votes", self.token(who), json={"agree": agree})

    def carry(self, who, type, **fields):
        """Moves it, and has everybody agree. Returns the motion as it was made."""
        made = motion = self.propose(who, type, **fields).raise_for_status().json()
        for seat in made["waiting_for"]:
            motion = self.vote(seat, made["motion"]).raise_for_status().json()
        assert motion["status"] == "carried"
        return made

    def send(self, seat, command, **options):
        return self.request("POST", "/commands", self.token(seat), json=command, **options)

    def next_move(self):
        """The seat on turn and its first legal command."""
        seat = self.view()["turn"]
        return seat, self.view(seat)["legal"][0]

    def play(self, moves=None, seed=0):
        """Random legal moves for named seats, this many or to the end. Returns the last view seen."""
        chance, view, made = random.Random(seed), self.view(), 0
        # httpx costs several times what the service does, which whole games would multiply.
        with closing(HTTPConnection("127.0.0.1", self.service.port, timeout=40)) as connection:

            def ask(method, path, seat, body=None):
                connection.request(method, self.path + path, body, bearer(self.tokens[seat]))
                reply = connection.getresponse()
                document = json.load(reply)
                assert reply.status == 200, document
                return document

            while view["turn"] is not None and made != moves:
                seat = view["turn"]
                command = chance.choice(view["legal"] or ask("GET", "", seat)["legal"])
                view, made = ask("POST", "/commands", seat, json.dumps(command).encode())["view"], made + 1
        return view


def server_sent(lines):
    """The events of a stream's lines, each as a dict of its fields with `data` parsed."""
    fields = {}
    for line in lines:
        if line and not line.startswith(":"):
            name, _, value = line.partition(": ")
            fields[name] = json.loads(value) if name == "data" else value
        elif not line and fields:
            yield fields
            fields = {}


def shift_clock(monkeypatch, by):
    """For the processes that are started from now on."""
    monkeypatch.setenv("LD_PRELOAD", str(next(Path("/usr/lib").glob("*/faketime/libfaketime.so.1"))))
    monkeypatch.setenv("FAKETIME", by)
    monkeypatch.setenv("FAKETIME_DONT_FAKE_MONOTONIC", "1")
