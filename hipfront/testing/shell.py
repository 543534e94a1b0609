"""Carrying out RUN lines as lit's shell does, with our own tools called in this process.

It takes over the process's folder and standard descriptors, so it belongs in a worker.
"""

from __future__ import annotations

import glob
import os
import signal
import subprocess
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryFile
from typing import Final

from lit.ShCommands import Command, GlobItem, Pipeline, Seq
from lit.ShellEnvironment import ShellEnvironment, updateEnv
from lit.ShUtil import ShParser

from hipfront.testing.programs import COMPILERS, Program, ShellError
from hipfront.testing.script import REVEAL
from hipfront.tools import TOOLS

OPEN_FLAGS: Final = {
    "<": os.O_RDONLY,
    ">": os.O_WRONLY | os.O_CREAT | os.O_TRUNC,
    ">>": os.O_WRONLY | os.O_CREAT | os.O_APPEND,
}
GLOB_REVEAL: Final = {hidden: glob.escape(chr(plain)) for hidden, plain in REVEAL.items()}
CRASHED: Final = -signal.SIGABRT
# These need the whole command line interface, and so a process.
OTHER_COMMANDS: Final = ("builtins", "compile", "test", "--help", "--version")


class Stage:
    """One command of a pipeline, without the `not` and `env` in front of it."""

    def __init__(self, words: list[str], environment: ShellEnvironment) -> None:
        self.negations = 0
        self.expects_crash = False
        self.environment = environment
        while words and words[0] in ("not", "!", "env") and words != ["env"]:
            if words[0] == "env":
                self.environment = ShellEnvironment("", self.environment.env)
                words = updateEnv(self.environment, words) or ["env"]
            elif words[1:2] == ["--crash"]:
                self.expects_crash, words = True, words[2:]
            else:
                self.negations, words = self.negations + 1, words[1:]
        if not words:
            raise ShellError("'not' requires a command")
        if words[0] == "hipfront" and len(words) > 1 and words[1] in TOOLS:
            words = words[1:]
        self.words = words
        self.process: subprocess.Popen[bytes] | None = None
        self.status = 0

    def failure(self) -> str:
        name = f"'{self.words[0]}'"
        # Where LLVM's tools abort with an error, ours exit with 1.
        crashed = self.status < 0 or (self.expects_crash and self.status == 1 and self.words[0] in COMPILERS)
        if crashed and not self.expects_crash:
            return f"{name} crashed ({signal.strsignal(-self.status)})"
        failed = not crashed if self.expects_crash else self.status != 0
        if failed == bool(self.negations % 2):
            return ""
        if self.expects_crash:
            return f"{name} {'crashed' if crashed else 'did not crash, but should have'}"
        return (
            f"{name} exited with status {self.status}"
            if failed
            else f"{name} succeeded, but should have failed"
        )


