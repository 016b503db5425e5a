"""axe-core finds no serious fault on any screen, and none is wider than a phone."""

import pytest
from playwright.sync_api import expect

import wordgames
from browsing import PHONE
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
def test_the_maker(visit, maker_address, device):
    page = visit(maker_address, **device)
    expect(page.locator("#sheet")).to_be_visible(timeout=30_000)
    for more in page.locator("summary").all():
        more.click()
    assert_accessible(page)
    page.get_by_label("Size").fill("3")
    expect(page.locator(".error")).to_be_visible(timeout=30_000)
    assert_accessible(page)
    page.get_by_role("radio", name="Book").check()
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
