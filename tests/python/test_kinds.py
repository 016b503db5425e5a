"""Crosswords, fill-ins and snakes from Python, and our ipuz files in another program."""

import copy
import html
import json
import os
import pickle
import sys
import threading
import warnings
from pathlib import Path

import pytest

import wordgames
from support import COMMAND, ROOT, run, words

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # It has regular expressions with stray backslashes.
    import pypuz

RIVER = {
    "otter": "It floats on its back",
    "heron": "It stands on one leg",
    "water vole": "A small swimmer with a furry tail",
    "newt": "A small amphibian",
    "trout": "A speckled fish",
    "beaver": "It builds dams",
}
KINDS = ["crossword", "fill-in", "snake"]
each_kind = pytest.mark.parametrize("kind", KINDS)


def make(kind, seed=1, **options):
    return wordgames.make(kind, RIVER, title="River", seed=seed, **options)


def spelled(puzzle, cells):
    return "".join(puzzle.rows[row][column] for row, column in cells)


def failure(call, *arguments, **options):
    with pytest.raises(wordgames.Error) as caught:
        call(*arguments, **options)
    return caught.value


@each_kind
def test_a_puzzle_has_its_words_where_it_says(kind):
    puzzle = make(kind)
    assert (type(puzzle), puzzle.kind, puzzle.seed) == (wordgames.AnyPuzzle, kind, 1)
    assert {word.text: word.clue for word in puzzle.words} == RIVER
    saved = json.loads(puzzle.to_json())
    assert (saved["format"], saved["rows"]) == (f"wordgames.{kind}", puzzle.rows)
    for word, own in zip(puzzle.words, saved["words"], strict=True):
        assert spelled(puzzle, word.cells) == word.text.upper().replace(" ", "")
        assert word.direction == own.get("direction") and word.text in puzzle.key
        assert word.number == (own["number"] if kind == "crossword" else None)
    size = f"{puzzle.width}x{puzzle.height}"
    assert repr(puzzle) == f"<AnyPuzzle {kind}, 'River', {size}, 6 words, seed 1>"
    assert "<svg" in puzzle._repr_svg_() and not puzzle.is_right_to_left


def test_a_word_search_is_todays_puzzle():
    twice = ["cat", "Cat", "dog"]
    made = wordgames.make("search", twice, seed=1)
    assert type(made) is wordgames.Puzzle and made == wordgames.generate(twice, seed=1)
    assert (made.kind, made.notices[0].code) == ("search", "merged-repeats")
    assert wordgames.AnyPuzzle.from_json(made.to_json()).words[1].cells == (*made.words[1].cells,)
    assert failure(wordgames.AnyGame, made).code == "wrong-kind"


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("crossword", {"given": 1, "message": "Tea", "crossings": "some"}),
        ("fill-in", {"size": 14, "lowercase": True}),
        ("snake", {"full": True, "directions": "all"}),
    ],
)
@pytest.mark.parametrize("format", ["text", "json", "csv", "svg", "pdf"])
def test_keywords_make_what_the_commands_flags_do(kind, options, format):
    Path("list.txt").write_text("".join(f"{word}\t{clue}\n" for word, clue in RIVER.items()))
    flags = [f"--{name}" + ("" if it is True else f"={it}") for name, it in options.items()]
    run(COMMAND, kind, "list.txt", *flags, "--seed=5", f"--format={format}", "-o", "own")
    puzzle = wordgames.make(kind, "list.txt", seed=5, **options)
    assert puzzle.save("ours", format) == puzzle.render_notices(format) == []
    assert Path("own").read_bytes() == Path("ours").read_bytes() == puzzle.render(format)


@each_kind
def test_a_puzzle_opens_again_pickles_and_is_equal_by_content(kind):
    puzzle = make(kind)
    puzzle.save("saved.json")
    opened = wordgames.AnyPuzzle.from_json(Path("saved.json").read_bytes())
    assert puzzle == opened == pickle.loads(pickle.dumps(puzzle)) != make(kind, seed=2)
    assert {puzzle: 1}[opened] == 1 and opened.render("png") == puzzle.render("png")
    spec = pickle.loads(pickle.dumps(wordgames.Spec(RIVER, kind=kind, title="River")))
    assert spec.make(1) == puzzle and spec != wordgames.Spec(RIVER, title="River")
    damaged = puzzle.to_json().replace("otter", "utter")
    assert isinstance(failure(wordgames.AnyPuzzle.from_json, damaged), wordgames.InvalidDataError)
    puzzle.close()
    assert failure(lambda: puzzle.width).code == "closed"


