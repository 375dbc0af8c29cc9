"""One sentence for each event, fit to post in a chat, and a label for each command. Neither shows a hand."""

from collections.abc import Sequence

from raspisnoy_domain.log import events as facts
from raspisnoy_domain.log import proposals
from raspisnoy_domain.log.commands import Bid, Command, DeclareJoker, PlayCard, RecordTricks
from raspisnoy_domain.log.events import Event, SeatMove, type_of
from raspisnoy_domain.rules.cards import Suit, face, sign
from raspisnoy_domain.rules.joker import JokerCall
from raspisnoy_domain.words.phrasebook import Language, Phrase

from ..words import phrase
from .explanations import call_name, kind_name
from .names import on_one_line


def narrate(event: Event, names: Sequence[str], language: Language = "en") -> str:
    """`names` has one for every seat, as `seat_names` gives them."""
    return on_one_line(_Narrator(names).event(event).in_language(language))


def label(command: Command, language: Language = "en") -> str:
    match command:
        case Bid():
            words = phrase(
                "narration.labels.bid" if command.tricks else "narration.labels.pass", tricks=command.tricks
            )
        case PlayCard():
            return face(command.card)
        case DeclareJoker():
            words = phrase("narration.labels.joker", call=_call(command.call, command.suit))
        case RecordTricks():
            words = phrase("narration.labels.tricks", taken=command.taken)
    return words.in_language(language)


def actor_name(actor: int | str, names: Sequence[str]) -> str | Phrase:
    """A seat's name, or words for somebody without a seat."""
    return names[actor] if isinstance(actor, int) else _say(f"actors.{actor}")


def _call(call: JokerCall, suit: Suit | None) -> Phrase:
    return (
        phrase("narration.call_in_suit", call=call_name(call), suit=sign(suit)) if suit else call_name(call)
    )


def _say(key: str, **facts: object) -> Phrase:
    return phrase(f"narration.{key}", **facts)


