"""One call for each thing that the command makes. Keywords are named as its flags."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, cast, overload

from . import _abi
from ._any_puzzle import AnyPuzzle
from ._batch import Batch, MixedBatch
from ._choices import ListLayout
from ._errors import InvalidArgumentError
from ._front import set_front_matter
from ._keywords import takes
from ._layout import LayoutOptions
from ._lists import WordList, Words, as_list, reader
from ._native import StrPath
from ._options import FrontOptions, Kind, KindOptions, OtherKind, ReadOptions, SpecOptions
from ._puzzle import Puzzle
from ._solution import Solution
from ._spec import Grid, Spec
from ._task import TaskOptions, run
from ._values import constant, each, option_texts, seed_or_random, taken

if TYPE_CHECKING:
    from typing_extensions import Unpack


Source = StrPath | bytes | WordList | Mapping[str, Words]
PerList = Mapping[str, Mapping[str, object]]


class Options(SpecOptions, ReadOptions, TaskOptions, total=False):
    layout: LayoutOptions | None


class MakeOptions(Options, KindOptions, total=False):
    pass


class BookOptions(MakeOptions, FrontOptions, total=False):
    pass


def _split(options: Options) -> tuple[SpecOptions, ReadOptions, TaskOptions]:
    """The options for each of the three. Unknown ones go to the spec, which refuses them."""
    rest: dict[str, Any] = dict(options)
    read = {name: rest.pop(name) for name in ReadOptions.__annotations__ if name in rest}
    task = {name: rest.pop(name) for name in TaskOptions.__annotations__ if name in rest}
    return cast(SpecOptions, rest), cast(ReadOptions, read), cast(TaskOptions, task)


def _spec(
    kind: Kind | Iterable[Kind] | None, words: Words | None, theme: str | None, options: Options
) -> tuple[Spec, TaskOptions]:
    spec, read, task = _split(options)
    return Spec(as_list(words, theme, spec.get("language"), read), kind=kind, **spec), task


def _refuse_kind(options: Options) -> None:
    if "kind" in options:
        raise TypeError("unexpected keyword argument 'kind'; use make(kind, words)")


def generate(
    words: Words | None = None,
    *,
    theme: str | None = None,
    seed: int | None = None,
    **options: Unpack[Options],
) -> Puzzle:
    """Makes a word search from words, a file or a theme.

    The options are those of `Spec`, `Spec.generate` and `WordList`.
    """
    _refuse_kind(options)
    spec, task = _spec(None, words, theme, options)
    return spec.generate(seed, **task)


@overload
def make(
    kind: Literal["search"],
    words: Words | None = None,
    *,
    theme: str | None = None,
    seed: int | None = None,
    **options: Unpack[MakeOptions],
) -> Puzzle: ...
@overload
def make(
    kind: OtherKind,
    words: Words | None = None,
    *,
    theme: str | None = None,
    seed: int | None = None,
    **options: Unpack[MakeOptions],
) -> AnyPuzzle: ...
@overload
def make(
    kind: Kind,
    words: Words | None = None,
    *,
    theme: str | None = None,
    seed: int | None = None,
    **options: Unpack[MakeOptions],
) -> Puzzle | AnyPuzzle: ...
def make(
    kind: Kind,
    words: Words | None = None,
    *,
    theme: str | None = None,
    seed: int | None = None,
    **options: Unpack[MakeOptions],
) -> Puzzle | AnyPuzzle:
    """Makes a puzzle of any `Kind`, such as a "crossword" or a "scramble". Otherwise as `generate`.

    A crossword or a match needs a clue for each word. An option that does not suit the kind is an
    error.
    """
    spec, task = _spec(kind, words, theme, options)
    return spec.make(seed, **task)


@overload
def generate_copies(
    words: Words | None = None,
    *,
    copies: int | None = None,
    names: Words | None = None,
    kind: Literal["search"] | None = None,
    theme: str | None = None,
    seed: int | None = None,
    **options: Unpack[MakeOptions],
) -> Batch: ...
@overload
def generate_copies(
    words: Words | None = None,
    *,
    copies: int | None = None,
    names: Words | None = None,
    kind: Kind,
    theme: str | None = None,
    seed: int | None = None,
    **options: Unpack[MakeOptions],
) -> MixedBatch: ...
def generate_copies(
    words: Words | None = None,
    *,
    copies: int | None = None,
    names: Words | None = None,
    kind: Kind | None = None,
    theme: str | None = None,
    seed: int | None = None,
    **options: Unpack[MakeOptions],
) -> MixedBatch:
    """Makes a class set: different puzzles of the same words. Otherwise as `make`.

    copies: how many there are.
    names: in place of that, the pupils or their file. Each gets a copy with their name on it.
    """
    if (copies is None) == (names is None):
        raise InvalidArgumentError("give either copies or names", code="options-clash")
    spec, task = _spec(kind, words, theme, options)
    if copies is not None:
        return spec.generate_copies(copies, seed, **task)
    pupils = as_list(names, None, None, {"column": "line", "header": False})
    arguments = spec._pointer, pupils._pointer, seed_or_random(seed)
    return Batch._wrap(run(lambda task: _abi.ws_generate_named_copies(*arguments, task), task))


def generate_pack(
    words: Words | None = None,
    *,
    kind: Kind | Iterable[Kind] | None = None,
    theme: str | None = None,
    seed: int | None = None,
    **options: Unpack[MakeOptions],
) -> MixedBatch:
    """Makes a worksheet of each `kind` from the same words; by default, of each that suits them.

    Each kind takes the options that suit it. Otherwise as `make`.
    """
    spec, task = _spec(kind, words, theme, options)
    arguments = spec._pointer, seed_or_random(seed)
    return Batch._wrap(run(lambda task: _abi.ws_generate_pack(*arguments, task), task))


@overload
def generate_book(
    *sources: Source,
    kind: Literal["search"] | None = None,
    theme: str | Iterable[str] = (),
    lists: ListLayout = "auto",
    seed: int | None = None,
    per_list: PerList | None = None,
    **options: Unpack[BookOptions],
) -> Batch: ...
@overload
def generate_book(
    *sources: Source,
    kind: Kind | Iterable[Kind],
    theme: str | Iterable[str] = (),
    lists: ListLayout = "auto",
    seed: int | None = None,
    per_list: PerList | None = None,
    **options: Unpack[BookOptions],
) -> MixedBatch: ...
def generate_book(
    *sources: Source,
    kind: Kind | Iterable[Kind] | None = None,
    theme: str | Iterable[str] = (),
    lists: ListLayout = "auto",
    seed: int | None = None,
    per_list: PerList | None = None,
    **options: Unpack[BookOptions],
) -> MixedBatch:
    """Makes a book with a puzzle for each list. `title` is the book's; otherwise as `generate`.

    A source is a folder of lists; the path or bytes of a file with a title column, or with a list
    for each of its "rows", "columns", "sheets" or "headings" (`lists`); a `WordList` with a title;
    or a mapping of titles to words. Each `theme` adds a puzzle too. If lists fail, one error names
    them all.

    kind: the kind of puzzle, or several, which the lists take in turn.
    per_list: options for the lists with these titles, as {"Pond": {"kind": "snake", "size": 9}}.

    It also takes the front matter of `Batch.join`.
    """
    rest: dict[str, Any] = dict(options)
    front = {name: rest.pop(name) for name in FrontOptions.__annotations__ if name in rest}
    spec, read, task = _split(cast(Options, rest))
    untitled = "Word Search" if kind in (None, "search") else "Puzzle"
    sources = (*sources, *(WordList.theme(it, options.get("language")) for it in each(theme)))
    collection = _collection(sources, lists, spec.get("language"), read, untitled)
    for title, own in (per_list or {}).items():
        for name, text in option_texts(own).items():
            _abi.wordgames_collection_set_option(collection, title, name, text)
    arguments = Spec(kind=kind, **spec)._pointer, collection, seed_or_random(seed)
    book = run(lambda task: _abi.ws_generate_book(*arguments, task), task)
    set_front_matter(book, cast(FrontOptions, front))
    return Batch._wrap(book)


@takes(ReadOptions)
def book_reading(
    *sources: Source,
    lists: ListLayout = "auto",
    language: str | None = None,
    **options: Unpack[ReadOptions],
) -> dict[str, Any]:
    """How `generate_book` reads `sources`: the `WordList.reading` of each list, under "lists"."""
    collection = _collection(sources, lists, language, options, "Word Search")
    reading: dict[str, Any] = json.loads(taken(_abi.wordgames_collection_reading(collection)))
    return reading


def _collection(
    sources: Iterable[Source],
    lists: ListLayout,
    language: str | None,
    read: ReadOptions,
    untitled: str,
) -> _abi.WordgamesCollection:
    collection = _abi.wordgames_collection_new()
    layout = constant("WORDGAMES_LISTS_", lists, "layout")
    read_with = reader(language, read)
    for source in sources:
        if isinstance(source, str | os.PathLike):
            _abi.wordgames_collection_add_path(collection, source, layout, read_with)
        elif isinstance(source, bytes):
            _abi.wordgames_collection_add_bytes(
                collection, untitled, source, len(source), layout, read_with
            )
        else:
            for title, words in _titled(source):
                listed = as_list(words, None, language, read)
                _abi.wordgames_collection_add_list(collection, title, listed._pointer)
    return collection


def _titled(source: object) -> Iterable[tuple[str, Words]]:
    if isinstance(source, WordList) and source.title:
        return [(source.title, source)]
    if isinstance(source, Mapping):
        return source.items()
    raise InvalidArgumentError(
        "a source must be a path, bytes, a titled WordList or a mapping of titles to words",
        code="wrong-type",
    )


def solve(
    grid: Grid | None = None,
    words: Words | None = None,
    *,
    text: str | None = None,
    **options: Unpack[Options],
) -> Solution:
    """Finds `words` in any grid, or else the words that stand beside it; see `Spec.solve`.

    Of the options of `Spec`, language, fold_accents and those for blocked words apply.
    """
    _refuse_kind(options)
    spec, read, _ = _split(options)
    source = as_list(words, None, spec.get("language"), read)
    if (count := spec.get("pick")) is not None:
        source = source.pick(count, seed=0)
    return Spec(source, **spec).solve(grid, text=text)
