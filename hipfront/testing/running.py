"""Running one test, in a worker."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from tempfile import mkdtemp

from hipfront.testing.bench import Bench, read_log
from hipfront.testing.foreign import unsupported_lines
from hipfront.testing.programs import Program, own_programs
from hipfront.testing.results import RunResult, Status
from hipfront.testing.script import REVEAL, Script, missing_colons, read_script
from hipfront.testing.shell import Shell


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


def run_test(path: str, bench: Bench) -> RunResult:
    warnings = missing_colons(path)
    result = run_with(own_programs(warnings), path, bench)
    return result._replace(warnings=tuple(dict.fromkeys(warnings)))


def run_with(programs: Mapping[str, Program], path: str, bench: Bench) -> RunResult:
    with scratch_folder(bench) as scratch:
        try:
            script = read_script(path, scratch, bench.features)
        except (ValueError, IndexError, RecursionError, re.error) as error:
            return RunResult(Status.FAIL, f"{path}: error: {' '.join(str(error).splitlines())}")
        except OSError as error:
            return RunResult(Status.FAIL, f"cannot read '{path}': {error.strerror}")
        if script.skip_reason:
            return RunResult(Status.SKIP, script.skip_reason)
        unsupported = unsupported_lines(script.lines)
        script = script._replace(lines=[line for line in script.lines if line.number not in unsupported])
        if not script.lines:
            return RunResult(Status.SKIP, _describe(unsupported))
        for _ in range(1 + max(script.retries, 0)):
            os.chdir(scratch)
            result = _run_lines(script, path, Shell(programs, bench.environment, bench.log), bench.log_path)
            if not result.failed:
                break
    if unsupported and not result.failed:
        # What was expected to fail may be among the lines that were left out.
        return RunResult(Status.SKIP if script.expects_failure else Status.PASS, _describe(unsupported))
    if not script.expects_failure:
        return result
    if result.failed:
        return result._replace(status=Status.XFAIL)
    return RunResult(Status.XPASS, "the test is marked XFAIL, but it passed")


def _describe(unsupported: Mapping[int, str]) -> str:
    lines = [f"{number} for {target}" for number, target in unsupported.items()]
    return f"unsupported: RUN at line {', '.join(lines)}"


def _run_lines(script: Script, path: str, shell: Shell, log_path: str) -> RunResult:
    for number, command in script.lines:
        if os.fstat(shell.log).st_size:
            os.ftruncate(shell.log, 0)
        os.write(shell.log, os.fsencode(f"{path}:{number}: RUN: {command.translate(REVEAL)}\n"))
        if failures := shell.run(command):
            return RunResult(
                Status.FAIL, f"RUN at line {number}: {', and '.join(failures)}", read_log(log_path)
            )
    return RunResult(Status.PASS)
