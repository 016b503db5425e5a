"""Books and their covers, read back as a printer would."""

import csv
import io
import json
import re
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

import wordgames
from printed import INCH, assert_tidy, has_grid, lines, margins, pages
from support import COMMAND, ROOT, run, tool, words

CAFE = words("cafe12")
BOOK100 = ROOT / "tests/lists/book100.csv"
TRIMS = {
    "8.5x11": (612, 792),
    "8x10": (576, 720),
    "6x9": (432, 648),
    "a4": (595.28, 841.89),
    "a5": (419.53, 595.28),
    "170x240mm": (481.89, 680.31),
}


def book(count, **options):
    return wordgames.generate_book(
        {f"List {at}": CAFE for at in range(count)}, seed=1, title="Café", **options
    )


def test_a_book_has_its_parts_in_order():
    made = book(6, size=15)
    title, back, *puzzles, first, second = printed = pages(made)
    assert (lines(title), lines(back)) == (["Café", "6puzzles"], [])
    assert all(has_grid(page, puzzle) for page, puzzle in zip(puzzles, made, strict=True))
    assert [lines(page)[-1] for page in printed[2:4]] == ["Solutiononpage93", "4Solutiononpage9"]
    assert [page.extract_text().count(". List") for page in (first, second)] == [4, 2]
    for page in [title, *printed[2:]]:
        assert_tidy(page)


@pytest.mark.parametrize(
    ("count", "gutter"), [(118, 0.375), (120, 0.5), (240, 0.625), (400, 0.75), (560, 0.875)]
)
def test_margins_mirror_and_the_gutter_grows_with_the_page_count(count, gutter):
    made = book(count, size=15)
    made.save("book.pdf", trim="6x9")
    run(tool("qpdf"), "--check", "book.pdf")
    right_page, left_page = map(margins, pdfplumber.open("book.pdf").pages[2:4])
    assert [left_page[2], right_page[0]] == pytest.approx([gutter + 0.25] * 2, abs=0.03)
    assert [left_page[0], right_page[2]] == pytest.approx([0.5] * 2, abs=0.03)


