"""Score sheets over real HTTP, and from the command line."""

import json
from io import BytesIO

import openpyxl
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from raspisnoy_domain import Rules
from raspisnoy_domain.play.settlement import settle
from raspisnoy_service.cli import main
from tests.projections.sheets.paper import as_csv, as_workbook, as_xlsx, compact, full, game, put, saved
from tests.serving import raspisnoy

RUSSIAN = {"Accept-Language": "ru"}
TWICE = Rules(special_multiplier=2)


def post(service, data, headers=None, **query):
    return service.request("POST", "/v1/sheets/check", content=data, params=query, headers=headers)


def disputed():
    return put(full(game()), "L24", 77)


@pytest.mark.parametrize("save", [as_csv, as_xlsx])
def test_the_reply_names_the_cell_and_gives_the_corrected_table(service, save):
    reply = post(service, save(disputed()))
    report = reply.json()
    assert (reply.status_code, report["ok"], report["explained_by"]) == (200, False, [])
    [finding] = report["findings"]
    assert "Вера has 77" in finding.pop("detail")
    assert finding == {
        "round": 22,
        "seat": 2,
        "cell": "L24",
        "code": "wrong_points",
        "written": 77,
        "candidates": None,
        "expected": game().rounds[21].lines[2].points,
    }
    assert report["scores"]["totals"] == game().totals
    assert report["scores"]["result"]["winners"] == list(game().result.winners)
    assert report["grid"] == disputed()


def test_house_rules_come_as_json_in_the_query(service):
    sheet = as_csv(full(game(1, 4, TWICE)))
    assert post(service, sheet).json()["explained_by"] == [{"option": "special_multiplier", "value": 2}]
    assert post(service, sheet, rules='{"special_multiplier": 2}').json()["ok"]


@pytest.mark.parametrize(
    "rules", ["{", '{"colour": 1}', '{"max_cards": "2"}', '{"max_cards": 12}', "[" * 3000]
)
def test_bad_house_rules_are_an_invalid_request(service, rules):
    blank = service.request("GET", "/v1/sheets/blank", params={"players": 4, "rules": rules})
    for reply in (post(service, as_csv(full(game())), rules=rules), blank):
        assert (reply.status_code, reply.json()["code"], reply.json()["field"]) == (
            400,
            "invalid_request",
            "rules",
        )


def test_an_unreadable_sheet_is_a_problem_with_its_cell_in_the_callers_language(service):
    reply = post(service, as_csv(put(compact(game()), "C9", "02.мар")), RUSSIAN)
    problem = reply.json()
    assert (reply.status_code, problem["code"], problem["cell"]) == (400, "unreadable_sheet", "C9")
    assert "C9: «02.мар» — это дата" in problem["detail"]
    assert post(service, b"").json()["cell"] is None


def test_a_sheet_may_have_one_mebibyte_and_no_more(service):
    sheet = as_csv(full(game()))
    padded = (sheet + (b" " * 4000 + b"\n") * 300)[: 1 << 20]
    assert post(service, padded).json()["ok"]
    assert post(service, padded + b" ").json()["code"] == "too_large"


def test_one_of_several_worksheets_can_be_chosen(service):
    data = saved(as_workbook(full(game()), as_workbook(disputed()), "Вторая"))
    assert "“Sheet”, “Вторая”" in post(service, data).json()["detail"]
    assert post(service, data, worksheet="Вторая").json()["ok"]


def test_every_file_of_a_served_game_checks_as_sound(service):
    seats = [{"name": "=cmd()"}, {"name": "Итого"}, {"name": "Аня"}]
    table = service.create(seats, rules={"max_cards": 1, "specials": ["misere"], "clean_misere_bonus": 7})

    def check_files():
        scores = table.read("/scores")
        for format in ("csv", "xlsx"):
            file = table.request("GET", f"/scores?format={format}", table.watch, headers=RUSSIAN)
            report = post(service, file.content).json()
            assert (report["ok"], report["findings"]) == (bool(report["scores"]["rounds"]), [])
            for field in ("totals", "names", "result", "rules"):
                assert report["scores"][field] == scores[field]

    check_files()
    table.play(8)
    check_files()
    table.play()
    adjustment = {"round": 2, "seat": 1, "points": 99.5, "reason": "Misdeal"}
    assert table.request("POST", "/adjustments", table.host, json=adjustment).status_code == 201
    assert table.request("DELETE", "/seats/2/name", table.host).is_success
    check_files()


