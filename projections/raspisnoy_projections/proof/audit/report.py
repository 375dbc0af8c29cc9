"""What an audit answers."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from raspisnoy_domain.log.events import Event, SeatOpened, SeatTaken
from raspisnoy_domain.state.game import Game, GameStatus
from raspisnoy_domain.words.phrasebook import Language, Phrase

from ...text.names import on_one_line, seat_names
from ...words import phrase
from .checker import PlayerKey, vouched_keys
from .claims import Case, Claim, ClaimStatus, claims_of_persons, in_order, summary
from .findings import AuditFinding, Fault
from .luck import SeatLuck, luck
from .play import Played
from .statement import Statement, statement
from .times import doubts


class AuditReport(Struct, frozen=True, kw_only=True):
    """The verdict on a game's log."""

    ok: bool
    """Whether there are no findings. That is less than proof: see `claims`."""
    summary: str
    """The verdict in a sentence."""
    warnings: list[str]
    """Keys and seals that were given for the check, and had to be set aside."""
    findings: list[AuditFinding]
    """By `seq`. The rules are checked only up to the first event that breaks one."""
    claims: list[Claim]
    """What the log does and does not prove, the least proved first."""
    game_id: str | None
    """Null if the first event is wrong."""
    status: GameStatus | None
    """The game's status after event `checked`; null if the first event is wrong."""
    practice: bool | None
    """A practice game claims no fair or secret deal. Null if the first event is wrong."""
    events: int
    """How many events the log has."""
    checked: int
    """How many of them, from the first, follow the rules."""
    rounds_checked: int
    """How many scored rounds lie among those."""
    key: str | None
    """The key that the export's seal names; null in an audit of the stored log."""
    signer_checked: bool | None
    """Whether that key was held against one that the checker has from elsewhere; null for the stored log."""
    notes: list[str]
    """What this audit has doubts about. The last note says what no export proves."""
    result: Statement | None = None
    """The result that the log gives, as far as it goes; null unless the log itself is sound."""
    luck: list[SeatLuck] | None = None
    """By seat; null without `result`, and unless a round was shuffled and scored."""


class Signer(Struct, frozen=True):
    """Who sealed a log."""

    status: ClaimStatus
    words: Phrase
    key: str | None = None
    checked: bool | None = None


class Examined(Struct, frozen=True, kw_only=True):
    """All that the checks have found, before it is put into one language."""

    played: Played
    events: int
    names: Sequence[str | None]
    signer: Signer
    faults: Sequence[Fault]
    """Whatever makes the log, or its seal, unsound."""
    faults_beside: Sequence[Fault] = ()
    """What is wrong only with what is stored beside a sound log."""
    kept: Collection[int] = ()
    """The events that the checker's own seals confirm."""
    entropies: Collection[str] = ()
    warnings: Sequence[Phrase] = ()
    notes: Sequence[Phrase] = ()


def report(found: Examined, players: Sequence[PlayerKey], language: Language) -> AuditReport:
    def said(words: Phrase) -> str:
        return on_one_line(words.in_language(language))

    played, game, signer = found.played, found.played.game, found.signer
    faults = sorted([*found.faults, *found.faults_beside], key=lambda fault: fault.seq)
    vouched, strangers = vouched_keys(players, played, found.names)
    case = game and _case(found, game, vouched, language)
    status, words = _rules(played)
    claims = in_order(
        [
            Claim("rules", None, played.fault.seq if played.fault else None, status, said(words)),
            Claim("signer", None, None, signer.status, said(signer.words)),
            *(claims_of_persons(case, sound=not found.faults) if case else ()),
        ]
    )
    sound = case if not found.faults else None
    return AuditReport(
        ok=not faults,
        summary=said(summary(claims, game, ok=not faults)),
        warnings=[said(warning) for warning in (*found.warnings, *strangers)],
        findings=[AuditFinding(each.seq, each.code, each.phrase.in_language(language)) for each in faults],
        claims=claims,
        game_id=game.terms.game_id if game else None,
        status=game.status if game else None,
        practice=game.terms.practice if game else None,
        events=found.events,
        checked=game.seq if game else 0,
        rounds_checked=game.rounds_scored if game else 0,
        key=signer.key,
        signer_checked=signer.checked,
        notes=[said(note) for note in (*found.notes, *doubts(played.log, played.hasty), *_limits(game))],
        result=statement(sound) if sound else None,
        luck=luck(sound.log, sound.game, sound.names, language) if sound else None,
    )


def _case(found: Examined, game: Game, vouched: set[str], language: Language) -> Case:
    log = found.played.log
    return Case(
        log=log,
        game=game,
        acts=found.played.acts,
        seatings=_seatings(log),
        names=[on_one_line(name) for name in seat_names(found.names, game.bots, language)],
        vouched=vouched,
        entropies=found.entropies,
        kept=found.kept,
        language=language,
    )


def _seatings(log: Sequence[Event]) -> dict[int, SeatTaken]:
    """With real cards a member takes their seat a second time, to confirm the result. That brings no key."""
    seatings: dict[int, SeatTaken] = {}
    for event in log:
        if isinstance(event, SeatTaken):
            seatings.setdefault(event.seat, event)
        elif isinstance(event, SeatOpened):
            seatings.pop(event.seat, None)
    return seatings


def _rules(played: Played) -> tuple[ClaimStatus, Phrase]:
    game = played.game
    if played.fault or not game:
        return "false", phrase("claims.rules.broken", seq=played.fault.seq if played.fault else 1)
    cards = "real_cards" if game.real_cards else "given" if game.terms.deals else "dealt"
    return "proved", phrase(f"claims.rules.{cards}")


def _limits(game: Game | None) -> Iterator[Phrase]:
    if game and game.terms.practice:
        yield phrase("audit.notes.given" if game.terms.deals else "audit.notes.practice")
    if game and game.real_cards:
        yield phrase("audit.notes.real_cards")
    yield phrase("audit.notes.never_proved")
