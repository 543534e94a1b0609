"""What every tool does around its own work: help, input, output and the reporting of failure."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from hipfront.driver.output import (
    STANDARD_STREAM,
    complain,
    input_name,
    protect_inputs,
    read_input,
    terminal_wants_color,
    wants_traceback,
    write_output,
)
from hipfront.driver.request import UsageError
from hipfront.source.files import encoding_problem, source_from_bytes
from hipfront.source.rendering import Diagnostic
from hipfront.source.tokens import SourceFile
from hipfront.tools.errors import InputError
from hipfront.tools.flags import COMMON_FLAGS, Arguments, ToolFlag, describe_flags
from hipfront.version import version_line
from hipfront.workers.process import WorkerError


class Tool(NamedTuple):
    name: str
    summary: str
    flags: Sequence[ToolFlag]
    work: Callable[[Arguments], bool]  # says whether it succeeded

    def run(self, words: Sequence[str]) -> int:
        try:
            return 0 if self._run(words) else 1
        except (UsageError, WorkerError) as error:
            message = str(error)
        except Exception as error:
            if wants_traceback():
                raise
            message = (
                f"internal error: {error!r}; this is a bug in hipfront, and HIPFRONT_TRACEBACK=1 shows where"
            )
        complain(f"hipfront {self.name}: {Diagnostic('error', message).render(terminal_wants_color())}")
        return 1

    def _run(self, words: Sequence[str]) -> bool:
        flags = (*self.flags, *COMMON_FLAGS)
        arguments = Arguments(words, flags)
        if arguments.is_on("help"):
            usage = f"Usage: hipfront {self.name} [FLAGS] [FILE]\n\n{self.summary}"
            write_output(STANDARD_STREAM, f"{usage}\n\nFlags, with one dash or two:\n{describe_flags(flags)}")
        elif arguments.is_on("version"):
            write_output(STANDARD_STREAM, version_line())
        else:
            return self.work(arguments)
        return True


def output_path(arguments: Arguments, default: str = STANDARD_STREAM) -> str:
    path = arguments.value("o", default)
    protect_inputs([path], [arguments.input])
    return path


def load(path: str) -> tuple[str, bytes]:
    """The input's name in diagnostics, and its content."""
    return input_name(path), read_input(path)


def as_text(name: str, data: bytes) -> SourceFile:
    file = source_from_bytes(name, data)
    if problem := encoding_problem(file.text):
        raise UsageError(f"cannot read '{name}': {problem}")
    return file


def report(file: SourceFile, errors: Iterable[InputError]) -> None:
    color = terminal_wants_color()
    for error in errors:
        diagnostic = error.diagnostic(file)
        complain((f"{file.name}: " if diagnostic.file is None else "") + diagnostic.render(color))
