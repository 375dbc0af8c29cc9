"""The history against the stored log, which is read with SQL and hashed here, not by the code under test."""

import asyncio
import subprocess
from datetime import datetime, timedelta
from hashlib import sha256
from itertools import pairwise

import psycopg
from msgspec.json import decode

from tests.serving import RASPISNOY, environment

from . import motions
from .signing import SIGNING, check_claims
from .wire import request

EXPECTED_ERRORS = ("database_away", '"code":"unavailable"')
_ROUNDING = timedelta(milliseconds=1)


def stored_games(url):
    with psycopg.connect(url) as connection:
        if connection.execute("SELECT to_regclass('games')").fetchone() == (None,):
            return set()
        return {game_id for (game_id,) in connection.execute("SELECT game_id FROM games")}


def check_logs(history, url, directory):
    """The log of each game that a finding names is written to the directory."""
    with psycopg.connect(url, autocommit=True) as connection:
        for record in history.games:
            sql = "SELECT seq, body, hash FROM events WHERE game_id = %s ORDER BY seq"
            check_game(record, rows := connection.execute(sql, [record.id]).fetchall())
            if any(record.id in finding.detail for finding in history.findings):
                (directory / f"game-{record.id}.jsonl").write_text("".join(f"{row[1]}\n" for row in rows))


def check_game(record, rows):
    log, hash = {}, ""
    for number, (seq, body, stored) in enumerate(rows, 1):
        hash = sha256((hash + body).encode()).hexdigest()
        if seq != number or hash != stored.hex():
            record.find("broken_log", f"the chain breaks at row {number}, event {seq}")
            return
        log[seq] = decode(body) | {"hash": hash}
    if not log:
        record.find("lost", "its creation was acknowledged, but it has no log")
        return
    for seq, shown in record.hashes.items():
        if seq not in log or log[seq]["hash"] != shown:
            record.find("lost", f"event {seq} was shown with the hash {shown}, which the log does not have")
    _check_moves(record, log)
    _check_keyed(record, log)
    motions.check(record, log)
    if record.last_seq is not None:
        _check_end(record, log)


def _check_moves(record, log):
    moves = [event for event in log.values() if "move" in event]
    if [event["move"] for event in moves] != list(range(1, len(moves) + 1)):
        record.find("doubled", "its moves are not numbered 1, 2, 3 and so on")
        return
    for sent in record.sent:
        command = decode(sent.command)
        event = moves[command["move"] - 1] if command["move"] <= len(moves) else {}
        # The same move may have been made for the seat, and then has no signature.
        ignored = ("type", *(SIGNING if event.get("by") != "player" else ()))
        same = event.get("seat") == sent.seat and all(
            event.get(name) == value for name, value in command.items() if name not in ignored
        )
        if sent.seq is None and (same or not event):
            record.find("wrong_refusal", f"{command} was refused, but the log has {event or 'no such move'}")
        elif sent.seq is not None and not (same and event["seq"] == sent.seq):
            record.find("lost", f"{command} was acknowledged as event {sent.seq}, but the log has {event}")
    for event in moves:
        record.history.counts[f"by {event.get('by', 'taking back')}"] += 1
        record.history.counts["signed"] += bool(event.get("signature"))
        if event.get("by") in ("bot", "timeout"):
            record.played_for.add(event["seat"])
    # A turn begins no sooner than the move before it, or the end of a pause.
    starts = [event for event in log.values() if "move" in event or event["type"] == "game_resumed"]
    for before, event in pairwise([log[1], *starts]):
        if event.get("by") == "timeout":
            took = datetime.fromisoformat(event["at"]) - datetime.fromisoformat(before["at"])
            if took + _ROUNDING < timedelta(seconds=log[1]["turn_seconds"] or 1e9):
                record.find("early_timeout", f"move {event['move']} was timed out after {took}")
            # Nobody who kept retrying is timed out: an outage is followed by a whole turn.
            at = datetime.fromisoformat(event["at"]).timestamp()
            for began, known in record.history.outages:
                if known < at < began + (log[1]["turn_seconds"] or 0) - _ROUNDING.total_seconds():
                    record.find(
                        "cost_a_turn",
                        f"move {event['move']} was timed out {at - began:.2f} s after an outage",
                    )
                    break


def _check_keyed(record, log):
    for entropy, seat in record.joined.items():
        found = [event["seat"] for event in log.values() if event.get("entropy") == entropy]
        if found != [seat]:
            rule = "doubled" if len(found) > 1 else "lost"
            record.find(rule, f"entropy {entropy!r} was acknowledged with seat {seat}; the log has {found}")


def _check_end(record, log):
    if [event["type"] for event in log.values()].count("game_finished") != 1:
        record.find("unfinished", "its log does not have one game_finished")
    acknowledged = {sent.seq for sent in record.sent}
    for seq, event in log.items():
        if event.get("by") == "player" and seq not in acknowledged:
            record.find("phantom", f"event {seq} is a player's move that was never acknowledged")
    for count, hash in record.heard:
        if (count, hash) != (len(log), log[len(log)]["hash"]):
            record.find("listener", f"a listener ended at event {count} of {len(log)}")


def check_service_logs(history, nodes):
    """An error that no client saw, such as a bot's failed turn, shows only here."""
    for node in nodes:
        with node.log_file.open("rb") as log:
            for line in log:
                if b'"error"' in line and not any(name.encode() in line for name in EXPECTED_ERRORS):
                    history.find(
                        "logged_error", f"{node.name}: {line[:1500].decode(errors='replace').strip()}"
                    )


async def check_audits(history, clients):
    for record, body in (await _read_all(history, clients, "audit")).items():
        if not (report := decode(body))["ok"]:
            record.find("audit", body.decode()[:500])
        check_claims(record, report["claims"])


async def check_rebuild(history, clients, url, source):
    """The score lines are deleted first, so that the rebuild has to make every one again."""
    before = await _read_all(history, clients, "scores")
    done = await asyncio.to_thread(_rebuild, [record.id for record in history.games], url, source)
    if done.returncode:
        history.find(
            "rebuild", f"it ended with status {done.returncode}: {(done.stdout + done.stderr)[-500:]}"
        )
    for record, body in (await _read_all(history, clients, "scores")).items():
        if body != before[record]:
            record.find("rebuild", "its scores changed")


def _rebuild(games, url, source):
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("DELETE FROM score_lines WHERE game_id = ANY (%s)", [games])
    variables = environment(database_url=url) | {"PYTHONPATH": str(source)}
    return subprocess.run([*RASPISNOY, "rebuild"], env=variables, capture_output=True, text=True)


async def _read_all(history, clients, what):
    waiting, bodies = iter(history.games), {}

    async def read(client):
        for record in waiting:
            reply, _ = await client.send(request("GET", f"{record.path}/{what}", record.watch), patience=60)
            bodies[record] = reply.body

    await asyncio.gather(*map(read, clients))
    return bodies
