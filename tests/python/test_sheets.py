"""The sheets that teachers use: kinds of list, pictures, fonts and languages."""

import io
import json
import os
import re
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image, ImageChops, ImageOps, ImageStat

import wordgames
from printed import assert_tidy, has_grid, lines, pages
from support import COMMAND, needs_font, run, tool, words

CAFE = words("cafe12")
CLUES = {"carbon dioxide": "Plants take it in", "oxygen": "Plants give it off", "root": "It digs"}


def listed(puzzle, **layout):
    """The entries of the list, as the web page has them."""
    page = puzzle.render("html", **layout).decode()
    return [it.replace("\xa0", " ") for it in re.findall(r"<bdi>(.*?)</bdi></li>", page)]


def test_a_list_shows_what_is_asked_in_the_order_and_case_asked():
    puzzle = wordgames.generate(CLUES, seed=1)
    assert listed(puzzle, show="clues")[0] == "Plants take it in (6, 7)"
    assert listed(puzzle, clues=True, wording={"length": ""})[2] == "It digs"
    assert listed(puzzle, show="pairs", list_case="upper")[2] == "ROOT \N{EN DASH} It digs"
    assert listed(puzzle, show="none") == []
    spanish = wordgames.generate(["ñu", "Zorro", "oso", "águila", "nutria"], language="es", seed=1)
    assert listed(spanish, sort="alphabetical") == ["águila", "nutria", "ñu", "oso", "Zorro"]


def test_a_disguise_follows_the_seed_and_never_shows_a_word_whole_or_a_rude_one():
    typed = ["ox", "aaa", "Polar bear", "this", "eel"]
    seen = set()
    for seed in range(100):
        puzzle = wordgames.generate(typed, seed=seed)
        scrambled = listed(puzzle, show="scrambled")
        assert scrambled == listed(wordgames.Puzzle.from_json(puzzle.to_json()), show="scrambled")
        assert scrambled[0] == "xo" and "_" in scrambled[1] and scrambled[3] not in ("this", "shit")
        assert sorted(scrambled[2]) == sorted("polar bear") and "bear" not in scrambled[2]
        for word, gapped in zip(typed, listed(puzzle, show="gaps"), strict=True):
            pattern = gapped.replace(" ", "")
            assert "_" in pattern and re.fullmatch(pattern.replace("_", "."), word.replace(" ", ""))
        seen.add(scrambled[2])
    assert len(seen) > 50
    assert "3.Polarbear" in "".join(lines(pages(puzzle, show="scrambled")[1]))


def test_two_clues_with_one_answer_are_both_asked_and_numbers_keep_their_marks():
    sums = [("24", "3 x 8"), ("24", "4 x 6"), ("2.5", "5 ÷ 2"), ("25", "5 x 5"), ("-12", "3 - 15")]
    sums += [("3/4", "1 - 1/4"), ("1,000", "10 x 100")]
    puzzle = wordgames.Puzzle.from_json(wordgames.generate(sums, seed=1).to_json())
    assert listed(puzzle, clues=True, wording={"length": ""}) == [clue for _, clue in sums]
    spelled = ["".join(puzzle.rows[row][at] for row, at in word.cells) for word in puzzle.words]
    assert spelled == ["24", "2.5", "25", "-12", "3/4", "1000"]
    assert wordgames.solve(puzzle).missing == []
    assert wordgames.solve(str(puzzle), [word for word, _ in sums]).missing == []


def test_a_number_that_release_1_0_spelled_without_its_point_still_opens():
    word = {"text": "2.5", "row": 0, "column": 0, "direction": "e", "length": 2}
    saved = {"format": "wordgames.puzzle", "version": 1, "width": 2, "height": 1}
    puzzle = wordgames.Puzzle.from_json(
        json.dumps({**saved, "rows": [["2", "5"]], "words": [word]})
    )
    assert wordgames.SearchGame(puzzle).select((0, 0), (0, 1)) == "2.5"


def test_a_sheet_gets_its_bank_lines_and_boxes():
    puzzle = wordgames.generate(CLUES, size=14, seed=1)
    plain = pages(puzzle, clues=True)[0]
    full = pages(puzzle, clues=True, word_bank=True, answer_lines=True, tick_boxes=True)[0]
    assert [it.replace("\xa0", "") for it in lines(full)[-2:]] == [
        "Wordbank",
        "carbondioxideoxygenroot",
    ]
    assert (len(full.lines) - len(plain.lines), len(full.curves) - len(plain.curves)) == (3, 4)
    assert len(pages(puzzle, cell_lines=True)[0].lines) == 2 * 13
    assert_tidy(full)


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ({"word_bank": True}, "would repeat the list"),
        ({"show": "none", "tick_boxes": True}, "need a list"),
        ({"show": "gaps", "clues": True}, "no word has one"),
        ({"show": "pairs"}, "no word has one"),
        ({"grid_only": True, "name_line": True}, "bare grid"),
        ({"paper": "170x240"}, "millimetres end in mm"),
        ({"paper": "nanxnan"}, "from 3 to 48"),
        ({"keys_per_page": 3}, "1, 2, 4"),
        ({"letter_size": 0}, "from 4 to 200"),
    ],
)
def test_what_makes_no_sense_is_an_error_that_says_why(layout, cause):
    with pytest.raises(wordgames.InvalidArgumentError, match=cause):
        wordgames.generate(CAFE, seed=1).render("pdf", **layout)


