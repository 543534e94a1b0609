"""How a test ended."""

from typing import NamedTuple

# Each status, with its name in a summary.
STATUSES = {
    "PASS": "passed",
    "XFAIL": "failed as expected",
    "SKIP": "skipped",
    "FAIL": "failed",
    "XPASS": "passed unexpectedly",
    "TIMEOUT": "timed out",
}
FAILURES = ("FAIL", "XPASS", "TIMEOUT")


class Result(NamedTuple):
    status: str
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
