"""Each input has a limit, past which comes an error that names it."""

import random
import string
from itertools import islice, product
from pathlib import Path

import pytest
from PIL import Image

import wordgames
from office import word_xml, xlsx
from support import FIXTURES, ROOT

MIB = 2**20


def words(count, length=4):
    letters = islice(product(string.ascii_lowercase, repeat=4), count)
    return ["".join(it).ljust(length, "e") for it in letters]


def make(kind, listed, **options):
    return wordgames.make(kind, listed, seed=1, blocklist="none", **options)


def with_photographs(count):
    Image.frombytes("RGB", (480, 480), random.Random(1).randbytes(480 * 480 * 3)).save("noise.png")
    return wordgames.WordList(words(count), pictures=dict.fromkeys(words(count), Path("noise.png")))


def nested(depth):
    return word_xml("<w:sdt>" * depth + "</w:sdt>" * depth)


def book(**options):
    return wordgames.generate_book({"Pond": ["otter", "newt"]}, seed=1, **options)


def snake_game():
    return wordgames.AnyGame.from_json((FIXTURES / "v2/snake-game.json").read_text())


PAST_A_LIMIT = {
    "500 words in a crossword": lambda: make("fill-in", words(501)),
    "50 letters in a word": lambda: make("fill-in", words(2, length=51)),
    "10,000 letters in a crossword": lambda: make("fill-in", words(201, length=50)),
    "250 cells along the side": lambda: make("fill-in", words(2), size=251),
    "1,000 words in a snake": lambda: make("snake", words(1_001)),
    "40,000 cells in a snake": lambda: make("snake", words(2), size=201),
    "500 words in a scramble": lambda: make("scramble", words(501)),
    "500 words in a scramble, a match": lambda: make("match", {it: it[::-1] for it in words(501)}),
    "500 words in a scramble, a match or a game of bingo": lambda: make("bingo", words(501)),
    "4,000,000 cells in a path": lambda: snake_game().claim([(0, 0)] * 4_000_001),
    "100 tiles": lambda: make("search", ["otter"], tiles=[it[1:] for it in words(101)]),
    "200,000 blocked words": lambda: make("search", ["otter"], block=words(200_001)),
    "101 clues for one word": lambda: make("search", [("otter", it) for it in words(102)]),
    "100 entries with the same": lambda: make(
        "search", ["o" + "'" * it + "x" for it in range(101)]
    ),
    "2,000 puzzles": lambda: wordgames.generate_copies(["otter"], names=words(2_001)),
    "200,000 words in a puzzle": lambda: book(split=200_001),
    "1,000,000 entries": lambda: book(
        exclude=["\n".join(words(400_000, it)).encode() for it in (4, 5, 6)]
    ),
    "100 introductions": lambda: book(intro=[b"Hello"] * 50, outro=[b"Goodbye"] * 51),
    "bytes (1 MiB) in a cell": lambda: book(blurb="a" * (MIB + 1)),
    "bytes (1 MiB) in a cell, clue": lambda: book().render("pdf", footer="a" * (MIB + 1)),
    "bytes (32 MiB) in an": lambda: book().render("pdf", border=bytes(32 * MIB + 1)),
    "bytes (32 MiB) in an input": lambda: book().render("cover", cover_art=bytes(32 * MIB + 1)),
    "bytes (256 MiB) in a font": lambda: book().render("pdf", heading_font=bytes(256 * MIB + 1)),
    "in the pictures of a list": lambda: with_photographs(40),
    "256 levels of nesting": lambda: wordgames.WordList(Path(nested(257))),
    "of text in a table": lambda: wordgames.WordList(Path(xlsx([["a" * 32_000]] * 4_200))),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_past_a_limit_the_error_names_it(limit):
    with pytest.raises(wordgames.LimitError) as raised:
        PAST_A_LIMIT[limit]()
    assert raised.value.code == "past-limit" and limit in str(raised.value)
    most = raised.value.values["limit"]
    figure = f"{most // MIB} MiB" if most % MIB == 0 else f"{most:,}"
    assert figure in (ROOT / "docs/formats.md").read_text().partition("## Limits")[2]


@pytest.mark.parametrize(
    "page",
    [{"first_number": 1_000_001}, {"only_page": 0}, {"hints": 2**32}, {"hints": -1}],
    ids=str,
)
def test_a_number_out_of_range_is_refused(page):
    with pytest.raises(wordgames.InvalidArgumentError) as raised:
        book().render("svg", **page)
    assert raised.value.code == "bad-number"