class Shell:
    def __init__(self, programs: Mapping[str, Program], environment: Mapping[str, str], log: int) -> None:
        """`environment` is that of this process. Output that is not redirected goes to `log`."""
        self.programs = {**programs, "cd": self._change_folder, "export": self._export}
        self.inherited = environment
        self.environment = ShellEnvironment("", environment)
        self.log = log

    def run(self, line: str) -> list[str]:
        """Why the line failed; empty if it did not."""
        try:
            try:
                command = ShParser(line, win32Escapes=sys.platform == "win32").parse()
            except (ValueError, AssertionError, IndexError) as error:
                raise ShellError(f"cannot parse this command: {error}") from None
            return self._run(command)
        except (ShellError, ValueError) as error:  # a null byte in a word is a ValueError
            return [str(error)]
        except OSError as error:
            return [f"'{error.filename}': {error.strerror}"]

    def _run(self, command: Seq | Pipeline) -> list[str]:
        if isinstance(command, Pipeline):
            return self._run_pipeline(command.commands)
        if command.op == "&":
            raise ShellError("unsupported shell operator: '&'")
        failures = self._run(command.lhs)
        return failures if command.op == ("&&" if failures else "||") else self._run(command.rhs)

    def _run_pipeline(self, commands: list[Command]) -> list[str]:
        """Neighbouring processes share a pipe. Any other stage writes a file, which the next one reads."""
        stages = [Stage(_expand(command.args), self.environment) for command in commands]
        with ExitStack() as running, ExitStack() as files:
            source = _open(os.devnull, "<", files)
            for command, stage, following in zip(commands, stages, [*stages[1:], None], strict=True):
                streams = [source, self.log, self.log]
                piped = following and not self._program(stage) and not self._program(following)
                # A reader sees the end of a pipe, and a writer its breaking, only once our ends are closed.
                with files.pop_all() as used:
                    if piped:
                        source, streams[1] = os.pipe()
                        files.callback(os.close, source)
                        used.callback(os.close, streams[1])
                    elif following:
                        source = streams[1] = files.enter_context(TemporaryFile(buffering=0)).fileno()
                    self._start(stage, _redirect(command, streams, used), running)
                if not piped:
                    running.close()
                    if following:
                        os.lseek(source, 0, os.SEEK_SET)
        for stage in stages:
            if stage.process:
                stage.status = stage.process.returncode
        return [failure for stage in stages if (failure := stage.failure())]

    def _program(self, stage: Stage) -> Program | None:
        name, *arguments = stage.words
        if name == "hipfront" and arguments and arguments[0] in OTHER_COMMANDS:
            return None
        return self.programs.get(name)

    def _start(self, stage: Stage, streams: list[int], running: ExitStack) -> None:
        words, environment = stage.words, stage.environment.env
        if program := self._program(stage):
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
            with self._exported(environment):
                stage.status = _call(program, words[1:])
            return
        if words[0] == "hipfront":
            words = [sys.executable, "-m", *words]
        try:
            stage.process = running.enter_context(
                subprocess.Popen(
                    words, stdin=streams[0], stdout=streams[1], stderr=streams[2], env=environment
                )
            )
        except FileNotFoundError:
            hint = ", and is not a substitution that hipfront knows" if words[0].startswith("%") else ""
            raise ShellError(f"'{words[0]}': command not found{hint}") from None

    @contextmanager
    def _exported(self, environment: Mapping[str, str]) -> Iterator[None]:
        if environment == self.inherited:
            yield
            return
        os.environ.clear()
        os.environ.update(environment)
        try:
            yield
        finally:
            os.environ.clear()
            os.environ.update(self.inherited)

    def _change_folder(self, words: list[str]) -> int:
        if len(words) != 1 or not os.path.isdir(words[0]):
            raise ShellError(f"'cd' needs one folder, not '{' '.join(words)}'")
        os.chdir(words[0])
        return 0

    def _export(self, words: list[str]) -> int:
        updateEnv(self.environment, ["export", *words])
        return 0


def _call(program: Program, words: list[str]) -> int:
    try:
        return program(words)
    except ShellError:
        raise
    except SystemExit as error:
        return int(bool(error.code))
    except Exception:
        traceback.print_exc(limit=-10)
        return CRASHED
    finally:
        sys.stdout.flush()
        sys.stderr.flush()


def _expand(arguments: list[str | GlobItem]) -> list[str]:
    words = []
    for argument in arguments:
        if isinstance(argument, GlobItem):
            pattern = argument.pattern
            words += sorted(glob.glob(pattern.translate(GLOB_REVEAL))) or [pattern.translate(REVEAL)]
        else:
            words.append(argument if argument.isascii() else argument.translate(REVEAL))
    return words


def _open(path: str, operator: str, files: ExitStack) -> int:
    descriptor = os.open(path, OPEN_FLAGS[operator], 0o666)
    files.callback(os.close, descriptor)
    return descriptor


def _redirect(command: Command, streams: list[int], files: ExitStack) -> list[int]:
    for (operator, *numbers), operand in command.redirects:
        number = numbers[0] if numbers else 0 if operator == "<" else 1
        targets = [] if isinstance(operand, tuple) else _expand([operand])
        if number > 2 or len(targets) != 1 or operator not in (*OPEN_FLAGS, ">&", "&>"):
            raise ShellError(f"unsupported redirection: '{operator}' with '{operand}'")
        if operator in OPEN_FLAGS:
            streams[number] = _open(targets[0], operator, files)
        elif operator == ">&" and targets[0] in ("1", "2"):
            streams[number] = streams[int(targets[0])]
        else:
            streams[1] = streams[2] = _open(targets[0], ">", files)
    return streams
