"""The end of a run: the others go away for good, and she comes back."""

from tests.consent.model.circumstances import wait
from tests.consent.model.people import her_view, take
from tests.consent.model.rules import table_now
from tests.consent.world import Broken
from tests.waiting import DAY

MOST_STEPS = 80


def she_comes_back(world, game):
    """She gets her seat back, what was played in her name does not count, and she can bring the game to its end."""
    table = table_now(game)
    if table.seat is None or table.is_vouched_away or game.terms["cards"] == "real":
        return
    view, token = her_view(world, game)
    if view and table.is_displaced:
        if not (objection := _offer(view, "POST", "/votes")):
            raise Broken(3, "she cannot object to the loss of her seat", world)
        take(world, token, objection, honest=True)
        if not table.usurped <= set(world.view(game)["disputed"]):
            raise Broken(1, f"rounds {table.usurped} were played in her name, and count", world)
    for _ in range(MOST_STEPS):
        view, token = her_view(world, game)
        # The club's admin can take her token away, and an excuse after a pause runs on the real clock.
        if not view or view["status"] != "running" or table.seat not in (view["you"], view["coming_to_you"]):
            return
        if not _goes_on(world, game, view, token):
            if view["resumed_by"] is not None or view["coming_to_you"] is not None:
                return
            wait(world, game, DAY + 1)
    raise Broken(3, "she cannot bring the game to its end", world)


def _goes_on(world, game, view, token):
    if view["legal"] and not view["seats"][view["you"]]["bot"]:
        return world.send(token, "POST", f"{game.path}/commands", view["legal"][0], honest=True)
    is_restored = view["pause"] and view["pause"]["cause"] == "restored"
    action = (
        _offer(view, "POST", "/motions", {"type": "end"})
        if is_restored
        else _offer(view, "DELETE", "/bot")
        or _offer(view, "POST", "/resume")
        or (
            view["turn"] != view["you"]
            and _offer(view, "PUT", f"/seats/{view['turn']}/bot", {"bot": "normal"})
        )
    )
    if action:
        take(world, token, action, honest=True)
    return action


def _offer(view, method, path, body=None):
    fitting = (each for each in view["actions"] if each["method"] == method and each["path"].endswith(path))
    return next((each for each in fitting if body in (None, each["body"])), None)
