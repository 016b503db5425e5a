"""PDFs and SVGs, read back with tools that share no code with the library."""

import io
import itertools
import re
import xml.etree.ElementTree as ET
from pathlib import Path

import pdfplumber
import pytest
from PIL import ImageOps

import wordgames
from support import COMMAND, missing, run, tool, words

INCH = 72
CAFE = words("cafe12")
LONG = "a clue that goes on and on about its word, far beyond the end of any one line, " * 2


def pages(made, **layout):
    return pdfplumber.open(io.BytesIO(made.render("pdf", **layout))).pages


def lines(page):
    """The text of each baseline, without spaces."""
    in_order = sorted(page.chars, key=lambda it: (-round(it["matrix"][5]), it["x0"]))
    rows = itertools.groupby(in_order, key=lambda it: round(it["matrix"][5]))
    return ["".join(it["text"] for it in row).replace(" ", "") for _, row in rows]


def has_grid(page, puzzle):
    return "\n".join("".join(filter(None, row)) for row in puzzle.rows) in "\n".join(lines(page))


def margins(page):
    """The white space at the left, top, right and bottom of the page as a picture, in inches."""
    picture = ImageOps.invert(page.to_image(resolution=INCH, antialias=True).original.convert("L"))
    left, top, right, bottom = picture.getbbox()
    return [it / INCH for it in (left, top, page.width - right, page.height - bottom)]


def assert_tidy(page):
    assert min(margins(page)) >= 0.45
    boxes = sorted(
        (it["x0"], it["x1"], it["matrix"][5], it["size"]) for it in page.chars if it["text"].strip()
    )
    for at, (_, right, baseline, size) in enumerate(boxes):
        beside = itertools.takewhile(
            lambda it, edge=right - size / 4: it[0] < edge, boxes[at + 1 : at + 200]
        )
        assert all(abs(other[2] - baseline) > 0.75 * min(size, other[3]) for other in beside)


@pytest.mark.parametrize(("paper", "size"), [("letter", (612, 792)), ("a4", (595.28, 841.89))])
def test_a_worksheet_and_its_key(paper, size):
    listed = ["hippopotamus", "tyrannosaurus", "polar bear"]
    puzzle = wordgames.generate(listed, secret="ghost", title="Big & small", seed=1)
    sheet, key = pages(puzzle, paper=paper, name_line=True)
    assert (sheet.width, sheet.height) == pytest.approx(size)
    assert has_grid(sheet, puzzle) and has_grid(key, puzzle)
    for part in [
        *listed,
        "Big & small",
        "Name",
        "Date",
        "right, down or diagonally",
        "Secret words: 1",
    ]:
        assert part in sheet.extract_text()
    assert "ghost" not in sheet.extract_text() and "ghost" in key.extract_text()
    assert len(key.curves) - len(sheet.curves) == 4
    assert_tidy(sheet)
    assert_tidy(key)


def test_the_key_can_be_left_out_set_apart_or_bare():
    puzzle = wordgames.generate(["cat"], size=5, seed=1)
    assert len(pages(puzzle, key="none")) == 1
    (bare,) = pages(puzzle, key="only", hide_filler=True)
    assert "".join(lines(bare)) == "WordSearchAnswerkeyCATcat"


def test_a_message_has_a_blank_for_each_letter():
    sheet, key = pages(wordgames.generate(CAFE, message="Time for tea!", shape="heart", seed=1))
    assert len(sheet.lines) == 10 and "Time" not in sheet.extract_text()
    assert "Time for tea!" in key.extract_text()


@pytest.mark.parametrize(
    ("listed", "options", "layout"),
    [
        (["cat", "dog"], {"size": 5}, {}),
        (words("elements118")[:60], {"size": 50}, {"paper": "a4"}),
        (words("elements118"), {"size": 38}, {"paper": "6x9"}),
        (CAFE, {"size": (50, 6)}, {}),
        (CAFE, {"size": (6, 50)}, {}),
        (CAFE, {"title": "A very long title " * 12 + "W" * 90}, {"name_line": True}),
        ({word: LONG + word for word in words("everyday30")}, {}, {"clues": True}),
        (["w" * 44 + "x", *CAFE], {"message": "so " * 200 + "z" * 99, "pad_message": True}, {}),
        (words("everyday30"), {"size": 18}, {"large_print": True, "name_line": True}),
    ],
)
def test_nothing_is_lost_clipped_or_overlapped(listed, options, layout):
    puzzle = wordgames.generate(listed, seed=1, **options)
    sheets = pages(puzzle, key="none", **layout)
    text = "".join(it["text"] for page in sheets for it in page.chars)
    assert has_grid(sheets[0], puzzle) and all(word in text for word in listed)
    for page in [*sheets, *pages(puzzle, key="only", **layout)]:
        assert_tidy(page)


def test_what_cannot_fit_is_refused_with_a_size_that_does():
    for size, layout in [(200, {}), (40, {"large_print": True})]:
        with pytest.raises(wordgames.ImpossibleError, match=r"pt or more; set size to") as caught:
            wordgames.generate(CAFE, size=size, seed=1).save("sheet.pdf", **layout)
        fitting = re.search(r"to (\d+x\d+)", str(caught.value))[1]
        assert not Path("sheet.pdf").exists() and pages(
            wordgames.generate(CAFE, size=fitting, seed=1), **layout
        )
    with pytest.raises(wordgames.ImpossibleError, match="a clue is too long"):
        wordgames.generate({"cat": LONG * 90}).render("pdf", clues=True)
    with pytest.raises(wordgames.ImpossibleError, match=r"U\+10FFFD.*font"):
        wordgames.generate(["cat"], title="\U0010fffd").render("pdf")


