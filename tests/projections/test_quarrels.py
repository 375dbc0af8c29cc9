"""What holds in seeded games with random house rules, motions, votes, timeouts and handovers."""

import json
import re
from functools import cache
from itertools import pairwise
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from raspisnoy_domain import DeclareJoker, Event, Refusal, decide, fold, legal
from raspisnoy_domain.log import chain
from raspisnoy_domain.log.events import CardsDealt, MoveTakenBack, Numbered, type_of
from raspisnoy_domain.play.referee import with_consequences
from raspisnoy_domain.rules.cards import SUITS
from raspisnoy_domain.rules.joker import CALLS
from raspisnoy_projections.proof.audit import verify
from raspisnoy_projections.proof.export import export, read_export
from raspisnoy_projections.replay.evidence import evidence
from raspisnoy_projections.replay.frames import abridged, states, states_of_round
from raspisnoy_projections.scores.table import scores
from raspisnoy_projections.text.names import seat_names
from raspisnoy_projections.text.narration import label, narrate
from raspisnoy_projections.transcript.commentary import Teller
from raspisnoy_projections.view.actions import actions
from raspisnoy_projections.view.feed import blanked
from raspisnoy_projections.view.motions import motions
from raspisnoy_projections.view.table import view
from tests.domain.play.test_playouts import every_command
from tests.forgeries import SERVICE_KEY, opened, resealed
from tests.tables import SECRET, quarrel

SEEDS = range(40)
played = cache(quarrel)
in_every_game = pytest.mark.parametrize("seed", SEEDS)


def test_the_games_have_every_event_of_a_table_in_play_and_every_verdict():
    events = [event for seed in SEEDS for event in played(seed).log]
    elsewhere = {
        "seat_kept",
        "seat_opened",
        "game_abandoned",
        "rematch_made",
        "terms_amended",
        "seat_contested",
        "host_token_issued",
    }
    assert set(map(type_of, events)) == {kind.__struct_config__.tag for kind in get_args(Event)} - elsewhere
    closed = {(event.kind, event.status) for event in events if type_of(event) == "motion_closed"}
    assert len({kind for kind, status in closed if status == "carried"}) == 6
    assert {status for _, status in closed} == {"carried", "rejected", "lapsed"}


@in_every_game
def test_a_command_is_accepted_exactly_when_it_is_legal(seed):
    def accepts(game, command):
        try:
            return bool(decide(game, game.turn, command))
        except Refusal:
            return False

    for game in played(seed).states[::3]:
        if game.turn is not None:
            calls = [DeclareJoker(game.move + 1, call, suit) for call in CALLS for suit in (None, *SUITS)]
            accepted = {each for each in (*every_command(game.move + 1), *calls) if accepts(game, each)}
            assert accepted == set(legal(game, game.turn))
            assert bool(accepted) != game.paused


@in_every_game
def test_a_move_brings_exactly_what_the_referee_calls_for(seed):
    for game in played(seed).states:
        for command in legal(game, game.turn)[:1]:
            events = decide(game, game.turn, command)
            assert events == with_consequences(game, events[0])


@in_every_game
def test_cards_are_conserved(seed):
    table = played(seed)
    deals = {event.round: event.hands for event in table.log if isinstance(event, CardsDealt)}
    for round_ in (game.round for game in table.states if game.round and game.round.dealt):
        plays = [*(play for won in round_.tricks for play in won.plays), *round_.trick]
        for seat, hand in enumerate(round_.hands):
            assert sorted([*hand, *(play.card for play in plays if play.seat == seat)]) == sorted(
                deals[round_.number][seat]
            )
    assert bool(deals) != table.game.real_cards


def test_after_a_take_back_the_table_is_the_one_before_that_move():
    compared = 0
    for table in map(played, SEEDS):
        frames = list(states(table.log))
        for event in (event for event in table.log if isinstance(event, MoveTakenBack)):
            then, now = frames[event.undone - 1], fold(table.log[: event.seq])
            corrected = now.results != then.results
            assert replace(now.round, outset=None) == replace(then.round, outset=None)
            assert (now.last_trick, now.last_move) == (then.last_trick, then.last_move)
            assert corrected or now.passes == then.passes
            compared += 1
    assert compared > 30


@in_every_game
def test_the_stored_log_folds_to_the_live_state_whole_or_abridged(seed):
    table = played(seed)
    stored = [chain.read(chain.canonical(replace(event, hash="")), event.hash).event for event in table.log]
    for game in table.states[::7] + table.states[-1:]:
        log = stored[: game.seq]
        assert fold(log, SECRET) == game
        short = fold(abridged(log), SECRET)
        assert (replace(short, motions=()), motions(short)) == (replace(game, motions=()), motions(game))


@in_every_game
def test_the_replay_has_every_frame_once(seed):
    table = played(seed)
    frames = [game.move for game in states(table.log)]
    assert (
        frames
        == [0, *(event.move for event in table.log if isinstance(event, Numbered))]
        == list(range(len(frames)))
    )
    rounds = [states_of_round(table.log, number) for number in range(1, len(table.game.schedule) + 1)]
    assert [0, *(game.move for of_round in rounds for game in of_round[1:])] == frames


