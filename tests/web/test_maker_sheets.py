"""The maker never loses a list."""

import json
from pathlib import Path

from playwright.sync_api import expect

from browsing import PHONE
from making import choose, download, drop, give_file, press, sheet_names, shows, text_of, use_theme
from support import FIXTURES, ROOT

FONT = ROOT / "src/render/page/text/faces/AtkinsonHyperlegibleNext-Bold.ttf"
MINE = "stoat\nweasel\nferret"


def test_a_theme_a_file_the_example_a_link_and_a_paste_all_leave_a_typed_list(maker):
    page = maker()
    page.fill("#words", MINE)
    page.fill("#words", "ant\nbee")
    expect(page.locator("#toast")).to_contain_text("kept in My sheets")
    use_theme(page, "volcanoes", "Volcanoes")
    drop(page, "pets.txt", b"cat\ndog")
    shows(page, "2 words")
    choose(page, "Book")
    press(page, "Try an example book")
    page.goto(page.url + "#words=ox%0Ayak%0Aelk&seed=1")
    shows(page, "3 words")
    page.reload()
    names = [
        "ox, yak, elk",
        "example.csv",
        "pets.txt",
        "Volcanoes",
        "ant, bee",
        "stoat, weasel, ferret",
    ]
    shows(page, "3 words")
    assert sheet_names(page) == names
    press(page, "Open stoat")
    page.locator("#words").press("Control+Z")
    expect(page.locator("#words")).to_have_value(MINE)
    press(page, "New sheet")
    expect(page.locator("#words")).to_have_value("")


def test_sheets_are_named_copied_deleted_and_restored(maker):
    page = maker(words=MINE, seed=1)
    sheet_names(page)
    page.get_by_role("textbox", name="Name").fill("Week 1")
    press(page, "Copy stoat")
    assert sheet_names(page) == ["Week 1 (copy)", "Week 1"]
    page.get_by_role("button", name="Delete Week 1", exact=True).click()
    shows(page, "3 words")
    page.reload()
    shows(page, "3 words")
    assert sheet_names(page) == ["Week 1 (copy)"]
    page.get_by_text("Deleted sheets").click()
    press(page, "Restore Week 1")
    assert sheet_names(page) == ["Week 1", "Week 1 (copy)"]


def test_two_tabs_follow_each_other_and_lose_nothing(maker):
    one = maker(words=MINE, seed=1)
    shows(one, "3 words")
    other = one.context.new_page()
    other.goto(one.url)
    other.fill("#words", f"{MINE}\nmink")
    expect(one.locator("#words")).to_have_value(f"{MINE}\nmink")
    other.fill("#words", "ant\nbee")
    expect(one.locator("#sheet-count")).to_have_text("2")
    one.reload()
    expect(one.locator("#words")).to_have_value(f"{MINE}\nmink")

    # A tab that was asleep has not heard of the other's change.
    asleep = one.context.new_page()
    asleep.add_init_script("BroadcastChannel = class { postMessage() {} }")
    asleep.goto(one.url)
    shows(asleep, "2 words")
    other.get_by_label("Title", exact=True).fill("From one tab")
    expect(one.locator("#sheet-count")).to_have_text("2")
    download(other, "Download PDF")
    asleep.get_by_label("Title", exact=True).fill("From the other")
    expect(asleep.locator("#sheet-count")).to_have_text("3")
    assert {"From one tab", "From the other"} < set(sheet_names(asleep))


def test_all_sheets_are_saved_to_a_file_and_opened_elsewhere(maker):
    page = maker(words=MINE, title="Mine", seed=1)
    drop(page, "pets.csv", b"word,clue\ncat,It purrs\ndog,It barks")
    shows(page, "2 words")
    drop(page, FONT.name, FONT.read_bytes())
    expect(page.locator(".in-force").nth(1)).to_have_text("A font of your own")
    pdf = download(page, "Download PDF")
    sheet_names(page)
    saved = download(page, "Save all to a file")
    Path("saved.json").write_bytes(saved)
    Path("cut.json").write_bytes(saved[:-9])

    elsewhere = maker()
    sheet_names(elsewhere)
    for name, news in ("cut", "is damaged"), ("saved", "Added 2 new"), ("saved", "Added 0 new"):
        give_file(elsewhere, "Open saved sheets", f"{name}.json")
        expect(elsewhere.locator("#sheets-news")).to_contain_text(news)
    press(elsewhere, "Open pets.csv")
    assert download(elsewhere, "Download PDF") == pdf


