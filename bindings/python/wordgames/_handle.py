"""The base of every object that owns memory in the library."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from ._errors import InvalidArgumentError, InvalidStateError
from ._native import Pointer

if TYPE_CHECKING:
    from typing_extensions import Self

T = TypeVar("T")
P = TypeVar("P", bound=Pointer)


class Handle(Generic[P]):
    """An object in the library. It frees itself, also works with `with`, and raises once closed."""

    _owned: P | None = None

    @classmethod
    def _wrap(cls, pointer: P) -> Self:
        handle = cls.__new__(cls)
        handle._owned = pointer
        return handle

    @property
    def _pointer(self) -> P:
        if (pointer := self._owned) is None:
            raise InvalidStateError(
                f"the {type(self).__name__} is closed",
                code="closed",
                name=type(self).__name__,
            )
        return pointer

    def _cached(self, read: Callable[[], T]) -> T:
        """What `read` gives, which cannot change. It is kept for as long as the pointer is."""
        cache = self._pointer.cache
        if read.__name__ not in cache:
            cache[read.__name__] = read()
        return cast(T, cache[read.__name__])

    @classmethod
    def _pointer_of(cls, argument: object) -> P:
        """The pointer of an argument that must be of this class, since C cannot tell."""
        if not isinstance(argument, cls):
            raise InvalidArgumentError(
                f"expected a {cls.__name__}, not {type(argument).__name__}",
                code="wrong-type",
                name=cls.__name__,
            )
        return argument._pointer

    def close(self) -> None:
        """Frees the object now, and not when it is collected. Closing again does nothing."""
        self._owned = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._summary() if self._owned else 'closed'}>"

    def _summary(self) -> str:
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(f"a {type(self).__name__} cannot be copied or pickled")


class Saveable(Handle[P]):
    """An object with a JSON form, through which it is also copied and pickled."""

    def to_json(self) -> str:
        """The whole object as versioned JSON, which every later release opens."""
        raise NotImplementedError

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Opens what `to_json` saved. A damaged, inconsistent or newer text is refused."""
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_json, (self.to_json(),)


class Value(Handle[P]):
    """An object that never changes, and so equals another with the same content."""

    _hash: int | None = None

    def _content(self) -> Hashable:
        raise NotImplementedError

    def _copy(self) -> Self:
        """The same object, which stays open when this one is closed."""
        return self._wrap(self._pointer)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        if self is other or not (self._owned and other._owned):
            return self is other
        return self._content() == other._content()

    def __hash__(self) -> int:
        if self._hash is None:
            self._hash = hash(self._content()) if self._owned else id(self)
        return self._hash


class SaveableValue(Saveable[P], Value[P]):
    def _content(self) -> Hashable:
        return self.to_json()