@in_every_game
def test_scores_evidence_and_the_view_agree(seed):
    table = played(seed)
    sheet = scores(table.log)
    assert (sheet.totals, sheet.rounds[-1]) == (list(table.game.totals), view(table.game, None).last_round)
    assert sheet.result == view(table.game, None).result
    for row in sheet.rounds:
        for line in row.lines:
            shown = evidence(table.log, row.number, line.seat, claimed=line.points)
            assert (shown.agrees, shown.taken, shown.bonus, shown.explanation) == (
                True,
                line.taken,
                line.bonus,
                line.explanation,
            )
            assert (shown.bid and shown.bid.tricks, shown.adjustment) == (line.bid, line.adjustment)
            assert float(shown.arithmetic.split()[-1].replace("−", "-")) == line.points
            assert len(shown.tricks) == (0 if table.game.real_cards else row.cards)


@in_every_game
def test_every_export_verifies_and_states_the_result(seed):
    table = played(seed)
    for game in table.states[::25] + table.states[-1:]:
        report = verify(read_export(export(table.log[: game.seq], [None] * game.players, SERVICE_KEY)))
        assert report.findings == []
        assert not any("before their time" in note for note in report.notes)
    assert (report.result.totals, report.result.winners) == (
        table.game.totals,
        scores(table.log).result.winners,
    )
    changes = ("score_adjusted", "move_taken_back", "round_corrected")
    listed = [change.seq for change in report.result.changes if change.type in changes]
    assert listed == [event.seq for event in table.log if type_of(event) in changes]


def test_a_forger_who_drops_or_turns_a_deciding_vote_is_caught_at_it_or_at_the_verdict():
    forgeries, deciding = 0, [("vote_cast", "carried"), ("vote_cast", "rejected")]
    for seed in SEEDS[:16]:
        events, seal = opened(played(seed).export())
        pairs = enumerate(pairwise(event.get("status", event["type"]) for event in events))
        for index in [index for index, pair in pairs if pair in deciding][:3]:
            for forged in ([], [events[index] | {"agree": not events[index]["agree"]}]):
                report = verify(read_export(resealed([*events[:index], *forged, *events[index + 1 :]], seal)))
                assert report.findings[0].seq in (index + 1, index + 2)
                forgeries += 1
    assert forgeries > 30


@in_every_game
def test_nothing_that_a_watcher_gets_shows_a_hand_or_a_seed(seed):
    table = played(seed)
    names = seat_names([], table.game.bots, "en")
    for game in table.states[::3]:
        if game.status == "running" and game.round.dealt:
            this_round = table.log[game.round.history[0].seq - 1 : game.seq]
            seen = view(game, None)
            seen = replace(seen, last_trick=None, last_move=None, round=replace(seen.round, turn_up=None))
            texts = [narrate(event, names) for event in this_round if isinstance(event, CardsDealt)]
            deal = [blanked(event, None) for event in this_round if isinstance(event, CardsDealt)]
            shown = msgspec.json.encode([seen, deal, texts, actions(game, "host")]).decode()
            held = [json.dumps(card) for hand in game.round.hands for card in hand]
            assert [
                secret for secret in (*held, game.seeds.of(game.round.number).hex()) if secret in shown
            ] == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_event_and_command_has_its_words(language):
    for table in map(played, SEEDS[:20]):
        names = seat_names(["A\nB", "A\nB"], table.game.bots, language)
        for event in table.log:
            assert re.fullmatch(r"[^\n{}_]+\.", narrate(event, names, language))
        for game in table.states[::5]:
            labels = [
                label(command, language)
                for command in legal(game, game.turn if game.turn is not None else "host")
            ]
            assert len(set(labels)) == len(labels)
        teller = Teller(["A", "B"], None, language)
        assert all(teller.tell(event, fold(table.log[: event.seq])) for event in table.log[::9])


def test_no_value_in_a_field_of_format_2_crashes_the_audit():
    firsts = {}
    for seed in SEEDS:
        events, seal = opened(played(seed).export())
        for index, event in enumerate(events[:120]):
            kind = (
                event["type"],
                event.get("proposal", {}).get("type"),
                event.get("by") == "timeout",
                events[0]["cards"],
            )
            if index < len(firsts.get(kind, (events * 2,))[0]):
                firsts[kind] = events[: index + 1], seal
    caught = 0
    for (*before, event), seal in firsts.values():
        for holder in (event, event.get("proposal", {})):
            for field in holder.keys() - {"seq", "hash", "type", "format"}:
                for value in (None, -1, 99, "host", [], [99]):
                    changed = holder | {field: value}
                    forged = changed if holder is event else event | {"proposal": changed}
                    caught += not verify(read_export(resealed([*before, forged], seal))).ok
    assert caught > 500