def test_a_class_set_saves_paper():
    batch = wordgames.generate_copies(CAFE, copies=6, size=12, seed=1)
    *sheets, keys = pages(batch, per_page=2, keys_per_page=6, name_line=True)
    assert len(sheets) == 3 and keys.extract_text().count(". Word Search") == 6
    lower_grid = sheets[2].crop((0, 396, 340, 792))
    assert has_grid(lower_grid, batch[5]) and all(it in sheets[2].extract_text() for it in CAFE)
    assert_tidy(sheets[0])


def test_a_passage_gives_the_words_and_prints_them_in_bold():
    passage = "The *otter* swims <i>fast</i>.\nAn *Otter* eats **fresh fish**."
    puzzle = wordgames.generate(passage=passage, note="A <note>", seed=1)
    assert [word.text for word in puzzle.words] == ["otter", "fresh fish"] and not puzzle.notices
    sheet = pages(wordgames.Puzzle.from_json(puzzle.to_json()))[0]
    assert lines(sheet)[-3:] == ["Theotterswims<i>fast</i>.", "AnOttereatsfreshfish.", "A<note>"]
    bold = "".join(it["text"] for it in sheet.chars if "Bold" in it["fontname"])
    assert bold == "Word SearchotterOtterfresh fish"
    assert b">otter</b> swims &lt;i&gt;" in puzzle.render("html")
    for faulty, cause in [("no stars", "no word to find"), ("one *star", "no other to close")]:
        with pytest.raises(wordgames.InvalidArgumentError, match=cause):
            wordgames.generate(passage=faulty)


def test_an_automatic_size_suits_the_page_or_there_is_a_notice():
    layout = {"paper": "a5", "letter_size": 14}
    free = wordgames.generate(words("everyday30"), directions="all", seed=1)
    fitted = wordgames.generate(words("everyday30"), directions="all", seed=1, layout=layout)
    assert fitted.width < free.width and fitted.render_notices(**layout) == []
    assert (
        "another page"
        in wordgames.generate(words("elements118"), seed=1).render_notices(paper="a5")[0]
    )


def test_a_png_is_the_pdfs_page_and_a_bare_grid_is_cropped():
    puzzle = wordgames.generate(CAFE, shape="heart", seed=1)
    picture = Image.open(io.BytesIO(puzzle.render("png", dpi=144)))
    assert picture.size == (1224, 1584) and picture.info["dpi"] == pytest.approx(
        (144, 144), abs=0.1
    )
    reference = pages(puzzle)[0].to_image(resolution=144, antialias=True).original.convert("L")
    difference = ImageChops.difference(picture.reduce(8), reference.reduce(8))
    assert ImageStat.Stat(difference).mean[0] < 1.5 < 255 - ImageStat.Stat(picture).mean[0]
    bare = Image.open(io.BytesIO(puzzle.render("png", grid_only=True)))
    left, top, right, bottom = ImageOps.invert(bare).getbbox()
    assert (right - left) * (bottom - top) > 0.85 * bare.width * bare.height
    with pytest.raises(wordgames.LimitError, match="dpi"):
        puzzle.render("png", dpi=1200)


def test_a_hebrew_sheet_runs_right_to_left_and_romanised_words_get_english():
    sheet = pages(wordgames.generate(["חתול", "לחם"], language="he", seed=1), name_line=True)[0]
    assert not re.search("[a-z]", sheet.extract_text())
    assert sheet.chars[0]["x0"] > 500
    assert lines(pages(wordgames.generate(["neko"], language="ja"))[0])[0] == "WordSearch"


def fonts_of(puzzle, **layout):
    return {it["fontname"].split("+")[1] for it in pages(puzzle, **layout)[0].chars}


def test_the_built_in_faces_have_a_real_bold_and_one_grid_has_one_face():
    puzzle = wordgames.generate(["cat"], directions="all", seed=1)
    assert fonts_of(puzzle) == {f"AtkinsonHyperlegibleNext-{it}" for it in ("Regular", "Bold")}
    assert fonts_of(puzzle, font="beginner") == {"Andika", "Andika-Bold"}
    assert fonts_of(wordgames.generate(["cat", "кот"])) == {"DejaVuSans", "DejaVuSans-Bold"}


