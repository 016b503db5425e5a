"""How the maker reads words, and lets them be corrected."""

from PIL import Image
from playwright.sync_api import expect

from making import choose, download, drop, give_file, press, shows, text_of, use_theme


def rows(page, summary):
    """The table, once the words are read as `summary` says."""
    expect(page.locator("#read")).to_contain_text(summary)
    cells = page.locator("#rows td:nth-child(-n+2) input").evaluate_all(
        "all => all.map((it) => it.value)"
    )
    return dict(zip(cells[:-2:2], cells[1::2], strict=False))


def test_typed_words_are_read_as_the_library_reads_them_and_any_may_have_a_dash(maker):
    page = maker()
    page.fill("#words", "otter: floats\nheron: tall bird\nnewt: small - very small")
    assert rows(page, "3 words, 3 clues")["newt"] == "small - very small"
    page.fill("#words", "Size: 9x8\ncat\ndog – It barks, loudly\nowl")
    assert rows(page, "3 words, 1 clue") == {"cat": "", "dog": "It barks, loudly", "owl": ""}
    shows(page, "9 × 8")
    page.fill("#words", "Polar bear\ndog – It barks\nowl - It hoots")
    assert "Polar bear" in rows(page, "3 words, 2 clues")


def test_the_readers_choices_are_buttons_and_belong_to_their_list(maker):
    page = maker()
    page.fill("#words", "7 x 8 = 56\n6 x 7 = 42")
    press(page, "Read words and clues")
    assert rows(page, "2 clues · read your way") == {"56": "7 x 8", "42": "6 x 7"}
    page.fill("#words", "gato,kitten\nperro,puppy")
    press(page, "Take the words from column 2")
    assert list(rows(page, "2 words")) == ["kitten", "puppy"]
    page.fill("#words", "cat dog hen pig cow")
    press(page, "Split it into words")
    shows(page, "5 words")
    page.get_by_text("More puzzle options").click()
    page.get_by_label("Secret words").fill("fox")
    page.get_by_label("Words to use").fill("4")
    page.reload()
    expect(page.locator(".in-force").first).to_have_text("Words to use · Secret words")
    page.fill("#words", "polar bear\nsea lion")
    assert list(rows(page, "2 words")) == ["polar bear", "sea lion"]
    expect(page.locator(".in-force").first).to_be_empty()
    page.click("#read")
    page.locator("#reader-choices").get_by_role("button", name="Leave it out").click()
    assert list(rows(page, "1 word")) == ["sea lion"]


def test_a_title_and_a_language_that_came_with_words_leave_with_them(maker):
    page = maker()
    page.fill("#words", "cat\ndog")
    expect(page.get_by_label("Title", exact=True)).to_have_value("")
    use_theme(page, "es comida", "La comida")
    assert "Busca" in text_of(download(page, "Download PDF"))[0]
    choose(page, "Text")
    page.fill("#words", "bread\nmilk")
    shows(page, "2 words")
    assert "Word Search\nFind the words" in text_of(download(page, "Download PDF"))[0]


def test_a_dropped_table_offers_its_clues_and_a_bad_file_is_an_error(maker):
    page = maker()
    drop(page, "list.csv", "word;clue\ncafé;Hot, black\ntea;Green\n".encode("utf-16"))
    press(page, "Show the clues")
    assert rows(page, "list.csv") == {"café": "Hot, black", "tea": "Green"}
    assert "Hot, black (4)" in text_of(download(page, "Download PDF"))[0]
    drop(page, "picture.gif", b"GIF89a" + bytes(40))
    expect(page.locator("#problem")).to_contain_text("picture")


def test_words_clues_and_pictures_are_edited_in_the_table(maker):
    page = maker(words="cat - It purrs\ndog - It barks", kind="match", seed=1)
    choose(page, "Table")
    page.get_by_label("Word 2").fill("hound")
    page.get_by_label("Word 2").press("Enter")
    page.keyboard.type("7 - 3")
    page.keyboard.press("Tab")
    page.keyboard.type("Four, in all")
    page.get_by_label("Emoji 1").fill("🐈")
    Image.new("RGB", (900, 900), "red").save("red.png")
    give_file(page, "Choose an image for row 2", "red.png")
    edited = {"cat": "It purrs", "hound": "It barks", "7 - 3": "Four, in all"}
    assert rows(page, "3 clues, 2 pictures") == edited
    press(page, "Remove row 1")
    shows(page, "2 words")
    press(page, "Undo")
    shows(page, "3 words")
    choose(page, "Text")
    page.locator("#words").press("Control+End")
    page.keyboard.type("\nowl,It hoots")
    assert rows(page, "4 clues, 2 pictures") == edited | {"owl": "It hoots"}
    page.get_by_label("The list shows").select_option("pictures")
    pdf = download(page, "Download PDF")
    assert b"/Subtype/Image" in pdf and "🐈" in text_of(pdf)[0]
