"""A sheet as people really write and save it reads as the clean one does."""

import csv
import re
import unicodedata
from io import BytesIO
from itertools import combinations
from zipfile import ZipFile

import pytest
from msgspec.structs import replace
from openpyxl.utils import get_column_letter

from raspisnoy_domain import Rules
from tests.projections.sheets.paper import (
    WORDS,
    as_csv,
    as_workbook,
    as_xlsx,
    assert_reads_as,
    bid_total,
    changed,
    check,
    compact,
    each_layout,
    first,
    full,
    game,
    one_header,
    points,
    put,
    saved,
    slips,
    two_headers,
)


def figures(rows, pattern, replacement):
    return changed(rows, lambda cell: re.sub(pattern, replacement, cell))


def in_other_case(rows, case):
    return changed(rows, lambda cell: " ".join(w if w in game().names else case(w) for w in cell.split(" ")))


SAVINGS = {
    "semicolons and decimal commas": lambda rows: as_csv(figures(rows, r"\.5", ",5"), ";"),
    "quoted decimal commas": lambda rows: as_csv(figures(rows, r"\.5", ",5")),
    "tabs": lambda rows: as_csv(rows, "\t"),
    "sep line": lambda rows: b"sep=;\r\n" + as_csv(rows, ";"),
    "all quoted": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL),
    "old Mac lines": lambda rows: as_csv(rows, lineterminator="\r"),
    "spaces": lambda rows: changed(rows, lambda cell: f" {cell}\xa0"),
    **{
        encoding: lambda rows, encoding=encoding: as_csv(rows, ";", encoding)
        for encoding in ("cp1251", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
    },
    "title": lambda rows: [["Покер на даче, 12.03.2025"], ["Ставка", "0,10"], [], *rows],
    "notes": lambda rows: [*rows, [], ["Итог: победил Борис"], ["Ставка", "10"], ["", "2 раза пересдавали"]],
    "count of rounds": lambda rows: [*rows, ["Всего конов", "36"]],
    "row of groups": lambda rows: [*rows[:-37], ["Сведения", "Игроки"], *rows[-37:]],
    "places": lambda rows: [*rows, ["Место", *["1"] * (len(rows[0]) - 1)]],
    "empty rows and columns": lambda rows: [
        spaced for row in rows for spaced in ([], ["", "", row[0], "", *row[1:], ""])
    ] + [[""] * 200] * 600,
    "header again": lambda rows: [*rows[:20], *rows[:-36], *rows[20:]],
    "section headings": lambda rows: [*rows[:-4], ["Золотая"], *rows[-4:]],
    "upper case": lambda rows: in_other_case(rows, str.upper),
    "lower case": lambda rows: in_other_case(rows, str.lower),
    "е for ё": lambda rows: figures(rows, "ё", "е"),
    "decomposed ё": lambda rows: changed(rows, lambda cell: unicodedata.normalize("NFD", cell)),
    "typographic minus": lambda rows: figures(rows, "-", "−"),
    "dashes": lambda rows: figures(rows, "-", "–"),
    "trailing zeros": lambda rows: figures(rows, r"^(-?\d+)$", r"\1.0"),
    "accountants' minus": lambda rows: figures(rows, r"^-([\d.]+)$", r"(\1)"),
    "halves": lambda rows: figures(rows, r"\.5", "½"),
    "no labels": lambda rows: [row[1:] for row in rows],
    "numbers for labels": lambda rows: [*rows[:-36], *([str(n), *row[1:]] for n, row in enumerate(rows[-36:], 1))],
    "numbers before labels": lambda rows: [
        [str(n) if n > 0 else "№" * (row is rows[0]), *row] for n, row in enumerate(rows, 37 - len(rows))
    ],
    "dealer column": lambda rows: [
        [row[0], "Кто сдаёт" if row is rows[0] else "БМТЗ"[n % 4], *row[1:]] for n, row in enumerate(rows)
    ],
    "column of remarks": lambda rows: [[*row, "Настроение" if row is rows[0] else "5+"] for row in rows],
    "xlsx": as_xlsx,
}  # fmt: skip


