"""Plays a few games on a new service, and keeps their exports and its database: `python -m tests.golden.make DIR`.

Run it once for a new format. The files of an older format are a promise, and are never made again.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from raspisnoy_service import embedded
from tests.serving import Service


def three_players(service):
    rules = {
        "max_cards": 3,
        "specials": ["blind", "misere"],
        "special_multiplier": 2,
        "undertrick": "whole_bid",
    }
    table = service.create(
        [{"name": "Аня", "entropy": "c0ffee"}, {"name": "Борис"}, {}], rules=rules, stake="0.05"
    )
    table.join("Вера 🃏", entropy="ab" * 32)
    table.play(20)
    adjust(table, 2, 1, -7.5, 'Ошибка в счёте: "5"/\n\x1b[2J\u2028\\')
    table.play()
    adjust(table, 1, 0, 100, "=1+1")
    return table


def four_players(service):
    rules = {"max_cards": 2, "specials": ["no_trump"], "double_all_tricks": False, "settlement": "pairwise"}
    seats = [{"name": "Глеб"}, {"bot": "normal"}, {"bot": "random"}, {}]
    table = service.create(seats, rules=rules, stake="1.125", turn_seconds=1, visibility="public")
    table.request("PUT", "/seats/3/bot", table.host, json={"bot": "normal"}).raise_for_status()
    while not any(event.get("by") == "timeout" for event in table.events()):
        table.read("/events", after=table.view()["seq"], wait=2)
    table.request("PUT", "/seats/0/bot", table.host, json={"bot": "normal"}).raise_for_status()
    table.get("/stream")
    table.request("DELETE", "/seats/0/name", table.host).raise_for_status()
    return table


def five_players(service):
    """Abandoned in a blind round, before its deal."""
    rules = {
        "max_cards": 1,
        "specials": ["golden", "blind"],
        "max_passes_in_a_row": 1,
        "clean_misere_bonus": 0,
    }
    table = service.create(5, rules=rules, practice_seed="урок")
    table.play(5 * 10 + 5 * 5 + 2)
    table.request("POST", "/abandon", table.host).raise_for_status()
    return table


def six_players(service):
    """Still running, after rounds that dealt the whole deck."""
    rules = {"specials": [], "dealer_restriction_from": None, "trump_beats_led_joker": True}
    table = service.create(6, rules=rules, turn_seconds=604_800)
    table.play(6 * (2 + 3 + 4 + 5 + 6 + 7 + 7) + 9)
    return table


def adjust(table, round, seat, points, reason):
    body = {"round": round, "seat": seat, "points": points, "reason": reason}
    table.request("POST", "/adjustments", table.host, json=body).raise_for_status()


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
            for play in (three_players, four_players, five_players, six_players):
                table = play(service)
                view = table.view()
                name = f"{len(view['seats'])}-players"
                (directory / f"{name}.jsonl").write_bytes(table.get("/export").content)
                games[name] = {"created": table.created, "totals": [seat["total"] for seat in view["seats"]]}
                games[name] |= {field: view[field] for field in ("status", "seq", "move", "result")}
            [key] = service.http.get("/v1/keys").json()["keys"]
        (directory / "database.sql").write_bytes(dump(url))
    (directory / "games.json").write_text(json.dumps({"key": key, "games": games}, indent=1) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
