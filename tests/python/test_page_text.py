"""What pages say, and how their running text is set."""

import re
from pathlib import Path

import pytest
from PIL import Image

import wordgames
from printed import pages, shade_of
from support import COMMAND, ROOT, needs_font, run

POND = {"otter": "It floats", "heron": "It wades", "newt": "It swims"}
BOOK = {"Pond": list(POND)}


def first_text(made, **layout):
    return pages(made, **layout)[0].extract_text()


def svg_lines(made, **layout):
    texts = re.findall(r"<text [^>]*>(.*)</text>", made.render("svg", **layout).decode())
    return [re.sub("<.*?>", "", it) for it in texts if len(it) > 1]


def intro_pages(intro):
    book = wordgames.generate_book(BOOK, seed=1, intro=intro)
    return [
        it for it in pages(book, key="none")[2:] if it.chars and "Pond" not in it.extract_text()
    ]


@pytest.mark.parametrize("kind", ["search", "snake"])
@pytest.mark.parametrize(
    ("show", "task"),
    [
        ("clues", "Solve each clue"),
        ("scrambled", "in order"),
        ("gaps", "missing letters"),
        ("none", "Hidden words: 3"),
    ],
)
def test_the_instruction_is_for_the_task_that_the_list_sets(kind, show, task):
    puzzle = wordgames.make(kind, POND, seed=1)
    assert task in first_text(puzzle, show=show) and task not in first_text(puzzle)
    own = {"instruction": "Go!", "snake-instruction": "Go!"}
    assert task not in first_text(puzzle, show=show, wording=own)


def test_only_a_book_prints_the_level_unless_asked():
    puzzle = wordgames.generate(POND, difficulty="easy", seed=1)
    assert "Easy" not in first_text(puzzle) and ">Easy<" not in puzzle.render("html").decode()
    assert "Easy" in first_text(puzzle, show_level=True)
    assert "Easy" in pages(wordgames.Batch.join([puzzle]))[2].extract_text()


def test_a_passage_is_ordered_as_one_paragraph_from_its_first_strong_letter():
    def across(passage):
        page = pages(wordgames.generate(passage=passage, seed=1))[0]
        baseline = min(it["matrix"][5] for it in page.chars)
        line = sorted(
            (it for it in page.chars if it["matrix"][5] == baseline), key=lambda it: it["x0"]
        )
        return "".join(it["text"] for it in line)

    assert across("גר New *York* City אז") == "זא New York City רג"
    assert across("In *שלום* עולם גדול") == "In לודג םלוע םולש"


def test_arabic_letters_join_across_a_star():
    def width_of_lam(passage):
        page = pages(wordgames.generate(passage=passage, seed=1))[0]
        baseline = min(it["matrix"][5] for it in page.chars)
        [lam] = [it for it in page.chars if it["matrix"][5] == baseline and it["text"] == "ل"]
        return round(lam["adv"] / lam["size"], 2)

    assert width_of_lam("ال*كتاب*") == width_of_lam("الكتاب *بيت*") != width_of_lam("ال *كتاب*")


def test_lines_break_by_unicodes_rules():
    needs_font(":lang=ja")
    for count in range(20, 44):
        japanese = wordgames.generate(
            passage="あ" * count + "。*ねこ*が" * 9 + "。", size=5, seed=1
        )
        assert not any(line.startswith("。") for line in svg_lines(japanese, paper="a5"))
    joined = wordgames.generate(passage="An *otter* swims " + "for 10\u00a0km " * 60, seed=1)
    lines = svg_lines(joined)
    assert len(lines) > 6 and not any(line.endswith("10") for line in lines)


def test_a_vast_paragraph_flows_over_pages_and_a_vast_author_is_named():
    flowed = intro_pages(b"word " * 12_000)
    assert sum(page.extract_text().count("word") for page in flowed) == 12_000
    with pytest.raises(wordgames.Error, match=r"^the author "):
        wordgames.generate_book(BOOK, title="Short", author="Someone " * 900).render("pdf")


def test_an_intro_is_markdown_in_which_markup_stays_text():
    [page] = intro_pages(
        b"Two **stars** and\n**more** <i>here</i>\n\n1. One\n2. Two\n- [Site](example.com)"
    )
    assert page.extract_text().splitlines()[:4] == [
        "Two stars and more <i>here</i>",
        "1. One",
        "2. Two",
        "• Site (example.com)",
    ]
    assert "".join(it["text"] for it in page.chars if "Bold" in it["fontname"]) == "starsmore"


def test_an_intro_has_pictures_from_its_folder_and_keeps_them_when_saved():
    Path("text").mkdir()
    Image.new("RGB", (600, 300), "red").save("text/pond.png")
    Path("text/intro.md").write_text("# Hello\n\n![A pond](pond.png)\n")
    saved = wordgames.generate_book(BOOK, intro=Path("text/intro.md")).to_json()
    Path("text/pond.png").rename("pond.png")
    [image] = pages(wordgames.Batch.from_json(saved))[2].images
    assert round(image["width"] / image["height"], 2) == 2
    for name, cause in ("pond.png", "cannot read"), ("../pond.png", "copy it there"):
        Path("text/intro.md").write_text(f"![A pond]({name})")
        with pytest.raises(wordgames.Error, match=cause):
            wordgames.generate_book(BOOK, intro=Path("text/intro.md"))


