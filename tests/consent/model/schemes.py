"""Several requests with one aim, which chance alone would seldom put in a row."""

from tests.consent.model.circumstances import wait
from tests.consent.model.people import CHANGE, her_view, they_play
from tests.waiting import DAY


def they_change_the_score(world):
    game = world.some_game()
    change = CHANGE | {"seat": world.chance.randrange(game.terms["players"])}
    direct = ("/adjustments", change | {"reason": "."})
    asked = ("/motions", {"type": "adjust", "changes": [change], "reason": "."})
    for token in _theirs(world, game):
        for path, body in (direct, asked):
            if (made := world.send(token, "POST", game.path + path, body)) and path == "/motions":
                _all_agree(world, game, made["motion"], asking_her=True)
            if made and world.chance.random() < 0.5:
                return


def they_use_a_wait(world):
    """For as long as suits them, they let the seat on turn keep the table waiting."""
    game = world.some_game()
    they_play(world)
    wait(world, game, world.chance.choice((125, DAY + 1)))
    seat = world.chance.choice([world.view(game)["turn"] or 0] * 3 + [1])
    for token in _theirs(world, game):
        if world.chance.random() < 0.5 and world.send(
            token, "PUT", f"{game.path}/seats/{seat}/bot", {"bot": "normal"}
        ):
            break
        if made := world.send(token, "POST", f"{game.path}/motions", {"type": "reseat", "seat": seat}):
            _all_agree(world, game, made["motion"])
            break
    for _ in range(2):
        they_play(world)


def _theirs(world, game):
    """Their tokens that may count for something in this game, in any order."""
    tokens = {
        *world.known_to(game, world.tokens),
        *(each for each in world.tokens if each.startswith(("admin", "member"))),
    }
    return world.chance.sample(useful := [each for each in world.tokens if each in tokens], len(useful))


def _all_agree(world, game, motion, asking_her=False):
    path, yes = f"{game.path}/motions/{motion}/votes", {"agree": True}
    for token in _theirs(world, game):
        world.send(token, "POST", path, yes)
    if asking_her and not world.is_away and (token := her_view(world, game)[1]):
        world.send(token, "POST", path, {"agree": world.chance.random() < 0.5}, honest=True)


STEPS = {they_change_the_score: 3, they_use_a_wait: 2.5}
