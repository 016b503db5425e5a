"""A user's own pictures and shapes, from files beside a list."""

import io
from pathlib import Path
from urllib.request import urlopen

import pytest
from PIL import Image

import wordgames
from printed import assert_tidy, pages
from support import COMMAND, run

COLOURS = {"cherry": "red", "lime": "lime", "water": "blue"}


def image(colour, size=(60, 40), form="PNG", **options):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, form, **options)
    return file.getvalue()


def a_list(header="word,picture\n"):
    Path("class/art").mkdir(parents=True)
    for word, colour in COLOURS.items():
        Path(f"class/art/{word}.png").write_bytes(image(colour))
    Path("class/words.csv").write_text(header + "".join(f"{it},art/{it}.png\n" for it in COLOURS))
    return Path("class/words.csv")


def failure(*arguments):
    return run(COMMAND, *arguments, status=1).stderr


@pytest.mark.parametrize("header", ["word,picture\n", ""])
def test_a_saved_puzzle_draws_its_images_once_their_files_are_gone(header):
    run(COMMAND, "crossword", a_list(header), "-o", "saved.json")
    for file in Path("class/art").iterdir():
        file.unlink()
    for name in "sheet.png", "sheet.svg", "sheet.pdf":
        run(COMMAND, "render", "saved.json", "-o", name)
    drawn = {colour for _, colour in Image.open("sheet.png").getcolors(1 << 24)}
    assert {(255, 0, 0), (0, 255, 0), (0, 0, 255)} <= drawn
    assert Path("sheet.svg").read_text().count("<image ") == 3
    assert ".png" not in Path("saved.json").read_text()


def test_a_class_set_holds_each_image_once():
    sheets = wordgames.generate_copies(a_list(), copies=10, seed=1)
    assert sheets.render("pdf").count(b"/Subtype/Image") == 3


def test_a_large_photograph_is_made_small_and_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    photograph = image("red", (3000, 2000), "JPEG", exif=exif)
    [url] = wordgames.WordList(["rose", "moss"], pictures={"rose": photograph}).pictures.values()
    with urlopen(url) as file:
        assert Image.open(file).size == (320, 480)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot read"),
        (b"GIF89a" + bytes(40), "must be a PNG or a JPEG"),
        (image("red")[:-30], "save it again"),
        (image("red", (900, 900), "JPEG")[:-2000], "save it again"),
        (image("red", (6000, 6000)), "make it smaller than 6000x6000"),
    ],
    ids=["missing", "gif", "short png", "short jpeg", "vast"],
)
def test_a_faulty_image_is_named_with_its_word_and_the_way_out(content, cause):
    words = a_list()
    file = Path("class/art/lime.png")
    file.unlink()
    if content:
        file.write_bytes(content)
    error = failure("match", words)
    assert all(part in error for part in (cause, "lime.png", "line 3"))


def test_a_list_cannot_take_a_picture_from_outside_its_folder():
    words = a_list()
    Path("private.png").write_bytes(image("red"))
    Path("class/link.png").symlink_to("../private.png")
    for name in "../private.png", Path("private.png").resolve(), "link.png":
        words.write_text(f"word,picture\ncherry,{name}\n")
        assert "copy it there" in failure("search", words)


def test_a_books_table_names_a_shape_of_the_users_own():
    Path("step.txt").write_text("###...\n" * 3 + "######\n" * 3)
    Path("book.csv").write_text("title,word,shape\nOne,cat,step.txt\nOne,dog,\nTwo,hen,gone.txt\n")
    assert "gone.txt" in failure("book", "book.csv", "-o", "book.json")
    Path("gone.txt").write_text("####\n" * 4)
    stepped, _ = wordgames.generate_book(Path("book.csv"), seed=1)
    assert [sum(cell is not None for cell in row) for row in stepped.rows] == [3, 3, 3, 6, 6, 6]


def test_a_list_with_no_pictures_is_told_where_to_get_them():
    error = failure("search", "--words", "cat,dog", "--show", "pictures", "-o", "x.pdf")
    assert "picture-animals" in error


@pytest.mark.parametrize("language", ["en", "he"])
@pytest.mark.parametrize("kind", ["search", "crossword", "fill-in", "scramble", "match", "bingo"])
def test_a_sheet_of_pictures_is_tidy(kind, language):
    made = wordgames.make(kind, theme="picture-farm", language=language, pick=10, seed=1)
    for layout in {}, {"show": "pictures", "paper": "6x9"}:
        for page in pages(made, **layout):
            assert_tidy(page)


def test_an_emoji_in_a_title_is_a_drawing_and_a_sign_stays_text():
    svg = wordgames.generate(["cat"], title="Cats 🐈 © 2030").render("svg").decode()
    body = svg.split("</title>")[1]
    assert "🐈" not in body and ">Cats <" in body and "> © 2030<" in body


def test_word_guess_has_a_picture_for_its_clue():
    words = wordgames.Dictionary(theme="fruits", language="de")
    game = words.new_game()
    assert game.view()["clue"] in wordgames.WordList.theme("picture-fruits").pictures.values()


@pytest.mark.parametrize("kind", ["search", "crossword", "bingo"])
def test_a_program_is_given_each_words_picture(kind):
    farm = wordgames.WordList.theme("picture-farm")
    words = wordgames.make(kind, farm, seed=1).words
    assert {word.text: word.picture for word in words} == farm.pictures
    assert {word.picture for word in wordgames.generate(["cat", "dog"]).words} == {None}
