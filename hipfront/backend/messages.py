"""Reading what LLVM prints when its back end warns or gives up."""

import re
from typing import Final

NO_ASSEMBLER: Final = "Inline asm not supported by this streamer"
# LLVM's severity, the place that it cannot know, and the function's name and type.
_PREAMBLE: Final = re.compile(r"^(LLVM ERROR|error|warning): (<unknown>:0:0: )?(in function \S+ .*?\): )?")
_ASSERTION: Final = re.compile(r"^.*?([\w.]+:\d+): .* Assertion `(.*)' failed\.$")
_NAME: Final = re.compile(r"llvm\.[\w.]*\w|(?<=function )[\w.$]+|(?<=function: )[\w.$]+|(?<=['@])[\w.$]+")


def without_preamble(line: str) -> str:
    return _ASSERTION.sub(r"an assertion failed at \1: \2", _PREAMBLE.sub("", line))


def without_warnings(log: str) -> str:
    return "\n".join(line for line in log.splitlines() if not line.startswith("warning: "))


def error_lines(message: str) -> list[str]:
    return without_warnings(message).splitlines() or [message]


def names_in(message: str) -> list[str]:
    """The words that may be symbols. An intrinsic's name may lack its overloaded types."""
    return _NAME.findall(message.replace("no libcall available for f", "llvm."))


def unrecognised(message: str) -> list[tuple[str, str]]:
    """Each name that LLVM would ignore, and whether it is a "processor" or a "feature"."""
    return re.findall(r"^'[+-]?(.*?)' is not a recognized (processor|feature)", message, re.MULTILINE)
