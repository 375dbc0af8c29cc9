"""`raspisnoy arena`: bots against each other, with no service and no database."""

from importlib import import_module

import click
import msgspec
from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from raspisnoy_domain import Rules
from raspisnoy_domain.errors.decoding import decode
from raspisnoy_domain.rules.options import MAX_PLAYERS, MIN_PLAYERS
from raspisnoy_projections.bots import kernel_cache
from raspisnoy_projections.bots.arena import Interval, Report, play_deal, report, rotations
from raspisnoy_projections.bots.weights import fitted

from ..terminal import printable
from ..words import phrase
from .own_bots import Entrants

MAX_GAMES = 10_000


@click.command("arena")
@click.argument("bots", nargs=-1, metavar="[BOT]...")
@click.option(
    "--games",
    type=click.IntRange(1, MAX_GAMES),
    default=200,
    help="Whole games to play, rounded up so that each deal is played in every rotation.",
)
@click.option("--rules", "rules_json", metavar="JSON", default="{}", help="House rules.")
@click.option("--seed", default="arena", help="The same seed gives the same deals and the same results.")
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
def command(bots: tuple[str, ...], games: int, rules_json: str, seed: str, as_json: bool) -> None:
    """Pit bots against each other on the same deals in rotated seats.

    Name a BOT for each of 2 to 6 seats: expert, normal, random, or MODULE:FUNCTION for your own. The function is
    given its seat's view, as the API gives it, and returns one item of the view's "legal". By default one normal
    plays three random.
    """
    bots = bots or ("normal", "random", "random", "random")
    if not MIN_PLAYERS <= len(bots) <= MAX_PLAYERS:
        raise click.UsageError(
            f"name {MIN_PLAYERS} to {MAX_PLAYERS} bots, one for each seat, not {len(bots)}"
        )
    try:
        rules = decode(rules_json, Rules).for_table(len(bots))
    except ValueError as error:
        raise click.BadParameter(printable(str(error)), param_hint="--rules") from None
    if printable(seed) != seed:
        raise click.BadParameter("it must be printable text", param_hint="--seed")

    entrants = Entrants(bots)
    fitted()  # so that reading the weights is not timed as the first move
    if "expert" in bots:
        if not kernel_cache.is_filled():
            click.echo(phrase("review.getting_ready"), err=True)
        import_module("raspisnoy_projections.bots.expert")
    progress = Console(stderr=True)
    numbers = range(-(-games // len(rotations(bots))))
    deals = [
        play_deal(bots, rules, f"{seed} {number}", entrants.clock, entrants.choose)
        for number in track(
            numbers, "Playing", console=progress, transient=True, disable=not progress.is_terminal
        )
    ]
    results = report(bots, rules, seed, deals)
    if as_json:
        click.echo(msgspec.json.encode(results))
    else:
        Console().print(_table(results))


def _table(results: Report) -> Table:
    table = Table(
        "bot",
        title=f"Games: {results.games}. Deals: {results.deals}.",
        caption="Points and the lead over the others' mean are for a game. In brackets, 95% confidence intervals.",
        box=box.SIMPLE_HEAD,
        pad_edge=False,
        show_edge=False,
    )
    for heading in ("seats", "games won", "points", "lead", "exact bids", "CPU a move"):
        table.add_column(heading, justify="right")
    for standing in results.standings:
        table.add_row(
            Text(printable(standing.level)),
            str(standing.seats),
            _cell(standing.wins, ".1%"),
            _cell(standing.points, ".0f"),
            _cell(standing.lead, ".0f"),
            _cell(standing.exact_bids, ".1%") if standing.exact_bids else "",
            f"{standing.thinking_us.mean:.0f} µs\np99 {standing.thinking_us.p99:.0f} µs",
        )
    return table


def _cell(interval: Interval, style: str) -> str:
    bounds = "" if interval.low is None else f"\n({interval.low:{style}}, {interval.high:{style}})"
    return f"{interval.value:{style}}{bounds}"