def test_what_1_1_kept_opens_with_its_table(maker):
    page = maker()
    kept = json.loads((FIXTURES / "v1.1-browser/maker.json").read_text())
    page.evaluate(
        """async ({ localStorage: fields, files }) => {
            const opening = indexedDB.open("wordgames-maker");
            opening.onupgradeneeded = () => {
                const store = opening.result.createObjectStore("files");
                for (const [slot, { name, text }] of Object.entries(files)) {
                    store.put({ name, bytes: new TextEncoder().encode(text) }, slot);
                }
            };
            await new Promise((resolve) => (opening.onsuccess = resolve));
            Object.assign(localStorage, fields);
        }""",
        kept,
    )
    for _ in range(2):
        page.reload()
        shows(page, "2 puzzles")
    assert "Example Press" in text_of(download(page, "Download PDF"))[0]
    assert len(sheet_names(page)) == 2
    page.get_by_role("button", name="Open Ponds").last.click()
    shows(page, "9 × 9, 2 words")
    assert "It floats (5)" in text_of(download(page, "Download PDF"))[0]


def test_what_2_0_saved_linked_to_and_kept_opens(maker, maker_address, visit):
    kept = json.loads((FIXTURES / "v2-browser/maker.json").read_text())
    linked = visit(f"{maker_address}#{kept['link']}")
    assert "It wades (5)" in text_of(download(linked, "Download PDF"))[0]

    from_file = maker()
    sheet_names(from_file)
    give_file(from_file, "Open saved sheets", FIXTURES / "v2-browser/sheets.json")
    expect(from_file.locator("#sheets-news")).to_contain_text("Added 2 new")

    # A page of the same site, on which the maker has not yet made its database.
    from_browser = visit(f"{maker_address}THIRD-PARTY.txt")
    from_browser.evaluate(
        """async (stores) => {
            const opening = indexedDB.open("wordgames-sheets", 1);
            opening.onupgradeneeded = () => {
                for (const [name, items] of Object.entries(stores)) {
                    const store = opening.result.createObjectStore(name, { keyPath: "id" });
                    for (const it of items) {
                        store.put(it.bytes ? { ...it, bytes: new Uint8Array(it.bytes) } : it);
                    }
                }
            };
            await new Promise((resolve) => (opening.onsuccess = resolve));
        }""",
        kept["stores"],
    )
    from_browser.goto(maker_address)
    for page in from_file, from_browser:
        assert {"River", "pets.csv"} <= set(sheet_names(page))
        press(page, "Open pets.csv")
        assert "It quacks" in text_of(download(page, "Download PDF"))[0]


def test_a_link_gives_the_same_puzzle_and_typing_leaves_the_address_alone(maker, visit):
    page = maker()
    page.evaluate("""() => {
        const replace = history.replaceState.bind(history);
        window.calls = 0;
        history.replaceState = (...values) => (calls++, replace(...values));
    }""")
    use_theme(page, "picture fruits", "Fruits")
    page.get_by_label("Shape").select_option("heart")
    page.get_by_label("Name and date").uncheck()
    pdf = download(page, "Download PDF")
    press(page, "Copy link")
    assert download(visit(page.url, locale="de-DE", **PHONE), "Download PDF") == pdf
    page.get_by_label("Title", exact=True).press_sequentially("and a long title")
    assert page.evaluate("calls") == 2 and "#" not in page.url


def test_a_browser_that_keeps_nothing_is_said_to_and_the_maker_still_works(maker):
    page = maker()
    page.add_init_script("indexedDB.open = () => { throw new DOMException('denied'); }")
    page.reload()
    page.fill("#words", MINE)
    shows(page, "3 words")
    expect(page.locator("#unsaved")).to_be_visible()
    assert sheet_names(page) == ["stoat, weasel, ferret"]


def test_a_change_is_kept_though_the_page_is_left_at_once(maker):
    page = maker(words=MINE, seed=1)
    for title in map(str, range(8)):
        with page.expect_navigation():
            page.get_by_label("Title", exact=True).evaluate(
                """(field, title) => {
                    for (field.value of ["x", "xy", title]) field.dispatchEvent(new Event("input"));
                    location.reload();
                }""",
                title,
            )
        expect(page.get_by_label("Title", exact=True)).to_have_value(title, timeout=5000)
