"""Workbooks, the limits, and disks and pipes that fail."""

import json
import os
import resource
import signal
import struct
import subprocess
import zipfile
import zlib
from pathlib import Path

import openpyxl
import pytest

import wordgames
from support import COMMAND, FIXTURES, INPUT, capped, run


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("list.xlsx")
    return Path("list.xlsx")


def texts(*source, **options):
    return [entry.text for entry in wordgames.WordList(*source, **options)]


def test_a_workbook_has_a_size_a_title_and_cells_in_its_errors():
    puzzle = wordgames.generate(
        workbook(a=[["Pets"], [12, 9], [], ["Clues", "Answers"], ["purrs", "cat"], [1, True]])
    )
    assert (puzzle.title, puzzle.width, puzzle.height) == ("Pets", 12, 9)
    assert [(word.text, word.clue) for word in puzzle.words] == [("cat", "purrs"), ("true", "1")]
    with pytest.raises(wordgames.Error, match=r'"a" \(cell B2\)'):
        wordgames.generate(workbook(a=[[None, "cat"], [None, "a"]]))


def test_the_sheet_is_chosen_only_where_that_is_clear():
    assert texts(workbook(Empty=[], Notes=[["by the class"]], List=[["Word"], ["cat"]])) == ["cat"]
    two = workbook(Pets=[["cat"]], Farm=[["cow"]])
    with pytest.raises(wordgames.InvalidDataError, match=r'"Pets", "Farm"; set sheet'):
        texts(two)
    assert texts(two, sheet="farm") == texts(two, sheet=2) == ["cow"]
    with pytest.raises(wordgames.InvalidDataError, match="damaged"):
        texts(two.read_bytes()[:-30])


def test_a_book_is_read_from_a_workbook():
    book = wordgames.generate_book(workbook(a=[["Pets", "Farm"], ["cat", "cow"]]), lists="columns")
    assert [(puzzle.title, puzzle.words[0].text) for puzzle in book] == [
        ("Pets", "cat"),
        ("Farm", "cow"),
    ]


def bomb(path):
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive,
        archive.open("xl/workbook.xml", "w") as part,
    ):
        for _ in range(257):
            part.write(bytes(1 << 20))


def vast_png(path):
    header = b"IHDR" + struct.pack(">IIBBBBB", 60000, 60000, 8, 0, 0, 0, 0)
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n\0\0\0\x0d" + header + struct.pack(">I", zlib.crc32(header))
    )


def sparse(size):
    return lambda path: (path.touch(), os.truncate(path, size))


def text(make):
    return lambda path: path.write_text(make())


LIMITS = [
    ("search big", sparse(32 * 2**20 + 1), "32 MiB"),
    ("search /dev/zero", None, "32 MiB"),
    ("search big", bomb, "256 MiB"),
    ("guess big", text(lambda: "ab\n" * 1_000_001), "1,000,000 entries"),
    ("guess big", text(lambda: "a\n" * 16_000_000), "1,000,000 entries"),
    ("guess big", text(lambda: "a," * 16_000_000), "4,000,000 values"),
    ("guess big", text(lambda: json.dumps(["a"] * 1_000_001)), "1,000,000 entries"),
    ("guess big", text(lambda: "[" + "[0,0,0,0,0]," * 900_000), "4,000,000 values"),
    ("search big", text(lambda: "ab\n" * 200_001), "200,000 words"),
    ("search big", text(lambda: "cat\n" + "a" * 257), r"(line 2): past the limit of 256 letters"),
    ("search big", text(lambda: "é" * 500_000), "256 letters"),
    ("search big", text(lambda: "é" * 16_000_000), "1 MiB"),
    (
        "search big",
        text(lambda: "2001 5\ncat"),
        "line 1: the width is 2001: past the limit of 2,000",
    ),
    ("search --words cat --size 99999999999", None, "2,000 cells"),
    ("search --words cat --copies 2001", None, "2,000 puzzles"),
    ("search --words cat --effort 100001", None, "100,000"),
    ("search --words cat --threads 257", None, "256 threads"),
    ("search --words cat --font big", sparse(2**28 + 1), "256 MiB"),
    ("search --words cat --shape big", vast_png, "25,000,000 pixels"),
    ("search --words cat --shape big", text(lambda: "#" * 2001), "2,000 cells"),
    ("book big --lists rows -o book.pdf", text(lambda: "Pets,cat\n" * 2001), "2,000 puzzles"),
    (f"solve big {INPUT}", text(lambda: "A\n" * 2001), "2,000 cells"),
    ("solve big words", text(lambda: ("A" * 1000 + "\n") * 1000), "2,000,000 occurrences"),
    ("play --resume big", sparse(2**27 + 1), "128 MiB"),
    ("guess --max-strikes 1001", None, "1,000 strikes"),
]


@pytest.mark.parametrize(("arguments", "make", "limit"), LIMITS)
def test_past_a_limit_comes_a_refusal_that_names_it(arguments, make, limit):
    Path("words").write_text("aa")
    if make:
        make(Path("big"))
    assert limit in run(COMMAND, *arguments.split(), status=1, preexec_fn=capped, timeout=30).stderr


def test_the_limits_themselves_are_within_reach():
    Path("list").write_text("ab" * 128 + "\ncat\n")
    run(COMMAND, "search", "list", "--size", 2000, "-o", "big.json", preexec_fn=capped)
    assert "occurs" not in run(COMMAND, "solve", "big.json", "list", preexec_fn=capped).stdout
    Path("list").write_text("ab\n" * 1_000_000)
    assert "_ _" in run(COMMAND, "guess", "list", preexec_fn=capped).stdout


def test_a_full_disk_leaves_the_earlier_file_and_no_other():
    def small_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    Path("out.txt").write_text("earlier")
    assert (
        "cannot write out.txt"
        in run(COMMAND, "search", INPUT, "-o", "out.txt", status=1, preexec_fn=small_disk).stderr
    )
    assert (os.listdir(), Path("out.txt").read_text()) == (["out.txt"], "earlier")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_device_is_an_error():
    assert "No space left" in run(COMMAND, "search", INPUT, "-o", "/dev/full", status=1).stderr
    assert "No space left" in run("sh", "-c", f"'{COMMAND}' themes > /dev/full", status=1).stderr


def test_a_read_only_folder_is_an_error():
    # Root may write anywhere but under /proc.
    folder = Path("/proc" if os.geteuid() == 0 else "locked")
    folder.mkdir(mode=0o555, exist_ok=True)
    errors = run(COMMAND, "search", INPUT, "-o", folder / "out.txt", status=1).stderr
    assert f"cannot write {folder}/out.txt" in errors and ".wordgames-" not in errors


@pytest.mark.parametrize(
    "arguments", ["search --words cat --size 900", "themes", "guess", "play", "completions bash"]
)
def test_a_closed_pipe_is_a_quiet_exit(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = run(
        COMMAND, *arguments.split(), capture_output=False, stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert done.stderr == ""


def test_saving_keeps_a_files_permissions_and_links():
    puzzle = wordgames.Puzzle.from_json((FIXTURES / "v1/puzzle.json").read_text())
    Path("real.txt").touch(mode=0o640)
    Path("link.txt").symlink_to("real.txt")
    puzzle.save("link.txt")
    assert Path("link.txt").is_symlink() and Path("real.txt").read_text() == str(puzzle)
    assert Path("real.txt").stat().st_mode & 0o777 == 0o640
