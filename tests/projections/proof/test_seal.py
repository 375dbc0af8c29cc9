"""A forgery that is a legal game in itself is caught by a key or a kept seal."""

import json

import msgspec
import pytest

from raspisnoy_domain import Rules, abandon, create, fold, opening, take_seat
from raspisnoy_projections.proof.audit import NeedsLaterExport, verify
from raspisnoy_projections.proof.export import Unreadable, export, read_export, read_kept, read_seals
from raspisnoy_projections.proof.seal import public_hex, sign
from tests.forgeries import FORGER_KEY, SERVICE_KEY, opened, resealed, signed, written
from tests.playouts import linked, random_log

RULES = Rules(max_cards=2, specials=())
NAMES = ["Аня", "Борис", "Вера"]
LOG = random_log(3, 3, RULES)
HONEST = export(LOG, NAMES, SERVICE_KEY)
KEY = public_hex(SERVICE_KEY)


def kept(seq, names=NAMES, key=SERVICE_KEY):
    return [sign(key, "local", seq, LOG[seq - 1].hash, names)]


def codes(data, **options):
    return [(found.seq, found.code) for found in verify(read_export(data), **options).findings]


def signer(data, **options):
    report = verify(read_export(data), **options)
    return (
        report.ok,
        report.signer_checked,
        next(each.status for each in report.claims if each.claim == "signer"),
    )


def test_a_seal_is_ed25519_over_its_canonical_json():
    seal = opened(HONEST)[1]
    assert signed(seal, SERVICE_KEY) == seal


def test_a_legal_forgery_passes_only_with_its_signer_unproved():
    forged = export(random_log(4, 3, RULES), NAMES, FORGER_KEY)
    assert signer(forged) == (True, False, "unproved")
    assert codes(forged, keys=[KEY]) == [(len(LOG), "wrong_signer")]
    assert signer(forged, keys=[KEY]) == (False, True, "false")
    assert codes(forged, kept=kept(20)) == [(20, "rewritten")]


def test_only_a_key_from_elsewhere_settles_who_signed():
    assert signer(HONEST, keys=["00" * 32, KEY]) == signer(HONEST, own_keys=[KEY]) == (True, True, "proved")
    for options in {"kept": kept(20)}, {"kept": read_kept(HONEST)}, {"own_keys": ["00" * 32]}:
        assert signer(HONEST, **options) == (True, False, "unproved")


def test_a_strangers_seal_is_rejected_and_the_export_is_not_blamed():
    other = export(random_log(4, 3, RULES), NAMES[::-1], FORGER_KEY)
    for strangers in read_kept(other), [sign(FORGER_KEY, "local", 9999, "00" * 32, NAMES)]:
        report = verify(read_export(HONEST), keys=[KEY], kept=strangers)
        assert report.ok and report.warnings[0].startswith("A kept seal is rejected")


def test_two_logs_part_at_their_first_difference_and_both_versions_are_shown():
    events, seal = opened(HONEST)
    then, events[29]["at"] = events[29]["at"], "2030-01-01T00:00:00Z"
    forged = resealed(events, seal, SERVICE_KEY)
    [found] = verify(read_export(forged), kept=read_kept(HONEST), keys=[KEY]).findings
    assert (found.seq, found.code) == (30, "rewritten")
    assert found.detail.index("2030-01-01") < found.detail.index("the kept one") < found.detail.index(then)
    [found] = verify(read_export(forged), kept=kept(20) + kept(40) + kept(50)).findings
    assert found.seq == 40 and "from 21 to this one" in found.detail


def test_a_kept_log_that_its_own_seal_does_not_cover_blames_nothing():
    events, seal = opened(HONEST)
    events[29]["at"] = "2030-01-01T00:00:00Z"
    assert codes(HONEST, kept=read_kept(written(events, seal)), keys=[KEY]) == []


def test_a_kept_seal_catches_the_service_itself():
    events, seal = opened(HONEST)
    events[9]["at"] = "2030-01-01T00:00:00Z"
    assert codes(resealed(events, seal, SERVICE_KEY), kept=kept(20), keys=[KEY]) == [(20, "rewritten")]


