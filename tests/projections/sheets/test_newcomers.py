"""Sheets that were typed with no knowledge of the checker are read right or refused, and never misread."""

import tomllib
from pathlib import Path

import pytest

from raspisnoy_projections.sheets.cells.figures import number
from tests.projections.sheets.paper import check, refusal

SHEETS = tomllib.loads(Path(__file__).with_name("newcomers.toml").read_text("utf-8"))


@pytest.mark.parametrize("layout", SHEETS)
def test_a_newcomers_sheet_gives_its_totals_and_slips_or_is_refused(layout):
    sheet = SHEETS[layout]
    if "refused" in sheet:
        assert refusal(sheet["text"].encode())[0] == sheet["refused"]
        return
    report = check(sheet["text"].encode())
    assert dict(zip(report.scores.names, report.scores.totals, strict=True)) == sheet["totals"]
    assert len(report.findings) == sheet.get("slips", 0)


def test_the_row_of_money_that_stops_a_sheet_can_be_passed_over():
    sheet = SHEETS["dealer-trump-ru"]
    assert refusal(sheet["text"].encode()) == ("stray_figures", "D10")
    report = check(sheet["text"].encode(), read_as="10:skip")
    assert report.ok and report.scores.totals == list(sheet["totals"].values())


def test_a_spreadsheets_final_totals_under_the_first_round_do_not_pass_for_that_rounds():
    cells = SHEETS["block-per-player-ru"]["text"].replace(": ", ",").replace("итого ", "итого,")
    assert refusal(cells.replace(", ", ",").encode()) == ("stray_figures", "B2")


@pytest.mark.parametrize("total", ["-1 018,5", "-1,018.5", "-1.018,5"])
def test_thousands_are_read_where_a_fraction_tells_the_separators_apart(total):
    assert number(total, "A1") == -1018.5
