"""Running many jobs at once, with a progress bar on a terminal."""

import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from typing import TypeVar

import click

from .interpreter import usable_cores

T = TypeVar("T")
R = TypeVar("R")

# Batches spread the cost of a round trip. They stay small so that no core is left waiting at the end.
_LARGEST_BATCH = 16
_FEWEST_BATCHES = 256


def _run_batch(function: Callable[[T], R], items: Sequence[T]) -> list[R]:
    return [function(item) for item in items]


def run_all(
    function: Callable[[T], R],
    items: Sequence[T],
    executor: Executor | None = None,
    processes: int = 0,
    progress: bool = True,
) -> list[R]:
    """The results in order. With no executor there are `processes` new ones, or one for each core."""
    if executor is None:
        with ProcessPoolExecutor(max(1, min(processes or usable_cores(), len(items)))) as own:
            return run_all(function, items, own, progress=progress)
    size = min(len(items) // _FEWEST_BATCHES + 1, _LARGEST_BATCH)
    futures = [executor.submit(_run_batch, function, items[i : i + size]) for i in range(0, len(items), size)]
    hidden = not (progress and sys.stderr and sys.stderr.isatty())
    try:
        with click.progressbar(
            length=len(items), label="Compiling", show_pos=True, file=sys.stderr, hidden=hidden
        ) as bar:
            for future in as_completed(futures):
                bar.update(len(future.result()))
    finally:
        for future in futures:
            future.cancel()
    return [result for future in futures for result in future.result()]