def test_large_print_keeps_puzzle_pages_at_16_points_or_names_each_that_fails():
    assert (
        min(
            it["size"]
            for page in pages(book(2, size=15), large_print=True)[2:4]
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


def least_type(page):
    return min((it["size"] for it in page.chars), default=99)


def test_large_print_puts_each_puzzle_of_a_long_book_with_its_list_on_one_page():
    options = ["--large-print", "--directions", "all", "--seed", 1]
    [notice] = run(COMMAND, "book", BOOK100, *options, "-o", "book.pdf").stderr.splitlines()
    assert "in many of the lists" in notice
    made = wordgames.generate_book(BOOK100, directions="all", seed=1, layout={"large_print": True})
    assert made.render("pdf", large_print=True) == Path("book.pdf").read_bytes()
    assert len({(puzzle.width, puzzle.height) for puzzle in made}) == 1
    texts = run(tool("pdftotext"), "-raw", "book.pdf", "-").stdout.split("\f")
    for puzzle, text in zip(made, texts[2:], strict=False):
        assert all(word.text in text for word in puzzle.words)
    printed = pdfplumber.open("book.pdf").pages
    for puzzle, page in zip(list(made)[::20], printed[2:102:20], strict=True):
        large = page.filter(lambda it: it["object_type"] != "char" or it["size"] >= 17.99)
        assert has_grid(large, puzzle) and puzzle.words[-1].text in large.extract_text()
    assert least_type(printed[-2].crop((0, 0, 612, 720))) >= 11.99


def test_large_print_is_never_smaller_and_says_when_it_is_only_16_points():
    def letter_size(puzzle, **layout):
        return max(it["size"] for it in pages(puzzle, **layout)[0].chars if it["text"] == "Q")

    roomy = wordgames.generate(
        words("everyday30")[:20], size=12, directions="all", filler="q", seed=1
    )
    assert letter_size(roomy, large_print=True) >= letter_size(roomy) > 18
    crowded = wordgames.generate(CAFE, size=26, seed=1)
    assert "only at 16 pt" in crowded.render_notices(large_print=True)[0]
    assert len(pages(crowded, large_print=True, key="none")) == 1


@pytest.mark.parametrize("trim", TRIMS)
def test_every_trim_keeps_the_printers_rules_and_its_contents_are_right(trim):
    own = {
        "Ten": {"size": 10, "chapter": "Small"},
        "Heart": {"size": 18, "shape": "heart"},
        "Large": {"size": 25, "chapter": "Grand"},
        "Star": {"size": 25, "shape": "star", "note": "A note"},
    }
    made = wordgames.generate_book(
        dict.fromkeys(own, CAFE), per_list=own, contents=True, how_to_play=True, seed=1
    )
    printed = pages(made, trim=trim)
    assert len(printed) % 2 == 0
    assert (printed[0].width, printed[0].height) == pytest.approx(TRIMS[trim], abs=0.01)
    for page in printed:
        assert least_type(page) >= 6.99
        drawn = page.lines + page.curves + page.rects
        assert all(it["linewidth"] >= 0.75 for it in drawn if it["stroke"])
        assert not page.chars or min(margins(page)) >= 0.48

    listed = dict(re.findall(r"^(?:\d\. )?(.+) (\d+)$", printed[2].extract_text(), re.MULTILINE))
    assert list(listed) == [
        "How to play",
        "Small",
        "Ten",
        "Heart",
        "Grand",
        "Large",
        "Star",
        "Solutions",
    ]
    for name, number in listed.items():
        assert name.replace(" ", "") in lines(printed[int(number) - 1])
    assert all(int(listed[name]) % 2 == 1 for name in ("Small", "Ten", "Grand", "Large"))
    for number, title in enumerate(own, 1):
        text = printed[int(listed[title]) - 1].extract_text()
        solution = int(re.search(r"Solution on page (\d+)", text)[1])
        assert f"{number}. {title}" in printed[solution - 1].extract_text()

    made.save("book.pdf", trim=trim)
    outline = json.loads(run(tool("qpdf"), "--json", "--json-key=outlines", "book.pdf").stdout)
    marks = [it for top in outline["outlines"] for it in (top, *top["kids"])]
    assert [str(it["destpageposfrom1"]) for it in marks] == list(listed.values())


@pytest.mark.parametrize(
    ("count", "stock", "inches"), [(4, "white", 0.002252), (70, "cream", 0.0025)]
)
def test_a_cover_has_its_spine_bleed_and_barcode(count, stock, inches):
    made = book(count, size=12, author="Example Press")
    made.save("book.pdf", trim="6x9", cover="cover.pdf", stock=stock)
    page_count = len(pdfplumber.open("book.pdf").pages)
    (cover,) = pdfplumber.open("cover.pdf").pages
    size = (12.25 + page_count * inches, 9.25)
    assert (cover.width / INCH, cover.height / INCH) == pytest.approx(size, abs=0.001)
    on_spine = "".join(it["text"] for it in cover.chars if not it["upright"])
    assert ("Example Press" in on_spine) == (page_count >= 80)
    picture = cover.to_image(resolution=100).original.convert("L")
    assert picture.crop((389, 769, 586, 886)).getextrema() == (255, 255)
    assert picture.getpixel((1, 1)) < 128


@pytest.mark.parametrize(("name", "mode"), [("art.png", "RGBA"), ("art.jpg", "RGB")])
def test_a_covers_picture_fills_its_front(name, mode):
    Image.new(mode, (300, 300), "red").save(name)
    made = book(1, size=12)
    (cover,) = pdfplumber.open(io.BytesIO(made.render("cover", cover_image=name))).pages
    picture = cover.to_image(resolution=20).original.convert("RGB")
    red, green, _ = picture.getpixel((picture.width - 2, picture.height // 2))
    assert red > 240 and green < 15 and picture.getpixel((40, 3))[0] < 200
    assert "blurred" in made.render_notices(cover_image=name)[-1]
    Path(name).write_bytes(Path(name).read_bytes()[:60])
    with pytest.raises(wordgames.InvalidDataError, match="damaged"):
        made.render("cover", cover_image=name)


def test_what_is_no_book_has_no_cover_and_nothing_is_written():
    run(COMMAND, "search", "--words", "cat", "-o", "a.pdf", "--cover", "b.pdf", status=1)
    with pytest.raises(wordgames.InvalidArgumentError, match="name of its own"):
        book(1).save("a.pdf", cover="a.pdf")
    assert not list(Path().glob("*.pdf"))


def test_a_notice_says_when_a_printer_would_refuse_the_length():
    assert "6 pages" in book(3).render_notices()[0]
    assert book(20).render_notices() == []
    assert "to 590" in book(500, size=12).render_notices()[0]


def test_a_fine_grid_keeps_seven_points_or_has_a_notice():
    assert min(map(least_type, pages(book(1, size=38), trim="6x9"))) >= 6.99
    assert "under 7 pt" in book(1, size=45).render_notices(trim="6x9")[0]


def test_front_matter_is_saved_and_prints_again_byte_for_byte():
    Path("intro.txt").write_text("# Hello <b>\n\nOne\nparagraph.\n\n" + "More words. " * 900)
    front = ["--title", "T", "--subtitle", "Sub", "--author", "Me", "--copyright", "© Me"]
    front += ["--contents", "--how-to-play", "--intro", "intro.txt", "--seed", 1]
    for name in ("book.pdf", "book.json"):
        run(COMMAND, "book", ROOT / "examples/books/adults.csv", *front, "-o", name)
    Path("intro.txt").unlink()
    run(COMMAND, "render", "book.json", "-o", "again.pdf")
    assert Path("again.pdf").read_bytes() == Path("book.pdf").read_bytes()
    title, back, _, _, intro, more, *_ = pdfplumber.open("again.pdf").pages
    assert (lines(title), lines(back)) == (["T", "Sub", "6puzzles", "Me"], ["©Me"])
    assert lines(intro)[:2] == ["Hello<b>", "Oneparagraph."] and "More" in more.extract_text()


def test_saved_files_are_joined_into_one_book():
    book(2).save("book.json")
    wordgames.generate(["owl"], title="Owl", seed=1).save("one.json")
    run(COMMAND, "render", "book.json", "one.json", "--author", "Me", "-o", "all.json")
    joined = wordgames.Batch.join(
        [book(2), wordgames.generate(["owl"], title="Owl", seed=1)], author="Me"
    )
    assert joined.to_json() == Path("all.json").read_text()
    assert lines(pages(joined)[0]) == ["Café", "3puzzles", "Me"]


def table(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def test_a_tables_columns_set_each_puzzles_options_over_the_flags():
    header = ["Title", "Word", "Size", "Shape", "Difficulty", "Secret", "Note", "Message"]
    rows = [
        ["Pond", "otter", "", "ring", "hard", "", "", ""],
        ["", "newt", "13", "", "Hard", "frog, toad", "Wet", ""],
        ["Farm", "cow", "", "", "", "", "", "Moo"],
    ]
    made = wordgames.generate_book(table(header, *rows), size=8, pad_message=True, seed=1)
    pond, farm = made
    assert (pond.width, pond.difficulty, pond.note, pond.rows[6][6]) == (13, "hard", "Wet", None)
    assert [word.text for word in pond.words if word.secret] == ["frog", "toad"]
    assert (farm.width, farm.message, farm.note, made.notices) == (8, "Moo", None, [])


@pytest.mark.parametrize(
    ("column", "values", "cause"),
    [("size", ["9", "10"], 'both "9" and "10"'), ("shape", ["blob", ""], "no shape")],
)
def test_a_column_that_cannot_hold_is_an_error_that_names_its_list(column, values, cause):
    file = table(
        ["title", "word", column], ["Pond", "otter", values[0]], ["Pond", "newt", values[1]]
    )
    with pytest.raises(wordgames.Error, match=f'(?s)"Pond".*{cause}'):
        wordgames.generate_book(file)


def test_difficulty_rises_through_a_book_and_shows_on_its_pages():
    made = book(8, difficulty="rising")
    assert [it.difficulty for it in made][::2] == ["easy", "medium", "hard", "expert"]
    assert lines(pages(made)[9])[0] == "Puzzle8·Expert"
    with pytest.raises(wordgames.InvalidArgumentError, match="only a book"):
        wordgames.generate(CAFE, difficulty="rising")


def test_a_book_keeps_one_size_but_for_a_list_that_is_far_longer():
    lists = {str(count): words("dictionary10000")[:count] for count in (12, 14, 16, 18, 90)}
    *usual, longest = (puzzle.width for puzzle in wordgames.generate_book(lists, seed=1))
    assert len(set(usual)) == 1 and longest > usual[0]
