"""Checking the options that -mllvm hands to LLVM.

llvmlite passes over an option that LLVM lacks in silence, and LLVM's help leaves some out. But LLVM does
complain of a known option's missing or wrong value. So a worker, which is then thrown away, is given each
option as it was written, and again with no value and with a senseless one. Only an unknown one draws nothing.
"""

import os
from functools import lru_cache
from typing import Final

from hipfront.backend import isolation
from hipfront.workers.process import WorkerError

_SEPARATOR: Final = "\0"


def _try_each(trials: list[tuple[str, ...]]) -> None:
    """Runs in the worker, whose log gets the complaints about each trial."""
    from hipfront.backend.llvm import steps

    for trial in trials:
        steps.set_options(trial)
        os.write(2, _SEPARATOR.encode())


@lru_cache
def _complaints(options: tuple[str, ...]) -> list[str]:
    trials: list[tuple[str, ...]] = []
    for option in options:
        name = option.partition("=")[0]
        trials += [(option,), (name, name + "=?")]
    return isolation.call_with_log(_try_each, trials, fresh=True).log.split(_SEPARATOR)


def mistake_in(options: tuple[str, ...]) -> str | None:
    try:
        complaints = _complaints(options)
    except WorkerError as error:
        return f"cannot pass the '-mllvm' options to LLVM: {error.message.replace(_SEPARATOR, '')}"
    for option, as_written, probed in zip(options, complaints[::2], complaints[1::2], strict=False):
        if not as_written and not probed:
            return f"unknown option in '-mllvm {option}': LLVM 22, which compiles the code, does not have it"
        if reason := as_written.partition(" option: ")[2].strip():
            return f"invalid value in '-mllvm {option}'; LLVM 22 says: {reason}"
    return None
