"""Pausing the garbage collector during a compile, which makes many objects and keeps nearly all of them.

The collector belongs to the whole process, so the first compile to start pauses it and the last to end puts
it back. It counts collections and not objects, so it would underrate what a pause has piled up. A compile
therefore begins with a full collection once enough objects have been made since the last.
"""

import gc
import os
from collections.abc import Callable
from threading import RLock, get_ident
from typing import Final, TypeVar

T = TypeVar("T")

OBJECTS_PER_COLLECTION: Final = 1_000_000


class CollectorPause:
    def __init__(self) -> None:
        self.lock = RLock()
        self.compiles: dict[object, int] = {}  # the thread of each that is running
        self.is_paused = False
        self.was_collecting = False
        self.made = 0  # objects, in the pauses that have ended since the last full collection
        self.survivors = 0  # the objects that outlived that collection

    def run(self, work: Callable[[], T]) -> T:
        """Not a `with` block, whose exit an interrupt could skip. Leaving twice does no harm."""
        compile = object()
        try:
            self._enter(compile)
            return work()
        finally:
            try:
                self._leave(compile)
            except BaseException:
                self._leave(compile)
                raise

    def _enter(self, compile: object) -> None:
        with self.lock:
            self.compiles[compile] = get_ident()
            if not self.is_paused:
                self.was_collecting = gc.isenabled()
                self.is_paused = True
                gc.disable()
        if self.was_collecting:
            self._collect_if_due()

    def _collect_if_due(self) -> None:
        """The wait grows with what survives, so a program that keeps its results pays linear time."""
        made = self.made + gc.get_count()[0]
        if made > OBJECTS_PER_COLLECTION + self.survivors // 2:
            self.made = 0
            gc.collect()
            self.survivors = len(gc.get_objects())

    def _leave(self, compile: object) -> None:
        with self.lock:
            self.compiles.pop(compile, None)
            if self.is_paused and not self.compiles:
                self.made += gc.get_count()[0]
                if self.was_collecting:
                    gc.enable()
                self.is_paused = False

    def forget_other_threads(self) -> None:
        """After a fork, the compiles that other threads were running will never end."""
        self.lock = RLock()
        self.compiles = {key: thread for key, thread in self.compiles.items() if thread == get_ident()}
        self._leave(None)


collector_pause: Final = CollectorPause()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=collector_pause.forget_other_threads)
