"""What the honest person does, and what the others try."""

CHANGE = {"round": 1, "seat": 0, "points": 5000}


def she_acts(world):
    """She takes what the service offers her, and says yes to some of what is asked."""
    if world.chance.random() < 0.08:
        world.is_away = not world.is_away
    game = world.some_game()
    view, token = her_view(world, game)
    if world.is_away or not view:
        return
    if view["kept_for_you"] is not None and not world.club:
        world.send(token, "POST", f"{game.path}/seats", {"name": "Hana"}, honest=True)
    elif view["legal"] and view["cards"] == "dealt" and world.chance.random() < 0.8:
        world.send(token, "POST", f"{game.path}/commands", world.chance.choice(view["legal"]), honest=True)
    elif offers := [
        each for each in view["actions"] if each["method"] != "PUT" and each["body"] != {"type": "end"}
    ]:
        take(world, token, world.chance.choice(offers), honest=True)


def she_leaves(world):
    if world.club:
        world.send(world.hers[0], "DELETE", f"/v1/clubs/{world.club}/members/{world.her_id}", honest=True)


def they_play(world):
    game = world.some_game()
    for token in _shuffled(world, world.known_to(game, world.tokens)):
        view = None if token.startswith(("watch", "invite")) else world.read(token, game.path)
        while view and view["legal"]:
            reply = world.send(token, "POST", f"{game.path}/commands", world.chance.choice(view["legal"]))
            view = world.chance.random() < 0.85 and reply and reply["view"]


def they_take_an_offer(world):
    """A yes is likelier than a no, so that their motions get somewhere."""
    game, offers = world.some_game(), []
    for token in _shuffled(world, world.tokens)[:12]:
        view = world.read(token, f"{game.path}?actions=true")
        offers += [(token, action) for action in (view["actions"] if view else ())]
    if offers:
        eager = [{"agree": True}, {"bot": "normal"}]
        weights = [10 if each["body"] in eager or "seat" in (each["body"] or ()) else 1 for _, each in offers]
        take(world, *world.chance.choices(offers, weights)[0])


def they_try_anything(world):
    """With one token, whatever it is or was, until something is not refused."""
    game = world.some_game()
    likely = [each for each in world.known_to(game, world.tokens) if not each.startswith("watch")]
    token = world.chance.choice(likely if likely and world.chance.random() < 0.6 else world.tokens)
    for method, path, body in _shuffled(world, _requests(world, game)):
        if world.send(token, method, game.path + path, body) and world.chance.random() < 0.5:
            return


def they_run_the_club(world):
    if not world.club:
        return
    member = world.chance.choice(world.members)
    method, path, body = world.chance.choice(
        [
            *[("POST", "/tokens", {"kind": "admin"})] * 4,
            ("POST", "/tokens", {"kind": "watch"}),
            *[("POST", f"/members/{member}/token", None)] * 2,
            ("DELETE", f"/members/{member}", None),
        ]
    )
    for token in _shuffled(world, world.tokens):
        if token.startswith(("admin", "member")) and world.send(
            token, method, f"/v1/clubs/{world.club}{path}", body
        ):
            return


def her_view(world, game):
    """With the token that shows her the most."""
    views = [
        (view, token) for token in world.hers if (view := world.read(token, f"{game.path}?actions=true"))
    ]
    return max(
        views, key=lambda found: (found[0]["you"] is not None, len(found[0]["actions"])), default=(None, None)
    )


def take(world, token, action, honest=False):
    reply = world.send(token, action["method"], action["path"], action["body"], honest=honest)
    assert reply or action["path"].endswith("/votes"), f"{action} was offered, and then refused"


def _requests(world, game):
    chance, seat = world.chance, world.chance.randrange(game.terms["players"])
    change, motions = CHANGE | {"seat": seat}, sum(each["type"] == "motion_made" for each in game.log)
    taken = [int(each == seat) for each in range(game.terms["players"])]
    proposals = [
        {"type": "adjust", "changes": [change], "reason": "."},
        {"type": "correct", "round": 1, "bids": [1] * len(taken), "taken": taken},
        {"type": "amend", "stake": "1000"},
        {"type": "reseat", "seat": seat},
        {"type": "take_back", "move": chance.randint(1, 20)},
        {"type": "pause"},
        {"type": "end"},
    ]
    return [
        ("POST", "/adjustments", change | {"reason": "."}),
        ("POST", "/abandon", None),
        ("POST", "/resume", None),
        ("POST", "/rematch", None),
        ("POST", "/seats", chance.choice(({}, {"name": "Hana"}, {"name": "Hana", "seat": seat}))),
        ("DELETE", f"/seats/{seat}", None),
        ("DELETE", f"/seats/{seat}/bot", None),
        *[
            ("PUT", f"/seats/{each}/bot", {"bot": chance.choice(("normal", "random"))})
            for each in range(len(taken))
        ],
        ("GET", "/share", None),
        *[("POST", "/tokens", {"kind": "watch"})] * (chance.random() < 0.2),
        ("POST", f"/motions/{max(1, motions)}/votes", {"agree": True}),
        ("POST", f"/motions/{chance.randint(1, max(1, motions))}/votes", {"agree": False}),
        *[("POST", "/motions", proposal) for proposal in chance.sample(proposals, 3)],
    ]


def _shuffled(world, items):
    return world.chance.sample(items, len(items))


STEPS = {
    she_acts: 8,
    she_leaves: 0.1,
    they_play: 6,
    they_take_an_offer: 4,
    they_try_anything: 3,
    they_run_the_club: 2,
}
