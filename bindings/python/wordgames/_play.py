"""Playing a word search."""

from __future__ import annotations

import ctypes
import enum
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from . import _abi, _constants
from ._base import DIRECTIONS, Cell, checked_cell
from ._choices import Direction, Orientation
from ._guess import Dictionary
from ._handle import Saveable
from ._lists import Words
from ._puzzle import Placement, Puzzle, Word, placement_fields
from ._values import constant, json_text, taken

if TYPE_CHECKING:
    from typing_extensions import Self


class ClaimOutcome(enum.Enum):
    """What a claim came to."""

    NO_WORD = _constants.WS_CLAIM_NO_WORD
    FOUND = _constants.WS_CLAIM_FOUND
    ALREADY_FOUND = _constants.WS_CLAIM_ALREADY_FOUND
    SECRET_FOUND = _constants.WS_CLAIM_SECRET_FOUND
    BONUS_FOUND = _constants.WS_CLAIM_BONUS_FOUND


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
        return self.outcome not in (ClaimOutcome.NO_WORD, ClaimOutcome.ALREADY_FOUND)


@dataclass(frozen=True)
class Hint:
    """Help towards one word: its start, then its direction too, and at the third hint its end.

    `index` is the word's place in `puzzle.words`, and in a view.
    """

    word: str
    start: Cell
    direction: Direction | None
    end: Cell | None
    index: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Find(Placement):
    """A word that the player found, and where: SUN may be found inside SUNFLOWER."""

    word: str
    secret: bool
    bonus: bool


