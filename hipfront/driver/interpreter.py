"""The interpreter's settings during a compile: room for deep recursion, and no garbage collection."""

import gc
import os
import sys
from _thread import allocate_lock

FRAMES = 100_000  # enough for the deepest template instantiation; past it, a stage reports the nesting
OVERLAPS_PER_COLLECTION = 32


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class CompileSettings:
    """Both settings belong to the whole process, so the first compile in sets them and the last one out
    puts them back."""

    def __init__(self) -> None:
        self.lock = allocate_lock()
        self.active = 0
        self.overlaps = 0
        self.recursion_limit = 0
        self.collecting = False

    def __enter__(self) -> None:
        with self.lock:
            if not self.active:
                self.recursion_limit = sys.getrecursionlimit()
                self.collecting = gc.isenabled()
                sys.setrecursionlimit(min(self.recursion_limit + FRAMES, 2**31 - 1))
                gc.disable()
            self.active += 1

    def __exit__(self, *exception: object) -> None:
        with self.lock:
            self.active -= 1
            if not self.active:
                self.restore()
                return
            self.overlaps += 1
            overdue = self.collecting and self.overlaps % OVERLAPS_PER_COLLECTION == 0
        # Busy threads may never all be out at once, and their garbage would pile up for good.
        if overdue:
            gc.collect()

    def restore(self) -> None:
        sys.setrecursionlimit(self.recursion_limit)
        if self.collecting:
            gc.enable()

    def forget_other_threads(self) -> None:
        """After a fork, the compiles that other threads were running will never finish."""
        self.lock = allocate_lock()
        if self.active:
            self.active = 0
            self.restore()


compile_settings = CompileSettings()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=compile_settings.forget_other_threads)