@pytest.mark.parametrize("format", ["xlsx", "csv"])
def test_a_blank_has_the_schedule_of_its_players_and_rules(service, format):
    query = {"players": 5, "format": format, "rules": '{"max_cards": 2, "specials": ["golden"]}'}
    reply = service.request("GET", "/v1/sheets/blank", params=query, headers=RUSSIAN)
    assert f'filename="raspisnoy-5.{format}"' in reply.headers["content-disposition"]
    report = post(service, reply.content).json()
    assert (report["ok"], report["scores"]["names"]) == (False, [None] * 5)
    assert [row[2] for row in report["grid"][2:14]] == list("122222122222")
    assert report["grid"][13][1] == "золотая"


@pytest.mark.parametrize("query", ["", "players=1", "players=7", "players=4&format=pdf"])
def test_a_blank_is_for_two_to_six_players_as_xlsx_or_csv(service, query):
    assert service.request("GET", f"/v1/sheets/blank?{query}").json()["code"] == "invalid_request"


def test_a_stake_gives_the_settlement_and_a_refusal_has_the_grid_and_the_worksheets(service):
    scores = post(service, as_csv(full(game())), stake="0.10").json()["scores"]
    assert scores["result"]["settlement"] == list(settle(game().totals, "0.10", Rules()))
    assert len(scores["transfers"]) == 3
    assert post(service, as_csv(full(game())), stake="much").json()["field"] == "stake"
    rows = put(full(game()), "D9", "many")
    data = saved(as_workbook(full(game()), as_workbook(rows), "Second"))
    problem = post(service, data, worksheet="Sheet").json()
    assert (problem["cell"], problem["grid"], problem["worksheets"]) == ("D9", rows, ["Sheet", "Second"])


@pytest.mark.parametrize(("format", "language"), [("csv", "en"), ("xlsx", "ru")])
def test_a_download_states_the_result_and_is_held_against_the_export(service, tmp_path, format, language):
    seats = [{"name": "Ann"}, {"bot": "random"}, {"name": "Eve"}]
    table = service.create(seats, rules={"max_cards": 1, "specials": []}, stake="0.10", authority="host")
    while (view := table.view())["turn"] is not None:
        if view["turn"] != 1:
            table.play(1)
    adjustment = {"round": 2, "seat": 0, "points": 500, "reason": "Misdeal"}
    assert table.request("POST", "/adjustments", table.host, json=adjustment).status_code == 201
    headers, scores = {"Accept-Language": language}, table.read("/scores")
    file = table.request("GET", f"/scores?format={format}", table.watch, headers=headers).content
    grid = post(service, file).json()["grid"]
    cells, amount = [text for row in grid for text in row], scores["transfers"][0]["amount"]
    day = scores["created_at"][:10]
    said = {
        "en": [
            f"Date: {day}",
            "Stake: 0.10 a point",
            "First place: Ann",
            f"Payment: Bot 2 to Ann, {amount}",
            "2. Bot 2 bid",
        ],
        "ru": [f"Дата: {day}", "Ставка: 0,10 за очко", "Первое место: Ann", "2. Бот 2"],
    }[language]
    assert set(said) <= set(cells)

    (export := tmp_path / "game.jsonl").write_bytes(table.request("GET", "/export", table.watch).content)

    def verified(sheet):
        done = run("verify", export, "--sheet", "-", input=sheet)
        return done.exit_code, done.output

    assert verified(file)[0] == 0 and "The sheet agrees with the log." in verified(file)[1]
    last = max(at for at, row in enumerate(grid) if row[0] == "3")
    for cell, forged in [(f"J{last + 1}", "9999"), (f"A{len(grid) + 1}", "First place: Eve")]:
        status, output = verified(as_csv(put([*(row.copy() for row in grid), [""]], cell, forged)))
        assert status == 1 and "DIFFERS" in output and forged in output
    assert "Rounds on the sheet: 2." in verified(as_csv(grid[:last]))[1]
    assert verified(b"{}")[0] == 2


