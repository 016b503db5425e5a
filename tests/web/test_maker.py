"""The maker, served as plain files, in a real headless Chromium: what it makes and says."""

import gzip
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import wordgames
from browsing import ATTACK, PHONE, assert_stays_text, is_in_view
from making import choose, download, drop, give_file, press, shows, text_of
from support import ROOT, missing, words

JAPANESE_FONT = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
KINDS = {
    "Word search": "search",
    "Crossword": "crossword",
    "Fill-in": "fill-in",
    "Snake": "snake",
    "Scramble": "scramble",
    "Match": "match",
    "Bingo": "bingo",
}


def test_every_kind_is_previewed_and_downloads_as_the_library_makes_it(maker):
    clued = dict(list(wordgames.WordList.theme("pets"))[:9])
    typed = "\n".join(f"{word} - {clue}" for word, clue in clued.items())
    page = maker(words=typed, title="Pets", seed=1, paper="a4", style="classroom", color="teal")
    look = {"paper": "a4", "style": "classroom", "color": "teal"}
    expect(page.locator("#kinds img:visible")).to_have_count(10)
    for name, kind in KINDS.items():
        before = page.locator("#pages img").first.get_attribute("src")
        choose(page, name)
        if kind != "search":
            expect(page.locator("#pages img").first).not_to_have_attribute("src", before)
        same = wordgames.make(kind, clued, title="Pets", seed=1, layout=look)
        assert download(page, "Download PDF") == same.render("pdf")
        assert download(page, "Page to play") == same.render("html")
    assert download(page, "Picture").startswith(b"\x89PNG")
    choose(page, "Whole pack")
    shows(page, "5 puzzles on 10 pages")
    pack = wordgames.generate_pack(clued, title="Pets", seed=1, layout=look)
    assert download(page, "Download PDF") == pack.render("pdf")
    choose(page, "Word Guess")
    expect(page.frame_locator("#game").locator("#progress")).to_have_text("1 / 9")
    expect(page.frame_locator("#game").locator("main")).to_have_css("display", "grid")
    assert b"<title>Pets</title>" in download(page, "Page to play")


def test_only_the_options_that_suit_the_kind_are_shown_and_used(maker):
    page = maker()
    page.get_by_label("Shape").select_option("heart")
    page.get_by_label("The list shows").select_option("gaps")
    choose(page, "Book")
    page.locator("[name=difficulty]").select_option("rising")
    choose(page, "Word search")
    shows(page, "rated")
    choose(page, "Scramble")
    expect(page.locator("#summary")).to_have_text("10 words")
    expect(page.get_by_label("Shape")).to_be_hidden()
    expect(page.get_by_label("Lower-case letters")).to_be_visible()


def test_a_class_set_has_its_count_or_its_names(maker):
    page = maker(words="otter", seed=1)
    shows(page, "1 word,")
    page.get_by_label("Puzzles in a class set").fill("abc")
    press(page, "Class set of")
    expect(page.locator("#problem")).to_contain_text("as a whole number, and not “abc”")
    page.get_by_label("Puzzles in a class set").fill("3")
    assert len(text_of(download(page, "Class set of"))) == 6
    page.get_by_text("More page options").click()
    page.get_by_label("Pupils’ names").fill("Owls\nFoxes")
    assert "Foxes" in text_of(download(page, "Class set of"))[1]
    press(page, "Copy link")
    assert "Foxes" not in page.url


def test_a_double_click_downloads_one_file(maker):
    page, files = maker(), []
    page.on("download", lambda it: files.append(it.suggested_filename))
    page.get_by_role("button", name="Download PDF").dblclick(delay=150)
    download(page, "Picture")
    expect(page.locator("#toast")).to_have_text("Downloaded At the Pond.png")
    assert files == ["At the Pond.pdf", "At the Pond.png"]


def test_a_dropped_table_becomes_a_book_to_leaf_through_and_survives_a_reload(maker):
    page = maker()
    drop(page, "adults.csv", (ROOT / "examples/books/adults.csv").read_bytes())
    press(page, "Make a book of them")
    page.get_by_label("Author").fill("Example Press")
    expect(page.get_by_alt_text("The cover")).to_be_visible()
    for name in "Page 1 of 16", "Page 3 of 16":
        press(page, "Later pages")
        expect(page.get_by_alt_text(name)).to_be_visible()
    page.reload()
    expect(page.locator("#read")).to_have_text("adults.csv · 6 lists")
    book = text_of(download(page, "Download PDF"))
    assert "Example Press" in book[0] and any("The Sewing Box" in text for text in book)
    assert "Example Press" in text_of(download(page, "Cover"))[0]


def test_a_book_whose_lists_all_fail_has_one_error_which_a_phone_shows(maker):
    page = maker(PHONE, kind="book", seed=1)
    drop(
        page,
        "lists.csv",
        b"title,word\n" + b"".join(b"L%d,hippopotamus\n" % it for it in range(40)),
    )
    shows(page, "40 puzzles")
    page.get_by_role("textbox", name="Size").fill("8")
    expect(page.locator(".error:visible")).to_have_text([re.compile("^40 of 40 lists failed")])
    assert is_in_view(page.locator("#problem p, #problem button"))


