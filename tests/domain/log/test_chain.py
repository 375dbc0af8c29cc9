import json
from hashlib import sha256

import msgspec
import pytest
import rfc8785

from raspisnoy_domain import Rules, abandon, adjust, fold, hand_over
from raspisnoy_domain.log import chain
from raspisnoy_domain.log.events import ScoreAdjusted, type_of
from raspisnoy_domain.rules.halves import tidy
from raspisnoy_domain.rules.shuffle import practice_secret
from tests.playouts import AT, random_log


def every_kind_of_event(multiplier):
    rules = Rules(max_cards=3, special_multiplier=multiplier)
    log = random_log(1, rules=rules, stake="0.10")
    midway = fold(random_log(1, rules=rules, moves=30), practice_secret("1"))
    return [*log, *adjust(midway, 1, 0, -2.0, "x"), *hand_over(midway, 1, "normal"), *abandon(midway)]


@pytest.mark.parametrize("multiplier", [1.0, 1.5, 2.0])
def test_each_hash_covers_the_previous_hash_and_the_canonical_event(multiplier):
    links, previous = chain.link(every_kind_of_event(multiplier), 0, "", AT), ""
    assert len({type_of(link.event) for link in links}) == 13
    for seq, link in enumerate(links, 1):
        published = json.loads(msgspec.json.encode(link.event))
        assert json.loads(chain.with_hash(link.body, link.event.hash)) == published
        claimed = published.pop("hash")
        previous = sha256(previous.encode() + rfc8785.dumps(published)).hexdigest()
        assert (claimed, published["seq"], published["at"]) == (previous, seq, AT)


@pytest.mark.parametrize("multiplier", [1.0, 1.5, 2.0])
def test_a_stored_event_is_read_back_as_it_was_and_hashes_the_same(multiplier):
    links = chain.link(every_kind_of_event(multiplier), 0, "", AT)
    read = [chain.read(link.body, link.event.hash) for link in links]
    assert read == links
    assert chain.link([link.event for link in read], 0, "", AT) == links


def test_a_chain_goes_on_from_any_event():
    log = random_log(2, moves=10)
    assert [link.event for link in chain.link(log[7:], 7, log[6].hash, AT)] == log[7:]


@pytest.mark.parametrize(
    ("reason", "halves"),
    [
        ("".join(map(chr, range(0x3000))), 1),
        ("".join(map(chr, range(0xE000, 0x110000, 97))), 20_000),
        ('"},"hash":"\\u0000\\', -1),
        ("\u2028\u2029\ufeff\uffff\u202e</script>e\u0301\U0001f0cf\U0010ffff", -0.0),
        ("\x00", -19_999),
    ],
    ids=["controls and alphabets", "high planes", "json", "separators", "nul"],
)
def test_any_reason_and_any_points_are_canonical_json(reason, halves):
    [link] = chain.link([ScoreAdjusted(1, 0, tidy(halves / 2), reason)], 0, "", AT)
    fields = {"type": "score_adjusted", "seq": 1, "at": AT, "round": 1, "seat": 0}
    assert link.body == rfc8785.dumps(fields | {"points": halves / 2, "reason": reason})
    assert chain.read(link.body, link.event.hash) == link
