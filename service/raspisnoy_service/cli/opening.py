"""Opening a game's file from the command line: an export, a saved page or a transcript."""

from functools import partial

from raspisnoy_domain.words.phrasebook import Language
from raspisnoy_projections.opened import OpenedGame, open_game
from raspisnoy_projections.transcript import TranscriptFault

from ..words import phrase
from .exports import NoVerdict, read_file


def read_game(path: str, language: Language) -> tuple[OpenedGame, list[str]]:
    """The game, and a line for each thing that is wrong with it: an export's findings, or a transcript's points."""
    try:
        opened = read_file(path, partial(open_game, language=language), language)
    except TranscriptFault as fault:
        raise NoVerdict(f"{path}: {fault.phrase.in_language(language)}") from None
    findings = [
        phrase("replay.not_sound", seq=found.seq, detail=found.detail).in_language(language)
        for found in opened.findings(language)
    ]
    return opened, findings + [difference.detail for difference in opened.differences]
