"""Styles, colours, borders and footers."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import wordgames
from printed import assert_tidy, contrast, pages, picture_of, shade_of
from support import COMMAND, ROOT, run

KINDS = ["search", "crossword", "fill-in", "snake", "scramble", "match", "bingo"]
STYLES = ["plain", "classroom", "classic"]
HOSTILE = "</text><b>&amp; %footer% {n} (\\"


def sheet(kind="search", **options):
    return wordgames.make(kind, theme="halloween", pick=9, seed=1, **options)


def assert_printable(page):
    assert_tidy(page)
    assert min((it["size"] for it in page.chars), default=7) >= 6.99
    strokes = [it for it in page.curves + page.lines + page.rects if it["stroke"]]
    assert min((it["linewidth"] for it in strokes), default=1) >= 0.75


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("style", STYLES)
def test_every_style_and_kind_keeps_its_margins_type_sizes_and_line_widths(style, kind):
    options = {"style": style, "color": "teal", "footer": "Room 12", "name_line": True}
    for page in pages(sheet(kind), **options):
        assert_printable(page)
        assert "Room 12" in page.extract_text()


@pytest.mark.parametrize("style", STYLES)
def test_so_does_a_small_book_of_every_kind(style):
    themes = ["farm", "ocean", "space", "birds", "bugs", "pets", "food"]
    layout = {"style": style, "paper": "6x9", "footer": "A footer", "border": "line"}
    book = wordgames.generate_book(
        theme=themes, kind=KINDS, pick=8, seed=1, layout=layout, contents=True, how_to_play=True
    )
    for page in pages(book):
        if page.chars:
            assert_printable(page)


@pytest.mark.parametrize("colour", ["yellow", "#ffffff", "00ff00", "#777777", "navy"])
@pytest.mark.parametrize("style", STYLES)
def test_text_is_legible_on_its_ground_in_any_colour(style, colour):
    book = wordgames.generate_book(theme=["farm", "pets"], pick=6, seed=1, blurb="A blurb")
    options = {"style": style, "color": colour, "large_print": True}
    cover = pages(book, "cover", **options)
    for page in [*pages(sheet(), **options), *pages(sheet("snake"), **options), *cover]:
        picture = picture_of(page)
        for letter in (it for it in page.chars if it["text"].isalnum() and it["upright"]):
            ink = shade_of(letter)
            left, baseline = 2 * letter["x0"], 2 * (page.height - letter["matrix"][5])
            box = picture.crop((left, baseline - letter["size"], 2 * letter["x1"], baseline))
            shades = [it for it in box.getcolors(1 << 16) if contrast(it[1], ink) > 1.1]
            count, ground = max(shades)
            # Too little ground shows among the strokes of a small or narrow letter.
            assert count < 20 or contrast(ink, ground) >= 4.45, (letter["text"], ink, ground)


def test_colour_reaches_every_format_and_without_one_all_is_grey():
    puzzle = sheet()
    assert "#1a2b8c" in puzzle.render("svg", color="#1A2B8C").decode()
    assert "--accent: #1a2b8c" in puzzle.render("html", color="1a2b8c").decode()
    png = Image.open(io.BytesIO(puzzle.render("png", color="1a2b8c", dpi=72)))
    assert (0x1A, 0x2B, 0x8C) in {colour for _, colour in png.getcolors(1 << 24)}
    assert (0x1A, 0x2B, 0x8C) in map(shade_of, pages(puzzle, color="1a2b8c")[0].chars)
    for style in STYLES:
        assert (
            Image.open(io.BytesIO(puzzle.render("png", style=style, key="page", dpi=30))).mode
            == "L"
        )


def test_a_colour_that_is_not_known_names_those_that_are():
    with pytest.raises(wordgames.Error, match="#RRGGBB or one of red"):
        sheet().render("pdf", color="#12345")


def test_a_shaded_key_has_a_colour_for_each_word():
    def fills(**options):
        svg = sheet().render("svg", key="only", **options).decode()
        return set(re.findall(r'Z" fill="(#\w+)"', svg)) - {"#ffffff"}

    assert (len(fills(key_style="shaded", color="red")), fills(key_style="rings")) == (8, set())


def test_a_border_has_its_themes_pictures_but_none_that_gives_a_word_away():
    def border(kind, **options):
        words = ["pumpkin", "ghost", "witch", "spider"]
        made = wordgames.make(kind, words, seed=1, **options)
        return {it["text"] for it in pages(made, style="classroom")[0].chars}

    assert {"🎃", "🦇"} <= border("search")
    theme = wordgames.make("scramble", theme="halloween", seed=1)
    shown = {it["text"] for it in pages(theme, style="classroom")[0].chars}
    assert "🦇" in shown and not shown & {"🎃", "👻"}


def test_a_users_frame_surrounds_the_sheet_and_is_no_part_of_its_json():
    frame = Image.new("RGB", (200, 260), "red")
    frame.paste("white", (10, 10, 190, 250))
    frame.save("frame.png")
    page = pages(sheet(), border="frame.png")[0]
    [image] = page.images
    assert all(image["x0"] + 50 < it["x0"] < image["x1"] - 50 for it in page.chars)
    saved = sheet().render("json", border=Path("frame.png").read_bytes())
    assert [it.remedies[0]["option"] for it in saved.notices] == ["border"]
    hostile = sheet().render("json", border="line").replace(b'"line"', b'"frame.png"')
    with pytest.raises(wordgames.Error, match="damaged"):
        wordgames.Puzzle.from_json(hostile).render("pdf")


def test_a_heading_font_sets_the_title_alone():
    font = ROOT / "src/render/page/text/faces/AtkinsonHyperlegibleNext-Bold.ttf"
    page = pages(sheet(), style="classic", heading_font=font)[0]
    assert "".join(it["text"] for it in page.chars if "Atkinson" in it["fontname"]) == "Halloween"


def test_a_saved_puzzle_keeps_its_look():
    look = "--style", "classroom", "--color", "red", "--footer", "Mine", "--border", "line"
    for name in "made.png", "made.json":
        run(COMMAND, "match", "--theme", "pets", "--pick", 6, "--seed", 1, *look, "-o", name)
    run(COMMAND, "render", "made.json", "-o", "again.png")
    assert ImageChops.difference(Image.open("made.png"), Image.open("again.png")).getbbox() is None


def test_a_footer_stays_text_and_a_long_one_is_named():
    puzzle = sheet()
    assert HOSTILE in pages(puzzle, footer=HOSTILE)[0].extract_text()
    for form in "svg", "html":
        assert (
            "&lt;/text&gt;&lt;b&gt;&amp;amp; %footer% {n}"
            in puzzle.render(form, footer=HOSTILE).decode()
        )
    with pytest.raises(wordgames.Error, match=r"the footer .* is too long"):
        puzzle.render("pdf", footer="word " * 60)
