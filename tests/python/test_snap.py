"""The playable page holds no WebAssembly, so it repeats the library's rule for snapping a drag."""

import itertools
import random
from pathlib import Path

import pytest

import wordgames

SNAP_ON_PAGE = """(drags) => {
    const board = new Board(new AbortController().signal);
    return drags.map(([start, point]) => board.snap(start, point));
}"""

RECTANGLES = {"square": (7, 7), "wide": (9, 3), "tall": (2, 8), "row": (6, 1), "column": (1, 6)}
DRAWINGS = {
    "arch": "..###..\n.#####.\n#######\n##...##\n",
    "ring": "#######\n##...##\n#.....#\n##...##\n#######\n",
    "islands": "###..#\n###...\n......\n#..###\n",
}


def points_around(width, height):
    """Every half cell, where rounding and ties decide, then points between those and far away."""
    rows = [half / 2 for half in range(-4, 2 * height + 3)]
    columns = [half / 2 for half in range(-4, 2 * width + 3)]
    uniform = random.Random(1).uniform
    between = [(uniform(-3, height + 2), uniform(-3, width + 2)) for _ in range(50)]
    far = itertools.product([-1e12, -40, 1, 40, 1e12], repeat=2)
    return [*itertools.product(rows, columns), *between, *far]


def disagreements(page, puzzle, starts):
    """Each drag from one of `starts` that the page ends elsewhere than the library does."""
    game = wordgames.SearchGame(puzzle)
    drags = list(itertools.product(starts, points_around(puzzle.width, puzzle.height)))
    ends = page.evaluate(SNAP_ON_PAGE, [[list(start), list(point)] for start, point in drags])
    return [
        {"drag": drag, "page": end, "library": game.snap(*drag)}
        for drag, end in zip(drags, ends, strict=True)
        if tuple(end) != game.snap(*drag)
    ]


@pytest.mark.parametrize("name", RECTANGLES)
def test_the_page_snaps_as_the_library_does_in_a_rectangle(show, name):
    width, height = RECTANGLES[name]
    puzzle = wordgames.generate(["cat"], size=(width, height), seed=1)
    starts = itertools.product(range(height), range(width))
    assert disagreements(show(puzzle.render("html")), puzzle, starts) == []


@pytest.mark.parametrize("name", DRAWINGS)
def test_the_page_snaps_as_the_library_does_in_a_shape(show, name):
    Path("shape.txt").write_text(DRAWINGS[name])
    puzzle = wordgames.generate(["cat"], shape="shape.txt", seed=1)
    starts = [
        (row, column)
        for row, line in enumerate(DRAWINGS[name].splitlines())
        for column, mark in enumerate(line)
        if mark == "#"
    ]
    assert disagreements(show(puzzle.render("html")), puzzle, starts) == []
