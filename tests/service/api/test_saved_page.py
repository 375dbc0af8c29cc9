"""What a saved page holds. `tests/web/test_saved_page.py` opens one in browsers."""

import re

import pytest

from raspisnoy_domain import Rules, ScheduleRow
from raspisnoy_projections.opened import open_game
from raspisnoy_projections.proof.export import MAX_BYTES, export
from raspisnoy_projections.replay.enclosure import enclosed, enclosed_export
from raspisnoy_service.api import saved_page as saving
from tests.forgeries import SERVICE_KEY
from tests.playouts import random_log
from tests.transcripts import EXAMPLE


def test_the_longest_unsigned_game_fits_with_its_export():
    log = random_log(1, 6, Rules(schedule=(ScheduleRow("simple", 6, 100),)))
    data = export(log, ["</title><script>alert(1)</script>"] * 6, SERVICE_KEY)
    page = saving.saved_page(open_game(data))
    assert len(page) <= 2**20 and enclosed_export(page, MAX_BYTES) == data
    assert b"<script>alert" not in page


def test_a_page_that_would_be_too_large_is_refused(monkeypatch):
    monkeypatch.setattr(saving, "MAX_BYTES", 1000)
    with pytest.raises(saving.PageTooLarge):
        saving.saved_page(open_game(EXAMPLE.encode()))


def test_its_scripts_reach_for_no_network_and_no_token():
    assert [path for path in saving.scripts() if re.search("api|wallet|sdk|outbox", path)] == []


def test_an_enclosed_export_is_unpacked_only_up_to_the_limit_and_only_if_it_is_the_one():
    block = enclosed("export", bytes(10**7)).encode()
    assert len(enclosed_export(block, 100)) == 101
    assert enclosed_export(block * 2, 100) is enclosed_export(block.replace(b"H4s", b"AAA"), 100) is None
