"""The caller's end of one worker process.

Requests go down the worker's standard input as pickles. Its replies and whatever it prints share one pipe,
so neither can block the other. A reply lies between two copies of a random marker, and the rest is the log.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, TYPE_CHECKING, Any, Final, Generic, NamedTuple, TypeVar, cast

from hipfront.interrupts import reraise_if_foreign

if TYPE_CHECKING:
    from hipfront.workers.memory import SharedMemory

T = TypeVar("T")

_START: Final = (
    "import sys; _, marker, service, sys.prefix, *sys.path[:] = sys.argv\n"
    "from hipfront.workers.serving import serve; serve(marker, service)"
)
_PACKAGE_PARENT: Final = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
# With glibc, keeping freed memory saves about a tenth of LLVM's time. Huge pages do so for a first kernel.
_MALLOC_SETTINGS: Final = ":".join(
    f"glibc.malloc.{setting}"
    for setting in ("trim_threshold=67108864", "mmap_threshold=33554432", "tcache_count=1000", "hugetlb=1")
)


class WorkerError(Exception):
    """The function failed, or its worker died. The message is all that it said."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


class WorkerStartError(WorkerError):
    """No worker could be started."""


class WorkerTimeoutError(WorkerError):
    """The worker was stopped because the function ran out of time."""


class Reply(NamedTuple, Generic[T]):
    value: T
    log: str  # what the worker printed meanwhile


def value_of(reply: Reply[tuple[bool, Any]]) -> Reply[Any]:
    (succeeded, value), log = reply
    if not succeeded:
        raise WorkerError(log + value)
    return Reply(value, log)


@contextmanager
def _standard_descriptors_taken() -> Iterator[None]:
    """If stderr is closed, a new pipe would get its number, and with it all that is written there."""
    with ExitStack() as spares:
        descriptor = 0
        while descriptor <= 2:
            descriptor = os.open(os.devnull, os.O_RDWR)
            spares.callback(os.close, descriptor)
        yield


class Worker:
    def __init__(self, service: str, new_memory: "Callable[[], SharedMemory] | None" = None) -> None:
        if not sys.executable:
            raise WorkerStartError("cannot start a worker process: sys.executable does not name a Python")
        marker = os.urandom(16).hex()  # no user's text that LLVM echoes can pass for a reply
        arguments = map(str, (marker, service, sys.prefix, *sys.path, _PACKAGE_PARENT))
        try:
            with _standard_descriptors_taken():
                self.memory = new_memory() if new_memory else None
                self.process = subprocess.Popen(
                    [sys.executable, "-S", "-P", "-c", _START, *arguments],
                    env={"GLIBC_TUNABLES": _MALLOC_SETTINGS, **os.environ},
                    bufsize=0,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    pass_fds=self.memory.descriptors if self.memory else (),
                    start_new_session=True,  # Ctrl-C is for the caller
                )
        except OSError as error:
            reraise_if_foreign(error)
            raise WorkerStartError(f"cannot start a worker process: {error}") from None
        self.marker = marker.encode()
        self.asked = 0
        self.requests = cast(IO[bytes], self.process.stdin)
        self.replies = cast(IO[bytes], self.process.stdout)

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        return cast(T, value_of(self.ask(pickle.dumps((function, arguments)))).value)

    def ask(self, request: bytes) -> Reply[tuple[bool, Any]]:
        """Gives whether the function succeeded, and its value or its complaint."""
        self.asked += 1
        try:
            unsent = memoryview(request)
            while unsent:
                unsent = unsent[self.requests.write(unsent) :]
        except OSError as error:  # it has died, and its last words are still to be read
            reraise_if_foreign(error)
        received = bytearray()
        while chunk := self.replies.read(1 << 16):
            received += chunk
            if received.endswith(self.marker + b"\n"):
                log, reply, _ = received.split(self.marker)
                return Reply(pickle.loads(reply), log.decode(errors="replace"))
        self.kill()
        status = self.process.wait()
        ending = f"signal {-status}" if status < 0 else f"exit status {status}"
        raise WorkerError(received.decode(errors="replace").strip() or f"the worker stopped with {ending}")

    def kill(self) -> None:
        """Also kills the programs that it started. Any thread may call this."""
        if sys.platform == "win32":
            self.process.kill()
        elif self.process.returncode is None:
            try:
                os.killpg(self.process.pid, signal.SIGKILL)
            except (ProcessLookupError, PermissionError) as error:
                reraise_if_foreign(error)

    def close_pipes(self) -> None:
        self.requests.close()
        self.replies.close()
        if self.memory:
            self.memory.close()

    def stop(self) -> None:
        self.kill()
        self.process.wait()
        self.close_pipes()
