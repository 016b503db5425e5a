"""The base of every object that owns memory in the library."""

from __future__ import annotations

import contextlib
import threading
from typing import TYPE_CHECKING, Any, ClassVar

from ._errors import InvalidArgumentError, InvalidStateError
from ._native import call, freer, taken

if TYPE_CHECKING:
    from typing_extensions import Self


class Owner:
    """Frees a pointer when the last reference to it goes.

    A running call holds a reference too, so closing an object never frees what a thread is using.
    """

    def __init__(self, pointer: int, free: str) -> None:
        self._as_parameter_ = pointer
        self._free = freer(free)

    def __del__(self) -> None:
        self._free(self._as_parameter_)


class Handle:
    """An object in the library. It frees itself, also works with `with`, and raises once closed."""

    _FREE: ClassVar[str]
    # An object that changes takes calls one at a time. Threads share any other freely.
    _CHANGES: ClassVar[bool] = False
    _owner: Owner | None = None

    def _own(self, pointer: int) -> Self:
        self._lock = threading.RLock() if self._CHANGES else contextlib.nullcontext()
        self._owner = Owner(pointer, self._FREE)
        return self

    @classmethod
    def _wrap(cls, pointer: int) -> Self:
        return cls.__new__(cls)._own(pointer)

    @property
    def _pointer(self) -> Owner:
        if (owner := self._owner) is None:
            raise InvalidStateError(f"the {type(self).__name__} is closed")
        return owner

    @classmethod
    def _pointer_of(cls, argument: object) -> Owner:
        """The pointer of an argument that must be of this class, since C cannot tell."""
        if not isinstance(argument, cls):
            raise InvalidArgumentError(f"expected a {cls.__name__}, not {type(argument).__name__}")
        return argument._pointer

    def _call(self, name: str, *arguments: object) -> Any:
        pointer = self._pointer
        with self._lock:
            return call(name, pointer, *arguments)

    def _int(self, name: str, *arguments: object) -> int:
        return int(self._call(name, *arguments))

    def _bool(self, name: str, *arguments: object) -> bool:
        return bool(self._call(name, *arguments))

    def _text(self, name: str, *arguments: object) -> str:
        return bytes(self._call(name, *arguments)).decode()

    def _lines(self, name: str) -> list[str]:
        return self._text(name).splitlines()

    def _buffer(self, name: str, *arguments: object) -> bytes:
        return taken(self._call(name, *arguments))

    def _set(self, prefix: str, **options: object) -> None:
        """Calls the setter of each option that is not None."""
        for name, value in options.items():
            if value is not None:
                self._call(prefix + name, value)

    def close(self) -> None:
        """Frees the object now, and not when it is collected. Closing again does nothing."""
        self._owner = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(f"a {type(self).__name__} cannot be copied or pickled")


class Saveable(Handle):
    """An object with a JSON form, through which it is also copied and pickled."""

    _PREFIX: ClassVar[str]

    def to_json(self) -> str:
        """The whole object as versioned JSON, which every later release opens."""
        return self._buffer(f"{self._PREFIX}_to_json").decode()

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Opens what `to_json` saved. A damaged, inconsistent or newer text is refused."""
        return cls._wrap(call(f"{cls._PREFIX}_from_json", text))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_json, (self.to_json(),)
