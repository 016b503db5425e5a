"""The maker, served as plain files, in a real headless Chromium."""

import io
import re
from pathlib import Path
from urllib.parse import urlencode

import pdfplumber
import pytest
from playwright.sync_api import expect

import wordgames
from browsing import ATTACK, PHONE, assert_stays_text
from support import ROOT, missing, words

expect.set_options(timeout=30_000)

JAPANESE_FONT = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")


@pytest.fixture
def maker(visit, maker_address):
    def maker(device=None, **fields):
        return visit(maker_address + (f"#{urlencode(fields)}" if fields else ""), **(device or {}))

    return maker


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    return Path(started.value.path()).read_bytes()


def text_of(pdf):
    return [page.extract_text() for page in pdfplumber.open(io.BytesIO(pdf)).pages]


def drop(page, name, content):
    files = page.evaluate_handle(
        """([name, bytes]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], name));
            return transfer;
        }""",
        [name, list(content)],
    )
    page.dispatch_event("#words", "drop", {"dataTransfer": files})


def test_a_sheet_follows_the_typing_and_downloads_in_each_form(maker):
    page = maker()
    expect(page.locator("#summary")).to_contain_text("10 words")
    first = page.get_attribute("#sheet img", "src")
    page.get_by_label("One a line").fill("cat - It purrs\ndog - It barks\nCat")
    page.get_by_label("Title", exact=True).fill("Pets")
    page.get_by_label("Size").fill("9x7")
    page.get_by_label("The list shows").select_option("clues")
    page.get_by_label("Paper").first.select_option("a4")
    expect(page.locator("#summary")).to_contain_text("9 × 7, 2 words")
    expect(page.locator("#messages")).to_contain_text("repeat")
    assert page.get_attribute("#sheet img", "src") != first
    expect(page.get_by_alt_text("The answer key")).to_be_visible()
    seed = int(page.input_value("[name=seed]"))
    same = wordgames.generate(
        page.input_value("#words").encode(), title="Pets", size="9x7", seed=seed
    )
    assert download(page, "Download PDF") == same.render(
        "pdf", show="clues", paper="a4", name_line=True
    )
    assert download(page, "Picture").startswith(b"\x89PNG")
    assert b"It purrs" in download(page, "Page to play")
    page.get_by_label("Puzzles in a class set").fill("3")
    assert len(text_of(download(page, "Class set"))) == 6


def test_a_dropped_table_becomes_a_book_with_its_cover_and_survives_a_reload(maker):
    page = maker()
    drop(page, "adults.csv", (ROOT / "examples/books/adults.csv").read_bytes())
    page.get_by_role("button", name="Make a book of this table").click()
    page.get_by_label("Author").fill("Example Press")
    expect(page.locator("#summary")).to_contain_text("The first of 6 puzzles")
    page.reload()
    expect(page.locator("#table-name")).to_have_text("adults.csv")
    book = text_of(download(page, "Download book"))
    assert "Example Press" in book[0] and any("The Sewing Box" in text for text in book)
    assert "Example Press" in text_of(download(page, "Cover"))[0]


def test_a_dropped_list_and_a_theme_become_words_to_edit(maker):
    page = maker()
    drop(page, "list.csv", "word;clue\ncafé;Hot, black\ntea;Green\n".encode("utf-16"))
    expect(page.locator("#words")).to_have_value("café - Hot, black\ntea - Green")
    drop(page, "picture.gif", b"GIF89a" + bytes(40))
    expect(page.locator(".error")).to_contain_text("icture.gif")
    page.get_by_label("Fill in a theme").select_option("comida")
    expect(page.locator("#summary")).to_contain_text("15 words")
    assert page.input_value("#language") == "es"


def test_one_word_among_many_may_have_a_clue(maker):
    page = maker(words="Size: 9x8\ncat\ndog - It barks, loudly\nowl", show="clues", seed=1)
    expect(page.locator(".error")).to_contain_text("owl")
    page.get_by_role("button", name="Show the words with their clues").click()
    assert "It barks, loudly" in text_of(download(page, "Download PDF"))[0].replace("\xa0", " ")
    expect(page.locator("#summary")).to_contain_text("9 × 8, 3 words")


def test_a_first_line_with_no_clue_is_a_word_and_a_long_dash_begins_a_clue(maker):
    page = maker(words="Polar bear\ndog – It barks\nowl - It hoots", seed=1)
    expect(page.locator("#summary")).to_contain_text("3 words")
    expect(page.locator(".message")).to_have_count(0)
    assert "barks" not in text_of(download(page, "Download PDF"))[0]


