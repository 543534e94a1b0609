"""The tables in docs/performance.md: each kind of work, timed side by side with its peer."""

import ctypes
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

import click
import hiprtc
import inputs
from compare import CLANG_MACROS, SAMPLES, chip_of
from libraries import library_rows, time_and_memory
from lit_suite import time_suite
from shapes import SHAPES
from timing import Build, Row, Timer, default_clang, heading, median_times, peers, run, timed

import hipfront

AMD = "-cc1 -triple amdgcn-amd-amdhsa -x hip -fcuda-is-device -w -target-cpu"
NVIDIA = "-cc1 -triple nvptx64-nvidia-cuda -x cuda -fcuda-is-device -w -target-cpu sm_90a"
CC1, DRIVER = "`clang -cc1`", "`hip-clang`"
# The command's flags for each form that a result has.
FLAGS_FOR = {"ir": "-S -emit-llvm -o -", "assembly": "-S -o -", "code_object": f"-c -o {os.devnull}"}
TO_IR = "-emit-llvm -o -"
TINYGRAD_SEEDS = 6  # the kernels of one seed are too few: their ratio moves by a tenth from seed to seed
COLD_KERNELS = 6
COLD_PYTHON = "import hipfront, sys; hipfront.compile_file(sys.argv[2], sys.argv[1], outputs=['code_object'])"
MATH_FUNCTIONS = """sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 exp10 expm1 log log2
    log10 log1p cbrt erf erfc erfinv lgamma tgamma j0 j1 y0 y1"""
WAVE = 64


class Setting(NamedTuple):
    conformance: Path
    builds: Sequence[Build]
    rounds: int
    llvm_tools: Path | None
    commands: Path | None

    @property
    def wmma_test(self) -> Path:
        return self.conformance / "upstream/builtins-amdgcn-gfx1250-wmma-f16.hip"

    def cold(self, flags: str, path: Path, status: int = 0) -> list[Timer]:
        return [build.cold([*flags.split(), path], status) for build in self.builds]

    def warm(self, job: str, *arguments: object) -> list[Timer]:
        return [build.warm(job, *arguments) for build in self.builds]

    def measure(self, theirs: Sequence[Timer], *ways: list[Timer], rounds: int = 0) -> list[list[float]]:
        """For each of the peers and each of our ways, the peer's time and then each build's."""
        times = median_times([*theirs, *(timer for way in ways for timer in way)], rounds or self.rounds)
        starts = range(len(theirs), len(times), len(self.builds))
        return [[peer, *times[at : at + len(self.builds)]] for peer in times[: len(theirs)] for at in starts]

    def cold_row(self, name: str, peer: str, theirs: Timer, ours: list[Timer]) -> Row:
        return Row(f"{name}, cold", peer, self.measure([theirs], ours))

    def both_ways(
        self, name: str, peer: str, cases: Sequence[tuple[Timer, list[Timer], list[Timer]]]
    ) -> Iterator[Row]:
        """Each case has the peer, and the builds warm and cold."""
        warm, cold = zip(*(self.measure([theirs], *ways) for theirs, *ways in cases), strict=True)
        yield Row(f"{name}, warm", peer, warm)
        yield Row(f"{name}, cold", peer, cold)

    def cc1_rows(self, name: str, path: Path, flags: str, form: str = "ir") -> Iterator[Row]:
        whole = f"{flags} {TO_IR if form == 'ir' else FLAGS_FOR[form]}"
        case = clang(whole, path), self.warm("make", path, flags, form), self.cold(whole, path)
        return self.both_ways(name, CC1, [case])

    def driver_rows(
        self, name: str, paths: Sequence[Path], flags: str, form: str, own_flags: str = ""
    ) -> Iterator[Row]:
        ours = f"{flags} {own_flags}"
        cases = [
            (
                hip_clang(f"{flags} {FLAGS_FOR[form]}", path),
                self.warm("make", path, ours, form),
                self.cold(f"{ours} {FLAGS_FOR[form]}", path),
            )
            for path in paths
        ]
        return self.both_ways(name, DRIVER, cases)


