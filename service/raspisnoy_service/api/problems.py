"""Every error that the API can give: its status, and its words in English and Russian."""

from typing import Any

from raspisnoy_domain.refusals import REASONS, Language, Malformed, Refusal, in_language

_CONFLICTS = ("game_not_running", "stale_move", "not_your_turn", "table_full")

PROBLEMS: dict[str, tuple[int, str, str]] = {
    "too_large": (
        413,
        "The request is too large: the limit is {limit} bytes.",
        "Запрос слишком велик: предел — {limit} байт.",
    ),
    "rate_limited": (
        429,
        "Too many requests. Try again shortly.",
        "Слишком много запросов. Повторите чуть позже.",
    ),
    "unauthorized": (
        401,
        "This needs a valid token, sent as `Authorization: Bearer …`.",
        "Нужен действующий токен в заголовке `Authorization: Bearer …`.",
    ),
    "not_found": (404, "There is no such {thing}.", "Не найдено: {thing}."),
    "forbidden": (403, "This token does not allow that.", "С этим токеном так поступить нельзя."),
    "invalid_request": (400, "The request is not valid: {cause}.", "Неверный запрос: {cause}."),
    "unreadable_sheet": (400, "{cause}", "{cause}"),
    "method_not_allowed": (
        405,
        "This address does not take that method.",
        "По этому адресу такой метод не принимается.",
    ),
    **{code: (409 if code in _CONFLICTS else 422, *words) for code, words in REASONS.items()},
    "key_reused": (
        422,
        "This Idempotency-Key was already used with another body.",
        "Этот Idempotency-Key уже использован с другим запросом.",
    ),
    "unavailable": (
        503,
        "The service cannot answer just now. Send the same request again.",
        "Сервис сейчас не может ответить. Отправьте тот же запрос ещё раз.",
    ),
    "internal_error": (500, "Something went wrong on our side.", "На нашей стороне произошла ошибка."),
}

Words = tuple[str, str]
"""The same thing in English and in Russian."""


class Problem(Exception):
    """`facts` fill the code's words; a pair among them is `Words`. `members` go into the document as they are."""

    def __init__(
        self,
        code: str,
        members: dict[str, Any] | None = None,
        *,
        words: Words | None = None,
        headers: dict[str, str] | None = None,
        **facts: object,
    ) -> None:
        super().__init__(code)
        self.code = code
        self.status, english, russian = PROBLEMS[code]
        self.words = words or (english, russian)
        self.members = members or {}
        self.headers = headers or {}
        self.facts = facts

    def detail(self, language: Language) -> str:
        facts = {
            name: in_language(language, *fact) if isinstance(fact, tuple) else fact
            for name, fact in self.facts.items()
        }
        return in_language(language, *self.words).format(**facts)


def refused(refusal: Refusal, **members: Any) -> Problem:
    problem = Problem(refusal.code, {"next_move": refusal.facts.get("next_move"), **members})
    problem.facts = refusal.facts
    return problem


def not_found(english: str, russian: str) -> Problem:
    return Problem("not_found", thing=(english, russian))


def no_such_game() -> Problem:
    return not_found("game, or the token is not its own", "такой игры нет, или токен не от неё")


def unavailable() -> Problem:
    return Problem("unavailable", headers={"retry-after": "1"})


def invalid(error: Malformed) -> Problem:
    cause = (error.english.removesuffix("."), error.russian.removesuffix("."))
    return Problem("invalid_request", {"field": error.field}, cause=cause)