@each_layout
@pytest.mark.parametrize("saving", SAVINGS)
def test_an_ordinary_variation_reads_as_the_clean_sheet(layout, saving):
    assert_reads_as(SAVINGS[saving](layout(game())), game())


def golden_rounds_without_zeros():
    """One card each, so that a golden round has figures for one player only. Its kind is written once."""
    rules = Rules(max_cards=1, specials=("golden",))
    rows = two_headers(game(1, 4, rules), ("bid", "points"))
    rows[-4:] = changed(rows[-4:], lambda cell: "" if cell == "0" else cell)
    for row in rows[-3:]:
        row[0] = ""
    return rows, rules


def test_a_round_with_no_label_and_few_figures_is_read_and_judged():
    rows, rules = golden_rounds_without_zeros()
    report = check([*rows, [], ["Ставка"], ["", "10"]], rules)
    # The last round is only partly written, so it is checked but not scored.
    assert report.ok and points(report.scores) == points(game(1, 4, rules))[:-1]
    column = rows[-1].index("15")
    rows[-1][column] = "150"
    assert (8, column // 2 - 1, f"{get_column_letter(column + 1)}10", "wrong_points") in slips(rows, rules)


def test_a_lone_figure_some_way_below_the_table_is_a_note():
    assert_reads_as([*one_header(game()), [], ["", "", "", "100"]], game())


def test_a_row_of_totals_is_checked_though_most_players_have_none():
    rows = [*one_header(game()), ["Total", "", "", "999"]]
    assert slips(rows) == [(36, 0, "D38", "wrong_total")]


def test_a_round_with_few_figures_and_a_mistyped_label_is_not_taken_for_a_note():
    rows, rules = golden_rounds_without_zeros()
    rows[-2][0], rows[-1][0] = "Золотя", "Золотая"
    assert points(check(rows, rules).scores) == points(game(1, 4, rules))[:-1]


@pytest.mark.parametrize("label", ["", "0", "Старт"])
@pytest.mark.parametrize("layout", [full, bid_total])
def test_an_opening_row_of_zero_totals_is_no_round(layout, label):
    rows = layout(game())
    rows.insert(2, [label, *("0" if word == "Счёт" else "" for word in rows[1][1:])])
    assert_reads_as(rows, game())


@pytest.mark.parametrize("label", ["Результат", "Final score", "Σ"])
def test_other_words_for_the_columns_and_the_totals(label):
    rows = two_headers(game(), words=WORDS | {"taken": "Won", "points": "Баллы", "total": "Всего"})
    rows.append([label, *(cell for total in game().totals for cell in ("", "", "", str(total)))])
    assert_reads_as(rows, game())
    assert slips(put(rows, "E39", 9999)) == [(36, 0, "E39", "wrong_total")]


@pytest.mark.parametrize("encoding", ["cp866", "koi8_r"])
def test_an_older_code_page_is_read(encoding):
    assert_reads_as(as_csv(full(game()), ";", encoding), game())


def test_western_names_keep_their_accents():
    table = replace(game(), names=["José", "Zoë", "Jürgen", "Åsa"])
    assert_reads_as(as_csv(one_header(table), ";", "cp1252"), table)


@pytest.mark.parametrize(
    "labels",
    [
        ("по {}", "б/к", "Т", "М", "З"),
        ("{}♥", "NT", "T", "M", "golden"),
        ("{} карт", "Бескозырка 9", "9 тёмная", "misère (9)", "Золотая по 9"),
        ("{}", "T", "blind", "мизер", "9"),
        ("{}", "Б {n}", "Т{n}", "Мизер №{n}", "З-{n}"),
    ],
)
def test_a_label_is_a_size_or_a_kind_in_any_usual_spelling(labels):
    rows, kinds = full(game()), ["simple", "no_trump", "blind", "misere", "golden"]
    for cells, row in zip(rows[2:], game().rounds, strict=True):
        cells[0] = labels[kinds.index(row.kind)].format(row.cards, n=(row.number - 1) % 4 + 1)
    assert assert_reads_as(rows, game()).scores.rounds[0].trump == ("H" if "♥" in labels[0] else None)


@pytest.mark.parametrize("word", ["пас", "PASS", "—", "0"])
def test_a_pass_has_several_spellings(word):
    report = assert_reads_as(figures(bid_total(game()), "^-$", word), game())
    assert [line.bid for row in report.scores.rounds for line in row.lines] == [
        line.bid for row in game().rounds for line in row.lines
    ]


@pytest.mark.parametrize(
    "columns",
    [each for size in (1, 2, 3) for each in combinations(WORDS, size) if each not in (("bid",), ("taken",))],
)
def test_any_columns_that_tell_the_points_will_do(columns):
    assert_reads_as(one_header(game(), columns), game())


@pytest.mark.parametrize("word", ["Очки", "score"])
@pytest.mark.parametrize("figure", ["points", "total"])
def test_the_figures_tell_whether_a_lone_column_holds_points_or_totals(word, figure):
    assert_reads_as(two_headers(game(), ("bid", figure), WORDS | {figure: word}), game())


@pytest.mark.parametrize(
    "form", ["{bid}/{taken}", "{taken}/{bid}", "{bid}→{taken}", "{taken} / {bid} ({points})"]
)
def test_the_tricks_are_the_side_that_adds_up(form):
    assert_reads_as(compact(game(), form), game())


def test_an_arrow_survives_a_code_page_that_has_none():
    assert_reads_as(as_csv(compact(game(), "{bid}→{taken}"), ";", "cp1251"), game())


def test_columns_may_be_grouped_by_word_and_not_by_player():
    rows = [[row[0], *row[1::3], *row[2::3], *row[3::3]] for row in one_header(game())]
    assert_reads_as(rows, game())


def test_a_name_may_be_merged_repeated_or_centred_over_its_columns():
    book = as_workbook(full(game()))
    for cells in ("A1:A2", "B1:E1", "F1:I1", "J1:M1", "N1:Q1", "A31:A34"):
        book.active.merge_cells(cells)
    assert_reads_as(saved(book), game())
    for pattern in ((0, 1, 2, 3), (1,)):
        names = [name * (at in pattern) for name in game().names for at in range(4)]
        assert_reads_as([["Кон", *names], *full(game())[1:]], game())


@each_layout
def test_two_players_may_have_one_name(layout):
    table = replace(game(), names=["Саша", "Саша", "Вера П.", "Глеб (мл.)"])
    assert_reads_as(layout(table), table)


@pytest.mark.parametrize(("layout", "heading"), [(full, ["Всего", "взяток"]), (one_header, ["Total tricks"])])
def test_a_checksum_column_is_no_player(layout, heading):
    sums = [*heading, *(str(row.cards) for row in game().rounds)]
    assert_reads_as([[*row, cell] for row, cell in zip(layout(game()), sums, strict=True)], game())


def with_formulas(rows):
    for number, row in enumerate(rows[2:], 3):
        for column in range(4, len(row), 4):
            gain, total = get_column_letter(column), get_column_letter(column + 1)
            running = f"=SUM({gain}$3:{gain}{number})"
            row[column] = f"={total}{number - 1}+{gain}{number}" if number > 3 and column > 8 else running
    return rows


def with_saved_values(data, value):
    """As a spreadsheet saves a formula; openpyxl saves no value."""
    file = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(file, "w") as copy:
        for name in source.namelist():
            formula = r'(<c r="(\w+)"[^>]*><f>[^<]*</f>)<v ?/?>(?:</v>)?'
            copy.writestr(
                name, re.sub(formula, lambda f: f"{f[1]}<v>{value(f[2])}</v>", source.read(name).decode())
            )
    return file.getvalue()


def test_totals_may_be_formulas_that_were_never_worked_out():
    rows = with_formulas(full(game()))
    for sheet in (rows, as_xlsx(rows), with_saved_values(as_xlsx(rows), lambda cell: 0)):
        assert assert_reads_as(sheet, game()).grid[37][4] == str(game().totals[0])
    assert slips(as_xlsx(put(rows, "M20", "=M19+L20+1"))) == [(18, 2, "M20", "wrong_total")]


def test_a_formula_is_read_by_its_saved_value():
    data = as_xlsx(put(full(game()), "E38", "=IF(B38=C38,VLOOKUP(1,A1:B2,2),0)"))
    assert_reads_as(with_saved_values(data, lambda cell: game().totals[0] + 1e-12), game())
    assert slips(with_saved_values(data, lambda cell: 1)) == [(36, 0, "E38", "wrong_total")]


@each_layout
@pytest.mark.parametrize("rounds", [2, 10])
def test_a_sheet_may_stop_before_the_games_end(layout, rounds):
    rows = layout(first(rounds))
    assert assert_reads_as(rows, first(rounds)).scores.result is None
    assert_reads_as(rows + [row[:1] for row in layout(game())[len(rows) :]], first(rounds))


@pytest.mark.parametrize(
    ("layout", "last"),
    [
        (full, "6,1,,,,2,,,,1,,,,1"),
        (full, "6,1,2,2,,2,,,,1,,,,1"),
        (full, "6,1"),
        (bid_total, "6,1,,2,,1,,1,"),
        (compact, "6,1/,2/,1/,1/"),
        (compact, "6,1,2,1,1"),
    ],
)
def test_a_round_in_play_is_not_scored_but_its_bids_are_checked(layout, last):
    rows = [*layout(first(5)), last.split(",")]
    assert_reads_as(rows, first(5))
    rows[-1][1] = rows[-1][1].replace("1", "7")
    assert slips(rows)[0][::3] == (6, "bid_out_of_range")


def test_formulas_filled_down_past_the_last_round_make_no_rounds():
    rows = full(first(5)) + [[row[0], *[""] * 16] for row in full(game())[7:]]
    assert_reads_as(as_xlsx(with_formulas(rows)), first(5))


@each_layout
def test_a_row_of_totals_is_checked_with_or_without_a_column_of_labels(layout):
    rows = layout(game())
    width = len(rows[0]) // 4
    rows.append(["Итого", *(cell for total in game().totals for cell in (*[""] * (width - 1), str(total)))])
    assert_reads_as(rows, game())
    rows[-1][-1] = "1"
    assert [slip[::3] for slip in slips(rows)] == [(36, "wrong_total")]
    if width > 1:
        rows[-1][1] = "Итого"
        assert [slip[::3] for slip in slips([row[1:] for row in rows])] == [(36, "wrong_total")]


def test_a_player_without_a_name_is_still_a_player():
    table = replace(game(), names=["Аня", "Борис", "Вера", None])
    assert_reads_as(two_headers(table, ("bid", "taken")), table)


def test_a_last_row_of_totals_needs_no_label():
    totals = ["", *(cell for total in game().totals for cell in ("", "", "", str(total)))]
    assert_reads_as([*full(game()), totals], game())
    assert_reads_as([*one_header(game(), ("points",)), totals[::4]], game())


def test_the_one_worksheet_with_a_game_is_found_among_notes_and_blanks():
    book = as_workbook([["Правила нашего стола"]])
    as_workbook(full(first(0)), book, "Бланк")
    as_workbook(full(game()), book, "Суббота")
    as_workbook(full(first(3)), book, "Черновик")["Черновик"].sheet_state = "hidden"
    assert assert_reads_as(saved(book), game()).worksheet == "Суббота"


def test_addresses_are_those_that_the_spreadsheet_shows():
    rows = [["Игра"], [], *(["", *row] for row in put(full(game()), "D3", 77))]
    for sheet in (rows, as_xlsx(rows), b"sep=;\r\n" + as_csv(rows, ";")):
        report = check(sheet, Rules())
        assert [finding.cell for finding in report.findings] == ["E5"]
        assert report.grid[4][4] == "77" and {len(row) for row in report.grid} == {18}
