"""One honest person, everybody else, and all that has happened between them."""

import json
import re
import time
from dataclasses import dataclass, field
from hashlib import sha256
from http.client import HTTPConnection

from tests.serving import bearer, eventually

TOKEN = re.compile(r'"((?:seat|host|invite|watch|share|admin|member)_[\w-]{43})"')
RULES = {"schedule": [{"kind": "simple", "cards": 1, "times": 4}], "max_passes_in_a_row": None}


class Broken(AssertionError):
    """A rule does not hold. The steps that led there are in its message."""

    def __init__(self, rule, what, world):
        super().__init__(f"rule {rule}: {what}\n" + "\n".join(map(str, world.steps[-40:])))
        self.rule = rule


@dataclass(frozen=True)
class Step:
    """Something that was done. `by` is honest, admin (a present one), other, or time, restore or purge."""

    by: str
    what: str
    token: str | None = None


@dataclass
class Game:
    id: str
    log: list = field(default_factory=list)
    """Its events as they are stored, each with the `step` that brought it."""
    waited: float = 0
    """The seconds that were made to pass since the last move, which was at `moved_at`."""
    moved_at: float = field(default_factory=time.monotonic)
    may_have_been_seen: bool = False
    """Whether it was restored, and the honest person has not agreed to go on."""
    hands: dict = field(default_factory=dict)
    """By round, who has seen the hand of her seat while that round was in play."""

    @property
    def path(self):
        return f"/v1/games/{self.id}"

    @property
    def terms(self):
        return self.log[0]


class World:
    """The others share every token that any of them is ever given, and never forget one."""

    def __init__(self, service, sql, chance):
        self.sql, self.chance, self.database_url = sql, chance, service.database_url
        self.connection = HTTPConnection("127.0.0.1", service.port, timeout=40)
        self.tokens, self.hers = [], []
        self.makers = {}
        """By host token, the club's credential that made its game."""
        self.games, self.steps, self.checks = [], [], []
        self.club = self.her_id = self.backup = None
        self.members = []
        self.is_away = False
        self.balance = "0.00"
        self.is_explained = False
        """Whether a check has found a just cause for a change of her balance in this step."""
        self._watchers = {}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.close()

    def ask(self, token, method, path, body=None):
        """Returns the status and the document. It changes nothing in the model."""

        def answered():
            self.connection.request(method, path, None if body is None else json.dumps(body), bearer(token))
            reply = self.connection.getresponse()
            text = reply.read().decode()
            assert reply.status != 500, f"{method} {path} {body}: {text}"
            return reply.status != 503 and (reply.status, json.loads(text))

        return eventually(answered)

    def read(self, token, path):
        status, document = self.ask(token, "GET", path)
        return document if status == 200 else None

    def send(self, token, method, path, body=None, *, honest=False):
        """A step. Returns its reply, or None if it was refused. Every rule is checked after it."""
        by = "honest" if honest else "admin" if self._is_admins(token) else "other"
        status, reply = self.ask(token, method, path, body)
        if status >= 400:
            return None
        holder = self.hers if honest else self.tokens
        for new in TOKEN.findall(json.dumps(reply)):
            if new not in (*self.tokens, *self.hers):
                holder.append(new)
                self.makers[new] = self._credential(token) if new.startswith("host_") else None
        if (
            method == "POST"
            and path.endswith(("/games", "/rematch"))
            and reply["id"] not in [g.id for g in self.games]
        ):
            self.games.append(Game(reply["id"]))
        self.happened(Step(by, f"{method} {path} {json.dumps(body)}", token))
        return reply

    def happened(self, step):
        self.steps.append(step)
        self.is_explained, news = False, []
        for game in self.games:
            news += [(game, event) for event in self._catch_up(game, step)]
        for check in sorted(self.checks, key=lambda check: getattr(check, "comes_last", False)):
            check(self, step, news)

    def watch(self, path):
        """Reads with whichever watch token still works there."""
        root = "/".join(path.partition("?")[0].split("/")[:4])
        for token in [self._watchers.get(root), *reversed(self.tokens)]:
            if token and token.startswith("watch_") and (document := self.read(token, path)):
                self._watchers[root] = token
                return document
        raise AssertionError(f"no watch token opens {path}")

    def view(self, game):
        return self.watch(f"{game.path}?actions=true")

    def some_game(self):
        return self.games[-1] if self.chance.random() < 0.8 else self.chance.choice(self.games)

    def known_to(self, game, tokens):
        """Those of the tokens that the game's own credentials hold, in whatever role."""
        rows = self.sql.execute("SELECT digest FROM credentials WHERE game_id = %s", [game.id]).fetchall()
        return [token for token in tokens if (sha256(token.encode()).digest(),) in rows]

    def _catch_up(self, game, step):
        """Waits until no bot is to move, and takes in the new events."""
        bots = "SELECT FROM games WHERE game_id = %s AND bot_turn"
        eventually(lambda: not self.sql.execute(bots, [game.id]).rowcount)
        stored = "SELECT body FROM events WHERE game_id = %s AND seq > %s ORDER BY seq"
        rows = self.sql.execute(stored, [game.id, len(game.log)]).fetchall()
        new = [json.loads(body) | {"step": step} for (body,) in rows]
        for event in new:
            event["waited"] = game.waited + time.monotonic() - game.moved_at
            if "move" in event:
                game.waited, game.moved_at = 0, time.monotonic()
        game.log += new
        return new

    def _credential(self, token):
        """Whose a club's token is now: a member's id, or for the admin's token the token itself."""
        found = "SELECT role FROM club_credentials WHERE club_id = %s AND digest = %s"
        row = (
            self.club
            and token
            and self.sql.execute(found, [self.club, sha256(token.encode()).digest()]).fetchone()
        )
        return row and (token if row[0] == "admin" else row[0])

    def _is_admins(self, token):
        """A host token has the rights that its maker has now."""
        holder = self.makers.get(token) or self._credential(token)
        if not holder or holder.startswith("admin_"):
            return bool(holder and self._credential(holder))
        admin = "SELECT FROM members WHERE member_id = %s AND admin_since IS NOT NULL AND left_at IS NULL"
        return bool(self.sql.execute(admin, [holder]).rowcount)
