"""An option is one row of a table, from which its flag, keywords and manual are written."""

import inspect
import re
import shutil
import sys
from pathlib import Path

import pytest

import wordgames
from support import COMMAND, ROOT, run

WRITTEN = [
    "bindings/python/wordgames/_options.py",
    "bindings/js/src/options.ts",
    "bindings/js/src/names.ts",
    "web/src/tables.ts",
    "docs/command.md",
]


@pytest.mark.parametrize("name", WRITTEN)
def test_what_is_written_from_the_tables_has_not_drifted(name):
    for path in map(Path, WRITTEN):
        path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(ROOT / "docs/command.md", "docs")
    run(sys.executable, ROOT / "bindings/write_options.py", COMMAND, ".")
    assert Path(name).read_text() == (ROOT / name).read_text(), "run `make header`"


COMMANDS = ["search", "crossword", "fill-in", "snake", "book", "render", "solve", "play", "guess"]


@pytest.mark.parametrize("command", COMMANDS)
def test_the_manual_names_every_flag(command):
    flags = set(re.findall(r"^ +(?:-\w, )?(--[a-z-]+)", run(COMMAND, command, "-h").stdout, re.M))
    named = set(re.findall(r"--[a-z-]+", (ROOT / "docs/command.md").read_text()))
    assert flags and flags - named == set()


def test_help_shows_a_specs_keywords_and_an_unknown_one_is_refused():
    assert set(wordgames.SpecOptions.__annotations__) < set(
        inspect.signature(wordgames.Spec).parameters
    )
    assert "max_length: Use only words of at most" in wordgames.Spec.__init__.__doc__
    for kind in (wordgames.Spec, wordgames.WordList, wordgames.Dictionary, wordgames.WordGuess):
        with pytest.raises(TypeError, match="sizes"):
            kind("cat", sizes=9)


def test_values_are_taken_in_pythons_own_forms():
    puzzle = wordgames.generate(
        ["cat"], size=[9, 7], directions=("w", "n"), lowercase=1, secret="one, two"
    )
    assert (puzzle.width, puzzle.height, str(puzzle).islower()) == (9, 7, True)
    assert [word.text for word in puzzle.words] == ["cat", "one, two"]
    assert {word.direction for word in puzzle.words} <= {"w", "n"}


def test_an_option_of_the_reader_reaches_all_that_reads():
    typed = b"cat\ndog = It barks\nowl"
    expected = [("cat", None), ("dog", "It barks"), ("owl", None)]
    assert list(wordgames.WordList(typed, separator="=")) == expected
    assert [(it.text, it.clue) for it in wordgames.generate(typed, separator="=").words] == expected
    words = wordgames.Dictionary(typed, separator="=")
    assert {words.word_for(day) for day in range(3)} == {"cat", "dog", "owl"}
    Path("a.txt").write_bytes(typed)
    saved = run(COMMAND, "search", "a.txt", "--separator", "=", "--format", "json", "-o", "-")
    assert wordgames.Puzzle.from_json(saved.stdout).words[1].clue == "It barks"


@pytest.mark.parametrize(
    ("flags", "status"),
    [
        ("--max-strikes many", 2),
        ("--max-strikes 0", 1),
        ("--language 1", 2),
        ("--difficulty expert", 2),
        ("--blocklist all", 2),
        ("--min-length x", 2),
        ("--min-length 99", 1),
        ("--pick 0", 1),
    ],
)
def test_word_guess_tells_wrong_usage_from_a_failure(flags, status):
    assert "error" in run(COMMAND, "guess", "--view", *flags.split(), status=status).stderr
