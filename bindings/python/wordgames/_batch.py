"""Class sets and books."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar, cast, overload

from . import _abi
from ._any_puzzle import AnyPuzzle, puzzle_in
from ._base import format_number, warned
from ._choices import Format
from ._errors import InvalidArgumentError
from ._front import set_front_matter
from ._handle import SaveableValue
from ._keywords import takes
from ._layout import LayoutOptions, layout
from ._messages import Message, Rendered, messages
from ._native import StrPath
from ._options import FrontOptions
from ._puzzle import Puzzle
from ._task import OnProgress, run
from ._values import json_text, rendered, taken

if TYPE_CHECKING:
    import typing_extensions
    from typing_extensions import Self, Unpack

    # Python's own TypeVar takes a default only from 3.13 on.
    Member = typing_extensions.TypeVar("Member", covariant=True, default=Puzzle)
else:
    Member = TypeVar("Member", covariant=True)


class Batch(SaveableValue[_abi.WsBatch], Generic[Member]):
    """Puzzles that are printed together, from `generate_copies`, `generate_book` or `from_json`.

    It gives a word search as a `Puzzle`, and any other kind as an `AnyPuzzle`. To a type checker, a
    plain `Batch` holds word searches, and a `Batch[Puzzle | AnyPuzzle]` holds any kinds.
    """

    def to_json(self) -> str:
        return taken(_abi.ws_batch_to_json(self._pointer)).decode()

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        return cls._wrap(_abi.ws_batch_from_json(json_text(text)))

    @overload
    @classmethod
    def join(  # type: ignore[overload-overlap]  # Self is a plain Batch by default.
        cls,
        parts: Iterable[Puzzle | Batch],
        *,
        title: str | None = None,
        **front: Unpack[FrontOptions],
    ) -> Self: ...

    @overload
    @classmethod
    def join(
        cls,
        parts: Iterable[Part],
        *,
        title: str | None = None,
        **front: Unpack[FrontOptions],
    ) -> MixedBatch: ...

    @classmethod
    @takes(FrontOptions)
    def join(
        cls,
        parts: Iterable[Part],
        *,
        title: str | None = None,
        **front: Unpack[FrontOptions],
    ) -> Batch[Any]:
        """A book of puzzles, sets and books. Its front matter is as given, or else the first's."""
        puzzles = list(parts)
        if not puzzles or not all(isinstance(part, Puzzle | AnyPuzzle | Batch) for part in puzzles):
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

    def __getitem__(self, index: int) -> Member:
        return cast(Member, puzzle_in(self._pointer, range(len(self))[index]))

    def __iter__(self) -> Iterator[Member]:
        return (self[index] for index in range(len(self)))


MixedBatch = Batch[Puzzle | AnyPuzzle]
Part = Puzzle | AnyPuzzle | MixedBatch


def _as_batch(part: Part) -> _abi.WsBatch:
    """A copy of `part`, which may then be changed."""
    if isinstance(part, Puzzle):
        return _abi.ws_batch_from_puzzle(part._pointer)
    if isinstance(part, AnyPuzzle):
        return _abi.wordgames_puzzle_to_batch(part._pointer)
    return _abi.ws_batch_from_json(part.to_json())
