"""The pages on which the other kinds are played, in a real headless Chromium."""

import json

import pytest
from playwright.sync_api import expect

import wordgames
from browsing import (
    ATTACK,
    PHONE,
    assert_stays_text,
    cell_at,
    focus_by_keys,
    is_in_view,
    middle,
    status,
    tap,
)
from support import FIXTURES

TYPED = ["crossword", "fill-in", "scramble"]


def pets(kind, **options):
    return wordgames.make(kind, theme="pets", pick=7, seed=1, **options)


def box(page, cell):
    return page.locator(f'[data-box="{cell[0]},{cell[1]}"]')


def cells_with(page, selector):
    names = page.locator(selector).evaluate_all("all => all.map((it) => it.dataset.box)")
    return {tuple(map(int, name.split(","))) for name in names}


def current_word(page, puzzle):
    [word] = [it for it in puzzle.words if set(it.cells) == cells_with(page, ".in-word")]
    return word


def choose(page, word):
    box(page, word.cells[0]).tap()
    if cells_with(page, ".in-word") != set(word.cells):
        box(page, word.cells[0]).tap()


def written(page, word):
    return "".join(box(page, cell).text_content() or "_" for cell in word.cells)


def compose(page, *drafts, settled=None):
    session = page.context.new_cdp_session(page)
    for text in drafts:
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        session.send("Input.imeSetComposition", {"text": text, **ends})
    if settled:
        session.send("Input.insertText", {"text": settled})


@pytest.mark.parametrize("kind", TYPED)
def test_a_typed_puzzle_is_finished_by_keyboard_alone(show, kind):
    puzzle = pets(kind, message="eat")
    page = show(puzzle.render("html"))
    while not page.locator("#entry").evaluate("it => it === document.activeElement"):
        page.keyboard.press("Tab")
    for _ in puzzle.words:
        if "Solved" not in status(page):
            page.keyboard.press("Home")
            page.keyboard.type(current_word(page, puzzle).text)
    assert status(page) == "Solved! The circled letters spell a message: eat"
    page.reload()
    assert page.inner_text("#message") == "eat"


def test_a_crossword_is_finished_by_touch_with_its_clue_above_the_keyboard(show):
    puzzle = wordgames.make("crossword", theme="pets", pick=15, seed=1)
    page = show(puzzle.render("html"), **PHONE)
    choose(page, puzzle.words[0])
    page.set_viewport_size({"width": 360, "height": 330})
    expect(page.locator("h1")).to_be_hidden()
    for word in puzzle.words:
        choose(page, word)
        assert word.clue in page.inner_text("#clue")
        assert is_in_view(page.locator("#typing label, td.current"))
        page.keyboard.insert_text(word.text)
    assert status(page) == "Solved!"


def test_a_fill_in_is_finished_by_tapping_its_list(show):
    puzzle = pets("fill-in")
    page = show(puzzle.render("html"), **PHONE)
    for word in puzzle.words:
        choose(page, word)
        page.locator("#list").get_by_text(word.text, exact=True).tap()
        assert word.text in page.locator("li.done").all_inner_texts()
    assert status(page) == "Solved!"


def test_a_scramble_is_finished_by_tapping_its_letters(show):
    puzzle = pets("scramble")
    page = show(puzzle.render("html"), **PHONE)
    for done, word in enumerate(puzzle.words, 1):
        for letter in word.text.upper().replace(" ", ""):
            page.locator("#keys button", has_text=letter).first.tap()
        assert status(page).startswith(f"{done} / 7 · Yes!" if done < 7 else "Solved!")


def test_a_crossword_moves_as_newspaper_apps_do(show):
    puzzle = wordgames.make("crossword", {"house": "A home", "hat": "On a head"}, seed=1)
    across, down = sorted(puzzle.words, key=lambda it: it.direction)
    page = show(puzzle.render("html"), **PHONE)

    def after(*keys):
        for key in keys:
            page.keyboard.press(key)
        return current_word(page, puzzle).text, *cells_with(page, "td.current")

    box(page, across.cells[1]).tap()
    assert after("ArrowLeft") == (across.text, (0, 0))
    assert f"1 Across {across.clue}" in status(page) and status(page).endswith("blank")
    box(page, (0, 0)).tap()
    assert after() == (down.text, (0, 0))
    assert after("ArrowRight") == (across.text, (0, 0))
    assert after("x", " ", "!", "y") == (across.text, (0, 2))
    assert after("Backspace") == (across.text, (0, 1)) and written(page, across)[:2] == "X_"
    assert after("Tab") == (down.text, (1, 0))
    assert after("ArrowDown", "Shift+Tab") == (across.text, (0, 1))
    after("Escape")
    expect(page.get_by_role("button", name="Check")).to_be_focused()