def write(name: str, text: str) -> Path:
    path = Path(name).resolve()
    path.write_text(text)
    return path


def mixed_files(large: int = 10_000) -> Iterator[tuple[str, Path]]:
    for lines in (40, large):
        yield f"{lines:,} lines", write("mixed.hip", inputs.mixed_file(lines))


def program(executable: Path, flags: str, path: Path, status: int = 0) -> Timer:
    return timed(run, [executable, *flags.split(), path], status)


def clang(flags: str, path: Path, status: int = 0) -> Timer:
    return timed(run, [default_clang(), *flags.split(), *CLANG_MACROS, path], status)


def hip_clang(flags: str, path: Path) -> Timer:
    return program(peers() / "bin/hip-clang", flags, path)


def kernels(s: Setting) -> Iterator[Row]:
    yield from s.cc1_rows("The gfx1250 test", s.wmma_test, f"{AMD} gfx1250")
    yield from s.cc1_rows("A small kernel", SAMPLES / "wmma_tile.hip", f"{AMD} gfx1100")
    yield from s.cc1_rows("Templates", SAMPLES / "tiled_gemm.hip", f"{AMD} gfx942")
    heavy = s.conformance.parent / "benchmarks/heavy-templates.hip"
    yield from s.cc1_rows("Heavy templates", heavy, f"{AMD} gfx942 -std=c++20")
    large = write("mixed.hip", inputs.mixed_file(10_000))
    yield from s.cc1_rows("10,000 lines", large, f"{AMD} gfx942")
    flags = [*f"{AMD} gfx942 {TO_IR}".split(), *CLANG_MACROS, large]
    yield Row(
        "10,000 lines, peak memory", CC1, [time_and_memory([default_clang()], flags, s.builds, 1)[1]], "MB"
    )


def programs(s: Setting) -> Iterator[Row]:
    paths = sorted(s.conformance.glob("programs/*.hip"))
    return s.driver_rows("Programs to IR", paths, "--offload-arch=gfx942 -O0 -nogpulib -w", "ir")


def tests(s: Setting) -> Iterator[Row]:
    yield Row(
        "100 tests", "Clang and FileCheck", [time_suite(s.wmma_test, default_clang(), s.builds, s.rounds)]
    )


def libraries(s: Setting) -> Iterator[Row]:
    if s.commands:
        yield from library_rows(s.commands, s.builds, s.rounds)


def shapes(s: Setting) -> Iterator[Row]:
    for name, source in SHAPES.items():
        path, flags = write("shape.hip", source()), f"{AMD} gfx942"
        ours = s.warm("make", path, flags, "ir")
        yield Row(f"{name}, warm", CC1, s.measure([clang(f"{flags} {TO_IR}", path)], ours, rounds=3))


