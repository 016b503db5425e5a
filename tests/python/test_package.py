"""The Python package: its classes, its errors, and its safety around native memory."""

import copy
import doctest
import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import wordgames
from support import FIXTURES, ROOT, run, words
from wordgames import CellState, Claim, ClaimOutcome, GuessOutcome, SearchGame, WordGuess


def played(word, guesses):
    game = WordGuess(word)
    for letter in guesses:
        game.guess(letter)
    return game


def test_the_specifications_examples_hold():
    assert played("fox", "dbc").get_guesses() == "Strikes: 3\tGuesses: b c d"
    assert played("fox", "dbc").get_strikes() == 3
    assert played("fetch", "fe").get_user_word() == "f e _ _ _"
    assert played("fetch", "fe").get_the_word() == "fetch"
    assert played("dog", "abcefh").is_out() and not played("dog", "abcef").is_out()
    assert played("dog", "dog").is_word_complete() and not played("dog", "do").is_word_complete()
    assert played("dog", "o").make_user_word() == "_ _ _"
    assert WordGuess("xylophone").is_in_word("x") and not WordGuess("xylophone").is_in_word("z")
    game = played("fetch", "bdet")
    assert game.update_guesses("f") == "Strikes: 2\tGuesses: b d e f t"
    assert game.update_guesses("e") == "Strikes: 3\tGuesses: b d e f t"
    assert played("fetch", "f").update_user_word("e") == "f e _ _ _"
    assert wordgames.Dictionary(seed=123456789).get_word() == "bookkeeper"
    assert doctest.testmod(wordgames) == (0, 4)


def test_word_guess_options_and_advice():
    dictionary = wordgames.Dictionary({"año": "365 días", "a": None}, min_length=2, language="es")
    game = dictionary.new_game(max_strikes=2, free_repeats=True, whole_words=True)
    assert [game.guess("n"), game.guess("n"), game.hint()] == [
        GuessOutcome.MISS,
        GuessOutcome.REPEAT,
        "a",
    ]
    assert (game.get_clue(), game.get_max_strikes(), len(dictionary)) == ("365 días", 2, 1)
    assert game.candidates(dictionary) == ["año"] and game.suggest(dictionary) in "ño"
    assert WordGuess.from_json(game.to_json()).guess("AÑO") is GuessOutcome.HIT


def test_a_puzzle_tells_all_that_it_holds():
    puzzle = wordgames.Puzzle.from_json((FIXTURES / "v1/puzzle.json").read_text())
    star, _, sun, _, noon = puzzle.words
    assert (puzzle.width, puzzle.height, puzzle.seed, puzzle.title) == (5, 5, 7, "Sky")
    assert (star.text, star.clue, noon.secret) == ("star", "It twinkles", True)
    assert (sun.direction, sun.cells) == ("w", [(4, 3), (4, 2), (4, 1)])
    assert puzzle.rows[4] == ["Y", "N", "U", "S", None]
    assert (puzzle.message, puzzle.message_cells[:2]) == ("Hi, you!", [(0, 4), (1, 1)])


def test_a_search_game_is_played_saved_and_resumed():
    game = SearchGame(wordgames.Puzzle.from_json((FIXTURES / "v1/puzzle.json").read_text()))
    assert [game.select((0, 3), (0, 0)), game.select((0, 0), (1, 1))] == ["star", None]
    assert game.claim_cells((2, 0), (2, 3)) == Claim(ClaimOutcome.SECRET_FOUND, "noon")
    assert game.claim("star", 0, 0, "horizontal") == Claim(ClaimOutcome.ALREADY_FOUND, "star")
    cells = [(0, 0), (0, 1), (1, 1), (4, 4)]
    assert [game.cell_state(it) for it in cells] == [
        CellState.SHARED,
        CellState.FOUND,
        CellState.OPEN,
        CellState.OUTSIDE,
    ]
    game = SearchGame.from_json(game.to_json())
    assert (game.words_found(), game.words_left()) == (["star", "noon"], ["rats", "sun", "sunny"])
    assert [game.hint() for _ in range(3)][::2] == [
        wordgames.Hint("rats", (3, 1), None, None),
        wordgames.Hint("rats", (3, 1), "e", (3, 4)),
    ]
    assert game.claim("sunny", 0, 0, "vertical") and game.message() is None
    assert game.select((3, 1), (3, 4)) and game.select((4, 1), (4, 3))
    assert (game.is_complete(), game.message(), game.hint_count()) == (True, "Hi, you!", 3)