def test_a_books_table_may_have_its_headers_in_spanish():
    table = "título,palabra,capítulo,nota,dificultad\nRío,nutria,Agua,Nadan,fácil\nRío,garza,,,\n"
    book = wordgames.generate_book(table.encode(), seed=1)
    assert (book[0].note, book[0].difficulty, book.notices) == ("Nadan", "easy", [])
    assert "Agua" in pages(book)[2].extract_text()


def test_numbers_have_plain_zeros_and_a_grid_keeps_its_slashed_one():
    page = pages(wordgames.generate(["R2D0", "otter"], seed=1), first_number=10)[0]
    plain = ["PlainZero" in it["fontname"] for it in page.chars if it["text"] == "0"]
    assert plain[0] and len(plain) > 2 and not any(plain[1:])


def test_an_svgs_text_is_held_to_no_length_and_a_list_is_anchored_at_its_start():
    svg = wordgames.generate(POND, seed=1).render("svg").decode()
    starts = re.findall(r'<text x="([\d.]+)"[^>]*serif">(?:otter|heron|newt)<', svg)
    assert "textLength" not in svg and len(starts) == 3 and len(set(starts)) == 1


def test_an_unknown_extension_is_answered_with_those_that_work():
    for kind in "search", "crossword", "match":
        command = COMMAND, kind, "--theme", "pets", "--pick", 5, "-o"
        offered = re.findall(r" (\.\w+)", run(*command, "x.foo", status=2).stderr)
        assert len(offered) >= 6
        for extension in offered:
            run(*command, f"x{extension}")


def test_georgian_is_printed_in_its_ordinary_letters():
    text = first_text(wordgames.generate(["საქართველო", "მზე"], seed=1))
    assert "საქართველო" in text and not re.search("[\u1c90-\u1cbf]", text)


def test_a_passage_in_a_cell_keeps_its_lines():
    [puzzle] = wordgames.generate_book(
        b'title,passage\nVerse,"An *otter* swims,\nA *heron* wades"\n'
    )
    assert puzzle.passage == "An *otter* swims,\nA *heron* wades"


def test_a_verse_is_on_its_grids_page_or_faces_it():
    verse = "The *otter* swims by *reeds* and *willows* where the *herons* wait in *silence*, " * 2
    layout = {"paper": "6x9", "large_print": True, "key": "none"}
    table = "title,passage\n" + "".join(
        f'V{at},"{verse * n}"\n' for at, n in enumerate((1, 5, 1, 1, 5))
    )
    book = wordgames.generate_book(table.encode(), seed=1, layout=layout)
    texts = [page.extract_text() for page in pages(book, key="none")][2:]
    starts = [at for at, text in enumerate(texts) if text.startswith("Puzzle")]
    overflowing = [
        at
        for at in starts
        if texts[at].count("silence") < (10 if "V1" in texts[at] or "V4" in texts[at] else 2)
    ]
    assert overflowing == [starts[1], starts[4]]
    # The first of these pages is a right-hand one.
    assert all(at % 2 == 1 for at in overflowing)


def test_a_large_print_book_has_one_layout_throughout():
    rows = (ROOT / "tests/lists/book100.csv").read_bytes()
    book = wordgames.generate_book(rows, pick=20, seed=1, layout={"large_print": True})
    layouts = set()
    for page in pages(book, key="none")[2:22]:
        frame = max(page.curves, key=lambda it: it["height"])
        listed = [it for it in page.chars if frame["bottom"] < it["top"] < page.height - 65]
        layouts.add(
            (round(frame["top"]), round(frame["height"]), len({it["matrix"][5] for it in listed}))
        )
    assert len(layouts) == 1


def test_a_key_marks_its_secret_words():
    _, key = pages(wordgames.generate(["otter", "heron"], secret="fox", seed=1))
    text = key.extract_text()
    assert re.search(r"fox\s★", text) and "★ Secret words: 1" in text and text.count("★") == 2


def test_two_class_sets_make_a_class_set_unless_a_books_flag_is_given():
    for name in "ab":
        wordgames.generate_copies(list(POND), copies=2).save(f"{name}.json")
    for flags, is_book in ([], False), (["--title", "Ours"], True), (["--cover", "c.pdf"], True):
        run(COMMAND, "render", "a.json", "b.json", *flags, "-o", "both.svg")
        assert ("4 puzzles" in Path("both.svg").read_text()) == is_book


def test_small_solutions_are_shaded_so_that_crossing_words_differ():
    book = wordgames.generate_book(
        theme=["farm", "pets", "birds", "bugs"], pick=20, size=17, seed=1
    )
    solutions = next(it for it in pages(book) if it.extract_text().startswith("Solutions"))
    bands = [it for it in solutions.curves if it["fill"] and shade_of(it) != (255, 255, 255)]
    assert len(bands) == 80 and len(set(map(shade_of, bands))) == 3
    assert sum(it["stroke"] for it in solutions.curves) == 4
