"""`wordgames list`, and the same reading in Python."""

import json
import shlex
from pathlib import Path

import pytest

import wordgames
from support import COMMAND, run

TABLE = "Pond life\n12x9\nWord,Clue,Level\notter,It floats,easy\n# newt,\n蛙,It hops,hard\n"


def shown(text, *flags, status=0):
    Path("my list.txt").write_text(text)
    return run(COMMAND, "list", "my list.txt", *flags, status=status)


def test_it_shows_the_entries_what_was_left_out_and_the_choices():
    assert shown(TABLE).stdout.splitlines() == [
        "Pond life: 2 words, 2 clues, size 12x9",
        "          word   clue",
        "  line 4  otter  It floats",
        "  line 6  蛙     It hops",
        "",
        "Left out",
        "  line 5  # newt  it is a comment",
        "  line 4  easy    its column is neither the words nor the clues",
        "",
        "How it was read",
        "  --encoding     the text is in UTF-8",
        '  --separator    lines are cut at ","',
        '  --header       "Word, Clue, Level" (line 3) names the columns  or --header no',
        '  --column       the words are in column 1 ("Word")              or --column 2',
        '  --clue-column  the clues are in column 2 ("Clue")',
        "",
        "",
        "To read it the other likely way:",
        '  wordgames list "my list.txt" --column 2',
    ]


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("Animals\ncat\ncow\npig", [["cat", None], ["cow", None], ["pig", None]]),
        ("7 x 8 = 56\n6 x 7 = 42", [["56", "7 x 8"], ["42", "6 x 7"]]),
        ("cat~gato\ndog~perro", [["cat", "gato"], ["dog", "perro"]]),
        (
            "It purrs a lot.\ncat\nIt gives us milk.\ncow",
            [["cat", "It purrs a lot."], ["cow", "It gives us milk."]],
        ),
    ],
)
def test_its_last_line_is_a_command_that_reads_the_file_the_other_way(text, right):
    _, *arguments = shlex.split(shown(text).stdout.splitlines()[-1])
    reading = json.loads(run(COMMAND, *arguments, "--format", "json").stdout)
    assert (reading["words"], reading["notices"]) == (right, [])


def test_its_json_is_a_saved_list_and_the_reading_that_python_gives():
    text = shown(TABLE, "--format", "json").stdout
    listed = wordgames.WordList("my list.txt")
    assert wordgames.WordList.from_json(text) == wordgames.WordList(text.encode()) == listed
    reading = listed.reading()
    assert json.loads(text) == reading
    assert reading["places"] == [{"line": 4}, {"line": 6}]
    assert reading["left_out"][0] == {
        "text": "# newt",
        "place": {"line": 5},
        "reason": "it is a comment",
    }
    assert reading["other_reading"] == {"column": "2"}


def test_it_reads_as_a_book_does():
    table = "title,word,size\nPond,otter,9\nFarm,cow,\nFarm,hen,"
    lines = shown(table, "--book").stdout.splitlines()
    assert {"Pond: 1 word", "  size: 9", "Farm: 2 words", "2 lists"} <= set(lines)
    text = shown(table, "--book", "--format", "json").stdout
    assert json.loads(text) == wordgames.book_reading(Path("my list.txt"))
    again = wordgames.book_reading(text.encode())["lists"]
    assert [(it["title"], len(it["words"])) for it in again] == [("Pond", 1), ("Farm", 2)]


def test_a_book_with_faulty_lists_names_them_all():
    Path("lists").mkdir()
    for name, text in {"a": "cat", "b": "???", "c": "x,y\nz,w"}.items():
        Path("lists", f"{name}.txt").write_text(text)
    errors = run(COMMAND, "list", "lists", "--book", status=1).stderr
    assert "2 of 3 lists" in errors and "no words" in errors and "--column" in errors


def test_a_files_text_cannot_steer_the_terminal():
    done = shown('[{"word": "cat", "\\u001b[2J": 1}]')
    assert "\\u{1b}[2J" in done.stdout and "\x1b" not in done.stdout + done.stderr
