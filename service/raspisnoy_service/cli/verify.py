"""`raspisnoy verify`: audit an export, with no database and no network."""

import json
from collections.abc import Iterator, Sequence

import click
import msgspec

from raspisnoy_domain.words.phrasebook import Language, Phrase
from raspisnoy_projections.proof.audit import AuditReport, NeedsLaterExport, verify
from raspisnoy_projections.proof.audit.statement import Statement
from raspisnoy_projections.proof.export import Export, read_export, read_seals
from raspisnoy_projections.proof.records import event_of
from raspisnoy_projections.proof.seal import HEX_32_BYTES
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
@click.option("--sheet", metavar="FILE", help="A downloaded CSV or xlsx to hold against the export.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@language_option
def command(
    file: str, seals: tuple[str, ...], keys: list[str], sheet: str | None, as_json: bool, language: Language
) -> None:
    """Check an export: its chain, seal, deals, moves and scores. Then state the result that it gives.

    FILE may be - for standard input. Exits with 0 if it is sound, 1 if there are findings or the sheet
    differs, and 2 if it is unreadable or ends before the kept seal.
    """
    export = read_file(file, read_export, language)
    kept = [seal for path in seals for seal in read_file(path, read_seals, language)]
    try:
        report = verify(export, kept=kept, keys=keys, language=language)
    except NeedsLaterExport as early:
        raise NoVerdict(f"{file}: {early.phrase.in_language(language)}") from None
    differing = _differences(sheet, export, language) if sheet and report.ok else None
    if as_json:
        say(json.dumps(msgspec.to_builtins(report) | ({"sheet_differences": differing} if sheet else {})))
    else:
        for line in _lines(report, max((seal.seq for seal in kept), default=None)):
            say(line.in_language(language))
        for note in report.notes:
            say(note)
        if sheet:
            verdict = "unchecked" if differing is None else "differs" if differing else "agrees"
            for text in (phrase(f"verify.sheet_{verdict}").in_language(language), *(differing or ())):
                say(text)
    raise SystemExit(0 if report.ok and not differing else 1)


def _differences(sheet: str, export: Export, language: Language) -> list[str]:
    table = scores([event_of(record) for record in export.records], export.seal.names)
    try:
        found = read_file(sheet, lambda data: list(differences(data, table)), language)
    except UnreadableSheet as unreadable:
        raise NoVerdict(f"{sheet}: {unreadable.detail(language)}") from None
    return [each.in_language(language) for each in found]


def _lines(report: AuditReport, kept: int | None) -> Iterator[Phrase]:
    counts = {"events": report.events, "checked": report.checked, "rounds": report.rounds_checked}
    yield phrase("verify.sound" if report.ok else "verify.not_sound", game=report.game_id, **counts)
    for found in report.findings:
        yield phrase("verify.finding", seq=found.seq, code=found.code, detail=found.detail)
    if report.ok and report.signer_checked:
        yield phrase("verify.signed", key=report.key)
    if report.ok and kept:
        yield phrase("verify.confirmed", kept=kept)
    if report.result:
        yield from _result(report.result)


def _result(result: Statement) -> Iterator[Phrase]:
    def by_seat(figures: Sequence[object], form: str) -> list[Phrase]:
        pairs = zip(result.names, figures, strict=True)
        return [phrase(f"verify.{form}", who=name, figure=figure) for name, figure in pairs]

    yield phrase(
        "verify.totals" if result.winners else "verify.totals_so_far", totals=by_seat(result.totals, "points")
    )
    if result.played_totals != result.totals:
        yield phrase("verify.as_played", totals=by_seat(result.played_totals, "points"))
    if result.winners:
        yield phrase("verify.winners", winners=[result.names[seat] for seat in result.winners])
    if result.settlement:
        yield phrase("verify.settlement", gains=by_seat(result.settlement, "money"))
    for paid in result.transfers or ():
        yield phrase(
            "verify.pays", payer=result.names[paid.payer], payee=result.names[paid.payee], amount=paid.amount
        )
    for change in result.changes:
        yield phrase(
            "verify.late_change" if change.after_seal else "verify.change",
            seq=change.seq,
            at=change.at,
            text=change.text,
        )
