"""The table in docs/performance.md: each kind of work, timed side by side with its peer."""

import compileall
import ctypes
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import chdir
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

import click
import hiprtc
import inputs
from compare import CLANG_MACROS, SAMPLES, chip_of, default_clang, hipfront_command, median_times, peers, run
from lit_suite import time_suite

import hipfront

Work = Callable[[], object]
AMD = "-cc1 -triple amdgcn-amd-amdhsa -x hip -fcuda-is-device -w -target-cpu"
NVIDIA = "-cc1 -triple nvptx64-nvidia-cuda -x cuda -fcuda-is-device -w -target-cpu sm_90a"
TO_IR = "-emit-llvm -o -"
TINYGRAD_SEEDS = 6  # the kernels of one seed are too few: their ratio moves by a tenth from seed to seed
COLD_PYTHON = "import hipfront, sys; hipfront.compile_file(sys.argv[2], sys.argv[1], outputs=['code_object'])"


class Setting(NamedTuple):
    conformance: Path
    scratch: Path
    rounds: int
    llvm_tools: Path | None

    def write(self, name: str, text: str) -> Path:
        (self.scratch / name).write_text(text)
        return self.scratch / name

    @property
    def wmma_test(self) -> Path:
        return self.conformance / "upstream/builtins-amdgcn-gfx1250-wmma-f16.hip"

    @property
    def large_file(self) -> Path:
        return self.write("large.hip", inputs.mixed_file(10_000))

    def measure(self, cases: Iterable[Sequence[Work]], rounds: int = 0) -> list[list[float]]:
        """For each contender, its time on each case."""
        times = [median_times(list(contenders), rounds or self.rounds) for contenders in cases]
        return [list(column) for column in zip(*times, strict=True)]


class Row(NamedTuple):
    work: str
    peer: str
    theirs: Sequence[float]  # one for each input
    ours: Sequence[float]
    unit: str = "ms"

    def __str__(self) -> str:
        ratios = sorted(theirs / ours for theirs, ours in zip(self.theirs, self.ours, strict=True))
        scale = 1000 if self.unit == "ms" else 1
        amounts = (f"{geometric_mean(side) * scale:.1f} {self.unit}" for side in (self.theirs, self.ours))
        spread = f"{ratios[0]:.2f} to {ratios[-1]:.2f}" if len(ratios) > 1 else ""
        cells = [self.work, self.peer, *amounts, f"{geometric_mean(ratios):.2f}", spread]
        return f"| {' | '.join(cells)} |"


def command(flags: str, path: Path, program: Sequence[object] = (), fails: bool = False) -> Work:
    words = [*map(str, program or hipfront_command()), *flags.split(), str(path)]
    return partial(subprocess.run, words, capture_output=True) if fails else partial(run, words)


def clang(flags: str, path: Path, fails: bool = False) -> Work:
    return command(flags.removeprefix("-cc1"), path, [default_clang(), "-cc1", *CLANG_MACROS], fails)


def warm(
    path: Path, flags: str, form: Callable[[hipfront.Result], object] = lambda result: result.ir
) -> Work:
    return lambda: form(hipfront.compile_file(path, options=flags.split()))


def cc1_rows(s: Setting, name: str, path: Path, flags: str) -> Iterator[Row]:
    both = f"{flags} {TO_IR}"
    contenders = [clang(both, path), warm(path, flags), command(both, path)]
    theirs, in_process, cold = s.measure([contenders])
    yield Row(f"{name}, warm", "`clang -cc1`", theirs, in_process)
    yield Row(f"{name}, cold", "`clang -cc1`", theirs, cold)


def kernels(s: Setting) -> Iterator[Row]:
    yield from cc1_rows(s, "The gfx1250 test", s.wmma_test, f"{AMD} gfx1250")
    yield from cc1_rows(s, "A small kernel", SAMPLES / "wmma_tile.hip", f"{AMD} gfx1100")
    yield from cc1_rows(s, "Templates", SAMPLES / "tiled_gemm.hip", f"{AMD} gfx942")
    heavy = s.conformance.parent / "benchmarks/heavy-templates.hip"
    yield from cc1_rows(s, "Heavy templates", heavy, f"{AMD} gfx942 -std=c++20")
    yield from cc1_rows(s, "10,000 lines", s.large_file, f"{AMD} gfx942")


