"""Lists in workbooks and Word documents, as other programs write them."""

import zipfile
from pathlib import Path

import docx
import pytest

import wordgames
from office import ods, odt_table, open_document, word_table, word_xml, xls, xlsx
from support import COMMAND, capped, run

WRITERS = [xlsx, xls, ods, word_table, odt_table]

ROWS = [["Word", "Clue"], ["cat", "a pet, furry"], ["niño", "R&B <fan>"]]
ENTRIES = [("cat", "a pet, furry"), ("niño", "R&B <fan>")]


@pytest.mark.parametrize("write", WRITERS)
def test_each_kind_of_file_gives_the_same_words(write):
    assert list(wordgames.WordList(write(ROWS))) == ENTRIES
    assert list(wordgames.WordList(Path(write([["otter"], ["sea lion"]])).read_bytes())) == [
        ("otter", None),
        ("sea lion", None),
    ]


@pytest.mark.parametrize("write", [xls, ods, word_table, odt_table])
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


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize(
    ("rows", "options"),
    [
        ([["English", "Sense"], ["cat", "it purrs"], ["cow", "it moos"]], {"header": True}),
        (
            [["purrs", "cat", "it purrs"], ["moos", "cow", "it moos"]],
            {"column": "B", "clue_column": 3},
        ),
        ([["cat - it purrs"], ["cow - it moos"]], {}),
        ([["cat it purrs"], ["cow it moos"]], {"separator": "space"}),
        ([["cat"], ["it purrs"], ["cow"], ["it moos"]], {"separator": "line"}),
        ([["it purrs = cat"], ["it moos = cow"]], {"separator": "=", "column": 2}),
        ([["cat: it purrs", "cow: it moos"]], {"separator": ":"}),
        ([["Word", "Meaning", "Word", "Meaning"], ["cat", "it purrs", "cow", "it moos"]], {}),
    ],
)
def test_each_option_works_on_each_kind_of_file(write, rows, options):
    assert list(wordgames.WordList(write(rows), **options)) == [
        ("cat", "it purrs"),
        ("cow", "it moos"),
    ]


@pytest.mark.parametrize("write", WRITERS)
def test_a_grid_is_solved_in_each_kind_of_file(write):
    rows = [["C", "A", "T", "", "cat"], ["O", "X", "Z", "", "cow"], ["W", "Q", "J", "", ""]]
    report = run(COMMAND, "solve", write(rows)).stdout
    assert "cat is at" in report.lower() and "cow is at" in report.lower()


def repeated_ods(rows, text):
    repeats = f'table:number-columns-repeated="{rows}"'
    cell = f"<table:table-cell {repeats}><text:p>{text}</text:p></table:table-cell>"
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'
    return open_document("spreadsheet", f"<table:table>{row}</table:table>")


def merged_docx():
    first = f"<w:tr><w:tc/><w:tc><w:p><w:t>{'a' * 500_000}</w:t></w:p></w:tc></w:tr>"
    row = "<w:tr><w:tc><w:p><w:t>a</w:t></w:p></w:tc><w:tc><w:vMerge/></w:tc></w:tr>"
    return word_xml(f"<w:tbl>{first}{row * 10_000}</w:tbl>")


VAST = [
    (lambda: word_xml("<w:tbl><w:tr><w:tc>" * 1_000_000), "256 levels"),
    (lambda: open_document("text", "<text:list>" * 1_000_000), "256 levels"),
    (lambda: word_xml("<w:p/>" * 5_000_000), "4,000,000 values"),
    (lambda: word_xml(f"<w:tbl><w:tr>{'<w:tc/>' * 5_000_000}</w:tr></w:tbl>"), "4,000,000 values"),
    (
        lambda: open_document("text", "<text:p>" + '<text:s text:c="999999999"/>' * 2_000_000),
        "128 MiB",
    ),
    (
        lambda: open_document(
            "text", '<table:table-cell table:number-columns-repeated="4000000000"/>'
        ),
        "4,000,000 values",
    ),
    (lambda: repeated_ods(4_000_000_000, "a"), "4,000,000 values"),
    (lambda: repeated_ods(100, "a" * 500_000), "128 MiB"),
    (merged_docx, "128 MiB"),
]


@pytest.mark.parametrize(("write", "limit"), VAST)
def test_a_small_file_cannot_ask_for_much_memory(write, limit):
    assert limit in run(COMMAND, "list", write(), status=1, preexec_fn=capped, timeout=120).stderr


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
