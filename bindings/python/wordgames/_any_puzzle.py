"""A finished puzzle of any kind."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, cast

from . import _abi
from ._base import DIRECTIONS, BasePuzzle, Cell, Exports, read_cells
from ._choices import Direction
from ._options import Kind
from ._puzzle import Puzzle
from ._values import json_text

if TYPE_CHECKING:
    from typing_extensions import Self


@dataclass(frozen=True)
class AnyWord:
    """A word of an `AnyPuzzle`, as it was typed, and its cells from the first letter to the last.

    Only a straight word has a `direction`, a crossword's the `number` of its clue, and a scramble's
    its `shown` letters. In a match the cells are the word's place and its clue's, and in bingo the
    word's square, if it is on the card. A `picture` is emoji, or an image as a `data:` URL.
    """

    text: str
    clue: str | None
    other_clues: tuple[str, ...]
    picture: str | None
    cells: tuple[Cell, ...]
    direction: Direction | None
    number: int | None
    shown: str | None

    def __str__(self) -> str:
        return self.text


class AnyPuzzle(BasePuzzle[_abi.WordgamesPuzzle]):
    """A puzzle of any kind and its answers, from `make` or `AnyPuzzle.from_json`. It never changes.

    `str(puzzle)` is what `render` gives as "text".
    """

    _exports = Exports("wordgames_puzzle_")

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        return cls._wrap(_abi.wordgames_puzzle_from_json(json_text(text)))

    @property
    def kind(self) -> Kind:
        """Which kind it is, such as "fill-in"."""
        return cast(Kind, _abi.wordgames_puzzle_kind(self._pointer))

    @property
    def words(self) -> list[AnyWord]:
        """The words in input order, each with its place."""
        return list(self._cached(self._words))

    def _words(self) -> list[AnyWord]:
        return list(map(self._word, range(_abi.wordgames_puzzle_word_count(self._pointer))))

    def _word(self, index: int) -> AnyWord:
        word = self._pointer, index
        length = _abi.wordgames_puzzle_word_cell_count(*word)
        return AnyWord(
            text=_abi.wordgames_puzzle_word(*word),
            clue=_abi.wordgames_puzzle_clue(*word) or None,
            other_clues=tuple(_abi.wordgames_puzzle_other_clues(*word).splitlines()),
            picture=_abi.wordgames_puzzle_picture(*word) or None,
            cells=tuple(read_cells(length, partial(_abi.wordgames_puzzle_word_cell, *word))),
            direction=DIRECTIONS.get(_abi.wordgames_puzzle_direction(*word)),
            number=_abi.wordgames_puzzle_number(*word) or None,
            shown=_abi.wordgames_puzzle_shown(*word) or None,
        )

    @property
    def given_cells(self) -> list[Cell]:
        """The cells of a crossword, a fill-in or a scramble that are written in to start with."""
        count = _abi.wordgames_puzzle_given_cell_count(self._pointer)
        return read_cells(count, partial(_abi.wordgames_puzzle_given_cell, self._pointer))

    def _summary(self) -> str:
        return f"{self.kind}, {super()._summary()}"

    def __str__(self) -> str:
        return self.render("text").decode()


def puzzle_in(batch: _abi.WsBatch, index: int) -> Puzzle | AnyPuzzle:
    """The puzzle at `index`, which is a `Puzzle` if it is a word search."""
    puzzle = AnyPuzzle._wrap(_abi.wordgames_puzzle_from_batch(batch, index))
    return Puzzle._wrap(_abi.ws_batch_puzzle(batch, index)) if puzzle.kind == "search" else puzzle


def in_its_class(pointer: _abi.WordgamesPuzzle) -> Puzzle | AnyPuzzle:
    """A `Puzzle` if it is a word search. The library turns one into the other through a batch."""
    if _abi.wordgames_puzzle_kind(pointer) != "search":
        return AnyPuzzle._wrap(pointer)
    return Puzzle._wrap(_abi.ws_batch_puzzle(_abi.wordgames_puzzle_to_batch(pointer), 0))
