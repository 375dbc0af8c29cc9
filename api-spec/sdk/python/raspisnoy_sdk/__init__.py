"""A client for a Raspisnoy service.

seat = Client(url).join(game_id, invite_token, name="Anna")
for view in seat.turns():
    seat.play(view["legal"][0])
"""

from .client import Client, Club, Created
from .errors import Alarm, Refusal, Unreachable
from .game import Game
from .seat import Seat

__all__ = ["Alarm", "Client", "Club", "Created", "Game", "Refusal", "Seat", "Unreachable"]