def test_a_book_gives_each_puzzle_as_its_own_class():
    lists = dict.fromkeys(["One", "Two", "Three", "Four"], RIVER)
    own = {"Four": {"kind": "fill-in"}}
    book = wordgames.generate_book(lists, kind=["search", "crossword", "snake"], per_list=own)
    copies = wordgames.generate_copies(RIVER, copies=2, kind="fill-in", given=2)
    assert copies[0] != copies[1] and copies[1].given_cells
    joined = wordgames.Batch.join([book, make("snake"), copies, make("search")], title="All")
    opened = pickle.loads(pickle.dumps(joined))
    kinds = ["search", "crossword", "snake", "fill-in", "snake", "fill-in", "fill-in", "search"]
    assert [puzzle.kind for puzzle in opened] == kinds and opened[4] == make("snake")
    assert [type(it) is wordgames.Puzzle for it in opened] == [it == "search" for it in kinds]
    assert opened.render("pdf") == joined.render("pdf")
    assert wordgames.generate_book(b"otter\nheron", kind="fill-in")[0].title == "Puzzle"


@pytest.mark.parametrize("kind", ["crossword", "fill-in"])
def test_a_grid_is_written_in_checked_and_finished(kind):
    puzzle = make(kind, message="Tea")
    game = wordgames.AnyGame(puzzle)
    cell = next(it for word in puzzle.words for it in word.cells if it not in puzzle.given_cells)
    assert (game.letter(cell), game.letter((99, 0))) == ("", None)
    game.enter(cell, "z")
    game = copy.copy(game)
    assert (game.letter(cell), game.check(), game.view()["wrong"]) == ("Z", [cell], [[*cell]])
    assert game.is_wrong(cell)
    game.reveal(cell)
    assert not game.is_wrong(cell)
    assert game.letter(cell) == spelled(puzzle, [cell]) and game.check() == []
    assert failure(game.enter, cell, "z").code == "letter-fixed"
    assert failure(game.claim, [cell]).code == "wrong-kind"
    assert (game.is_complete(), game.message(), game.puzzle) == (False, None, puzzle)
    game.reveal_word(0)
    for word in puzzle.words[1:]:
        assert failure(game.enter_word, word.cells[0], word.direction, "ox").code == "wrong-length"
        game.enter_word(word.cells[0], word.direction, word.text)
    assert (game.is_complete(), game.message(), game.view()["rows"]) == (True, "Tea", puzzle.rows)
    assert spelled(puzzle, puzzle.message_cells) == "TEA"


def test_a_snake_is_claimed_path_by_path():
    puzzle = make("snake")
    game = wordgames.AnyGame(puzzle)
    assert failure(game.enter, (0, 0), "a").code == "wrong-kind"
    for path, code in [
        ([(99, 0)], "outside-grid"),
        ([(2**32, 0)], "bad-number"),
        ([7], "wrong-type"),
    ]:
        assert failure(game.claim, path).code == code
    game.reveal_word(0)
    assert game.is_found(0) and not game.is_found(1)
    assert repr(game) == "<AnyGame snake, not complete>"
    for word in puzzle.words[1:]:
        assert game.claim([]) is game.claim(word.cells[1:]) is None
        assert game.claim(reversed(word.cells)) == word.text
        game = wordgames.AnyGame.from_json(game.to_json())
        assert game.claim(word.cells) is None
    assert [word["state"] for word in game.view()["words"]] == ["revealed", *["found"] * 5]
    assert game.is_complete()


@each_kind
def test_a_view_holds_no_answer(kind):
    puzzle = make(kind, seed=987654321, message="Tea", pad_message=kind == "snake")
    view = wordgames.AnyGame(puzzle).view(clues=True)
    text = json.dumps(view).lower()
    assert view["message"] is None and "987654321" not in text
    assert [word for word in RIVER if word in text] == (list(RIVER) if kind == "fill-in" else [])
    if kind == "snake":
        assert [word["cells"] for word in view["words"]] == [None] * len(RIVER)
    else:
        rows = enumerate(view["rows"])
        shown = [(row, at) for row, letters in rows for at, it in enumerate(letters) if it]
        assert shown == puzzle.given_cells
        assert all(("index" in place) == (kind == "crossword") for place in view["places"])


@each_kind
def test_errors_are_data_and_the_size_that_they_name_works(kind):
    error = failure(make, kind, size=3 if kind != "snake" else 4)
    sizes = [it["value"] for it in error.remedies if it["option"] == "size"]
    assert sizes == ["{}x{}".format(*error.suggested_size)]
    assert len(make(kind, size=error.suggested_size).words) == len(RIVER)
    assert "decoys" in str(failure(make, kind, decoys="many"))
    assert failure(wordgames.Spec(RIVER, kind=kind).generate).code == "wrong-kind"


