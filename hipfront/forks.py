"""Keeping `os.fork` away from the moments at which it would break the child's compiler.

A child has only the thread that forked. If another was importing a module, the child waits for ever when it
imports that module. If another was starting a worker, the child holds that worker's pipes open. So a fork
first waits for other threads to leave the functions that are marked `holds_forks`.
"""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from threading import RLock, get_ident
from typing import Final, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

LONGEST_WAIT: Final = 5.0  # seconds; the other thread may itself be waiting for the one that forks

_holders: Final[set[int]] = set()  # threads
_door = RLock()  # a fork holds it, so that no new holder comes in


def holds_forks(function: Callable[P, T]) -> Callable[P, T]:
    @wraps(function)
    def holding(*arguments: P.args, **keywords: P.kwargs) -> T:
        thread = get_ident()
        if thread in _holders:
            return function(*arguments, **keywords)
        try:
            with _door:
                _holders.add(thread)
            return function(*arguments, **keywords)
        finally:
            _holders.discard(thread)

    return holding


@contextmanager
def forks_allowed() -> Iterator[None]:
    """For a long wait inside a function that holds forks."""
    thread = get_ident()
    was_holding = thread in _holders
    _holders.discard(thread)
    yield
    if was_holding:
        with _door:
            _holders.add(thread)


def _wait_for_holders() -> None:
    _door.acquire()
    deadline = time.monotonic() + LONGEST_WAIT
    while _holders - {get_ident()} and time.monotonic() < deadline:
        time.sleep(0.001)


def _start_child() -> None:
    global _door
    _door = RLock()
    _holders.intersection_update({get_ident()})


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_wait_for_holders, after_in_parent=lambda: _door.release(), after_in_child=_start_child
    )
