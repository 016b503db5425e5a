"""The page on which Word Guess is played, in a real headless Chromium."""

import random
import re
from pathlib import Path

import pytest

import wordgames
from browsing import ATTACK, PHONE, SIDEWAYS, assert_stays_text, is_in_view
from support import COMMAND, run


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
    for number in range(3):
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
        page.click("#next")


def test_the_commands_page_is_played_by_keyboard_and_keeps_its_score(show):
    Path("list.txt").write_text("Title: Tiere\nword,clue\nBär,Er mag Honig\n")
    run(COMMAND, "guess", "list.txt", "--language", "de", "--max-strikes", 3, "-o", "guess.html")
    page = show(Path("guess.html").read_text())
    assert page.inner_text("h1") == "Tiere" and page.inner_text("#clue") == "Hinweis: Er mag Honig"
    for key in ["x", "x", "7", "B"]:
        page.keyboard.press(key)
    page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { key: 'Ä' }))")
    assert slots(page) == ["B", "ä", None] and page.locator(".fallen").count() == 1
    assert page.get_by_role("img").get_attribute("aria-label") == "B, ä, Lücke"
    page.keyboard.press("r")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Tipp").click()
    page.reload()
    assert slots(page) == ["B", None, None]
    page.get_by_role("button", name="Aufgeben").click()
    assert page.inner_text("#score") == "Gewonnen: 1. Verloren: 1."
    assert ".html" in run(COMMAND, "guess", "-o", "guess.pdf", status=2).stderr
    Path("list").write_text("cat\n")
    assert "input" in run(COMMAND, "guess", "list", "-o", "list", status=1).stderr


@pytest.mark.parametrize(
    "device", [PHONE, SIDEWAYS, {"viewport": {"width": 1024, "height": 768}, "has_touch": True}]
)
def test_all_of_a_round_is_on_the_screen_and_takes_taps(show, device):
    page = show(wordgames.Dictionary({"hippopotamus": "It wallows"}).to_html(), **device)
    keys(page).nth(15).tap()
    assert slots(page).count("p") == 3
    assert is_in_view(page.locator("#keys button, #word, #clue, #hint"))


def test_a_word_and_its_clue_stay_text(show):
    page = show(wordgames.Dictionary({ATTACK: ATTACK}).to_html())
    page.get_by_role("button", name="Give up").click()
    assert ATTACK in page.inner_text("#clue") and ATTACK in page.inner_text("#status")
    assert_stays_text(page)