def test_only_a_seal_from_before_the_last_seat_was_taken_shows_that_no_deal_was_chosen():
    secret = bytes(32)

    def dealt(first_entropy):
        log = [create("local", 3, secret, RULES)]
        for entropy in (first_entropy, "", "c0ffee"):
            log += take_seat(fold(log, secret), entropy=entropy)
        return linked(log + abandon(fold(log, secret)))

    def seal(log, seq):
        return sign(SERVICE_KEY, "local", seq, log[seq - 1].hash, NAMES)

    # Knowing the last seat's entropy, the service picks another for the first. The commitment stays.
    shown, chosen = dealt("01"), dealt("02")
    assert shown[0] == chosen[0] and shown[5].hands != chosen[5].hands
    rigged, later = export(chosen, NAMES, SERVICE_KEY), seal(chosen, 6)
    assert codes(rigged, kept=[later], keys=[KEY]) == []
    assert codes(rigged, kept=[later, seal(shown, 3)], keys=[KEY]) == [(3, "rewritten")]


def test_a_seal_from_after_the_end_asks_for_a_later_export():
    with pytest.raises(NeedsLaterExport, match="it dropped events"):
        codes(HONEST, kept=[sign(SERVICE_KEY, "local", len(LOG) + 1, "00" * 32, NAMES)])


def test_a_time_that_no_calendar_has_is_malformed():
    events, seal = opened(HONEST)
    events[9]["at"] = "2026-13-01T00:00:00Z"
    assert codes(resealed(events, seal)) == [(10, "malformed_event")]


def test_a_kept_seal_of_another_key_does_not_vouch_for_the_signer():
    report = verify(read_export(export(LOG, NAMES, FORGER_KEY)), kept=kept(20))
    assert (report.ok, report.signer_checked) == (True, False)
    assert "another key than the export" in report.notes[0]


def test_a_name_may_be_erased_but_not_changed():
    assert codes(export(LOG, ["Аня", None, "Вера"], SERVICE_KEY), kept=kept(3, ["Аня", "Борис", None])) == []
    assert codes(export(LOG, NAMES[::-1], FORGER_KEY), kept=kept(20)) == [(len(LOG), "rewritten")] * 2


def test_a_kept_seal_of_another_game_is_a_finding_however_new():
    assert codes(HONEST, kept=[sign(SERVICE_KEY, "other", 9999, "00" * 32, NAMES)]) == [(1, "rewritten")]


def test_a_kept_seal_beyond_a_sound_export_gives_no_verdict():
    early = export(LOG[:20], NAMES, SERVICE_KEY)
    with pytest.raises(NeedsLaterExport, match="of event 20, and the export ends at 14"):
        codes(early, kept=kept(20))
    assert codes(early, kept=kept(20), keys=["00" * 32]) == [(14, "wrong_signer")]


@pytest.mark.parametrize(
    "change",
    [{"names": ["Я", "Борис", "Вера"]}, {"signature": "00" * 64}, {"signature": "z"}, {"key": "ff" * 32}],
)
def test_a_changed_seal_loses_its_signature(change):
    events, seal = opened(HONEST)
    assert codes(written(events, seal | change)) == [(len(LOG), "bad_signature")]
    with pytest.raises(Unreadable, match="proves nothing"):
        read_seals(json.dumps(seal | change).encode())


@pytest.mark.parametrize(
    ("change", "seq"),
    [
        ({"hash": "00" * 32}, len(LOG)),
        ({"game_id": "other"}, len(LOG)),
        ({"names": []}, len(LOG)),
        ({"seq": 20, "hash": LOG[19].hash}, 21),
        ({"seq": -5}, 1),
        ({"seq": 10**9}, len(LOG) + 1),
    ],
)
def test_a_well_signed_seal_must_be_of_this_very_log(change, seq):
    events, seal = opened(HONEST)
    assert codes(written(events, signed(seal | change))) == [(seq, "wrong_seal")]


def test_a_kept_seal_is_read_alone_or_from_an_earlier_export():
    assert read_seals(msgspec.json.format(msgspec.json.encode(*kept(20)))) == kept(20)
    assert read_seals(HONEST) == kept(len(LOG))
    assert read_seals(msgspec.json.Encoder().encode_lines(kept(3) + kept(20))) == kept(3) + kept(20)


def test_a_practice_game_is_reported_as_one():
    report = verify(read_export(export(linked(opening(3, "lesson")), NAMES, SERVICE_KEY)), keys=[KEY])
    assert (report.ok, report.practice) == (True, True)
    assert "practice game" in report.notes[-2]