def test_remedies_are_buttons_that_lead_to_a_puzzle(maker):
    page = maker(
        words="The Declaration of Independence", size=15, largePrint="on", paper="6x9", seed=1
    )
    expect(page.get_by_role("button", name="Download PDF")).to_be_disabled()
    press(page, "Use 28 × 28")
    press(page, "Turn large print off")
    shows(page, "28 × 28")
    expect(page.locator(".error:visible")).to_have_count(0)


def test_a_kind_that_needs_clues_says_so_and_leads_to_the_table(maker):
    page = maker(words="cat\ndog", kind="match", seed=1)
    expect(page.locator("#kinds small", has_text="Needs clues")).to_have_count(2)
    press(page, "Add clues in the table")
    expect(page.get_by_label("Clue 1")).to_be_focused()
    press(page, "Make a scramble")
    shows(page, "2 words")


def test_a_notice_of_the_pages_is_shown_once_with_its_button(maker):
    page = maker(words="elephant", size="70", seed=1)
    expect(page.locator(".notice")).to_have_text([re.compile("under 7 pt")])
    page.get_by_role("button", name="Change “size” to make the grid smaller").click()
    expect(page.get_by_role("textbox", name="Size")).to_be_focused()


def test_a_word_that_reads_like_a_remedy_makes_no_button(maker):
    page = maker(words="cat", shape="x; set size to 9x9", seed=1)
    expect(page.locator("#problem")).to_contain_text("set size to 9x9")
    expect(page.locator(".error button")).to_have_count(0)


def test_long_work_shows_progress_and_is_stopped(maker):
    page = maker(words="\n".join(words("states50")), size="15", effort="999", seed=1)
    expect(page.locator("progress[value]")).to_be_visible()
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#summary")).to_contain_text("Stopped")
    page.get_by_role("button", name="Shuffle").click()
    expect(page.locator("progress[value]")).to_be_visible()
    page.get_by_role("textbox", name="Size").fill("25")
    expect(page.locator("#summary")).to_contain_text("25 × 25")


def test_a_script_with_no_font_asks_for_one(maker):
    if not JAPANESE_FONT.exists():
        missing("a Japanese font")
    page = maker(words="ねこ\nいぬ", seed=1)
    give_file(page, "Choose a font file", JAPANESE_FONT)
    assert "ねこ" in text_of(download(page, "Download PDF"))[0]


def test_it_works_by_keyboard(maker):
    page = maker()
    shows(page, "10 words")

    def tab_to(selector):
        for _ in range(40):
            if not page.locator(f"{selector}:focus").count():
                page.keyboard.press("Tab")

    tab_to("#words")
    page.keyboard.press("Control+A")
    page.keyboard.type("owl - It hoots\nbat - It flits")
    tab_to("[name=kind]")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#summary")).to_have_text(re.compile(r"2 words$"))
    tab_to("[value=pdf]")
    with page.expect_download() as started:
        page.keyboard.press("Enter")
    assert started.value.suggested_filename == "Crossword.pdf"


def test_a_hostile_link_stays_text(maker, show):
    hostile = {"innerHTML": ATTACK, "__proto__": "x", '"]': "x", "kind": ATTACK, "seed": 1}
    page = maker(words=f"cat - {ATTACK}", title=ATTACK, shape=ATTACK, show="clues", **hostile)
    expect(page.locator("#problem")).to_contain_text("<img src=x")
    page.get_by_label("Shape").select_option("")
    played = show(download(page, "Page to play"))
    assert played.inner_text("h1") == ATTACK and ATTACK in played.inner_text("#list")
    choose(page, "Table")
    press(page, "My sheets")
    assert_stays_text(page)
    assert_stays_text(played)


def test_the_first_preview_downloads_little_and_fonts_come_when_they_are_needed(maker):
    page, fetched = maker(), set()
    page.context.on("request", lambda it: fetched.add(it.url.split("/web/")[-1]))
    page.reload()
    expect(page.locator("#kinds img:visible")).to_have_count(10)
    files = [ROOT / "build/web" / (it or "index.html") for it in fetched if "://" not in it]
    assert 3_000_000 < sum(len(gzip.compress(it.read_bytes())) for it in files) <= 4_500_000
    with page.context.expect_event("request", lambda it: "Literata" in it.url):
        choose(page, "Classic")


def test_it_works_offline_once_it_has_loaded(maker):
    page = maker({"service_workers": "allow"})
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)
    page.reload()
    choose(page, "Classroom")
    assert b"Baloo" in download(page, "Download PDF")


@pytest.mark.parametrize("trouble", ["stop", "network"])
def test_it_recovers_from_trouble_while_it_first_loads(browser, maker_address, trouble):
    with browser.new_context(service_workers="block") as context:
        context.route("**/*.wasm", lambda route: route.abort() if trouble == "network" else None)
        page = context.new_page()
        page.goto(maker_address)
        if trouble == "stop":
            press(page, "Stop")
            shows(page, "Change something, or shuffle, to try again")
        else:
            expect(page.locator("#problem")).to_contain_text("Check your connection")
        assert page.get_by_label("Shape").locator("option").count() == len(wordgames.shapes()) + 1
        context.unroute_all(behavior="ignoreErrors")
        press(page, "Shuffle" if trouble == "stop" else "Try again")
        shows(page, "10 words")
