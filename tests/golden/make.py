"""Plays a few games on a new service, and keeps their exports and its database: `python -m tests.golden.make DIR`.

Run it once for a new format, with games that use what it adds. The files of an older format are a promise,
and are never made again.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from raspisnoy_service import embedded
from tests.clubs import Club
from tests.serving import SHORT, Service, raspisnoy


def own_rules(service, club):
    """Two players, and every option of format 2 off its default."""
    rules = {
        "schedule": [
            {"kind": "simple", "cards": 2, "times": 2, "bonus": 50, "trump": "D"},
            {"kind": "blind", "cards": 3, "multiplier": 2},
            {"kind": "misere", "cards": 12, "trump": "drawn"},
            {"kind": "golden", "cards": 12, "times": 2},
        ],
        "prices": {"simple": {"pass": 7.5}, "golden": {"trick": 20, "none": -50}},
        "overtrick": "excess",
        "trump": "dealers_last",
        "full_deal_trump": "none",
        "joker_leads": ["take", "free", "discard"],
        "joker_void": "top_trump",
        "low_joker": "seven_of_spades",
    }
    table = service.create(2, rules=rules, practice_seed="свои правила")
    table.play()
    return table


def quarrel(service, club):
    """Every motion that dealt cards allow, an early end, and a rematch."""
    seats = [{"name": "Аня", "entropy": "c0ffee"}, {"bot": "expert"}, {}]
    table = service.create(seats, rules={"max_cards": 3}, stake="0.05", visibility="public", join="open")
    table.request("DELETE", "/seats/1", table.host).raise_for_status()
    table.tokens[2] = table.request("POST", "/seats", None, json={"name": "Вера 🃏", "seat": 2}).json()[
        "token"
    ]
    table.join("Борис", entropy="ab" * 32)
    table.request("PUT", "/seats/1/name", table.tokens[1], json={"name": "Боря"}).raise_for_status()
    last = table.play(16)["last_move"]
    table.carry(last["seat"], "take_back", move=last["move"])
    table.vote(2, table.propose(0, "end", reason="Поздно").json()["motion"], False)
    table.carry(1, "pause")
    table.request("PUT", "/seats/0/bot", table.tokens[0], json={"bot": "normal"}).raise_for_status()
    table.tokens[0] = table.carry("invite", "reseat", seat=0)["token"]
    table.request("DELETE", "/seats/0/bot", table.tokens[0]).raise_for_status()
    table.request("POST", "/resume", table.tokens[2]).raise_for_status()
    table.play(12)
    table.carry(0, "end")
    changes = [{"round": 1, "seat": 0, "points": 100}, {"round": 2, "seat": 1, "points": -7.5}]
    table.carry("host", "adjust", changes=changes, reason='Ошибка в счёте: "5"/\n\x1b[2J\u2028\\')
    table.request("POST", "/rematch", table.tokens[1]).raise_for_status()
    return table


def timeouts(service, club):
    """A seat that the timer hands to a bot."""
    table = service.create([{"name": "Глеб"}, {"bot": "random"}], rules=SHORT, turn_seconds=1)
    table.get("/stream")
    return table


def real_cards(service, club):
    """A club's, with a correction that moves a bonus."""
    rules = {
        "schedule": [{"kind": "simple", "cards": 2, "times": 2, "bonus": 40}, {"kind": "misere", "cards": 3}]
    }
    rounds = [{"bids": [0, 1, 0], "taken": [0, 1, 1]}] * 2 + [{"bids": None, "taken": [3, 0, 0]}]
    terms = {"cards": "real", "first_dealer": 2, "stake": "1.5", "label": "Пятница"}
    table = club.start([0, 1, 2], rules=rules, rounds=rounds, **terms)
    table.carry("host", "correct", round=1, bids=[0, 1, 0], taken=[1, 1, 0])
    return table


def running(service, club):
    """A club's, still in play."""
    table = club.start([2, 0, {"name": "Гость"}], by=0, rules={"specials": []})
    table.play(40)
    return table


def dump(url):
    """Plain SQL without psql's own commands, so that any driver can run it."""
    options = ["--no-owner", "--no-privileges", "--rows-per-insert=1000", "--no-unlogged-table-data"]
    text = subprocess.run(["pg_dump", *options, url], check=True, capture_output=True).stdout
    text = re.sub(rb"(?m)^(--.*|\\(un)?restrict .*|SET transaction_timeout.*)\n", b"", text)
    return re.sub(rb"\n{3,}", b"\n\n", text).lstrip()


def main(directory):
    directory.mkdir()
    games = {}
    with tempfile.TemporaryDirectory() as scratch, embedded.running(Path(scratch) / "data") as url:
        with Service(url, Path(scratch)) as service:
            club = Club(service)
            for play in (own_rules, quarrel, timeouts, real_cards, running):
                table, name = play(service, club), play.__name__.replace("_", "-")
                view = table.view()
                (directory / f"{name}.jsonl").write_bytes(table.get("/export").content)
                games[name] = {"created": table.created, "totals": [seat["total"] for seat in view["seats"]]}
                games[name] |= {field: view[field] for field in ("status", "seq", "move", "result")}
            [key] = service.http.get("/v1/keys").json()["keys"]
            kept = {"id": club.id, "token": club.tokens[0], "standings": club.read("/standings")}
        raspisnoy("backup", directory / "backup.gz", "--database-url", url).check_returncode()
        (directory / "database.sql").write_bytes(dump(url))
    (directory / "games.json").write_text(
        json.dumps({"key": key, "games": games, "club": kept}, indent=1) + "\n"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
