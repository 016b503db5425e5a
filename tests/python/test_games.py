"""What a game's screen needs from the library, and the fairness of its rules."""

import re

import pytest

import wordgames
from browsing import tables_of
from support import COMMAND, run, words


def letters(game):
    return [key.letter for key in game.keys()]  # noqa: SIM118


@pytest.mark.parametrize("listed", [["þorn", "otter", "straße"], ["鰯", "山川", "ねこ"]])
def test_every_word_of_a_list_has_the_same_keys_and_can_be_won_with_them(listed):
    games = [wordgames.Dictionary(listed).game_for(day, max_strikes=1000) for day in range(3)]
    games = [wordgames.WordGuess.from_json(game.to_json()) for game in games]
    assert letters(games[0]) == letters(games[1]) == letters(games[2])
    for game in games:
        for letter in letters(game):
            if game.is_in_word(letter) and not game.is_word_complete():
                game.guess(letter)
        assert game.is_word_complete()


def test_a_lone_word_with_a_letter_outside_the_alphabet_is_typed():
    game = wordgames.WordGuess("þorn")
    assert letters(game) == [] and game.guess("þ")


def test_a_page_hides_a_words_kanji_among_other_kanji():
    page = wordgames.Dictionary(["山川"], language="ja").to_html()
    tables = tables_of(page)
    keys = [tables["keys"][key] for key in tables["rounds"][0]["keys"]]
    assert len(keys) > 30 and all(key >= "一" for key in keys)


def test_the_view_has_wrong_words_and_at_the_end_the_answer():
    game = wordgames.WordGuess("otter", whole_words=True, max_strikes=2)
    game.guess("Heron")
    assert (game.view()["wrong_words"], game.view()["answer"]) == (["Heron"], None)
    game.guess("z")
    assert game.view()["answer"] == "otter"


def test_giving_up_ends_word_guess_and_is_saved():
    game = wordgames.WordGuess("otter")
    assert game.give_up() == "otter"
    game = wordgames.WordGuess.from_json(game.to_json())
    assert game.has_given_up() and game.view()["answer"] == "otter"
    with pytest.raises(wordgames.InvalidStateError):
        game.guess("o")


def test_a_korean_vowel_costs_nothing():
    game = wordgames.WordGuess("사과")
    with pytest.raises(wordgames.InvalidArgumentError, match="first consonant"):
        game.guess("ㅏ")
    assert game.get_strikes() == 0


def test_free_repeats_do_not_make_a_save_grow():
    game = wordgames.WordGuess("otter", free_repeats=True)
    game.guess("t")
    before = game.to_json()
    for _ in range(100):
        game.guess("t"), game.update_guesses("t"), game.update_user_word("t")
    assert game.to_json() == before


def test_the_built_in_words_are_not_passed_off_as_another_languages():
    with pytest.raises(wordgames.InvalidArgumentError, match="English"):
        wordgames.Dictionary(language="ko")
    assert len(wordgames.Dictionary(language="en-GB")) == 182
    for game in ("guess", "play"):
        assert "ko" in run(COMMAND, game, "--language=ko", status=1).stderr


def test_a_pick_is_of_the_words_that_the_other_options_leave():
    picked = wordgames.Dictionary(theme="animals", pick=10, min_length=7, seed=1)
    assert len(picked) == 10 and min(len(picked.word_for(day)) for day in range(10)) >= 7
    page = run(COMMAND, "guess", "--theme=animals", "--pick=10", "--min-length=7", "-o-").stdout
    assert len(tables_of(page)["rounds"]) == 10


def test_no_word_comes_twice_in_a_row():
    words = wordgames.Dictionary(["cat", "dog", "owl"], seed=1, no_repeats=True)
    drawn = [words.get_word() for _ in range(60)]
    played = run(COMMAND, "guess", "--words=cat,dog,owl", stdin="/giveup\ny\n" * 30).stdout
    for row in (drawn, re.findall(r"The word was (\w+)", played)):
        assert len(row) >= 30 and all(map(str.__ne__, row, row[1:]))


def test_a_hint_goes_by_its_words_number_and_is_counted_though_taken_back():
    puzzle = wordgames.generate({"cat": "It purrs", "dog": "It barks"}, seed=1)
    game = wordgames.SearchGame(puzzle)
    assert game.hint(game.view(clues=True)["words"][1]["index"]).start == puzzle.words[1].start
    assert [(it["index"], it["word"]) for it in game.view(clues=True)["hints"]] == [(1, None)]
    game.undo()
    view = wordgames.SearchGame.from_json(game.to_json()).view()
    assert (view["hint_count"], view["hints_seen"]) == (0, 1)
    puzzle.save("x.json")
    assert "It barks (3) starts" in run(COMMAND, "play", "x.json", "--clues", stdin="hint 2").stdout


def test_a_drag_beside_the_grid_snaps_along_its_edge():
    game = wordgames.SearchGame(wordgames.generate(["cat"], size=8, seed=1))
    assert [game.snap((0, 0), point) for point in [(-2, 3), (3, -3), (-3, -3)]] == [
        (0, 3),
        (3, 0),
        (0, 0),
    ]
    with pytest.raises(wordgames.Error):
        game.snap((0, 0), (10**400, 2))


def test_what_a_piped_game_writes_grows_with_its_words():
    def written(count):
        puzzle = wordgames.generate(words("dictionary10000")[:count], seed=1)
        puzzle.save("x.json")
        moves = "".join("{} {} {} {}\n".format(*it.start, *it.end) for it in puzzle.words)
        said = run(COMMAND, "play", "x.json", stdin=moves).stdout
        assert "You found them all" in said
        return len(said)

    assert written(1000) < 15 * written(100)


def test_the_rows_of_a_puzzle_are_not_copied_at_each_look():
    puzzle = wordgames.generate(["cat"], seed=1)
    assert isinstance(puzzle.rows, list) and puzzle.rows is puzzle.rows
