"""The commands of a RUN line that need no new process. Each uses descriptors 0, 1 and 2."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from hipfront.command import run_command
from hipfront.driver.output import STANDARD_STREAM, complain, read_input
from hipfront.driver.request import UnsupportedFlagError
from hipfront.testing.filecheck.command import file_check
from hipfront.tools import TOOLS, compile_ir, run_kernel, run_tool

Program = Callable[[list[str]], int]


class ShellError(Exception):
    """The line cannot be run, which `not` does not make a success."""


def fail(message: str) -> int:
    complain(message)
    return 1


def compile_source(words: list[str]) -> int:
    if words[:1] == ["run"]:
        return run_kernel(words[1:])
    try:
        return 0 if run_command(words, compile_ir, raised=(UnsupportedFlagError,)) else 1
    except UnsupportedFlagError as error:
        raise ShellError(str(error)) from None


def check_output(warnings: list[str], words: list[str]) -> int:
    verdict = file_check(words, partial(read_input, STANDARD_STREAM))
    warnings += verdict.warnings
    for error in verdict.errors:
        complain(error)
    return verdict.status


def count_lines(words: list[str]) -> int:
    if len(words) != 1 or not words[0].isdecimal():
        return fail("usage: count <expected line count>") + 1
    wanted, lines = int(words[0]), read_input(STANDARD_STREAM).count(b"\n")
    return 0 if lines == wanted else fail(f"Expected {wanted} lines, got {lines}.")


def split_file(words: list[str]) -> int:
    """Writes each part that starts with `//--- NAME` to a file of that name."""
    operands = [word for word in words if word not in ("--leading-lines", "--no-leading-lines")]
    if len(operands) != 2:
        return fail("usage: split-file [--leading-lines] FILE FOLDER")
    try:
        with open(operands[0], "rb") as file:
            head, *pieces = re.split(rb"(?m)^..?--- (.*?)\r?(?:\n|\Z)", file.read())
        lines = head.count(b"\n")
        for name, text in zip(map(os.fsdecode, pieces[::2]), pieces[1::2], strict=True):
            if os.path.isabs(name) or ".." in name.split("/") or pieces[::2].count(os.fsencode(name)) > 1:
                return fail(f"split-file: error: the part '{name}' is repeated or leaves the folder")
            path = os.path.join(operands[1], name)
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "wb") as file:
                file.write(b"\n" * (lines + 1) + text if "--leading-lines" in words else text)
            lines += 1 + text.count(b"\n")
    except OSError as error:
        return fail(f"split-file: error: '{error.filename}': {error.strerror}")
    return 0


COMPILERS: Final[Mapping[str, Program]] = {
    "hipfront": compile_source,
    **{name: partial(run_tool, name) for name in TOOLS},
}


def own_programs(warnings: list[str]) -> dict[str, Program]:
    return {
        **COMPILERS,
        "FileCheck": partial(check_output, warnings),
        "count": count_lines,
        "split-file": split_file,
        ":": lambda _: 0,
    }