@pytest.mark.parametrize(
    ("typed", "language", "region"),
    [("骨頭", "zh-TW", "tc"), ("骨頭", "zh-HK", "hk"), ("骨头", None, "sc"), ("骨の", None, "jp")],
)
def test_chinese_characters_get_their_regions_font(typed, language, region):
    needs_font("Noto Sans CJK JP")
    names = fonts_of(wordgames.generate([typed], language=language, seed=1))
    assert {name[11:13] for name in names if "CJK" in name} == {region}


def test_the_shaper_and_the_pdf_are_told_the_language():
    def drawn(text, language):
        puzzle = wordgames.generate(
            [text, "бб"], language=language, lowercase=True, size=5, filler="ab", seed=1
        )
        blank = {"instruction": "", "title": ""}
        return puzzle.render("png", wording=blank, dpi=50), puzzle.render("pdf")

    assert drawn("aa", "sr")[0] != drawn("aa", "ru")[0]
    assert b"/Lang(sr)" in drawn("aa", "sr")[1]
    for language, glyphs in [("tr", ["f", "i", "l"]), ("en", ["fi", "l"])]:
        sheet = pages(wordgames.generate(["fil", "бб"], language=language, seed=1))[0]
        assert [it["text"] for it in sheet.chars][-2 - len(glyphs) : -2] == glyphs


def bar_font(path, *, is_cff2=False, embedding=0, letter="I"):
    """A variable font whose one letter is a bar as wide as its weight, which by default is 100."""
    builder = FontBuilder(1000, isTTF=not is_cff2)
    builder.setupGlyphOrder([".notdef", "bar"])
    builder.setupCharacterMap({ord(letter): "bar"})
    builder.setupNameTable({"familyName": "Bar", "styleName": "Regular", "psName": "Bar"})
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    if is_cff2:
        bar = T2CharString(program=[0, 0, "rmoveto", 700, 100, -700, "vlineto"])
        builder.setupCFF2(
            {".notdef": T2CharString(program=[]), "bar": bar}, regions=[{"wght": (0, 1, 1)}]
        )
    else:
        pen = TTGlyphPen(None)
        pen.moveTo((0, 0))
        for corner in [(0, 700), (100, 700), (100, 0)]:
            pen.lineTo(corner)
        pen.closePath()
        builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
        moves = [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4]
        builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    builder.setupHorizontalMetrics({".notdef": (1000, 0), "bar": (1000, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupOS2(fsType=embedding)
    builder.setupPost()
    builder.save(path)
    return path


def test_a_variable_font_is_set_at_400_and_700():
    puzzle = wordgames.generate(["ab"], title="I", note="I", seed=1)
    sheet = pages(puzzle, font=bar_font("bar.ttf"))[0]
    streams = (
        it.resolve()["DescendantFonts"][0].resolve()
        for it in sheet.page_obj.resources["Font"].values()
    )
    widths = set()
    for font in (it for it in streams if "Bar" in str(it["BaseFont"])):
        subset = TTFont(
            io.BytesIO(font["FontDescriptor"].resolve()["FontFile2"].resolve().get_data())
        )
        widths.add(subset["glyf"][subset.getGlyphName(1)].xMax)
    assert widths == {400, 700}


def test_an_installed_cff2_font_is_used():
    tool("fc-list")  # It is fontconfig that finds installed fonts.
    Path(".fonts").mkdir()
    bar_font(".fonts/bar.otf", is_cff2=True, letter="\U0010fffc")
    home = {**os.environ, "HOME": os.getcwd()}
    run(COMMAND, "search", "--words", "cat", "--title", "\U0010fffc", "-o", "a.pdf", env=home)
    assert b"+Bar" in Path("a.pdf").read_bytes()


def test_a_font_that_forbids_embedding_is_refused_by_name():
    with pytest.raises(wordgames.InvalidDataError, match='"Bar" forbids embedding'):
        wordgames.generate(["cat"]).render("pdf", font=bar_font("bar.ttf", embedding=2))


@pytest.mark.parametrize(("colour", "has_clear_pixel"), [("orange", False), ("black", True)])
def test_a_shape_may_be_drawn_in_colour_or_have_a_stray_clear_pixel(colour, has_clear_pixel):
    drawing = Image.new("RGBA", (60, 60), "white")
    drawing.paste(colour, (10, 10, 30, 50))
    drawing.paste(colour, (10, 30, 50, 50))
    if has_clear_pixel:
        drawing.putpixel((0, 0), (0, 0, 0, 0))
    drawing.save("shape.png")
    rows = wordgames.generate(["cat"], shape="shape.png", size=6, seed=1).rows
    assert [sum(map(bool, row)) for row in rows] == [3, 3, 3, 6, 6, 6]
