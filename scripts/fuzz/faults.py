"""Compiling one input in this process, and naming what went wrong."""

import os
import re
import signal
import traceback
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import llvmlite.binding

import hipfront

CPU_SECONDS = 10


class Fault(NamedTuple):
    kind: str  # the same for all the inputs that show one bug, as far as can be told
    detail: str


class Attempt(NamedTuple):
    ir: str | None = None  # None if the input was refused
    fault: Fault | None = None
    refusal: str = ""


class OutOfTime(BaseException):
    """Not an Exception, so that the compiler cannot catch it."""


def give_up(*_: object) -> None:
    raise OutOfTime


def general(message: str) -> str:
    """The first line of a message, without its names and numbers."""
    return re.sub(r"'[^']*'|[%@][\w.]+|\d+", "_", message.strip().partition("\n")[0])[:100]


def crash(error: BaseException) -> Fault:
    frames = traceback.extract_tb(error.__traceback__, limit=-30)
    ours = [frame for frame in frames if "hipfront" in Path(frame.filename).parts] or frames
    place = f"{Path(ours[-1].filename).name}:{ours[-1].name}"
    kind = "hang" if isinstance(error, OutOfTime) else type(error).__name__
    return Fault(f"{kind} in {place}", "".join(traceback.format_exception(error, limit=-8)))


def attempt(source: str, flags: Iterable[str]) -> Attempt:
    previous = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
    try:
        with patch.dict(os.environ, HIPFRONT_TRACEBACK="1"):
            return Attempt(hipfront.compile(source, None, flags, name="input.hip").ir)
    except hipfront.CompileError as error:
        return Attempt(refusal=str(error))
    except (Exception, OutOfTime) as error:
        return Attempt(fault=crash(error))
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)


def verify(ir: str) -> Fault | None:
    """`ir` must be in LLVM 22's spelling."""
    with llvmlite.binding.create_context() as context:
        try:
            with llvmlite.binding.parse_assembly(ir, context) as module:
                module.verify()
        except RuntimeError as error:
            reason = str(error).partition("error: ")[2] or str(error)
            return Fault(f"invalid IR: {general(reason)}", str(error))
    return None


def examine(source: str, flags: Iterable[str]) -> Attempt:
    """Every check that needs no Clang."""
    result = attempt(source, [*flags, "--llvm-version=22"])
    names_intrinsic = '"llvm.' in source  # as in Clang, nothing checks the type that an asm label gives it
    return result._replace(fault=verify(result.ir)) if result.ir and not names_intrinsic else result
