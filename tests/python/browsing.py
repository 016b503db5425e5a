"""A real headless Chromium, for the tests of the playable pages and of the maker."""

import base64
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from support import tool

ATTACK = "</script><img src=x onerror=window.hacked=1>"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 640, "height": 360}}
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]


@pytest.fixture(scope="session")
def browser():
    path = tool("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens an address. The test fails if a script does, or asks for anything from elsewhere."""
    contexts, faults = [], []

    def visit(address, **device):
        own = (address.split("#")[0].rsplit("/", 1)[0], "blob:", "data:")
        context = browser.new_context(**device)
        contexts.append(context)
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("request", lambda it: it.url.startswith(own) or faults.append(it))
        page = context.new_page()
        page.goto(address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def show(visit):
    """Opens a playable page, offline."""

    def show(html, **device):
        Path("page.html").write_bytes(html if isinstance(html, bytes) else html.encode())
        return visit(Path("page.html").resolve().as_uri(), offline=True, **device)

    return show


def is_in_view(locator):
    """Whether all of each element is on the screen, and not scrolled out of its own box."""
    return locator.evaluate_all("""elements => elements.length > 0 && elements.every((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const corners = [[left + 5, top + 5], [right - 5, bottom - 5]];
        return corners.every((at) => element.contains(document.elementFromPoint(...at)));
    })""")


def assert_stays_text(page):
    assert page.locator("img[src=x]").count() == 0 and page.evaluate("window.hacked") is None


def cell_at(page, cell):
    return page.locator("#grid tr").nth(cell[0]).locator("td").nth(cell[1])


def middle(page, cell):
    box = cell_at(page, cell).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*middle(page, start))
    page.mouse.down()
    page.mouse.move(*middle(page, end), steps=3)
    page.mouse.up()


def touch(page, *paths):
    """Moves a finger along each path, from its first point to its second."""
    session = page.context.new_cdp_session(page)
    for step in range(9):
        points = [
            {"id": nth, "x": x + (end_x - x) * step / 8, "y": y + (end_y - y) * step / 8}
            for nth, ((x, y), (end_x, end_y)) in enumerate(paths)
        ]
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def tap(page, *cells):
    for cell in cells:
        page.touchscreen.tap(*middle(page, cell))


def struck(page):
    return page.locator("#list s").all_inner_texts()


def status(page):
    """What the live region says, with the part that only a screen reader gets."""
    return re.sub("[\u2066-\u2069]", "", page.locator("#status").text_content()).replace(
        "\xa0", " "
    )


def focus_by_keys(page, cell):
    """Walks to a cell of a grid of letters with the arrows."""
    row, column = page.evaluate(
        "[document.activeElement.parentNode.rowIndex, document.activeElement.cellIndex]"
    )
    down, right = cell[0] - row, cell[1] - column
    for key in ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right:
        page.keyboard.press(f"Arrow{key}")


def tables_of(html):
    """What the library gave a page's script."""
    text = html if isinstance(html, str) else html.decode()
    return json.loads(base64.b64decode(re.search(r'id="data".*?>(.*?)<', text)[1]))
