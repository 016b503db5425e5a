"""What the solver found in a grid."""

import ctypes

from . import _abi
from ._handle import Value
from ._messages import Message, messages
from ._puzzle import Placement, placement_fields
from ._values import taken


class Solution(Value[_abi.WsSolution]):
    """What a grid holds, from `solve`. `str(solution)` is the report that the command prints."""

    @property
    def words(self) -> dict[str, list[Placement]]:
        """Every occurrence of each listed word. A palindrome counts once."""
        return self._findings(0, _abi.ws_solution_word_count(self._pointer))

    @property
    def missing(self) -> list[str]:
        """The listed words that the grid does not have."""
        return [word for word, places in self.words.items() if not places]

    @property
    def blocked(self) -> dict[str, list[Placement]]:
        """The blocked words that can be read outside the listed ones."""
        first = _abi.ws_solution_word_count(self._pointer)
        return self._findings(first, _abi.ws_solution_blocked_count(self._pointer))

    @property
    def leftover(self) -> str:
        """The letters that no listed word uses, in reading order."""
        return _abi.ws_solution_leftover(self._pointer)

    @property
    def rating(self) -> float | None:
        """As `Puzzle.rating`, for the words that were found, if any was."""
        rating = ctypes.c_double()
        _abi.ws_solution_rating(self._pointer, rating)
        return rating.value or None

    @property
    def notices(self) -> list[Message]:
        """What was merged, skipped or guessed at in the list."""
        return messages(_abi.ws_solution_notices_json(self._pointer))

    def to_json(self) -> str:
        """The whole report as JSON."""
        return taken(_abi.ws_solution_to_json(self._pointer)).decode()

    def _findings(self, first: int, count: int) -> dict[str, list[Placement]]:
        indices = range(first, first + count)
        return {
            _abi.ws_solution_word(self._pointer, index): self._places(index) for index in indices
        }

    def _places(self, index: int) -> list[Placement]:
        raw = _abi.WsPlacement()
        places = []
        for nth in range(_abi.ws_solution_occurrence_count(self._pointer, index)):
            _abi.ws_solution_occurrence(self._pointer, index, nth, raw)
            places.append(Placement(*placement_fields(raw)))
        return places

    def _content(self) -> str:
        return self.to_json()

    def _summary(self) -> str:
        missing = len(self.missing)
        return f"{len(self.words) - missing} found, {missing} missing"

    def __str__(self) -> str:
        return _abi.ws_solution_to_string(self._pointer)
