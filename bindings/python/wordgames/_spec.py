"""The words and options of a puzzle."""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from . import _abi
from ._any_puzzle import AnyPuzzle, in_its_class
from ._batch import Batch
from ._errors import InvalidArgumentError
from ._handle import Value
from ._keywords import takes
from ._layout import LayoutOptions
from ._layout import layout as make_layout
from ._lists import WordList, Words, as_list
from ._native import StrPath
from ._options import SWITCHES, Kind, KindOptions, SpecOptions
from ._puzzle import Puzzle
from ._solution import Solution
from ._task import TaskOptions, run, run_here
from ._values import check_keywords, each, in_table_order, option_texts, seed_or_random, sources

if TYPE_CHECKING:
    from typing_extensions import Unpack


Grid = StrPath | Puzzle | Iterable[Iterable[str | None]]


class AnyOptions(SpecOptions, KindOptions, total=False):
    pass


class Spec(Value[_abi.WsSpec]):
    """Words and options, prepared once for many puzzles. It never changes; threads may share it.

    words: anything that `WordList` takes. A file's first line may give the size.
    kind: what `make` and `generate_copies` make; by default, a word search.
    layout: the options of `Puzzle.render` for a page that an automatic size is to suit. The
        puzzles keep them.

    `size` may be (width, height), `shape` a file's bytes, and what has several values a list.
    """

    @takes(SpecOptions, KindOptions)
    def __init__(
        self,
        words: Words | None = None,
        *,
        theme: str | None = None,
        kind: Kind | Iterable[Kind] | None = None,
        layout: LayoutOptions | None = None,
        **keywords: Unpack[AnyOptions],
    ) -> None:
        check_keywords(keywords, AnyOptions)
        options = {"kind": kind, **in_table_order(keywords, AnyOptions)}
        # Unlike a flag's value, these may be bytes, or words that hold a comma.
        kept: dict[str, Any] = {
            name: tuple(each(options.pop(name, ()))) for name in ("block", "secret")
        }
        kept["exclude"] = sources(options.pop("exclude", None))
        if isinstance(options.get("shape"), bytes):
            kept["shape"] = options.pop("shape")
        block_file = options.get("block_file")
        if not (block_file and isinstance(block_file, str | os.PathLike)):
            kept["block"] += tuple(
                it.text for it in WordList(options.pop("block_file", None) or ())
            )
        self._words = as_list(words, theme, options.get("language"), {})._copy()
        given = {name: value for name, value in options.items() if value or name not in SWITCHES}
        self._options = {**option_texts(given), **kept}
        self._layout = None if layout is None else layout.copy()
        self._owned = _prepared(self._words, self._options)
        if layout is not None:
            _abi.ws_spec_set_layout(self._owned, make_layout(layout))

    def close(self) -> None:
        super().close()
        self._words.close()

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), layout=self._layout, **self._options), (self._words,)

    def _content(self) -> Hashable:
        return (
            self._words,
            frozenset(self._options.items()),
            repr(sorted((self._layout or {}).items())),
        )

    def _summary(self) -> str:
        given = (f"{name}={value!r}" for name, value in self._options.items() if value)
        return ", ".join([f"{len(self._words)} words", *given])

    def generate(self, seed: int | None = None, **task: Unpack[TaskOptions]) -> Puzzle:
        """The word search for `seed`, the same on every platform; by default, a random one.

        progress: is called now and then, on another thread, with the share of the work done. If it
            returns False, the work is cancelled.
        timeout: seconds after which the work fails.
        cancel: a `threading.Event`, which any thread may set to cancel the work.
        """
        work = partial(_abi.ws_generate_with, self._pointer, seed_or_random(seed))
        return Puzzle._wrap(run(work, task) if task else run_here(work))

    def make(self, seed: int | None = None, **task: Unpack[TaskOptions]) -> Puzzle | AnyPuzzle:
        """As `generate`, for a puzzle of the spec's `kind`. A word search is a `Puzzle`."""
        work = partial(_abi.wordgames_make, self._pointer, seed_or_random(seed))
        return in_its_class(run(work, task) if task else run_here(work))

    def generate_copies(
        self, copies: int, seed: int | None = None, **task: Unpack[TaskOptions]
    ) -> Batch:
        """A class set of different puzzles. As `generate`; `threads` defaults to one a core."""
        arguments = self._pointer, copies, seed_or_random(seed)
        return run(lambda task: Batch._wrap(_abi.ws_generate_copies(*arguments, task)), task)

    def solve(self, grid: Grid | None = None, *, text: str | None = None) -> Solution:
        """Looks for the words in a grid, in all eight directions.

        grid: a puzzle; rows of letters; text with or without spaces, CSV or a puzzle's JSON; or
            the `Path` of such a file. A `str` is never a path, so it may come from anyone.
        text: the same, for text alone.

        A spec with no words looks for those that stand beside the grid.
        """
        if (grid is None) == (text is None):
            raise InvalidArgumentError("give either a grid or its text", code="options-clash")
        if text is not None:
            return Solution._wrap(_abi.ws_solve(self._pointer, text))
        if isinstance(grid, os.PathLike):
            return Solution._wrap(_abi.ws_solve_file(self._pointer, grid))
        return Solution._wrap(_abi.ws_solve(self._pointer, _grid_text(grid)))

    def is_blocked(self, text: str) -> bool:
        """Whether `text` holds a blocked word. Only whole words count, so "class" passes."""
        return _abi.ws_spec_is_blocked(self._pointer, text)


def _prepared(words: WordList, options: dict[str, Any]) -> _abi.WsSpec:
    rest = dict(options)
    spec = _abi.ws_spec_new()
    # It goes first, since a list that is picked from may be longer than a puzzle's.
    if "pick" in rest:
        _abi.ws_spec_set_option(spec, "pick", rest.pop("pick"))
    _abi.ws_spec_add_list(spec, words._pointer)
    if isinstance(shape := rest.get("shape"), bytes):
        _abi.ws_spec_set_shape_bytes(spec, rest.pop("shape"), len(shape))
    for source in rest.pop("exclude"):
        if isinstance(source, bytes):
            _abi.ws_spec_set_option_bytes(spec, "exclude", source, len(source))
        else:
            _abi.ws_spec_set_option(spec, "exclude", source)
    for word in rest.pop("block"):
        _abi.ws_spec_add_blocked_word(spec, word)
    for word in rest.pop("secret"):
        _abi.ws_spec_add_secret_word(spec, word)
    for name, text in rest.items():
        _abi.ws_spec_set_option(spec, name, text)
    return spec


def _grid_text(grid: object) -> str:
    if isinstance(grid, str):
        return grid
    if isinstance(grid, Puzzle):
        return grid.to_json()
    if not isinstance(grid, Iterable) or isinstance(grid, bytes):
        raise InvalidArgumentError(f"expected a grid, not {type(grid).__name__}", code="wrong-type")
    return "\n".join(
        row if isinstance(row, str) else " ".join(it or "." for it in row) for row in grid
    )


def shapes() -> list[str]:
    """The names of the built-in shapes."""
    return [_abi.ws_shape_name(index) for index in range(_abi.ws_shape_count())]
