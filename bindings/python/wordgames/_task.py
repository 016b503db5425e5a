"""Runs long calls so that they can be watched, timed out, and stopped with Ctrl-C."""

import contextlib
import ctypes
import threading
from collections.abc import Callable
from typing import TypedDict, TypeVar

from . import _abi
from ._errors import Error
from ._native import Progress
from ._values import check_keywords

T = TypeVar("T")

# Windows delivers Ctrl-C only between waits.
_WAIT_SECONDS = 0.1

# Work stops well within this time of being cancelled, unless a callback holds it up.
_STOPPING_SECONDS = 2.0

# Work that ends this soon is not worth a thread, which takes longer to start than most puzzles do.
_BRIEF_SECONDS = 0.02


OnProgress = Callable[[float], bool | None]


class TaskOptions(TypedDict, total=False):
    progress: OnProgress | None
    timeout: float | None
    threads: int | None


def run_likely_brief(work: Callable[[_abi.WordgamesTask], T], options: TaskOptions) -> T:
    """As `run`, after one short try on this thread. `work` must give the same result every time."""
    if not options:
        task = _abi.wordgames_task_new()
        _abi.wordgames_task_set_timeout(task, _BRIEF_SECONDS)
        with contextlib.suppress(Error):
            return work(task)
    return run(work, options)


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

    _wait_for(attempt, task)
    if not errors:
        return results.pop()
    if isinstance(errors[0], Error):
        errors[0].suggested_size = _suggested_size(task)
    del errors[1:]
    raise errors.pop()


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


def _wait_for(attempt: Callable[[], None], task: _abi.WordgamesTask) -> None:
    finished = threading.Event()

    def work() -> None:
        attempt()
        finished.set()

    worker = threading.Thread(target=work, name="wordgames", daemon=True)
    try:
        worker.start()
        while not finished.wait(_WAIT_SECONDS):
            pass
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
