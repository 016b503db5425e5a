"""The package's objects behave as Python's own do: they show, compare, pickle and cancel."""

import copy
import errno
import json
import os
import pickle
import re
import signal
import sys
import threading
import typing
from pathlib import Path

import pytest

import wordgames
from support import COMMAND, ROOT, run
from wordgames import _abi

STATES = ROOT / "tests/lists/states50.txt"


def puzzle(seed=1):
    return wordgames.generate(["cat", "dog"], size=6, title="Pets", seed=seed)


def test_objects_show_what_they_are_and_no_hidden_word():
    shown = [
        puzzle(),
        wordgames.SearchGame(puzzle()),
        wordgames.WordGuess("fetch"),
        wordgames.Dictionary(),
        wordgames.WordList(["cat", "dog"]),
        wordgames.Spec(["cat", "dog"], size=6),
        wordgames.generate_copies(["cat"], copies=2),
        wordgames.solve(text="CAT", words=["cat", "dog"]),
    ]
    assert list(map(repr, shown)) == [
        "<Puzzle 'Pets', 6x6, 2 words, seed 1>",
        "<SearchGame 0 found, 2 left>",
        "<WordGuess '_ _ _ _ _', 0 of 6 strikes>",
        "<Dictionary 182 words>",
        "<WordList 2 words>",
        "<Spec 2 words, size='6'>",
        "<Batch 2 puzzles>",
        "<Solution 1 found, 1 missing>",
    ]
    assert "<svg" in shown[0]._repr_svg_()
    shown[0].close()
    assert repr(shown[0]) == "<Puzzle closed>"


@pytest.mark.parametrize(
    "make",
    [
        puzzle,
        lambda n: wordgames.WordList({"cat": "x" * n}),
        lambda n: wordgames.Spec(["cat"], size=5 + n, secret=iter(["a,b"]), layout={"paper": "a5"}),
        lambda n: wordgames.generate_copies(["cat"], copies=2, seed=n),
    ],
)
def test_what_never_changes_is_equal_by_content_and_pickles(make):
    one = make(1)
    assert one == make(1) == pickle.loads(pickle.dumps(one)) and one not in (make(2), "text")
    kept = {one: 1}
    assert kept[make(1)] == 1
    one.close()
    assert kept[one] == 1


def test_a_pickled_spec_needs_neither_its_file_nor_its_list():
    Path("list.txt").write_text("Title: Año\nSize: 9x7\nniño\npingüino\n")
    with wordgames.WordList("list.txt", language="es") as words:
        spec = wordgames.Spec(words, block_file=["x y z"], lowercase=True)
    os.remove("list.txt")
    made = pickle.loads(pickle.dumps(spec)).generate(3)
    assert made == spec.generate(3) and (made.width, made.height, made.title) == (9, 7, "Año")


@pytest.mark.parametrize("size", [0, 2**32 - 1])
def test_a_saved_list_with_an_impossible_size_is_refused(size):
    saved = json.loads(wordgames.WordList(b"9 7\ncat\n").to_json())
    saved["size"]["width"] = size
    with pytest.raises(ValueError):
        wordgames.generate(wordgames.WordList.from_json(json.dumps(saved)))


@pytest.mark.parametrize("seed", [None, -5])
def test_a_pickled_dictionary_goes_on_where_it_was(seed):
    words = wordgames.Dictionary(theme="animals", seed=seed, no_repeats=True, difficulty="hard")
    words.get_word(), words.new_game()
    again = copy.deepcopy(words)
    assert [again.get_word() for _ in range(30)] == [words.get_word() for _ in range(30)]
    assert again.word_for(7) == words.word_for(7) == words.game_for(7).get_the_word()


def test_a_set_of_words_and_a_daily_word_are_the_same_in_every_process():
    script = """import wordgames
print(wordgames.generate({"cat", "dog", "owl", "hen"}, secret={"bat", "elk"}, seed=1))
print(wordgames.Dictionary().word_for(20261226))"""
    outputs = {run(sys.executable, "-c", script).stdout for _ in range(4)}
    assert len(outputs) == 1
    view = json.loads(run(COMMAND, "guess", "--word-for", 20261226, "--view").stdout)
    assert view == wordgames.Dictionary().game_for(20261226).view()


def test_rows_are_read_once_and_not_copied(monkeypatch):
    game = wordgames.SearchGame(puzzle())
    rows, words = game.puzzle.rows, game.puzzle.words
    monkeypatch.delattr(_abi, "ws_puzzle_letter")
    monkeypatch.delattr(_abi, "ws_puzzle_word")
    words.clear()
    assert game.puzzle.rows is rows and isinstance(rows, list) and len(game.puzzle.words) == 2


def test_a_file_error_has_its_number():
    for call, number in [
        (lambda: wordgames.WordList("absent.txt"), errno.ENOENT),
        (lambda: wordgames.WordList("."), errno.EISDIR),
        (lambda: puzzle().save("absent/x.txt"), errno.ENOENT),
        (lambda: wordgames.generate_copies(["cat"], copies=2).save("absent/x.txt"), errno.ENOENT),
    ]:
        with pytest.raises(wordgames.FileError) as caught:
            call()
        assert pickle.loads(pickle.dumps(caught.value)).errno == caught.value.errno == number


def test_a_path_need_not_be_unicode():
    name = os.fsdecode(b"caf\xe9 \xc3\xa9")
    Path(name).write_text("cat\ndog\n")
    made = wordgames.generate(name, seed=1)
    made.save(os.fsencode(f"{name}.txt"))
    assert wordgames.solve(Path(f"{name}.txt"), Path(name)).missing == []
    assert wordgames.Spec(block_file=name).is_blocked("dog")


