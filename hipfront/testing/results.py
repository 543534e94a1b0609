"""How a test ended."""

from enum import StrEnum
from typing import Final, NamedTuple


class Status(StrEnum):
    """Each value is what a summary says of such tests."""

    PASS = "passed"
    XFAIL = "failed as expected"
    SKIP = "skipped"
    FAIL = "failed"
    XPASS = "passed unexpectedly"
    TIMEOUT = "timed out"


FAILURES: Final = (Status.FAIL, Status.XPASS, Status.TIMEOUT)


class RunResult(NamedTuple):
    status: Status
    reason: str = ""  # one line
    output: str = ""
    warnings: tuple[str, ...] = ()
    updated: bool = False
    seconds: float = 0

    @property
    def failed(self) -> bool:
        return self.status in FAILURES

    def report(self) -> str:
        return "\n".join(filter(None, (self.output, self.reason)))
