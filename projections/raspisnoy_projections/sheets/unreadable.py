"""Why a sheet cannot be read, in words that its keeper would understand."""

from raspisnoy_domain.refusals import Language, in_language

_CAUSES: dict[str, tuple[str, str]] = {
    "empty": ("The file is empty.", "Файл пуст."),
    "too_large": ("A score sheet is at most {limit} MiB.", "Файл с записью — не больше {limit} МиБ."),
    "unpacks_too_large": (
        "The workbook unpacks to more than {limit} MiB, or has too many cells or styles. "
        "Copy the score sheet to a new one.",
        "После распаковки книга больше {limit} МиБ, или в ней слишком много ячеек или стилей. "
        "Скопируйте запись в новую книгу.",
    ),
    "too_many_cells": (
        "A score sheet has at most {rows} rows and {columns} columns.",
        "В записи может быть не больше {rows} строк и {columns} столбцов.",
    ),
    "too_much_text": (
        "A score sheet has at most {limit} characters.",
        "В записи может быть не больше {limit} знаков.",
    ),
    "too_many_rounds": (
        "A score sheet holds one game, and this one has more than {limit} rows of figures.",
        "Запись ведут для одной игры, а здесь больше {limit} строк с числами.",
    ),
    "huge_range": (
        "The workbook claims the range {text}; the limit is {rows} rows and {columns} columns. "
        "Copy the score sheet to a new one.",
        "В книге заявлен диапазон {text}, а предел — строк: {rows}, столбцов: {columns}. "
        "Скопируйте запись в новую книгу.",
    ),
    "too_many_worksheets": (
        "A workbook has at most {limit} worksheets.",
        "В книге может быть не больше {limit} листов.",
    ),
    "old_excel": (
        "This is an old .xls file, or a workbook with a password. Save it as xlsx or CSV, with no password.",
        "Это файл старого формата .xls или книга с паролем. Сохраните её как xlsx или CSV без пароля.",
    ),
    "open_document": (
        "This is an OpenDocument file (.ods). Save it as xlsx or CSV.",
        "Это файл OpenDocument (.ods). Сохраните его как xlsx или CSV.",
    ),
    "other_format": (
        "This is neither CSV nor xlsx. Type the sheet into a spreadsheet and save it as one of them.",
        "Это не CSV и не xlsx. Перенесите запись в таблицу и сохраните в одном из этих форматов.",
    ),
    "damaged": (
        "The file is damaged or cut short. Save it again as xlsx or CSV.",
        "Файл повреждён или обрезан. Сохраните его заново как xlsx или CSV.",
    ),
    "open_quote": (
        "A quotation mark opens here and swallows the rows below. Close or remove it.",
        "Здесь открыта кавычка, и в ячейку попали следующие строки. Закройте или уберите её.",
    ),
    "several_worksheets": (
        "Several worksheets hold a score sheet: {names}. Choose one with `worksheet`, or copy its cells.",
        "Запись есть на нескольких листах: {names}. Укажите один в `worksheet` или скопируйте его ячейки.",
    ),
    "no_such_worksheet": (
        "The file has no worksheet “{text}”.",
        "В файле нет листа «{text}».",
    ),
    "no_header": (
        "No score table was found. It needs a header that gives each player columns such as bid, taken, "
        "points and total, or else names above cells such as 2/3.",
        "Таблица не найдена. Нужна шапка, где у каждого игрока есть столбцы вроде «заказ», «взял», «очки» "
        "и «счёт», либо имена над ячейками вида 2/3.",
    ),
    "players": (
        "A game has 3 to 6 players, and this header has {count}.",
        "Играют от 3 до 6 человек, а в этой шапке игроков: {count}.",
    ),
    "unknown_column": (
        "This column holds figures, but its heading “{text}” is none of bid, taken, points and total.",
        "В этом столбце есть числа, но заголовок «{text}» — не «заказ», не «взял», не «очки» и не «счёт».",
    ),
    "unclear_column": (
        "It is not clear whose column this is, or a player has it twice.",
        "Неясно, чей это столбец, или он у игрока повторяется.",
    ),
    "too_few_columns": (
        "This player needs points, a total, or both the bid and the tricks taken.",
        "У этого игрока должны быть очки, счёт либо и заказ, и взятки.",
    ),
    "stray_figure": (
        "“{text}” stands outside the table's columns. Has the row slipped, or a decimal comma split a cell?",
        "«{text}» стоит вне столбцов таблицы. Не сдвинулась ли строка, не разбила ли запятая число надвое?",
    ),
    "date": (
        "“{text}” is a date or a time: the spreadsheet probably made it of an entry such as 2/3 or 7.5. "
        "Format the cells as text and type the entry again.",
        "«{text}» — это дата или время: вероятно, таблица сделала её из записи вроде 2/3 или 7.5. "
        "Задайте ячейкам текстовый формат и введите запись заново.",
    ),
    "formula": (
        "The formula “{text}” has no saved value. Open the file in a spreadsheet and save it again.",
        "У формулы «{text}» нет сохранённого значения. Откройте файл в редакторе таблиц и сохраните заново.",
    ),
    "not_a_number": ("“{text}” is not a number.", "«{text}» — не число."),
    "not_a_count": ("“{text}” is not a whole number of tricks.", "«{text}» — не целое число взяток."),
    "thousands": (
        "“{text}” may be thousands or a fraction. Write it without a thousands separator.",
        "«{text}» может означать и тысячи, и дробь. Запишите число без разделителя тысяч.",
    ),
    "not_a_pair": (
        "“{text}” is not a bid and tricks such as 2/3, 2→3 or 2/3 (+3).",
        "«{text}» — не заказ и взятки вида 2/3, 2→3 или 2/3 (+3).",
    ),
    "unknown_label": (
        "“{text}” is neither a hand size, a kind of round nor a word for a total.",
        "«{text}» — не число карт, не вид кона и не «итого».",
    ),
    "penalty_row": (
        "The row “{text}” is no round. Put its figures in a column headed “adjustment” for each player.",
        "Строка «{text}» — не кон. Перенесите её числа в столбец «поправка» у каждого игрока.",
    ),
    "second_game": (
        "A second game starts here. Give each game a file or a worksheet of its own.",
        "Здесь начинается вторая игра. Запишите каждую игру в отдельный файл или на отдельный лист.",
    ),
    "missing_figure": (
        "A figure is missing, and the rest of the round does not tell it.",
        "Здесь не хватает числа, и по остальной записи кона его не восстановить.",
    ),
    "either_order": (
        "“{text}” may have the bid first or the tricks first, and the sums do not tell. Write bid→tricks.",
        "В «{text}» первым может быть и заказ, и взятки, а по суммам не понять. Пишите заказ→взятки.",
    ),
    "points_or_total": (
        "This column may hold points or running totals, and the figures do not tell. Head it points or total.",
        "В этом столбце могут быть и очки за кон, и общий счёт, а по числам не понять. "
        "Назовите его «points» или «счёт».",
    ),
    "bad_rules": (
        "These house rules cannot be used: {reason.english}.",
        "Эти правила не подходят: {reason.russian}.",
    ),
}
_QUOTED = 40


class UnreadableSheet(Exception):
    """`cell` is an address such as `F12`, or None where the whole file is at fault."""

    def __init__(self, cause: str, cell: str | None = None, text: str = "", **facts: object) -> None:
        super().__init__(cause)
        self.cause = cause
        self.cell = cell
        self.facts = facts | {"text": text if len(text) <= _QUOTED else text[:_QUOTED] + "…"}

    def detail(self, language: Language = "en") -> str:
        place = f"{in_language(language, 'Cell', 'Ячейка')} {self.cell}: " if self.cell else ""
        return place + in_language(language, *_CAUSES[self.cause]).format(**self.facts)

    def __str__(self) -> str:
        return self.detail()
