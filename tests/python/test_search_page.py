"""The page on which a word search is played, in a real headless Chromium."""

import io
import json
import re
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image
from playwright.sync_api import expect

import wordgames
from browsing import (
    ATTACK,
    PHONE,
    SIDEWAYS,
    assert_stays_text,
    cell_at,
    drag,
    focus_by_keys,
    is_in_view,
    middle,
    status,
    struck,
    tables_of,
    tap,
    touch,
)
from support import FIXTURES, words


def cafe(**options):
    return wordgames.generate(words("cafe12"), **{"directions": "all", "seed": 1, **options})


def test_a_page_is_solved_by_mouse_and_survives_a_reload(show):
    puzzle = cafe(message="time for a break")
    page = show(puzzle.render("html"))
    for word in puzzle.words[:6]:
        drag(page, word.end, word.start)
    drag(page, puzzle.words[6].start, puzzle.words[6].cells[-2])
    page.reload()
    assert struck(page) == words("cafe12")[:6] and page.inner_text("#message") == ""
    for word in puzzle.words[6:]:
        page.mouse.click(*middle(page, word.start))
        page.mouse.click(*middle(page, word.end))
    assert "You found them all!" in page.get_by_role("status").inner_text()
    assert page.inner_text("#message") == "time for a break"
    assert page.locator("#found polyline").count() == 12


def test_starting_again_asks_first(show):
    puzzle = cafe()
    page = show(puzzle.render("html"))
    drag(page, puzzle.words[0].start, puzzle.words[0].end)
    page.once("dialog", lambda question: question.dismiss())
    page.get_by_role("button", name="Start again").click()
    assert struck(page) == ["amazing"]
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Start again").click()
    page.reload()
    assert struck(page) == []


def test_a_shaped_page_is_solved_by_keyboard_alone(show):
    puzzle = wordgames.generate(words("cafe12")[:5], shape="ring", directions="all", seed=1)
    page = show(puzzle.render("html"))

    def after(*keys):
        for key in keys:
            page.keyboard.press(key)
        return page.evaluate(
            "[document.activeElement.parentNode.rowIndex, document.activeElement.cellIndex]"
        )

    last = puzzle.width - 1
    assert after("Tab", "Enter", "Escape", "ArrowDown", "End") == [1, last]
    assert (after("Home"), after("Control+End")) == ([1, 0], [puzzle.height - 1, last])
    after("Control+Home")
    for cell in [end for word in puzzle.words for end in (word.start, word.end)]:
        focus_by_keys(page, cell)
        after("Enter")
    assert len(struck(page)) == 5 and page.get_by_role("grid", name="Word Search").count() == 1


def test_the_page_credits_words_as_the_library_does_and_says_so_in_words(show):
    puzzle = wordgames.Puzzle.from_json((FIXTURES / "v1/puzzle.json").read_text())
    page, game = show(puzzle.render("html")), wordgames.SearchGame(puzzle)
    for start, end in [((3, 4), (3, 1)), ((3, 4), (3, 1)), ((0, 0), (2, 0)), ((2, 0), (2, 3))]:
        drag(page, start, end)
        assert f" {game.select(start, end)}!" in page.inner_text("#status")
    assert "noon" in page.inner_text("#unlisted")
    assert cell_at(page, (2, 0)).get_attribute("aria-label") == "N, Found: sun, Found: noon"
    drag(page, (1, 1), (1, 4))
    assert "No word there." in page.inner_text("#status")


def test_neither_a_stray_tap_nor_a_pinch_puts_taps_out_of_step(show):
    puzzle = cafe(size=20)
    first, second, third = puzzle.words[:3]
    page = show(puzzle.render("html"), **PHONE)
    tap(page, (0, 19), first.start, first.end)
    tap(page, second.start, second.start, second.start, second.end)
    touch(page, [(100, 200), (150, 200)], [(260, 200), (210, 200)])
    tap(page, third.end, third.start)
    assert struck(page) == words("cafe12")[:3]


