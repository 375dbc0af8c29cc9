"""Slips in words, in English and Russian."""

from collections.abc import Sequence

from msgspec import Struct

from raspisnoy_domain.points import Points
from raspisnoy_domain.refusals import Language, in_language
from raspisnoy_domain.schedule import ScheduledRound

from .figures import as_text
from .report import FindingCode, SheetFinding
from .words import KINDS, word

_SLIPS: dict[str, tuple[FindingCode, str, str]] = {
    "points": (
        "wrong_points",
        "{name} has {written} where the rules give {expected}. {why}",
        "{name}: записано {written}, а по правилам {expected}. {why}",
    ),
    "no_points": (
        "wrong_points",
        "{name} has no points written; the rules give {expected}. {why}",
        "{name}: очки не записаны, а по правилам {expected}. {why}",
    ),
    "impossible_points": (
        "wrong_points",
        "{name} has {written}, which no number of tricks gives in this round.",
        "{name}: записано {written}, но столько в этом коне не даёт никакое число взяток.",
    ),
    "gain": (
        "wrong_points",
        "{name} goes from {start} to {written}, which no number of tricks gives. "
        "The other players' tricks make it {expected}. {why}",
        "{name}: было {start}, стало {written}, но столько не даёт никакое число взяток. "
        "По взяткам остальных выходит {expected}. {why}",
    ),
    "impossible_gain": (
        "wrong_points",
        "{name} goes from {start} to {written}, which no number of tricks gives in this round.",
        "{name}: было {start}, стало {written}, но столько в этом коне не даёт никакое число взяток.",
    ),
    "total": (
        "wrong_total",
        "{name} had {start} and scored {gain}, which makes {expected}, not {written}.",
        "{name}: было {start}, за кон {gain}, значит, счёт {expected}, а не {written}.",
    ),
    "sum": (
        "wrong_total",
        "The points of {name} add up to {expected}, not {written}.",
        "{name}: сумма очков — {expected}, а не {written}.",
    ),
    "tricks": (
        "tricks_do_not_add_up",
        "The tricks add up to {written}, but the hand size is {expected}.",
        "Сумма взяток — {written}, а карт на руках — {expected}.",
    ),
    "implied_tricks": (
        "tricks_do_not_add_up",
        "The tricks that these figures stand for cannot make up the hand size, {expected}.",
        "Взятки, которые следуют из этой записи, не складываются в число карт ({expected}).",
    ),
    "bid_out_of_range": (
        "bid_out_of_range",
        "{name} bid {written}, but a bid is from 0 to {cards}.",
        "{name}: заказ {written}, а заказать можно от 0 до {cards}.",
    ),
    "no_bids": (
        "bid_out_of_range",
        "{name} bid {written}, but this round has no bids.",
        "{name}: заказ {written}, но в этом коне не заказывают.",
    ),
    "dealer_bid_forbidden": (
        "dealer_bid_forbidden",
        "The bids add up to the hand size, {written}, which the dealer may not allow.",
        "Сумма заказов равна числу карт ({written}), а сдающий не может так заказать.",
    ),
    "too_many_passes": (
        "too_many_passes",
        "{name} passed once too often: the limit is {limit} in a row.",
        "{name}: лишний пас, подряд можно не больше {limit}.",
    ),
    "label": (
        "unexpected_round",
        "The row is labelled “{written}”, but the schedule has round {round} as “{expected}”.",
        "Строка подписана «{written}», а по расписанию кон № {round} — «{expected}».",
    ),
    "missing": (
        "unexpected_round",
        "Round {round}, “{expected}”, is missing above this row.",
        "Перед этой строкой пропущен кон № {round}, «{expected}».",
    ),
    "several_missing": (
        "unexpected_round",
        "Rounds {round} to {last}, from “{expected}” on, are missing above this row.",
        "Перед этой строкой пропущены коны с № {round} по № {last}, начиная с «{expected}».",
    ),
    "extra": (
        "unexpected_round",
        "The schedule has no place for this row, so it is not counted.",
        "Для этой строки нет места в расписании, поэтому она не засчитана.",
    ),
}


class Wording(Struct, frozen=True):
    names: Sequence[str | None]
    language: Language

    def finding(
        self,
        slip: str,
        round: int,
        seat: int | None,
        cell: str,
        written: Points | str | None,
        expected: Points | str | None,
        **facts: Points | str | None,
    ) -> SheetFinding:
        code, *texts = _SLIPS[slip]
        facts |= {"round": round, "written": written, "expected": expected}
        shown = {key: self._shown(value) for key, value in facts.items()}
        detail = in_language(self.language, *texts).format(
            name="" if seat is None else self.name(seat), **shown
        )
        return SheetFinding(round, seat, cell, code, detail.strip(), written, expected)

    def name(self, seat: int) -> str:
        return self.names[seat] or f"{in_language(self.language, 'Player', 'Игрок')} {seat + 1}"

    def label(self, planned: ScheduledRound) -> str:
        kind = "" if planned.kind == "simple" else word(KINDS[planned.kind], self.language)
        return f"{kind} {planned.cards}".strip()

    def likely_tricks(self, seat: int, taken: int) -> str:
        english, russian = "Most likely {name} took {taken}.", "Вероятнее всего, {name}: взято {taken}."
        return in_language(self.language, english, russian).format(name=self.name(seat), taken=taken)

    def untold(self) -> str:
        english = "The sheet does not tell the bid or the tricks behind these points."
        return in_language(self.language, english, "По записи не понять, за какой заказ или взятки эти очки.")

    def _shown(self, value: Points | str | None) -> str:
        if value is None or isinstance(value, str):
            return value or ""
        text = as_text(value).replace("-", "−")
        return text.replace(".", ",") if self.language == "ru" else text
