"""Different answers stay different, and no sheet, file or view gives one away."""

import csv
import json
import re
from pathlib import Path

import pytest

import wordgames
from grids import hidden
from printed import lines, pages
from support import COMMAND, run

CLUED = {"cat": "It purrs", "dog": "It barks", "heron": "It wades"}


def listed(puzzle, **layout):
    page = puzzle.render("html", **layout).decode()
    return [it.replace("\xa0", "") for it in re.findall(r"<bdi>(.*?)</bdi></li>", page)]


def test_entries_with_the_same_letters_are_both_listed_and_found_together():
    puzzle = wordgames.generate(["its", "it's", "were", "we're", "Its", "it’s"], seed=1)
    its, it_is, were, we_are = puzzle.words
    assert listed(puzzle) == ["its", "it's", "were", "we're"]
    assert its.cells == it_is.cells != were.cells == we_are.cells
    game = wordgames.SearchGame(puzzle)
    game.select(its.start, its.end)
    game = wordgames.SearchGame.from_json(game.to_json())
    assert game.words_found() == ["its", "it's"] and game.undo() and game.finds() == []


def test_the_page_finds_entries_with_the_same_letters_together(show):
    puzzle = wordgames.generate(["its", "it's", "were"], seed=1)
    page = show(puzzle.render("html"))
    for row, column in (puzzle.words[0].start, puzzle.words[0].end):
        page.locator("#grid tr").nth(row).locator("td").nth(column).click()
    assert page.locator("#list s").all_inner_texts() == ["its", "it's"]


SIGNED = {
    "-5°C": "-5°C",
    "5°C": "5°C",
    "$2.50": "$2.50",
    "250": "250",
    "3:45": "3:45",
    "1+1": "1+1",
    "5 1/2": "51/2",
    "7 - 3": "7-3",
    "6*7": "6*7",
    "50%": "50%",
    "(2+3)×4": "(2+3)×4",
    "Catch-22": "CATCH22",
    "8-Track": "8TRACK",
    "July 4, 1776": "JULY41776",
    "1,000": "1000",
}


def test_an_entry_with_a_digit_keeps_its_signs_and_points():
    puzzle = wordgames.generate(list(SIGNED), seed=1)
    assert hidden(wordgames.Puzzle.from_json(puzzle.to_json())) == SIGNED
    assert wordgames.solve(str(puzzle), list(SIGNED)).missing == []


def test_text_in_brackets_is_printed_and_not_hidden():
    wanted = {"el pez (los peces)": "ELPEZ", "(el) perro": "PERRO", "(gato)": "GATO"}
    puzzle = wordgames.generate(dict.fromkeys(wanted, "a clue"), seed=1)
    assert hidden(puzzle) == wanted and listed(puzzle) == list(wanted)
    assert listed(puzzle, show="clues") == ["a clue(2,3)", "a clue(5)", "a clue(4)"]
    assert listed(puzzle, show="scrambled")[0].endswith(" (los peces)")


def test_a_message_keeps_what_it_has_in_brackets_and_opens_again():
    puzzle = wordgames.generate(["circle"], message="Pi (is) 3.14", pad_message=True, seed=1)
    puzzle = wordgames.Puzzle.from_json(puzzle.to_json())
    assert "".join(puzzle.rows[r][c] for r, c in puzzle.message_cells) == "PIIS3.14"


def test_words_that_folding_would_make_one_need_a_language():
    search = COMMAND, "search", "--words=año,ano", "--fold-accents"
    said = run(*search, status=1).stderr
    assert '"año" and "ano"' in said and "--language" in said
    assert "Ñ" in run(*search, "--language=es").stdout


def test_a_word_is_never_its_own_clue():
    Path("list.csv").write_text("word,clue\ncat,It purrs\ndog,\n")
    search = COMMAND, "search", "list.csv", "--clues", "-o", "sheet.pdf"
    said = run(*search, status=1).stderr
    assert '"dog"' in said and "--show pairs" in said and not Path("sheet.pdf").exists()
    run(*search, "--show", "pairs")
    assert '"dog"' in run(COMMAND, "play", "list.csv", "--clues", status=1).stderr


def test_more_clues_than_a_word_may_have_are_refused():
    with pytest.raises(wordgames.LimitError, match="101 clues"):
        wordgames.generate([("cat", f"clue {number}") for number in range(102)])


