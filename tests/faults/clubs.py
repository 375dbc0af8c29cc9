"""A club in a fault run: its tables, and listeners of its one feed who are cut off and move between the nodes."""

import asyncio
import random
from collections import Counter
from contextlib import asynccontextmanager
from decimal import Decimal

import psycopg
from msgspec.json import decode

from raspisnoy_service.admin.schema import CLUB_GAME_TABLES
from tests.serving import eventually

from .books import Treasurer
from .client import PATIENCE, Client, Unexpected
from .listeners import POLL_SECONDS, STREAM_PATIENCE
from .players import Party
from .wire import request

MEMBERS = 6


class Club:
    def __init__(self, history, nodes, seed):
        self.history, self.nodes = history, nodes
        self.chance = random.Random(f"club {seed}")
        self.seated = {}
        """By game, the ids of its members."""
        self.listeners = []
        self.treasurer = Treasurer(self)

    async def found(self):
        once = Party(self.history, self.nodes, self.chance).once
        made = await once("/v1/clubs", None, {"name": "Пятница"})
        self.id, self.path, self.admin = made["id"], f"/v1/clubs/{made['id']}", made["admin_token"]
        self.members = [
            await once(f"{self.path}/members", self.admin, {"name": "Аня"}) for _ in range(MEMBERS)
        ]
        cursor = decode(await self.read(""))["cursor"]
        followers = [(None, made["watch_token"]), (self.members[0]["id"], self.members[0]["token"])]
        self.listeners = [ClubListener(self, member, token, cursor) for member, token in followers]
        for (member, token), only in zip(followers, (None, "waiting"), strict=True):
            self.listeners.append(ClubWebhook(self, member, token, None))
            await self.history.mailroom.subscribe(
                self.client(), self.path, token, only, self.listeners[-1].hear
            )

    def client(self):
        return Client(self.history, self.nodes, self.chance, 0.5)

    async def read(self, path):
        reply, _ = await self.client().send(request("GET", self.path + path, self.admin), patience=60)
        return reply.body

    async def _figures(self):
        """All that a rebuild must leave as it is."""
        paths = ["/standings", "/games?limit=100"]
        paths += [f"/members/{member['id']}{part}" for member in self.members for part in ("", "/ledger")]
        return {path: await self.read(path) for path in paths}

    async def _check_standings(self):
        """Against the games' own results."""
        due, won = Counter(), Counter()
        for game_id, members in self.seated.items():
            reply, _ = await self.client().send(request("GET", f"/v1/games/{game_id}", self.admin))
            view = decode(reply.body)
            for member, seat in zip(members, view["seats"], strict=True):
                due.update({(member, "games"): 1, (member, "points"): seat["total"]})
            for debt in view["transfers"] or ():
                amount = Decimal(debt["amount"])
                won.update({members[debt["from"]]: -amount, members[debt["to"]]: amount})
        await self.treasurer.check(won)
        for member in decode(await self.read("/standings"))["members"]:
            if any(member[figure] != due[member["id"], figure] for figure in ("games", "points")):
                self.history.find("standings", f"they have {member}, which the games' scores do not give")

    @asynccontextmanager
    async def wiped_for_a_rebuild(self, url):
        await self._check_standings()
        await asyncio.to_thread(eventually, lambda: not _is_being_rated(url, self.id))
        before = await self._figures()
        with psycopg.connect(url) as connection:
            for table in ("members", "club_payments", *CLUB_GAME_TABLES, "standings"):
                connection.execute(f"DELETE FROM {table} WHERE club_id = %s", [self.id])
        yield
        for path, body in (await self._figures()).items():
            if body != before[path]:
                self.history.find("rebuild", f"the club's {path} changed")


def _is_being_rated(url, club):
    with psycopg.connect(url) as connection:
        return connection.execute(
            "SELECT FROM clubs WHERE club_id = %s AND unrated_from IS NOT NULL", [club]
        ).rowcount


