"""Playing a word search."""

from __future__ import annotations

import ctypes
import enum
from dataclasses import dataclass

from ._abi import CONSTANTS
from ._errors import InvalidArgumentError
from ._handle import Saveable
from ._native import WsHint, call, constant
from ._puzzle import DIRECTIONS, Cell, Puzzle


class ClaimOutcome(enum.Enum):
    """What a claim came to."""

    NO_WORD = CONSTANTS["WS_CLAIM_NO_WORD"]
    FOUND = CONSTANTS["WS_CLAIM_FOUND"]
    ALREADY_FOUND = CONSTANTS["WS_CLAIM_ALREADY_FOUND"]
    SECRET_FOUND = CONSTANTS["WS_CLAIM_SECRET_FOUND"]


class CellState(enum.Enum):
    """What has become of a cell. A SHARED one is in a found word, and needed by an unfound one."""

    OUTSIDE = CONSTANTS["WS_CELL_OUTSIDE"]
    OPEN = CONSTANTS["WS_CELL_OPEN"]
    SHARED = CONSTANTS["WS_CELL_SHARED"]
    FOUND = CONSTANTS["WS_CELL_FOUND"]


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


def _cell(cell: object) -> tuple[object, object]:
    match cell:
        case (row, column):
            return row, column
    raise InvalidArgumentError(f"a cell is (row, column), not {cell!r}")


class SearchGame(Saveable):
    """A word search being played. Threads that share it take turns.

    `str(game)` is the grid with `*` for each found letter that no unfound word needs.
    """

    _FREE, _PREFIX, _CHANGES = "ws_game_free", "ws_game", True
    _texts: list[str] | None = None

    def __init__(self, puzzle: Puzzle) -> None:
        self._own(call("ws_game_new", Puzzle._pointer_of(puzzle)))

    @property
    def puzzle(self) -> Puzzle:
        """A copy of the puzzle being played."""
        return Puzzle._wrap(self._call("ws_game_puzzle"))

    def select(self, start: Cell, end: Cell) -> str | None:
        """Claims the word between two end cells, in either order: the word found just now, or None.

        `claim_cells` tells more. A cell outside the grid or its shape raises.
        """
        claim = self.claim_cells(start, end)
        return claim.word if claim else None

    def claim_cells(self, start: Cell, end: Cell) -> Claim:
        """As `select`, telling a word, a secret word, one found before and no word apart."""
        return self._claim("ws_game_select", *_cell(start), *_cell(end))

    def claim(self, word: str, row: int, column: int, orientation: str) -> Claim:
        """Claims that `word` begins at a cell, and is "horizontal", "vertical" or "diagonal"."""
        number = constant("WS_ORIENTATION_", orientation, "orientation")
        return self._claim("ws_game_claim", word, row, column, number)

    def _claim(self, name: str, *arguments: object) -> Claim:
        index = ctypes.c_uint32()
        outcome = ClaimOutcome(self._int(name, *arguments, ctypes.byref(index)))
        return Claim(
            outcome, None if outcome is ClaimOutcome.NO_WORD else self._words()[index.value]
        )

    def _words(self) -> list[str]:
        if self._texts is None:
            self._texts = [word.text for word in self.puzzle.words]
        return self._texts

    def words_found(self) -> list[str]:
        """The words found, secret ones included, in the puzzle's order."""
        return [word for at, word in enumerate(self._words()) if self._bool("ws_game_is_found", at)]

    def words_left(self) -> list[str]:
        """The words still to find. Secret words are a bonus, unless all words are secret."""
        return [word for at, word in enumerate(self._words()) if self._bool("ws_game_is_left", at)]

    def is_complete(self) -> bool:
        """Whether no word is left."""
        return self._bool("ws_game_is_complete")

    def cell_state(self, cell: Cell) -> CellState:
        """The state of a cell within the grid's width and height."""
        return CellState(self._int("ws_game_cell_state", *_cell(cell)))

    def hint(self) -> Hint:
        """The next hint for the first word that is left."""
        raw = WsHint()
        self._call("ws_game_hint", ctypes.byref(raw))
        end = (raw.end_row, raw.end_column) if raw.end_row >= 0 else None
        return Hint(
            self._words()[raw.word], (raw.row, raw.column), DIRECTIONS.get(raw.direction), end
        )

    def hint_count(self) -> int:
        """How many hints have told something new."""
        return self._int("ws_game_hint_count")

    def message(self) -> str | None:
        """The hidden message, once the game is complete."""
        return self._text("ws_game_message") or None

    def __str__(self) -> str:
        return self._text("ws_game_to_string")
