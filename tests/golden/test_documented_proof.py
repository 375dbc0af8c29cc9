"""docs/proof.md is enough to write a verifier: its vectors are the product's, and one written from it agrees."""

import hmac
import json
import re
import subprocess
from pathlib import Path
from typing import get_args

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from raspisnoy_domain import Event
from raspisnoy_domain.log import chain
from raspisnoy_domain.rules import shuffle as deal
from raspisnoy_projections.proof.audit import AuditReport, verify
from raspisnoy_projections.proof.audit.report import AuditCode
from raspisnoy_projections.proof.export import export, read_export
from raspisnoy_projections.proof.records import body_of, event_of, parse
from tests.forgeries import SERVICE_KEY, find, opened, resealed, written
from tests.playouts import random_log
from tests.tables import quarrel

HERE = Path(__file__).parent
PAGE = (HERE.parents[1] / "docs" / "proof.md").read_text("utf-8")
VECTORS = dict(re.findall(r"^\| (.+) \| `(.+)` \|$", PAGE.partition("## Test vectors")[2], re.MULTILINE))
EXPORT, SPELLINGS = (block.encode() for block in re.findall(r"```jsonl\n(.*?)```", PAGE, re.DOTALL))


def node_verdicts(tmp_path, exports):
    files = [tmp_path / f"{number}.jsonl" for number in range(len(exports))]
    for file, data in zip(files, exports, strict=True):
        file.write_bytes(data)
    done = subprocess.run(["node", HERE / "verifier.mjs", *files], capture_output=True, text=True)
    assert done.stderr == ""
    return done.stdout.splitlines()


def test_the_vectors_of_the_deal_are_the_products():
    seeds, mix = deal.Seeds(5, deal.practice_secret("example")), deal.mix(["c0ffee", "", "01"])
    assert {name: value for name, value in VECTORS.items() if name != "private key"} == {
        **{f"seed({number})": seeds.of(number).hex() for number in (5, 1, 0)},
        "mix": mix.hex(),
        **{
            f'lot(1, "{tag}")': hmac.digest(seeds.of(1), mix + tag.encode(), "sha256").hex()
            for tag in ("deck:6S", "dealer:0")
        },
        "deck of round 1": " ".join(deal.shuffled(seeds.of(1), mix)),
        "lowest trump lot of round 1": deal.shown_card("drawn", seeds.of(1), mix, 36),
    }


def test_the_export_in_the_page_is_the_one_that_the_product_writes():
    read = read_export(EXPORT)
    key = Ed25519PrivateKey.from_private_bytes(bytes.fromhex(VECTORS["private key"]))
    assert verify(read).ok
    assert read.records[0]["commitment"] == VECTORS["seed(0)"]
    assert export([event_of(record) for record in read.records], read.seal.names, key) == EXPORT


def test_the_loose_line_has_the_canonical_form_and_the_hash_in_the_page():
    loose, canonical = SPELLINGS.splitlines()
    assert body_of(parse(loose)) == canonical
    assert chain.next_hash(read_export(EXPORT).seal.hash, canonical) == json.loads(loose)["hash"]


def test_the_page_lists_every_field_of_every_event_and_every_finding():
    for event in get_args(Event):
        row = re.search(rf"^\| `{event.__struct_config__.tag}` \| (.*)", PAGE, re.MULTILINE)[1]
        named = re.findall(r"`(\w+)`", re.sub(r"\(.*?\)", "", row))
        assert {*named, "seq", "at", "hash"} == set(event.__struct_fields__)
    assert [
        name for name in (*get_args(AuditCode), *AuditReport.__struct_fields__) if f"`{name}`" not in PAGE
    ] == []


def test_a_verifier_in_another_language_accepts_what_the_product_writes(tmp_path):
    exports = [EXPORT, *(file.read_bytes() for file in HERE.glob("format-*/*.jsonl"))]
    exports.append(export(random_log(1, 4), [None] * 4, SERVICE_KEY))
    exports += [quarrel(seed).export() for seed in range(20)]
    assert node_verdicts(tmp_path, exports) == ["sound"] * 31


def test_a_verifier_in_another_language_catches_the_same_forgeries(tmp_path):
    honest = (HERE / "format-1" / "3-players.jsonl").read_bytes()
    forged, expected = [], []
    for type, change, write, fault in [
        ("bid_placed", {"at": "2000-01-01T00:00:00Z"}, written, "chain"),
        ("cards_dealt", {"seed": "00" * 32}, resealed, "seed"),
        ("cards_dealt", {"hands": [[], [], []]}, resealed, "deal"),
        ("round_started", {"turn_up": None}, resealed, "deal"),
    ]:
        events, seal = opened(honest)
        find(events, type, 2).update(change)
        forged.append(write(events, seal))
        expected.append(f"{fault} at {verify(read_export(forged[-1])).findings[0].seq}")
    events, seal = opened(honest)
    forged += [written(events, seal | {"names": [None] * 3}), written(events[:-1], seal)]
    assert node_verdicts(tmp_path, forged) == [*expected, "signature", "seal"]
