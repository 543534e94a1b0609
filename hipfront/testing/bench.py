"""The place in which a worker runs a test."""

import os
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Final, NamedTuple

from hipfront.testing.results import RunResult

LOG_LIMIT: Final = 32 * 1024


class Bench(NamedTuple):
    folder: str
    log_path: str  # holds the current RUN line and its output, which the parent reads if the worker dies
    log: int  # its descriptor
    environment: Mapping[str, str]
    features: Sequence[str]


class Action(Enum):
    """What to do with a test's file. The parent names it, and so need not import the compiler."""

    RUN = auto()
    UPDATE = auto()  # write its checks first
    REFRESH = auto()  # the same, if they were generated


def run_action(action: Action, path: str, folder: str, log_path: str, features: Sequence[str]) -> RunResult:
    """Runs in a worker, whose standard error it takes over."""
    from hipfront.testing.running import run_test

    os.environ["HIPFRONT_TRACEBACK"] = "1"  # or `not` would take an internal error for a diagnostic
    with open(log_path, "ab", buffering=0) as log:
        os.dup2(log.fileno(), 2)
        bench = Bench(folder, log_path, log.fileno(), dict(os.environ), features)
        if action is Action.RUN:
            return run_test(path, bench)
        from hipfront.testing.updating.update import update_test

        return update_test(path, bench, is_named=action is Action.UPDATE)


def read_log(path: str) -> str:
    """Its start and its end, if it is long."""
    with open(path, "rb") as log:
        data, size = log.read(LOG_LIMIT), os.fstat(log.fileno()).st_size
        if size > LOG_LIMIT:
            half = LOG_LIMIT // 2
            log.seek(size - half)
            data = b"%b\n[%d bytes left out]\n%b" % (data[:half], size - LOG_LIMIT, log.read(half))
    return data.decode("utf-8", "replace").rstrip("\n")
