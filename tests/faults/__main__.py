"""`make soak`."""

import random
import tempfile
from collections import Counter
from pathlib import Path

import click

from .mutants import MUTANTS
from .run import Plan, run, summary

SHOWN_FINDINGS = 20


@click.command(context_settings={"show_default": True})
@click.option("--seed", type=int, help="Fixes the games and the faults.  [default: a new one]")
@click.option("--moves", default=1_000_000, type=click.IntRange(1), help="Acknowledged moves, at least.")
@click.option("--faults", default=400, type=click.IntRange(0), help="Spread evenly over those moves.")
@click.option("--minutes", type=click.FloatRange(0.1), help="Then wind up and check, even if short of those.")
@click.option("--nodes", default=Plan.nodes, type=click.IntRange(2, 8), help="Service processes.")
@click.option("--tables", default=Plan.tables, type=click.IntRange(1, 200), help="Games at once.")
@click.option("--database-url", metavar="URL", help="A database that nothing else uses. It is not crashed.")
@click.option(
    "--mutant", type=click.Choice([*MUTANTS, "all"]), help="Instead, show that a planted bug is found."
)
def main(seed, mutant, **options):
    """Play games under faults, and check that nothing acknowledged is lost, doubled or changed."""
    seed = random.randrange(10**6) if seed is None else seed
    click.echo(f"Seed {seed}.", err=True)
    if mutant:
        caught = [_hunt(name, seed) for name in (MUTANTS if mutant == "all" else [mutant])]
        raise SystemExit(0 if all(caught) else 1)
    keep = Path(tempfile.gettempdir(), f"raspisnoy-faults-{seed}")
    stage = run(Plan(seed=seed, **options), lambda line: click.echo(line, err=True), keep)
    click.echo(summary(stage))
    if findings := stage.history.findings:
        for rule, detail in findings[:SHOWN_FINDINGS]:
            click.echo(f"{rule}: {detail}")
        raise click.ClickException(f"the promise was broken; the logs are in {keep}")


def _hunt(name, seed):
    mutant = MUTANTS[name]
    history = run(mutant.plan(seed)).history
    rules = Counter(finding.rule for finding in history.findings)
    caught = any(rule in rules for rule in mutant.breaks)
    found = ", ".join(f"{number} {rule}" for rule, number in rules.items()) or "nothing"
    click.echo(
        f"{name:<22} {'caught' if caught else 'MISSED'} in {history.counts['acknowledged']:,} moves: {found}"
    )
    return caught


if __name__ == "__main__":
    main()
