"""The interpreter's settings during a compile: room for deep recursion, and no garbage collection."""

import gc
import os
import sys
from _thread import allocate_lock

FRAMES = 100_000  # enough for the deepest template instantiation; past it, a stage reports the nesting
OVERLAPS_PER_COLLECTION = 32
OVERLAPS_PER_FULL_COLLECTION = 1024  # a full one walks every result that the application holds
FEWEST_TO_AGE = 100_000  # objects; with fewer, the full collections cost what is saved
AGED_PER_COLLECTION = 1_000_000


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
        self.aged = 0
        self.may_age = True

    def __enter__(self) -> None:
        if self.aged and gc.isenabled():
            self.collect_before_ageing()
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
            is_full = self.overlaps % OVERLAPS_PER_FULL_COLLECTION == 0
        # Busy threads may never all be out at once, and their garbage would pile up for good.
        if overdue:
            gc.collect(2 if is_full else 1)

    def age_objects(self) -> None:
        """Moves all objects to the oldest generation. A result keeps most of what its compile made, and
        the collector would spend up to a quarter as long as the compile on finding that out."""
        young = gc.get_count()[0]
        if self.collecting and self.may_age and young >= FEWEST_TO_AGE:
            self.may_age = not gc.get_freeze_count()  # what the application froze must stay so
            if self.may_age:
                gc.freeze()
                gc.unfreeze()
                self.aged += young

    def collect_before_ageing(self) -> None:
        """The application's garbage must not be aged, and the collector does not count what was."""
        is_full = self.aged >= AGED_PER_COLLECTION
        if is_full:
            self.aged = 0
        gc.collect(2 if is_full else 1)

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
