"""Word lists and themes."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from . import _abi
from ._errors import InvalidArgumentError
from ._handle import SaveableValue
from ._keywords import takes
from ._messages import Message, messages
from ._native import StrPath
from ._options import ReadOptions
from ._values import check_keywords, in_order, json_text, option_texts, seed_or_random, taken

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

Words: TypeAlias = (
    StrPath | bytes | Mapping[str, str | None] | Iterable[str | tuple[str, str | None]]
)


class Entry(NamedTuple):
    """A word or phrase as it was typed, and its clue."""

    text: str
    clue: str | None = None


def reader(language: str | None, options: ReadOptions) -> _abi.WordgamesReader:
    check_keywords(options, ReadOptions)
    reader = _abi.wordgames_reader_new()
    for name, text in option_texts({**options, "language": language}).items():
        _abi.wordgames_reader_set_option(reader, name, text)
    return reader


def _entries(words: object) -> Iterator[Entry]:
    if not isinstance(words, Iterable):
        raise InvalidArgumentError(
            f"expected a path, bytes or words, not {type(words).__name__}", code="wrong-type"
        )
    for item in words.items() if isinstance(words, Mapping) else in_order(words):
        match item:
            case (text, clue):
                yield Entry(text, clue)
            case text:
                yield Entry(text)


def _picture_bytes(picture: StrPath | bytes) -> bytes:
    if isinstance(picture, os.PathLike):
        return Path(picture).read_bytes()
    return picture.encode() if isinstance(picture, str) else picture


class WordList(SaveableValue[_abi.WordgamesList]):
    """Words in order, each with an optional clue, for either game. It never changes.

    `source` is the path or the bytes of a text, CSV, JSON, ipuz, workbook or document; or words,
    (word, clue) pairs or a mapping of words to clues. The keywords overrule the reader's guesses,
    which `reading` shows. `language` is that of the words, and guides the guess of an encoding.
    `pictures` gives words an emoji, or the `Path` or bytes of a PNG or a JPEG.
    """

    @takes(ReadOptions)
    def __init__(
        self,
        source: Words,
        *,
        language: str | None = None,
        pictures: Mapping[str, StrPath | bytes] | None = None,
        **keywords: Unpack[ReadOptions],
    ) -> None:
        options = reader(language, keywords)
        if isinstance(source, str | os.PathLike):
            self._owned = _abi.wordgames_list_read(source, options)
        elif isinstance(source, bytes | bytearray):
            self._owned = _abi.wordgames_list_from_bytes(bytes(source), len(source), options)
        else:
            self._owned = _abi.wordgames_list_new()
            for entry in _entries(source):
                _abi.wordgames_list_add(self._pointer, *entry)
            if language is not None:
                _abi.wordgames_list_set_language(self._pointer, language)
        for word, picture in (pictures or {}).items():
            data = _picture_bytes(picture)
            _abi.wordgames_list_set_picture(self._pointer, word, data, len(data))

    @classmethod
    def theme(cls, name: str, language: str | None = None) -> WordList:
        """The built-in theme called `name`, with its clues, pictures, title and language. A picture
        theme has words in each `language` of the sheets."""
        return cls._wrap(_abi.wordgames_list_theme_in(name, language))

    @property
    def pictures(self) -> dict[str, str]:
        """For each word that has one, its emoji, or its image as a `data:` URL."""
        pictures = json.loads(self.to_json()).get("pictures", [])
        return {entry.text: it for entry, it in zip(self, pictures, strict=False) if it}

    def to_json(self) -> str:
        return taken(_abi.wordgames_list_to_json(self._pointer)).decode()

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        return cls._wrap(_abi.wordgames_list_from_json(json_text(text)))

    def reading(self) -> dict[str, Any]:
        """How it was read: its "words" and their "places", what was "left_out" and why, the
        reader's "choices", and the options for the "other_reading"."""
        reading: dict[str, Any] = json.loads(taken(_abi.wordgames_list_reading(self._pointer)))
        return reading

    def pick(self, count: int, *, seed: int | None = None) -> WordList:
        """A list of `count` different words of this one, drawn by `seed`, in their order."""
        return self._wrap(_abi.wordgames_list_pick(self._pointer, count, seed_or_random(seed)))

    @property
    def title(self) -> str | None:
        """The title that stood above the words, or a theme's title."""
        return _abi.wordgames_list_title(self._pointer) or None

    @property
    def language(self) -> str | None:
        """A theme's language, or the one that was given."""
        return _abi.wordgames_list_language(self._pointer) or None

    @property
    def notices(self) -> list[Message]:
        """What the reader skipped or guessed at."""
        return messages(_abi.wordgames_list_notices_json(self._pointer))

    def _summary(self) -> str:
        return f"{self.title!r}, {len(self)} words" if self.title else f"{len(self)} words"

    def __len__(self) -> int:
        return _abi.wordgames_list_word_count(self._pointer)

    def __iter__(self) -> Iterator[Entry]:
        for index in range(len(self)):
            clue = _abi.wordgames_list_clue(self._pointer, index)
            yield Entry(_abi.wordgames_list_word(self._pointer, index), clue or None)


def as_list(
    words: Words | None, theme: str | None, language: str | None, options: ReadOptions
) -> WordList:
    """The list that a function's arguments stand for."""
    if words is not None and theme is not None:
        raise InvalidArgumentError("give words or a theme, not both", code="options-clash")
    if theme is not None:
        return WordList.theme(theme, language)
    if isinstance(words, WordList):
        return words
    return WordList(() if words is None else words, language=language, **options)


def themes() -> list[str]:
    """The names of the built-in themes."""
    return [_abi.wordgames_theme_name(at) for at in range(_abi.wordgames_theme_count())]


class Theme(NamedTuple):
    """A built-in list with a clue or a picture for each of its `size` words."""

    name: str
    title: str
    language: str
    group: str
    size: int


def find_themes(text: str = "") -> list[Theme]:
    """The themes that match `text`: part of a name, a group, a language, or one of their words."""
    return [Theme(**it) for it in json.loads(taken(_abi.wordgames_find_themes(text)))]
