"""Sizes, messages, picks and filler come out as a setter would want them."""

import random
import re
import typing
from pathlib import Path

import pytest

import wordgames
from grids import blocklist, filler, outside_words, plain, share_on_one_axis
from printed import pages
from support import COMMAND, missing, run, words

PROSE = "then the pen is as mighty as the sword, or so it is said in many an old tale "


@pytest.mark.parametrize(
    ("message", "how"),
    [("pen is", "pad_message"), (PROSE * 30, "pad_message"), (PROSE * 30, "scatter_message")],
    ids=["short", "padded", "scattered"],
)
def test_a_message_among_thousands_of_words_is_broken_up_at_once(message, how):
    listed = words("dictionary10000")[:3000]
    puzzle = wordgames.generate(listed, message=message, size=245, seed=1, **{how: True})
    assert "".join(puzzle.rows[r][c] for r, c in puzzle.message_cells) == plain(message)
    assert how == "scatter_message" or "".join(filler(puzzle)).startswith(plain(message))
    assert outside_words(puzzle, blocklist("en") | set(map(plain, listed))) == []


def test_a_pick_is_of_listed_words():
    spec = wordgames.Spec(["deer", "camel", "zebra", "otter"], secret="zebra", pick=2)
    for seed in range(10):
        assert [word.secret for word in spec.generate(seed).words] == [False, False, True]


@pytest.mark.parametrize("odd", ["8-Track", "Macramé"])
def test_a_lone_digit_or_accent_is_in_the_filler_but_not_all_over_it(odd):
    spec = wordgames.Spec([odd, *words("everyday30")[:20]], size=30, difficulty="expert")
    for seed in range(10):
        assert 1 <= len(re.findall("[^A-Z]", "".join(filler(spec.generate(seed))))) <= 5


def test_a_shape_is_large_enough_to_be_told():
    assert wordgames.generate(["cat", "dog", "owl", "hen", "pig"], shape="heart").width >= 13


def test_an_automatic_size_is_never_a_strip():
    with pytest.raises(wordgames.GaveUpError, match="pad_message"):
        wordgames.generate(["salmon", "cod"], message="well done", seed=1)


@pytest.mark.parametrize(("shape", "most"), [(None, 2), ("circle", 10)])
def test_the_listed_words_around_a_message_are_mixed_or_a_notice_says_not(shape, most):
    striped = 0
    for seed in range(40):
        theme = random.Random(seed).choice(["animals", "food", "ocean", "space", "birds"])
        *listed, one, other = (
            it.text for it in wordgames.WordList.theme(theme).pick(14, seed=seed)
        )
        options = {"message": "Have a spooky night", "shape": shape, "secret": [one, other]}
        puzzle = wordgames.generate(listed, seed=seed, **options)
        is_striped = share_on_one_axis(puzzle.words[:12]) >= 2 / 3
        assert is_striped == any("the same way" in notice for notice in puzzle.notices)
        striped += is_striped
    assert striped <= most


def test_the_error_for_a_shape_with_a_message_names_a_way_out_that_works():
    listed = "--words=triceratops,herd,eggs,bones"
    search = COMMAND, "search", listed, "--size=10", "--shape=star", "--message=ouster", "--seed=1"
    said = run(*search, status=1).stderr
    size = re.search(r"--size \d+x\d+", said).group().split()
    assert run(*search, *size, *re.findall("--pad-message", said)).stdout


def test_starred_words_stand_out_in_a_font_that_has_no_bold():
    font = Path("/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf")
    if not font.exists():
        missing("DejaVu Serif")
    puzzle = wordgames.generate(passage="The *cat* sat on the *mat*.", seed=1)
    page = pages(puzzle, font=font)[0]
    starred = [page.search(word)[0] for word in ("cat", "mat")]
    assert [round(line["x0"]) for line in page.lines] == [round(it["x0"]) for it in starred]
    assert pages(puzzle)[0].lines == []


def test_help_keeps_its_two_columns_apart():
    for name in ("search", "book", "play", "guess"):
        common = run(COMMAND, name, "--help").stdout.split("Common flags:\n")[1].split("\n\n")[0]
        assert all(re.fullmatch(r"  \S.*?  +[A-Z].*", line) for line in common.splitlines())


def help_of(command):
    return " ".join(run(COMMAND, command, "--help").stdout.split())


@pytest.mark.parametrize("kind", [*typing.get_args(wordgames.Kind), "pack"])
def test_a_worksheets_help_says_nothing_of_books_or_of_other_kinds(kind):
    unsuited = ["--split", "--cover", "--stock", "a book", "rising"]
    if kind != "pack":
        unsuited += [f"a {other}" for other in ["crossword", "snake"] if other != kind]
    text = help_of(kind)
    assert [it for it in unsuited if it in text] == []
    assert ("pdf, png, ipuz" in text) == (kind == "crossword")
    assert "only a book" in run(COMMAND, kind, "--theme=farm", "--split=5", status=1).stderr


@pytest.mark.parametrize("kind", ["crossword", "fill-in", "scramble", "match", "bingo"])
def test_each_list_that_a_kinds_help_offers_is_another_sheet(kind):
    shows = re.search(r"--show <.*?\[possible values: (.*?)\]", help_of(kind))[1].split(", ")
    puzzle = wordgames.make(
        kind, wordgames.WordList.theme("farm"), pick=9, seed=1, layout={"show": "pictures"}
    )
    assert len({puzzle.render("svg", show=show) for show in shows}) == len(shows) > 1
