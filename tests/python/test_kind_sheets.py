"""The pages of crosswords, fill-ins and snakes, and of books that mix them."""

import csv
import io
import itertools
import json
import re
from pathlib import Path

import pdfplumber
import pytest

from printed import assert_tidy, lines, margins
from support import COMMAND, run

ANIMALS = {
    "polar bear": "White hunter of the Arctic ice",
    "aye-aye": "Lemur with a long finger",
    "otter": "It floats on its back",
    "heron": "Tall wading bird",
    "elephant": "The largest animal on land",
    "giraffe": "It browses the tops of trees",
    "kangaroo": "It carries its young in a pouch",
    "penguin": "Flightless bird of the Antarctic",
    "dolphin": "Clever mammal that clicks and whistles",
    "tortoise": "Slow reptile with a shell",
    "squirrel": "It buries nuts for the winter",
    "hedgehog": "Prickly garden visitor",
    "sea lion": "Barking swimmer with flippers",
    "cheetah": "The fastest runner",
    "beaver": "Dam builder",
    "octopus": "It has eight arms and three hearts",
    "badger": "Striped digger",
    "camel": "Ship of the desert",
    "leopard": "Big cat with spots",
    "walrus": "Tusked Arctic swimmer",
    "ostrich": "The biggest bird",
    "raccoon": "Masked raider of bins",
}
FEW = dict(list(ANIMALS.items())[:8])
HEBREW = {"אריה": "מלך החיות", "ארנבת": "אוהבת גזר", "דבורה": "מייצרת דבש", "נמלה": "חרק חרוץ"}
KINDS = {
    "search": "Word Search",
    "crossword": "Crossword",
    "fill-in": "Fill-In",
    "snake": "Word Snake",
}


