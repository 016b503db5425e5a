"""Runs long calls so that they can be watched, timed out, and stopped with Ctrl-C."""

import ctypes
import threading
from collections.abc import Callable, Generator
from typing import TypedDict, TypeVar

from . import _abi
from ._errors import Error
from ._native import Progress
from ._values import check_keywords

T = TypeVar("T")

# The `cancel` event is looked at between waits, and only then does Windows deliver Ctrl-C.
_WAIT_SECONDS = 0.05

# Work stops well within this time of being cancelled, unless a callback holds it up.
_STOPPING_SECONDS = 2.0

# A progress callback that leaves the last argument, its context, unread.
_ShareOnly = ctypes.CFUNCTYPE(ctypes.c_bool, ctypes.c_double)

OnProgress = Callable[[float], bool | None]


class TaskOptions(TypedDict, total=False):
    progress: OnProgress | None
    timeout: float | None
    threads: int | None
    cancel: threading.Event | None


def run_here(work: Callable[[_abi.WordgamesTask], T]) -> T:
    """Gives `work` a task, on this thread, since starting another takes longer than most puzzles
    do. The work must report from this thread alone, which is when Python sees Ctrl-C."""
    task = _abi.wordgames_task_new()
    errors: list[BaseException] = []
    listener = _listen(errors)
    next(listener)
    callback = _ShareOnly(listener.send)
    _abi.wordgames_task_set_progress(task, ctypes.cast(callback, Progress), None)
    try:
        result = work(task)
    except Error as error:
        errors.append(error)
    if errors:
        raise _first(errors, task)
    return result


def _listen(errors: list[BaseException]) -> Generator[bool, float, None]:
    """Says to go on until a signal's handler raises. In a function, that could happen before its
    `try` was entered, and ctypes would drop the exception. A generator resumes inside its own."""
    try:
        while True:
            yield True
    except GeneratorExit:
        raise
    except BaseException as error:
        errors.append(error)
    yield False


def run(work: Callable[[_abi.WordgamesTask], T], options: TaskOptions) -> T:
    """Gives `work` a task. Python sees signals only between its own steps, so the work runs on a
    thread of its own while this one waits."""
    check_keywords(options, TaskOptions)
    task = _abi.wordgames_task_new()
    if (timeout := options.get("timeout")) is not None:
        _abi.wordgames_task_set_timeout(task, timeout)
    if (threads := options.get("threads")) is not None:
        _abi.wordgames_task_set_threads(task, threads)
    results: list[T] = []
    errors: list[BaseException] = []

    def attempt() -> None:
        try:
            # Kept in a local, so that the callback lives as long as the work does.
            if callback := _callback(options.get("progress"), errors):
                _abi.wordgames_task_set_progress(task, callback, None)
            results.append(work(task))
        except BaseException as error:
            errors.append(error)

    _wait_for(attempt, task, options.get("cancel"))
    if errors:
        raise _first(errors, task)
    return results.pop()


def _first(errors: list[BaseException], task: _abi.WordgamesTask) -> BaseException:
    """Empties the list, since an error that it held would keep its own frames alive."""
    if isinstance(errors[0], Error):
        errors[0].suggested_size = _suggested_size(task)
    del errors[1:]
    return errors.pop()


def _callback(progress: OnProgress | None, errors: list[BaseException]) -> object:
    if progress is None:
        return None

    def report(share: float, _context: int) -> bool:
        try:
            return progress(share) is not False
        except BaseException as error:
            errors.append(error)
            return False

    return Progress(report)


def _wait_for(
    attempt: Callable[[], None], task: _abi.WordgamesTask, cancel: threading.Event | None
) -> None:
    finished = threading.Event()

    def work() -> None:
        attempt()
        finished.set()

    def pass_cancel_on() -> None:
        if cancel is not None and cancel.is_set():
            _abi.wordgames_task_cancel(task)

    worker = threading.Thread(target=work, name="wordgames", daemon=True)
    try:
        pass_cancel_on()
        worker.start()
        while not finished.wait(_WAIT_SECONDS):
            pass_cancel_on()
    except BaseException:
        _abi.wordgames_task_cancel(task)
        # The work has a file to remove, perhaps, and the process may be about to end.
        if worker.ident is not None:
            finished.wait(_STOPPING_SECONDS)
        raise


def _suggested_size(task: _abi.WordgamesTask) -> tuple[int, int] | None:
    width, height = ctypes.c_uint32(), ctypes.c_uint32()
    found = _abi.wordgames_task_suggested_size(task, width, height)
    return (width.value, height.value) if found else None
