"""Room for deep recursion, without touching the recursion limit.

Source nests, and so the compiler recurses. Python allows a thread about a thousand frames, and compiled code
only what fits on its stack. So every recursion passes through `deeper`, which counts frames. When a thread
has had its share, the work goes on in another, as it does in Clang, while the first waits. Only heavy
templates get that deep. They cross the line thousands of times, so a thread is kept until the compile ends.
"""

from __future__ import annotations

import os
import threading
from collections.abc import Callable
from functools import partial, wraps
from types import BuiltinFunctionType
from typing import Any, Final, ParamSpec, TypeVar

from mypy_extensions import mypyc_attr

from hipfront.interrupts import reraise_if_foreign

Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")

MOST_FRAMES: Final = 400_000  # on all threads together
_FRAMES_OF_CALLER: Final = 500  # the caller has used some of its own
_FRAMES_OF_THREAD: Final = 750
_FRAMES_OF_STEP: Final = 8  # of a function that calls itself, with the helpers in between
_HEADROOM: Final = 300
_COMPILED_FUNCTION: Final = BuiltinFunctionType
_STACK_SIZE: Final = 8 << 20


@mypyc_attr(native_class=False)
class TooDeepError(RecursionError):
    """A stage turns this into an error at its place in the source."""


@mypyc_attr(native_class=False)
class _Abandoned(BaseException):
    """Unwinds a thread for which nobody waits any more."""


class _Room:
    """What is left on one thread."""

    def __init__(self, frames: int, below: _Room | None) -> None:
        self.frames = frames
        self.threads: int = below.threads + 1 if below else 0
        self.abandoned: list[bool] = below.abandoned if below and below.threads else []
        self.keeps_next = below is not None
        self.next: _Thread | None = None  # while it is idle

    def stop_next(self) -> None:
        idle, self.next = self.next, None
        if idle:
            idle.stop()


class _Thread:
    """Does one piece of work at a time for the thread below it. Each lock is released as a signal."""

    def __init__(self, below: _Room) -> None:
        self.room = _Room(_FRAMES_OF_THREAD, below)
        if self.room.threads * _FRAMES_OF_THREAD > MOST_FRAMES:
            raise TooDeepError
        self._work: list[Callable[[], None]] = []
        self._is_stopped = False
        self._asked, self._done = threading.Lock(), threading.Lock()
        self._asked.acquire()
        self._done.acquire()
        self._thread = threading.Thread(target=self._serve, name="hipfront", daemon=True)

    def _serve(self) -> None:
        _this_thread.room = self.room
        while not self._is_stopped and self._asked.acquire() and self._work:
            self._work.pop()()
            self._done.release()
        self.room.stop_next()

    def do(self, work: Callable[[], None]) -> None:
        self._work.append(work)
        if self._thread.ident is None:
            with _starting:
                _start(self._thread)
        self._asked.release()
        self._done.acquire()

    def stop(self) -> None:
        self._is_stopped = True
        if self._asked.locked():
            self._asked.release()
        if self._thread.is_alive():
            self._thread.join()


_this_thread: Final = threading.local()


def _room() -> _Room:
    room: _Room | None = getattr(_this_thread, "room", None)
    if room is None:
        room = _this_thread.room = _Room(_FRAMES_OF_CALLER, None)
    return room


def _start(thread: threading.Thread) -> None:
    """Python takes a new thread's stack size from a setting, which the program may have made very small."""
    size = threading.stack_size(_STACK_SIZE)
    try:
        thread.start()
    except RuntimeError as error:
        reraise_if_foreign(error)
        raise TooDeepError from None
    finally:
        threading.stack_size(size)


def _on_next_thread(function: Callable[..., Returned], arguments: tuple[Any, ...]) -> Returned:
    room = _room()
    thread, room.next = room.next or _Thread(room), None
    results: list[Returned] = []
    errors: list[BaseException] = []

    def work() -> None:
        try:
            results.append(function(*arguments))
        except BaseException as error:
            errors.append(error.with_traceback(None) if isinstance(error, RecursionError) else error)

    try:
        thread.do(work)
        room.next = thread
    except TooDeepError:
        raise
    except BaseException:  # an interrupt
        thread.room.abandoned.append(True)
        room.next = None
        thread.stop()
        raise
    if not room.keeps_next:
        room.stop_next()
    if errors:
        raise errors.pop()
    return results[0]


def _charged(frames: int, function: object) -> int:
    """Compiled code uses up the recursion limit only where it calls through a table or through pycparser."""
    return frames // 4 + 2 if type(function) is _COMPILED_FUNCTION else frames


def deeper(frames: int, function: Callable[..., Returned], *arguments: Any) -> Returned:
    """Calls a function. `frames` is at most how many there are from here to the next call of `deeper`."""
    room: _Room = getattr(_this_thread, "room", None) or _room()
    if room.abandoned:
        raise _Abandoned
    left, frames = room.frames, _charged(frames, function)
    if left < frames:
        return _on_next_thread(function, arguments)
    try:
        room.frames = left - frames
        return function(*arguments)
    finally:
        room.frames = left


def with_headroom(function: Callable[..., Returned], *arguments: Any) -> Returned:
    """For a long piece of work. Near the end of a thread's share, each of its small steps would start one."""
    is_cramped = _room().frames < _charged(_HEADROOM, function)
    return _on_next_thread(function, arguments) if is_cramped else function(*arguments)


def recursive(function: Callable[Arguments, Returned]) -> Callable[Arguments, Returned]:
    """For a function that calls itself. A hot one calls `deeper` instead, and only where it descends."""

    @wraps(function)
    def counted(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Returned:
        return deeper(_FRAMES_OF_STEP, partial(function, **keywords) if keywords else function, *arguments)

    return counted


def with_known_stack(function: Callable[[], Returned]) -> Returned:
    """A thread other than the main one may have too small a stack for even a plain compile."""
    if threading.current_thread() is not threading.main_thread():
        return _on_next_thread(function, ())
    room = _room()
    room.keeps_next = True
    try:
        return function()
    finally:
        room.keeps_next = False
        room.stop_next()


def _after_fork() -> None:
    global _starting
    _starting = threading.RLock()
    _room().next = None


_starting = threading.RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