def test_a_drag_may_wander_and_overshoot(show):
    puzzle = cafe(size=20)
    page = show(puzzle.render("html"), **PHONE)
    for word in puzzle.words:
        (x, y), (end_x, end_y) = middle(page, word.start), middle(page, word.end)
        right, down = (end_x > x + 1) - (end_x < x - 1), (end_y > y + 1) - (end_y < y - 1)
        touch(page, [(x, y), (end_x + 19 * right + 7 * down, end_y + 19 * down - 7 * right)])
    assert len(struck(page)) == 12


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_phone_shows_the_whole_grid_every_word_and_the_ending(show, device):
    options = {"size": 20, "message": "well done", "pad_message": True, "seed": 1}
    puzzle = wordgames.generate(words("everyday30"), **options)
    page = show(puzzle.render("html"), **device)
    assert is_in_view(page.locator("#grid")) and is_in_view(page.locator("#list li"))
    assert cell_at(page, (0, 0)).evaluate("it => parseFloat(getComputedStyle(it).fontSize)") > 13
    for word in puzzle.words:
        page.locator("#restart").scroll_into_view_if_needed()
        drag(page, word.start, word.end)
    assert is_in_view(page.locator("#message")) and page.inner_text("#message") == "well done"


def test_a_wide_grid_zooms_and_pans_and_is_still_dragged_on(show):
    puzzle = cafe(size=40)
    page = show(puzzle.render("html"), **PHONE)

    def state():
        return cell_at(page, (0, 0)).bounding_box()["width"], page.evaluate("scroller.scrollLeft")

    size, _ = state()
    touch(page, [(250, 150), (150, 150)], [(250, 300), (150, 300)])
    assert state()[0] == pytest.approx(size, abs=1) and state()[1] > 80
    touch(page, [(150, 200), (120, 200)], [(210, 200), (240, 200)])
    assert state()[0] > 1.7 * size and page.evaluate("visualViewport.scale") == 1
    word = puzzle.words[1]
    cell_at(page, word.cells[1]).evaluate(
        "it => it.scrollIntoView({block: 'center', inline: 'center'})"
    )
    touch(page, [middle(page, word.start), middle(page, word.end)])
    assert struck(page) == [word.text]
    page.get_by_role("button", name="Move the grid").click()
    before = state()
    touch(page, [(100, 200), (250, 200)] if before[1] > 100 else [(250, 200), (100, 200)])
    assert state()[1] != before[1]
    for _ in range(4):
        page.locator("#zoom-out").evaluate("it => it.click()")
    assert is_in_view(page.locator("#grid"))


def test_hints_tell_more_each_time_and_keep_a_clues_answer_back(show):
    puzzle = wordgames.generate({"otter": "It floats"}, seed=1)
    page, (word,) = show(puzzle.render("html", clues=True)), puzzle.words
    for row, column in [word.start, word.cells[1], word.end, word.end]:
        page.get_by_role("button", name="Hint").click()
        last = page.locator("#hinted circle").last
        ends = [float(last.get_attribute(name)) for name in ("cy", "cx")]
        assert ends == [row + 0.5, column + 0.5]
    assert "It floats" in page.inner_text("#status") and "otter" not in page.inner_text("main")


def test_two_tabs_add_to_each_others_progress(show):
    puzzle = cafe()
    one = show(puzzle.render("html"))
    other = one.context.new_page()
    other.goto(one.url)
    drag(one, puzzle.words[0].start, puzzle.words[0].end)
    expect(other.locator("#list s")).to_have_count(1)
    drag(other, (0, 0), (0, 1))
    drag(other, puzzle.words[1].start, puzzle.words[1].end)
    expect(one.locator("#list s")).to_have_count(2)
    one.reload()
    assert struck(one) == words("cafe12")[:2]