class SearchGame(Saveable[_abi.WsGame]):
    """A word search being played. Threads that share it take turns.

    Any word of `bonus`, which is a `Dictionary` or anything that one takes, counts as a bonus where
    the grid spells it and the puzzle neither lists nor blocks it. Games share a `Dictionary`'s
    preparation.

    `str(game)` is the grid with `*` for each found letter that no unfound word needs.
    """

    def __init__(self, puzzle: Puzzle, *, bonus: Dictionary | Words | None = None) -> None:
        self._owned = _abi.ws_game_new(Puzzle._pointer_of(puzzle))
        if bonus is not None:
            words = bonus if isinstance(bonus, Dictionary) else Dictionary(bonus)
            _abi.ws_game_set_bonus(self._pointer, words._pointer)

    def to_json(self) -> str:
        return taken(_abi.ws_game_to_json(self._pointer)).decode()

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        return cls._wrap(_abi.ws_game_from_json(json_text(text)))

    @property
    def puzzle(self) -> Puzzle:
        """A copy of the puzzle being played."""
        return self._cached(self._puzzle)._copy()

    def _puzzle(self) -> Puzzle:
        return Puzzle._wrap(_abi.ws_game_puzzle(self._pointer))

    def select(self, start: Cell, end: Cell) -> str | None:
        """Claims the word between two end cells, in either order: the word found just now, or None.

        `claim_cells` tells more. A cell outside the grid or its shape raises.
        """
        claim = self.claim_cells(start, end)
        return claim.word if claim else None

    def claim_cells(self, start: Cell, end: Cell) -> Claim:
        """As `select`, telling listed, secret and bonus words and those found before apart."""
        return self._judged(_abi.ws_game_select, *checked_cell(start), *checked_cell(end))

    def claim(self, word: str, row: int, column: int, orientation: Orientation) -> Claim:
        """Claims that `word` begins at a cell, and is "horizontal", "vertical" or "diagonal"."""
        number = constant("WS_ORIENTATION_", orientation, "orientation")
        return self._judged(_abi.ws_game_claim, word, row, column, number)

    def peek(self, start: Cell, end: Cell) -> Claim:
        """What `claim_cells` would answer. It changes nothing."""
        return self._judged(_abi.ws_game_peek, *checked_cell(start), *checked_cell(end))

    def _judged(self, judge: Callable[..., int], *arguments: object) -> Claim:
        with self._pointer.lock:
            outcome = ClaimOutcome(judge(self._pointer, *arguments, None))
            return Claim(outcome, _abi.ws_game_claimed_word(self._pointer) or None)

    def snap(self, start: Cell, cell: tuple[float, float]) -> Cell:
        """The end of the straight line from `start` that passes nearest to `cell`.

        `cell` may lie between cells or outside the grid. Whole numbers are the centres of cells.
        The end always has a letter.
        """
        row, column = ctypes.c_uint32(), ctypes.c_uint32()
        _abi.ws_game_snap(self._pointer, *checked_cell(start), *checked_cell(cell), row, column)
        return row.value, column.value

    def finds(self) -> list[Find]:
        """The words found, in that order, each with where it was found. Bonus words are too."""
        with self._pointer.lock:
            return [self._find(nth) for nth in range(_abi.ws_game_find_count(self._pointer))]

    def _find(self, nth: int) -> Find:
        raw, index = _abi.WsPlacement(), ctypes.c_uint32()
        word = _abi.ws_game_find(self._pointer, nth, raw, index)
        bonus = index.value == _constants.WS_NO_INDEX
        secret = not bonus and self.puzzle._word_at(index.value).secret
        return Find(*placement_fields(raw), word, secret, bonus)

    def _words_that(self, hold: Callable[[_abi.WsGame, int], bool]) -> list[Word]:
        return [word for at, word in enumerate(self.puzzle.words) if hold(self._pointer, at)]

    def words_found(self) -> list[str]:
        """The puzzle's words that were found, secret ones included, in the puzzle's order."""
        return [word.text for word in self._words_that(_abi.ws_game_is_found)]

    def words_left(self) -> list[str]:
        """The words still to find. Secret words are an extra, unless all words are secret."""
        return [word.text for word in self._words_that(_abi.ws_game_is_left)]

    def is_complete(self) -> bool:
        """Whether no word is left."""
        return _abi.ws_game_is_complete(self._pointer)

    def cell_state(self, cell: Cell) -> CellState:
        """The state of a cell within the grid's width and height."""
        return CellState(_abi.ws_game_cell_state(self._pointer, *checked_cell(cell)))

    def hint(self, word: str | Word | int | None = None) -> Hint:
        """The next hint for `word`, for the word at that index, or else for the first one left."""
        raw = _abi.WsHint()
        if word is None:
            _abi.ws_game_hint(self._pointer, raw)
        elif isinstance(word, int):
            _abi.ws_game_hint_at(self._pointer, word, raw)
        else:
            _abi.ws_game_hint_for(self._pointer, word.text if isinstance(word, Word) else word, raw)
        text = self.puzzle._word_at(raw.word).text
        end = (raw.end_row, raw.end_column) if raw.end_row >= 0 else None
        return Hint(text, (raw.row, raw.column), DIRECTIONS.get(raw.direction), end, raw.word)

    def hint_count(self) -> int:
        """How many hints have told something new. A view's `hints_seen` has undone ones too."""
        return _abi.ws_game_hint_count(self._pointer)

    def undo(self) -> bool:
        """Takes back the last find, hint or giving up. False if there is none."""
        return _abi.ws_game_undo(self._pointer)

    def reset(self) -> None:
        """Starts again, with the same puzzle and bonus words. This cannot be undone."""
        _abi.ws_game_reset(self._pointer)

    def give_up(self) -> list[Word]:
        """Ends the game, and returns the unfound words with their places, secret ones included."""
        _abi.ws_game_give_up(self._pointer)
        return self._words_that(lambda game, at: not _abi.ws_game_is_found(game, at))

    def has_given_up(self) -> bool:
        """Whether the player gave up. Claims and hints then raise."""
        return _abi.ws_game_has_given_up(self._pointer)

    def view(self, *, clues: bool = False) -> dict[str, Any]:
        """All that the player may see, ready for `json.dumps`, and no answer until `give_up`.

        With `clues`, an unfound word that has a clue or is starred in the passage is an answer too.
        """
        return dict(json.loads(taken(_abi.ws_game_view(self._pointer, clues))))

    def message(self) -> str | None:
        """The hidden message, once the game is complete or given up."""
        return _abi.ws_game_message(self._pointer) or None

    def _summary(self) -> str:
        return f"{len(self.words_found())} found, {len(self.words_left())} left"

    def __str__(self) -> str:
        return _abi.ws_game_to_string(self._pointer)
