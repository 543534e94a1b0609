"""Telling the calling program's exceptions from our own.

Python runs a signal handler between any two steps of a compile, and what the handler raises may be of any
class. So code that catches a built-in class, such as OSError, first calls `reraise_if_foreign`.
"""

import sys
from types import FrameType
from typing import Final

INTERRUPTED: Final = 130  # a command's exit status after Ctrl-C
_OUR_PACKAGES: Final = sys.stdlib_module_names | {"click", "hipfront", "llvmlite", "msgpack", "pycparser"}


def reraise_if_foreign(error: BaseException) -> None:
    """Raises `error`, or its cause, if that came out of code which a compile never calls itself."""
    for exception in (error, error.__cause__):
        if exception is not None and any(map(_is_foreign, frames_of(exception))):
            raise exception


def frames_of(error: BaseException) -> list[FrameType]:
    """The frames that the exception has left, outermost first."""
    frames, entry = [], error.__traceback__
    while entry:
        frames.append(entry.tb_frame)
        entry = entry.tb_next
    return frames


def _is_foreign(frame: FrameType) -> bool:
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    return package not in _OUR_PACKAGES and not package.startswith("namedtuple_")
