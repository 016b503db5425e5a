"""What the tests of the maker share."""

import io
from pathlib import Path

import pdfplumber
from playwright.sync_api import expect

expect.set_options(timeout=30_000)


def shows(page, summary):
    expect(page.locator("#summary")).to_contain_text(summary)


def press(page, name):
    page.get_by_role("button", name=name).click()


def choose(page, name):
    page.get_by_role("radio", name=name).check()


def download(page, name):
    with page.expect_download() as started:
        press(page, name)
    return Path(started.value.path()).read_bytes()


def text_of(pdf):
    pages = pdfplumber.open(io.BytesIO(pdf)).pages
    return [page.extract_text().replace("\xa0", " ") for page in pages]


def drop(page, name, content):
    files = page.evaluate_handle(
        """([name, bytes]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], name));
            return transfer;
        }""",
        [name, list(content)],
    )
    page.dispatch_event("main", "drop", {"dataTransfer": files})


def give_file(page, button, path):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files(path)


def use_theme(page, search, title):
    press(page, "Find a theme")
    page.get_by_label("Topic or word").fill(search)
    expect(page.locator("#theme-count")).to_have_text("1 theme")
    press(page, title)
    expect(page.get_by_label("Title", exact=True)).to_have_value(title)


def sheet_names(page):
    """As My sheets lists them. The dialog is left open."""
    if not page.locator("#my-sheets").is_visible():
        press(page, "My sheets")
    names = page.locator("#sheet-list input")
    return names.evaluate_all("all => all.map((it) => it.value || it.placeholder)")
