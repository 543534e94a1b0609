"""Forked workers, which outlive their tests, and are replaced if a test kills one or runs out of time."""

from __future__ import annotations

import gc
import os
import pickle
import selectors
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from importlib import import_module
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, NoReturn

from hipfront.testing.results import Result
from hipfront.testing.running import Bench, clear_log, read_log

Task = tuple[Callable[[str, Bench], Result], str]  # what to do, and to which file
PRELOADED = ("..parse.parser", "hipfront.codegen.module")
LONGEST_WAIT = 3600
GARBAGE_ALLOWANCE = 500_000  # objects: a worker with few tests ends before it has to collect any


class Worker:
    def __init__(self, folder: str, features: Sequence[str]) -> None:
        self.log = TemporaryFile(buffering=0)  # noqa: SIM115
        (task_reader, task_writer), (result_reader, result_writer) = _pipe(), _pipe()
        self.tasks, self.results = task_writer, result_reader
        self.path = ""
        self.started = 0.0
        self.pid = os.fork()
        if not self.pid:
            self._serve(task_reader, result_writer, folder, features)
        os.setpgid(self.pid, self.pid)  # so that stopping it stops what it started
        task_reader.close()
        result_writer.close()

    def _serve(self, tasks: IO[bytes], results: IO[bytes], folder: str, features: Sequence[str]) -> NoReturn:
        try:
            self.tasks.close()
            self.results.close()
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            os.dup2(self.log.fileno(), 2)
            inherited = sys.stdout, sys.stderr  # noqa: F841  # freeing them would flush the parent's text
            sys.stdout, sys.stderr = (open(n, "w", errors="replace", closefd=False) for n in (1, 2))  # noqa: SIM115
            os.environ["HIPFRONT_TRACEBACK"] = "1"  # or `not` would take an internal error for a diagnostic
            bench = Bench(folder, self.log.fileno(), dict(os.environ), features)
            gc.disable()
            gc.freeze()
            allowance = GARBAGE_ALLOWANCE
            while True:
                action, path = pickle.load(tasks)
                clear_log(bench.log)
                pickle.dump(action(path, bench), results)
                results.flush()
                young, collections, _ = gc.get_count()
                if young > allowance:
                    gc.collect(0 if collections < 100 else 2)
                    allowance = 0  # garbage is cheapest to collect while it is in the cache
        except Exception:
            traceback.print_exc()
            sys.stderr.flush()
        finally:
            os._exit(1)

    def begin(self, task: Task) -> None:
        action, self.path = task
        self.started = time.monotonic()
        with suppress(BrokenPipeError):  # its death is seen when its result is read
            pickle.dump((action, os.path.abspath(self.path)), self.tasks)
            self.tasks.flush()

    def stop(self) -> tuple[int, str]:
        """Returns its exit status, and what its last RUN line printed."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.pid, signal.SIGKILL)
        status = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        with suppress(BrokenPipeError):
            self.tasks.close()
        with self.log, self.results:
            return status, read_log(self.log.fileno())


def _pipe() -> tuple[IO[bytes], IO[bytes]]:
    reader, writer = os.pipe()
    return open(reader, "rb"), open(writer, "wb")


class Pool:
    def __init__(self, size: int, timeout: float, features: Sequence[str]) -> None:
        """A `timeout` of 0 is none."""
        for name in PRELOADED:
            import_module(name, __package__)
        # A worker replaces the standard descriptors, so none of our files may take a closed one's number.
        while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
            pass
        os.close(spare)
        self.size = size
        self.timeout = timeout if timeout > 0 else float("inf")
        self.features = features
        self.folder = TemporaryDirectory(prefix="hipfront-test-", ignore_cleanup_errors=True)
        self.workers: list[Worker] = []
        self.busy = selectors.PollSelector()

    def close(self) -> None:
        while self.workers:
            self.workers.pop().stop()
        self.folder.cleanup()

    def run(self, tasks: Iterable[Task]) -> Iterator[tuple[str, Result]]:
        """Gives each file with its result, as they end."""
        for worker in [worker for worker in self.workers if worker.path]:  # an interrupted run left it busy
            self._finish(worker, is_late=True)
        waiting = iter(tasks)
        self._hand_out(waiting)
        while busy := [worker for worker in self.workers if worker.path]:
            deadline = min(worker.started for worker in busy) + self.timeout
            ready = [key.data for key, _ in self.busy.select(min(deadline - time.monotonic(), LONGEST_WAIT))]
            late = [w for w in busy if w not in ready and time.monotonic() >= w.started + self.timeout]
            ended = [self._finish(worker, worker in late) for worker in ready + late]
            self._hand_out(waiting)
            yield from ended

    def _hand_out(self, waiting: Iterator[Task]) -> None:
        while len(self.busy.get_map()) < self.size and (task := next(waiting, None)):
            if not (worker := next((worker for worker in self.workers if not worker.path), None)):
                worker = Worker(self.folder.name, self.features)
                self.workers.append(worker)
            worker.begin(task)
            self.busy.register(worker.results, selectors.EVENT_READ, worker)

    def _finish(self, worker: Worker, is_late: bool) -> tuple[str, Result]:
        self.busy.unregister(worker.results)
        path, worker.path = worker.path, ""
        result: Result | None = None
        if not is_late:
            with suppress(EOFError, pickle.UnpicklingError):
                result = pickle.load(worker.results)
        if result is None:
            self.workers.remove(worker)
            status, output = worker.stop()
            cause = signal.strsignal(-status) if status < 0 else f"exit status {status}"
            result = Result("FAIL", f"the process that ran the test died: {cause}", output)
            if is_late:
                result = Result("TIMEOUT", f"stopped after {self.timeout:g} s", output)
        return path, result._replace(seconds=time.monotonic() - worker.started)
