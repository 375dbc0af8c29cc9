import pickle

import pytest

from raspisnoy_domain import Command, Rules
from raspisnoy_domain.errors.decoding import convert, decode
from raspisnoy_domain.errors.refusals import Malformed
from raspisnoy_projections.rulings import Question
from raspisnoy_service.api.controllers.events import FeedQuery
from raspisnoy_service.api.controllers.games import NewGame
from raspisnoy_service.api.controllers.scores import Adjustment


def refusal(text, shape):
    with pytest.raises(Malformed) as caught:
        decode(text, shape)
    return caught.value


@pytest.mark.parametrize(
    ("shape", "text", "field", "english", "russian"),
    [
        (Command, '{"type": "bid", "move": "2"}', "move", "must be a whole number", "ожидается целое число"),
        (Command, '{"type": "pass"}', "type", 'one of "bid", "play_card", "declare_joker"', 'значений "bid", '),
        (Command, '{"type": 1}', "type", 'one of "bid", ', 'значений "bid", '),
        (Command, '{"type": "play_card", "card": "7S"}', "card", '"JK"', '"JK"'),
        (Command, '{"type": "bid", "move": 1}', "tricks", "`tricks` is missing", "нет обязательного поля"),
        (Command, '{"type": "bid", "move": ' + "9" * 9000 + "}", "move", "a smaller number", "число поменьше"),
        (Command, "[]", None, "the JSON must be an object", "в JSON ожидается объект"),
        (Command, '{"type": "bid",]', None, "see byte 15", "см. байт 15"),
        (Command, b'{"type": "bid", "\xff": 1}', None, "not valid UTF-8", "не в кодировке UTF-8"),
        (Rules, '{"jokers": 2}', "jokers", "there is no field `jokers`", "неизвестное поле `jokers`"),
        (Rules, '{"max_cards": 0}', "max_cards", "must be at least 1", "число не меньше 1"),
        (Rules, '{"max_cards": 1.5}', "max_cards", "a whole number or null", "целое число или null"),
        (Rules, '{"double_all_tricks": 1}', "double_all_tricks", "true or false", "true или false"),
        (Rules, '{"specials": ["blind", "dark"]}', "specials[1]", '"misere", "no_trump"', '"golden"'),
        (NewGame, '{"seats": [{}]}', "seats", "an array of length at least 2", "массив длиной не меньше 2"),
        (NewGame, '{"seats": [{}, {"bot": "wise"}]}', "seats[1].bot", '"normal", "random"', '"random"'),
        (NewGame, '{"seats": [{"entropy": "XY"}]}', "seats[0].entropy", "hex digits", "шестнадцатеричных"),
        (NewGame, '{"rules": {"special_multiplier": 3}}', "rules.special_multiplier", "1.5 or 2", "1.5 или 2"),
        (Adjustment, '{"points": 0.3}', "points", "a multiple of 0.5", "число, кратное 0.5"),
        (Adjustment, '{"points": 1e6}', "points", "must be at most 10000", "число не больше 10000"),
        (Question, '{"type": "trick_winner", "trick": [{"call": "top"}]}', "trick[0].call", '"high", "low"', '"low"'),
    ],
    ids=lambda value: str(value)[:30],
)  # fmt: skip
def test_a_refusal_names_the_field_and_what_it_should_be(shape, text, field, english, russian):
    error = refusal(text, shape)
    assert error.field == field
    assert english in error.phrase.in_language("en")
    assert russian in error.phrase.in_language("ru")


def test_a_query_may_give_numbers_as_text():
    assert convert({"wait": "1.5"}, FeedQuery, strict=False).wait == 1.5
    with pytest.raises(Malformed, match=r"^`wait` must be at most 30$"):
        convert({"wait": "31"}, FeedQuery, strict=False)


def test_a_long_unknown_name_is_quoted_in_part():
    assert refusal('{"' + "x" * 5000 + '": 1}', Rules).field == "x" * 100 + "…"


def test_a_refusal_can_cross_to_another_process():
    error = pickle.loads(pickle.dumps(refusal('{"max_cards": 0}', Rules)))
    assert (error.field, str(error)) == ("max_cards", "`max_cards` must be at least 1")