def test_an_errors_remedy_is_a_button(maker):
    page = maker(words="elephant\ncat", size="5", seed=1)
    expect(page.locator(".error")).to_contain_text("elephant")
    expect(page.get_by_role("button", name="Download PDF")).to_be_disabled()
    page.get_by_role("button", name="Use 8 × 8").click()
    expect(page.locator("#summary")).to_contain_text("8 × 8")
    expect(page.locator(".message")).to_have_count(0)


def test_a_notice_of_the_pages_is_shown_once_with_its_button(maker):
    page = maker(words="elephant", size="70", seed=1)
    expect(page.locator(".notice")).to_have_text([re.compile("under 7 pt")])
    page.get_by_role("button", name="Change “size” to make the grid smaller").click()
    expect(page.get_by_label("Size")).to_be_focused()


def test_a_word_that_reads_like_a_remedy_makes_no_button(maker):
    page = maker(words="cat", shape="x; set size to 9x9", seed=1)
    expect(page.locator(".error")).to_contain_text("set size to 9x9")
    expect(page.locator(".error button")).to_have_count(0)


def test_long_work_shows_progress_and_is_stopped(maker):
    page = maker(words="\n".join(words("states50")), size="15", effort="999", seed=1)
    expect(page.locator("progress[value]")).to_be_visible()
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#summary")).to_contain_text("Stopped")
    page.get_by_role("button", name="Shuffle").click()
    expect(page.locator("progress[value]")).to_be_visible()
    page.get_by_label("Size").fill("25")
    expect(page.locator("#summary")).to_contain_text("25 × 25")


def test_the_work_survives_a_reload_and_a_link_gives_the_same_puzzle(maker, visit):
    page = maker()
    page.get_by_label("One a line").fill("año\nniño & co")
    page.get_by_label("Shape").select_option("heart")
    page.get_by_label("Name and date").uncheck()
    expect(page.locator("#summary")).to_contain_text("2 words")
    pdf = download(page, "Download PDF")
    page.reload()
    assert download(page, "Download PDF") == pdf
    page.get_by_role("button", name="Copy link").click()
    assert download(visit(page.url, locale="de-DE", **PHONE), "Download PDF") == pdf


def test_a_script_with_no_font_asks_for_one(maker):
    if not JAPANESE_FONT.exists():
        missing("a Japanese font")
    page = maker(words="ねこ\nいぬ", seed=1)
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a font file").click()
    chooser.value.set_files(JAPANESE_FONT)
    assert "ねこ" in text_of(download(page, "Download PDF"))[0]


def test_it_works_by_keyboard(maker):
    page = maker()
    expect(page.locator("#summary")).to_contain_text("10 words")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Control+A")
    page.keyboard.type("owl\nbat")
    expect(page.locator("#summary")).to_contain_text("2 words")
    for _ in range(30):
        if page.evaluate("document.activeElement.textContent.trim()") != "Download PDF":
            page.keyboard.press("Tab")
    with page.expect_download() as started:
        page.keyboard.press("Enter")
    assert started.value.suggested_filename == "At the Pond.pdf"


def test_a_hostile_link_stays_text(maker, show):
    hostile = {"innerHTML": ATTACK, "__proto__": "x", '"]': "x", "mode": ATTACK, "seed": 1}
    page = maker(words=f"cat - {ATTACK}", title=ATTACK, shape=ATTACK, show="clues", **hostile)
    expect(page.locator(".error")).to_contain_text("<img src=x")
    assert_stays_text(page)
    page.get_by_label("Shape").select_option("")
    played = show(download(page, "Page to play"))
    assert played.inner_text("h1") == ATTACK and ATTACK in played.inner_text("#list")
    assert_stays_text(played)


def test_a_reading_that_looks_wrong_is_corrected_with_one_button(maker):
    page = maker()
    page.get_by_label("One a line").fill("7 x 8 = 56\n6 x 7 = 42")
    page.get_by_role("button", name="Read words and clues").click()
    expect(page.locator("#words")).to_have_value("56 - 7 x 8\n42 - 6 x 7")
    drop(page, "pets.txt", b"Animals\ncat\ncow\npig")
    page.get_by_role("button", name="Leave it out").click()
    expect(page.locator("#words")).to_have_value("cat\ncow\npig")
    expect(page.locator("#summary")).to_contain_text("3 words")