def test_the_solver_takes_a_grid_in_any_form():
    Path("grid.txt").write_text("CAT\nSEX\n")
    for grid in [
        "CAT\nSEX",
        Path("grid.txt"),
        ["CAT", "SEX"],
        [list("cat"), list("sex")],
    ]:
        solution = wordgames.solve(grid, ["cat", "dog"])
        assert solution.words == {"cat": [wordgames.Placement((0, 0), (0, 2), "e", 3)], "dog": []}
        assert (solution.missing, list(solution.blocked), solution.leftover) == (
            ["dog"],
            ["SEX"],
            "SEX",
        )
    assert wordgames.solve(wordgames.generate(["cat"], shape="star"), ["cat"]).missing == []


def test_lists_themes_and_shapes():
    listed = wordgames.WordList(FIXTURES / "animals.xlsx")
    assert (next(iter(listed)), listed.title, len(listed.notices)) == (
        ("cat", "a pet, furry"),
        "Animals",
        1,
    )
    assert len(wordgames.WordList.theme("tiere").pick(5)) == 5
    (theme,) = wordgames.find_themes("fr holiday")
    assert (theme.name, theme.size) == ("noel", len(wordgames.WordList.theme("noel")))
    assert "space" in wordgames.themes() and "heart" in wordgames.shapes()
    assert wordgames.generate(b"4 3\nox\n", shape=b"#.\n##").rows[0][2:] == [None, None]


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda: WordGuess("a\0b"), wordgames.InvalidArgumentError, "NUL"),
        (lambda: WordGuess("a\udc80"), wordgames.InvalidArgumentError, "not valid Unicode"),
        (lambda: WordGuess(7), wordgames.InvalidArgumentError, "must be text"),
        (lambda: WordGuess(None), wordgames.InvalidArgumentError, "word is NULL"),
        (
            lambda: WordGuess("cat", max_strikes=2**32 + 6),
            wordgames.InvalidArgumentError,
            "up to 4294967295",
        ),
        (lambda: played("a", "ab"), wordgames.InvalidStateError, "over"),
        (
            lambda: WordGuess("cat").suggest(WordGuess("dog")),
            wordgames.InvalidArgumentError,
            "Dictionary",
        ),
        (lambda: SearchGame("cat"), wordgames.InvalidArgumentError, "Puzzle"),
        (lambda: wordgames.generate(["cat"], seed=-1), wordgames.InvalidArgumentError, "seed"),
        (
            lambda: wordgames.generate(["cat"], size=(5.5, 5)),
            wordgames.InvalidArgumentError,
            "width",
        ),
        (lambda: wordgames.generate(["cat"], size=3000), wordgames.LimitError, "2,000"),
        (lambda: wordgames.generate(["cat"], colour="red"), TypeError, "colour"),
        (lambda: wordgames.generate(["cat"]).render("pdf", colour="red"), TypeError, "colour"),
        (lambda: wordgames.generate(["cat"]).render("doc"), wordgames.InvalidArgumentError, "pdf"),
        (lambda: wordgames.generate("none.txt"), wordgames.FileError, "none.txt"),
        (lambda: wordgames.generate([]), wordgames.InvalidArgumentError, "no words"),
        (lambda: wordgames.Puzzle.from_json("{"), wordgames.InvalidDataError, "damaged"),
        (
            lambda: wordgames.generate(words("states50"), size=15, timeout=0.01),
            wordgames.TimedOutError,
            "time-out",
        ),
        (
            lambda: wordgames.generate(["cat"], progress=lambda _: False),
            wordgames.CancelledError,
            "cancelled",
        ),
        (
            lambda: wordgames.generate(["cat"], progress=lambda share: 1 / share),
            ZeroDivisionError,
            "zero",
        ),
    ],
)
def test_bad_input_raises_an_error_that_names_the_cause(call, kind, cause):
    with pytest.raises(kind, match=cause):
        call()


