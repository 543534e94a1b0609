"""Timing the commands of a compilation database, such as those that build a library of kernels."""

import json
import os
import shlex
from collections.abc import Iterator, Sequence
from contextlib import chdir
from pathlib import Path
from typing import Final

from timing import Build, Row, hipfront_command, median_times, run, timed

TO_IR: Final = ["--cuda-device-only", "-O0", "-w", "-nogpulib", "-S", "-emit-llvm", "-o", os.devnull]


def time_and_memory(
    peer: Sequence[object], flags: Sequence[object], builds: Sequence[Build], rounds: int
) -> tuple[list[float], list[float]]:
    """Seconds and peak megabytes. GNU time gives those, since a child's own figure starts at its parent's."""
    programs = [(peer, None), *((hipfront_command(), build.environment) for build in builds)]
    megabytes = [0.0] * len(programs)

    def compile(index: int) -> None:
        program, environment = programs[index]
        megabytes[index] = int(run(["time", "-f", "%M", *program, *flags], 0, environment).split()[-1]) / 1024

    return median_times([timed(compile, index) for index in range(len(programs))], rounds), megabytes


def library_rows(database: Path, builds: Sequence[Build], rounds: int) -> Iterator[Row]:
    """Two rows for each file, and one for each value of the optional key `library`."""
    libraries: dict[tuple[str, str], list[list[float]]] = {}
    for entry in json.loads(database.read_text()):
        compiler, *flags = entry.get("arguments") or shlex.split(entry["command"])
        with chdir(entry["directory"]):
            seconds, megabytes = time_and_memory([compiler], [*flags, *TO_IR], builds, rounds)
        name, peer = f"`{Path(entry['file']).name}`", f"`{Path(compiler).name}`"
        yield Row(f"{name}, cold", peer, [seconds])
        yield Row(f"{name}, peak memory", peer, [megabytes], "MB")
        libraries.setdefault((entry.get("library", "All"), peer), []).append(seconds)
    for (library, peer), files in libraries.items():
        yield Row(f"{library}, {len(files)} of its files, cold", peer, files)
