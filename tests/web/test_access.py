"""axe-core finds no serious fault on any screen, and none is wider than a phone."""

import pytest
from playwright.sync_api import expect

import wordgames
from browsing import PHONE
from making import choose, press, shows
from support import ROOT, words

each_device = pytest.mark.parametrize(
    "device", [{**PHONE, "color_scheme": "light"}, {"color_scheme": "dark"}], ids=["phone", "dark"]
)


def assert_accessible(page):
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    found = page.evaluate("axe.run().then((results) => results.violations)")
    serious = [it for it in found if it["impact"] in ("serious", "critical")]
    assert [(it["id"], it["nodes"][0]["html"]) for it in serious] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@each_device
def test_the_maker(maker, device):
    page = maker(device)
    shows(page, "10 words")
    choose(page, "Table")
    for more in page.locator("summary:visible").all():
        more.click()
    assert_accessible(page)
    page.get_by_role("textbox", name="Size").fill("3")
    choose(page, "Book")
    expect(page.locator("#problem .error")).to_be_visible()
    assert_accessible(page)
    press(page, "My sheets")
    assert_accessible(page)
    page.keyboard.press("Escape")
    press(page, "Find a theme")
    expect(page.locator("#theme-count")).to_contain_text("themes")
    assert_accessible(page)


@each_device
def test_every_other_kind(show, device):
    kinds = ["crossword", "fill-in", "snake", "scramble", "match", "bingo"]
    pack = wordgames.generate_pack(theme="picture-farm", pick=9, kind=kinds, seed=1)
    page = show(pack.render("html"), **device)
    for number in range(1, len(kinds) + 1):
        page.get_by_role("combobox").select_option(str(number))
        expect(page.locator("#number")).to_have_text(f"Puzzle {number}")
        page.locator("#hint, #card button").first.click()
        assert_accessible(page)


@each_device
def test_a_word_search(show, device):
    copies = wordgames.generate_copies(
        words("cafe12"), copies=2, size=30, shape="heart", message="hi", pad_message=True, seed=1
    )
    page = show(copies.render("html", key="page"), **device)
    page.get_by_role("button", name="Hint").click()
    assert_accessible(page)
    for word in copies[0].words:
        for row, column in (word.start, word.end):
            page.locator("#grid tr").nth(row).locator("td").nth(column).click()
    expect(page.locator("#message")).to_have_text("hi")
    assert_accessible(page)


@each_device
def test_word_guess(show, device):
    page = show(wordgames.Dictionary({"polar bear": "White all over"}).to_html(), **device)
    page.keyboard.type("az")
    assert_accessible(page)
    page.get_by_role("button", name="Give up").click()
    assert_accessible(page)
