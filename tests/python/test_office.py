"""Lists in workbooks and Word documents, as other programs write them."""

import zipfile
from pathlib import Path

import docx
import odf.opendocument
import odf.table
import odf.text
import openpyxl
import pytest
import xlwt

import wordgames

ROWS = [["Word", "Clue"], ["cat", "a pet, furry"], ["niño", "R&B <fan>"]]
ENTRIES = [("cat", "a pet, furry"), ("niño", "R&B <fan>")]


def xlsx(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save("list.xlsx")
    return "list.xlsx"


def xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("List")
    for number, row in enumerate(rows):
        for column, value in enumerate(row):
            sheet.write(number, column, value)
    book.save("list.xls")
    return "list.xls"


def ods(rows, repeats=1):
    book = odf.opendocument.OpenDocumentSpreadsheet()
    sheet = odf.table.Table(name="List")
    for row in rows:
        line = odf.table.TableRow(numberrowsrepeated=repeats)
        for value in row:
            cell = odf.table.TableCell(valuetype="string", numbercolumnsrepeated=repeats)
            cell.addElement(odf.text.P(text=value))
            line.addElement(cell)
        sheet.addElement(line)
    book.spreadsheet.addElement(sheet)
    book.save("list.ods")
    return "list.ods"


def word_table(rows):
    document = docx.Document()
    table = document.add_table(len(rows), len(rows[0]))
    for row, cells in zip(rows, table.rows, strict=True):
        for value, cell in zip(row, cells.cells, strict=True):
            cell.text = value
    document.save("list.docx")
    return "list.docx"


@pytest.mark.parametrize("write", [xlsx, xls, ods, word_table])
def test_each_kind_of_file_gives_the_same_words(write):
    assert list(wordgames.WordList(write(ROWS))) == ENTRIES
    assert list(wordgames.WordList(Path(write([["otter"], ["sea lion"]])).read_bytes())) == [
        ("otter", None),
        ("sea lion", None),
    ]


@pytest.mark.parametrize("write", [xls, ods, word_table])
def test_a_file_that_is_cut_short_is_refused(write):
    whole = Path(write(ROWS)).read_bytes()
    with pytest.raises(wordgames.InvalidDataError):
        wordgames.WordList(whole[:-600])


def test_a_documents_heading_and_sentences_are_no_words():
    document = docx.Document()
    document.add_heading("Spelling", 1)
    for word in ("otter", "heron", "sea lion"):
        paragraph = document.add_paragraph(word[:2], style="List Bullet")
        paragraph.add_run(word[2:]).bold = True
    document.add_paragraph("Practise these at home")
    document.save("list.docx")
    listed = wordgames.WordList("list.docx")
    assert (listed.title, [it.text for it in listed]) == (
        "Spelling",
        ["otter", "heron", "sea lion"],
    )
    assert "Practise these at home" in "".join(listed.notices)


@pytest.mark.parametrize("formula", ["=UPPER(A1)", '="d"&"og"'])
def test_a_formula_with_no_stored_value_gets_a_notice(formula):
    listed = wordgames.WordList(xlsx([["cat"], [formula]]))
    assert len(listed) == 1 and "no stored value" in listed.notices[0] and "A2" in listed.notices[0]


@pytest.mark.parametrize("write", [xlsx, xls])
def test_a_stored_number_gets_a_notice_to_format_it_as_text(write):
    (notice,) = wordgames.WordList(write([ROWS[0], ["half", 0.5], ["zip", 2134]])).notices
    assert "format them as text" in notice and "cell B2" in notice and "cell B3" in notice


def test_what_is_vast_once_unpacked_is_refused():
    with pytest.raises(wordgames.LimitError, match="4,000,000 values"):
        wordgames.WordList(ods([["cat"]], repeats=9000))
    with (
        zipfile.ZipFile("big.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("word/document.xml", "w") as part,
    ):
        for _ in range(257):
            part.write(bytes(1 << 20))
    with pytest.raises(wordgames.LimitError, match="256 MiB"):
        wordgames.WordList("big.docx")
