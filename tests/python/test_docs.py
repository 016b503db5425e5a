"""Runs the examples in the README and the manual, each page in a folder of its own.

Blocks marked `sh`, `python` and `c` are run, in order. Those marked `console` install or build
things, and tests/install covers them.
"""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from support import COMMAND, LIBRARY, ROOT, run

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(sh|python|c)\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    "page", [it for it in PAGES if BLOCK.search(it.read_text())], ids=lambda it: it.name
)
def test_the_examples_run(page, monkeypatch):
    monkeypatch.setenv("PATH", f"{COMMAND.parent}{os.pathsep}{os.environ['PATH']}")
    shutil.copytree(ROOT / "examples", "examples")
    for language, code in BLOCK.findall(page.read_text()):
        if language == "c":
            Path("example.c").write_text(code)
            linking = [
                f"-I{ROOT}/include",
                f"-L{LIBRARY.parent}",
                f"-Wl,-rpath,{LIBRARY.parent}",
                "-lwordgames",
            ]
            run(
                "cc",
                "-std=c99",
                "-Wall",
                "-Wextra",
                "-pedantic",
                "-Werror",
                "example.c",
                "-o",
                "example",
                *linking,
            )
        run(
            *{
                "c": ["./example"],
                "sh": ["sh", "-ec", code],
                "python": [sys.executable, "-c", code],
            }[language]
        )


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda it: it.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]+`", "", page.read_text())
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{file}#{anchor}"


def test_the_manual_names_every_flag():
    helps = "".join(
        run(COMMAND, name, "--help").stdout
        for name in ["search", "book", "list", "solve", "play", "guess"]
    )
    manual = (ROOT / "docs/command.md").read_text()
    assert {flag for flag in re.findall(r"--[a-z][a-z-]+", helps) if flag not in manual} == set()