def run(*arguments, input=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=input)


def test_the_command_prints_the_reply_of_the_service_as_json(service, tmp_path):
    (tmp_path / "игра.xlsx").write_bytes(data := as_xlsx(disputed()))
    done = raspisnoy("check-sheet", tmp_path / "игра.xlsx", "--json")
    assert (done.returncode, json.loads(done.stdout)) == (1, post(service, data).json())


def test_the_command_exits_0_if_sound_1_with_findings_and_2_if_unreadable(tmp_path):
    sound = run("check-sheet", "-", input=as_csv(full(game())))
    assert (sound.exit_code, sound.output.splitlines()[0]) == (0, "Sound. Rounds scored: 36 of 36.")
    assert f"First place: {game().names[game().result.winners[0]]}." in sound.output
    found = run("check-sheet", "-", input=as_csv(disputed()))
    assert found.exit_code == 1 and "L24, round 22, wrong_points: Вера has 77" in found.output
    for arguments, cause in [
        (["-"], "Cell C9"),
        ([tmp_path / "none.csv"], "No such file"),
        (["-", "--rules", '{"colour": 1}'], "colour"),
    ]:
        refused = run("check-sheet", *arguments, input=as_csv(put(full(game()), "C9", "x")))
        assert refused.exit_code == 2 and cause in refused.stderr


def test_the_command_suggests_house_rules_and_takes_them():
    sheet = as_csv(full(game(1, 4, TWICE)))
    assert (
        'при правиле {"special_multiplier": 2}'
        in run("check-sheet", "-", "--language", "ru", input=sheet).output
    )
    assert run("check-sheet", "-", "--rules", '{"special_multiplier": 2}', input=sheet).exit_code == 0


def test_a_name_on_a_sheet_cannot_act_on_the_terminal():
    sheet = as_csv(full(replace(game(), names=["\x1b]0;x\x07", "Б", "В", "Г"])))
    assert "\\x1b]0;x\\x07" in run("check-sheet", "-", input=sheet).output


def test_the_blank_command_writes_a_new_file_and_replaces_none(tmp_path):
    path = tmp_path / "blank.xlsx"
    assert run("blank-sheet", path, "--players", 6).exit_code == 0
    written = path.read_bytes()
    assert openpyxl.load_workbook(BytesIO(written)).active.max_row == 2 + 40
    again = run("blank-sheet", path)
    assert again.exit_code == 1 and "exists" in again.stderr and path.read_bytes() == written
    assert run("blank-sheet", tmp_path / "blank.pdf").exit_code == 2
    assert run("blank-sheet", "-", "--rules", '{"max_cards": 12}').exit_code == 2
    empty = run("check-sheet", "-", input=run("blank-sheet", "-").stdout_bytes)
    assert empty.exit_code == 1 and empty.output.startswith("Nothing to check")


def test_a_sheet_that_stops_early_names_a_winner_when_told_that_the_game_ended_there(service):
    sheet = b"Dacha 2025\nRound,Ann,Bob,Eve\n1,5,-10,10\n2,6,0,15\n3,-4,20,25\n"
    reply = service.request("POST", "/v1/sheets/check?stopped=true&stake=1", content=sheet).json()
    assert [each["amount"] for each in reply["scores"]["transfers"]] == ["29.00", "5.00"]
    assert reply["reading"]["passed_over"] == [{"line": "1", "text": "Dacha 2025", "cells": ["A1"]}]
    open_ended = run("check-sheet", "-", input=sheet).output
    for said in "not everything could be checked", "in line 1: Dacha 2025", "Little could", "add --stopped":
        assert said in open_ended
    assert "Eve" in run("check-sheet", "-", "--stopped", input=sheet).output.splitlines()[-1]
