"""Every error that the API can give: its status, and its words in English and Russian."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from raspisnoy_domain.refusals import REASONS, Language, Refusal, in_language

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


_LONGEST_CAUSE = 300
_RUSSIAN_CAUSES = (
    (r"Object contains unknown field", "неизвестное поле `{field}`"),
    (r"Object missing required field", "нет обязательного поля `{field}`"),
    (r"JSON is malformed|Input data was truncated", "ошибка в JSON ({cause})"),
    (r"Expected `[^`]+`, got", "у поля `{field}` не тот тип ({cause})"),
    (r"", "недопустимое значение поля `{field}` ({cause})"),
)
_NO_NUL = ("text without U+0000", "текст без символа U+0000")
_PATTERNS_IN_WORDS: dict[str, Words] = {
    "stake": ('a decimal string such as "0.10"', 'десятичное число в кавычках, например "0.10"'),
    "entropy": ("up to 64 lowercase hex digits", "до 64 строчных шестнадцатеричных цифр"),
    "cursor": ("the `cursor` of an earlier page", "значение `cursor` с одной из прежних страниц"),
    "name": _NO_NUL,
    "reason": _NO_NUL,
}


def invalid(cause: str, field: str | None = None) -> Problem:
    """From a message of msgspec or of the domain, both of which put the field's name in backticks."""
    cause = cause.encode(errors="replace").decode().removesuffix(".")
    field = field or _field_named_in(cause)
    if len(cause) > _LONGEST_CAUSE:
        cause, field = cause[:_LONGEST_CAUSE] + "…", field and field[:_LONGEST_CAUSE]
    if "matching regex" in cause and (form := _PATTERNS_IN_WORDS.get(str(field).rpartition(".")[2])):
        said = (f"`{field}` must be {form[0]}", f"в поле `{field}` ожидается {form[1]}")
        return Problem("invalid_request", {"field": field}, cause=said)
    if cause == "Input data was truncated" and field is None:
        said = ("the body is empty, or its JSON is cut short", "тело запроса пусто, или его JSON оборван")
        return Problem("invalid_request", {"field": None}, cause=said)
    russian = next(words for pattern, words in _RUSSIAN_CAUSES if re.match(pattern, cause))
    return Problem(
        "invalid_request", {"field": field}, cause=(cause, russian.format(field=field or "$", cause=cause))
    )


def _field_named_in(cause: str) -> str | None:
    what, _, where = cause.rpartition(" - at `$") if " - at `$" in cause else (cause, "", "")
    path = where.removesuffix("`").removeprefix(".")
    named = None if what.startswith(("Expected", "Invalid")) else re.search(r"`([^`]*)`", what)
    return ".".join(part for part in (path, named[1] if named else "") if part) or None


@contextmanager
def malformed_is_invalid() -> Iterator[None]:
    """The domain raises ValueError for a value that is malformed, as against illegal."""
    try:
        yield
    except ValueError as error:
        raise invalid(str(error)) from None