def test_checks_and_reveals_count_as_hints(show):
    puzzle = wordgames.make("crossword", {"house": "A home", "hat": "On a head"}, seed=1)
    house, hat = puzzle.words
    page = show(puzzle.render("html", hints=2), **PHONE)
    for word, text in (house, "horse"), (hat, "hat"):
        choose(page, word)
        page.keyboard.type(text)
    assert "Not right yet." in status(page)
    page.get_by_role("button", name="Check (2)").tap()
    assert "Wrong letters: 1" in status(page) and cells_with(page, ".wrong") == {house.cells[2]}
    page.get_by_role("button", name="Reveal (1)").tap()
    assert status(page) == "Solved!" and cells_with(page, ".fixed") == {house.cells[2]}
    assert b'id="check"' not in puzzle.render("html", hints=0)


@pytest.mark.parametrize(
    ("words", "options"),
    [
        (["año", "árbol", "niño"], {"language": "es"}),
        (["élève", "forêt", "été"], {"language": "fr", "fold_accents": True}),
        (["Größe", "Köln", "Eis"], {"language": "de", "fold_accents": True}),
        (["ışık", "iki", "kış"], {"language": "tr"}),
        (["ijsje", "wijn", "nest"], {"language": "nl", "tiles": "ij"}),
        (["שלום", "מלון", "לחם"], {}),
        (["किताब", "बकरी", "क्षमा"], {}),
        (["3.14", "-15", "541"], {}),
    ],
    ids=str,
)
def test_words_are_typed_as_they_are_written(show, words, options):
    puzzle = wordgames.make("crossword", dict.fromkeys(words, "A clue"), seed=1, **options)
    page = show(puzzle.render("html"), **PHONE)
    for word in puzzle.words:
        choose(page, word)
        for key in word.text:
            page.keyboard.insert_text(key)
        assert written(page, word) == "".join(puzzle.rows[row][at] for row, at in word.cells)
    expect(page.locator("#ending")).to_be_visible()


def test_accented_letters_have_keys_on_the_screen(show):
    puzzle = wordgames.make("crossword", {"año": "Year", "oso": "Bear"}, language="es", seed=1)
    page = show(puzzle.render("html"), **PHONE)
    choose(page, puzzle.words[0])
    page.keyboard.type("a")
    page.get_by_role("button", name="Ñ").tap()
    page.keyboard.type("o")
    assert written(page, puzzle.words[0]) == "AÑO"


def test_an_input_method_shows_its_draft_and_settles_several_letters(show):
    puzzle = wordgames.make("crossword", {"さくら": "はな", "くるま": "のりもの"}, seed=1)
    first, second = puzzle.words
    page = show(puzzle.render("html"), **PHONE)
    choose(page, first)
    compose(page, "s", "さ", "さk")
    assert written(page, first) == "さK_"
    compose(page, "さく", "さくら", settled="さくら")
    choose(page, second)
    compose(page, "く", "くる", "くるま")
    expect(page.locator("#ending")).to_be_visible()


@pytest.mark.parametrize("directions", ["n,e,s,w", "all"])
def test_a_snake_is_traced_by_drag_taps_and_keys(show, directions):
    puzzle = pets("snake", directions=directions)
    page = show(puzzle.render("html"), **PHONE)
    session = page.context.new_cdp_session(page)
    for word in puzzle.words[:3]:
        for nth, cell in enumerate(word.cells):
            points = [dict(zip("xy", middle(page, cell), strict=True))]
            kind = "touchMove" if nth else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        assert f"Found {word.text}!" in status(page)
    for word in puzzle.words[3:]:
        tap(page, *word.cells[::-1])
    assert status(page).startswith("You found them all!")

    page = show(puzzle.render("html"))
    page.keyboard.press("Tab")
    for word in puzzle.words:
        for cell in word.cells:
            focus_by_keys(page, cell)
            page.keyboard.press("Enter")
            assert cell_at(page, cell).text_content() in status(page) or cell == word.cells[-1]
    assert status(page).startswith("You found them all!")


