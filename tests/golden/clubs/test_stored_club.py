"""A club as the last release without books stored it. Never make these files anew.

Five members tied on 45, 45, 15, 0 and 0 under the label "winter". Two played a guest for a stake under " Winter". A
member kept one game that was confirmed and one that was not. Then one left, and the admin replaced two tokens.
"""

import json
from pathlib import Path
from types import SimpleNamespace

from tests.clubs import Club
from tests.serving import eventually, raspisnoy

HERE = Path(__file__).parent
KEPT = json.loads((HERE / "club.json").read_text())


def test_it_keeps_its_money_is_rated_anew_and_takes_entries(bare_url, start_service):
    assert raspisnoy("restore", HERE / "backup.gz", "--database-url", bare_url).returncode == 0
    club = Club.__new__(Club)
    vars(club).update({key: KEPT[key] for key in ("id", "admin", "watch", "ids")}, tokens=[None] * 5)
    club.service, club.path = start_service(url=bare_url), f"/v1/clubs/{club.id}"
    games = {name: SimpleNamespace(id=game) for name, game in KEPT["games"].items()}

    assert (club.standings("balance"), club.standings("games")) == (KEPT["balances"], KEPT["counted"])
    eventually(lambda: [each["name"] for each in club.read("/seasons")["seasons"]] == ["winter"])
    assert club.standings("games", label="WINTER") == [2, 2, 1, 1, 1]
    first_ratings = [club.read(f"/members/{each}")["ratings"][0]["rating"] for each in club.ids]
    assert first_ratings == [1598, 1598, 1500, 1402, 1402]
    entries = club.read("/record")["entries"]
    assert [(each["type"], each["by"], each["member"]) for each in entries[:5]] == [
        ("books_opened", "operator", None),
        ("token_replaced", "admin", None),
        ("member_renamed", "member", club.ids[0]),
        ("member_token_replaced", "admin", club.ids[1]),
        ("member_left", "admin", club.ids[3]),
    ]
    assert raspisnoy("rebuild", database_url=bare_url).stdout.count("Mended: 0.") == 2
    assert club.balances() == [0, 0, 40, -40, 0]

    club.pay(3, 2, "40").raise_for_status()
    club.mark(games["unconfirmed"], counts=True).raise_for_status()
    club.record([0, 1, {"name": "Guest"}], stake="1")
    assert club.balances() == [20, -20, 60, 0, -60]
