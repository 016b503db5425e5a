"""Crosswords, fill-ins and snakes from the command: making, joining and playing them."""

import json
from pathlib import Path

import pytest

from support import COMMAND, ROOT, run

PLANTS = ROOT / "examples/plants.csv"
KINDS = ["crossword", "fill-in", "snake"]


def make(kind, *flags):
    run(COMMAND, kind, PLANTS, "--seed", "1", "-o", f"{kind}.json", *flags)
    return json.loads(Path(f"{kind}.json").read_text())


def name(row, column):
    return f"{chr(ord('a') + column)}{row}"


def moves(puzzle):
    """What solves `puzzle`, worked out from its saved form."""
    words = puzzle["words"]
    if puzzle["format"] == "wordgames.snake":
        return [" ".join(name(*cell) for cell in word["cells"]) for word in words]
    starts = sorted({(word["row"], word["column"]) for word in words})
    ways = {"e": "a", "s": "d"}
    return [
        f"{starts.index((it['row'], it['column'])) + 1}{ways[it['direction']]} {it['text']}"
        for it in words
    ]


def play(lines, *arguments):
    return run(COMMAND, "play", *arguments, stdin="\n".join(lines) + "\n").stdout


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_is_left_resumed_and_solved(kind):
    padding = ["--pad-message"] if kind == "snake" else []
    *first, last = moves(make(kind, "--message", "Plant", *padding))
    left = play([*first, "quit"], f"{kind}.json", "--save", "game.json")
    assert "--resume" in left and "Solved!" not in left and "Plant" not in left
    assert play([last], "--resume", "game.json").endswith("Solved!\nThe hidden message: Plant\n")


def test_a_check_names_the_wrong_cells_and_a_typo_costs_nothing():
    word = make("crossword")["words"][0]
    cell = name(word["row"], word["column"])
    typed = [f"{cell} z", "check", "99a otter", "1a 1d", "reveal", f"reveal {cell}", "check"]
    before, after = play(typed, "crossword.json").split(f"Wrong letters: {cell.upper()}\n")
    assert word["text"].lower() not in (before + after).lower().replace(" ", "")
    assert "All right so far." in after


@pytest.mark.parametrize("kind", KINDS)
def test_play_makes_a_kind_and_shows_its_view(kind):
    view = json.loads(run(COMMAND, "play", PLANTS, "--kind", kind, "--view").stdout)
    assert view["kind"] == kind and not view["is_complete"] and "seed" not in view


def test_render_joins_saved_kinds_into_a_book():
    for kind in ["search", *KINDS]:
        make(kind)
    run(COMMAND, "render", "search.json", *[f"{it}.json" for it in KINDS], "-o", "book.json")
    book = json.loads(Path("book.json").read_text())
    formats = [puzzle["format"].removeprefix("wordgames.") for puzzle in book["puzzles"]]
    assert (book["version"], formats) == (2, ["puzzle", *KINDS])


def test_a_missing_clue_names_the_word_and_a_command_that_needs_none():
    error = run(COMMAND, "crossword", PLANTS, "--words", "thorn", "-o", "-", status=1).stderr
    assert '"thorn"; use wordgames fill-in' in error
    run(COMMAND, "fill-in", PLANTS, "--words", "thorn", "-o", "-")


def test_a_kinds_command_refuses_a_flag_that_does_not_suit_it():
    assert "--shape" in run(COMMAND, "crossword", PLANTS, "--shape", "heart", status=2).stderr
