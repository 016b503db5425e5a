"""Finished word searches: one, or a batch of them."""

from __future__ import annotations

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ._abi import CONSTANTS
from ._handle import Saveable
from ._layout import Printable
from ._native import WsPlacement

Cell = tuple[int, int]

_PREFIX = "WS_DIRECTION_"
DIRECTIONS = {
    bit: name[len(_PREFIX) :].lower() for name, bit in CONSTANTS.items() if name.startswith(_PREFIX)
}


@dataclass(frozen=True)
class Placement:
    """Where a word stands. A cell is (row, column), counted from 0 at the top left."""

    start: Cell
    end: Cell
    direction: str
    """One of n, ne, e, se, s, sw, w and nw."""
    length: int

    @property
    def cells(self) -> list[Cell]:
        """Every cell, from the first letter to the last."""
        (row, column), steps = self.start, self.length - 1
        down, right = (self.end[0] - row) // steps, (self.end[1] - column) // steps
        return [(row + down * step, column + right * step) for step in range(self.length)]


@dataclass(frozen=True)
class Word(Placement):
    """A word of a puzzle, as it was typed, and where it stands."""

    text: str
    clue: str | None
    secret: bool

    def __str__(self) -> str:
        return self.text


def placement_fields(raw: Any) -> tuple[Cell, Cell, str, int]:
    """The fields of a `Placement`, from the library's struct."""
    return (
        (raw.row, raw.column),
        (raw.end_row, raw.end_column),
        DIRECTIONS[raw.direction],
        raw.length,
    )


class Puzzle(Printable, Saveable):
    """A word search, from `generate` or `Puzzle.from_json`. It never changes.

    `str(puzzle)` is the grid alone, with a space between letters.
    """

    _FREE, _PREFIX = "ws_puzzle_free", "ws_puzzle"

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._int("ws_puzzle_width")

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._int("ws_puzzle_height")

    @property
    def seed(self) -> int:
        """The seed that it was made with."""
        seed = ctypes.c_uint64()
        self._call("ws_puzzle_seed", ctypes.byref(seed))
        return seed.value

    @property
    def title(self) -> str | None:
        """Its title, if it has one."""
        return self._text("ws_puzzle_title") or None

    @property
    def rows(self) -> list[list[str | None]]:
        """The letters, row by row. None is a cell outside the shape."""
        columns = range(self.width)
        return [
            [self._text("ws_puzzle_letter", row, at) or None for at in columns]
            for row in range(self.height)
        ]

    @property
    def words(self) -> list[Word]:
        """The words in input order, each with its place. Secret ones are included."""
        return [self._word(index) for index in range(self._int("ws_puzzle_word_count"))]

    def _word(self, index: int) -> Word:
        raw = WsPlacement()
        self._call("ws_puzzle_placement", index, ctypes.byref(raw))
        text, clue = self._text("ws_puzzle_word", index), self._text("ws_puzzle_clue", index)
        return Word(
            *placement_fields(raw), text, clue or None, self._bool("ws_puzzle_is_secret", index)
        )

    @property
    def key(self) -> str:
        """A line for each word, such as "amazing is at 4 12 (horizontal)"."""
        return self._text("ws_puzzle_key")

    @property
    def message(self) -> str | None:
        """The hidden message, as it was typed."""
        return self._text("ws_puzzle_message") or None

    @property
    def message_cells(self) -> list[Cell]:
        """The cells that spell the hidden message, in order."""
        row, column, cells = ctypes.c_uint32(), ctypes.c_uint32(), []
        for index in range(self._int("ws_puzzle_message_cell_count")):
            self._call("ws_puzzle_message_cell", index, ctypes.byref(row), ctypes.byref(column))
            cells.append((row.value, column.value))
        return cells

    def __str__(self) -> str:
        return self._text("ws_puzzle_to_string")


class Batch(Printable, Saveable):
    """Puzzles that are printed together, from `generate_copies`, `generate_book` or `from_json`."""

    _FREE, _PREFIX = "ws_batch_free", "ws_batch"

    def __len__(self) -> int:
        return self._int("ws_batch_puzzle_count")

    def __getitem__(self, index: int) -> Puzzle:
        return Puzzle._wrap(self._call("ws_batch_puzzle", range(len(self))[index]))

    def __iter__(self) -> Iterator[Puzzle]:
        return (self[index] for index in range(len(self)))