def peak_megabytes(words: list[str]) -> float:
    """Through GNU time, since a child's figure starts at that of the process that forked it."""
    done = subprocess.run(["time", "-f", "%M", *words], capture_output=True, text=True, check=True)
    return int(done.stderr.split()[-1]) / 1024


def memory(s: Setting) -> Iterator[Row]:
    flags = [*f"{AMD} gfx942 {TO_IR}".split(), str(s.large_file)]
    theirs = peak_megabytes([str(default_clang()), *flags, *CLANG_MACROS])
    ours = peak_megabytes([*hipfront_command(), *flags])
    yield Row("10,000 lines, peak memory", "`clang -cc1`", [theirs], [ours], "MB")


def programs(s: Setting) -> Iterator[Row]:
    flags, driver = "--offload-arch=gfx942 -O0 -nogpulib -w", [peers() / "bin/hip-clang"]
    whole = f"{flags} -S {TO_IR}"
    theirs, in_process, cold = s.measure(
        [command(whole, path, driver), warm(path, flags), command(whole, path)]
        for path in sorted(s.conformance.glob("programs/*.hip"))
    )
    yield Row("Programs to IR, warm", "`hip-clang`", theirs, in_process)
    yield Row("Programs to IR, cold", "`hip-clang`", theirs, cold)


def code_objects(s: Setting) -> Iterator[Row]:
    from tinygrad.runtime.support.compiler_amd import compile_hip

    folder, library = s.scratch / "tinygrad", str(peers() / "rocm/lib/libhiprtc.so")
    for seed in map(str, range(TINYGRAD_SEEDS)):
        run([sys.executable, str(s.conformance / "make-tinygrad-cases"), str(folder / seed), "--seed", seed])
    sources = {path: path.read_text() for path in sorted(folder.glob("*/*.hip"))}
    with_hiprtc = partial(hiprtc.code_object, ctypes.CDLL(library))
    # hiprtc crashes on gfx950, and its header clashes with some of the kernels.
    cases = [(path, text, chip) for path, text in sources.items() if (chip := chip_of(text)) != "gfx950"]
    cases = [(path, text, chip) for path, text, chip in cases if with_hiprtc(text, chip)]
    default, bare, comgr, ours = s.measure(
        (
            [
                partial(with_hiprtc, text, chip),
                partial(with_hiprtc, text, chip, "--hiprtc-no-builtin-header"),
                partial(compile_hip, text, chip),
                warm(path, f"-target-cpu {chip}", hipfront.Result.code_object),
            ]
            for path, text, chip in cases
        ),
        rounds=3,
    )
    name = f"{len(cases)} tinygrad kernels to code objects"
    yield Row(f"{name}, warm", "hiprtc", default, ours)
    yield Row("The same", "hiprtc without its header", bare, ours)
    yield Row("The same", "comgr, as tinygrad calls it", comgr, ours)
    peer_script = [sys.executable, hiprtc.__file__, library]
    theirs, by_command, by_script = s.measure(
        (
            [
                command(chip, path, peer_script),
                command(f"--offload-arch={chip} --genco -o {os.devnull}", path),
                command(chip, path, [sys.executable, "-c", COLD_PYTHON]),
            ]
            for path, _, chip in cases
        ),
        rounds=3,
    )
    yield Row("The same, cold", "hiprtc in a new Python", theirs, by_command)
    yield Row("The same, from a new Python", "hiprtc in a new Python", theirs, by_script)


def tests(s: Setting) -> Iterator[Row]:
    theirs, ours = time_suite(s.wmma_test, default_clang(), s.rounds)
    yield Row("100 tests", "Clang and FileCheck", [theirs], [ours])


