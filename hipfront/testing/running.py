"""Running one test, in a worker."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from tempfile import mkdtemp
from typing import NamedTuple

from hipfront.testing.programs import Program, own_programs
from hipfront.testing.results import Result
from hipfront.testing.script import REVEAL, Script, missing_colons, read_script
from hipfront.testing.shell import Shell

LOG_LIMIT = 32 * 1024


class Bench(NamedTuple):
    """What a worker gives each of its tests."""

    folder: str
    log: int  # holds the current RUN line and its output, which the parent reads if the worker dies
    environment: Mapping[str, str]
    features: Sequence[str]


def clear_log(log: int) -> None:
    os.ftruncate(log, 0)
    os.lseek(log, 0, os.SEEK_SET)


def read_log(log: int) -> str:
    size = os.fstat(log).st_size
    data = os.pread(log, LOG_LIMIT, 0)
    if size > LOG_LIMIT:
        half = LOG_LIMIT // 2
        data = b"%b\n[%d bytes left out]\n%b" % (
            data[:half],
            size - LOG_LIMIT,
            os.pread(log, half, size - half),
        )
    return data.decode("utf-8", "replace").rstrip("\n")


@contextmanager
def scratch_folder(bench: Bench) -> Iterator[str]:
    """The test runs in it and `%t` is in it, so nothing is left beside the test."""
    folder = os.path.join(bench.folder, str(os.getpid()))
    if not os.path.isdir(folder):
        os.mkdir(folder)
    try:
        yield folder
    finally:
        os.chdir(bench.folder)
        if os.path.isdir(folder) and os.listdir(folder):
            # Moved first, so that what cannot be removed is out of the next test's way.
            used = mkdtemp(dir=bench.folder)
            os.rename(folder, used)
            shutil.rmtree(used, ignore_errors=True)


def run_test(path: str, bench: Bench) -> Result:
    warnings = missing_colons(path)
    result = run_with(own_programs(warnings), path, bench)
    return result._replace(warnings=tuple(dict.fromkeys(warnings)))


def run_with(programs: Mapping[str, Program], path: str, bench: Bench) -> Result:
    with scratch_folder(bench) as scratch:
        try:
            script = read_script(path, scratch, bench.features)
        except (ValueError, IndexError, RecursionError, re.error) as error:
            return Result("FAIL", f"{path}: error: {' '.join(str(error).splitlines())}")
        except OSError as error:
            return Result("FAIL", f"cannot read '{path}': {error.strerror}")
        if script.skip_reason:
            return Result("SKIP", script.skip_reason)
        for _ in range(1 + max(script.retries, 0)):
            os.chdir(scratch)
            result = _run_lines(script, path, Shell(programs, bench.environment, bench.log))
            if not result.failed:
                break
    if not script.expects_failure:
        return result
    if result.failed:
        return result._replace(status="XFAIL")
    return Result("XPASS", "the test is marked XFAIL, but it passed")


def _run_lines(script: Script, path: str, shell: Shell) -> Result:
    for number, command in script.lines:
        clear_log(shell.log)
        os.write(shell.log, os.fsencode(f"{path}:{number}: RUN: {command.translate(REVEAL)}\n"))
        if failures := shell.run(command):
            return Result("FAIL", f"RUN at line {number}: {', and '.join(failures)}", read_log(shell.log))
    return Result("PASS")