class ClubParty(Party):
    """The same players, with members' tokens."""

    def __init__(self, club, chance):
        super().__init__(club.history, club.nodes, chance)
        self.club = club

    async def play(self, terms, spawn):
        self._members = self.chance.sample(self.club.members, len(terms["seats"]))
        seats = [{"member": member["id"]} for member in self._members]
        await super().play(
            terms | {"seats": seats, "practice_seed": None, "stake": "0.10", "authority": "table"}, spawn
        )

    async def create(self, terms):
        self._signers = [self.pen.draw() for _ in self._members]
        await super().create(terms)
        self.record.signers |= dict(enumerate(self._signers))

    async def once(self, path, token, body, fair=()):
        if path != "/v1/games":
            return await super().once(path, token, body, fair)
        made = await super().once(f"{self.club.path}/games", self.club.admin, body)
        self.club.seated[made["id"]] = [member["id"] for member in self._members]
        for member, signer in zip(self._members, self._signers, strict=True):
            await super().once(f"/v1/games/{made['id']}/seats", member["token"], self.pen.seating(signer))
        return made | {"seat_tokens": [member["token"] for member in self._members]}


class ClubListener:
    """It keeps one cursor. An event may come again, but none may be passed over."""

    rule = "club_listener"

    def __init__(self, club, member, token, cursor):
        self.club, self.member, self.token, self.cursor = club, member, token, cursor
        self.client = club.client()
        self.hashes = {}
        """By game, of each event in order."""
        self.misled = False

    async def follow(self, tables):
        """Until the tasks `tables` have played their games out, and it has heard the end of each."""
        while not self._has_heard_all(tables):
            await self._listen(tables)
            if self.misled:
                raise Unexpected
        for record in self._records():
            for seq, hash in enumerate(self.hashes[record.id], 1):
                record.shown(seq, hash)
        if strays := self.hashes.keys() - {record.id for record in self._records()}:
            self._mislead(f"it was given games that are not its own: {strays}")

    async def _listen(self, tables):
        await self.client.chance.choice((self._stream, self._poll))(tables)

    def _records(self):
        seated = self.club.seated
        games = self.club.history.games
        return [each for each in games if each.id in seated and self.member in (None, *seated[each.id])]

    def _has_heard_all(self, tables):
        return all(table.done() for table in tables) and all(
            len(self.hashes.get(record.id, ())) == record.last_seq for record in self._records()
        )

    async def _stream(self, tables):
        rest, left = b"", self.client.chance.randint(1, 40)

        def receive(data):
            nonlocal rest, left
            *frames, rest = (rest + data).split(b"\n\n")
            for frame in frames:
                if left and not frame.startswith(b":"):  # it may leave in the middle of a page
                    fields = dict(line.split(b": ", 1) for line in frame.split(b"\n"))
                    self.hear(decode(fields[b"data"]))
                    self.cursor, left = fields[b"id"].decode(), left - 1
            return self.misled or not left or self._has_heard_all(tables)

        self.club.history.counts["club streams"] += 1
        prepared = request("GET", f"{self.club.path}/stream", self.token, Last_Event_ID=self.cursor)
        streaming = asyncio.create_task(self.client.attempt(prepared, (200,), STREAM_PATIENCE, receive))
        try:
            while not streaming.done() and not self._has_heard_all(tables):
                await asyncio.wait([streaming], timeout=0.2)
            if streaming.done() and streaming.result():
                self.client.move_on()
        finally:
            streaming.cancel()
        await asyncio.sleep(0.1)

    async def _poll(self, tables):
        self.club.history.counts["club polls"] += 1
        path = f"{self.club.path}/feed?after={self.cursor}&wait={POLL_SECONDS}"
        reply, _ = await self.client.send(request("GET", path, self.token), patience=POLL_SECONDS + PATIENCE)
        page = decode(reply.body)
        for item in page["items"]:
            self.hear(item)
        self.cursor = page["next"]

    def hear(self, item):
        hashes, view = self.hashes.setdefault(item["game"], []), item["view"]
        for event in item["events"]:
            if event["seq"] == len(hashes) + 1:
                hashes.append(event["hash"])
                self.club.history.counts["club heard"] += 1
            elif event["seq"] > len(hashes) or hashes[event["seq"] - 1] != event["hash"]:
                self._mislead(f"game {item['game']}: event {event['seq']} came after {len(hashes)}")
            if event["seq"] > view["seq"]:
                self._mislead(f"game {item['game']}: the view is older than event {event['seq']}")
        if any(seat["hand"] and (not self.member or seat["member"] != self.member) for seat in view["seats"]):
            self._mislead(f"game {item['game']}: it was shown another's hand")

    def _mislead(self, detail):
        if not self.misled:
            self.club.history.find(self.rule, detail)
        self.misled = True


class ClubWebhook(ClubListener):
    """It is held to the same, and asks for nothing."""

    rule = "webhook"

    async def _listen(self, tables):
        await asyncio.sleep(0.2)
