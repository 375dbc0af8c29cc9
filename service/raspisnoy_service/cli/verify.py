"""`raspisnoy verify`: audit an export, with no database and no network."""

import json

import click
import msgspec

from raspisnoy_domain.refusals import Language, in_language
from raspisnoy_projections.audit import NeedsLaterExport, Report, verify
from raspisnoy_projections.export import read_export, read_seals
from raspisnoy_projections.seal import HEX_32_BYTES

from .exports import NoVerdict, language_option, read_file, say


def _keys(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> list[str]:
    keys = [key.strip().lower() for key in given]
    if not all(HEX_32_BYTES.fullmatch(key) for key in keys):
        raise click.BadParameter("a key is 64 hex digits, as GET /v1/keys lists it")
    return keys


@click.command()
@click.argument("file")
@click.option(
    "--seal",
    "seals",
    metavar="FILE",
    multiple=True,
    help="Seals, or an earlier export, that you kept. May be repeated.",
)
@click.option(
    "--key", "keys", metavar="HEX", multiple=True, callback=_keys, help="The service's key. May be repeated."
)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@language_option
def command(file: str, seals: tuple[str, ...], keys: list[str], as_json: bool, language: Language) -> None:
    """Check an export: its chain, seal, deals, moves and scores.

    FILE may be - for standard input. Exits with 0 if it is sound, 1 if there are findings, and 2 if it is
    unreadable or ends before the kept seal.
    """
    export = read_file(file, read_export, language)
    kept = [seal for path in seals for seal in read_file(path, read_seals, language)]
    try:
        report = verify(export, kept=kept, keys=keys, language=language)
    except NeedsLaterExport as early:
        raise NoVerdict(f"{file}: {early.words.in_language(language)}") from None
    if as_json:
        say(json.dumps(msgspec.to_builtins(report)))
    else:
        for line in _lines(report, max((seal.seq for seal in kept), default=None), language):
            say(line)
    raise SystemExit(0 if report.ok else 1)


def _lines(report: Report, kept: int | None, language: Language) -> list[str]:
    def words(english: str, russian: str) -> str:
        return in_language(language, english, russian)

    events, checked, rounds = report.events, report.checked, report.rounds_checked
    lines = [
        words(
            f"Sound: game {report.game_id}, {events} events, {rounds} round{'s' * (rounds != 1)} scored.",
            f"Всё верно: игра {report.game_id}, событий — {events}, сыграно конов — {rounds}.",
        )
        if report.ok
        else words(
            f"NOT SOUND. Of {events} events, the first {checked} follow the rules.",
            f"ЕСТЬ НАРУШЕНИЯ. Событий — {events}, из них подряд по правилам — {checked}.",
        )
    ]
    event = words("Event", "Событие")
    lines += [f"{event} {found.seq}, {found.code}: {found.detail}" for found in report.findings]
    if report.ok and report.signer_checked:
        lines.append(
            words(f"Signed by the expected key, {report.key}.", f"Подписано нужным ключом: {report.key}.")
        )
    if report.ok and kept:
        lines.append(
            words(
                f"The kept seal confirms the events up to {kept}.",
                f"Сохранённая печать подтверждает события по № {kept}.",
            )
        )
    return lines + report.notes