def features(s: Setting) -> Iterator[Row]:
    small, mistakes = s.write("small.hip", inputs.mixed_file(40)), s.write("bad.hip", inputs.mistakes(1000))
    for size, path in (("40 lines", small), ("10,000 lines", s.large_file)):
        for name, flags in {
            "`-E`": f"{AMD} gfx942 -E",
            "`-fsyntax-only`": f"{AMD} gfx942 -fsyntax-only",
            "IR for sm_90a": f"{NVIDIA} {TO_IR}",
            "PTX at `-O3`": f"{NVIDIA} -O3 -S -o -",
        }.items():
            contenders = [clang(flags, path), command(flags, path)]
            theirs, ours = s.measure([contenders], rounds=3)
            yield Row(f"{name}, {size}, cold", "`clang -cc1`", theirs, ours)
    flags = f"{AMD} gfx942 -fsyntax-only"
    theirs, ours = s.measure([[clang(flags, mistakes, True), command(flags, mistakes, fails=True)]])
    yield Row("1,000 errors, cold", "`clang -cc1`", theirs, ours)
    chips = "--offload-arch=gfx90a,gfx942,gfx1100,gfx1201 -O3 -w -c --no-gpu-bundle-output"
    program = s.conformance / "programs/reduction.hip"
    theirs, ours = s.measure(
        [[command(chips, program, [peers() / "bin/hip-clang"]), command(chips + " -j", program)]], 3
    )
    yield Row("A program to four code objects, cold, `-j`", "`hip-clang`", theirs, ours)


def tools(s: Setting) -> Iterator[Row]:
    if not s.llvm_tools:
        return
    for size, lines in (("40", 40), ("10,000", 10_000)):
        options = ["-O3", "-disable-llvm-passes", "--llvm-version=22"]
        module = s.write("module.ll", hipfront.compile(inputs.mixed_file(lines), "sm_90a", options).ir)
        for tool, flags, path in [
            ("llc", "-mcpu=sm_90a -o -", module),
            ("opt", "-O3 -S", module),
            ("mlir-translate", "--mlir-to-llvmir", s.write("module.mlir", inputs.mlir_file(lines))),
        ]:
            contenders = [command(flags, path, [s.llvm_tools / tool]), command(f"{tool} {flags}", path)]
            theirs, ours = s.measure([contenders], rounds=3)
            yield Row(f"`{tool}`, from {size} lines, cold", "LLVM 22's", theirs, ours)


GROUPS = {
    group.__name__: group for group in (kernels, memory, programs, code_objects, tests, features, tools)
}


@click.command()
@click.argument("conformance", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--only", multiple=True, type=click.Choice(list(GROUPS)), help="Time only these groups of rows."
)
@click.option("--rounds", type=click.IntRange(min=1), default=7, show_default=True)
@click.option(
    "--llvm-tools",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder with LLVM's llc, opt and mlir-translate. Without it, their rows are left out.",
)
def main(conformance: Path, only: tuple[str, ...], rounds: int, llvm_tools: Path | None) -> None:
    """Print the table. CONFORMANCE is the folder of conformance cases.

    The peers are under $HIPFRONT_PEERS or ~/.cache/hipfront-peers. A ratio above 1 favours hipfront.
    """
    compileall.compile_dir(hipfront.__path__[0], quiet=1)  # as pip does when it installs
    rocm = peers() / "rocm"
    os.environ.update(ROCM_PATH=str(rocm), COMGR_PATH=str(rocm / "lib/libamd_comgr.so"))
    click.echo("| Work | Peer | Peer's | hipfront's | Ratio | Range |\n|---|---|--:|--:|--:|--:|")
    conformance, llvm_tools = conformance.resolve(), llvm_tools and llvm_tools.resolve()
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        for name in only or GROUPS:
            for row in GROUPS[name](Setting(conformance, Path(scratch), rounds, llvm_tools)):
                click.echo(str(row))


if __name__ == "__main__":
    main()
