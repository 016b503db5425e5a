"""The words and options of a word search."""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, TypedDict

from . import _abi
from ._batch import Batch
from ._choices import Amount, Blocklist, Difficulty
from ._errors import InvalidArgumentError
from ._handle import Value
from ._layout import LayoutOptions
from ._layout import layout as make_layout
from ._lists import WordList, Words, as_list
from ._native import StrPath
from ._puzzle import Puzzle
from ._solution import Solution
from ._task import TaskOptions, run, run_here
from ._values import each, option_texts, seed_or_random, switches

if TYPE_CHECKING:
    from typing_extensions import Unpack


class SpecOptions(TypedDict, total=False):
    size: int | tuple[int, int] | str | None
    directions: str | Iterable[str] | None
    difficulty: Difficulty | None
    crossings: Amount | None
    decoys: Amount | None
    pick: int | None
    min_length: int | None
    max_length: int | None
    effort: int | None
    allow_repeats: bool
    language: str | None
    fold_accents: bool
    lowercase: bool
    filler: str | None
    block: str | Iterable[str]
    block_file: StrPath | None
    blocklist: Blocklist | None
    no_blocklist: bool
    shape: StrPath | bytes | None
    message: str | None
    pad_message: bool
    scatter_message: bool
    secret: str | Iterable[str]
    title: str | None
    note: str | None
    passage: str | None


_SWITCHES = switches(SpecOptions)

Grid = StrPath | Puzzle | Iterable[Iterable[str | None]]


class Spec(Value[_abi.WsSpec]):
    """Words and options, prepared once for many puzzles. It never changes; threads may share it.

    words: anything that `WordList` takes. A file's first line may give the size.
    size: (width, height), one number for a square, "smallest", or "auto" (the default).
    directions: "classic" (the default), "easy", "all", or names such as "e,s,se".
    difficulty: "easy", "medium", "hard" or "expert": a preset, which other options override.
    crossings: "none", which is a guarantee, "some" (the default) or "many".
    decoys: false starts in the filler: "none" (the default), "some", or "many" with near misses.
    pick: use so many of the words, drawn by each puzzle's seed from those that suit the grid.
    min_length, max_length: use only words of so many letters.
    effort: how long to search a tight grid; each 1 is about two seconds.
    allow_repeats: let a word occur more than once.
    language: a tag such as "es"; decides case, filler, blocked words and a page's wording.
    fold_accents: drop accents in the grid, but keep the language's own letters.
    lowercase: use lower-case letters in the grid.
    filler: fill with these letters only.
    block, block_file: more words that must not be readable.
    blocklist: the built-in ones: "standard" (the default), "strict" or "none" (or no_blocklist).
    shape: a name from `shapes()`, or the path or the bytes of a text drawing or a PNG.
    message: what the leftover cells spell exactly, or before filler with pad_message.
    scatter_message: spread the message among filler, and circle its letters on a page.
    secret: words that are placed and in the key, but left off the player's list.
    title: the title on a page.
    note: a fact or caption, printed under the puzzle.
    passage: a text to show in place of the list, whose *starred* words are the words to find.
    layout: the options of `Puzzle.render` for a page that an automatic size is to suit. The
        puzzles keep them.
    """

    def __init__(
        self,
        words: Words | None = None,
        *,
        theme: str | None = None,
        size: int | tuple[int, int] | str | None = None,
        directions: str | Iterable[str] | None = None,
        difficulty: Difficulty | None = None,
        crossings: Amount | None = None,
        decoys: Amount | None = None,
        pick: int | None = None,
        min_length: int | None = None,
        max_length: int | None = None,
        effort: int | None = None,
        allow_repeats: bool = False,
        language: str | None = None,
        fold_accents: bool = False,
        lowercase: bool = False,
        filler: str | None = None,
        block: str | Iterable[str] = (),
        block_file: StrPath | None = None,
        blocklist: Blocklist | None = None,
        no_blocklist: bool = False,
        shape: StrPath | bytes | None = None,
        message: str | None = None,
        pad_message: bool = False,
        scatter_message: bool = False,
        secret: str | Iterable[str] = (),
        title: str | None = None,
        note: str | None = None,
        passage: str | None = None,
        layout: LayoutOptions | None = None,
    ) -> None:
        arguments = locals()
        options = {name: arguments[name] for name in SpecOptions.__annotations__}
        # Unlike a flag's value, these may be bytes, or words that hold a comma.
        kept: dict[str, Any] = {
            name: tuple(each(options.pop(name))) for name in ("block", "secret")
        }
        if isinstance(shape, bytes):
            kept["shape"] = options.pop("shape")
        if not (block_file and isinstance(block_file, str | os.PathLike)):
            kept["block"] += tuple(it.text for it in WordList(options.pop("block_file") or ()))
        self._words = as_list(words, theme, language, {})._copy()
        given = {name: value for name, value in options.items() if value or name not in _SWITCHES}
        self._options = {**option_texts(given, _SWITCHES), **kept}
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
        """The puzzle for `seed`, which is the same on every platform; by default, a random one.

        progress: is called now and then, on another thread, with the share of the work done. If it
            returns False, the work is cancelled.
        timeout: seconds after which the work fails.
        cancel: a `threading.Event`, which any thread may set to cancel the work.
        """
        work = partial(_abi.ws_generate_with, self._pointer, seed_or_random(seed))
        return Puzzle._wrap(run(work, task) if task else run_here(work))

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
        raise InvalidArgumentError(f"expected a grid, not {type(grid).__name__}", code="bad-grid")
    return "\n".join(
        row if isinstance(row, str) else " ".join(it or "." for it in row) for row in grid
    )


def shapes() -> list[str]:
    """The names of the built-in shapes."""
    return [_abi.ws_shape_name(index) for index in range(_abi.ws_shape_count())]
