import json

import pytest

from raspisnoy_domain import Rules, adjust, fold
from raspisnoy_projections.proof.audit import verify
from raspisnoy_projections.proof.export import MAX_BYTES, Unreadable, export, read_export
from tests.forgeries import SERVICE_KEY, opened
from tests.playouts import linked, random_log

RULES = Rules(max_cards=2, specials=("blind",))
NAMES = ["Аня 😀", "a\u2028b\x85c", None]
PLAYED = random_log(5, 3, RULES)
DATA = export(linked(PLAYED + adjust(fold(PLAYED), 1, 0, 10, "счёт / \u2029")), NAMES, SERVICE_KEY)
TEXT = DATA.decode()
LINES = DATA.splitlines(keepends=True)


def respelled(**options):
    return "\n".join(json.dumps(json.loads(line), **options) for line in LINES).encode()


def test_the_export_of_a_running_game_stops_before_the_round_in_play():
    for moves in range(fold(PLAYED).move):
        log = random_log(5, 3, RULES, moves=moves)
        events, seal = opened(export(log, NAMES, SERVICE_KEY))
        start = log[len(events)]
        assert (type(start).__name__, start.round) == ("RoundStarted", fold(log).round.number)
        assert (seal["seq"], seal["hash"]) == (len(events), events[-1]["hash"])


SAME = {
    "crlf": DATA.replace(b"\n", b"\r\n"),
    "cr": DATA.replace(b"\n", b"\r"),
    "crcrlf": DATA.replace(b"\n", b"\r\r\n"),
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16-be without a bom": TEXT.encode("utf-16-be"),
    "blank lines": b"\n \n" + DATA.replace(b"\n", b" \n\n\t"),
    "no last newline": DATA.rstrip(),
    "ctrl-z": DATA + b"\x1a",
    "escaped and reordered": respelled(sort_keys=True),
    "indented": respelled(indent=2),
    "escaped slash": DATA.replace(b"/", b"\\/"),
    "numbers respelled": DATA.replace(b'"points":10', b'"points":1.0e1').replace(b'"seat":0', b'"seat":-0.0'),
}


@pytest.mark.parametrize("way", SAME)
def test_how_an_export_is_spelled_makes_no_difference(way):
    assert SAME[way] != DATA
    assert read_export(SAME[way]) == read_export(DATA)
    assert verify(read_export(SAME[way])).ok


UNREADABLE = {
    "empty": (b"", 1, "empty"),
    "blank": (b"\xef\xbb\xbf\r\n\r\n", 1, "empty"),
    "cut at a line's end": (b"".join(LINES[:30]), 30, "without a seal"),
    "cut in a line": (b"".join(LINES[:30])[:-20], 30, "in the middle of this line"),
    "cut in a letter": (DATA[: DATA.index("Аня".encode()) + 1], len(LINES), "in the middle of this line"),
    "wrapped": (b"".join([*LINES[:9], LINES[9][:20], b"\r\n", LINES[9][20:], *LINES[10:]]), 10, "wrapped"),
    "two exports": (DATA + DATA, len(LINES) + 1, "more after the seal"),
    "a seal": (LINES[-1], 1, "a seal alone"),
    "an error reply": (b'{"status":401,"code":"unauthorized"}', 1, "error reply"),
    "a feed": (b'\n{"events":[],"next":0,"seq":3}', 2, "not an export"),
    "csv": (b"round,seat\n1,2\n", 1, "not JSON"),
    "a picture": (b"\x89PNG\r\n\x1a\n\xff\xfe\xfd", 1, "not UTF-8"),
    "cp1251": (TEXT.encode("cp1251", "ignore"), len(LINES) - 1, "not UTF-8"),
    "a later format": (DATA.replace(b'"format":3', b'"format":4'), 1, "format 4"),
    "bottomless": (LINES[0] + b'{"a":' + b"[" * 100_000 + b"\n" + LINES[-1], 2, "damaged"),
    "a seal with more": (DATA[:-2] + b',"extra":1}', len(LINES), "unknown field `extra`"),
    "a seal with a field twice": (DATA[:-2] + b',"seq":1}', len(LINES), "twice"),
}


@pytest.mark.parametrize("kind", UNREADABLE)
def test_a_file_that_is_no_whole_export_is_refused_with_its_line_and_cause(kind):
    data, line, cause = UNREADABLE[kind]
    with pytest.raises(Unreadable, match=f"^line {line}: .*{cause}") as refusal:
        read_export(data)
    assert refusal.value.phrase.in_language("ru").startswith(f"строка {line}: ")


def test_a_huge_file_is_refused_unread():
    with pytest.raises(Unreadable, match="16 MiB"):
        read_export(b" " * MAX_BYTES + DATA)
