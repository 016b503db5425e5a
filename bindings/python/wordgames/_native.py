"""Loads the library, and makes the checked calls that the functions of `_abi` consist of."""

import ctypes
import operator
import os
import sys
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from ._errors import BY_STATUS, Error, FileError, InvalidArgumentError
from ._messages import Message, messages

StrPath = str | os.PathLike[str]
CFunction = Callable[..., Any]

Progress = ctypes.CFUNCTYPE(ctypes.c_bool, ctypes.c_double, ctypes.c_void_p)

INT32 = range(-(2**31), 2**31)
INT64 = range(-(2**63), 2**63)
UINT32 = range(2**32)
UINT64 = range(2**64)


def _load() -> ctypes.CDLL:
    names = {"win32": "wordgames.dll", "darwin": "libwordgames.dylib"}
    beside = Path(__file__).with_name(names.get(sys.platform, "libwordgames.so"))
    path = os.environ.get("WORDGAMES_LIBRARY") or str(beside)
    try:
        return ctypes.CDLL(path)
    except OSError as cause:
        advice = "install the package with pip, or set WORDGAMES_LIBRARY to the library's path"
        raise ImportError(f"cannot load {path} ({cause}); {advice}") from cause


library = _load()


def declare(name: str, result: Any, parameters: list[Any]) -> CFunction:
    function = library[name]
    function.restype = result
    function.argtypes = parameters
    return function


class Pointer:
    """A handle, which is freed when the last reference to it goes.

    A running call holds a reference too, so closing an object never frees what a thread is using.
    """

    free: ClassVar[CFunction]

    def __init__(self, address: int) -> None:
        self._as_parameter_ = address
        self.cache: dict[str, Any] = {}

    def __del__(self) -> None:
        type(self).free(self._as_parameter_)


class LockedPointer(Pointer):
    """A handle that changes, and so takes calls one at a time."""

    def __init__(self, address: int) -> None:
        super().__init__(address)
        self.lock = threading.RLock()


def os_text(value: object, name: str) -> bytes | None:
    """As `utf8`, for what may be a file's name, which need not be valid Unicode."""
    path = os.fsdecode(value) if isinstance(value, os.PathLike | bytes) else value
    return utf8(path, name, errors="surrogatepass")


def utf8(value: object, name: str, errors: str = "strict") -> bytes | None:
    """Text as a C string. The library says whether None will do."""
    if value is None:
        return None
    text = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(text, str):
        raise InvalidArgumentError(
            f"{name} must be text, not {type(value).__name__}", code="wrong-type", name=name
        )
    if "\0" in text:
        raise InvalidArgumentError(f"{name} holds a NUL character", code="bad-text", name=name)
    try:
        return text.encode(errors=errors)
    except UnicodeEncodeError as cause:
        raise InvalidArgumentError(
            f"{name} is not valid Unicode: {cause.reason}", code="not-utf8", name=name
        ) from None


def whole(value: Any, name: str, bounds: range) -> int:
    """A whole number within `bounds`. ctypes would wrap any other round without a word."""
    if not hasattr(value, "__index__") or operator.index(value) not in bounds:
        wanted = f"a whole number from {bounds.start} to {bounds.stop - 1}"
        raise InvalidArgumentError(
            f"{name} must be {wanted}, not {value!r}",
            code="bad-number",
            name=name,
            value=repr(value),
        )
    return operator.index(value)


def real(value: object, name: str) -> float:
    if not isinstance(value, int | float):
        raise InvalidArgumentError(
            f"{name} must be a number, not {value!r}",
            code="bad-number",
            name=name,
            value=repr(value),
        )
    try:
        return float(value)
    except OverflowError:
        raise InvalidArgumentError(
            f"{name} is too large a number", code="bad-number", name=name
        ) from None


_last_status = declare("wordgames_last_status", ctypes.c_int, [])
_last_error = declare("wordgames_last_error_json", ctypes.c_char_p, [])
_last_os_error = declare("wordgames_last_os_error", ctypes.c_int32, [])
_last_notices = declare("wordgames_last_write_notices_json", ctypes.c_char_p, [])
_invoke = operator.methodcaller("__call__")


def _call(function: CFunction, arguments: tuple[object, ...], failure: object) -> Any:
    """Calls `function`, and raises the library's error if it returns `failure` or reports one."""
    # A signal handler can run between any two steps of Python, and if it uses the library it
    # replaces this thread's error. `map` makes all the calls within one step.
    result, status, listed, os_error = map(
        _invoke, (partial(function, *arguments), _last_status, _last_error, _last_os_error)
    )
    if status or result == failure:
        raise _error(status, listed, os_error)
    return result


def _error(status: int, listed: bytes = b"[]", os_error: int = 0) -> Error:
    kind = BY_STATUS.get(status, Error)
    reported = messages(listed)
    if not reported:
        return kind("the call failed", code="internal-fault")
    error = kind("\n".join(reported))
    error.messages = reported
    if isinstance(error, FileError):
        error.errno = os_error or None
        if sys.platform == "win32" and os_error:
            error.winerror, error.errno = os_error, OSError(0, "", None, os_error).errno
    return error


def call_for_write(function: CFunction, *arguments: object) -> tuple[Any, list[Message]]:
    """What a write returns, and its notices, which are read in the same step as in `_call`."""
    write = partial(function, *arguments)
    result, status, listed, os_error, notices = map(
        _invoke, (write, _last_status, _last_error, _last_os_error, _last_notices)
    )
    if status or result is None:
        raise _error(status, listed, os_error)
    return result, messages(notices)


def call_for_status(function: CFunction, *arguments: object) -> None:
    if status := _call(function, arguments, failure=None):
        raise _error(status)


def call_for_truth(function: CFunction, *arguments: object) -> bool:
    """False is an answer too, so only the status tells a failure."""
    return bool(_call(function, arguments, failure=None))


def call_for_number(function: CFunction, *arguments: object) -> int:
    return int(_call(function, arguments, failure=-1))


def call_for_address(function: CFunction, *arguments: object) -> int:
    return int(_call(function, arguments, failure=None))


def call_for_text(function: CFunction, *arguments: object) -> str:
    return bytes(_call(function, arguments, failure=None)).decode()