def test_a_snakes_hints_show_more_of_its_path(show):
    puzzle = wordgames.make("snake", {"otter": "It floats", "newt": "It swims"}, seed=1)
    page = show(puzzle.render("html", show="clues"))
    for letters in "O", "O T T", "O T T E R":
        page.click("#hint")
        assert status(page).endswith(f"It floats (5) starts at {letters}")


@pytest.mark.parametrize("way", ["tap", "keys"])
def test_a_match_is_finished(show, way):
    puzzle = pets("match")
    page = show(puzzle.render("html"), **PHONE)

    def use(*names):
        for name in names:
            button = page.get_by_role("button", name=name, exact=True)
            button.tap() if way == "tap" else button.press("Enter")

    use(puzzle.words[0].text, puzzle.words[1].clue)
    assert status(page) == "0 / 7 · Not right yet."
    for word in puzzle.words[:-1]:
        use(word.clue, word.text)
        assert f"Yes! {word.text} – {word.clue}" in status(page)
    page.click("#hint")
    assert status(page).startswith(f"Solved! · Hint: {puzzle.words[-1].text}")


def test_a_bingo_card_is_won_by_a_line(show):
    page = show(wordgames.make("bingo", theme="pets", seed=1).render("html"), **PHONE)
    squares = page.locator("#card > *")
    for nth in 0, 1, 6, 18:
        squares.nth(nth).tap()
    assert status(page) == ""
    squares.nth(24).press("Enter")
    assert status(page) == "You win!"


def test_a_pack_is_one_file_whose_texts_stay_text(show):
    kinds = ["search", "crossword", "fill-in", "snake", "scramble", "match", "bingo"]
    words = ["otter", "heron", "newt", "toad", "reed", "trout", "stone", "water", "tern"]
    clues = {word: f"{ATTACK} %title% {nth}" for nth, word in enumerate(words)}
    pack = wordgames.generate_pack(clues, kind=kinds, title=ATTACK, note=ATTACK, seed=1)
    page = show(pack.render("html", key="page", footer=ATTACK))
    labels = page.locator("option").all_inner_texts()
    assert labels[1::4] == ["2. Crossword", "6. Match Up"]
    for label in labels:
        page.get_by_role("combobox").select_option(label=label)
        expect(page.locator("#number")).to_have_text(f"Puzzle {label[0]}")
        for button in page.locator("#hint, #answers").all():
            button.click()
        assert page.inner_text("h1") == page.inner_text("#footer") == ATTACK
        assert_stays_text(page)


@pytest.mark.parametrize("kind", ["crossword", "snake", "match", "bingo"])
def test_damaged_progress_is_passed_over(show, kind):
    page = show(wordgames.make(kind, theme="pets", pick=9, seed=1).render("html"))
    page.locator("#hint, #card button").first.click()
    stored = '[null, 99, [99], [[99, 99], "x"], [0, 1, 2], {}, "x", [null, null]]'
    page.evaluate("stored => localStorage.setItem(localStorage.key(0), stored)", stored)
    page.reload()
    page.locator("#hint, #card button").first.click()
    expect(page.locator("#ending")).to_be_hidden()


def test_a_tap_does_not_spell_a_fill_ins_picture(show):
    puzzle = wordgames.make("fill-in", theme="picture-farm", pick=6, seed=1)
    page = show(puzzle.render("html", show="pictures"))
    before = page.inner_text("#grid")
    for item in page.locator("#list li").all():
        item.click()
    assert page.inner_text("#grid") == before


@pytest.mark.parametrize("name", ["puzzle", *TYPED, "snake", "match", "bingo"])
def test_a_page_goes_on_from_what_release_2_0_kept(show, name):
    puzzle = wordgames.AnyPuzzle.from_json((FIXTURES / f"v2/{name}.json").read_text())
    page = show(puzzle.render("html"))
    one_move = page.locator('[aria-pressed="true"]' if name == "bingo" else '#hint:has-text("(4)")')
    before = one_move.count()
    kept = json.loads((FIXTURES / "v2-browser/pages.json").read_text())[name]
    page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    page.reload()
    expect(one_move).to_have_count(before + 1)
