"""A workbook is read as it looks on the screen."""

import datetime

import openpyxl
import pytest
import xlwt

import wordgames
from office import open_document

DAY = datetime.date(2024, 2, 29)

# A value, its format, and what the cell then shows.
SHOWN = [
    (0.5, "0%", "50%"),
    (7, "000", "007"),
    (2.5, '"$"#,##0.00', "$2.50"),
    (2.5, "#,##0.00\\ [$€-407]", "2.50 €"),
    (1 / 3, "# ?/?", "1/3"),
    (1.5, "# ??/??", "1 1/2"),
    (1.1 * 3, "General", "3.3"),
    (1250, "#,##0", "1,250"),
    (1.005, "0.00", "1.01"),
    (-5, '0"°C"', "-5°C"),
    (DAY, "dd/mm/yyyy", "29/02/2024"),
    (DAY, "d mmmm yyyy", "29 February 2024"),
    (datetime.time(3, 45), "h:mm", "3:45"),
    (12, "é[h]General", "12"),
    (1e20, "0.00", "1E+20"),
]


def xlsx(sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save("list.xlsx")
    return "list.xlsx"


def formatted_xlsx(cells):
    def change(book):
        for (cell,), (_, code) in zip(book.active["B2:B99"], cells, strict=False):
            cell.number_format = code

    return xlsx({"List": [["Clue", "Word"], *(["it", value] for value, _ in cells)]}, change)


def formatted_xls(cells):
    book = xlwt.Workbook()
    sheet = book.add_sheet("List")
    sheet.write(0, 0, "Clue")
    sheet.write(0, 1, "Word")
    for row, (value, code) in enumerate(cells, 1):
        # Two numbers side by side are stored as one record.
        sheet.write(row, 0, 1)
        sheet.write(row, 1, value, xlwt.easyxf(num_format_str=code))
    book.save("list.xls")
    return "list.xls"


@pytest.mark.parametrize("write", [formatted_xlsx, formatted_xls])
def test_numbers_and_dates_are_read_as_they_are_shown(write):
    listed = wordgames.WordList(write([(value, code) for value, code, _ in SHOWN]))
    assert [entry.text for entry in listed] == [shown for *_, shown in SHOWN]
    assert listed.notices == []


def test_a_date_whose_order_the_file_does_not_give_gets_a_notice():
    listed = wordgames.WordList(formatted_xlsx([(DAY, "mm-dd-yy")]))
    assert next(iter(listed)).text == "2/29/2024" and "month first" in listed.notices[0]


def test_a_books_titles_and_sizes_are_read_as_they_are_shown():
    def change(book):
        book.active["C2"].number_format = "0.0"

    rows = [["title", "word", "size"], [DAY, "cat", 12.0], [DAY.replace(day=1), "cow", 9.0]]
    book = wordgames.generate_book(xlsx({"List": rows}, change), seed=1)
    assert [(it.title, it.width) for it in book] == [("2024-02-29", 12), ("2024-02-01", 9)]


# The third row and the second column are hidden, and the first clue is merged over three rows.
ROWS = [
    ["Word", "Hint", "Clue"],
    ["frog", "ask Ann", "It hops"],
    ["secret"],
    ["toad"],
    ["newt", "no", "It swims"],
]


def hiding_xlsx():
    def change(book):
        book.active.row_dimensions[3].hidden = True
        book.active.column_dimensions["B"].hidden = True
        book.active.merge_cells("C2:C4")

    return xlsx({"List": ROWS}, change)


def hiding_xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("List", cell_overwrite_ok=True)
    for number, row in enumerate(ROWS):
        for column, value in enumerate(row):
            sheet.write(number, column, value)
    sheet.row(2).hidden = sheet.col(1).hidden = True
    sheet.write_merge(1, 3, 2, 2, "It hops")
    book.save("list.xls")
    return "list.xls"


def hiding_ods():
    def cell(text):
        span = ' table:number-rows-spanned="3"' if text == "It hops" else ""
        return f"<table:table-cell{span}><text:p>{text}</text:p></table:table-cell>"

    def row(cells):
        seen = "filter" if cells == ["secret"] else "visible"
        content = "".join(map(cell, cells))
        return f'<table:table-row table:visibility="{seen}">{content}</table:table-row>'

    columns = '<table:table-column/><table:table-column table:visibility="collapse"/>'
    return open_document(
        "spreadsheet", f"<table:table>{columns}{''.join(map(row, ROWS))}</table:table>"
    )


@pytest.mark.parametrize("write", [hiding_xlsx, hiding_xls, hiding_ods])
def test_what_is_hidden_is_left_out_and_what_is_merged_is_shared(write):
    listed = wordgames.WordList(write())
    assert list(listed) == [("frog", "It hops"), ("toad", "It hops"), ("newt", "It swims")]
    (notice,) = listed.notices
    assert "hidden" in notice and "secret" in notice and "cell B1" in notice


def test_sheets_are_numbered_as_the_user_sees_them():
    def change(book):
        book["Notes"].sheet_state = "hidden"
        book.active = 1

    path = xlsx({"Notes": [["private"]], "Pets": [["cat"]], "Farm": [["cow"]]}, change)
    first = [next(iter(wordgames.WordList(path, sheet=it))).text for it in (1, 2, "notes")]
    assert first == ["cat", "cow", "private"]


def test_a_book_has_a_puzzle_for_each_sheet():
    def titles(path, **options):
        book = wordgames.generate_book(path, seed=1, **options)
        return [(puzzle.title, puzzle.words[0].text) for puzzle in book]

    sheets = {"Birds": [["Birds"], ["wren"]], "Trees": [["oak"]], "Empty": [], "Tools": [["saw"]]}
    right = [("Birds", "wren"), ("Trees", "oak"), ("Tools", "saw")]
    assert titles(xlsx(sheets)) == right
    one_header = xlsx(sheets | {"Trees": [["Word"], ["oak"]]})
    assert titles(one_header) == [("List", "oak")]
    assert titles(one_header, lists="sheets") == right
