"""Under Wine, the library gives what it gives on Linux, and behaves as Windows's users expect."""

import os
import shlex
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

import wordgames
from support import COMMAND, FIXTURES, INPUT, ROOT, run, tool

KINDS = ["search", "crossword", "fill-in", "snake", "scramble", "match", "bingo", "pack"]


def test_the_readmes_first_command_gives_linuxs_grid_and_key(command):
    shutil.copy(INPUT, ".")
    key = run(*command, "search", "input.txt", "--seed", 42).stdout
    assert Path("output_input.txt").read_bytes() == (FIXTURES / "input-seed-42.txt").read_bytes()
    assert key == run(COMMAND, "search", "input.txt", "--seed", 42).stdout


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_gives_linuxs_bytes(command, kind):
    arguments = [kind, "--theme", "farm", "--pick", 9, "--seed", 1, "--style", "classroom"]
    for ending in "pdf", "html":
        run(*command, *arguments, "-o", f"windows.{ending}")
        run(COMMAND, *arguments, "-o", f"linux.{ending}")
        assert Path(f"windows.{ending}").read_bytes() == Path(f"linux.{ending}").read_bytes()


def test_a_star_stands_for_files_and_a_device_or_a_folder_is_no_file(command):
    Path("lists").mkdir()
    for name in "pond", "farm":
        Path(f"lists/{name}.txt").write_text("otter\nheron\n")
    run(*command, "book", "lists\\*.txt", "-o", "book.json")
    assert len(wordgames.Batch.from_json(Path("book.json").read_text())) == 2
    search = [*command, "search", "--words", "otter", "-o"]
    run(*search, "NUL")
    assert "directory" in run(*search, "new\\", status=1).stderr
    assert sorted(os.listdir()) == ["book.json", "lists"]


def test_the_advice_on_resuming_can_be_typed(command):
    Path("Élève").mkdir()
    said = run(*command, "guess", "--save", "Élève\\खेल.json", stdin="e\n/quit\n").stdout
    assert 'wordgames guess --resume "Élève\\खेल.json"' in said


def test_ctrl_c_during_a_write_leaves_the_earlier_file_and_no_other(command):
    Path("a.svg").write_text("earlier")
    arguments = ["search", "--theme", "ocean", "--copies", "2000", "--size", "40", "-o", "a.svg"]
    with subprocess.Popen([*command, *arguments], stderr=subprocess.DEVNULL) as child:
        while len(os.listdir()) == 1 and child.poll() is None:
            time.sleep(0.01)
        child.send_signal(signal.SIGINT)
        assert child.wait(60) != 0
    assert (os.listdir(), Path("a.svg").read_text()) == (["a.svg"], "earlier")


@pytest.mark.parametrize("name", sorted(path.name for path in (ROOT / "tests/c").glob("*.c")))
def test_the_c_tests_pass(compiled, name):
    assert run(*compiled(f"tests/c/{name}")).stderr == ""


def test_the_c_example_takes_a_windows_path_with_any_letters(compiled):
    Path("Élève").mkdir()
    shutil.copy(INPUT, "Élève/слова.txt")
    key = run(*compiled("examples/c/word_search.c"), "Élève\\слова.txt", 42).stdout
    assert key == run(COMMAND, "search", INPUT, "--seed", 42, "-o", "linux.txt").stdout
    assert Path("Élève/output_слова.txt").read_bytes() == Path("linux.txt").read_bytes()


def test_the_other_c_examples_run(compiled):
    plants = f"Z:{ROOT}/examples/plants.csv"
    run(*compiled("examples/c/crossword.c"), plants, "é.pdf")
    run(COMMAND, "crossword", ROOT / "examples/plants.csv", "--seed", 1, "-o", "linux.pdf")
    assert Path("é.pdf").read_bytes() == Path("linux.pdf").read_bytes()
    assert (
        "bookkeeper" in run(*compiled("examples/c/word_guess.c"), stdin="b\no\nk\ne\np\nr\n").stdout
    )
    assert "starts at" in run(*compiled("examples/c/play_search.c"), plants, stdin="hint\n").stdout


def test_the_wheel_saves_linuxs_pdf_and_has_windowss_error_numbers(python):
    Path("program.py").write_text("""
import errno, pickle, wordgames
puzzle = wordgames.generate(theme="ocean", pick=9, seed=1)
puzzle.save("océan.pdf")
try:
    puzzle.save("missing/a.pdf")
except wordgames.FileError as raised:
    error = pickle.loads(pickle.dumps(raised))
    print(error.errno == errno.ENOENT, error.winerror in (2, 3))
with open("océan.pdf"):
    try:
        puzzle.save("océan.pdf")
    except wordgames.FileError as error:
        print("close it there" in str(error))
""")
    assert run("wine", python / "python.exe", "program.py").stdout.split() == ["True"] * 3
    same = wordgames.generate(theme="ocean", pick=9, seed=1)
    assert Path("océan.pdf").read_bytes() == same.render("pdf")
    options = ["--theme", "ocean", "--pick", 9, "--seed", 1, "-o", "own.pdf"]
    run("wine", python / "wordgames.exe", "search", *options)
    assert Path("own.pdf").read_bytes() == same.render("pdf")


def test_the_rust_tests_of_the_library_and_the_command_pass(monkeypatch):
    monkeypatch.setenv("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine")
    tests = shlex.split(os.environ["WORDGAMES_WINDOWS_TESTS"])
    done = subprocess.run(tests, cwd=ROOT, capture_output=True, text=True, timeout=1800)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "test command::" in done.stdout


def test_the_static_library_links_with_what_pkg_config_names(archive, monkeypatch):
    monkeypatch.setenv("PKG_CONFIG_PATH", str(archive / "lib/pkgconfig"))
    query = ["--define-prefix", "--static", "--cflags", "--libs", "wordgames"]
    flags = run(tool("pkg-config"), *query).stdout.split()
    run("x86_64-w64-mingw32-gcc", ROOT / "tests/c/behaviour.c", "-static", "-o", "a.exe", *flags)
    run("wine", "a.exe")
