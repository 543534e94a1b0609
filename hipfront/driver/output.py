"""A command's streams and files. A reader of an output sees all of it or none of it."""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Final

from hipfront.driver.request import UsageError
from hipfront.interrupts import reraise_if_foreign
from hipfront.source.files import source_from_bytes
from hipfront.source.tokens import SourceFile

STANDARD_STREAM: Final = "-"
_LINES_PER_JOIN: Final = 64
_PIECE_LENGTH: Final = 1 << 16
DESCRIPTOR_PATHS: Final = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/")

Content = str | bytes | list[str]  # a list is lines, with no newline after the last


def read_input(path: str) -> bytes:
    is_stream = path == STANDARD_STREAM
    try:
        with open(0 if is_stream else path, "rb", buffering=0, closefd=not is_stream) as stream:
            return stream.readall()
    except (OSError, ValueError) as error:
        reraise_if_foreign(error)
        reason = error.strerror if isinstance(error, OSError) else error
        name = "standard input" if is_stream else f"'{path}'"
        raise UsageError(f"cannot read {name}: {reason}") from None


def load_source(path: str) -> SourceFile:
    return source_from_bytes(input_name(path), read_input(path))


def input_name(path: str) -> str:
    """As diagnostics give it."""
    return "<stdin>" if path == STANDARD_STREAM else path


def wants_traceback() -> bool:
    return os.environ.get("HIPFRONT_TRACEBACK", "0") not in ("", "0")


def terminal_wants_color() -> bool:
    return os.isatty(2) and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def complain(text: str) -> None:
    """With standard error closed, the exit status is all that can be said."""
    with suppress(OSError), open(2, "wb", closefd=False) as stream:
        stream.write(f"{text}\n".encode("utf-8", "surrogateescape"))


def _in_pieces(lines: list[str]) -> Iterator[bytes]:
    """Memory is at its peak by now, so a long text is neither joined nor encoded all at once."""
    for first in range(0, len(lines), _LINES_PER_JOIN):
        if first:
            yield b"\n"
        text = "\n".join(lines[first : first + _LINES_PER_JOIN])
        for start in range(0, len(text), _PIECE_LENGTH):
            yield text[start : start + _PIECE_LENGTH].encode("utf-8", "surrogateescape")


def write_output(path: str, content: Content) -> None:
    if isinstance(content, str):
        content = [content]
    pieces = [content] if isinstance(content, bytes) else _in_pieces(content)
    try:
        if path == STANDARD_STREAM:
            # Not sys.stdout, which after a failure would try again at exit and print a traceback.
            with open(1, "wb", closefd=False) as stream:
                stream.writelines(pieces)
        elif is_special(path):
            with open(path, "ab") as stream:
                stream.writelines(pieces)
        else:
            replace_file(os.path.realpath(path), pieces)
    except OSError as error:
        name = "standard output" if path == STANDARD_STREAM else f"'{path}'"
        raise UsageError(f"cannot write {name}: {error.strerror}") from None


def is_special(path: str) -> bool:
    """A device, a pipe or an open descriptor must be written in place: renaming would replace it."""
    if path.startswith(DESCRIPTOR_PATHS) or path.endswith(os.sep):
        return True
    return os.path.exists(path) and not os.path.isfile(path)


def replace_file(path: str, pieces: Iterable[bytes]) -> None:
    temporary = os.path.join(os.path.dirname(path), f".hipfront-{os.urandom(8).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            file.writelines(pieces)
        os.replace(temporary, path)
    finally:
        with suppress(OSError):
            os.unlink(temporary)


def protect_inputs(outputs: list[str], inputs: list[str]) -> None:
    """Refuse an output that is one of the inputs under any name."""
    sources = {file_identity(0 if path == STANDARD_STREAM else path) for path in inputs} - {None}
    for path in outputs:
        if path != STANDARD_STREAM and file_identity(path) in sources:
            raise UsageError(f"the output '{path}' would overwrite an input")


def file_identity(file: str | int) -> tuple[int, int] | None:
    try:
        status = os.stat(file)
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
