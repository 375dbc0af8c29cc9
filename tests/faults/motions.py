"""Motions: made, voted on and raced like moves, and held to the log like them."""

import asyncio
from collections import Counter

from msgspec.json import decode, encode

from .client import Unexpected
from .nemesis import LONG_SECONDS
from .wire import request

MOST = 40
"""In one game, which keeps each seat within its allowance."""
KINDS = {"take_back": 20, "pause": 12, "adjust": 16, "end": 1}
EFFECTS = {
    "take_back": "move_taken_back",
    "pause": "game_paused",
    "adjust": "score_adjusted",
    "end": "game_finished",
}
OVERTAKEN = ("game_not_running", "game_paused", "cannot_take_back", "stale_signature")
"""The only fair refusals: a bot or a timer may have ended the round or the game, or left nobody at the table."""


async def settle(party, seat, view, kind=None):
    """One motion, from the asking until it is closed, and for a pause until play goes on."""
    record, chance = party.record, party.chance
    if len(record.motions) >= MOST:
        return
    proposal = _draw(party, seat, view, kind or chance.choices(*zip(*KINDS.items(), strict=True))[0])
    if proposal is None:
        return
    reason = f"motion {len(record.motions) + 1}"
    mover = record.host if proposal["type"] != "take_back" and chance.random() < 0.2 else record.tokens[seat]
    view = await party.look(record.watch)
    asked = {"motion": view.motions + 1, "by": "host" if mover == record.host else seat}
    asked |= {"proposal": proposal, "reason": reason}
    signature = party.pen.sign(asked["by"], view, {"type": "motion"} | asked)
    unanswered = record.history.counts["unanswered"]
    made = await party.once(
        f"{record.path}/motions", mover, proposal | {"reason": reason} | signature, OVERTAKEN
    )
    record.motions[reason] = made and made["motion"]
    if not made:
        if proposal["type"] == "pause" and record.history.counts["unanswered"] > unanswered:
            # An attempt that a fault holds up must find the game still paused, or it would get through.
            await asyncio.sleep(LONG_SECONDS)
        return
    _told(record, made)
    rival = (
        [party.move_next()] if proposal["type"] in ("take_back", "adjust") and chance.random() < 0.3 else []
    )
    view = await party.look(record.watch)
    await asyncio.gather(*(_vote(party, view, asked, voter) for voter in made["waiting_for"]), *rival)

    view = await party.look(record.watch, party.client.twin())
    if view.motion:
        record.find("lost", f"motion {made['motion']} is open, though everybody's vote was answered")
        raise Unexpected
    if _is_voted(view.pause):
        # Now and then for longer than the shortest turn, whose timer must wait.
        await asyncio.sleep(1.2 if chance.random() < 0.1 else 0)
        resumed = await party.look(record.tokens[seat], None, "POST", "/resume")
        if resumed is None or _is_voted(resumed.pause):
            record.find("lost", "it is paused in the reply that resumed it")
            raise Unexpected


def _is_voted(pause):
    return pause and pause["cause"] is None


def _draw(party, seat, view, kind):
    record, chance = party.record, party.chance
    if kind == "take_back":
        own = [sent for sent in record.sent[-8:] if sent.seq and sent.seat == seat]
        return {"type": kind, "move": decode(chance.choice(own[-2:]).command)["move"]} if own else None
    if kind != "pause" and view.round and view.round.number == 1:
        return None
    change = {"round": 1, "seat": chance.randrange(len(record.tokens)), "points": -1.5}
    return {"type": kind} | ({"changes": [change]} if kind == "adjust" else {})


async def _vote(party, view, asked, seat):
    """Often on two nodes at once. A vote that is repeated must be answered as it was."""
    record, motion, agree = party.record, asked["motion"], party.chance.random() < 0.93
    ballot = {"agree": agree} | party.pen.sign(seat, view, {"type": "vote", "agree": agree} | asked)
    prepared = request("POST", f"{record.path}/motions/{motion}/votes", record.tokens[seat], encode(ballot))
    clients = [party.client.twin() for _ in range(party.chance.randint(1, 2))]
    for reply, _ in await asyncio.gather(*(client.send(prepared, record, (200, 409)) for client in clients)):
        record.votes.add((motion, seat, agree, reply.status == 200))
        if reply.status == 200:
            _told(record, decode(reply.body))
        elif (code := decode(reply.body)["code"]) != "motion_closed":
            record.find("wrong_refusal", f"a vote on motion {motion} got {code}")


def _told(record, motion):
    if motion["status"] != "open":
        record.verdicts.add((motion["motion"], motion["status"]))


def check(record, log):
    """Acknowledged means there once, and refused means not there."""
    events, counts = list(log.values()), record.history.counts
    made, cast, closed = (
        [event for event in events if event["type"] == type]
        for type in ("motion_made", "vote_cast", "motion_closed")
    )
    votes = Counter((event["motion"], event["by"], event["agree"]) for event in cast)
    verdicts = Counter((event["motion"], event["status"]) for event in closed)
    counts.update(motions=len(made), votes=len(cast))

    def expect(what, told, found):
        if found != told:
            rule = "lost" if found < told else "doubled" if told else "wrong_refusal"
            record.find(rule, f"{what} should be in the log {told} times, and is there {found} times")

    for reason, number in record.motions.items():
        found = [event["motion"] for event in made if event["reason"] == reason]
        expect(repr(reason), int(number is not None), len(found))
        if len(found) == 1 and number not in (None, *found):
            record.find("changed", f"{reason!r} was acknowledged as motion {number}, but is {found[0]}")
    for *vote, acknowledged in record.votes:
        expect(f"the vote {vote}", int(acknowledged), votes[tuple(vote)])
    for verdict in record.verdicts:
        expect(f"the verdict {verdict}", 1, verdicts[verdict])
    for event in closed:
        carried, effect = event["status"] == "carried", (EFFECTS[event["kind"]], event["motion"])
        counts[event["kind"] if carried else event["status"]] += 1
        found = sum((each["type"], each.get("motion")) == effect for each in events)
        expect(f"the effect {effect}", int(carried), found)
    if record.last_seq is not None:
        for vote in votes.keys() - {each[:3] for each in record.votes}:
            record.find("phantom", f"nobody cast the vote {vote}")

    paused = False
    for event in events:
        if paused and "move" in event and event["type"] != EFFECTS["take_back"]:  # votes go on in a pause
            record.find("phantom", f"move {event['move']} was made in a pause")
        paused = {"game_paused": True, "game_resumed": False}.get(event["type"], paused)
