"""The command on a terminal: colour, progress and Ctrl-C."""

import os
import pty
import select
import signal
import subprocess
from pathlib import Path

import pytest

import wordgames
from support import COMMAND, ROOT


@pytest.fixture
def start():
    children = []

    def start(*arguments, **environment):
        ours, theirs = pty.openpty()
        command = [COMMAND, *arguments]
        child = subprocess.Popen(
            command,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env={"TERM": "xterm", **environment},
        )
        children.append((child, ours, theirs))
        return child, ours

    yield start
    for child, *ends in children:
        child.kill()
        child.wait()
        for end in ends:
            os.close(end)


def read_until(terminal, text):
    seen = b""
    while text not in seen:
        assert select.select([terminal], [], [], 30)[0], seen
        seen += os.read(terminal, 4096)
    return seen


@pytest.mark.parametrize(("game", "prompt"), [("guess", b"Guess:"), ("play", b"\n> ")])
def test_colour_is_on_in_a_terminal_unless_no_color_is_set(start, game, prompt):
    assert b"\x1b[" in read_until(start(game)[1], prompt)
    assert b"\x1b" not in read_until(start(game, NO_COLOR="1")[1], prompt)


def test_ctrl_c_leaves_the_saved_game_sound(start):
    child, terminal = start("guess", "--words", "fetch", "--save", "game.json")
    os.write(terminal, b"e\n")
    read_until(terminal, b"_ e _ _ _")
    child.send_signal(signal.SIGINT)
    assert child.wait(30) == -signal.SIGINT
    assert (
        wordgames.WordGuess.from_json(Path("game.json").read_text()).get_user_word() == "_ e _ _ _"
    )


def test_long_work_shows_progress_and_ctrl_c_writes_nothing(start):
    child, terminal = start(
        "search",
        ROOT / "tests/lists/states50.txt",
        "--size",
        "15",
        "--effort",
        "999",
        "-o",
        "a.txt",
    )
    read_until(terminal, b"Placing words")
    child.send_signal(signal.SIGINT)
    assert child.wait(30) == -signal.SIGINT and os.listdir() == []
