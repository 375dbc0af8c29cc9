import re
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from threading import Barrier

import pytest
from msgspec import to_builtins

from raspisnoy_domain import Bid, DeclareJoker, PlayCard, Refusal, decide, evolve, legal, new_game
from raspisnoy_domain.rules.cards import DECK
from raspisnoy_domain.words.phrasebook import sentences
from tests.api_spec.contract import SCHEMAS
from tests.service.checks import problem
from tests.serving import SHORT


def moves_in(table):
    return [event for event in table.events() if "move" in event]


def test_a_move_is_answered_with_its_own_event_and_the_table_now(service):
    table = service.create(3)
    table.play(5)
    seat, command = table.next_move()
    reply = table.send(seat, command).json()
    event = table.events()[reply["seq"] - 1]
    assert (event["move"], event["seat"], event["by"], event["hash"]) == (6, seat, "player", reply["hash"])
    assert reply["view"] | {"now": None} == table.view(seat) | {"now": None}
    assert (reply["view"]["last_move"], reply["view"]["round"]["number"]) == (event, 2)


def test_a_retry_gets_the_same_answer_however_late_and_on_whichever_process(service, other_service):
    table = service.create(3, rules=SHORT)
    sent = []
    while table.view()["turn"] is not None:
        seat, command = table.next_move()
        first = table.send(seat, command).json()
        assert table.send(seat, command).json()["hash"] == first["hash"]
        sent.append((seat, command, first))
    for seat, command, first in sent:
        again = table.on(other_service).send(seat, command).json()
        assert [again[field] for field in ("move", "seq", "hash")] == [
            first[field] for field in ("move", "seq", "hash")
        ]
        assert again["view"]["status"] == "finished"
    assert len(moves_in(table)) == len(sent)


def test_any_other_move_but_the_next_is_stale(service):
    table = service.create(3)
    seat, made = table.next_move()
    table.send(seat, made)
    other = (seat + 1) % 3
    for who, command in [
        (seat, made | {"tricks": 1}),
        (other, made),
        *((other, made | {"move": n}) for n in (0, -1, 3, 10**25)),
    ]:
        assert problem(table.send(who, command), 409, "stale_move")["next_move"] == 2
    problem(table.send(seat, made | {"move": 2}), 409, "not_your_turn")


def refusals_at(game):
    """One command for each way in which the seat on turn can be refused here."""
    move, found = game.move + 1, {}
    tries = [Bid(move, tricks) for tricks in range(-1, 5)] + [PlayCard(move, card) for card in DECK]
    for command in [*tries, DeclareJoker(move, "low"), DeclareJoker(move, "low", "H")]:
        try:
            decide(game, game.turn, command)
        except Refusal as refusal:
            found[refusal.code] = command
    return found


def test_every_refusal_of_a_move_carries_legal_and_stores_nothing(service):
    wanted = {
        "wrong_phase", "bid_out_of_range", "dealer_bid_forbidden", "too_many_passes", "card_not_in_hand",
        "joker_needs_call", "joker_needs_suit", "joker_names_no_suit", "must_follow_suit", "must_play_highest",
        "must_trump",
    }  # fmt: skip
    table, game = service.create(3, practice_seed="refusals"), new_game(3, "refusals")
    while wanted:
        seat, allowed = game.turn, legal(game, game.turn)
        assert allowed, f"never met: {wanted}"
        for code, command in refusals_at(game).items():
            if code in wanted:
                wanted.remove(code)
                assert problem(table.send(seat, to_builtins(command)), 422, code)["legal"] == to_builtins(
                    allowed
                )
        demands = [command for command in allowed if isinstance(command, DeclareJoker) and command.suit]
        command = (demands or allowed)[0]
        assert table.send(seat, to_builtins(command)).json()["seq"] == game.seq + 1
        game = reduce(evolve, decide(game, seat, command), game)


WORDS = {
    language: sentences("raspisnoy_domain.words")[language] | sentences("raspisnoy_service.words")[language]
    for language in ("en", "ru")
}
KEYS = {key for key in WORDS["en"] if key.startswith("requests.")} | {
    next(
        (key for topic in ("problems", "club") if (key := f"{topic}.{code}") in WORDS["en"]),
        f"refusals.{code}",
    )
    for code in SCHEMAS["ErrorCode"]["enum"]
}


@pytest.mark.parametrize("key", sorted(KEYS - {"problems.unreadable_sheet"}))
def test_every_code_has_words_in_both_languages_with_the_same_facts(key):
    english, russian = WORDS["en"][key], WORDS["ru"][key]
    assert re.search("[а-я]", russian)
    assert not re.search("[а-я]", english)
    assert set(re.findall(r"{\w+", english)) == set(re.findall(r"{\w+", russian))


@pytest.mark.parametrize(
    ("accept", "russian"),
    [("ru", True), ("RU-ru", True), ("de, ru;q=0.5", True), ("en;q=0.4, ru;q=0.9", True),
     ("en, ru;q=0.9", False), ("ru;q=0", False), ("rup", False), ("*", False), ("ru;q=x;;,", False)],
)  # fmt: skip
def test_a_refusal_is_in_russian_if_that_is_asked(service, accept, russian):
    table = service.create(3)
    seat, command = table.next_move()
    reply = table.send(seat, command | {"tricks": 2}, headers={"Accept-Language": accept})
    assert reply.json()["detail"] == ("Заказать можно от 0 до 1." if russian else "A bid is from 0 to 1.")


@pytest.mark.parametrize("same", [True, False], ids=["one command", "two commands"])
def test_twenty_clients_racing_for_one_move_over_two_processes_make_one_event(service, other_service, same):
    table = service.create(4)
    for move in range(1, 4):
        seat, command = table.next_move()
        commands = [command | {"tricks": 0 if same else client // 2 % 2} for client in range(20)]
        together = Barrier(20)

        def race(client, seat=seat, commands=commands, together=together):
            together.wait()
            return table.on((service, other_service)[client % 2]).send(seat, commands[client])

        with ThreadPoolExecutor(20) as pool:
            replies = list(pool.map(race, range(20)))
        [event] = moves_in(table)[move - 1 :]
        for command, reply in zip(commands, replies, strict=True):
            if command["tricks"] == event["tricks"]:
                assert (reply.status_code, reply.json()["hash"]) == (200, event["hash"])
            else:
                problem(reply, 409, "stale_move")


def test_a_cache_that_is_behind_causes_no_wrong_refusal_and_no_stale_read(service, other_service):
    here = service.create(3, rules={"max_cards": 3})
    there = here.on(other_service)
    for gap in (1, 2, 3, 5, 150):
        here.play(gap)
        assert there.send(*here.next_move()).status_code == 200
        made = there.play(1)["move"]
        assert here.view()["move"] == made
