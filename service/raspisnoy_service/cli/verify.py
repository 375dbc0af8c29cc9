"""`raspisnoy verify`: audit an export, with no database and no network."""

import json
from collections.abc import Iterator, Sequence

import click
import msgspec

from raspisnoy_domain.words.phrasebook import Language, Phrase
from raspisnoy_projections.proof.audit import AuditReport, NeedsLaterExport, PlayerKey, verify
from raspisnoy_projections.proof.audit.checker import player_key
from raspisnoy_projections.proof.audit.statement import Statement
from raspisnoy_projections.proof.export import Export, read_export, read_kept
from raspisnoy_projections.proof.records import event_of
from raspisnoy_projections.proof.seal import HEX_32_BYTES
from raspisnoy_projections.scores.remarks import on_disputes, on_moves
from raspisnoy_projections.scores.result import Result
from raspisnoy_projections.scores.table import scores
from raspisnoy_projections.sheets.comparison import differences
from raspisnoy_projections.sheets.unreadable import UnreadableSheet

from ..words import phrase
from .exports import NoVerdict, language_option, read_file, say


def _keys(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> list[str]:
    keys = [key.strip().lower() for key in given]
    if not all(HEX_32_BYTES.fullmatch(key) for key in keys):
        raise click.BadParameter("a key is 64 hex digits, as GET /v1/keys lists it")
    return keys


def _players(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> list[PlayerKey]:
    players = [player for text in given if (player := player_key(text))]
    if len(players) < len(given):
        raise click.BadParameter(
            "a player's key is 64 hex digits, as their page shows it, after NAME= if you like"
        )
    return players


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
@click.option(
    "--player",
    "players",
    metavar="[NAME=]KEY",
    multiple=True,
    callback=_players,
    help="A key that you have from the player. Only then can their claims be proved. May be repeated.",
)
@click.option(
    "--entropy",
    "entropies",
    metavar="HEX",
    multiple=True,
    help="The entropy that a player who gave no cut sat down with, as they noted it. May be repeated.",
)
@click.option("--sheet", metavar="FILE", help="A downloaded CSV or xlsx to hold against the export.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@language_option
def command(
    file: str,
    seals: tuple[str, ...],
    keys: list[str],
    players: list[PlayerKey],
    entropies: tuple[str, ...],
    sheet: str | None,
    as_json: bool,
    language: Language,
) -> None:
    """Check an export or a saved page. Say what it proves and what it does not, and the result that it gives.

    FILE may be - for standard input. Exits with 0 if nothing is found wrong, though not all may be proved;
    1 if there are findings or the sheet differs; and 2 if it is unreadable or ends before the kept seal.
    """
    export = read_file(file, read_export, language)
    kept = [seal for path in seals for seal in read_file(path, read_kept, language)]
    noted = [entropy.strip().lower() for entropy in entropies]
    try:
        report = verify(export, kept=kept, keys=keys, players=players, entropies=noted, language=language)
    except NeedsLaterExport as early:
        raise NoVerdict(f"{file}: {early.phrase.in_language(language)}") from None
    differing = _differences(sheet, export, language) if sheet and report.ok else None
    if as_json:
        say(json.dumps(msgspec.to_builtins(report) | ({"sheet_differences": differing} if sheet else {})))
    else:
        for line in _lines(report, _of_sheet(differing) if sheet else []):
            say(line if isinstance(line, str) else line.in_language(language))
    raise SystemExit(0 if report.ok and not differing else 1)


def _differences(sheet: str, export: Export, language: Language) -> list[str]:
    table = scores([event_of(record) for record in export.records], export.seal.names)
    try:
        found = read_file(sheet, lambda data: list(differences(data, table)), language)
    except UnreadableSheet as unreadable:
        raise NoVerdict(f"{sheet}: {unreadable.detail(language)}") from None
    return [each.in_language(language) for each in found]


def _of_sheet(differing: list[str] | None) -> list[Phrase | str]:
    verdict = "unchecked" if differing is None else "differs" if differing else "agrees"
    return [phrase(f"verify.sheet_{verdict}"), *(differing or ())]


def _lines(report: AuditReport, of_sheet: list[Phrase | str]) -> Iterator[Phrase | str]:
    """In paragraphs: what is wrong, what is proved, the result, the luck, and what nothing proves."""
    counts = {"events": report.events, "rounds": report.rounds_checked}
    if report.ok:
        yield from (report.summary, phrase("verify.sound", game=report.game_id, **counts))
    else:
        yield phrase("verify.not_sound", **counts)
    for found in report.findings:
        yield phrase("verify.finding", seq=found.seq, code=found.code, detail=found.detail)
    yield from (phrase("verify.warning", text=warning) for warning in report.warnings)
    paragraphs: list[Sequence[Phrase | str]] = [
        of_sheet,
        [phrase(f"verify.claims.{claim.status}", detail=claim.detail) for claim in report.claims],
        list(_result(report.result)) if report.result else [],
        [seat.text for seat in report.luck or ()],
        report.notes,
    ]
    for paragraph in filter(None, paragraphs):
        yield from ("", *paragraph)


def _result(result: Statement) -> Iterator[Phrase]:
    def by_seat(figures: Sequence[object], form: str) -> list[Phrase]:
        pairs = zip(result.names, figures, strict=True)
        return [phrase(f"verify.{form}", who=name, figure=figure) for name, figure in pairs]

    yield phrase(
        "verify.totals" if result.winners else "verify.totals_so_far", totals=by_seat(result.totals, "points")
    )
    if result.played_totals != result.totals:
        yield phrase("verify.as_played", totals=by_seat(result.played_totals, "points"))
    if result.winners and not result.with_disputed:
        yield phrase("verify.winners", winners=[result.names[seat] for seat in result.winners])
    if result.settlement and not result.with_disputed:
        yield phrase("verify.settlement", gains=by_seat(result.settlement, "money"))
    for paid in result.transfers or ():
        yield phrase(
            "verify.pays", payer=result.names[paid.payer], payee=result.names[paid.payee], amount=paid.amount
        )
    outcome = Result(result.winners or (), result.settlement, None, result.with_disputed)
    yield from on_disputes(result.disputed, result.disputable, outcome, result.names)
    yield from on_moves(result.made_for, result.names)
    for change in result.changes:
        yield phrase(
            "verify.late_change" if change.after_seal else "verify.change",
            seq=change.seq,
            at=change.at,
            text=change.text,
        )
