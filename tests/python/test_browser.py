"""The playable web page, in a real headless Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import wordgames
from support import FIXTURES, tool, words

ATTACK = "</script><img src=x onerror=window.hacked=1>"
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    path = tool("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def show(browser):
    faults = []

    def show(puzzle, clues=False, **device):
        puzzle.save("puzzle.html", clues=clues)
        page = browser.new_page(offline=True, **device)
        page.on("pageerror", lambda error: faults.append(error))
        page.on(
            "request", lambda request: request.url.endswith("puzzle.html") or faults.append(request)
        )
        page.goto(Path("puzzle.html").resolve().as_uri())
        return page

    yield show
    assert faults == []


def middle(page, cell):
    box = page.locator("#grid tr").nth(cell[0]).locator("td").nth(cell[1]).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*middle(page, start))
    page.mouse.down()
    page.mouse.move(*middle(page, end), steps=3)
    page.mouse.up()


def struck(page):
    return page.locator("#list s").all_inner_texts()


def test_a_page_is_solved_by_mouse_and_survives_a_reload(show):
    puzzle = wordgames.generate(
        words("cafe12"), directions="all", message="time for a break", seed=1
    )
    page = show(puzzle)
    for word in puzzle.words[:6]:
        drag(page, word.end, word.start)
    drag(page, puzzle.words[6].start, puzzle.words[6].cells[-2])
    page.reload()
    assert struck(page) == words("cafe12")[:6] and page.inner_text("#message") == ""
    for word in puzzle.words[6:]:
        page.mouse.click(*middle(page, word.start))
        page.mouse.click(*middle(page, word.end))
    assert "You found them all!" in page.get_by_role("status").inner_text()
    assert (page.inner_text("#message"), page.locator("#found line").count()) == (
        "time for a break",
        12,
    )
    page.get_by_role("button").click()
    page.reload()
    assert struck(page) == []


def test_a_shaped_page_is_solved_by_keyboard_alone(show):
    puzzle = wordgames.generate(words("cafe12")[:5], shape="ring", directions="all", seed=1)
    page = show(puzzle)
    page.keyboard.press("Tab")
    at = page.evaluate(
        "[document.activeElement.parentNode.rowIndex, document.activeElement.cellIndex]"
    )
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    for cell in [end for word in puzzle.words for end in (word.start, word.end)]:
        down, right = cell[0] - at[0], cell[1] - at[1]
        for key in ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right:
            page.keyboard.press(f"Arrow{key}")
        page.keyboard.press("Enter")
        at = cell
    assert len(struck(page)) == 5 and page.get_by_role("grid", name="Word Search").count() == 1


def test_the_page_credits_words_as_the_library_does(show):
    puzzle = wordgames.Puzzle.from_json((FIXTURES / "v1/puzzle.json").read_text())
    page, game = show(puzzle), wordgames.SearchGame(puzzle)
    for start, end in [((3, 4), (3, 1)), ((3, 4), (3, 1)), ((0, 0), (2, 0)), ((2, 0), (2, 3))]:
        drag(page, start, end)
        assert f"· {game.select(start, end)} ✓" in page.inner_text("#status")


def test_a_page_fits_a_phone_and_takes_taps(show):
    puzzle = wordgames.generate(words("cafe12"), size=20, seed=1)
    page = show(puzzle, viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator("#grid").bounding_box()["width"] < 340
    for cell in (puzzle.words[0].start, puzzle.words[0].end):
        page.touchscreen.tap(*middle(page, cell))
    assert struck(page) == ["amazing"]


def test_a_title_a_clue_and_a_message_stay_text(show):
    puzzle = wordgames.generate({"cat": ATTACK}, title=ATTACK, message=ATTACK, seed=1)
    page = show(puzzle, clues=True)
    drag(page, puzzle.words[0].start, puzzle.words[0].end)
    assert page.title() == page.inner_text("h1") == page.inner_text("#message") == ATTACK
    assert ATTACK in struck(page)[0]
    assert page.locator("img").count() == 0 and page.evaluate("window.hacked") is None
