"""A typed round, and what two logs must share to be the same game."""

from msgspec.structs import replace

from raspisnoy_domain.log.events import MoveEvent, command_of
from raspisnoy_projections.replay.frames import standing

EXAMPLE = """\
Players: Anna, Boris, Vera
Rules: {"undertrick": "whole_bid"}

Round 4: simple, dealer Boris, trump K♥
Anna: J♠ Q♠ K♠ K♦
Boris: 8♠ 7♥ J♥ 6♣
Vera: A♠ 8♥ 9♦ K♣
Bids: Vera 1, Anna 3, Boris 1
1. K♣ K♦ 6♣
2. 8♥ Q♠ J♥
3. 7♥ A♠ K♠
4. 8♠ 9♦ J♠
Points: Anna -30, Boris 2, Vera 10
"""
UNFINISHED = EXAMPLE.partition(" Q♠ J♥")[0] + "\n"
"""It stops after move 7, with Anna to play."""
REVOKE = EXAMPLE.replace("1. K♣ K♦ 6♣", "1. K♣ K♦ 8♠")


def moves(log, number):
    """Those of a round that stand, each with its seat and without its number."""
    made = [event for event in standing(log, number) if isinstance(event, MoveEvent)]
    return [(move.seat, replace(command_of(move), move=0)) for move in made]
