"""What a finished puzzle of every kind has: a grid, a saved form and pages."""

from __future__ import annotations

import ctypes
import warnings
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar, cast

from . import _abi
from ._choices import Direction, Format
from ._errors import Error, InvalidArgumentError
from ._handle import P, SaveableValue
from ._keywords import takes
from ._layout import LayoutOptions, layout
from ._messages import Message, Rendered, messages
from ._native import StrPath
from ._options import PageOptions
from ._values import constant, constants, rendered, taken

if TYPE_CHECKING:
    from typing_extensions import Unpack

Cell = tuple[int, int]
N = TypeVar("N", int, float)

DIRECTIONS = {bit: cast(Direction, name) for name, bit in constants("WS_DIRECTION_").items()}


def checked_cell(cell: tuple[N, N]) -> tuple[N, N]:
    match cell:
        case (row, column):
            return row, column
    raise InvalidArgumentError(f"a cell is (row, column), not {cell!r}", code="wrong-type")


def read_cells(
    count: int, read: Callable[[int, ctypes.c_uint32, ctypes.c_uint32], None]
) -> list[Cell]:
    """The row and the column that `read` sets for each number below `count`."""
    row, column = ctypes.c_uint32(), ctypes.c_uint32()
    cells = []
    for index in range(count):
        read(index, row, column)
        cells.append((row.value, column.value))
    return cells


def format_number(name: str) -> int:
    return constant("WS_FORMAT_", name, "format")


def warned(notices: list[Message]) -> list[Message]:
    """Gives each as a warning too, from the line that called `save`."""
    for notice in notices:
        warnings.warn(str(notice), stacklevel=3)
    return notices


class Exports(Generic[P]):
    """The functions that both of the library's puzzles have, by their names after `prefix`."""

    width: Callable[[P], int]
    height: Callable[[P], int]
    seed: Callable[[P, ctypes.c_uint64], None]
    title: Callable[[P], str]
    is_right_to_left: Callable[[P], bool]
    letter: Callable[[P, int, int], str]
    word_count: Callable[[P], int]
    key: Callable[[P], str]
    message: Callable[[P], str]
    message_cell_count: Callable[[P], int]
    message_cell: Callable[[P, int, ctypes.c_uint32, ctypes.c_uint32], None]
    notices_json: Callable[[P], str]
    to_json: Callable[[P], _abi.WordgamesBuffer]
    render: Callable[[P, int, _abi.WsLayout], tuple[_abi.WordgamesBuffer, list[Message]]]
    render_notices: Callable[[P, int, _abi.WsLayout], tuple[_abi.WordgamesBuffer, list[Message]]]
    save: Callable[[P, StrPath, int, _abi.WsLayout], list[Message]]

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix

    def __getattr__(self, name: str) -> Any:
        return getattr(_abi, self.prefix + name)


class BasePuzzle(SaveableValue[P]):
    """What `Puzzle` and `AnyPuzzle` share."""

    _exports: Exports[P]

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._exports.width(self._pointer)

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._exports.height(self._pointer)

    @property
    def seed(self) -> int:
        """The seed that it was made with."""
        seed = ctypes.c_uint64()
        self._exports.seed(self._pointer, seed)
        return seed.value

    @property
    def title(self) -> str | None:
        """Its title, if it has one."""
        return self._exports.title(self._pointer) or None

    @property
    def is_right_to_left(self) -> bool:
        """Whether its words are of a script that is read from the right."""
        return self._exports.is_right_to_left(self._pointer)

    @property
    def rows(self) -> list[list[str | None]]:
        """The letters, row by row. None stands where there is no cell.

        It is the same list each time, so copy it before you change it.
        """
        return self._cached(self._rows)

    def _rows(self) -> list[list[str | None]]:
        columns = range(self.width)
        return [
            [self._exports.letter(self._pointer, row, at) or None for at in columns]
            for row in range(self.height)
        ]

    @property
    def key(self) -> str:
        """Its answers as lines of text, such as "amazing is at 4 12 (horizontal)"."""
        return self._exports.key(self._pointer)

    @property
    def message(self) -> str | None:
        """The hidden message, as it was typed."""
        return self._exports.message(self._pointer) or None

    @property
    def message_cells(self) -> list[Cell]:
        """The cells that spell the hidden message, in order."""
        return list(self._cached(self._message_cells))

    def _message_cells(self) -> list[Cell]:
        count = self._exports.message_cell_count(self._pointer)
        return read_cells(count, partial(self._exports.message_cell, self._pointer))

    def to_json(self) -> str:
        return taken(self._exports.to_json(self._pointer)).decode()

    @takes(PageOptions)
    def render(self, format: Format, **options: Unpack[LayoutOptions]) -> Rendered:
        """The bytes of a "text", "json", "csv", "svg", "html", "pdf" or "png" file.

        A crossword also has "ipuz". Their `notices` say what the pages had to give up.

        The options override those that the puzzle was made or saved with. `font` and `cover_image`
        may be bytes, and `wording` is a mapping, as {"instruction": "Find them all!"}.

        JSON holds every answer, so key="none" is refused for it. A game's `view` holds none.
        """
        return rendered(
            *self._exports.render(self._pointer, format_number(format), layout(options))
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
            self._exports.save(self._pointer, path, format_number(format), layout(options))
        )

    def render_notices(
        self, format: Format = "pdf", **options: Unpack[LayoutOptions]
    ) -> list[Message]:
        """The notices that `render` would have, such as that a list goes on to a second page."""
        _, notices = self._exports.render_notices(
            self._pointer, format_number(format), layout(options)
        )
        return notices

    @property
    def notices(self) -> list[Message]:
        """What was merged, skipped or guessed at in the making."""
        return messages(self._exports.notices_json(self._pointer))

    def _summary(self) -> str:
        title = f"{self.title!r}, " if self.title else ""
        count = self._exports.word_count(self._pointer)
        return f"{title}{self.width}x{self.height}, {count} words, seed {self.seed}"

    def _repr_svg_(self) -> str | None:
        """The grid as a picture for Jupyter, which shows the `repr` if there can be none."""
        try:
            return self.render("svg", grid_only=True).decode()
        except Error:
            return None
