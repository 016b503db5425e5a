"""The page on which Word Guess is played, in a real headless Chromium."""

import json
import random
import re
from pathlib import Path

import pytest

import wordgames
from browsing import ATTACK, PHONE, SIDEWAYS, assert_stays_text, is_in_view, status
from support import COMMAND, FIXTURES, run


def keys(page):
    return page.locator("#keys button")


def slots(page):
    return [text or None for text in page.locator(".slot").all_text_contents()]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", ["Größe", "Bär-Ei"]),
        ("tr", ["Işık", "çiçek"]),
        ("hi", ["किताब", "क्षमा"]),
        ("ko", ["고양이", "하늘"]),
        ("zh", ["熊猫", "老虎"]),
        (None, ["cœur", "naïve"]),
    ],
)
def test_rounds_go_as_the_librarys_games_do(show, language, words):
    dictionary = wordgames.Dictionary(words, language=language)
    page, won = show(dictionary.to_html(max_strikes=25)), 0
    for number in range(2):
        game = dictionary.game_for(number, max_strikes=25)
        letters = keys(page).all_text_contents()
        assert len(letters) <= 70
        for nth in random.Random(number).sample(range(len(letters)), len(letters)):
            assert slots(page) == game.slots()
            keys(page).nth(nth).dispatch_event("click")
            game.guess(letters[nth])
            assert page.inner_text("#strikes").endswith(f"{25 - game.get_strikes()}")
            if game.is_out() or game.is_word_complete():
                break
        won += game.is_word_complete()
        score = list(map(int, re.findall(r"\d+", page.inner_text("#score"))))
        assert score == [won, number + 1 - won] and game.get_the_word() in page.inner_text(
            "#status"
        )
        page.locator("#next").dispatch_event("click")


def test_the_commands_page_is_played_by_keyboard_and_keeps_its_score(show):
    Path("list.txt").write_text("Title: Tiere\nword,clue\nBär,Er mag Honig\nBiene,Sie macht ihn\n")
    run(COMMAND, "guess", "list.txt", "--language", "de", "--max-strikes", 3, "-o", "guess.html")
    page = show(Path("guess.html").read_text())
    assert page.inner_text("h1") == "Tiere" and page.inner_text("#clue") == "Hinweis: Er mag Honig"
    for key in ["x", "x", "7", "B"]:
        page.keyboard.press(key)
    page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { key: 'Ä' }))")
    assert slots(page) == ["B", "ä", None] and page.locator(".fallen").count() == 1
    assert page.get_by_role("img").get_attribute("aria-label") == "B, ä, Lücke"
    page.keyboard.press("r")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Tipp").click()
    page.reload()
    assert slots(page) == ["B", None, None, None, None]
    page.get_by_role("button", name="Aufgeben").click()
    assert page.inner_text("#score") == "Gewonnen: 1. Verloren: 1. Tipps: 1"
    assert ".html" in run(COMMAND, "guess", "-o", "guess.pdf", status=2).stderr
    Path("list").write_text("cat\n")
    assert "input" in run(COMMAND, "guess", "list", "-o", "list", status=1).stderr


@pytest.mark.parametrize(
    "device", [PHONE, SIDEWAYS, {"viewport": {"width": 1024, "height": 768}, "has_touch": True}]
)
def test_all_of_a_round_is_on_the_screen_and_takes_taps(show, device):
    page = show(
        wordgames.Dictionary(
            {"hippopotamus": "It wallows in the mud of an African river, and has a wide mouth"}
        ).to_html(),
        **device,
    )
    keys(page).nth(15).tap()
    assert slots(page).count("p") == 3
    assert is_in_view(page.locator("#keys button, #word, #clue, #hint"))
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_word_and_its_clue_stay_text(show):
    page = show(wordgames.Dictionary({ATTACK: ATTACK}).to_html())
    page.get_by_role("button", name="Give up").click()
    assert ATTACK in page.inner_text("#clue") and ATTACK in page.inner_text("#status")
    assert_stays_text(page)


def in_order(*words, **options):
    return wordgames.Dictionary(words, in_order=True, **options).to_html()


def double_tap(page, name):
    box = page.get_by_role("button", name=name).bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_double_tap_takes_one_step_and_a_result_stays(show):
    page = show(in_order("otter", "a", "newt"), **PHONE)
    double_tap(page, "Give up")
    assert status(page) == "You lose. The word was otter."
    double_tap(page, "Next word")
    assert (page.inner_text("#progress"), slots(page)) == ("2 / 3", [None])
    double_tap(page, "Hint")
    assert "The word was a." in status(page)


def test_enter_guesses_nothing_and_the_last_word_ends_the_game_with_its_score(show):
    page = show(in_order("ox", "be"))
    for key in ["o", "Enter", "x", "Enter"]:
        page.keyboard.press(key)
    assert status(page) == "You win! The word was ox."
    for key in ["Tab", "Enter", "Enter", "b", "Enter"]:
        page.keyboard.press(key)
    assert page.locator("#keys .hit, #keys .miss").all_inner_texts() == ["b"]
    page.keyboard.press("e")
    assert status(page).endswith("That was the last word. Score: 2 won, 0 lost.")
    assert page.locator("#next").is_disabled()


def test_hints_are_counted_and_limited_and_win_no_word_alone(show):
    page = show(in_order("ox", "otter", hints=2))
    for name in "Hint (2)", "Hint (1)", "Next word", "Hint (2)", "Hint (1)":
        page.get_by_role("button", name=name).click()
    assert page.inner_text("#score") == "Score: 0 won, 1 lost. Hints: 4"
    assert page.locator("#hint").is_disabled()


def test_with_no_seed_the_rounds_are_in_the_lists_order_and_a_word_has_all_its_clues(show):
    Path("list.csv").write_text(
        "word,clue\nbat,It flies\nowl,a\nnewt,b\nBat,It hits\nelk,c\nox,d\n"
    )
    run(COMMAND, "guess", "list.csv", "-o", "guess.html")
    page, clues = show(Path("guess.html").read_text()), []
    for _ in range(5):
        clues.append(page.inner_text("#clue").removeprefix("Clue: "))
        page.click("#give-up")
        page.locator("#next").dispatch_event("click")
    assert clues == ["It flies / It hits", "a", "b", "c", "d"]


def test_what_1_1_kept_opens(show):
    run(COMMAND, "guess", "--words", "otter,heron,newt", "--seed", 1, "-o", "guess.html")
    page = show(Path("guess.html").read_text())
    kept = json.loads((FIXTURES / "v1.1-browser/guess-page.json").read_text())
    page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    page.reload()
    assert page.inner_text("#score") == "Score: 0 won, 1 lost." and "e" in slots(page)
