"""No file is lost to a run, and long writing is bounded and can be stopped."""

import json
import os
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import wordgames
from support import COMMAND, run

MAKE = f"'{COMMAND}' search --words cat,dog --size 4 --seed 1"
LONG_SET = ["search", "--theme", "ocean", "--copies", "2000", "--size", "40", "--seed", "1"]


def shell(line, status=0):
    return run("sh", "-c", line, status=status)


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


@pytest.mark.parametrize(
    "redirection",
    ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/7 7>> log", "link >> log"],
)
def test_an_open_descriptor_is_appended_to(redirection):
    Path("log").write_text("earlier\n")
    Path("link").symlink_to("/dev/stdout")
    shell(f"{MAKE} -o {redirection}")
    assert Path("log").read_text() == "earlier\n" + shell(f"{MAKE} -o -").stdout


@pytest.mark.parametrize(
    "arguments",
    [
        "play --block-file in.txt --save in.txt",
        "play --shape in.txt --save ./in.txt",
        "search - -o in.txt < in.txt",
        "search /dev/stdin -o in.txt < in.txt",
        "search --words cat --block-file - -o a.txt --key-file in.txt < in.txt",
        "search in.txt -o same.txt",
        "guess --save in.txt < in.txt",
    ],
)
def test_no_output_replaces_a_file_that_the_run_reads(arguments):
    Path("in.txt").write_text("otter\nheron\n")
    os.link("in.txt", "same.txt")
    assert "would be overwritten" in shell(f"'{COMMAND}' {arguments}", status=1).stderr
    assert Path("in.txt").read_text() == "otter\nheron\n"


@pytest.mark.parametrize(
    "outputs",
    [
        "-o none/a.txt --key-file old.txt",
        "-o old.txt --key-file none/a.txt",
        "-o /dev/full --key-file old.txt",
        "-o old.txt > /dev/full",
    ],
)
def test_if_one_output_fails_no_file_changes(outputs):
    Path("old.txt").write_text("earlier")
    shell(f"{MAKE} {outputs}", status=1)
    assert (os.listdir(), Path("old.txt").read_text()) == (["old.txt"], "earlier")


@pytest.mark.parametrize("links", [{"out": "real.txt"}, {"out": "dir/on", "dir/on": "../real.txt"}])
def test_a_link_to_no_file_is_followed(links):
    Path("dir").mkdir()
    for link, target in links.items():
        Path(link).symlink_to(target)
    shell(f"{MAKE} -o out")
    assert Path("out").is_symlink() and len(Path("real.txt").read_text().splitlines()) == 4


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can write over another user's file")
def test_a_replaced_file_keeps_its_owner():
    Path("out.txt").touch()
    os.chown("out.txt", 1234, 5678)
    shell(f"{MAKE} -o out.txt")
    wordgames.generate(["cat"]).save("out.txt")
    assert (os.stat("out.txt").st_uid, os.stat("out.txt").st_gid) == (1234, 5678)


SAVE_IN_PYTHON = (
    "import wordgames as w; w.generate_copies(theme='ocean', copies=2000, size=40).save('a.svg')"
)


@pytest.mark.parametrize(
    ("command", "stop"),
    [
        ([COMMAND, *LONG_SET, "-o", "a.svg"], signal.SIGINT),
        ([COMMAND, *LONG_SET, "-o", "a.svg"], signal.SIGTERM),
        ([sys.executable, "-c", SAVE_IN_PYTHON], signal.SIGINT),
    ],
    ids=["ctrl-c", "terminated", "python"],
)
def test_a_signal_during_a_write_leaves_the_earlier_file_and_no_other(command, stop):
    Path("a.svg").write_text("earlier")
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as child:
        while len(os.listdir()) == 1 and child.poll() is None:
            time.sleep(0.01)
        child.send_signal(stop)
        assert child.wait(30) == -stop
    assert (os.listdir(), Path("a.svg").read_text()) == (["a.svg"], "earlier")


@pytest.mark.parametrize("name", ["a.pdf", "a.json", "a.txt"])
def test_writing_obeys_a_cancel_and_a_time_out(name):
    copies = wordgames.generate_copies(theme="ocean", copies=200, size=30)
    shares = []
    with pytest.raises(wordgames.CancelledError):
        copies.save(name, progress=lambda share: shares.append(share) or share < 0.1)
    with pytest.raises(wordgames.TimedOutError):
        copies.save(name, timeout=1e-6)
    assert os.listdir() == [] and 0.1 <= max(shares) < 0.2


def test_the_commands_time_out_covers_the_writing():
    wordgames.generate_copies(theme="ocean", copies=300, size=30).save("set.json")
    done = run(COMMAND, "render", "set.json", "-o", "a.pdf", "--timeout", 0.001, status=1)
    assert "time-out" in done.stderr and os.listdir() == ["set.json"]


def test_the_largest_sets_are_saved_within_a_gigabyte_and_open_again():
    arguments = ["--words", "cat,dog", "--copies", 2000, "--size", 150, "--allow-repeats"]
    arguments += ["--no-blocklist"]
    run(COMMAND, "search", *arguments, "-o", "big.json", preexec_fn=capped)
    assert Path("big.json").stat().st_size > 128 << 20
    run(COMMAND, "render", "big.json", "--key", "only", "-o", "keys.txt", preexec_fn=capped)
    assert Path("keys.txt").read_text().count("cat is at") == 2000
    Path("big.json").unlink()


def test_pages_are_written_one_at_a_time():
    # The marks of all these pages would take more than the cap.
    def tight():
        resource.setrlimit(resource.RLIMIT_DATA, (96 << 20, 96 << 20))

    arguments = ["--theme", "ocean", "--copies", 150, "--size", 66, "--threads", 1]
    run(COMMAND, "search", *arguments, "-o", "x.pdf", preexec_fn=tight)
    assert Path("x.pdf").read_bytes().count(b"/Type/Page/") >= 300


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("search --words cat,dog --filler x --size 2000 --timeout 200", "XXX"),
        ("search --theme ocean --copies 2000 --size 159 -o x.json", "50,000,000 cells"),
        ("book --theme ocean,space,birds" + ",ocean" * 10 + " --size 2000 -o x.json", "50,000,000"),
    ],
)
def test_what_cannot_be_done_in_a_gigabyte_gets_a_clear_error(arguments, cause):
    assert cause in run(COMMAND, *arguments.split(), status=1, preexec_fn=capped).stderr


def test_a_million_entries_in_json_are_read_in_500_megabytes():
    def half():
        resource.setrlimit(resource.RLIMIT_DATA, (500_000_000, 500_000_000))

    Path("big").write_text(json.dumps([{"word": "ab", "clue": "cd"}] * 1_000_000))
    assert "_ _" in run(COMMAND, "guess", "big", preexec_fn=half).stdout


def test_a_books_puzzles_share_their_blocked_words():
    blocked = [f"q{number:05}" for number in range(20_000)] + ["ab"]
    lists = {f"List {number}": ["cat"] for number in range(500)}
    # Preparing them for each puzzle would take some minutes.
    book = wordgames.generate_book(lists, block=blocked, filler="abc", size=5, timeout=20)
    assert not wordgames.solve(book[499], ["cat"], block="ab").blocked