def test_an_error_suggests_a_size():
    with pytest.raises(wordgames.ImpossibleError) as caught:
        wordgames.generate(["elephant"], size=5)
    assert caught.value.suggested_size == (8, 8)


def test_a_closed_object_raises_and_a_copy_is_its_own():
    with WordGuess("fetch") as game:
        copies = [copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
        game.guess("e")
    game.close()
    with pytest.raises(wordgames.InvalidStateError, match="closed"):
        game.get_strikes()
    assert {it.get_user_word() for it in copies} == {"_ _ _ _ _"}
    with pytest.raises(TypeError, match="cannot be copied"):
        copy.deepcopy(wordgames.solve(text="CAT", words=["cat"]))


def test_eight_threads_share_a_spec_and_a_puzzle():
    spec, puzzle = wordgames.Spec(words("cafe12")), wordgames.generate(words("cafe12"), seed=7)
    with ThreadPoolExecutor(8) as pool:
        assert all(
            pool.map(
                lambda _: spec.generate(7).to_json() == puzzle.to_json() and puzzle.key, range(400)
            )
        )


def test_threads_that_share_and_close_a_game_take_turns():
    game, dictionary = WordGuess("fetch"), wordgames.Dictionary()

    def strike(number):
        try:
            if number == 6000:
                game.close()
            dictionary.get_word()
            game.candidates(dictionary)
            return int(game.update_guesses("z").split()[1])
        except wordgames.InvalidStateError:
            return None

    with ThreadPoolExecutor(8) as pool:
        strikes = sorted(filter(None, pool.map(strike, range(8000))))
    assert strikes == list(range(1, len(strikes) + 1)) and 5900 < len(strikes) < 8000


def test_ctrl_c_stops_a_long_search():
    script = "import wordgames as w\n"
    script += "w.generate(%r, size=15, effort=9999, progress=lambda _: print(flush=True))"
    command = [sys.executable, "-c", script % str(ROOT / "tests/lists/states50.txt")]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as child:
        try:
            child.stdout.read(5)
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=20)[1].endswith("KeyboardInterrupt\n")
        finally:
            child.kill()


def test_a_signal_handler_that_uses_the_library_changes_no_error():
    calls = []

    def handler(*_):
        calls.append(WordGuess("cat").get_strikes())

    earlier = signal.signal(signal.SIGALRM, handler)
    signal.setitimer(signal.ITIMER_REAL, 0.0003, 0.0003)
    try:
        while len(calls) < 2_000:
            with pytest.raises(wordgames.InvalidDataError, match="damaged"):
                wordgames.Puzzle.from_json("{")
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, earlier)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_making_and_freeing_every_kind_of_handle_leaves_memory_flat():
    # The allocator alone moves by up to 100 kB. A leak of 100 bytes a round would exceed this cap.
    assert int(run(sys.executable, ROOT / "benches/churn.py", 5000).stdout) < 450


def test_a_book_is_saved_and_printed_again():
    book = wordgames.generate_book({"Pets": ["cat", "dog"]}, title="Mine", seed=1)
    assert wordgames.Batch.from_json(book.to_json()).render("pdf") == book.render("pdf")


def test_a_typed_list_keeps_its_language():
    words = wordgames.WordList(["kilit"], language="tr")
    assert words.language == "tr"
    assert str(wordgames.generate(words, size=(5, 1))) == "K İ L İ T\n"
