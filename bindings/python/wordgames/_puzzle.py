"""A finished word search."""

from __future__ import annotations

import ctypes
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from . import _abi
from ._base import DIRECTIONS, BasePuzzle, Cell, Exports
from ._choices import Direction
from ._values import json_text

if TYPE_CHECKING:
    from typing_extensions import Self


@dataclass(frozen=True)
class Placement:
    """Where a word stands. A cell is (row, column), counted from 0 at the top left."""

    start: Cell
    end: Cell
    direction: Direction
    length: int

    @property
    def cells(self) -> list[Cell]:
        """Every cell, from the first letter to the last."""
        row, column = self.start
        down = (self.end[0] - row) // (self.length - 1)
        right = (self.end[1] - column) // (self.length - 1)
        return [(row + down * step, column + right * step) for step in range(self.length)]


@dataclass(frozen=True)
class Word(Placement):
    """A word of a puzzle, as it was typed, and where it stands.

    Its `picture` is emoji, or an image as a `data:` URL.
    """

    text: str
    clue: str | None
    secret: bool
    other_clues: tuple[str, ...] = ()
    picture: str | None = None

    def __str__(self) -> str:
        return self.text


def placement_fields(raw: _abi.WsPlacement) -> tuple[Cell, Cell, Direction, int]:
    """The fields of a `Placement`, from the library's struct."""
    return (
        (raw.row, raw.column),
        (raw.end_row, raw.end_column),
        DIRECTIONS[raw.direction],
        raw.length,
    )


class Puzzle(BasePuzzle[_abi.WsPuzzle]):
    """A word search, from `generate` or `Puzzle.from_json`. It never changes.

    `str(puzzle)` is the grid alone, with a space between letters.
    """

    _exports = Exports("ws_puzzle_")

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        return cls._wrap(_abi.ws_puzzle_from_json(json_text(text)))

    @property
    def kind(self) -> Literal["search"]:
        """As `AnyPuzzle.kind`."""
        return "search"

    @property
    def note(self) -> str | None:
        """A fact or caption that is printed under it."""
        return _abi.ws_puzzle_note(self._pointer) or None

    @property
    def passage(self) -> str | None:
        """The text that stands in for its list, with stars around the words to find."""
        return _abi.ws_puzzle_passage(self._pointer) or None

    @property
    def chapter(self) -> str | None:
        """The chapter of a book that it is in."""
        return _abi.ws_puzzle_chapter(self._pointer) or None

    @property
    def difficulty(self) -> str | None:
        """The difficulty that was asked for, if one was."""
        return _abi.ws_puzzle_difficulty(self._pointer) or None

    @property
    def rating(self) -> float:
        """How hard it is, from 1 to 5, by a model that has not been validated on people."""
        rating = ctypes.c_double()
        _abi.ws_puzzle_rating(self._pointer, rating)
        return rating.value

    @property
    def words(self) -> list[Word]:
        """The words in input order, each with its place. Secret ones are included."""
        return list(self._cached(self._words))

    def _words(self) -> list[Word]:
        return [self._word(index) for index in range(_abi.ws_puzzle_word_count(self._pointer))]

    def _word_at(self, index: int) -> Word:
        return self._cached(self._words)[index]

    def _word(self, index: int) -> Word:
        raw = _abi.WsPlacement()
        _abi.ws_puzzle_placement(self._pointer, index, raw)
        return Word(
            *placement_fields(raw),
            text=_abi.ws_puzzle_word(self._pointer, index),
            clue=_abi.ws_puzzle_clue(self._pointer, index) or None,
            secret=_abi.ws_puzzle_is_secret(self._pointer, index),
            other_clues=tuple(_abi.ws_puzzle_other_clues(self._pointer, index).splitlines()),
            picture=_abi.ws_puzzle_picture(self._pointer, index) or None,
        )

    def __str__(self) -> str:
        return _abi.ws_puzzle_to_string(self._pointer)
