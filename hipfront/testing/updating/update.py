"""`hipfront test --update` for one test: run it to see the output, write the checks, and run it again."""

from __future__ import annotations

import os
import stat
from pathlib import Path
from typing import Final

from hipfront.driver.output import read_input, write_output
from hipfront.driver.request import UsageError
from hipfront.testing.bench import Bench
from hipfront.testing.filecheck.errors import CheckError
from hipfront.testing.filecheck.settings import Settings
from hipfront.testing.programs import own_programs
from hipfront.testing.results import RunResult, Status
from hipfront.testing.running import run_test, run_with
from hipfront.testing.updating import places
from hipfront.testing.updating.checks import functions_in
from hipfront.testing.updating.rewriting import GENERATED, Run, UpdateError, check_line, rewrite, split_lines

CHANGE_MATCHING: Final = {"enable-var-scope", "match-full-lines", "strict-whitespace"}
PASSES: Final = 3  # new checks move the code, and the output may hold line numbers


class Recorder:
    """Stands in for FileCheck, and keeps what it is given."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.lines = split_lines(text)
        self.runs: list[Run] = []
        self.other_prefixes: set[str] = set()  # those that check something else, such as diagnostics
        self.is_source = not path.endswith((".ll", ".mlir"))
        self.places = places.in_mlir(self.lines) if path.endswith(".mlir") else places.in_ir(self.lines)
        self.own = own_programs([])
        self.programs = {**self.own, "FileCheck": self.record, "hipfront": self.compile}

    def compile(self, words: list[str]) -> int:
        status = self.own["hipfront"](words)
        if not status and self.is_source:
            self.places |= places.in_source(self.lines, self.path, words)
        return status

    def record(self, words: list[str]) -> int:
        try:
            settings = Settings(words)
            functions = functions_in(read_input(settings.input_file).decode("latin-1"))
            is_own = os.path.samefile(settings.check_file, self.path)
        except (CheckError, UsageError, OSError):
            return self.own["FileCheck"](words)
        if is_own and functions and not settings.switches & CHANGE_MATCHING:
            self.runs.append(Run(settings.prefixes, functions))
        elif is_own:
            self.other_prefixes.update(settings.prefixes)
        return 0

    def usable_runs(self) -> list[Run]:
        runs = [
            run._replace(prefixes=[p for p in run.prefixes if p not in self.other_prefixes])
            for run in self.runs
        ]
        return [run for run in runs if run.prefixes]


def update_test(path: str, bench: Bench, is_named: bool) -> RunResult:
    """In a test that was only found in a folder, checks that a person wrote are left alone."""
    updated = False
    try:
        for _ in range(PASSES):
            text = read_input(path).decode("latin-1")
            recorder = Recorder(path, text)
            result = run_with(recorder.programs, path, bench)
            if result.status is Status.FAIL:
                return result._replace(updated=updated)
            runs = recorder.usable_runs()
            is_by_hand = GENERATED not in text and any(check_line(run.prefixes).search(text) for run in runs)
            if result.status is not Status.PASS or (not is_named and (is_by_hand or not runs)):
                break
            if not runs:
                flags = ", ".join(f"--{flag}" for flag in sorted(CHANGE_MATCHING))
                raise UpdateError(f"no RUN line gives IR or assembly to 'FileCheck %s', without {flags}")
            new = rewrite(text, ";" if path.endswith(".ll") else "//", runs, recorder.places)
            if new == text:
                break
            _replace(path, new)
            updated = True
    except (UpdateError, UsageError) as error:
        return RunResult(Status.FAIL, f"{path}: error: cannot update the checks: {error}")
    return run_test(path, bench)._replace(updated=updated)


def _replace(path: str, text: str) -> None:
    mode = stat.S_IMODE(Path(path).stat().st_mode)
    write_output(path, text.encode("latin-1"))
    os.chmod(path, mode)