def write_table(*rows):
    with Path("list.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)


def make(kind, clues, *flags):
    """Saves a puzzle as puzzle.json, and returns what that holds."""
    write_table(("word", "clue"), *clues.items())
    run(COMMAND, kind, "list.csv", "--seed", 1, "-o", "puzzle.json", *flags)
    return json.loads(Path("puzzle.json").read_text())


def book(kinds, *flags):
    rows = [(f"Zoo {nth}", *entry) for nth in "ABCD" for entry in FEW.items()]
    write_table(("title", "word", "clue"), *rows)
    run(COMMAND, "book", "list.csv", "--kind", kinds, "--seed", 1, "-o", "puzzle.json", *flags)


def text(form, *flags):
    return run(COMMAND, "render", "puzzle.json", "--format", form, *flags).stdout


def printed(*flags):
    run(COMMAND, "render", "puzzle.json", "-o", "out.pdf", *flags)
    return pdfplumber.open(io.BytesIO(Path("out.pdf").read_bytes())).pages


def packed(words):
    return re.sub(r"\s", "", words)


def in_order(page):
    """The page's text in the order in which it was drawn, without spaces."""
    return packed("".join(it["text"] for it in page.chars))


def texts(svg):
    """Each text of `svg`, with its middle, its baseline and its size."""
    found = re.findall(r'<text x="(.*?)" y="(.*?)" font-size="(.*?)".*?>(.*?)</text>', svg)
    return [(it, float(x), float(y), float(size)) for x, y, size, it in found]


def capitals(svg):
    return sorted(it for it, *_ in texts(svg) if len(it) == 1 and it.isupper())


def letters(puzzle):
    return sorted(it for row in puzzle["rows"] for it in row if it)


@pytest.mark.parametrize("paper", ["letter", "a4", "6x9"])
def test_a_crossword_shares_one_page_with_every_clue_and_its_number(paper):
    puzzle = make("crossword", ANIMALS, "--paper", paper)
    sheet, key = printed()
    for word in puzzle["words"]:
        lengths = re.sub(r"\w+", lambda it: str(len(it[0])), word["text"]).replace(" ", ",")
        assert f"{word['number']}{packed(word['clue'])}({lengths})" in in_order(sheet)
    assert "AcrossDown" in lines(sheet)
    assert min(it["size"] for it in sheet.chars) >= 6.99
    assert_tidy(sheet)
    assert min(margins(key)) >= 0.45


@pytest.mark.parametrize(("clues", "language"), [(FEW, "en"), (HEBREW, "he")])
def test_numbers_and_lists_begin_on_the_side_where_reading_does(clues, language):
    puzzle = make("crossword", clues, "--language", language)
    forwards = -1 if language == "he" else 1
    key = texts(text("svg", "--key", "only", "--grid-only"))
    cells = [(y, x) for y, row in enumerate(puzzle["rows"]) for x, it in enumerate(row) if it]
    middles = dict(zip(cells, [(x, y) for it, x, y, _ in key if it.isalpha()], strict=True))
    numbers = {int(it): (x, y) for it, x, y, _ in key if it.isdigit()}
    assert set(numbers) == {word["number"] for word in puzzle["words"]}
    for word in puzzle["words"]:
        (x, y), (middle, baseline) = numbers[word["number"]], middles[word["row"], word["column"]]
        assert 0 < forwards * (middle - x) < 14 and 0 < baseline - y < 14
    places = {it: (x, y) for it, x, y, _ in texts(text("svg"))}
    across, down = map(places.get, ["מאוזן", "מאונך"] if language == "he" else ["Across", "Down"])
    assert across[1] == down[1] and forwards * (down[0] - across[0]) > 0


@pytest.mark.parametrize("form", ["text", "csv", "svg", "pdf"])
def test_no_format_gives_a_crosswords_answers_unless_the_key_is_asked_for(form):
    make("crossword", ANIMALS, "--message", "good night")

    def shown(*flags):
        if form == "pdf":
            return "".join(map(in_order, printed(*flags or ("--key", "none")))).lower()
        output = text(form, *flags)
        if form == "svg":
            output = "".join(it for it, *_ in texts(output))
        return re.sub(r"[\W_]", "", output).lower()

    answers = [re.sub(r"\W", "", word) for word in [*ANIMALS, "good night"]]
    sheet, key = shown(), shown("--key", "only")
    assert [it for it in answers if it in sheet] == []
    assert all(packed(clue).lower() in sheet for clue in ANIMALS.values())
    assert sum(it in key for it in answers) > 5


@pytest.mark.parametrize("kind", ["crossword", "fill-in"])
def test_a_sheet_has_just_the_given_letters_and_its_key_has_all(kind):
    puzzle = make(kind, FEW, "--given", 2)
    given = sorted(puzzle["rows"][row][column] for row, column in puzzle["given"])
    assert capitals(text("svg")) == given != []
    assert capitals(text("svg", "--key", "only")) == letters(puzzle)


def test_a_crosswords_text_and_table_put_each_number_in_its_cell():
    puzzle = make("crossword", {**FEW, "otter": "=1+1"})
    drawn = text("text").splitlines()
    table = list(csv.reader(io.StringIO(text("csv"))))
    for word in puzzle["words"]:
        row, column, number = word["row"], word["column"], str(word["number"])
        assert drawn[3 * row + 1][4 * column : 4 * column + 4].strip() == f"|{number}"
        assert table[row][column] == number
        assert any(line.startswith(f"{number}. {word['clue']} (") for line in drawn)
    has_cell = [[bool(it) for it in row] for row in puzzle["rows"]]
    assert [[bool(it) for it in row] for row in table[: puzzle["height"]]] == has_cell
    assert "'=1+1 (5)" in [row[-1] for row in table if row]


def test_a_hole_is_filled_and_the_outside_is_not():
    places = {"cat": (0, 0, "e"), "cow": (0, 0, "s"), "web": (2, 0, "e"), "tabby": (0, 2, "s")}
    words = [
        {"text": word, "row": row, "column": column, "direction": way, "length": len(word)}
        for word, (row, column, way) in places.items()
    ]
    rows = [[it.strip() or None for it in row] for row in ["CAT", "O A", "WEB", "  B", "  Y"]]
    saved = {"format": "wordgames.fill-in", "version": 1, "width": 3, "height": 5}
    Path("puzzle.json").write_text(json.dumps({**saved, "rows": rows, "words": words}))
    picture = printed("--grid-only")[0].to_image().original.convert("L")
    cell = picture.width / 3.6
    middles = [(x, y) for x in range(3) for y in range(5)]
    dark = [it for it in middles if picture.getpixel([int((at + 0.8) * cell) for at in it]) < 128]
    assert dark == [(1, 1)]


def test_a_crossword_has_a_bar_in_each_phrase_and_a_fill_in_has_no_bar_or_number():
    def bars():
        return sum(line["linewidth"] > 3 for line in printed("--grid-only")[0].lines)

    make("crossword", ANIMALS)
    assert bars() == 3
    make("fill-in", ANIMALS)
    assert bars() == 0
    assert not any(it.isdigit() for it, *_ in texts(text("svg")))


def test_a_messages_cells_and_blanks_have_the_same_labels():
    puzzle = make("crossword", FEW, "--message", "a pet")
    labels = [it for it, *_ in texts(text("svg")) if len(it) == 1 and it.islower()]
    assert sorted(labels[:4]) == labels[4:] == list("abcd")
    table = list(csv.reader(io.StringIO(text("csv"))))
    cells = puzzle["message"]["cells"]
    assert [table[row][column][-3:] for row, column in cells] == ["(a)", "(b)", "(c)", "(d)"]
    assert "apet" in lines(printed()[1])


def test_a_fill_in_lists_its_words_under_their_lengths():
    make("fill-in", dict.fromkeys(["otter", "sea lion", "heron", "rat"], ""))
    assert "3lettersrat5lettersheronotter7letterssealion" in in_order(printed()[0])
    assert "5 letters\nheron\notter\n" in text("text")
    make("fill-in", dict.fromkeys(["1066", "365", "1492"], ""))
    assert "3digits3654digits10661492" in in_order(printed()[0])
    make("fill-in", dict.fromkeys(["луна", "книга"], ""), "--language", "ru")
    assert "4буквылуна5буквкнига" in in_order(printed()[0])


@pytest.mark.parametrize("paper", ["letter", "6x9"])
def test_large_print_has_large_clues_legible_numbers_and_room_to_write(paper):
    make("crossword", dict(list(ANIMALS.items())[:16]), "--large-print", "--paper", paper)
    svg = text("svg")
    assert all(size >= (9.5 if it.isdigit() else 16) for it, _, _, size in texts(svg))
    sheets = printed("--key", "none")
    edges = sorted({round(it["x0"], 1) for it in sheets[0].lines if it["x0"] == it["x1"]})
    assert min(right - left for left, right in itertools.pairwise(edges)) >= 20.7
    for sheet in sheets:
        assert_tidy(sheet)


def test_a_list_that_goes_on_to_another_page_has_its_heading_again():
    make("crossword", {word: f"{clue}. " * 12 for word, clue in ANIMALS.items()})
    done = run(COMMAND, "render", "puzzle.json", "-o", "long.pdf")
    assert "goes on to another page" in done.stderr
    sheets = printed("--key", "none")
    assert len(sheets) > 1 and "AcrossDown" in lines(sheets[0]) + lines(sheets[1])
    assert lines(sheets[-1])[0] in ("AcrossDown", "Across", "Down")


def test_in_a_book_clues_that_need_another_page_face_their_grid():
    rows = [(f"Zoo {nth}", word, f"{clue}. " * 3) for nth in "AB" for word, clue in ANIMALS.items()]
    write_table(("title", "word", "clue"), *rows)
    run(COMMAND, "book", "list.csv", "--kind", "crossword", "--seed", 1, "-o", "puzzle.json")
    whole = printed("--large-print", "--key", "none")
    grids = [page.page_number for page in whole if "Zoo" in in_order(page)]
    assert [number % 2 for number in grids] == [0, 0]


def test_a_snake_says_how_its_words_run_and_takes_the_options_of_a_list():
    puzzle = make("snake", FEW, "--directions", "e,s,w")
    sheet = printed("--show", "clues", "--word-bank")[0]
    assert "Theybendastheyrunright,leftordown" in in_order(sheet)
    assert "Everyletter" not in in_order(sheet)
    assert "1.WhitehunteroftheArcticice(5,4)" in in_order(sheet) and "Wordbank" in lines(sheet)
    assert text("text").split() == [it for row in puzzle["rows"] for it in row]
    assert not any(word in text("csv", "--show", "gaps") for word in FEW)
    make("snake", FEW, "--full")
    assert "Everyletterisusedonce." in lines(printed()[0])


def test_a_snakes_key_marks_each_start_and_draws_each_step():
    puzzle = make("snake", FEW, "--directions", "all")
    key = text("svg", "--key", "only", "--hide-filler")
    starts = re.findall(r'fill="#ffffff">(.)</text>', key)
    assert sorted(starts) == sorted(word[0].upper() for word in FEW)
    steps = sum(len(word["cells"]) - 1 for word in puzzle["words"])
    bands = re.findall(r'<path d="(.*?)" fill="none" stroke="#dedede"', key)
    assert [it.count("L") + 1 for it in bands] == [len(word["cells"]) for word in puzzle["words"]]
    assert len(capitals(key)) == steps + len(FEW)


def test_a_word_bank_goes_only_where_the_list_does_not_show_the_words():
    book("search,crossword,fill-in,snake")

    def banks(*flags):
        sheets = printed("--word-bank", "--key", "none", *flags)[2:6]
        return ["Wordbank" in lines(sheet) for sheet in sheets]

    assert banks() == [False, True, False, False]
    assert banks("--show", "scrambled") == [True, True, False, True]
    make("fill-in", FEW)
    refused = run(COMMAND, "render", "puzzle.json", "-o", "out.pdf", "--word-bank", status=1)
    assert "would repeat the list" in refused.stderr


@pytest.mark.parametrize("trim", ["8.5x11", "6x9"])
def test_a_mixed_book_names_each_kind_and_keeps_the_printers_rules(trim):
    book(",".join(KINDS), "--contents", "--how-to-play", "--trim", trim)
    whole = printed()
    assert lines(whole[0])[0] == "WordPuzzles"
    for page in filter(lambda it: it.chars, whole):
        assert min(it["size"] for it in page.chars) >= 6.99 and min(margins(page)) >= 0.48
        stroked = [it for it in page.lines + page.curves + page.rects if it["stroke"]]
        assert all(it["linewidth"] >= 0.75 for it in stroked)
    listed = dict(re.findall(r"^(.+) (\d+)$", whole[2].extract_text(), re.MULTILINE))
    for number, (nth, name) in enumerate(zip("ABCD", KINDS.values(), strict=True), 1):
        caption = f"{number}. Zoo {nth} · {name}"
        sheet = whole[int(listed[caption]) - 1].extract_text()
        assert f"Puzzle {number} · {name}" in sheet
        solution = int(re.search(r"Solution on page (\d+)", sheet)[1])
        assert packed(caption) in in_order(whole[solution - 1])
    rules = whole[int(listed["How to play"]) - 1 : int(listed["1. Zoo A · Word Search"]) - 1]
    rows = [line for page in rules for line in lines(page)]
    assert all(packed(name) in rows for name in KINDS.values())
    assert "".join(rows).count("house") == 3 and "otter" not in "".join(rows)


@pytest.mark.parametrize("count", [4, 6])
def test_small_keys_share_a_page(count):
    rows = [(f"Zoo {nth}", *entry) for nth in range(count) for entry in ANIMALS.items()]
    write_table(("title", "word", "clue"), *rows)
    run(COMMAND, "book", "list.csv", "--kind", "crossword,snake", "--seed", 1, "-o", "puzzle.json")
    keys = printed("--key", "only", "--keys-per-page", count)
    assert [in_order(page).count("Zoo") for page in keys if "Zoo" in in_order(page)] == [count]


def test_what_has_no_title_is_called_by_its_kind():
    for kind, name in KINDS.items():
        make(kind, FEW)
        assert lines(printed()[0])[0] == packed(name)
        book(kind)
        assert lines(printed()[0])[0] == packed(f"{name} Puzzles")
