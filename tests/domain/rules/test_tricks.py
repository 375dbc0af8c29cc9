from tests.domain.positions import after, allowed, in_play, refusal, taker


def test_any_card_may_lead():
    assert allowed(in_play("6H AS | 7H 7D | 8H 8D", trump="H")) == "6H AS"


def test_a_player_with_the_suit_must_follow():
    table = in_play("9C 6D 7D | 6C AH AS | 8H 8D 9D", trump="H", moves="9C")
    assert allowed(table) == "6C"
    assert refusal(table, "AH") == refusal(table, "AS") == "must_follow_suit"


def test_a_player_without_the_suit_must_trump():
    table = in_play("9C 6D | 6H AS | 8H 8D", trump="H", moves="9C")
    assert allowed(table) == "6H"
    assert refusal(table, "AS") == "must_trump"


def test_a_player_with_neither_plays_any_card():
    assert allowed(in_play("9C 6D | 7D AS | 8H 8D", trump="H", moves="9C")) == "7D AS"


def test_without_a_trump_a_player_without_the_suit_plays_any_card():
    assert allowed(in_play("9C 6D | 6H AS | 8H 8D", moves="9C")) == "6H AS"


def test_nobody_has_to_beat_a_card():
    assert allowed(in_play("9C 6D | 6C AC | 8H 8D", trump="H", moves="9C")) == "6C AC"


def test_nobody_has_to_overtrump():
    assert allowed(in_play("9C 6D 7D | TH AS KS | 6H AH 8D", trump="H", moves="9C TH")) == "6H AH"


def test_the_highest_trump_wins():
    assert taker(in_play("AC | 7H | 6H", trump="H", moves="AC 7H 6H")) == (1, "highest_trump")


def test_the_highest_card_of_the_suit_led_wins_if_nobody_trumps():
    assert taker(in_play("9C | AS | TC", trump="H", moves="9C AS TC")) == (2, "highest_of_suit")


def test_the_winner_of_a_trick_leads_the_next():
    table = in_play("9C 6D | AC 7D | TC 8D", moves="9C AC TC")
    assert (table.turn, table.round.taken, table.round.trick) == (1, (0, 1, 0), ())


def test_a_card_cannot_be_played_twice():
    table = in_play("AC 6D | 9C 7D | TC 8D", moves="AC 9C TC")
    assert refusal(table, "AC") == "card_not_in_hand"


def test_another_seats_card_cannot_be_played():
    table = in_play("AC 6D | 9C JK | TC 8D")
    assert refusal(table, "9C") == refusal(table, "JK") == refusal(table, "JK:high:C") == "card_not_in_hand"


def test_the_last_trick_outlives_its_round():
    table = after(in_play("9C | AS | TC"), "9C AS TC")
    assert table.round.number == 2
    assert [play.card for play in table.last_trick.plays] == ["9C", "AS", "TC"]
