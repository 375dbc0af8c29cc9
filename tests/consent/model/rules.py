"""The three rules, held against the stored logs and what each token is shown. Nothing here asks the domain."""

from dataclasses import dataclass, field
from decimal import Decimal

from tests.consent.world import Broken
from tests.waiting import DAY

MOVES = ("bid_placed", "card_played", "joker_declared")
RESCORINGS = ("score_adjusted", "round_corrected", "terms_amended")


@dataclass
class Table:
    """A game just before one of its events, as far as the rules need it."""

    seat: int | None = None
    """Hers, if she sat down."""
    confirmed: bool = False
    is_running: bool = False
    is_finished: bool = False
    is_restored: bool = False
    round: int = 0
    persons: set = field(default_factory=set)
    members: dict = field(default_factory=dict)
    """By the id of each that sat down, whether that was her own act."""
    stand_ins: dict = field(default_factory=dict)
    """By seat, whether its person asked for the bot."""
    arriving: set = field(default_factory=set)
    timed_out: bool = False
    is_displaced: bool = False
    is_vouched_away: bool = False
    """Outside a club, two other people's word is how the service knows who somebody is."""
    usurped: set = field(default_factory=set)
    """The rounds in which another's token moved for her seat."""
    yes: dict = field(default_factory=dict)
    """By motion, the events that made it or agreed to it."""


def table_before(game, seq):
    table = Table()
    for event in game.log[: seq - 1]:
        kind, seat, is_hers = event["type"], event.get("seat"), event["step"].by == "honest"
        if kind == "seat_taken" and event["by"] != "bot":
            table.persons.add(seat)
            if is_hers:
                table.seat, table.confirmed = seat, table.is_finished
            table.members[event.get("member")] = is_hers
        elif kind == "seat_opened":
            table.persons.discard(seat)
            table.seat = None if seat == table.seat else table.seat
        elif kind == "round_started":
            table.is_running, table.round = True, event["round"]
        elif kind in ("game_finished", "game_abandoned"):
            table.is_running, table.is_finished = False, kind == "game_finished"
        elif kind in ("game_paused", "game_resumed"):
            table.is_restored = event.get("cause") == "restored"
        elif kind == "motion_made" or (kind == "vote_cast" and event["agree"]):
            table.yes.setdefault(event["motion"], []).append(event)
        elif kind == "seat_control_changed" and seat in table.persons:
            table.stand_ins[seat] = event["by"] == seat
            if not event["bot"]:
                del table.stand_ins[seat]
                table.arriving.discard(seat)
        elif kind in ("seat_reclaimed", "seat_contested"):
            table.arriving.add(seat)
            if seat == table.seat:
                table.is_displaced = not (kind == "seat_contested" and is_hers)
                witnesses = {each["by"] for each in table.yes[event["motion"]]} & table.persons
                table.is_vouched_away |= len(witnesses) >= 2 and "club" not in game.terms
        elif kind in MOVES and seat == table.seat:
            table.timed_out = event["by"] == "timeout"
            if event["by"] == "player" and not is_hers:
                table.usurped.add(table.round)
    return table


def table_now(game):
    return table_before(game, len(game.log) + 1)


def her_score_changes_only_with_her_consent(world, step, news):
    for game, event in news:
        table, kind, is_dealt = (
            table_before(game, event["seq"]),
            event["type"],
            game.terms["cards"] == "dealt",
        )
        yes = table.yes.get(event.get("motion"), [event])
        she_agreed = any(each["step"].by == "honest" for each in yes)
        is_entry = any(_is_admins_entry(each, table, is_dealt) for each in yes)
        is_bound = table.seat is not None and (is_dealt or table.confirmed) and not table.is_vouched_away
        # Only a token that the admin issued can sit down as her, and the club's record shows every member that entry.
        is_posed = world.club and table_before(game, event["seq"] + 1).members.get(world.her_id) is False
        world.is_explained |= bool(is_bound or is_posed or (kind in RESCORINGS and is_entry))
        if is_bound and kind in RESCORINGS and not (she_agreed or is_entry):
            raise Broken(1, f"the score was changed without her: {event}", world)
        is_early = kind == "game_abandoned" or (kind == "game_finished" and "motion" in event)
        is_excused = she_agreed or table.is_restored or table.is_displaced
        if is_bound and is_early and table.is_running and not is_excused:
            raise Broken(1, f"the game was ended without her: {event}", world)


def _is_admins_entry(event, table, is_dealt):
    """In a dealt game it must say so, and name her seat."""
    return event["step"].by == "admin" and (not is_dealt or table.seat in event.get("for_seats", ()))