@pytest.mark.parametrize("show", ["clues", "scrambled", "gaps", "none"])
def test_a_pupils_csv_has_what_the_sheet_would_show(show):
    Path("list.json").write_text(json.dumps(list(CLUED.items())))
    files = "-o", "pupil.csv", "--key-file", "key.csv"
    run(COMMAND, "search", "list.json", "--seed=1", "--show", show, *files)
    pupil, key = (Path(name).read_text("utf-8-sig") for name in files[1::2])
    assert all(word in key and word not in pupil for word in CLUED)
    assert ("It purrs" in pupil) == (show == "clues")


@pytest.mark.parametrize("flags", [["--key=none"], ["--key-file=key.txt"]])
def test_json_without_answers_is_refused(flags):
    said = run(COMMAND, "search", "--words=cat", "-o", "x.json", *flags, status=1).stderr
    assert "--view" in said and list(Path().iterdir()) == []
    with pytest.raises(wordgames.InvalidArgumentError, match="view"):
        wordgames.generate(["cat"]).render("json", key="none")


def test_a_passage_has_blanks_for_what_is_still_to_be_worked_out():
    puzzle = wordgames.generate(passage="The *cat* saw a *heron*.", secret="heron", seed=1)
    game = wordgames.SearchGame(puzzle)
    assert game.view()["passage"] == "The *cat* saw a *_____*."
    assert "cat" not in json.dumps(game.view(clues=True))
    assert "Thecatsawa_____." in lines(pages(puzzle)[0])
    for word in puzzle.words:
        game.select(word.start, word.end)
    assert game.view(clues=True)["passage"] == puzzle.passage


def test_the_page_fills_in_a_starred_secret_word_once_it_is_found(show):
    puzzle = wordgames.generate(passage="The *cat* saw a *heron*.", secret="heron", seed=1)
    page = show(puzzle.render("html"))
    assert page.locator("#panel b").all_inner_texts() == ["cat", "_____"]
    for row, column in (puzzle.words[1].start, puzzle.words[1].end):
        page.locator("#grid tr").nth(row).locator("td").nth(column).click()
    assert page.locator("#panel b").all_inner_texts() == ["cat", "heron"]


def test_a_shuffle_is_never_another_listed_word():
    words = ["was", "saw", "from", "form", "ten", "net"]
    spec = wordgames.Spec(words)
    for seed in range(30):
        assert not set(listed(spec.generate(seed), show="scrambled")) & set(words)


def test_each_pattern_with_gaps_fits_one_listed_word():
    words = ["light", "might", "night", "right", "cat", "cot", "cut", "bread", "break", "broad"]
    spec = wordgames.Spec(words)
    for seed in range(30):
        for word, pattern in zip(words, listed(spec.generate(seed), show="gaps"), strict=True):
            fitting = [it for it in words if re.fullmatch(pattern.replace("_", "."), it)]
            assert fitting == [word] and "_" in pattern


def test_a_cover_is_the_same_wherever_the_words_are():
    book = json.loads(wordgames.generate_book({"Pets": list(CLUED)}, seed=1).to_json())
    whole = wordgames.Batch.from_json(json.dumps(book)).render("cover")
    del book["puzzles"][0]["words"][1:]
    assert wordgames.Batch.from_json(json.dumps(book)).render("cover") == whole


def test_a_title_stays_text_in_a_spreadsheet_that_expects_semicolons():
    sheet = wordgames.generate(["cat"], title='ab;=1+1; "@x', seed=1).render("csv").decode()
    cells = [cell for row in csv.reader(sheet.splitlines(), delimiter=";") for cell in row]
    assert not [cell for cell in cells if cell.lstrip(' "').startswith(("=", "@"))]


@pytest.mark.parametrize("typed", ["--\x1b[31mred", "--format=\x07\x9b2J"])
def test_a_control_code_in_a_wrong_flag_does_not_reach_the_terminal(typed, monkeypatch):
    monkeypatch.setenv("CLICOLOR_FORCE", "1")
    said = run(COMMAND, "search", typed, status=2).stderr
    assert "\x1b[31mred" not in said and "\x07" not in said and "\x9b" not in said
