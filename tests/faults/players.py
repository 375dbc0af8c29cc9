"""One game from its creation to its end, played by clients that repeat and race their requests."""

import asyncio
import secrets

import msgspec
from msgspec import Raw, Struct
from msgspec.json import decode, encode

from . import motions
from .client import Client, Unexpected
from .history import Record, Sent
from .listeners import Listener
from .signing import Pen
from .wire import request

WAYS = ([Listener.stream], [Listener.stream], [Listener.poll], [Listener.stream, Listener.poll])


class Mark(Struct):
    seq: int
    hash: str


class Round(Struct):
    number: int


class View(Struct):
    seq: int
    hash: str
    status: str
    turn: int | None
    round: Round | None
    last_move: Mark | None
    legal: list[Raw]
    format: int
    pause: dict | None
    motion: dict | None
    motions: int


class Made(Mark):
    view: View


_view = msgspec.json.Decoder(View).decode
_made = msgspec.json.Decoder(Made).decode


def draw_terms(chance, longest):
    """A game's terms. `longest` bounds the hand size, and with it the game's length."""
    kinds = chance.choices(
        (
            [{"name": "Аня"}],
            [{"name": "Аня"}, {}],
            [{"name": "Аня"}, {}, {"bot": "random"}, {"bot": "normal"}],
        ),
        (1, 2, 1),
    )[0]
    seats = [chance.choice(kinds) for _ in range(chance.randint(3, 6))]
    rules = {"max_cards": chance.randint(1, min(longest, 36 // len(seats)))}
    if longest < 4 or chance.random() < 0.5:
        rules["specials"] = []
    newer = chance.choice(({}, {}, {"authority": "host"}, {"authority": "table"}))
    return newer | {
        "seats": seats,
        "rules": rules,
        "turn_seconds": chance.choice((None, None, 1, 3, 60)),
        "visibility": chance.choice(("private", "public")),
        "practice_seed": str(chance.getrandbits(64)),
    }


class Party:
    def __init__(self, history, nodes, chance):
        self.history, self.nodes, self.chance = history, nodes, chance
        self.client = self._new_client()
        self.record = None
        self.pen = Pen(self)
        self.acknowledged = set()

    async def play(self, terms, spawn):
        """`spawn` runs the listeners, who may finish after the players."""
        chance = self.chance
        await self.create(terms)
        record = self.record
        for _ in range(chance.randint(1, 2)):
            token = chance.choice([record.watch, *filter(None, record.tokens)])
            spawn(Listener(record, self._new_client(), token).follow(chance.choice(WAYS)))
        await asyncio.gather(*(self._join() for seat in terms["seats"] if not seat))
        await self.pen.learn_the_opening()
        await self.history.mailroom.maybe_subscribe(self, spawn)

        naps = 2 if terms["turn_seconds"] == 1 else 0
        view = await self.look(record.watch)
        while view.turn is not None:
            seat = self._next_player(view.turn)
            before, view = view.seq, await self.look(record.watch if seat is None else record.tokens[seat])
            if view.pause and seat is not None:  # timers have handed every seat to a bot
                self.history.counts["nobody left"] += 1
                await self.look(record.tokens[seat], None, "DELETE", f"/seats/{seat}/bot")
            if not view.legal:
                await asyncio.sleep(0.1 if view.seq == before else 0)
                continue
            if naps and chance.random() < 0.05:
                naps -= 1
                await asyncio.sleep(chance.uniform(1, 1.4))  # to race the timer
            view = await self._move(seat, view) or view
            if chance.random() < 0.05:
                await self._meddle(seat, view)
            elif chance.random() < 0.08:
                await motions.settle(self, seat, view)
                view = await self.look(record.watch)
        if view.status != "finished":
            record.find("stale_read", f"it is {view.status} after every seat was acknowledged")
            raise Unexpected
        if chance.random() < 0.5:
            await self._adjust(view)
        record.last_seq = (await self.look(record.watch)).seq

    async def create(self, terms):
        signers = {number: self.pen.draw() for number, seat in enumerate(terms["seats"]) if "name" in seat}
        seats = [seat | self.pen.seating(signers.get(number)) for number, seat in enumerate(terms["seats"])]
        self.record = Record(self.history, await self.once("/v1/games", None, terms | {"seats": seats}))
        self.record.signers |= signers

    def _new_client(self):
        return Client(self.history, self.nodes, self.chance, self.chance.choice((0, 0, 0.05, 0.5)))

    def _next_player(self, turn):
        tokens = self.record.tokens
        return next((seat for seat in (*range(turn, len(tokens)), *range(turn)) if tokens[seat]), None)

    async def once(self, path, token, body, fair=()):
        """A request with an idempotency key, often raced against itself, and then repeated.

        None if it is refused with one of the `fair` codes.
        """
        expected = (201, 409, 422) if fair else (201,)
        prepared = request("POST", path, token, encode(body), Idempotency_Key=secrets.token_hex(16))
        clients = [self.client, self.client.twin()][: self.chance.randint(1, 2)]
        answers = await asyncio.gather(*(client.send(prepared, expected=expected) for client in clients))
        answers.append(await self.client.twin().send(prepared, expected=expected))
        self.history.counts["keyed"] += 1
        if codes := {decode(reply.body)["code"] for reply, _ in answers if reply.status != 201}:
            if codes - set(fair) or any(reply.status == 201 for reply, _ in answers):
                self.record.find(
                    "wrong_refusal", f"{body} got {[reply.status for reply, _ in answers]}: {codes}"
                )
                raise Unexpected
            return None
        # A motion's text is written anew for each reply, since a name in it may have been erased.
        first, *others = (decode(reply.body) | {"text": None} for reply, _ in answers)
        if other := next((each for each in others if each != first), None):
            self.history.find("doubled", f"one idempotency key on {path} got {first} and {other}")
        return first

    async def _join(self):
        record, entropy = self.record, f"{self.chance.getrandbits(64):x}"
        signer = self.pen.draw()
        joining = {"name": "Борис", "entropy": entropy} | self.pen.seating(signer)
        joined = await self.once(f"{record.path}/seats", record.invite, joining)
        record.signers[joined["seat"]] = signer
        record.joined[entropy] = joined["seat"]
        record.tokens[joined["seat"]] = joined["token"]

    async def _adjust(self, view):
        if (seat := self._next_player(0)) is not None:
            await motions.settle(self, seat, view, "adjust")

    async def look(self, token, client=None, method="GET", path="", body=b""):
        """Any request that a view answers."""
        record = self.record
        prepared = request(method, record.path + path, token, body)
        reply, floor = await (client or self.client).send(prepared, record, (200, 409) if path else (200,))
        if reply.status == 409:  # the game ended first
            return None
        return self._seen(_view(reply.body), floor)

    def _seen(self, view, floor):
        self.record.read(view.seq, floor, "a view")
        if view.last_move:
            self.record.shown(view.last_move.seq, view.last_move.hash)
        return view

    async def move_next(self):
        """The move of whoever is on turn, if that is a player."""
        turn = (await self.look(self.record.watch)).turn
        if (
            turn is not None
            and (token := self.record.tokens[turn])
            and (view := await self.look(token)).legal
        ):
            await self._move(turn, view)

    async def _move(self, seat, view):
        def choose():
            return self.pen.move(seat, view, bytes(self.chance.choice(view.legal)))

        command, luck = choose(), self.chance.random()
        if luck > 0.04:
            return await self.send(self.client, seat, command)
        self.history.counts["raced"] += 1
        rival = command if luck > 0.02 else choose()
        views = await asyncio.gather(
            self.send(self.client, seat, command), self.send(self.client.twin(), seat, rival)
        )
        return views[0] or views[1]

    async def send(self, client, seat, command):
        """The command was legal for its move, so the only fair refusal is that another took that move."""
        record = self.record
        prepared = request("POST", f"{record.path}/commands", record.tokens[seat], command)
        reply, floor = await client.send(prepared, record, (200, 409))
        if reply.status == 409:
            record.sent.append(Sent(seat, command, None))
            problem = decode(reply.body)
            overtaken = problem["code"] == "stale_move" and problem["next_move"] > decode(command)["move"]
            if not overtaken and problem["code"] not in ("game_not_running", "game_paused"):
                record.find("wrong_refusal", f"{command.decode()} got {problem['code']}: {problem['detail']}")
            return None
        made = _made(reply.body)
        if made.seq not in self.acknowledged:
            self.acknowledged.add(made.seq)
            self.history.counts["acknowledged"] += 1
        record.sent.append(Sent(seat, command, made.seq))
        record.shown(made.seq, made.hash)
        return self._seen(made.view, floor)

    async def repeat_a_move(self):
        self.history.counts["repeated"] += 1
        old = self.chance.choice(self.record.sent)
        await self.send(self.client.twin(), old.seat, old.command)

    async def _meddle(self, seat, view):
        """Something other than the next move, on another node."""
        record, twin, luck = self.record, self.client.twin(), self.chance.random()
        if luck < 0.4:
            await self.repeat_a_move()
        elif luck < 0.7:
            await self.look(record.watch, twin)
        elif luck < 0.85:
            reply, floor = await twin.send(request("GET", f"{record.path}/seal", record.watch), record)
            seal = decode(reply.body, type=Mark)
            record.read(seal.seq, floor, "a seal")
            record.shown(seal.seq, seal.hash)
        elif luck < 0.9:
            await self.look(record.tokens[seat], twin, "PUT", f"/seats/{seat}/bot", b'{"bot":"random"}')
            await self.look(record.tokens[seat], self.client, "DELETE", f"/seats/{seat}/bot")
        elif luck < 0.93:
            await self.look(record.host, twin, "DELETE", f"/seats/{seat}/name")
        elif view.round and view.round.number > 1:
            await self._adjust(view)