def code_objects(s: Setting) -> Iterator[Row]:
    from tinygrad.runtime.support.compiler_amd import compile_hip

    library_path = peers() / "rocm/lib/libhiprtc.so"
    for seed in range(TINYGRAD_SEEDS):
        run([sys.executable, s.conformance / "make-tinygrad-cases", f"tinygrad/{seed}", "--seed", seed])
    sources = {path: path.read_text() for path in sorted(Path.cwd().glob("tinygrad/*/*.hip"))}
    library = ctypes.CDLL(str(library_path))
    # hiprtc crashes on gfx950, and its header clashes with some of the kernels.
    cases = [(path, text, chip) for path, text in sources.items() if (chip := chip_of(text)) != "gfx950"]
    cases = [(path, text, chip) for path, text, chip in cases if hiprtc.code_object(library, text, chip)]
    warm = [
        s.measure(
            [
                timed(compile_hip, text, chip),
                timed(hiprtc.code_object, library, text, chip),
                timed(hiprtc.code_object, library, text, chip, "--hiprtc-no-builtin-header"),
            ],
            s.warm("make", path, f"-target-cpu {chip} -O3", "code_object", True),  # as our plug-in calls it
            s.warm("make", path, f"-target-cpu {chip}", "code_object"),
            rounds=1,
        )
        for path, text, chip in cases
    ]
    comgr, with_ir_too, default, _, bare, _ = zip(*warm, strict=True)
    yield Row(f"{len(cases)} tinygrad kernels to code objects, warm", "comgr, as tinygrad calls it", comgr)
    yield Row("The same", "hiprtc", default)
    yield Row("The same", "hiprtc without its header", bare)
    yield Row("The same, with neither `-O3` nor `outputs`", "comgr, as tinygrad calls it", with_ir_too)
    cold = [
        s.measure(
            [timed(run, [sys.executable, hiprtc.__file__, library_path, chip, path])],
            s.cold(f"--offload-arch={chip} --genco -o {os.devnull}", path),
            [build.new_python(COLD_PYTHON, chip, path) for build in s.builds],
            rounds=1,
        )
        for path, _, chip in cases[:: len(cases) // COLD_KERNELS][:COLD_KERNELS]
    ]
    by_command, by_script = zip(*cold, strict=True)
    yield Row(f"{COLD_KERNELS} of them, cold", "hiprtc in a new Python", by_command)
    yield Row("The same, from a new Python", "hiprtc in a new Python", by_script)


def early_stages(s: Setting) -> Iterator[Row]:
    python = timed(run, [sys.executable, "-c", "import os; os._exit(0)"])
    for size, path in mixed_files():
        for stage in ("-E", "-fsyntax-only"):
            flags = f"{AMD} gfx942 {stage}"
            (theirs, *ours), (start, *_) = s.measure([clang(flags, path), python], s.cold(flags, path))
            yield Row(f"`{stage}`, {size}, cold", CC1, [[theirs, *ours]])
            yield Row("The same, less Python's start", CC1, [[theirs, *(own - start for own in ours)]])


def features(s: Setting) -> Iterator[Row]:
    for name, flags, large in [
        ("IR for sm_90a", f"{NVIDIA} {TO_IR}", 10_000),
        ("PTX at `-O3`", f"{NVIDIA} -O3 -S -o -", 1_000),
    ]:
        for size, path in mixed_files(large):
            yield s.cold_row(f"{name}, {size}", CC1, clang(flags, path), s.cold(flags, path))
    flags, path = f"{AMD} gfx942 -fsyntax-only", write("bad.hip", inputs.mistakes(1000))
    yield s.cold_row("1,000 errors", CC1, clang(flags, path, 1), s.cold(flags, path, 1))
    flags = "--offload-arch=gfx90a,gfx942,gfx1100,gfx1201 -O3 -w -c --no-gpu-bundle-output"
    path = s.conformance / "programs/reduction.hip"
    name = "A program to four code objects, `-j`"
    yield s.cold_row(name, DRIVER, hip_clang(flags, path), s.cold(f"{flags} -j", path))


def assembly(s: Setting) -> Iterator[Row]:
    for size, path in mixed_files(1_000):
        yield from s.cc1_rows(f"Assembly at `-O3`, {size}", path, f"{AMD} gfx942 -O3", "assembly")
    for count in (10, 2_000):
        source = inputs.kernel_with(inputs.arithmetic(count, 'asm volatile("s_nop 0");'))
        path = write("asm.hip", "#define __global__ __attribute__((global))\n" + source)
        name = f"Inline assembly to a code object, {count:,} statements"
        yield from s.driver_rows(
            name, [path], "--offload-arch=gfx942 -O3 -nogpuinc -nogpulib -w", "code_object"
        )


def line_tables(s: Setting) -> Iterator[Row]:
    for size, path in mixed_files():
        flags = f"{AMD} gfx942 -debug-info-kind=line-tables-only"
        yield from s.cc1_rows(f"IR with line tables, {size}", path, flags)


def math(s: Setting) -> Iterator[Row]:
    functions = MATH_FUNCTIONS.split()
    for name, called in (("`sinf`", functions[:1]), (f"{len(functions)} math functions", functions)):
        paths, flags = [write("math.hip", inputs.math_kernel(called))], "--offload-arch=gfx942 -O3 -w"
        yield from s.driver_rows(
            f"{name} to a code object", paths, flags, "code_object", "--device-lib=hipfront"
        )


def simulator(s: Setting) -> Iterator[Row]:
    """From the source to the end of one wave's checked run."""
    if not shutil.which("oclgrind-kernel"):
        return
    for count in (10, 500):
        length = (count // 10 + 2) * WAVE
        body = inputs.arithmetic(count, index="get_local_id(0)")
        write("k.cl", f"kernel void k(global const float *in, global float *out) {body}")
        arrays = f"<size={4 * length} float fill=0>\n" * 2
        launch = write("launch.sim", f"k.cl\nk\n{WAVE} 1 1\n{WAVE} 1 1\n{arrays}")
        path = write("k.hip", inputs.kernel_with(inputs.arithmetic(count)))
        words = ["run", path, "k", *[f"float32[{length}]"] * 2, "-target-cpu", "gfx942", "--block", WAVE]
        case = (
            program(Path("oclgrind-kernel"), "--data-races --uninitialized", launch),
            s.warm("simulate", path, "gfx942", "k", WAVE, length),
            [build.cold(words) for build in s.builds],
        )
        yield from s.both_ways(f"The simulator's first launch, {count} statements", "Oclgrind", [case])


def tools(s: Setting) -> Iterator[Row]:
    if not s.llvm_tools:
        return
    for lines in (40, 1_000):
        source, options = inputs.mixed_file(lines), ["-O3", "-disable-llvm-passes", "--llvm-version=22"]
        module = write("module.ll", hipfront.compile(source, "sm_90a", options).ir)
        listing = write("module.s", hipfront.compile(source, "gfx942").assembly())
        for tool, flags, path in [
            ("llc", "-mcpu=sm_90a -o -", module),
            ("opt", "-O3 -S", module),
            ("llvm-mc", "-triple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj -o -", listing),
            ("mlir-translate", "--mlir-to-llvmir", write("module.mlir", inputs.mlir_file(lines))),
        ]:
            for peer in sorted(s.llvm_tools.glob(tool)) or s.llvm_tools.glob(f"{tool}-22"):
                theirs, ours = program(peer, flags, path), s.cold(f"{tool} {flags}", path)
                yield s.cold_row(f"`{tool}`, from {lines:,} lines", "LLVM 22's", theirs, ours)


PARTS: dict[str, Callable[[Setting], Iterator[Row]]] = {
    part.__name__: part
    for part in (
        *(kernels, programs, tests, libraries, shapes, code_objects, early_stages),
        *(features, assembly, line_tables, math, simulator, tools),
    )
}
FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


@click.command()
@click.argument("conformance", type=FOLDER)
@click.option("--only", multiple=True, type=click.Choice(list(PARTS)), help="Time only these parts.")
@click.option("--rounds", type=click.IntRange(min=1), default=5, show_default=True)
@click.option(
    "--build",
    "folders",
    multiple=True,
    type=FOLDER,
    help="A folder that holds a hipfront package. Each gets its columns. Default: the installed one.",
)
@click.option(
    "--commands",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
    help="A compile_commands.json, for the part 'libraries'.",
)
@click.option("--llvm-tools", type=FOLDER, help="A folder with LLVM 22's tools, for the part 'tools'.")
def main(
    conformance: Path,
    only: tuple[str, ...],
    rounds: int,
    folders: tuple[Path, ...],
    commands: Path | None,
    llvm_tools: Path | None,
) -> None:
    """Print the table. CONFORMANCE is the folder of conformance cases.

    The peers are under $HIPFRONT_PEERS or ~/.cache/hipfront-peers. A ratio above 1 favours hipfront.
    """
    for folder in folders:
        if not (folder / "hipfront").is_dir():
            raise click.UsageError(f"'{folder}' holds no hipfront package")
    rocm = peers() / "rocm"
    os.environ.update(ROCM_PATH=str(rocm), COMGR_PATH=str(rocm / "lib/libamd_comgr.so"))
    builds = [Build(folder) for folder in folders] or [Build()]
    click.echo(heading(builds))
    setting = Setting(conformance, builds, rounds, llvm_tools, commands)
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        for name in only or PARTS:
            for row in PARTS[name](setting):
                click.echo(str(row))


if __name__ == "__main__":
    main()
