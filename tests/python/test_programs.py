"""The C tests and the example programs, and that all three ways in give the same puzzle."""

import shutil
import sys
from pathlib import Path

import pytest

import wordgames
from support import COMMAND, FIXTURES, INPUT, LIBRARY, ROOT, run, tool

BUILD = ROOT / "build"
# The examples of each release with its header, which must work with every later library.
RELEASED = {"1.0": FIXTURES / "v1-programs", "1.1": FIXTURES / "v1.1-programs"}
VALGRIND = [
    "--quiet",
    "--error-exitcode=99",
    "--leak-check=full",
    "--num-callers=40",
    "--errors-for-leak-kinds=definite,indirect,possible",
    f"--suppressions={ROOT}/tests/c/valgrind.supp",
]


def example(language, name):
    language, _, release = language.partition(" ")
    if language == "python":
        return [sys.executable, RELEASED.get(release, ROOT / "examples/python") / f"{name}.py"]
    if release:
        folder = RELEASED[release]
        linking = [f"-L{LIBRARY.parent}", f"-Wl,-rpath,{LIBRARY.parent}", "-lwordgames"]
        run("cc", "-Wall", "-Werror", f"-I{folder}", folder / f"{name}.c", "-o", name, *linking)
        return [f"./{name}"]
    return [
        *([tool("valgrind"), *VALGRIND] if language == "valgrind" else []),
        BUILD / "examples/c" / name,
    ]


TODAY = ["c", "valgrind", "python"]
SINCE_1_1 = [*TODAY, "c 1.1", "python 1.1"]
each_language = pytest.mark.parametrize("language", [*SINCE_1_1, "c 1.0", "python 1.0"])


@pytest.mark.parametrize("checked", [False, True], ids=["plain", "valgrind"])
@pytest.mark.parametrize("name", sorted(path.stem for path in (ROOT / "tests/c").glob("*.c")))
def test_the_c_tests_pass(name, checked):
    assert (
        run(*([tool("valgrind"), *VALGRIND] if checked else []), BUILD / "tests/c" / name).stderr
        == ""
    )


@each_language
def test_the_word_search_driver_gives_the_commands_grid_and_key(language):
    Path("dir").mkdir()
    shutil.copy(INPUT, "dir")
    key = run(*example(language, "word_search"), "dir/input.txt", 42).stdout
    assert Path("dir/output_input.txt").read_text() == (FIXTURES / "input-seed-42.txt").read_text()
    assert key == run(COMMAND, "search", "dir/input.txt", "--seed", 42).stdout


@each_language
def test_the_word_search_driver_fails_cleanly(language):
    Path("in.txt").write_text("5 5\nelephant\n")
    Path("output_in.txt").write_text("earlier")
    assert "(line 2)" in run(*example(language, "word_search"), "in.txt", status=1).stderr
    assert "usage" in run(*example(language, "word_search"), "in.txt", "seven", status=2).stderr
    assert Path("output_in.txt").read_text() == "earlier"


@each_language
def test_the_word_guess_driver_plays_rounds_until_the_input_ends(language):
    output = run(*example(language, "word_guess"), stdin="b\n\no\n7\nk\ne\np\nr\ny\nq\n").stdout
    assert "You win. The word was bookkeeper." in output and "not a letter" in output
    assert "Guesses: q" in output and ("Letters left: a c d" in output) == (language in SINCE_1_1)
    Path("words.csv").write_bytes(b"zoo\r")
    output = run(
        *example(language, "word_guess"), -1, "words.csv", stdin="a\nb\nc\nd\ne\nf\nn\n"
    ).stdout
    assert "You lose. The word was zoo." in output


@each_language
def test_the_play_example_can_be_won(language):
    moves = [
        " ".join(map(str, word.end + word.start))
        for word in wordgames.generate(INPUT, seed=1).words
    ]
    output = run(
        *example(language, "play_search"), INPUT, stdin="\n".join(["hint", "?", "0 0 99 0", *moves])
    ).stdout
    assert all(
        part in output for part in ["amazing starts at", "outside", "Found fudge!", "them all"]
    )


@pytest.mark.parametrize("language", SINCE_1_1)
def test_the_play_example_has_bonus_words_undoing_and_giving_up(language):
    cells = wordgames.generate(INPUT, seed=1).words[0].cells
    Path("bonus.txt").write_text("zing\n")
    moves = [" ".join(map(str, cells[3] + cells[6])), "hint fudge", "hint owl", "undo", "give up"]
    program = example(language, "play_search")
    output = run(*program, INPUT, "bonus.txt", stdin="\n".join(moves)).stdout
    said = [
        "A bonus: zing",
        "fudge starts",
        "not a word",
        "Taken back",
        "fudge is at",
        "found zing",
    ]
    assert [part for part in said if part not in output] == []
    assert "absent.txt" in run(*program, INPUT, "absent.txt", status=1).stderr


@pytest.mark.parametrize("language", TODAY)
def test_the_crossword_example_saves_the_commands_puzzle_and_can_be_won(language):
    plants = ROOT / "examples/plants.csv"
    words = wordgames.make("crossword", plants, seed=1).words
    names = [f"{word.number}{'d' if word.direction == 's' else 'a'}" for word in words]
    answers = [f"{name} {word.text}" for name, word in zip(names, words, strict=True)]
    slips = ["?", "99a root", f"{names[0]} ox", f"{names[0]} pillow", "check", f"reveal {names[0]}"]
    program = example(language, "crossword")
    output = run(*program, plants, "out.ipuz", stdin="\n".join(slips + answers[1:])).stdout
    said = [f"{names[1]} {words[1].clue} (4)", "has 2 letters", "Wrong letters: 3", "I?", "Solved!"]
    assert [part for part in said if part not in output] == []
    run(COMMAND, "crossword", plants, "--seed", 1, "-o", "own.ipuz")
    assert Path("out.ipuz").read_bytes() == Path("own.ipuz").read_bytes()
    assert "clue" in run(*program, INPUT, "out.pdf", status=1).stderr


@pytest.mark.parametrize("format", ["json", "csv", "svg", "html", "pdf"])
def test_python_keywords_make_what_the_commands_flags_do(format):
    Path("list.csv").write_text(
        "n;es;en\n" + "".join(f"1;{it.text};x\n" for it in wordgames.WordList.theme("comida"))
    )
    options = {
        "column": "es",
        "pick": 9,
        "seed": 5,
        "size": "16x15",
        "directions": "all",
        "language": "es",
        "shape": "heart",
    }
    options |= {
        "message": "hola",
        "secret": "amor",
        "title": "¡Sí!",
        "filler": "aeiost",
        "block": "tos",
        "effort": 2,
    }
    options |= dict.fromkeys(
        ["fold_accents", "lowercase", "pad_message", "no_blocklist", "allow_repeats"], True
    )
    layout = {"paper": "a4", "key": "page", "name_line": True, "hide_filler": True}
    flags = [
        f"--{name.replace('_', '-')}" + ("" if it is True else f"={it}")
        for name, it in (options | layout).items()
    ]
    run(COMMAND, "search", "list.csv", *flags, "-o", f"out.{format}")
    assert Path(f"out.{format}").read_bytes() == wordgames.generate("list.csv", **options).render(
        format, **layout
    )
