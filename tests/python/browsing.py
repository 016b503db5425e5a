"""A real headless Chromium, for the tests of the playable pages and of the maker."""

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
