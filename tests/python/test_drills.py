"""Scrambles, matches, bingo, packs and named copies, from Python and from the command."""

import pickle

import pytest

import wordgames
from support import COMMAND, run, tool

KINDS = ["scramble", "match", "bingo"]
each_kind = pytest.mark.parametrize("kind", KINDS)


def text_of(pdf):
    return run(tool("pdftotext"), "-layout", pdf, "-").stdout


@each_kind
def test_python_and_the_command_make_the_same_puzzle(kind, tmp_path):
    saved = tmp_path / "puzzle.json"
    run(COMMAND, kind, "--theme", "volcanoes", "--pick", 9, "--seed", 4, "-o", saved)
    opened = wordgames.AnyPuzzle.from_json(saved.read_text())
    made = wordgames.make(kind, theme="volcanoes", pick=9, seed=4)
    assert (opened.kind, opened.words) == (kind, made.words)
    assert pickle.loads(pickle.dumps(made)) == made


def test_only_a_scrambles_words_are_shuffled():
    [word] = wordgames.make("scramble", ["heron"]).words
    assert sorted(word.shown) == sorted("HERON") and word.shown != "HERON"
    assert wordgames.make("snake", ["heron"]).words[0].shown is None


def test_a_pack_has_each_sheet_and_then_the_keys(tmp_path):
    run(COMMAND, "pack", "--theme", "volcanoes", "--pick", 12, "-o", tmp_path / "week.pdf")
    pages = text_of(tmp_path / "week.pdf").split("\f")[:-1]
    assert ["Answer key" in page for page in pages] == [False] * 5 + [True] * 5
    pack = wordgames.generate_pack(theme="volcanoes", pick=12, kind=["bingo", "search"])
    assert [puzzle.kind for puzzle in pack] == ["bingo", "search"]


def test_each_pupil_has_a_card_and_the_caller_has_one_list(tmp_path):
    names, pdf = tmp_path / "class.csv", tmp_path / "cards.pdf"
    names.write_text("Name\nOwls,Red\nFoxes,<b>Blue\n")
    run(COMMAND, "bingo", "--theme", "animals", "--names", names, "-o", pdf)
    first, second, callers = text_of(pdf).split("\f")[:-1]
    assert "Owls Red" in first and "Foxes <b>Blue" in second and "Caller’s list" in callers


def test_a_class_list_is_never_replaced(tmp_path):
    names = tmp_path / "class.txt"
    names.write_text("Owls\nFoxes\n")
    run(COMMAND, "bingo", "--theme", "animals", "--names", names, "-o", names, status=1)
    assert names.read_text() == "Owls\nFoxes\n"


def test_copies_are_counted_or_named():
    named = wordgames.generate_copies(theme="birds", pick=9, kind="match", names=["A", "B", "A"])
    assert len(named) == 3
    for options in {}, {"copies": 2, "names": ["A"]}:
        with pytest.raises(wordgames.InvalidArgumentError, match="either copies or names"):
            wordgames.generate_copies(theme="birds", **options)


def test_a_book_takes_them_all(tmp_path):
    book = tmp_path / "book.pdf"
    kinds = ",".join(KINDS)
    options = "--pick", 9, "--how-to-play", "-o", book
    run(COMMAND, "book", "--theme", "birds,space,ocean", "--kind", kinds, *options)
    text = " ".join(text_of(book).split())
    for rule in "are mixed up", "in the other column", "One player calls":
        assert rule in text
