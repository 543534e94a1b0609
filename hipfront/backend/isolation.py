"""Calling LLVM in a worker process, since it answers some input by ending the process that it is in."""

import atexit
from collections.abc import Callable
from contextlib import suppress
from typing import Final, TypeVar

from hipfront.backend import messages
from hipfront.workers.pool import Pool, usable_cores
from hipfront.workers.process import Reply, WorkerError

T = TypeVar("T")

_pool: Final = Pool(usable_cores(), "hipfront.backend.llvm.service")
atexit.register(_pool.close)


def prepare() -> None:
    """Lets a worker load LLVM while the caller does something else."""
    with suppress(WorkerError):  # the call that needs one will say why
        _pool.prepare()


def call_with_log(function: Callable[..., T], *arguments: object, fresh: bool = False) -> Reply[T]:
    """Calls a module-level function in a worker.

    A `fresh` one has served nobody, and is thrown away afterwards. LLVM's options need that: they cannot be
    unset, and it reads some of them only once.
    """
    # LLVM replaces a chip that it does not know, and says so only once: that worker must not answer again.
    reply = _pool.call(function, arguments, keeps=lambda log: not messages.unrecognised(log), fresh=fresh)
    if messages.unrecognised(reply.log):
        raise WorkerError(reply.log)
    return reply


def call(function: Callable[..., T], *arguments: object, fresh: bool = False) -> T:
    return call_with_log(function, *arguments, fresh=fresh).value