def test_a_wrong_request_says_what_is_wrong():
    assert failure(wordgames.make, "sudoku", RIVER).code == "unknown-name"
    error = failure(wordgames.make, "crossword", RIVER | {"eel": None})
    assert (error.code, error.values["items"]) == ("missing-clues", [{"text": "eel"}])
    assert (error.remedies[0]["option"], error.remedies[0]["value"]) == ("kind", "fill-in")
    assert failure(make("snake").render, "ipuz").code == "wrong-kind"
    with pytest.raises(TypeError, match="use make"):
        wordgames.generate(RIVER, kind="snake")


@each_kind
def test_work_is_watched_and_cancelled(kind):
    clues = dict.fromkeys(words("elements118"), "An element")
    spec = wordgames.Spec(clues, kind=kind)
    assert isinstance(failure(spec.make, progress=lambda _: False), wordgames.CancelledError)
    cancel = threading.Event()
    cancel.set()
    error = failure(wordgames.generate_copies, clues, copies=30, kind=kind, cancel=cancel)
    assert isinstance(error, wordgames.CancelledError)


def test_types_follow_the_kind_and_those_of_earlier_programs_hold():
    Path("typed.py").write_text("""
import wordgames
from wordgames import AnyGame, AnyPuzzle, Batch, Puzzle, SearchGame

options: wordgames.SpecOptions = {"size": 9}
SearchGame(wordgames.generate(["cat"], **options))
earlier: Batch = Batch.join([wordgames.generate_book(theme="ocean"), Batch.from_json("")])
SearchGame(earlier[0])
SearchGame(wordgames.make("search", ["cat"]))
AnyGame(wordgames.make("snake", ["cat"], full=True))
mixed: Batch[Puzzle | AnyPuzzle] = wordgames.generate_book(kind=["search", "snake"])
mixed = Batch.join([earlier, mixed, wordgames.make("fill-in", ["cat"])])
SearchGame(mixed[0])  # type: ignore[arg-type]
SearchGame(wordgames.generate_copies(copies=2, kind="snake")[0])  # type: ignore[arg-type]
wordgames.generate(["cat"], kind="snake")  # type: ignore[call-arg]
wordgames.generate(["cat"], full=True)  # type: ignore[call-arg]
wordgames.make("sudoku", ["cat"])  # type: ignore[call-overload]
""")
    package = {"MYPYPATH": str(ROOT / "bindings/python"), "PYTHONPATH": ""}
    run(sys.executable, "-m", "mypy", "--strict", "typed.py", env=os.environ | package)


@pytest.mark.parametrize(
    ("clues", "message"),
    [
        (RIVER | {"stream": "Brook < this < river & sea", "otter": 'It is "wet" &amp; <b>'}, "Tea"),
        ({"crème brûlée": "Un dessert", "élève": "Il apprend", "forêt": "Des arbres"}, "fer"),
        ({"שלום": "ברכה", "מלון": "לינה", "שולחן": "רהיט", "לחם": "מאפה"}, "של"),
    ],
    ids=["english", "french", "hebrew"],
)
def test_another_program_reads_our_ipuz_back(clues, message):
    puzzle = wordgames.make("crossword", clues, given=1, message=message, title="A & B", seed=1)
    puzzle.save("ours.ipuz")
    read = pypuz.Puzzle().fromIPuz("ours.ipuz")
    assert html.unescape(read.metadata.title) == "A & B"

    def ours(x, y):
        """The format has no leftward words, so such a grid is mirrored."""
        return y, puzzle.width - 1 - x if puzzle.is_right_to_left else x

    cells = {ours(it.x, it.y): it for it in read.grid.cells}
    rows = [[cells[y, x].solution for x in range(puzzle.width)] for y in range(puzzle.height)]
    assert rows == puzzle.rows and len(cells) == puzzle.width * puzzle.height
    assert all(bool(it.isBlock) == (it.solution is None) for it in cells.values())
    numbers = {cell: int(it.number) for cell, it in cells.items() if it.number}
    assert numbers == {word.cells[0]: word.number for word in puzzle.words}
    given = {cell: it.value for cell, it in cells.items() if it.value}
    assert given and given == {cell: spelled(puzzle, [cell]) for cell in puzzle.given_cells}
    circled = {cell for cell, it in cells.items() if it.style.get("shapebg") == "circle"}
    assert circled and circled == set(puzzle.message_cells)

    found = {
        (group["title"], int(it.number), html.unescape(it.clue), *(ours(*xy) for xy in it.cells))
        for group in read.clues
        for it in group["clues"]
    }
    assert found == {
        ("Down" if it.direction == "s" else "Across", it.number, it.clue, *it.cells)
        for it in puzzle.words
    }
    assert "<" not in Path("ours.ipuz").read_text(encoding="utf-8")
