"""An exception for each status of the library."""

from typing import Any

from . import _constants
from ._messages import Message, Remedy, message


class Error(Exception):
    """The base of every error that this package raises."""

    suggested_size: tuple[int, int] | None = None
    """After words did not fit: a width and height at which they do, with the same seed."""

    def __init__(self, *args: object, code: str = "", **values: object) -> None:
        super().__init__(*args)
        self.messages: list[Message] = [
            message(str(self), code=code, summary=str(self), values=values, remedies=[])
        ]
        """One as a rule, or a heading and then each list of a book that failed."""

    @property
    def code(self) -> str:
        """What happened, as a name that never changes, such as "word-too-long"."""
        return self.messages[0].code

    @property
    def values(self) -> dict[str, Any]:
        """What it is about, by name: a "word", its "line" and so on."""
        return self.messages[0].values

    @property
    def remedies(self) -> list[Remedy]:
        """The options that are a way out, the likeliest first."""
        return self.messages[0].remedies


class InvalidArgumentError(Error, ValueError):
    """An argument is out of range, of the wrong type or otherwise unusable."""


class InvalidDataError(Error, ValueError):
    """A word list, grid, shape, font or saved file cannot be understood."""


class FileError(Error, OSError):
    """A file could not be read or written. `errno` is the cause, as is `winerror` on Windows."""

    def __reduce__(self) -> tuple[object, ...]:
        numbers = {it: getattr(self, it) for it in ("errno", "winerror") if hasattr(self, it)}
        return type(self), self.args, {**vars(self), **numbers}


class LimitError(Error, ValueError):
    """The request is past a documented limit."""


class ImpossibleError(Error):
    """No puzzle or page can meet the request."""


class GaveUpError(Error):
    """The search ran out of effort. A puzzle may still exist."""


class CancelledError(Error):
    """The progress callback returned False, or the `cancel` event was set."""


class TimedOutError(Error, TimeoutError):
    """The work passed its time-out."""


class InvalidStateError(Error):
    """The game is over, or the object is closed."""


class UnsupportedError(Error):
    """This build leaves the feature out, or a file is of a newer version."""


class InternalError(Error):
    """A fault in the library itself."""


BY_STATUS: dict[int, type[Error]] = {
    _constants.WORDGAMES_STATUS_INVALID_ARGUMENT: InvalidArgumentError,
    _constants.WORDGAMES_STATUS_INVALID_DATA: InvalidDataError,
    _constants.WORDGAMES_STATUS_IO: FileError,
    _constants.WORDGAMES_STATUS_LIMIT: LimitError,
    _constants.WORDGAMES_STATUS_IMPOSSIBLE: ImpossibleError,
    _constants.WORDGAMES_STATUS_GAVE_UP: GaveUpError,
    _constants.WORDGAMES_STATUS_CANCELLED: CancelledError,
    _constants.WORDGAMES_STATUS_TIMED_OUT: TimedOutError,
    _constants.WORDGAMES_STATUS_INVALID_STATE: InvalidStateError,
    _constants.WORDGAMES_STATUS_UNSUPPORTED: UnsupportedError,
    _constants.WORDGAMES_STATUS_INTERNAL: InternalError,
}
