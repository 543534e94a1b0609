"""Time hipfront and Clang side by side, from HIP source to LLVM IR, and print the ratios."""

import compileall
import re
import statistics
import tempfile
from pathlib import Path

import click
from inputs import GENERATED
from timing import default_clang, hipfront_command, median_times, peers, run, timed

import hipfront

SAMPLES = Path(__file__).resolve().parent.parent / "samples"
# The peer lacks a header that shared_gemm.hip includes.
OWN_SAMPLES = ("vector_add.hip", "reduction.hip", "wmma_tile.hip", "tiled_gemm.hip")
DEFAULT_CHIP = "gfx942"
CC1 = ["-cc1", "-triple", "amdgcn-amd-amdhsa", "-x", "hip", "-fcuda-is-device", "-emit-llvm", "-o", "-", "-w"]

DRIVER = ["-O0", "-nogpulib", "-S", "-emit-llvm", "-o", "-", "-w"]  # for a file that includes HIP's headers

# hipfront predefines these. Giving them to Clang as flags spares it the cost of the HIP headers.
CLANG_MACROS = [
    *(f"-D__{name}__=__attribute__(({name}))" for name in ("global", "device", "host", "shared", "constant")),
    "-D__launch_bounds__(n, ...)=__attribute__((amdgpu_flat_work_group_size(1, n)))",
]
ROW = "{:<42} {:>9} {:>9} {:>9} {:>11} {:>11}"


def chip_of(source: str) -> str:
    named = re.search(r"-target-cpu (gfx[\w-]+)", source)
    return named[1] if named else DEFAULT_CHIP


def compare(path: Path, clang: Path, rounds: int) -> tuple[float, float]:
    """Print one row, and return how many times faster than Clang the warm and the cold compile are."""
    source = path.read_text(errors="replace")
    chip = chip_of(source)
    if "<hip/" in source:
        flags, options = [*DRIVER, f"--offload-arch={chip}", str(path)], [f"--offload-arch={chip}", "-w"]
        clang_command = [str(peers() / "bin/hip-clang"), *flags]
    else:
        flags, options = [*CC1, "-target-cpu", chip, str(path)], ["-target-cpu", chip, "-w"]
        clang_command = [str(clang), *flags, *CLANG_MACROS]
    contenders = [
        timed(run, clang_command),
        timed(run, [*hipfront_command(), *flags]),
        timed(lambda: hipfront.compile_file(path, options=options).ir),
    ]
    peer, cold, warm = median_times(contenders, rounds)
    milliseconds = (f"{seconds * 1000:.2f}" for seconds in (peer, warm, cold))
    click.echo(ROW.format(path.name, *milliseconds, f"{peer / warm:.2f}x", f"{peer / cold:.2f}x"))
    return peer / warm, peer / cold


def write_generated(folder: Path) -> list[Path]:
    for name, generate in GENERATED.items():
        (folder / name).write_text(generate())
    return [folder / name for name in GENERATED]


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--clang",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    default=default_clang,
    help="Clang 23. Default: clang/bin/clang-23 under $HIPFRONT_PEERS or ~/.cache/hipfront-peers.",
)
@click.option("--rounds", type=click.IntRange(min=1), default=7, show_default=True)
@click.option("--only-files", is_flag=True, help="Leave out the samples and the generated inputs.")
def main(files: tuple[Path, ...], clang: Path, rounds: int, only_files: bool) -> None:
    """Time the samples, large generated inputs and FILES, each for the chip that it names or gfx942.

    "Warm" is hipfront.compile_file in this process; "cold" and Clang are each a new process.
    Times are medians, and a ratio above 1 means that hipfront is faster.
    """
    if only_files and not files:
        raise click.UsageError("--only-files needs at least one file")
    compileall.compile_dir(hipfront.__path__[0], quiet=1)  # as pip does when it installs
    click.echo(ROW.format("input", "Clang ms", "warm ms", "cold ms", "Clang/warm", "Clang/cold"))
    with tempfile.TemporaryDirectory() as folder:
        own = (
            [] if only_files else [*(SAMPLES / name for name in OWN_SAMPLES), *write_generated(Path(folder))]
        )
        ratios = [compare(path, clang, rounds) for path in [*own, *files]]
    means = (f"{statistics.geometric_mean(column):.2f}x" for column in zip(*ratios, strict=True))
    click.echo(ROW.format("geometric mean", "", "", "", *means))


if __name__ == "__main__":
    main()
