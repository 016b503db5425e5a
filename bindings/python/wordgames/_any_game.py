"""Playing a crossword, a fill-in or a snake."""

from __future__ import annotations

import ctypes
import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from . import _abi
from ._any_puzzle import AnyPuzzle
from ._base import Cell, checked_cell
from ._choices import Direction
from ._errors import Error, InvalidArgumentError
from ._handle import Saveable
from ._native import UINT32, whole
from ._puzzle import Puzzle
from ._values import constant, json_text, taken

if TYPE_CHECKING:
    from typing_extensions import Self


class AnyGame(Saveable[_abi.WordgamesGame]):
    """A crossword, a fill-in or a snake being played. Threads that share it take turns.

    A move that its kind does not have raises, with the code "wrong-kind".
    """

    def __init__(self, puzzle: AnyPuzzle) -> None:
        if isinstance(puzzle, Puzzle):
            raise InvalidArgumentError(
                "this is a word search, which is played as a SearchGame",
                code="wrong-kind",
                kind="search",
            )
        self._owned = _abi.wordgames_game_new(AnyPuzzle._pointer_of(puzzle))

    def to_json(self) -> str:
        return taken(_abi.wordgames_game_to_json(self._pointer)).decode()

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        return cls._wrap(_abi.wordgames_game_from_json(json_text(text)))

    @property
    def puzzle(self) -> AnyPuzzle:
        """A copy of the puzzle being played, with its answers."""
        return self._cached(self._puzzle)._copy()

    def _puzzle(self) -> AnyPuzzle:
        return AnyPuzzle._wrap(_abi.wordgames_game_puzzle(self._pointer))

    def letter(self, cell: Cell) -> str | None:
        """What the player sees in a cell: "" while it is empty, and None where there is no cell."""
        try:
            return _abi.wordgames_game_letter(self._pointer, *checked_cell(cell))
        except Error as error:
            if error.code != "outside-grid":
                raise
            return None

    def enter(self, cell: Cell, letter: str) -> None:
        """Writes one letter in a crossword or a fill-in, or rubs it out with "".

        A letter that was given or revealed cannot change.
        """
        _abi.wordgames_game_enter(self._pointer, *checked_cell(cell), letter)

    def enter_word(self, start: Cell, direction: Direction, word: str) -> None:
        """Writes `word` in the place that begins at `start`: all of it, or else nothing."""
        number = constant("WS_DIRECTION_", direction, "direction")
        _abi.wordgames_game_enter_word(self._pointer, *checked_cell(start), number, word)

    def check(self) -> list[Cell]:
        """The cells whose letters are wrong, row by row. The view marks each until it changes."""
        with self._pointer.lock:
            _abi.wordgames_game_check(self._pointer)
            return [(row, column) for row, column in self.view()["wrong"]]

    def reveal(self, cell: Cell) -> None:
        """Writes the right letter in a cell of a crossword or a fill-in, for good."""
        _abi.wordgames_game_reveal(self._pointer, *checked_cell(cell))

    def reveal_word(self, index: int) -> None:
        """Reveals the word at `index` in `puzzle.words`: its letters, or in a snake its path."""
        _abi.wordgames_game_reveal_word(self._pointer, index)

    def claim(self, path: Iterable[Cell]) -> str | None:
        """Claims a path in a snake, from either end: the word found just now, or None.

        A cell outside the grid or its shape raises.
        """
        numbers = [whole(it, "a cell", UINT32) for cell in path for it in checked_cell(cell)]
        cells = (ctypes.c_uint32 * len(numbers))(*numbers)
        index = ctypes.c_uint32()
        is_found = _abi.wordgames_game_claim(self._pointer, cells, len(numbers) // 2, index)
        return self.puzzle.words[index.value].text if is_found else None

    def is_wrong(self, cell: Cell) -> bool:
        """Whether `check` found this cell's letter wrong, and it has not changed since."""
        return _abi.wordgames_game_is_wrong(self._pointer, *checked_cell(cell))

    def is_found(self, index: int) -> bool:
        """Whether the snake's word at `index` in `puzzle.words` is found or revealed."""
        return _abi.wordgames_game_is_found(self._pointer, index)

    def is_complete(self) -> bool:
        """Whether every cell is right, or every word of a snake is found or revealed."""
        return _abi.wordgames_game_is_complete(self._pointer)

    def message(self) -> str | None:
        """The hidden message, once the game is complete."""
        return _abi.wordgames_game_message(self._pointer) or None

    def view(self, *, clues: bool = False) -> dict[str, Any]:
        """All that the player may see, ready for `json.dumps`, and no answer.

        With `clues`, a snake shows a word's clue in place of the word, until it is found.
        """
        return dict(json.loads(taken(_abi.wordgames_game_view(self._pointer, clues))))

    def _summary(self) -> str:
        return f"{self.puzzle.kind}, {'complete' if self.is_complete() else 'not complete'}"
