"""Giving tests to worker processes, which are replaced if a test kills one or runs out of time."""

import os
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from tempfile import TemporaryDirectory

from hipfront.testing.bench import Action, read_log, run_action
from hipfront.testing.results import RunResult, Status
from hipfront.workers.pool import Pool
from hipfront.workers.process import WorkerError, WorkerTimeoutError


class Runner:
    def __init__(self, size: int, timeout: float, features: Sequence[str]) -> None:
        """A `timeout` of 0 is none."""
        self.pool = Pool(size, "hipfront.testing.service")
        self.threads = ThreadPoolExecutor(size)
        self.timeout = timeout if timeout > 0 else None
        self.features = features
        self.folder = TemporaryDirectory(prefix="hipfront-test-", ignore_cleanup_errors=True)

    def close(self) -> None:
        self.threads.shutdown(wait=False, cancel_futures=True)
        self.pool.close()
        self.threads.shutdown()
        self.folder.cleanup()

    def run_all(self, tasks: Iterable[tuple[Action, str]]) -> Iterator[tuple[str, RunResult]]:
        """Gives each file with its result, as they end."""
        paths = {self.threads.submit(self.run, action, path): path for action, path in tasks}
        for future in as_completed(paths):
            yield paths[future], future.result()

    def run(self, action: Action, path: str) -> RunResult:
        log = os.path.join(self.folder.name, f"{threading.get_ident()}.log")
        open(log, "wb").close()
        started = time.monotonic()
        arguments = action, os.path.abspath(path), self.folder.name, log, self.features
        try:
            result = self.pool.call(run_action, arguments, timeout=self.timeout).value
        except WorkerTimeoutError as error:
            result = RunResult(Status.TIMEOUT, error.message, read_log(log))
        except WorkerError as error:
            result = RunResult(Status.FAIL, f"the process that ran the test died: {error}", read_log(log))
        finally:
            with suppress(OSError):  # emptying it instead would make ext4 write each log to the disk
                os.unlink(log)
        return result._replace(seconds=time.monotonic() - started)
