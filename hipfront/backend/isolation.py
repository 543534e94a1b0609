"""Worker processes. LLVM runs in one, since it answers some input by ending the process that it is in."""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any, Generic, NamedTuple, TypeVar, cast

T = TypeVar("T")

# A worker is started afresh, not forked: the caller may hold threads, locks or a GPU.
_START = (
    "import sys; _, marker, loads_llvm, sys.prefix, *sys.path[:] = sys.argv\n"
    "from hipfront.backend.worker import serve; serve(marker, loads_llvm == 'True')"
)
_PACKAGE_PARENT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
_MOST_REQUESTS = 1000  # llvmlite leaks a little with each pass builder, so no worker lives for ever
# With glibc, keeping freed memory saves about a tenth of LLVM's time. Huge pages do so for a first kernel.
_MALLOC_SETTINGS = ":".join(
    f"glibc.malloc.{setting}"
    for setting in ("trim_threshold=67108864", "mmap_threshold=33554432", "tcache_count=1000", "hugetlb=1")
)


class BackendError(Exception):
    """LLVM refused its input or died. The message is all that it said."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


class Reply(NamedTuple, Generic[T]):
    value: T
    log: str  # what LLVM printed meanwhile


class Worker:
    """Its replies and whatever LLVM prints share one pipe, so neither can block the other."""

    def __init__(self, loads_llvm: bool) -> None:
        marker = os.urandom(16).hex()  # no user's text that LLVM echoes can pass for a reply
        arguments = map(str, (marker, loads_llvm, sys.prefix, *sys.path, _PACKAGE_PARENT))
        try:
            self.process = subprocess.Popen(
                [sys.executable, "-S", "-P", "-c", _START, *arguments],
                env={"GLIBC_TUNABLES": _MALLOC_SETTINGS, **os.environ},
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                start_new_session=True,  # Ctrl-C is for the caller
            )
        except OSError as error:
            raise BackendError(f"cannot start a worker process: {error}") from None
        self.marker = marker.encode()
        self.asked = 0
        self.is_rehearsing = False
        self.requests = cast(IO[bytes], self.process.stdin)
        self.replies = cast(IO[bytes], self.process.stdout)

    def send(self, request: bytes) -> None:
        self.asked += 1
        with suppress(BrokenPipeError):  # its last words are still to be read
            unsent = memoryview(request)
            while unsent:
                unsent = unsent[self.requests.write(unsent) :]

    def receive(self) -> Reply[tuple[bool, Any]]:
        received = bytearray()
        while chunk := self.replies.read(1 << 16):
            received += chunk
            if received.endswith(self.marker + b"\n"):
                log, reply, _ = received.split(self.marker)
                return Reply(pickle.loads(reply), log.decode(errors="replace"))
        status = self.process.wait()
        ending = f"signal {-status}" if status < 0 else f"exit status {status}"
        raise BackendError(received.decode(errors="replace").strip() or f"the worker stopped with {ending}")

    def is_fit(self) -> bool:
        """Waits for the end of a rehearsal. What went wrong in one must not be blamed on the next request."""
        try:
            if self.is_rehearsing and self.receive().log:
                return False
        except BackendError:
            return False
        except BaseException:
            self.stop()
            raise
        self.is_rehearsing = False
        return self.process.poll() is None

    def let_go(self) -> None:
        self.requests.close()
        self.replies.close()

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        self.let_go()


class Pool:
    def __init__(self, size: int, loads_llvm: bool) -> None:
        self.size = size
        self.loads_llvm = loads_llvm
        self.is_closed = False
        self.workers: set[Worker] = set()
        self.idle: list[Worker] = []
        self.places = threading.Semaphore(size)

    def start(self) -> Worker:
        worker = Worker(self.loads_llvm)
        self.workers.add(worker)
        if self.is_closed:  # by another thread, which may not have seen this one
            worker.process.kill()
        return worker

    def stop(self, worker: Worker) -> None:
        worker.stop()
        self.workers.discard(worker)

    def take(self) -> Worker:
        with suppress(IndexError):
            while not (worker := self.idle.pop()).is_fit():
                self.stop(worker)
            return worker
        return self.start()

    @contextmanager
    def lend(self, keep: bool) -> Iterator[Worker]:
        with self.places:
            worker = self.take()
            try:
                yield worker
            except BaseException:  # after Ctrl-C it is still at work on an answer that nobody wants
                keep = False
                raise
            finally:
                if keep and worker.asked < _MOST_REQUESTS and not self.is_closed:
                    self.idle.append(worker)
                else:
                    self.stop(worker)

    def call(
        self,
        function: Callable[..., T],
        arguments: tuple[object, ...],
        keep: bool = True,
        meanwhile: Callable[[], object] | None = None,
    ) -> Reply[T]:
        request = pickle.dumps((function, arguments))
        with self.lend(keep) as worker:
            worker.send(request)
            if meanwhile:
                meanwhile()
            (succeeded, value), log = worker.receive()
            # LLVM goes on with a default chip, and says so only once: the worker must not answer again.
            if "is not a recognized" in log:
                raise BackendError(log)
        if not succeeded:
            raise BackendError(log + value)
        return Reply(value, log)

    def close(self) -> None:
        """A busy worker's pipes are left to the thread that is reading them."""
        self.is_closed = True
        for worker in list(self.workers):
            worker.process.kill()
        with suppress(IndexError):
            while True:
                self.stop(self.idle.pop())

    def disown_all(self) -> None:
        """After a fork the workers are the parent's, and must see their pipes close when it dies."""
        for worker in self.workers:
            worker.let_go()
            worker.process.returncode = 0  # not ours to wait for
        Pool.__init__(self, self.size, self.loads_llvm)


_pool = Pool(os.cpu_count() or 1, loads_llvm=True)
atexit.register(_pool.close)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_pool.disown_all)


def prepare() -> None:
    """Lets a worker load LLVM while the caller does something else."""
    if not _pool.workers:
        with suppress(BackendError):  # the call that needs one will say why
            _pool.idle.append(_pool.start())


def rehearse(function: Callable[..., object], *arguments: object) -> None:
    """As `prepare`, and a worker that has had no request yet gets this one. Nobody waits for the answer."""
    prepare()
    with suppress(IndexError):
        if _pool.idle[-1].asked:
            return
        worker = _pool.idle.pop()
        if not worker.is_rehearsing:  # for another thread
            worker.send(pickle.dumps((function, arguments)))
            worker.is_rehearsing = True
        _pool.idle.append(worker)


def call_with_log(
    function: Callable[..., T],
    *arguments: object,
    fresh: bool = False,
    meanwhile: Callable[[], object] | None = None,
) -> Reply[T]:
    """Calls a module-level function in a worker, which is thrown away afterwards if `fresh`.

    `meanwhile` is called here while the worker is busy.
    """
    return _pool.call(function, arguments, not fresh, meanwhile)


def call(function: Callable[..., T], *arguments: object, fresh: bool = False) -> T:
    return call_with_log(function, *arguments, fresh=fresh).value
