"""The command's flags, Python's keywords and the manual's tables name the same options."""

import inspect
import re

import pytest

import wordgames
from support import COMMAND, ROOT, run
from wordgames._front import FrontOptions
from wordgames._layout import LayoutOptions
from wordgames._spec import SpecOptions

# Flags that stand among the options in help, but belong to one run and not to a spec or a layout.
OF_THE_RUN = {"seed", "timeout", "key-file"}

FLAG = r"--([a-z][a-z-]*)"


def flags(*headings):
    parts = re.split(r"^(\w+):$", run(COMMAND, "book", "-h").stdout, flags=re.MULTILINE)
    text = "".join(
        body for heading, body in zip(parts[1::2], parts[2::2], strict=True) if heading in headings
    )
    return set(re.findall(rf"(?:^ +|alias(?:es)?:\s+){FLAG}", text, re.MULTILINE)) - OF_THE_RUN


def manual(heading):
    section = (ROOT / "docs/command.md").read_text().split(f"\n## {heading}\n")[1].split("\n## ")[0]
    first_cells = re.findall(r"^\| (.+?) \| ", section, re.MULTILINE)
    return set(re.findall(FLAG, "".join(first_cells))) - OF_THE_RUN


@pytest.mark.parametrize(
    ("headings", "keywords"),
    [(["Puzzle", "Letters"], SpecOptions), (["Page"], LayoutOptions), (["Book"], FrontOptions)],
)
def test_flags_keywords_and_the_manual_agree(headings, keywords):
    in_python = {name.replace("_", "-") for name in keywords.__annotations__}
    assert flags(*headings) == in_python == manual(headings[0])


def test_a_spec_takes_each_keyword_by_name():
    parameters = set(inspect.signature(wordgames.Spec).parameters) - {"words", "theme", "layout"}
    assert parameters == set(SpecOptions.__annotations__)


def test_values_are_taken_in_pythons_own_forms():
    puzzle = wordgames.generate(
        ["cat"], size=[9, 7], directions=("w", "n"), lowercase=1, secret="one, two"
    )
    assert (puzzle.width, puzzle.height, str(puzzle).islower()) == (9, 7, True)
    assert [word.text for word in puzzle.words] == ["cat", "one, two"]
    assert {word.direction for word in puzzle.words} <= {"w", "n"}
