"""Paths and helpers that the tests share. `make test` builds what they point to."""

import os
import resource
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
INPUT = ROOT / "examples" / "input.txt"
LIBRARY = Path(os.environ["WORDGAMES_LIBRARY"])
COMMAND = LIBRARY.with_name("wordgames")


def words(name):
    return (ROOT / "tests" / "lists" / f"{name}.txt").read_text().split()


def missing(what):
    """Skips a test for want of `what`, except in CI, which must run them all."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def tool(*names):
    """The path of the first of these programs that is installed."""
    return next(filter(None, map(shutil.which, names)), None) or missing(names[0])


def capped():
    """Gives a child process 1 GiB of memory at most."""
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


def run(*command, status=0, stdin="", **options):
    options = {"capture_output": True, "timeout": 300, **options}
    done = subprocess.run([str(part) for part in command], input=stdin, text=True, **options)
    assert done.returncode == status, done.stderr
    return done


def needs_font(pattern):
    """Does as `missing` unless fontconfig has a font that matches, such as ":lang=ja"."""
    if not run(tool("fc-list"), pattern).stdout:
        missing(f"a font for {pattern}")
