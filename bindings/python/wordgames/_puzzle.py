"""A finished word search."""

from __future__ import annotations

import ctypes
import warnings
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, cast

from . import _abi
from ._choices import Direction, Format
from ._errors import Error
from ._handle import SaveableValue
from ._keywords import takes
from ._layout import LayoutOptions, layout
from ._messages import Message, Rendered, messages
from ._native import StrPath
from ._options import PageOptions
from ._values import constant, constants, json_text, rendered, taken

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

Cell = tuple[int, int]

DIRECTIONS = {bit: cast(Direction, name) for name, bit in constants("WS_DIRECTION_").items()}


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
    """A word of a puzzle, as it was typed, and where it stands."""

    text: str
    clue: str | None
    secret: bool
    other_clues: tuple[str, ...] = ()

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


def format_number(name: str) -> int:
    return constant("WS_FORMAT_", name, "format")


def warned(notices: list[Message]) -> list[Message]:
    """Gives each as a warning too, from the line that called `save`."""
    for notice in notices:
        warnings.warn(str(notice), stacklevel=3)
    return notices


class Puzzle(SaveableValue[_abi.WsPuzzle]):
    """A word search, from `generate` or `Puzzle.from_json`. It never changes.

    `str(puzzle)` is the grid alone, with a space between letters.
    """

    @property
    def width(self) -> int:
        """The number of columns."""
        return _abi.ws_puzzle_width(self._pointer)

    @property
    def height(self) -> int:
        """The number of rows."""
        return _abi.ws_puzzle_height(self._pointer)

    @property
    def seed(self) -> int:
        """The seed that it was made with."""
        seed = ctypes.c_uint64()
        _abi.ws_puzzle_seed(self._pointer, seed)
        return seed.value

    @property
    def title(self) -> str | None:
        """Its title, if it has one."""
        return _abi.ws_puzzle_title(self._pointer) or None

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
    def rows(self) -> list[list[str | None]]:
        """The letters, row by row. None is a cell outside the shape.

        It is the same list each time, so copy it before you change it.
        """
        return self._cached(self._rows)

    def _rows(self) -> list[list[str | None]]:
        columns = range(self.width)
        return [
            [_abi.ws_puzzle_letter(self._pointer, row, at) or None for at in columns]
            for row in range(self.height)
        ]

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
        )

    @property
    def key(self) -> str:
        """A line for each word, such as "amazing is at 4 12 (horizontal)"."""
        return _abi.ws_puzzle_key(self._pointer)

    @property
    def message(self) -> str | None:
        """The hidden message, as it was typed."""
        return _abi.ws_puzzle_message(self._pointer) or None

    @property
    def message_cells(self) -> list[Cell]:
        """The cells that spell the hidden message, in order."""
        return list(self._cached(self._message_cells))

    def _message_cells(self) -> list[Cell]:
        row, column = ctypes.c_uint32(), ctypes.c_uint32()
        cells = []
        for index in range(_abi.ws_puzzle_message_cell_count(self._pointer)):
            _abi.ws_puzzle_message_cell(self._pointer, index, row, column)
            cells.append((row.value, column.value))
        return cells

    def to_json(self) -> str:
        return taken(_abi.ws_puzzle_to_json(self._pointer)).decode()

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        return cls._wrap(_abi.ws_puzzle_from_json(json_text(text)))

    @takes(PageOptions)
    def render(self, format: Format, **options: Unpack[LayoutOptions]) -> Rendered:
        """The bytes of a "text", "json", "csv", "svg", "html", "pdf" or "png" file.

        Their `notices` say what the pages had to give up.

        The options override those that the puzzle was made or saved with. `font` and `cover_image`
        may be bytes, and `wording` is a mapping, as {"instruction": "Find them all!"}.

        JSON holds every answer, so key="none" is refused for it. `SearchGame.view` holds none.
        """
        return rendered(
            *_abi.ws_puzzle_render(self._pointer, format_number(format), layout(options))
        )

    def save(
        self,
        path: StrPath,
        format: Format | Literal["auto"] = "auto",
        **options: Unpack[LayoutOptions],
    ) -> list[Message]:
        """As `render`, into a file that is written whole or not at all.

        By default its extension decides the format. It returns what its pages had to give up,
        and gives that as warnings too.
        """
        return warned(
            _abi.ws_puzzle_save(self._pointer, path, format_number(format), layout(options))
        )

    def render_notices(
        self, format: Format = "pdf", **options: Unpack[LayoutOptions]
    ) -> list[Message]:
        """The notices that `render` would have, such as that a list goes on to a second page."""
        _, notices = _abi.ws_puzzle_render_notices(
            self._pointer, format_number(format), layout(options)
        )
        return notices

    @property
    def notices(self) -> list[Message]:
        """What was merged, skipped or guessed at in the making."""
        return messages(_abi.ws_puzzle_notices_json(self._pointer))

    def _summary(self) -> str:
        title = f"{self.title!r}, " if self.title else ""
        count = _abi.ws_puzzle_word_count(self._pointer)
        return f"{title}{self.width}x{self.height}, {count} words, seed {self.seed}"

    def _repr_svg_(self) -> str | None:
        """The grid as a picture for Jupyter, which shows the `repr` if there can be none."""
        try:
            return self.render("svg", grid_only=True).decode()
        except Error:
            return None

    def __str__(self) -> str:
        return _abi.ws_puzzle_to_string(self._pointer)
