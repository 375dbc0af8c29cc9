"""What cannot be read for certain is refused, with the cell and the cause."""

import datetime
import random
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from msgspec.structs import replace

from raspisnoy_domain import Rules
from raspisnoy_projections.sheets.unreadable import UnreadableSheet
from tests.projections.sheets.paper import (
    as_csv,
    as_workbook,
    as_xlsx,
    assert_reads_as,
    bid_total,
    check,
    compact,
    each_layout,
    full,
    game,
    one_header,
    put,
    refusal,
    saved,
)

WORKSHEET = "xl/worksheets/sheet1.xml"


def repacked(data, part, change):
    file = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(file, "w", ZIP_DEFLATED) as copy:
        for name in source.namelist():
            content = source.read(name)
            copy.writestr(name, change(content) if name == part else content)
    return file.getvalue()


def zipped(**parts):
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(f"{name}.xml", content)
    return file.getvalue()


@pytest.mark.parametrize(
    "date",
    [
        "02.мар",
        "3-Feb",
        "Feb-03",
        "02.03.2025",
        "2/3/2025",
        "2025-03-02 00:00:00",
        "02.03",
        "02/03",
        "2 марта",
    ],
)
def test_a_pair_turned_into_a_date_is_refused(date):
    assert refusal(put(compact(game(), "{bid}/{taken}"), "C9", date)) == ("date", "C9")


def test_a_date_in_a_workbook_is_refused_even_if_every_pair_became_one():
    book = as_workbook(compact(game(), "{bid}/{taken}"))
    book.active["C9"] = datetime.datetime(2025, 3, 2)
    assert refusal(saved(book)) == ("date", "C9")
    assert refusal([["Кон", "А", "Б", "В"], ["3", "01.янв", "02.янв", "01.янв"]]) == ("date", "B2")


@pytest.mark.parametrize(
    ("cell", "written", "cause"),
    [
        ("D23", "07.май", "date"),
        ("D9", "десять", "not_a_number"),
        ("D9", "NaN", "not_a_number"),
        ("D9", "1e99", "not_a_number"),
        ("E9", "#REF!", "not_a_number"),
        ("E9", "1,500", "thousands"),
        ("C9", "1.5", "not_a_count"),
        ("E9", "=IF(B9=C9,1,2)", "formula"),
        ("E9", "=E9+1", "formula"),
        ("E9", "=9**9**9", "formula"),
    ],
)
def test_a_cell_that_cannot_be_read_is_named(cell, written, cause):
    assert refusal(put(full(game()), cell, written)) == (cause, cell)


def test_a_compact_cell_is_a_pair():
    assert refusal(put(compact(game()), "B5", "2/3/x")) == ("not_a_pair", "B5")
    assert refusal(put(compact(game(), "{bid}/{taken}"), "B5", "45718")) == ("not_a_pair", "B5")


def test_a_decimal_comma_that_splits_a_cell_is_a_finding_and_its_half_is_listed():
    data = as_csv(put(one_header(game()), "M22", "4.5")).replace(b"4.5\r", b"4,5\r")
    report = check(data)
    assert [each.cell for each in report.findings] == ["M22", "M27"]
    assert [each.cells for each in report.reading.passed_over] == [["N22", "N27"]]


def test_an_open_quote_does_not_swallow_the_rest_of_the_game():
    lines = as_csv(full(game())).split(b"\r\n")
    lines[20] = b'"' + lines[20]
    assert refusal(b"\r\n".join(lines)) == ("open_quote", "A21")


def test_a_figure_that_nothing_else_tells_must_be_there():
    assert refusal(put(compact(game(), "{bid}/{taken}"), "C9", "")) == ("missing_figure", "C9")
    assert refusal(put(put(bid_total(game()), "C11", ""), "E11", ""))[0] == "missing_figure"


def test_pairs_that_add_up_on_both_sides_are_refused():
    rows = [["Кон", "А", "Б", "В"], ["1", "1/0", "0/1", "0/0"], ["2", "2/0", "0/1", "0/1"]]
    assert refusal(rows, rules=Rules(dealer_restriction_from=None)) == ("either_order", "B2")


def test_a_column_that_does_no_better_as_points_than_as_totals_is_refused():
    rows = [["Кон", "А очки", "Б очки", "В очки"], ["1", "10", "-10", "-10"], ["2", "7", "7", "7"]]
    assert refusal(rows) == ("points_or_total", "B1")


@each_layout
def test_a_game_has_two_to_six_players(layout):
    two = game(1, 2, Rules(specials=("misere",)))
    assert_reads_as(layout(two), two, two.rules)
    rounds = [replace(row, lines=[*row.lines, *row.lines[:3]]) for row in game().rounds]
    assert refusal(layout(replace(game(), rounds=rounds, names=list("АБВГДЕЖ"))))[0] == "players"


def test_two_games_in_one_workbook_need_a_choice():
    data = saved(as_workbook(full(game(2, 3)), as_workbook(full(game())), "Вторая"))
    assert refusal(data) == ("several_worksheets", None)
    assert refusal(data, worksheet="Третья") == ("no_such_worksheet", None)
    assert check(data, worksheet="Вторая").scores.totals == game(2, 3).totals


