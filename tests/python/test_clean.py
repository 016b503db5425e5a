"""No rude word is in a grid, or counts in a game, unless the user asks for that."""

from pathlib import Path

import pytest

import wordgames
from grids import blocklist, occurrences, outside_words
from support import COMMAND, run

LISTS = {
    "es": "perro gato caballo vaca oveja conejo pato tortuga mono toro pollo cabra",
    "fr": "chien chat cheval vache mouton lapin canard tortue singe poule cochon souris",
    "de": "hund katze pferd kuh schaf hase ente igel affe huhn schwein ziege",
    "it": "cane gatto cavallo mucca pecora coniglio anatra tartaruga scimmia toro gallo capra",
    "pt": "gato cavalo ovelha coelho pato tartaruga macaco touro galinha porco rato sapo",
    "nl": "hond kat paard koe schaap konijn eend schildpad aap kip varken geit",
}


@pytest.mark.parametrize("language", LISTS)
def test_with_no_language_named_no_list_of_the_script_has_a_word_in_the_grid(language):
    spec = wordgames.Spec(LISTS[language].split(), size=15)
    rude = {word for word in blocklist(language) if len(word) >= 4} | blocklist("en")
    assert [seed for seed in range(300) if outside_words(spec.generate(seed), rude)] == []


def test_no_mild_word_has_a_filler_cell():
    spec = wordgames.Spec(theme="animals", pick=12, size=15, difficulty="easy")
    for puzzle in map(spec.generate, range(300)):
        taken = {cell for word in puzzle.words for cell in word.cells}
        found = occurrences(puzzle, blocklist("mild/en"))
        assert [text for text, cells in found if cells - taken] == []


def test_a_filler_that_must_spell_mild_words_still_gives_a_puzzle():
    puzzle = wordgames.generate(["cat", "dog"], size=20, filler="peo", seed=1)
    assert set("".join(str(puzzle).split())) == set("PEOCATDG")


def test_only_the_named_lists_are_reported():
    assert not wordgames.Spec().is_blocked("pee puta")
    assert wordgames.solve("PUTA\nPEEX\nCATX", ["cat"]).blocked == {}


@pytest.mark.parametrize(
    ("language", "slur"),
    [("de", "tunte"), ("es", "bujarra"), ("fr", "fiotte"), ("it", "terroni"), ("nl", "mietje")],
)
def test_a_list_has_its_languages_slurs(language, slur):
    assert wordgames.Spec(language=language).is_blocked(slur)


def bonus_outcome(inside, **options):
    puzzle = wordgames.generate(["grape"], seed=1, **options)
    game = wordgames.SearchGame(wordgames.Puzzle.from_json(puzzle.to_json()), bonus=[inside])
    cells = puzzle.words[0].cells
    return game.select(cells[-len(inside)], cells[-1])


def test_a_blocked_word_is_no_bonus_unless_the_blocklist_is_off():
    assert bonus_outcome("rape") is None and bonus_outcome("rape", blocklist="none") == "rape"
    assert bonus_outcome("ape") == "ape" and bonus_outcome("ape", block="ape") is None


def test_names_and_abbreviations_can_be_left_out_of_a_dictionary():
    words = wordgames.Dictionary(["NFL", "Ra's", "etc.", "ape", "don't"], no_proper_names=True)
    assert {words.word_for(day) for day in range(5)} == {"ape", "don't"}


def test_a_dictionary_says_that_it_has_blocked_words_and_can_leave_them_out():
    Path("words.txt").write_text("otter\nshit\nheron\n")
    kept = wordgames.Dictionary("words.txt", seed=1)
    assert len(kept) == 3 and "line 2" in kept.notices[0] and "blocklist" in kept.notices[0]
    clean = wordgames.Dictionary("words.txt", blocklist="standard")
    assert {clean.word_for(day) for day in range(3)} == {"otter", "heron"} and not clean.notices


@pytest.mark.parametrize(("word", "block"), [("popcorn", "popcorn"), ("shit", ())])
def test_a_listed_word_that_is_blocked_has_a_notice_and_is_never_picked(word, block):
    listed = [word, "candy", "soda", "nachos"]
    assert word in wordgames.generate(listed, block=block, seed=1).notices[0]
    spec = wordgames.Spec(listed, block=block, pick=3)
    assert all(word not in spec.generate(seed).key for seed in range(10))


def test_the_advice_on_a_blocked_word_works_beside_the_flag_that_was_given():
    search = COMMAND, "search", "--words=ox", "--size=3", "--seed=1", "--blocklist=strict"
    message = "--message", "p e e p e e p"
    advice = run(*search, *message, status=1).stderr.split("use ")[1].split(",")[0]
    assert advice == "--blocklist none"
    assert run(*search, *message, *advice.split()).stdout
    assert run(*search, *message, "--no-blocklist").stdout


def test_a_block_file_past_its_limit_is_named():
    Path("block.txt").write_text("".join(f"word{number}\n" for number in range(200_001)))
    said = run(COMMAND, "search", "--words=cat", "--block-file=block.txt", status=1).stderr
    assert "block.txt" in said and "200,000 blocked words" in said