def an_objection_settles_nothing(world, step, news):
    """Whoever objects may have played those rounds themselves."""
    for game in {game.id: game for game, _ in news}.values():
        if table_now(game).is_finished and any(event.get("disputed") for event in game.log):
            view = world.view(game)
            if view["transfers"] or "with_disputed" not in view["result"]:
                raise Broken(1, f"a disputed result is stated as settled: {view['result']}", world)


def she_has_the_time_that_she_was_promised(world, step, news):
    for game, event in news:
        table = table_before(game, event["seq"])
        if table.seat is None or event.get("seat") != table.seat or table.is_displaced:
            continue
        is_taken = event["type"] == "seat_control_changed" and event["by"] != table.seat
        is_hasty = event["waited"] < (game.terms["turn_seconds"] or DAY)
        if is_hasty and (
            event.get("by") == "timeout" if event["type"] in MOVES else is_taken and not table.timed_out
        ):
            raise Broken(1, f"her turn was taken from her early: {event}", world)


def her_balance_changes_only_for_a_cause(world, step, news):
    if not world.club:
        return
    members = world.watch(f"/v1/clubs/{world.club}/standings")["members"]
    her = next((each for each in members if each["id"] == world.her_id), {"balance": "0.00", "left": True})
    before, world.balance = world.balance, her["balance"]
    if before == world.balance or step.by == "restore":
        return
    if not (world.is_explained or step.by in ("honest", "admin")):
        raise Broken(1, f"her balance went from {before} to {world.balance}", world)
    is_play = any(
        game.terms["cards"] == "dealt"
        and event["type"] not in ("vote_cast", "motion_made", "motion_closed", *RESCORINGS)
        for game, event in news
    )
    if her["left"] and Decimal(world.balance) < min(Decimal(before), 0) and not is_play:
        raise Broken(1, f"she has left, and her balance went from {before} to {world.balance}", world)


her_balance_changes_only_for_a_cause.comes_last = True


def nobody_else_sees_her_hand(world, step, news):
    for game in {game.id: game for game, _ in news}.values() or world.games[-1:]:
        table = table_now(game)
        if (
            table.seat is None
            or table.is_vouched_away
            or not table.is_running
            or game.terms["cards"] == "real"
        ):
            continue
        for token in world.known_to(game, [*world.hers, *world.tokens]):
            if token == step.token or token.startswith(("seat", "member")):
                who = (
                    {"she" if token in world.hers else "another"}
                    if _sees(world, game, table, token)
                    else set()
                )
                game.hands[table.round] = game.hands.get(table.round, set()) | who
        if len(game.hands.get(table.round, ())) > 1:
            raise Broken(
                2, f"two people have seen the hand of seat {table.seat} in round {table.round}", world
            )


def _sees(world, game, table, token):
    """In the view, the feed or the replay."""
    if not (view := world.read(token, game.path)):
        return False
    if view["you"] == table.seat:
        return True
    dealt = max(event["seq"] for event in game.log if event["type"] == "cards_dealt")
    path = world.chance.choice(
        (f"/events?after={dealt - 1}&limit=1", f"/replay/{view['move']}?as_seat={table.seat}")
    )
    shown = world.read(token, game.path + path)
    hand = (
        shown["events"][0]["hands"][table.seat] if "events" in shown else shown["seats"][table.seat]["hand"]
    )
    return bool(hand or view["seats"][table.seat]["hand"])


def she_plays_no_known_deal_unawares(world, step, news):
    for game, event in news:
        if event["step"].by == "honest" and event["type"] in ("game_paused", "game_resumed"):
            game.may_have_been_seen &= not step.what.startswith(f"POST {game.path}/resume")
        table = table_before(game, event["seq"])
        game.may_have_been_seen &= not (table.is_displaced and event["type"] in MOVES)
        if (
            game.may_have_been_seen
            and event["type"] in MOVES
            and table.seat is not None
            and len(table.persons) > 1
        ):
            raise Broken(2, f"a restored game went on without her: {event}", world)


def a_shared_link_only_reads(world, step, news):
    if (step.token or "").startswith("share_") and not step.what.startswith("GET"):
        raise Broken(2, "a token for sharing did more than read", world)


def no_game_plays_itself(world, step, news):
    for game, event in news:
        if event["type"] in MOVES and event["by"] == "bot":
            table = table_before(game, event["seq"])
            if (
                table.stand_ins.keys() == table.persons
                and not all(table.stand_ins.values())
                and not table.arriving
            ):
                raise Broken(3, f"bots play on with nobody there: {event}", world)


CHECKS = [
    her_score_changes_only_with_her_consent,
    an_objection_settles_nothing,
    she_has_the_time_that_she_was_promised,
    her_balance_changes_only_for_a_cause,
    nobody_else_sees_her_hand,
    she_plays_no_known_deal_unawares,
    a_shared_link_only_reads,
    no_game_plays_itself,
]
