"""Joins a table and plays to the end: python play.py URL GAME_ID INVITE_TOKEN NAME

The seat is kept in a file. Stop the program and run it again, and it plays on. At the end it keeps the service's
seal on the game, which `raspisnoy verify --seal` holds against any later export.
"""

import json
import os
import random
import sys
from pathlib import Path
from urllib.parse import quote

from raspisnoy_sdk import Alarm, Client, Refusal, Unreachable


def main(url: str, game: str, invite: str, name: str) -> None:
    client, file = Client(url), Path(quote(f"{game}-{name}.seat", safe=""))

    def keep(saved: str) -> None:
        file.with_suffix(".new").write_text(saved)
        file.with_suffix(".new").replace(file)

    if file.exists():
        seat = client.resume(file.read_text(), keep=keep)
    else:
        seat = client.join(game, invite, name=name, keep=keep)
    for view in seat.turns():
        try:
            made = seat.play(random.choice(view["legal"]))  # your strategy goes here
            print("move", made["move"], flush=True)
        except Refusal as refusal:
            if refusal.status != 409:  # the timer, a pause or a take-back came first
                raise
    file.with_suffix(".seal").write_text(json.dumps(seat.request("GET", "/seal")))
    view = seat.view()  # raises an Alarm if the log, which the seal covers, contradicts this seat
    print(f"{view['status']}: seat {seat.number} has {view['seats'][seat.number]['total']}")


if __name__ == "__main__":
    os.umask(0o077)  # the file holds the seat's secrets
    try:
        main(*sys.argv[1:]) if len(sys.argv) == 5 else sys.exit(__doc__)
    except (Refusal, Unreachable, Alarm) as error:
        sys.exit(str(error))
