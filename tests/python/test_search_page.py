"""The page on which a word search is played, in a real headless Chromium."""

import io

import pdfplumber
import pytest
from playwright.sync_api import expect

import wordgames
from browsing import ATTACK, PHONE, SIDEWAYS, assert_stays_text, is_in_view
from support import FIXTURES, words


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
    assert page.locator("#found line").count() == 12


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
    at = after("Control+Home")
    for cell in [end for word in puzzle.words for end in (word.start, word.end)]:
        down, right = cell[0] - at[0], cell[1] - at[1]
        keys = ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right
        at = after(*(f"Arrow{key}" for key in keys), "Enter")
    assert len(struck(page)) == 5 and page.get_by_role("grid", name="Word Search").count() == 1


def test_the_page_credits_words_as_the_library_does_and_says_so_in_words(show):
    puzzle = wordgames.Puzzle.from_json((FIXTURES / "v1/puzzle.json").read_text())
    page, game = show(puzzle.render("html")), wordgames.SearchGame(puzzle)
    for start, end in [((3, 4), (3, 1)), ((3, 4), (3, 1)), ((0, 0), (2, 0)), ((2, 0), (2, 3))]:
        drag(page, start, end)
        assert f" {game.select(start, end)}!" in page.inner_text("#status")
    assert "noon" in page.inner_text("#secrets")
    assert cell_at(page, (2, 0)).get_attribute("aria-label") == "N, Found: sun, Found: noon"
    drag(page, (1, 1), (1, 4))
    assert "No word there." in page.inner_text("#status")


def test_neither_a_stray_tap_nor_a_pinch_puts_taps_out_of_step(show):
    puzzle = cafe(size=20)
    first, second, third = puzzle.words[:3]
    page = show(puzzle.render("html"), **PHONE)
    tap(page, (0, 19), first.start, first.end)
    tap(page, second.start, second.start, second.end)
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
        ends = [float(page.get_attribute("#hinted line", name)) for name in ("y2", "x2")]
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
    assert "☐" in page.evaluate("getComputedStyle(list.firstElementChild, '::before').content")
    style = cell_at(page, (0, 0)).evaluate("it => ({ ...getComputedStyle(it) })")
    assert float(style["fontSize"].removesuffix("px")) >= 23.9 and style["boxShadow"] != "none"
    assert page.evaluate("document.fonts.ready.then(([font]) => font.status)") == "loaded"
    page.get_by_role("button", name="Answer key").click()
    assert page.locator("#found line").count() == 2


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
