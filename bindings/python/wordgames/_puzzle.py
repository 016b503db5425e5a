"""Finished word searches: one, or a batch of them."""

from __future__ import annotations

import ctypes
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from . import _abi
from ._errors import InvalidArgumentError
from ._front import FrontOptions, front_texts
from ._handle import Saveable
from ._layout import LayoutOptions, layout
from ._native import StrPath
from ._task import OnProgress, run
from ._values import constant, constants, taken

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

Cell = tuple[int, int]

DIRECTIONS = {bit: name for name, bit in constants("WS_DIRECTION_").items()}


@dataclass(frozen=True)
class Placement:
    """Where a word stands. A cell is (row, column), counted from 0 at the top left."""

    start: Cell
    end: Cell
    direction: str
    """One of n, ne, e, se, s, sw, w and nw."""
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

    def __str__(self) -> str:
        return self.text


def placement_fields(raw: _abi.WsPlacement) -> tuple[Cell, Cell, str, int]:
    """The fields of a `Placement`, from the library's struct."""
    return (
        (raw.row, raw.column),
        (raw.end_row, raw.end_column),
        DIRECTIONS[raw.direction],
        raw.length,
    )


def _format(name: str) -> int:
    return constant("WS_FORMAT_", name, "format")


class Puzzle(Saveable[_abi.WsPuzzle]):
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
        """The letters, row by row. None is a cell outside the shape."""
        columns = range(self.width)
        return [
            [_abi.ws_puzzle_letter(self._pointer, row, at) or None for at in columns]
            for row in range(self.height)
        ]

    @property
    def words(self) -> list[Word]:
        """The words in input order, each with its place. Secret ones are included."""
        return [self._word(index) for index in range(_abi.ws_puzzle_word_count(self._pointer))]

    def _word(self, index: int) -> Word:
        raw = _abi.WsPlacement()
        _abi.ws_puzzle_placement(self._pointer, index, raw)
        return Word(
            *placement_fields(raw),
            text=_abi.ws_puzzle_word(self._pointer, index),
            clue=_abi.ws_puzzle_clue(self._pointer, index) or None,
            secret=_abi.ws_puzzle_is_secret(self._pointer, index),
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
        row, column = ctypes.c_uint32(), ctypes.c_uint32()
        cells = []
        for index in range(_abi.ws_puzzle_message_cell_count(self._pointer)):
            _abi.ws_puzzle_message_cell(self._pointer, index, row, column)
            cells.append((row.value, column.value))
        return cells

    def to_json(self) -> str:
        return taken(_abi.ws_puzzle_to_json(self._pointer)).decode()

    @classmethod
    def from_json(cls, text: str) -> Self:
        return cls._wrap(_abi.ws_puzzle_from_json(text))

    def render(self, format: str, **options: Unpack[LayoutOptions]) -> bytes:
        """The bytes of a "text", "json", "csv", "svg", "html", "pdf" or "png" file.

        paper or trim: "letter", "a4", "a5", or a size such as "6x9" or "170x240mm".
        key: "page" after the puzzles (the default in a PDF), "none" or "only".
        hide_filler: leave filler out of the key, where it is otherwise grey.
        name_line: add a line for a name and a date.
        show: "words", "clues" (or clues=True), "pairs", "scrambled", "gaps" or "none".
        word_bank, answer_lines, tick_boxes, cell_lines: add those.
        sort: "typed" or "alphabetical".
        list_case: "typed", "upper" or "lower".
        per_page: 1 or 2 worksheets.
        keys_per_page: 1, 2, 4 or 6.
        letter_size: the least size of the grid's letters, in points.
        large_print: set the grid and the list at 18 pt or more, and nothing else under 16.
        dpi: the pixels to an inch of a PNG.
        grid_only: draw the grid alone, cropped.
        font: "legible", "beginner", or the path or the bytes of a TrueType or OpenType font.
        wording: replacements for the fixed phrases, as {"instruction": "Find them all!"}.
        """
        return taken(_abi.ws_puzzle_render(self._pointer, _format(format), layout(options)))

    def save(self, path: StrPath, format: str = "auto", **options: Unpack[LayoutOptions]) -> None:
        """As `render`, into a file that is written whole or not at all.

        By default its extension decides the format.
        """
        _abi.ws_puzzle_save(self._pointer, path, _format(format), layout(options))

    def page_notices(self, **options: Unpack[LayoutOptions]) -> list[str]:
        """What its pages would have to give up, such as a list that goes on to a second page."""
        notices = _abi.ws_puzzle_page_notices(self._pointer, layout(options))
        return taken(notices).decode().splitlines()

    @property
    def notices(self) -> list[str]:
        """What was merged, skipped or guessed at in the making."""
        return _abi.ws_puzzle_notices(self._pointer).splitlines()

    def __str__(self) -> str:
        return _abi.ws_puzzle_to_string(self._pointer)


class Batch(Saveable[_abi.WsBatch]):
    """Puzzles that are printed together, from `generate_copies`, `generate_book` or `from_json`."""

    def to_json(self) -> str:
        return taken(_abi.ws_batch_to_json(self._pointer)).decode()

    @classmethod
    def from_json(cls, text: str) -> Self:
        return cls._wrap(_abi.ws_batch_from_json(text))

    @classmethod
    def join(
        cls,
        parts: Iterable[Puzzle | Batch],
        *,
        title: str | None = None,
        **front: Unpack[FrontOptions],
    ) -> Self:
        """A book of puzzles, sets and books. Its front matter is as given, or else the first's."""
        puzzles = list(parts)
        if not puzzles or not all(isinstance(part, Puzzle | Batch) for part in puzzles):
            raise InvalidArgumentError("a book is joined from one or more puzzles and batches")
        book = _as_batch(puzzles[0])
        for part in puzzles[1:]:
            book = _abi.ws_batch_join(book, _as_batch(part))
        for name, text in [*front_texts(front), *([("title", title)] if title else [])]:
            _abi.ws_batch_set_option(book, name, text)
        return cls._wrap(book)

    def page_notices(self, **options: Unpack[LayoutOptions]) -> list[str]:
        """As `Puzzle.page_notices`. For a book they also say if a printer would refuse it."""
        notices = _abi.ws_batch_page_notices(self._pointer, layout(options))
        return taken(notices).decode().splitlines()

    def render(
        self,
        format: str,
        *,
        progress: OnProgress | None = None,
        timeout: float | None = None,
        **options: Unpack[LayoutOptions],
    ) -> bytes:
        """As `Puzzle.render`, for all the puzzles as one document.

        A book also has the format "cover", a PDF, for which `stock` is "white" or "cream" and
        `cover_image` is the path of a PNG or JPEG. `save` also writes it to the path `cover`.

        `progress` and `timeout` are as in `Spec.generate`, and Ctrl-C stops the work.
        """
        work = partial(_abi.ws_batch_render_with, self._pointer, _format(format), layout(options))
        return taken(run(work, {"progress": progress, "timeout": timeout}))

    def save(
        self,
        path: StrPath,
        format: str = "auto",
        *,
        progress: OnProgress | None = None,
        timeout: float | None = None,
        **options: Unpack[LayoutOptions],
    ) -> None:
        """As `render`, into a file. Work that fails or is stopped writes nothing."""
        work = partial(
            _abi.ws_batch_save_with, self._pointer, path, _format(format), layout(options)
        )
        run(work, {"progress": progress, "timeout": timeout})

    @property
    def notices(self) -> list[str]:
        """What was merged, skipped or guessed at in the making."""
        return _abi.ws_batch_notices(self._pointer).splitlines()

    def __len__(self) -> int:
        return _abi.ws_batch_puzzle_count(self._pointer)

    def __getitem__(self, index: int) -> Puzzle:
        return Puzzle._wrap(_abi.ws_batch_puzzle(self._pointer, range(len(self))[index]))

    def __iter__(self) -> Iterator[Puzzle]:
        return (self[index] for index in range(len(self)))


def _as_batch(part: Puzzle | Batch) -> _abi.WsBatch:
    """A copy of `part`, which may then be changed."""
    if isinstance(part, Puzzle):
        return _abi.ws_batch_from_puzzle(part._pointer)
    return _abi.ws_batch_from_json(part.to_json())
