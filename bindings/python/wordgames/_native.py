"""Loads the library, declares its functions, and makes calls that check arguments and results."""

import ctypes
import operator
import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ._abi import CONSTANTS, FUNCTIONS, STRUCTS
from ._errors import BY_STATUS, Error, InvalidArgumentError

StrPath = str | os.PathLike[str]

Progress = ctypes.CFUNCTYPE(ctypes.c_bool, ctypes.c_double, ctypes.c_void_p)

_TYPES: dict[str, Any] = {
    "void": None,
    "bool": ctypes.c_bool,
    "double": ctypes.c_double,
    "int32_t": ctypes.c_int32,
    "int64_t": ctypes.c_int64,
    "uint32_t": ctypes.c_uint32,
    "uint64_t": ctypes.c_uint64,
    "size_t": ctypes.c_size_t,
    "char*": ctypes.c_char_p,
    "WordgamesStatus": ctypes.c_int,
    "WordgamesProgress": Progress,
}

# ctypes would wrap a number that is out of range without a word.
_RANGES = {"uint32_t": range(2**32), "uint64_t": range(2**64), "int64_t": range(-(2**63), 2**63)}


def _ctype(name: str) -> Any:
    return ctypes.c_void_p if name.endswith("*") and name != "char*" else _TYPES[name]


def _pairs(declarations: str) -> list[tuple[str, str]]:
    parts = (part.partition(": ") for part in declarations.split(", ") if part)
    return [(name, kind) for name, _, kind in parts]


def _load() -> ctypes.CDLL:
    names = {"win32": "wordgames.dll", "darwin": "libwordgames.dylib"}
    beside = Path(__file__).with_name(names.get(sys.platform, "libwordgames.so"))
    path = os.environ.get("WORDGAMES_LIBRARY") or str(beside)
    try:
        loaded = ctypes.CDLL(path)
    except OSError as cause:
        advice = "install the package with pip, or set WORDGAMES_LIBRARY to the library's path"
        raise ImportError(f"cannot load {path} ({cause}); {advice}") from cause
    for name, (result, _) in FUNCTIONS.items():
        function = getattr(loaded, name)
        function.restype = _ctype(result)
        function.argtypes = [_ctype(kind) for _, kind in _PARAMETERS[name]]
    # A buffer may hold NUL bytes, so ctypes must not read it as a string.
    loaded.wordgames_buffer_data.restype = ctypes.c_void_p
    return loaded


def _struct(name: str) -> type[ctypes.Structure]:
    fields = [(field, _ctype(kind)) for field, kind in _pairs(STRUCTS[name])]
    return type(name, (ctypes.Structure,), {"_fields_": fields})


_PARAMETERS = {name: _pairs(parameters) for name, (_, parameters) in FUNCTIONS.items()}
library = _load()
WsPlacement = _struct("WsPlacement")
WsHint = _struct("WsHint")


def _encoded(value: object, name: str) -> bytes:
    text = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(text, str):
        raise InvalidArgumentError(f"{name} must be text, not {type(value).__name__}")
    if "\0" in text:
        raise InvalidArgumentError(f"{name} holds a NUL character")
    try:
        return text.encode()
    except UnicodeEncodeError as cause:
        raise InvalidArgumentError(f"{name} is not valid Unicode: {cause.reason}") from None


def _checked(value: Any, name: str, kind: str) -> object:
    if kind == "char*":
        return None if value is None else _encoded(value, name)
    if kind == "double" and not isinstance(value, int | float):
        raise InvalidArgumentError(f"{name} must be a number, not {value!r}")
    if kind not in _RANGES:
        return value
    if not hasattr(value, "__index__") or operator.index(value) not in _RANGES[kind]:
        bounds = f"from {_RANGES[kind].start} to {_RANGES[kind].stop - 1}"
        raise InvalidArgumentError(f"{name} must be a whole number {bounds}, not {value!r}")
    return operator.index(value)


def call(name: str, *arguments: object) -> Any:
    """Calls a function of the library, and raises the error that it reports."""
    pairs = zip(arguments, _PARAMETERS[name], strict=True)
    result = getattr(library, name)(*[_checked(value, *parameter) for value, parameter in pairs])
    if status := library.wordgames_last_status():
        raise BY_STATUS.get(status, Error)(library.wordgames_last_error().decode())
    return result


def call_text(name: str, *arguments: object) -> str:
    return bytes(call(name, *arguments)).decode()


def taken(buffer: int) -> bytes:
    """The bytes of a buffer, which is freed."""
    try:
        size = call("wordgames_buffer_size", buffer)
        return ctypes.string_at(call("wordgames_buffer_data", buffer), size)
    finally:
        library.wordgames_buffer_free(buffer)


def constant(prefix: str, name: str, option: str) -> int:
    """The header's constant for the value `name` of an option, such as "a4"."""
    known = {key[len(prefix) :].lower(): key for key in CONSTANTS if key.startswith(prefix)}
    if str(name).lower() not in known:
        raise InvalidArgumentError(f"there is no {option} {name!r}; choose from {', '.join(known)}")
    return CONSTANTS[known[name.lower()]]


def check_keywords(given: Mapping[str, object], known: type) -> None:
    """Refuses a keyword that the TypedDict `known` lacks, as a function with named ones would."""
    if unknown := given.keys() - known.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")


def seed_or_random(seed: int | None) -> int:
    if seed is not None:
        return seed
    fresh = ctypes.c_uint64()
    call("wordgames_random_seed", ctypes.byref(fresh))
    return fresh.value


def freer(name: str) -> Callable[[int], None]:
    function: Callable[[int], None] = getattr(library, name)
    return function