@pytest.mark.parametrize(
    ("listed", "language", "phrase"),
    [
        (["año", "pingüino"], "es", "Busca las palabras"),
        (["été", "cœur"], "fr", "Trouve les mots"),
        (["Fuß", "Käse"], "de", "Finde die Wörter"),
        (["żółw", "кошка", "γάτα"], "pl", "Find the words"),
        (["חתול", "לחם"], "he", "They run left"),
        (["قطة", "كلب"], "ar", "They run left"),
        (["ねこ", "動物"], "ja", "Find the words"),
    ],
)
def test_other_scripts_print_as_text_in_embedded_fonts(listed, language, phrase):
    if language == "ja" and not run(tool("fc-list"), ":lang=ja").stdout:
        missing("a Japanese font")
    puzzle = wordgames.generate(listed, language=language, seed=1)
    puzzle.save("sheet.pdf")
    sheet = pages(puzzle)[0]
    assert has_grid(sheet, puzzle) and phrase in sheet.extract_text()
    assert all(word in run(tool("pdftotext"), "sheet.pdf", "-").stdout for word in listed)
    fonts = run(tool("pdffonts"), "sheet.pdf").stdout.splitlines()[2:]
    assert fonts and all(re.search(r"yes +yes +yes", font) for font in fonts)
    run(tool("qpdf"), "--check", "sheet.pdf")


def test_a_font_and_the_wording_can_be_replaced():
    font = run(tool("fc-match"), "-f", "%{file}", "Noto Sans CJK JP").stdout
    sheet = pages(
        wordgames.generate(["cat"]), font=font, wording={"instruction": "Go: {}", "title": "Hunt"}
    )[0]
    assert lines(sheet)[0] == "Hunt" and lines(sheet)[1].startswith("Go:right")
    assert sheet.chars[0]["fontname"].split("+")[1] != "DejaVuSans-Bold"
    with pytest.raises(wordgames.InvalidDataError, match="no TrueType"):
        wordgames.generate(["cat"]).render("pdf", font=b"not a font")


def test_users_text_stays_text():
    text = '<script> a & b =1+1 (x\\) "q"'
    puzzle = wordgames.generate({"cat": text}, title=text, seed=1)
    assert pages(puzzle, clues=True)[0].extract_text().count(text) == 2
    picture = ET.fromstring(puzzle.render("svg", clues=True))
    texts = [element.text for element in picture.iter("{http://www.w3.org/2000/svg}text")]
    assert sum(text in it for it in texts) == 2
    assert "".join(map("".join, puzzle.rows)) in "".join(texts)


def test_a_class_set_is_numbered_with_its_keys_after():
    batch = wordgames.generate_copies(CAFE, copies=30, seed=1)
    printed = pages(batch)
    assert len(printed) == 60
    for number in (1, 17, 30):
        for page in printed[number - 1 :: 30]:
            assert lines(page)[0] == f"Puzzle{number}" and has_grid(page, batch[number - 1])
    assert "Answerkey" not in lines(printed[29]) and "Answerkey" in lines(printed[30])


def book(count, **options):
    return wordgames.generate_book(
        {f"List {at}": CAFE for at in range(count)}, seed=1, title="Café", **options
    )


@pytest.mark.parametrize(
    ("trim", "size"),
    [("8.5x11", (612, 792)), ("8x10", (576, 720)), ("6x9", (432, 648)), ("a4", (595.28, 841.89))],
)
def test_a_book_has_its_parts_in_order(trim, size):
    made = book(6, size=15)
    title, *puzzles, first, second = printed = pages(made, trim=trim)
    assert lines(title) == ["Café", "6puzzles"] and (title.width, title.height) == pytest.approx(
        size
    )
    assert all(has_grid(page, puzzle) for page, puzzle in zip(puzzles, made, strict=True))
    assert [lines(page)[-1] for page in printed[1:]] == [str(number) for number in range(2, 10)]
    assert [page.extract_text().count(". List") for page in (first, second)] == [4, 2]
    for page in printed:
        assert_tidy(page)


@pytest.mark.parametrize(
    ("count", "gutter"), [(119, 0.375), (120, 0.5), (240, 0.625), (400, 0.75), (560, 0.875)]
)
def test_margins_mirror_and_the_gutter_grows_with_the_page_count(count, gutter):
    made = book(count, size=20)
    made.save("book.pdf", trim="6x9")
    run(tool("qpdf"), "--check", "book.pdf")
    left_page, right_page = map(margins, pdfplumber.open("book.pdf").pages[1:3])
    assert [left_page[2], right_page[0]] == pytest.approx([gutter + 0.25] * 2, abs=0.03)
    assert [left_page[0], right_page[2]] == pytest.approx([0.5] * 2, abs=0.03)


def test_large_print_keeps_puzzle_pages_at_16_points_or_names_each_that_fails():
    assert (
        min(
            it["size"]
            for page in pages(book(2, size=15), large_print=True)[1:3]
            for it in page.chars
        )
        >= 15.99
    )
    with pytest.raises(wordgames.ImpossibleError, match=r'(?s)2 of 2.*"List 0".*"List 1".*or less'):
        book(2, size=20).render("pdf", large_print=True, trim="6x9")


def test_the_command_and_python_make_the_same_book_on_any_number_of_threads():
    Path("lists.csv").write_text(
        "title,word\n" + "".join(f"List {at},{word}\n" for at in range(9) for word in CAFE)
    )
    for threads in (1, 3):
        run(
            COMMAND,
            "book",
            "lists.csv",
            "-o",
            "book.pdf",
            "--seed",
            1,
            "--title",
            "Café",
            "--threads",
            threads,
        )
        assert Path("book.pdf").read_bytes() == book(9).render("pdf")