@pytest.mark.parametrize("stored", ["{", "7", '[null, [99], [0, 1, 2], [0, [0, 0], [9, 9]], "x"]'])
def test_damaged_progress_starts_afresh(show, stored):
    puzzle = cafe()
    page = show(puzzle.render("html"))
    page.get_by_role("button", name="Hint").click()
    page.evaluate("stored => localStorage.setItem(localStorage.key(0), stored)", stored)
    page.reload()
    drag(page, puzzle.words[1].start, puzzle.words[1].end)
    assert struck(page) == ["zoo"]


def test_a_long_word_is_not_broken_in_the_list(show):
    page = show(wordgames.generate(["counterrevolutionaries", "ox"]).render("html"), **PHONE)
    assert page.locator("#list bdi").first.evaluate("it => it.getClientRects().length") == 1


@pytest.mark.parametrize(
    ("name", "size", "paper"),
    [("everyday30", 20, "a4"), ("elements118", 32, "letter"), ("cafe12", (12, 30), "a5")],
)
def test_printing_takes_one_sheet_of_the_paper_asked_for(show, name, size, paper):
    puzzle = wordgames.generate(words(name), size=size, title="Title", note="A note.", seed=1)
    page = show(puzzle.render("html", paper=paper, name_line=True))
    (sheet,) = pdfplumber.open(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert sheet.width == pytest.approx({"a4": 595, "letter": 612, "a5": 420}[paper], abs=2)
    assert all(text in sheet.extract_text() for text in ["Name", words(name)[-1], "A note."])


def test_the_page_options_show(show):
    puzzle = wordgames.generate({"otter": "It floats", "newt": "It swims"}, size=20, seed=1)
    options = dict.fromkeys(["clues", "word_bank", "tick_boxes", "cell_lines", "large_print"], True)
    page = show(puzzle.render("html", font="beginner", key="page", **options), **PHONE)
    assert "newt · otter" in page.inner_text("#bank")
    assert "☐" in page.evaluate("getComputedStyle(list.querySelector('li'), '::before').content")
    style = cell_at(page, (0, 0)).evaluate("it => ({ ...getComputedStyle(it) })")
    assert float(style["fontSize"].removesuffix("px")) >= 23.9 and style["boxShadow"] != "none"
    assert page.evaluate("document.fonts.ready.then(([font]) => font.status)") == "loaded"
    page.get_by_role("button", name="Answer key").click()
    assert page.locator("#found polyline").count() == 2


def test_a_right_to_left_message_ends_on_its_left(show):
    puzzle = wordgames.generate(["שלום"], message="כל הכבוד!", pad_message=True, seed=1)
    page = show(puzzle.render("html"))
    drag(page, puzzle.words[0].start, puzzle.words[0].end)
    first, mark = page.evaluate("""[0, 8].map((at) => {
        const range = new Range();
        range.setStart(message.firstChild, at);
        range.setEnd(message.firstChild, at + 1);
        return range.getBoundingClientRect().left;
    })""")
    assert mark < first


def test_a_word_of_a_passage_is_struck_where_it_stands(show):
    puzzle = wordgames.generate(passage="An *otter* met a *newt*.", seed=1)
    page = show(puzzle.render("html"))
    drag(page, puzzle.words[1].start, puzzle.words[1].end)
    assert page.locator("#panel b s").all_inner_texts() == ["newt"]


def test_a_book_is_one_page_with_a_chooser_and_progress_for_each_puzzle(show):
    book = wordgames.generate_book({"Pets": ["cat", "dog"], ATTACK: ["otter", "newt"]}, seed=1)
    page = show(book.render("html"), **PHONE)
    page.get_by_role("combobox").select_option(label=f"2. {ATTACK}")
    expect(page.locator("h1")).to_have_text(ATTACK)
    drag(page, book[1].words[0].start, book[1].words[0].end)
    page.reload()
    assert struck(page) == ["otter"]
    page.get_by_role("combobox").select_option(index=0)
    expect(page.locator("#list li")).to_have_text(["cat", "dog"])
    assert struck(page) == []
    assert_stays_text(page)


def test_a_title_a_clue_and_a_message_stay_text(show):
    texts = {"title": ATTACK, "message": ATTACK}
    puzzle = wordgames.generate({"cat": ATTACK}, **texts, pad_message=True, seed=1)
    page = show(puzzle.render("html", clues=True))
    page.get_by_role("button", name="Hint").click()
    drag(page, puzzle.words[0].start, puzzle.words[0].end)
    assert page.title() == page.inner_text("h1") == page.inner_text("#message") == ATTACK
    assert ATTACK in struck(page)[0]
    assert_stays_text(page)


def test_pictures_ask_for_the_words(show):
    puzzle = wordgames.generate(theme="picture-farm", pick=5, seed=1)
    page = show(puzzle.render("html", show="pictures"))
    assert page.locator("#list svg.picture").count() == 5
    assert not any(word.text in page.inner_text("#list") for word in puzzle.words)


def test_a_page_with_clues_has_progress_of_its_own_and_what_1_1_kept_opens(show):
    puzzle = wordgames.Puzzle.from_json((FIXTURES / "v1.1/puzzle.json").read_text())
    kept = json.loads((FIXTURES / "v1.1-browser/search-page.json").read_text())
    page = show(puzzle.render("html"))
    first, second = puzzle.words[:2]
    drag(page, second.start, second.end)
    Path("page.html").write_bytes(puzzle.render("html", show="scrambled", paper="a4"))
    page.reload()
    assert struck(page) == []
    page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    page.reload()
    assert first.text in page.inner_text("#list .found") and len(struck(page)) == 1


@pytest.mark.parametrize("options", [{"font": "beginner"}, {"large_print": True}], ids=str)
def test_neither_a_tall_font_nor_large_print_hides_anything_on_a_phone(show, options):
    page = show(cafe(size=11).render("html", **options), **PHONE)
    page.evaluate("document.fonts.ready")
    page.get_by_role("button", name="Hint").click()
    assert is_in_view(page.locator("#grid, #status, #hint"))
    assert page.evaluate("scroller.scrollHeight <= scroller.clientHeight + 1")
    assert page.locator("#status").bounding_box()["width"] > 140


def test_a_class_set_has_its_number_on_paper_and_remembers_the_last_one_played(show):
    copies = wordgames.generate_copies(["otter", "heron"], copies=30, seed=1, title="At the Pond")
    page = show(copies.render("html"), **PHONE)
    address, chooser = page.url, page.get_by_role("combobox", name="Choose a puzzle")
    chooser.select_option(label="Puzzle 27")
    expect(page).to_have_url(f"{address}#27")
    assert chooser.evaluate("it => it.scrollWidth <= it.clientWidth")
    assert "Puzzle 27" in pdfplumber.open(io.BytesIO(page.pdf())).pages[0].extract_text()
    page.goto(address)
    expect(chooser).to_have_value("27")
    page.goto(f"{address}#31")
    expect(page.get_by_role("status")).to_have_text("There is no puzzle 31.")


def test_a_scattered_message_is_circled_and_announced_only_at_the_end(show):
    puzzle = wordgames.generate(["otter"], message="hi", scatter_message=True, size=8, seed=1)
    page = show(puzzle.render("html"))
    circle = cell_at(page, puzzle.message_cells[0])
    expect(circle).to_have_css("box-shadow", "none")
    page.emulate_media(media="print")
    expect(circle).not_to_have_css("box-shadow", "none")
    expect(page.locator("#blanks i:visible")).to_have_count(2)
    page.emulate_media(media="screen")
    drag(page, puzzle.words[0].start, puzzle.words[0].end)
    expect(circle).not_to_have_css("box-shadow", "none")
    assert status(page).endswith("The circled letters spell a message: hi")


def test_a_drag_that_rests_at_the_edge_scrolls_and_the_mouse_pans(show):
    page = show(cafe(size=60).render("html"), viewport={"width": 500, "height": 700})
    page.mouse.move(*middle(page, (3, 3)))
    page.mouse.down()
    page.mouse.move(490, middle(page, (3, 3))[1])
    page.wait_for_function("() => scroller.scrollLeft > 200")
    page.mouse.up()
    before = page.evaluate("scroller.scrollLeft")
    page.get_by_role("button", name="Move the grid").click()
    page.mouse.move(100, 200)
    page.mouse.down()
    page.mouse.move(200, 200, steps=3)
    page.mouse.up()
    assert page.evaluate("scroller.scrollLeft") == pytest.approx(before - 100, abs=2)


@pytest.mark.parametrize("listed", [["கொக்கு", "பௌர்ணமி"], ["شمس", "صقر", "ضفدع"]])
def test_wide_letters_are_fitted_to_their_cells(show, listed):
    page = show(wordgames.generate(listed, size=14, seed=1).render("html"), **PHONE)
    assert page.locator("#grid td").evaluate_all("""cells => cells.every((cell) => {
        const text = new Range();
        text.selectNodeContents(cell);
        return text.getBoundingClientRect().width <= cell.getBoundingClientRect().width;
    })""")


def test_the_message_waits_for_a_secret_word_which_can_be_hinted(show):
    puzzle = wordgames.generate(["otter"], secret="newt", message="hi", pad_message=True, seed=1)
    page, (otter, newt) = show(puzzle.render("html")), puzzle.words
    drag(page, otter.start, otter.end)
    assert "Secret words left: 1" in status(page) and "message" not in status(page)
    page.get_by_role("button", name="Hint").click()
    assert "A secret word starts at N" in status(page)
    drag(page, newt.start, newt.end)
    assert status(page).endswith("message: hi")


@pytest.mark.parametrize(("listing", "where"), [("clues", "#list"), ("none", "#unlisted")])
def test_an_answer_is_shown_once_it_is_found(show, listing, where):
    puzzle = wordgames.generate({"sun": "It makes a day sunny"}, seed=1)
    page = show(puzzle.render("html", show=listing))
    drag(page, puzzle.words[0].start, puzzle.words[0].end)
    assert "sun\xa0✓" in page.inner_text(where)


def test_a_hint_can_be_followed_and_hints_can_be_limited(show):
    clue = "It floats on its back in the river, and cracks shells on a stone that it keeps " * 2
    puzzle = wordgames.generate({"otter": clue, "newt": "It swims"}, size=12, seed=1)
    page = show(puzzle.render("html", show="clues", hints=3), **PHONE)
    for left in 3, 2, 1:
        page.get_by_role("button", name=f"Hint ({left})").press("Enter")
    expect(cell_at(page, puzzle.words[0].start)).to_be_focused()
    assert re.search("starts at O . R$", status(page)) and is_in_view(page.locator("#status"))
    assert page.locator("#marks polyline").count() == 0
    expect(page.locator("#hint")).to_be_disabled()
    assert b'id="hint"' not in puzzle.render("html", hints=0)


def test_it_can_be_played_in_forced_colours_and_at_four_times_the_size(show):
    puzzle = cafe()
    page = show(
        puzzle.render("html"), forced_colors="active", viewport={"width": 320, "height": 256}
    )
    word = puzzle.words[1]
    for cell in word.start, word.end:
        cell_at(page, cell).click()
    assert page.evaluate("panel.clientHeight >= list.clientHeight")
    pixels = Image.open(io.BytesIO(cell_at(page, word.cells[1]).screenshot())).convert("HSV")
    coloured = sum(count for count, (_, tint, _) in pixels.getcolors(1 << 16) if tint > 40)
    assert coloured > pixels.width * pixels.height / 3


def test_a_second_tap_drops_a_cell_and_a_button_with_no_wording_is_left_out(show):
    page = show(cafe().render("html", wording={"restart": ""}), **PHONE)
    tap(page, (1, 1), (1, 1))
    assert page.locator("[aria-selected], #selection *, #restart").count() == 0


def test_the_source_does_not_show_the_answers():
    html = wordgames.generate({"otter": "It floats"}, message="bravo", pad_message=True).render(
        "html", show="clues"
    )
    assert b"otter" not in html.lower() and b"bravo" not in html
    assert tables_of(html)[0]["words"][0]["text"] == "otter"
