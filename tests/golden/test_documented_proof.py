"""docs/proof.md is enough to write a verifier: its vectors are the product's, and one written from it agrees."""

import hmac
import json
import re
import subprocess
from pathlib import Path
from typing import get_args

from raspisnoy_domain import fold
from raspisnoy_domain.log import chain
from raspisnoy_domain.play.signatures import message
from raspisnoy_domain.rules import shuffle as deal
from raspisnoy_projections.proof.audit import PlayerKey, verify
from raspisnoy_projections.proof.audit.claims import ClaimKind, ClaimStatus
from raspisnoy_projections.proof.audit.findings import AuditCode
from raspisnoy_projections.proof.export import export, read_export
from raspisnoy_projections.proof.logs import read_log
from raspisnoy_projections.proof.records import body_of, event_of, parse
from tests.forgeries import SERVICE_KEY, find, opened, resealed, written
from tests.playouts import random_log
from tests.projections.proof.signing import claim, honest_quarrel
from tests.signers import Signer
from tests.tables import quarrel

HERE = Path(__file__).parent
PAGE = (HERE.parents[1] / "docs" / "proof.md").read_text("utf-8")
VECTORS = dict(re.findall(r"^\| (.+) \| `(.+)` \|$", PAGE.partition("## Test vectors")[2], re.MULTILINE))
EXPORT, MESSAGES, SPELLINGS = (block.encode() for block in re.findall(r"```jsonl\n(.*?)```", PAGE, re.DOTALL))


def node_verdicts(tmp_path, exports):
    files = [tmp_path / f"{number}.jsonl" for number in range(len(exports))]
    for file, data in zip(files, exports, strict=True):
        file.write_bytes(data)
    done = subprocess.run(["node", HERE / "verifier.mjs", *files], capture_output=True, text=True)
    assert done.stderr == ""
    return done.stdout.splitlines()


def test_the_vectors_of_the_deal_are_the_products():
    events = opened(EXPORT)[0]
    seeds, first = deal.Seeds(2, bytes.fromhex(VECTORS["seed(2)"])), deal.mix(["c0ffee", ""])
    second = deal.with_cuts(first, find(events, "round_scored")["cuts"])
    assert {
        **{f"seed({number})": seeds.of(number).hex() for number in (2, 1, 0)},
        "mix(1)": first.hex(),
        "mix(2)": second.hex(),
        **{
            f'lot(1, "{tag}")': hmac.digest(seeds.of(1), first + tag.encode(), "sha256").hex()
            for tag in ("dealer:0", "deck:6S")
        },
        "deck of round 2": " ".join(deal.shuffled(seeds.of(2), second)),
        "lowest trump lot of round 2": deal.shown_card("drawn", seeds.of(2), second, 36),
    } == VECTORS
    assert events[0]["commitment"] == VECTORS["seed(0)"]


def test_the_export_in_the_page_is_the_one_that_the_product_writes():
    read = read_export(EXPORT)
    report = verify(read, players=[PlayerKey(Signer("Anna").key)])
    assert report.ok and claim(report, "consent", 0).status == "proved"
    assert export([event_of(record) for record in read.records], read.seal.names, SERVICE_KEY) == EXPORT


def test_the_signed_bytes_in_the_page_are_the_products():
    log = read_log(EXPORT)
    first, *_, last = (event for event in log if getattr(event, "signature", None))
    signed = [message(fold(log[: act.seq - 1]), act, log[act.seen - 1].hash) for act in (first, last)]
    assert signed == [b"raspisnoy act\n" + line for line in MESSAGES.splitlines()]


def test_the_loose_line_has_the_canonical_form_and_the_hash_in_the_page():
    loose, canonical = SPELLINGS.splitlines()
    assert body_of(parse(loose)) == canonical
    assert chain.next_hash(read_export(EXPORT).seal.hash, canonical) == json.loads(loose)["hash"]


def test_the_page_names_every_finding_claim_and_status():
    names = (*get_args(AuditCode), *get_args(ClaimKind), *get_args(ClaimStatus))
    assert [name for name in names if f"`{name}`" not in PAGE] == []


def test_a_verifier_in_another_language_accepts_what_the_product_writes(tmp_path):
    exports = [EXPORT, *(file.read_bytes() for file in HERE.glob("format-*/*.jsonl"))]
    exports.append(export(random_log(1, 4), [None] * 4, SERVICE_KEY))
    exports += [table(seed).export() for table in (quarrel, honest_quarrel) for seed in range(15)]
    verdicts = node_verdicts(tmp_path, exports)
    assert [verdict.partition(";")[0] for verdict in verdicts] == ["sound"] * len(exports)
    assert verdicts[0] == "sound; signed 3/3 3/3"


def test_a_verifier_in_another_language_checks_signatures_and_cuts(tmp_path):
    forged, expected = [], []
    for type, change, fault in [
        ("vote_cast", {"signature": "00" * 64}, "act"),
        ("motion_made", {"reason": "other"}, "act"),
        ("card_played", {"cut": "00" * 32}, "cut"),
        ("round_scored", {"cuts": [None, None]}, "cut"),
    ]:
        events, seal = opened(EXPORT)
        find(events, type).update(change)
        forged.append(resealed(events, seal))
        expected.append(f"{fault} at {verify(read_export(forged[-1])).findings[0].seq}")
    assert node_verdicts(tmp_path, forged) == expected


def test_both_verifiers_refuse_a_motion_that_was_signed_in_play_and_entered_after_the_end(tmp_path):
    events, seal = opened(EXPORT)
    made, opening = find(events, "motion_made"), events[2]["hash"]
    act = {"type": "motion"} | {name: made[name] for name in ("motion", "by", "proposal", "reason")}
    exports = [
        resealed([*events[:16], made | Signer("Anna").sign("game", opening, 0, act, seen, hash)], seal)
        for seen, hash in ((event["seq"], event["hash"]) for event in events[14:16])
    ]
    assert node_verdicts(tmp_path, exports) == ["act at 17", "sound; signed 3/3 2/2"]
    assert [[found.seq for found in verify(read_export(each)).findings] for each in exports] == [[17], []]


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
