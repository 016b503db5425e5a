"""What the solver found in a grid."""

import ctypes

from ._handle import Handle
from ._native import WsPlacement
from ._puzzle import Placement, placement_fields


class Solution(Handle):
    """What a grid holds, from `solve`. `str(solution)` is the report that the command prints."""

    _FREE = "ws_solution_free"

    @property
    def words(self) -> dict[str, list[Placement]]:
        """Every occurrence of each listed word. A palindrome counts once."""
        return self._findings(0, self._int("ws_solution_word_count"))

    @property
    def missing(self) -> list[str]:
        """The listed words that the grid does not have."""
        return [word for word, places in self.words.items() if not places]

    @property
    def blocked(self) -> dict[str, list[Placement]]:
        """The blocked words that can be read outside the listed ones."""
        return self._findings(
            self._int("ws_solution_word_count"), self._int("ws_solution_blocked_count")
        )

    @property
    def leftover(self) -> str:
        """The letters that no listed word uses, in reading order."""
        return self._text("ws_solution_leftover")

    @property
    def notices(self) -> list[str]:
        """What was merged, skipped or guessed at in the list."""
        return self._lines("ws_solution_notices")

    def to_json(self) -> str:
        """The whole report as JSON."""
        return self._buffer("ws_solution_to_json").decode()

    def _findings(self, first: int, count: int) -> dict[str, list[Placement]]:
        indices = range(first, first + count)
        return {self._text("ws_solution_word", index): self._places(index) for index in indices}

    def _places(self, index: int) -> list[Placement]:
        raw, places = WsPlacement(), []
        for nth in range(self._int("ws_solution_occurrence_count", index)):
            self._call("ws_solution_occurrence", index, nth, ctypes.byref(raw))
            places.append(Placement(*placement_fields(raw)))
        return places

    def __str__(self) -> str:
        return self._text("ws_solution_to_string")
