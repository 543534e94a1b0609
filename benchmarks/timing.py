"""Timing peers and builds of hipfront side by side, and the rows that show the result."""

import compileall
import os
import pickle
import shutil
import statistics
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Final, NamedTuple

import click

import hipfront

Timer = Callable[[], float]  # does a piece of work, and gives the seconds that it took

BRIEF: Final = 0.2  # seconds; shorter work is run once untimed before each timing
ENOUGH: Final = 2.5  # seconds; a contender that has had as many on one input sits out the later rounds


def peers() -> Path:
    return Path(os.environ.get("HIPFRONT_PEERS") or Path.home() / ".cache/hipfront-peers")


def default_clang() -> Path:
    return peers() / "clang/bin/clang-23"


def hipfront_command() -> list[str]:
    script = shutil.which("hipfront", path=sysconfig.get_path("scripts"))
    return [script] if script else [sys.executable, "-P", "-m", "hipfront"]


def run(words: Sequence[object], status: int = 0, environment: dict[str, str] | None = None) -> bytes:
    """Gives what the program printed on standard error."""
    command = list(map(str, words))
    done = subprocess.run(command, capture_output=True, env=environment)
    if done.returncode != status:
        raise click.ClickException(f"{' '.join(command)} failed:\n{done.stderr.decode(errors='replace')}")
    return done.stderr


def seconds_of(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def timed(work: Callable[..., object], *arguments: object) -> Timer:
    return partial(seconds_of, work, *arguments)


def median_times(contenders: Sequence[Timer], rounds: int) -> list[float]:
    """Each round runs every contender, so that a change in the machine's load hits them all alike."""
    times: list[list[float]] = [[] for _ in contenders]
    for _ in range(rounds):
        for contender, samples in zip(contenders, times, strict=True):
            if sum(samples) < ENOUGH:
                first = contender()  # the one before has emptied the processor's caches
                samples.append(contender() if first < BRIEF else first)
    return [statistics.median(samples) for samples in times]


class Build:
    """The hipfront in a folder, or the installed one. Its warm work runs in a process that is kept."""

    def __init__(self, folder: Path | None = None) -> None:
        self.environment = dict(os.environ)
        if folder:
            self.environment["PYTHONPATH"] = str(folder)
        compileall.compile_dir(
            folder / "hipfront" if folder else hipfront.__path__[0], quiet=1
        )  # as pip does

    @property
    def name(self) -> str:
        version = subprocess.check_output([*hipfront_command(), "--version"], env=self.environment)
        return "Compiled" if b"mypyc" in version else "Pure"

    def cold(self, words: Sequence[object], status: int = 0) -> Timer:
        return timed(run, [*hipfront_command(), *words], status, self.environment)

    def new_python(self, script: str, *arguments: object) -> Timer:
        return timed(run, [sys.executable, "-P", "-c", script, *arguments], 0, self.environment)

    def warm(self, job: str, *arguments: object) -> Timer:
        """`job` names a function of warm_jobs.py."""

        def ask() -> float:
            assert self._process.stdin
            assert self._process.stdout
            pickle.dump((job, arguments), self._process.stdin)
            self._process.stdin.flush()
            if not (answer := self._process.stdout.readline()):
                raise click.ClickException(f"{job}{arguments} failed")
            return float(answer)

        return ask

    @cached_property
    def _process(self) -> subprocess.Popen[bytes]:
        command = [sys.executable, str(Path(__file__).with_name("warm_jobs.py"))]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=self.environment)


class Row(NamedTuple):
    work: str
    peer: str
    inputs: Iterable[Sequence[float]]  # for each, the peer's figure and then each build's
    unit: str = "ms"

    def __str__(self) -> str:
        theirs, *builds = zip(*self.inputs, strict=True)
        cells = [self.work, self.peer, self._amount(theirs)]
        for ours in builds:
            ratios = [peer / own for peer, own in zip(theirs, ours, strict=True)]
            spread = f" ({min(ratios):.2f} to {max(ratios):.2f})" if len(ratios) > 1 else ""
            cells += [self._amount(ours), f"{statistics.geometric_mean(ratios):.2f}{spread}"]
        return f"| {' | '.join(cells)} |"

    def _amount(self, figures: Sequence[float]) -> str:
        return f"{statistics.geometric_mean(figures) * (1000 if self.unit == 'ms' else 1):.1f} {self.unit}"


def heading(builds: Sequence[Build]) -> str:
    names = "".join(f" {build.name} | Ratio |" for build in builds)
    return f"| Work | Peer | Peer's |{names}\n|---|---|--:|{'--:|--:|' * len(builds)}"
