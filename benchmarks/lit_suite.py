"""Time `hipfront test` against Clang and FileCheck, on many variants of one test."""

import re
import shlex
import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click
from timing import Build, default_clang, median_times, peers, timed

from hipfront.workers.pool import usable_cores


def variant(text: str, number: int) -> str:
    """The test with other names for its functions, in the source and in the mangled names of the checks."""
    tag = f"_{number}"
    text = re.sub(r"(?<=_Z)(\d+)test(?=_)", lambda found: f"{int(found[1]) + len(tag)}test{tag}", text)
    return re.sub(r"\btest(?=_\w+\()(?!_checks)", f"test{tag}", text) + f"// Variant {number}\n"


def write_suite(test: Path, folder: Path, count: int) -> list[Path]:
    text = test.read_text()
    paths = [folder / f"{test.stem}-{number}{test.suffix}" for number in range(count)]
    for number, path in enumerate(paths):
        path.write_text(variant(text, number))
    return paths


def run_peers(commands: list[tuple[list[str], list[str]]], jobs: int) -> None:
    """Only the two tools and a pipe: neither lit's time nor a shell's is held against them."""

    def run_pair(pair: tuple[list[str], list[str]]) -> None:
        with subprocess.Popen(pair[0], stdout=subprocess.PIPE) as clang:
            subprocess.run(pair[1], stdin=clang.stdout, check=True)

    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(run_pair, commands))


def time_suite(
    test: Path, clang: Path, builds: Sequence[Build], rounds: int, count: int = 100, jobs: int = 0
) -> list[float]:
    """The median seconds of Clang with FileCheck, and of each build, start-up included."""
    line = re.search(r"RUN: %clang_cc1 (.*)\| *FileCheck (.*)", test.read_text())
    if not line:
        raise click.ClickException(f"{test} has no line 'RUN: %clang_cc1 ... | FileCheck ...'")
    jobs = jobs or usable_cores()

    def words(text: str, path: Path) -> list[str]:
        return [word.replace("%s", str(path)) for word in shlex.split(text)]

    with tempfile.TemporaryDirectory() as folder:
        commands = [
            (
                [str(clang), "-cc1", *words(line[1], path)],
                [str(peers() / "bin/FileCheck"), *words(line[2], path)],
            )
            for path in write_suite(test, Path(folder), count)
        ]
        ours = [build.cold(["test", f"-j{jobs}", folder]) for build in builds]
        return median_times([timed(run_peers, commands, jobs), *ours], rounds)


@click.command()
@click.argument("test", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--clang", type=click.Path(exists=True, dir_okay=False, path_type=Path), default=default_clang)
@click.option("--rounds", type=click.IntRange(min=1), default=5, show_default=True)
@click.option("--count", type=click.IntRange(min=1), default=100, show_default=True)
@click.option("-j", "--jobs", type=click.IntRange(min=0), default=0, help="Default: one for each core.")
def main(test: Path, clang: Path, rounds: int, count: int, jobs: int) -> None:
    """Time COUNT variants of TEST, whose functions are named test_*."""
    theirs, ours = time_suite(test, clang, [Build()], rounds, count, jobs)
    click.echo(
        f"{count} tests: Clang and FileCheck {theirs:.3f} s, hipfront {ours:.3f} s, {theirs / ours:.2f}x"
    )


if __name__ == "__main__":
    main()
