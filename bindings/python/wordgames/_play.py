"""Playing a word search."""

from __future__ import annotations

import ctypes
import enum
from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _abi, _constants
from ._errors import InvalidArgumentError
from ._handle import Saveable
from ._puzzle import DIRECTIONS, Cell, Puzzle
from ._values import constant, taken

if TYPE_CHECKING:
    from typing_extensions import Self


class ClaimOutcome(enum.Enum):
    """What a claim came to."""

    NO_WORD = _constants.WS_CLAIM_NO_WORD
    FOUND = _constants.WS_CLAIM_FOUND
    ALREADY_FOUND = _constants.WS_CLAIM_ALREADY_FOUND
    SECRET_FOUND = _constants.WS_CLAIM_SECRET_FOUND


class CellState(enum.Enum):
    """What has become of a cell. A SHARED one is in a found word, and needed by an unfound one."""

    OUTSIDE = _constants.WS_CELL_OUTSIDE
    OPEN = _constants.WS_CELL_OPEN
    SHARED = _constants.WS_CELL_SHARED
    FOUND = _constants.WS_CELL_FOUND


@dataclass(frozen=True)
class Claim:
    """An outcome, and the word that it is about. It is true if that word was found just now."""

    outcome: ClaimOutcome
    word: str | None

    def __bool__(self) -> bool:
        return self.outcome in (ClaimOutcome.FOUND, ClaimOutcome.SECRET_FOUND)


@dataclass(frozen=True)
class Hint:
    """Help towards one word: its start, then its direction too, and at the third hint its end."""

    word: str
    start: Cell
    direction: str | None
    end: Cell | None


def _cell(cell: Cell) -> Cell:
    match cell:
        case (row, column):
            return row, column
    raise InvalidArgumentError(f"a cell is (row, column), not {cell!r}")


class SearchGame(Saveable[_abi.WsGame]):
    """A word search being played. Threads that share it take turns.

    `str(game)` is the grid with `*` for each found letter that no unfound word needs.
    """

    _texts: list[str] | None = None

    def __init__(self, puzzle: Puzzle) -> None:
        self._owned = _abi.ws_game_new(Puzzle._pointer_of(puzzle))

    def to_json(self) -> str:
        return taken(_abi.ws_game_to_json(self._pointer)).decode()

    @classmethod
    def from_json(cls, text: str) -> Self:
        return cls._wrap(_abi.ws_game_from_json(text))

    @property
    def puzzle(self) -> Puzzle:
        """A copy of the puzzle being played."""
        return Puzzle._wrap(_abi.ws_game_puzzle(self._pointer))

    def select(self, start: Cell, end: Cell) -> str | None:
        """Claims the word between two end cells, in either order: the word found just now, or None.

        `claim_cells` tells more. A cell outside the grid or its shape raises.
        """
        claim = self.claim_cells(start, end)
        return claim.word if claim else None

    def claim_cells(self, start: Cell, end: Cell) -> Claim:
        """As `select`, telling a word, a secret word, one found before and no word apart."""
        index = ctypes.c_uint32()
        outcome = _abi.ws_game_select(self._pointer, *_cell(start), *_cell(end), index)
        return self._claim(ClaimOutcome(outcome), index.value)

    def claim(self, word: str, row: int, column: int, orientation: str) -> Claim:
        """Claims that `word` begins at a cell, and is "horizontal", "vertical" or "diagonal"."""
        number = constant("WS_ORIENTATION_", orientation, "orientation")
        index = ctypes.c_uint32()
        outcome = _abi.ws_game_claim(self._pointer, word, row, column, number, index)
        return self._claim(ClaimOutcome(outcome), index.value)

    def _claim(self, outcome: ClaimOutcome, index: int) -> Claim:
        return Claim(outcome, None if outcome is ClaimOutcome.NO_WORD else self._words()[index])

    def _words(self) -> list[str]:
        if self._texts is None:
            self._texts = [word.text for word in self.puzzle.words]
        return self._texts

    def words_found(self) -> list[str]:
        """The words found, secret ones included, in the puzzle's order."""
        numbered = enumerate(self._words())
        return [word for at, word in numbered if _abi.ws_game_is_found(self._pointer, at)]

    def words_left(self) -> list[str]:
        """The words still to find. Secret words are a bonus, unless all words are secret."""
        numbered = enumerate(self._words())
        return [word for at, word in numbered if _abi.ws_game_is_left(self._pointer, at)]

    def is_complete(self) -> bool:
        """Whether no word is left."""
        return _abi.ws_game_is_complete(self._pointer)

    def cell_state(self, cell: Cell) -> CellState:
        """The state of a cell within the grid's width and height."""
        return CellState(_abi.ws_game_cell_state(self._pointer, *_cell(cell)))

    def hint(self) -> Hint:
        """The next hint for the first word that is left."""
        raw = _abi.WsHint()
        _abi.ws_game_hint(self._pointer, raw)
        end = (raw.end_row, raw.end_column) if raw.end_row >= 0 else None
        return Hint(
            self._words()[raw.word], (raw.row, raw.column), DIRECTIONS.get(raw.direction), end
        )

    def hint_count(self) -> int:
        """How many hints have told something new."""
        return _abi.ws_game_hint_count(self._pointer)

    def message(self) -> str | None:
        """The hidden message, once the game is complete."""
        return _abi.ws_game_message(self._pointer) or None

    def __str__(self) -> str:
        return _abi.ws_game_to_string(self._pointer)
