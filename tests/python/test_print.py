"""PDFs and SVGs, read back with tools that share no code with the library."""

import re
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

import wordgames
from printed import assert_tidy, has_grid, lines, pages
from support import needs_font, run, tool, words

CAFE = words("cafe12")
LONG = "a clue that goes on and on about its word, far beyond the end of any one line, " * 2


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
        (["żółw", "кошка", "γάτα"], "pl", "Znajdź słowa"),
        (["חתול", "לחם"], "he", "תרוזפת"),
        (["قطة", "كلب"], "ar", "←"),
        (["ねこ", "動物"], "ja", "ことばさがし"),
    ],
)
def test_other_scripts_print_as_text_in_embedded_fonts(listed, language, phrase):
    if language == "ja":
        needs_font(":lang=ja")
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
