"""A series of books, and a file for each puzzle."""

import resource
from pathlib import Path

import pytest
from PIL import Image

import wordgames
from printed import pages
from support import COMMAND, ROOT, run

THEMES = ["garden", "flowers", "trees"]


def words_of(book):
    return [word.text.lower() for puzzle in book for word in puzzle.words]


def files():
    return sorted(it.name for it in Path().iterdir())


@pytest.mark.parametrize("how", [{"pick": 10}, {"split": 10}, {}])
def test_a_second_volume_shares_no_word_with_the_first(how):
    first = wordgames.generate_book(theme=THEMES, pick=10, seed=1, intro=b"A word. " * 99)
    first.save("one.json")
    Path("more.csv").write_text("title,word\nA,ROSE\nB,Maple\n")
    second = wordgames.generate_book(
        theme=THEMES, seed=1, exclude=["one.json", Path("more.csv").read_bytes()], **how
    )
    assert len(words_of(second)) >= 30
    assert not set(words_of(second)) & {*words_of(first), "rose", "maple"}


def test_a_list_that_is_all_excluded_says_so_and_what_is_excluded_is_not_written_over():
    Path("one.txt").write_text("otter\nheron\n")
    search = COMMAND, "search", "--exclude", "one.txt", "--words"
    assert "excluded" in run(*search, "Otter", status=1).stderr
    assert "is an input too" in run(*search, "newt", "-o", "one.txt", status=1).stderr


def test_a_split_list_has_each_word_once_in_puzzles_of_even_size():
    words = list(dict(wordgames.WordList.theme("animals")))[:38]
    book = wordgames.generate_book({"Zoo": [*words, words[0].upper()]}, split=12, seed=1)
    assert [(it.title, len(it.words)) for it in book] == [
        ("Zoo 1", 13),
        ("Zoo 2", 13),
        ("Zoo 3", 12),
    ]
    assert sorted(words_of(book)) == sorted(map(str.lower, words))
    with pytest.raises(wordgames.Error, match="only a book"):
        wordgames.generate(words, split=12)


def test_a_seed_column_makes_one_puzzle_anew():
    def grids(seed):
        table = f"title,word,seed\nA,otter,\nA,heron,\nB,newt,{seed}\nB,toad,\n"
        return [it.rows for it in wordgames.generate_book(table.encode(), size=8, seed=1)]

    (first, second), (same, other) = grids(""), grids(7)
    assert first == same and second != other
    with pytest.raises(wordgames.Error, match=r'"B".*a seed must be a whole number'):
        grids("sunflower")


def test_words_that_recur_in_many_lists_are_named():
    lists = {"A": ["otter", "newt"], "B": ["Otter", "newt"], "C": ["otter", "toad"]}
    [notice] = wordgames.generate_book(lists, seed=1).notices
    assert notice.code == "recurring-words" and '"otter" (in 3)' in notice and "newt" not in notice


def test_a_later_volume_goes_on_numbering_and_ends_with_its_outro():
    book = wordgames.generate_book(
        theme=THEMES, pick=5, seed=1, contents=True, outro=b"# Also\n\nMore soon."
    )
    book = wordgames.Batch.from_json(book.to_json())
    texts = [page.extract_text() for page in pages(book, first_number=101) if page.chars]
    assert (
        "101. In the Garden" in texts[1] and "Puzzle 103" in texts[-3] and "103. Trees" in texts[-2]
    )
    assert texts[-1].startswith("Also\nMore soon.")


@pytest.mark.parametrize("paper", ["6x9", "letter"])
@pytest.mark.parametrize("large_print", [False, True])
def test_the_contents_of_a_hundred_puzzles_take_two_pages_at_most(paper, large_print):
    lists = {f"Days by the Sea {nth}": ["otter", "heron"] for nth in range(100)}
    book = wordgames.generate_book(lists, size=6, seed=1, contents=True)
    fifth = pages(book, paper=paper, large_print=large_print)[4]
    assert fifth.extract_text().startswith("Puzzle 1")


def test_each_puzzle_and_key_has_a_file():
    themes = "--theme", ",".join(THEMES), "--pick", 5, "--first-number", 9, "--dpi", 30
    run(COMMAND, "book", *themes, "-o", "grid-{n}.png", "--key-file", "key-{n}.png", "--grid-only")
    assert files() == sorted(f"{it}-{n}.png" for it in ("grid", "key") for n in (9, 10, 11))
    assert all(it.width == it.height for it in map(Image.open, files()))


def test_a_program_gets_the_same_files_each_with_its_number_and_its_pupil():
    copies = wordgames.generate_copies(["otter", "heron"], names=["Owls", "Foxes"], title="{n}")
    copies.save("copy-{n}.svg")
    second = Path("copy-2.svg").read_text()
    assert files() == ["copy-1.svg", "copy-2.svg"]
    assert all(it in second for it in ("Puzzle 2<", "Foxes", ">{n}<"))


def test_the_files_are_written_together_or_not_at_all():
    Path("grid-2.txt").mkdir()
    Path("grid-1.txt").write_text("earlier")
    copies = COMMAND, "search", "--words", "otter,heron", "--copies", 12
    run(*copies, "-o", "grid-{n}.txt", status=1)
    assert (
        "would both be"
        in run(*copies, "-o", "a1{n}.txt", "--key-file", "a{n}.txt", status=1).stderr
    )
    assert (files(), Path("grid-1.txt").read_text()) == (["grid-1.txt", "grid-2.txt"], "earlier")


def test_there_may_be_more_files_than_can_be_open():
    def few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (40, 40))

    run(
        COMMAND,
        "search",
        "--words",
        "otter,heron",
        "--copies",
        80,
        "-o",
        "{n}.txt",
        preexec_fn=few_files,
    )
    assert len(files()) == 80


def test_only_a_name_that_the_user_gave_stands_for_numbers():
    Path("{n}").mkdir()
    Path("{n}/week{n}.txt").write_text("otter\nheron\n")
    run(COMMAND, "search", "{n}/week{n}.txt")
    run(COMMAND, "search", "{n}/week{n}.txt", "-o", "{n}/{n}.txt")
    assert sorted(it.name for it in Path("{n}").iterdir()) == [
        "1.txt",
        "output_week{n}.txt",
        "week{n}.txt",
    ]


def test_a_picture_that_a_list_names_is_not_written_over():
    Image.new("RGB", (9, 9)).save("cat1.png")
    Path("pets.csv").write_text("word,picture\ncat,cat1.png\n")
    for name in "cat1.png", "cat{n}.png":
        assert "is an input too" in run(COMMAND, "search", "pets.csv", "-o", name, status=1).stderr


def test_many_pages_in_one_picture_have_a_notice():
    made = run(COMMAND, "book", ROOT / "examples/books/adults.csv", "--dpi", 20, "-o", "all.png")
    assert "put {n} in its name" in made.stderr