class _Narrator:
    def __init__(self, names: Sequence[str]) -> None:
        self._names = names

    def event(self, event: Event) -> Phrase:
        key = type_of(event)
        match event:
            case facts.BidPlaced() | facts.CardPlayed() | facts.JokerDeclared():
                return _say(f"moves.{event.by}", who=self._who(event.seat), does=_does(event))
            case facts.GameCreated():
                return _say(f"{key}_real" if event.cards == "real" else key, players=event.players)
            case facts.SeatReclaimed() if event.disputable_from:
                return _say("seat_reclaimed_provisionally", who=self._who(event.seat), round=event.from_round)
            case facts.SeatContested():
                disputed = _say("disputed", rounds=event.disputed) if event.disputed else ""
                return _say(key, who=self._who(event.seat), disputed=disputed)
            case facts.SeatTaken() | facts.SeatRenamed() | facts.SeatReclaimed():
                return _say(key, who=self._who(event.seat), number=event.seat + 1)
            case facts.SeatKept() | facts.SeatOpened():
                return _say(key, number=event.seat + 1)
            case facts.SeatControlChanged():
                return self._handover(event)
            case facts.RoundStarted():
                trump = _say("trump", suit=sign(event.trump)) if event.trump else ""
                facts_ = {"round": event.round, "kind": kind_name(event.kind), "cards": event.cards}
                return _say(key, **facts_, dealer=self._who(event.dealer), trump=trump)
            case facts.GamePaused() if event.agreed_by is not None:
                return _say("agrees_to_go_on", who=self._who(event.agreed_by))
            case facts.GamePaused():
                return _say(f"{key}_{event.cause}" if event.cause else key)
            case facts.TermsAmended():
                return _say(key, terms=self._terms(event.stake, event.dealer))
            case facts.CardsDealt() | facts.HostTokenIssued():
                return _say(key)
            case facts.TricksRecorded():
                return _say(key, taken=self._by_seat(event.taken, "count"))
            case facts.TrickWon():
                return _say(key, who=self._who(event.seat), trick=event.trick)
            case facts.RoundScored():
                return _say(key, round=event.round, points=self._by_seat(event.points, "signed"))
            case facts.ScoreAdjusted():
                change = proposals.ScoreChange(event.round, event.seat, event.points)
                key += "_by_admin" if event.by else ""
                return _say(key, change=self._change(change), reason=event.reason)
            case facts.MotionMade():
                reason = _say("reason", reason=event.reason) if event.reason else ""
                return _say(key, who=self._who(event.by), asks=self._proposal(event.proposal), reason=reason)
            case facts.VoteCast() if event.for_seats:
                seats = [self._who(seat) for seat in event.for_seats]
                return _say("admins_yes" if event.agree else "admins_no", seats=seats)
            case facts.VoteCast():
                return _say("vote_yes" if event.agree else "vote_no", who=self._who(event.by))
            case facts.MotionClosed():
                return _say(f"verdicts.{event.status}", request=_say(f"requests.{event.kind}"))
            case facts.MoveTakenBack():
                return _say(key, move=event.undone)
            case facts.RoundCorrected():
                return _say(key, round=event.round, entries=self._entries(event.bids, event.taken))
            case facts.GameResumed() | facts.RematchMade():
                return _say(key, who=self._who(event.by))
            case facts.GameFinished() if event.disputed:
                return _say(f"{key}_disputed", rounds=event.disputed)
            case facts.GameFinished():
                winners = [self._who(seat) for seat in event.winners]
                money = (
                    _say("money", gains=self._by_seat(event.settlement, "signed")) if event.settlement else ""
                )
                return _say(key, winners=winners, totals=self._by_seat(event.totals, "signed"), money=money)
            case facts.GameAbandoned():
                return _say(key if event.by in (None, "host") else f"{key}_{event.by}")

    def _handover(self, event: facts.SeatControlChanged) -> Phrase:
        who = self._who(event.seat)
        if event.bot is None:
            return _say("handovers.back", who=who)
        if event.by is None or event.by == event.seat:
            return _say("handovers.plain", who=who)
        if event.by == "timeout":
            return _say("handovers.timeout", who=who)
        return _say("handovers.by_another", who=who, by=self._who(event.by))

    def _proposal(self, proposal: proposals.Proposal) -> Phrase:
        key = f"proposals.{proposals.kind_of(proposal)}"
        match proposal:
            case proposals.Adjust():
                return _say(key, changes=[self._change(change) for change in proposal.changes])
            case proposals.TakeBack():
                return _say(key, move=proposal.move)
            case proposals.Reseat():
                return _say(key, who=self._who(proposal.seat))
            case proposals.Correct():
                return _say(key, round=proposal.round, entries=self._entries(proposal.bids, proposal.taken))
            case proposals.Amend():
                return _say(key, terms=self._terms(proposal.stake, proposal.dealer))
            case proposals.Pause() | proposals.End():
                return _say(key)

    def _terms(self, stake: str | None, dealer: int | None) -> list[Phrase]:
        price = _say("terms.stake", stake=stake) if stake else _say("terms.no_stake")
        return [price] if dealer is None else [price, _say("terms.dealer", who=self._who(dealer))]

    def _change(self, change: proposals.ScoreChange) -> Phrase:
        return _say("change", who=self._who(change.seat), points=change.points, round=change.round)

    def _entries(self, bids: Sequence[int] | None, taken: Sequence[int]) -> list[Phrase]:
        if bids is None:
            return self._by_seat(taken, "count")
        return [
            _say("entry", who=self._who(seat), bid=bid, taken=count)
            for seat, (bid, count) in enumerate(zip(bids, taken, strict=True))
        ]

    def _by_seat(self, values: Sequence[float | str], form: str) -> list[Phrase]:
        return [
            _say(f"by_seat.{form}", who=self._who(seat), value=value) for seat, value in enumerate(values)
        ]

    def _who(self, actor: int | str) -> str | Phrase:
        return actor_name(actor, self._names)


def _does(move: SeatMove) -> Phrase:
    match move:
        case facts.BidPlaced():
            return _say("does.bid" if move.tricks else "does.pass", tricks=move.tricks)
        case facts.CardPlayed():
            return _say("does.card", card=face(move.card))
        case facts.JokerDeclared():
            return _say("does.joker", call=_call(move.call, move.suit))
