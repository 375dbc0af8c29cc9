"""`raspisnoy`, with faults that the service once had. The file that PLANTED names says which is switched on."""

import os
from pathlib import Path

from raspisnoy_domain.log.events import SeatReclaimed
from raspisnoy_domain.play import carrying, referee, terms
from raspisnoy_service.api import caller
from raspisnoy_service.cli import main
from raspisnoy_service.engine import clock


async def _always(*_):
    return True


FAULTS = {
    "the host decides alone": (terms, "_authority", lambda *_: "host"),
    "a host token outlives its maker": (caller, "maker_stands", _always),
    "late after two minutes": (clock, "patience", lambda _: 120),
    "bots play on": (referee, "due_to_absence", lambda _: None),
    "one witness is enough": (
        carrying,
        "reclaimed",
        lambda game, motion, seat: SeatReclaimed(motion.made.motion, seat, game.rounds_scored + 1),
    ),
}


def _plant(fault, module, name, broken):
    sound, switch = getattr(module, name), Path(os.environ["PLANTED"])
    setattr(module, name, lambda *given: (broken if switch.read_text() == fault else sound)(*given))


# Also in a worker, which imports this module under another name.
for fault, place in FAULTS.items():
    _plant(fault, *place)

if __name__ == "__main__":
    main()