def test_text_is_never_taken_for_a_path():
    Path("dog").write_text("SECRET\nSECRET\n")
    assert wordgames.solve("dog", ["do"]).leftover == "G"
    assert wordgames.solve(Path("dog"), ["ret"]).leftover == "SECSEC"
    assert wordgames.solve(text="dog", words=["do"]).leftover == "G"
    with pytest.raises(wordgames.InvalidArgumentError, match="either"):
        wordgames.solve("dog", text="dog")


def test_work_that_fails_or_takes_long_runs_once(monkeypatch):
    calls = []
    generate = _abi.ws_generate_with
    monkeypatch.setattr(_abi, "ws_generate_with", lambda *it: calls.append(1) or generate(*it))
    with pytest.raises(wordgames.ImpossibleError) as caught:
        wordgames.generate(["elephant"], size=5)
    wordgames.generate(ROOT / "tests/lists/dictionary10000.txt", seed=1)
    assert len(calls) == 2 and caught.value.suggested_size


def test_another_thread_can_cancel():
    cancel = threading.Event()
    threading.Timer(0.1, cancel.set).start()
    with pytest.raises(wordgames.CancelledError):
        wordgames.generate(STATES, size=15, effort=999, timeout=60, cancel=cancel)
    with pytest.raises(wordgames.CancelledError):
        wordgames.generate_copies(["cat"], copies=2).save("set.pdf", cancel=cancel)
    assert os.listdir() == []


def test_whatever_a_signals_handler_raises_stops_the_work():
    script = f"""import signal, sys, wordgames
signal.signal({signal.SIGALRM.value}, lambda *_: sys.exit(7))
signal.setitimer(signal.ITIMER_REAL, 0.3)
wordgames.generate({str(STATES)!r}, size=15, effort=20)"""
    assert run(sys.executable, "-c", script, status=7).stderr == ""


@pytest.mark.parametrize(
    ("command", "flag", "alias"),
    [
        ("book", "crossings", "Amount"),
        ("book", "blocklist", "Blocklist"),
        ("book", "difficulty", "Difficulty"),
        ("book", "key", "KeyPages"),
        ("book", "list-case", "ListCase"),
        ("book", "lists", "ListLayout"),
        ("book", "show", "Show"),
        ("book", "sort", "Sort"),
        ("book", "stock", "Stock"),
        ("guess", "difficulty", "GuessDifficulty"),
    ],
)
def test_literal_types_have_the_commands_choices(command, flag, alias):
    text = " ".join(run(COMMAND, command, "--help").stdout.split())
    choices = re.search(rf"--{flag} <.*?\[possible values: (.*?)\]", text)[1]
    assert tuple(choices.split(", ")) == typing.get_args(getattr(wordgames, alias))


def test_files_may_be_given_as_bytes_and_a_word_may_have_several_clues():
    clues = [("bee", "It hums"), ("bee", "It stings")]
    book = wordgames.generate_book({"Garden": clues}, intro=["# Café".encode("utf-16")], seed=1)
    assert book[0].words[0].other_clues == ("It stings",) and "# Café" in book.to_json()
    picture = book[0].render("png", dpi=20)
    Path("front.png").write_bytes(picture)
    assert book.render("cover", cover_image=picture) == book.render(
        "cover", cover_image="front.png"
    )


def test_new_inputs_have_limits():
    too_much = bytes(32 * 2**20 + 1)
    book = wordgames.generate_book({"Garden": ["bee"]})
    saved = json.loads(wordgames.SearchGame(puzzle()).to_json())
    listed = json.loads(wordgames.WordList(["cat"]).to_json())
    for call in [
        lambda: book.render("cover", cover_image=too_much),
        lambda: wordgames.Batch.join([book], intro=too_much),
        lambda: wordgames.Batch.join([book], intro=[b"Hello"] * 101),
        lambda: wordgames.Dictionary().to_html(max_strikes=1001),
        lambda: wordgames.SearchGame(puzzle(), bonus=["a" * 257]),
        lambda: wordgames.SearchGame.from_json(json.dumps(saved | {"bonus": ["a" * 257]})),
        lambda: wordgames.WordList.from_json(json.dumps(listed | {"title": "a" * 2**21})),
        lambda: wordgames.WordList.from_json(
            json.dumps(listed | {"words": [["a", None]] * 1_000_001})
        ),
    ]:
        with pytest.raises(ValueError, match="past the limit"):
            call()


def test_a_screen_gets_keys_slots_finds_and_views():
    game = wordgames.WordGuess("Öl da", language="de")
    game.guess("o"), game.guess("x")
    assert game.slots() == ["Ö", None, " ", None, None] and game.hint_count() == 0
    keyboard = game.keys()
    assert [key for key in keyboard if key.state != "unused"] == [("o", "hit"), ("x", "miss")]

    made = wordgames.generate(["sunflower", "sun"], secret="bee", size=12, seed=1)
    play = wordgames.SearchGame(made, bonus=["flow", "zebra"])
    cells = made.words[0].cells
    assert play.peek(cells[3], cells[6]) == play.claim_cells(cells[3], cells[6])
    assert play.select(cells[0], play.snap(cells[0], (cells[2][0] + 0.3, cells[2][1]))) == "sun"
    finds = [(find.word, find.cells, find.bonus) for find in copy.copy(play).finds()]
    assert finds == [("flow", cells[3:7], True), ("sun", cells[:3], False)]
    assert play.hint("Sunflower").start == cells[0] == tuple(play.view()["hints"][0]["start"])
    assert [word.text for word in play.give_up()] == ["sunflower", "bee"] and play.has_given_up()
    assert play.undo() and not play.has_given_up()
    play.reset()
    assert play.view() == wordgames.SearchGame(made).view() | {"hints_seen": 1}
