"""Turns the values that callers give into those that the library takes, and back."""

import ctypes
import os
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from . import _abi, _constants
from ._errors import InvalidArgumentError, InvalidDataError
from ._messages import Message, Rendered
from ._options import SWITCHES

T = TypeVar("T")


def taken(buffer: _abi.WordgamesBuffer) -> bytes:
    """A copy of a buffer's bytes."""
    return ctypes.string_at(_abi.wordgames_buffer_data(buffer), _abi.wordgames_buffer_size(buffer))


def rendered(buffer: _abi.WordgamesBuffer, notices: list[Message]) -> Rendered:
    content = Rendered(taken(buffer))
    content.notices = notices
    return content


def json_text(saved: str | bytes) -> str:
    """Saved JSON as text, which is also taken as a file or `render` gives it."""
    try:
        return saved.decode() if isinstance(saved, bytes | bytearray) else saved
    except UnicodeDecodeError:
        raise InvalidDataError("this is not JSON in UTF-8", code="bad-json") from None


def constants(prefix: str) -> dict[str, int]:
    """The header's constants that begin with `prefix`, by the rest of their names in lower case."""
    named = vars(_constants).items()
    return {name[len(prefix) :].lower(): it for name, it in named if name.startswith(prefix)}


def constant(prefix: str, name: str, kind: str) -> int:
    """The header's constant for a name such as "pdf", which an error calls a `kind`."""
    known = constants(prefix)
    if str(name).lower() not in known:
        raise InvalidArgumentError(
            f"there is no {kind} {name!r}; choose from {', '.join(known)}",
            code="unknown-name",
            kind=kind,
            name=name,
            choices=list(known),
        )
    return known[name.lower()]


def check_keywords(given: Mapping[str, object], known: type) -> None:
    """Refuses a keyword that the TypedDict `known` lacks, as a function with named ones would."""
    if unknown := given.keys() - known.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")


def in_table_order(given: Mapping[str, object], table: type) -> dict[str, Any]:
    """Those of `given` that the TypedDict `table` has, so that a caller's order changes nothing."""
    return {name: given[name] for name in table.__annotations__ if name in given}


def option_texts(options: Mapping[str, object]) -> dict[str, str]:
    """The options that were given, each with its value as on the command line."""
    texts = {}
    for name, value in options.items():
        if value is None:
            continue
        texts[name] = str(bool(value)).lower() if name in SWITCHES else _option_text(name, value)
    return texts


def _option_text(name: str, value: object) -> str:
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, bytes | Mapping):
        raise InvalidArgumentError(
            f"{name} must be text, not {type(value).__name__}", code="wrong-type", name=name
        )
    if isinstance(value, Iterable) and not isinstance(value, str):
        return ("x" if name == "size" else ",").join(map(str, in_order(value)))
    return str(value)


def each(words: str | Iterable[str]) -> Iterable[str]:
    return [words] if isinstance(words, str) else in_order(words)


def in_order(items: Iterable[T]) -> Iterable[T]:
    """A set's own order differs from one process to the next, and with it the puzzle would."""
    return sorted(items, key=str) if isinstance(items, set | frozenset) else items


def seed_or_random(seed: int | None) -> int:
    if seed is not None:
        return seed
    fresh = ctypes.c_uint64()
    _abi.wordgames_random_seed(fresh)
    return fresh.value


def sources(given: Any) -> tuple[str | bytes, ...]:
    """The paths and the bytes of an option that takes one file or several."""
    several = [given] if isinstance(given, str | os.PathLike | bytes) else given or ()
    return tuple(it if isinstance(it, bytes) else os.fspath(it) for it in several)
