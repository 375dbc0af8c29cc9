"""The expert's strength and the review's steadiness. It takes minutes, and so is no row of `make bench`.

python -m tests.bench.strength --help
"""

from time import process_time, thread_time_ns

import click

from raspisnoy_domain import PlayCard
from raspisnoy_domain.rules.cards import JOKER, rank_of, suit_of
from raspisnoy_projections.bots import choose, expert
from raspisnoy_projections.bots.arena import play_deal, report
from raspisnoy_projections.bots.kernel import policy
from raspisnoy_projections.bots.kernel.reading import number_of, sight_of
from raspisnoy_projections.presets import presets
from raspisnoy_projections.review import review

from .search import game_of_bots, rounds_of


@click.group()
def main() -> None:
    pass


def _by_policy(seen):
    move = policy.choice(policy.trained(), sight_of(seen).now, 1 << seen.you)
    return next(command for command in seen.legal if number_of(command) == move)


def _by_rule_of_thumb(seen):
    """A beginner: counts aces, high trumps and the joker, and then plays high for a trick and low for none."""
    own, round_ = seen.seats[seen.you], seen.round

    def force(card):
        return 20 if card == JOKER else rank_of(card) + 9 * (suit_of(card) == round_.trump is not None)

    if round_.phase == "bidding":
        sure = sum(force(card) == 8 or force(card) > 12 for card in own.hand)
        guess = sure if own.hand else round_.cards // len(seen.seats)
        return min(seen.legal, key=lambda bid: abs(bid.tricks - guess))
    wants = round_.kind != "misere" and own.bid != own.taken

    def height(move):
        return force(move.card) if isinstance(move, PlayCard) else 20 if move.call == "high" else 3

    return (max if wants else min)(seen.legal, key=height)


@main.command()
@click.argument("level", type=click.Choice(["expert", "normal"]))
@click.argument("against", type=click.Choice(["normal", "policy", "thumb", "random"]))
@click.option("--players", default=4)
@click.option("--preset", default="classic")
@click.option("--deals", default=50, help="Each is played once from every seat.")
@click.option("--work", default=expert.WORK, help="The expert's moves played out for a choice.")
def arena(level: str, against: str, players: int, preset: str, deals: int, work: int) -> None:
    """One bot against a table of others.

    `policy` is the expert's own networks with no search. `thumb` is a beginner, whom the expert does not model.
    """
    rules = next(each.rules for each in presets(players) if each.id == preset)
    bots, played = [level, *[against] * (players - 1)], []

    def chooser(level, seen, tricks):
        if level == "random" or len(seen.legal) == 1:
            return choose("random", seen, tricks)
        if level == "policy":
            return _by_policy(seen)
        if level == "thumb":
            return _by_rule_of_thumb(seen)
        return expert.choose(seen, work) if level == "expert" else choose(level, seen, tricks)

    for number in range(deals):
        played.append(play_deal(bots, rules, f"arena {number}", thread_time_ns, chooser))
        results = report(bots, rules, "arena", played)
        own = results.standings[0]
        print(f"{results.games} games:", own.lead, own.wins, own.exact_bids, own.thinking_us, flush=True)


@main.command()
@click.argument("level", type=click.Choice(["normal", "random"]))
@click.option("--seed", default="review")
def steadiness(level: str, seed: str) -> None:
    """Reviews a classic game of four such bots, and again on other deals."""
    log = game_of_bots(level, seed)
    rounds, start = rounds_of(log), process_time()
    moves = [move for number in rounds for move in review(log, number).moves]
    flagged = [move for move in moves if move.verdict != "good"]
    print(
        f"{process_time() - start:.1f} s of CPU; {len(flagged)} of {len(moves)} choices flagged", flush=True
    )
    again = {move.move: move for number in rounds for move in review(log, number, lot=1).moves}
    losing = sum(again[move.move].lost > 0 for move in flagged)
    marked = sum(again[move.move].verdict != "good" for move in flagged)
    print(f"on other deals {losing} of them still lose points, and {marked} are flagged again")


if __name__ == "__main__":
    main()