@pytest.mark.parametrize("note", ['Rules {"max_cards": 12}', 'Правила {"colour": 1}', "Rules {"])
def test_house_rules_on_the_sheet_that_cannot_be_used_are_refused(note):
    assert refusal([*full(game()), [note]]) == ("bad_rules", "A39")


def test_what_is_wrong_with_the_house_rules_is_said_in_the_readers_language():
    with pytest.raises(UnreadableSheet) as refused:
        check([*full(game()), ['Правила {"colour": 1}']])
    assert refused.value.detail("ru") == "Ячейка A39: Эти правила не подходят: неизвестное поле `colour`."
    assert refused.value.detail() == "Cell A39: These house rules cannot be used: there is no field `colour`."


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b" ,,\r\n", "empty"),
        (b"name,age\nAnn,3\n", "no_header"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "old_excel"),
        (zipped(content="<a/>"), "open_document"),
        (zipped(document="<a/>"), "other_format"),
        (b"[\n" + b' {"seq": 1},\n' * 600, "a_game"),
        (b'{"type": "game_created"}\n', "a_game"),
        (b"%PDF-1.7\n", "other_format"),
        (b"\xff\xd8\xff\xe0" + random.Random(1).randbytes(3000), "other_format"),
        (b"PK\x03\x04 and no more", "damaged"),
        (bytes(2**20 + 1), "too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_of_another_kind_is_told_what_it_is(data, cause):
    assert refusal(data) == (cause, None)


def test_a_sheet_has_a_limited_number_of_rows_and_columns():
    assert check(full(game()) + [[]] * 461 + [[*[""] * 99, "note"]]).ok
    assert refusal(full(game()) + [[]] * 462 + [["note"]]) == ("too_many_cells", "A501")
    assert refusal(as_xlsx([*full(game()), [*[""] * 100, "note"]])) == ("too_many_cells", "CW39")
    assert refusal(full(game()) + full(game())[2:] * 2)[0] == "too_many_rounds"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"<sheetData>", b"<sheetData>" + b" " * (4 << 20), "unpacks_too_large"),
        (b"<sheetData>", b"<sheetData>" + b"<c/>" * 150_000, "unpacks_too_large"),
        (b"<sheetData>", b"<sheetData>" + b"<a/>" * 20_000, "unpacks_too_large"),
        (b'ref="A1:Q38"', b'ref="A1:XFD1048576"', "huge_range"),
        (
            b"</sheetData>",
            b'</sheetData><mergeCells><mergeCell ref="A40:Z999999"/></mergeCells>',
            "huge_range",
        ),
        (b"</sheetData>", b'<row r="999999999"/></sheetData>', "huge_range"),
        (b"<worksheet", b'<!DOCTYPE worksheet [<!ENTITY a "b">]><worksheet', "damaged"),
        (b"</sheetData>", b"", "damaged"),
    ],
    ids=range(8),
)
def test_a_workbook_past_the_limits_is_refused(old, new, cause):
    assert refusal(repacked(as_xlsx(full(game())), WORKSHEET, lambda xml: xml.replace(old, new))) == (
        cause,
        None,
    )


def test_a_workbook_that_declares_too_few_cells_is_read_whole():
    data = repacked(as_xlsx(full(game())), WORKSHEET, lambda xml: xml.replace(b"A1:Q38", b"A1:Q9"))
    assert len(check(data).scores.rounds) == 36


def test_a_workbook_has_at_most_twenty_worksheets():
    book = as_workbook(full(game()))
    for _ in range(20):
        book.create_sheet()
    assert refusal(saved(book)) == ("too_many_worksheets", None)


def test_a_workbook_full_of_text_is_refused_before_any_worksheet_is_searched_for_a_table():
    book = as_workbook(full(game()))
    for _ in range(3):
        as_workbook([["bid taken " * 40] * 30] * 30, book)
    assert refusal(saved(book)) == ("too_much_text", None)


JUNK = ["", "-", "0", "1", "13", "999", "-3", "2.5", "2/3", "/", "x", "Итого", "БК", "очки", "=A1", "(", "\0"]


def mangled(rows, chance):
    for _ in range(chance.randint(1, 4)):
        row = chance.choice(rows)
        match chance.randrange(5):
            case 0:
                rows.insert(chance.randrange(len(rows)), row.copy())
            case 1:
                rows.remove(row)
            case 2:
                del row[chance.randrange(len(row) + 1) :]
            case _:
                row[(at := chance.randrange(len(row) + 1)) : at + 1] = [chance.choice(JUNK)]
    return rows


@each_layout
def test_a_mangled_sheet_gets_a_report_or_a_refusal_and_never_a_crash(layout):
    rules, chance, ends = Rules(max_cards=2, specials=("misere",)), random.Random(1), set()
    for _ in range(25):
        try:
            report = check(mangled(layout(game(1, 3, rules)), chance), rules)
            ends.add(report.ok)
        except UnreadableSheet as unreadable:
            ends.add(type(unreadable.detail("ru")))
    assert ends >= {False, str}
