"""A pool of workers. Each call borrows one, which goes back only if it has given its whole answer."""

import os
import pickle
import sys
import threading
from collections.abc import Callable
from contextlib import nullcontext
from typing import TYPE_CHECKING, Any, Final, TypeVar
from weakref import WeakSet

from hipfront.forks import forks_allowed, holds_forks
from hipfront.interrupts import reraise_if_foreign
from hipfront.workers.process import Reply, Worker, WorkerTimeoutError, value_of

if TYPE_CHECKING:
    from hipfront.workers.memory import SharedMemory

T = TypeVar("T")

_MOST_REQUESTS: Final = 1000  # llvmlite leaks a little with each pass builder, so no worker lives for ever


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Pool:
    def __init__(
        self, size: int, service: str = "", new_memory: "Callable[[], SharedMemory] | None" = None
    ) -> None:
        """Each worker imports the module `service` as it starts: see `serving.serve`."""
        self.size = size
        self.service = service
        self.new_memory = new_memory
        self.is_closed = False
        self.workers: set[Worker] = set()
        self.idle: list[Worker] = []
        self.places = threading.Semaphore(size)
        _pools.add(self)

    def prepare(self) -> None:
        """Lets a first worker get ready while the caller does something else."""
        if not self.workers:
            self.idle.append(self._start())

    def call(
        self,
        function: Callable[..., T],
        arguments: tuple[object, ...],
        keeps: Callable[[str], bool] = lambda log: True,
        timeout: float | None = None,
        fresh: bool = False,
    ) -> Reply[T]:
        """Calls a module-level function. `keeps` says, from its log, whether the worker may serve again.

        With `fresh`, this call is the only one that its worker ever serves.
        """
        request = pickle.dumps((function, arguments))
        return value_of(
            self.lend(lambda worker: _ask(worker, request, timeout), lambda reply: keeps(reply.log), fresh)
        )

    def lend(
        self, use: Callable[[Worker], T], keeps: Callable[[T], bool] = lambda _: True, fresh: bool = False
    ) -> T:
        """`use` has a worker to itself, which is stopped if it raises."""
        # The main thread takes no place, since an interrupt could keep it from giving one back.
        place = nullcontext() if threading.current_thread() is threading.main_thread() else self.places
        with forks_allowed(), place:
            worker, is_kept = self._take_unused() if fresh else self._take(), False
            try:
                value = use(worker)
                is_kept = not fresh and keeps(value) and worker.asked < _MOST_REQUESTS and not self.is_closed
            finally:
                if is_kept:
                    self.idle.append(worker)
                else:
                    self._stop(worker)
        return value

    def close(self) -> None:
        """A busy worker's pipes are left to the thread that is reading them."""
        self.is_closed = True
        for worker in list(self.workers):
            worker.kill()
        while worker_at_rest := self._pop_idle():
            self._stop(worker_at_rest)

    def _take(self) -> Worker:
        while worker := self._pop_idle():
            if worker.process.poll() is None:
                return worker
            self._stop(worker)
        return self._start()

    def _take_unused(self) -> Worker:
        worker = self._take()
        if not worker.asked:
            return worker
        self.idle.append(worker)
        return self._start()

    def _pop_idle(self) -> Worker | None:
        try:
            return self.idle.pop()
        except IndexError as error:
            reraise_if_foreign(error)
            return None

    @holds_forks
    def _start(self) -> Worker:
        worker = Worker(self.service, self.new_memory)
        self.workers.add(worker)
        if self.is_closed:  # by another thread, which may not have seen this one
            worker.kill()
        return worker

    def _stop(self, worker: Worker) -> None:
        worker.stop()
        self.workers.discard(worker)

    def disown_workers(self) -> None:
        """After a fork the workers are the parent's, and must see their pipes close when it dies."""
        for worker in self.workers:
            worker.close_pipes()
            worker.process.returncode = 0  # not ours to wait for
        self.workers, self.idle, self.places = set(), [], threading.Semaphore(self.size)


def _ask(worker: Worker, request: bytes, timeout: float | None) -> Reply[tuple[bool, Any]]:
    if timeout is None:
        return worker.ask(request)
    is_late = threading.Event()

    def expire() -> None:
        is_late.set()
        worker.kill()

    timer = threading.Timer(min(timeout, threading.TIMEOUT_MAX), expire)
    timer.daemon = True
    try:
        timer.start()
        return worker.ask(request)
    finally:
        timer.cancel()
        if is_late.is_set():
            raise WorkerTimeoutError(f"stopped after {timeout:g} s")


def _disown_all() -> None:
    for pool in _pools:
        pool.disown_workers()


_pools: Final[WeakSet[Pool]] = WeakSet()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)
