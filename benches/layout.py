"""Measures how puzzles are laid out, from their placements and letters alone."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from itertools import product
from statistics import mean

from wordgames import Puzzle, Word

Cell = tuple[int, int]

AXES = {"e": "-", "w": "-", "s": "|", "n": "|", "se": "\\", "nw": "\\", "ne": "/", "sw": "/"}
STEPS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]


@dataclass
class Figures:
    """Shares are of a puzzle's words."""

    side_by_side: float
    crossing: float
    on_the_border: float
    largest_gap: float
    with_a_false_start: float
    false_starts: float


def lie_side_by_side(one: Word, other: Word) -> bool:
    """Whether they are parallel, on neighbouring lines, and level for three cells or more."""
    axis = AXES[one.direction]
    if axis != AXES[other.direction]:
        return False
    down, right = (0, 1) if axis == "|" else (1, 0)
    cells = set(other.cells)
    return any(
        sum((row + way * down, column + way * right) in cells for row, column in one.cells) >= 3
        for way in (-1, 1)
    )


def is_on_the_border(word: Word, puzzle: Puzzle) -> bool:
    (top, left), (bottom, right) = word.start, word.end
    return (top == bottom and top in (0, puzzle.height - 1)) or (
        left == right and left in (0, puzzle.width - 1)
    )


def largest_gap(letters: dict[Cell, str], taken: Counter[Cell]) -> int:
    """The side of the largest square that no word enters."""
    sides: Counter[Cell] = Counter()
    for row, column in letters:
        if not taken[row, column]:
            before = sides[row - 1, column], sides[row, column - 1], sides[row - 1, column - 1]
            sides[row, column] = 1 + min(before)
    return max(sides.values(), default=0)


def false_starts(letters: dict[Cell, str], words: list[Word]) -> list[int]:
    """For each word of five letters or more: at how many other places its first three are read."""
    read = Counter(
        tuple(letters.get((row + at * down, column + at * right)) for at in range(3))
        for (row, column), (down, right) in product(letters, STEPS)
    )
    openings = (tuple(letters[it] for it in word.cells[:3]) for word in words if word.length >= 5)
    return [read[opening] - 1 for opening in openings]


def measure(puzzle: Puzzle) -> Figures:
    words = puzzle.words
    letters = {
        (row, column): letter
        for row, line in enumerate(puzzle.rows)
        for column, letter in enumerate(line)
        if letter
    }
    taken = Counter(cell for word in words for cell in word.cells)
    starts = false_starts(letters, words) or [0]
    return Figures(
        mean(any(lie_side_by_side(word, it) for it in words if it != word) for word in words),
        mean(any(taken[cell] > 1 for cell in word.cells) for word in words),
        mean(is_on_the_border(word, puzzle) for word in words),
        largest_gap(letters, taken),
        mean(count > 0 for count in starts),
        mean(starts),
    )


def mean_figures(puzzles: Iterable[Puzzle]) -> Figures:
    each = [astuple(measure(puzzle)) for puzzle in puzzles]
    return Figures(*map(mean, zip(*each, strict=True)))
