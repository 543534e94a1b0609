"""Running many jobs at once, with a progress bar on a terminal."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor, as_completed
from functools import partial
from typing import Final, TypeVar

from hipfront.workers.pool import Pool, usable_cores
from hipfront.workers.process import WorkerError

T = TypeVar("T")
R = TypeVar("R")

# Batches spread the cost of a round trip. They stay small so that no core is left waiting at the end.
_LARGEST_BATCH: Final = 16
_FEWEST_BATCHES: Final = 256


def run_in_processes(
    function: Callable[[T], R],
    items: Sequence[T],
    lost: Callable[[T, str], R],
    count: int = 0,
    progress: bool = True,
) -> list[R]:
    """The results in order, from `count` new processes or one for each core.

    `lost` gives the result of an item whose process died.
    """
    count = count or usable_cores()
    pool = Pool(count)

    def run_batch(batch: Sequence[T]) -> list[R]:
        try:
            return pool.call(_run_batch, (function, batch)).value
        except WorkerError as error:
            return [lost(item, error.message) for item in batch]

    with ThreadPoolExecutor(count) as threads:
        try:
            return _gather(run_batch, items, threads, progress)
        finally:
            pool.close()


def run_on(executor: Executor, function: Callable[[T], R], items: Sequence[T], progress: bool) -> list[R]:
    return _gather(partial(_run_batch, function), items, executor, progress)


def _run_batch(function: Callable[[T], R], items: Sequence[T]) -> list[R]:
    return [function(item) for item in items]


def _gather(
    run_batch: Callable[[Sequence[T]], list[R]], items: Sequence[T], executor: Executor, progress: bool
) -> list[R]:
    size = min(len(items) // _FEWEST_BATCHES + 1, _LARGEST_BATCH)
    futures = []
    try:
        for start in range(0, len(items), size):
            futures.append(executor.submit(run_batch, items[start : start + size]))
        if progress and _has_terminal():
            _show_progress((len(future.result()) for future in as_completed(futures)), len(items))
        return [result for future in futures for result in future.result()]
    finally:
        for future in futures:
            future.cancel()


def _has_terminal() -> bool:
    return sys.stderr is not None and not getattr(sys.stderr, "closed", False) and sys.stderr.isatty()


def _show_progress(steps: Iterator[int], total: int) -> None:
    import click

    with click.progressbar(length=total, label="Compiling", show_pos=True, file=sys.stderr) as bar:
        for step in steps:
            bar.update(step)
