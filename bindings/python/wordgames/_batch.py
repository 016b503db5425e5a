"""Class sets and books."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Literal

from . import _abi
from ._choices import Format
from ._errors import InvalidArgumentError
from ._front import set_front_matter
from ._handle import SaveableValue
from ._keywords import takes
from ._layout import LayoutOptions, layout
from ._messages import Message, Rendered, messages
from ._native import StrPath
from ._options import FrontOptions
from ._puzzle import Puzzle, format_number, warned
from ._task import OnProgress, run
from ._values import json_text, rendered, taken

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class Batch(SaveableValue[_abi.WsBatch]):
    """Puzzles that are printed together, from `generate_copies`, `generate_book` or `from_json`."""

    def to_json(self) -> str:
        return taken(_abi.ws_batch_to_json(self._pointer)).decode()

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        return cls._wrap(_abi.ws_batch_from_json(json_text(text)))

    @classmethod
    @takes(FrontOptions)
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
            raise InvalidArgumentError(
                "a book is joined from one or more puzzles and batches", code="no-words-given"
            )
        book = _as_batch(puzzles[0])
        for part in puzzles[1:]:
            book = _abi.ws_batch_join(book, _as_batch(part))
        set_front_matter(book, front)
        if title:
            _abi.ws_batch_set_option(book, "title", title)
        return cls._wrap(book)

    def render_notices(
        self, format: Format = "pdf", **options: Unpack[LayoutOptions]
    ) -> list[Message]:
        """As `Puzzle.render_notices`. For a book they also say if a printer would refuse it."""
        _, notices = _abi.ws_batch_render_notices(
            self._pointer, format_number(format), layout(options)
        )
        return notices

    def render(
        self,
        format: Format,
        *,
        progress: OnProgress | None = None,
        timeout: float | None = None,
        cancel: threading.Event | None = None,
        **options: Unpack[LayoutOptions],
    ) -> Rendered:
        """As `Puzzle.render`, for all the puzzles as one document.

        A book also has the format "cover", a PDF, for which `stock` is "white" or "cream" and
        `cover_image` is the path or the bytes of a PNG or JPEG. `save` also writes it to the path
        `cover`.

        `progress`, `timeout` and `cancel` are as in `Spec.generate`, and Ctrl-C stops the work.
        """
        work = partial(
            _abi.ws_batch_render_with, self._pointer, format_number(format), layout(options)
        )
        return rendered(*run(work, {"progress": progress, "timeout": timeout, "cancel": cancel}))

    def save(
        self,
        path: StrPath,
        format: Format | Literal["auto"] = "auto",
        *,
        progress: OnProgress | None = None,
        timeout: float | None = None,
        cancel: threading.Event | None = None,
        **options: Unpack[LayoutOptions],
    ) -> list[Message]:
        """As `Puzzle.save`. Work that fails or is stopped writes nothing."""
        work = partial(
            _abi.ws_batch_save_with, self._pointer, path, format_number(format), layout(options)
        )
        return warned(run(work, {"progress": progress, "timeout": timeout, "cancel": cancel}))

    @property
    def notices(self) -> list[Message]:
        """What was merged, skipped or guessed at in the making."""
        return messages(_abi.ws_batch_notices_json(self._pointer))

    def _summary(self) -> str:
        return f"{len(self)} puzzles"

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
