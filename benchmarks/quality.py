"""Compare the code that we generate at -O3 with what Clang's front end gives through the same back end."""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean
from types import SimpleNamespace
from typing import NamedTuple, cast

import click
from timing import peers

import hipfront
from hipfront import api
from hipfront.backend.client import Client
from hipfront.backend.objects import resources
from hipfront.codegen.module import Generated
from hipfront.forms import Form
from hipfront.source.diagnostics import Diagnostics
from hipfront.source.tokens import SourceFile, Token
from hipfront.target.chips import make_target
from hipfront.tools.ir_text import IRText
from hipfront.tools.llvm22_text import respell_text
from hipfront.tools.respelling import respell_calls

GOAL = 1.03
CHIP = re.compile(r"(?:-target-cpu |--offload-arch=)(gfx[\w-]+)")


class Counts(NamedTuple):
    instructions: int
    vgprs: int  # AGPRs included
    sgprs: int
    spills: int
    scratch: int


class Row(NamedTuple):
    name: str
    ours: Counts
    theirs: Counts

    def ratio(self, measure: str) -> float:
        return float(max(getattr(self.ours, measure), 1) / max(getattr(self.theirs, measure), 1))


class TextModule:
    """As much of a module as the back end's client looks at."""

    def __init__(self, text: str) -> None:
        self.text = text
        found = re.findall(r"^(define|declare) (.*?)@([\w.$]+)\(", text, re.M)
        self.functions = [SimpleNamespace(name=name, blocks=kind == "define") for kind, _, name in found]
        self.kernels = [SimpleNamespace(symbol=name) for _, words, name in found if "amdgpu_kernel" in words]

    def __str__(self) -> str:
        return self.text


def clang_assembly(path: Path, flags: list[str]) -> str:
    """Clang links no library here, so that both sides get the same functions from our back end."""
    headers = [] if "<hip/" in path.read_text() else ["-nogpuinc"]
    front_end_only = ["-Xclang", "-disable-llvm-passes", "-nogpulib", "-S", "-emit-llvm", "-o", "-"]
    command = [str(peers() / "bin/hip-clang"), *flags, *headers, *front_end_only, str(path)]
    text = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    module = TextModule(respell_calls(respell_text(IRText(text))).text)
    generated = SimpleNamespace(module=module, kernels=module.kernels, locate=lambda symbol: None)
    options = api.read_options(None, [*flags, f"--rocm-path={peers() / 'rocm'}"])
    target = make_target(options.target_cpu, options.target_features, options.triple)
    start, diagnostics = Token("", "", SourceFile(str(path), ""), 0), Diagnostics(options.warning_flags)
    assembly = Client(cast(Generated, generated), start, options, target, diagnostics).make(Form.ASSEMBLY)
    if not isinstance(assembly, str):
        raise click.ClickException("\n".join(map(str, diagnostics.finish())))
    return assembly


def count(assembly: str, chip: str) -> dict[str, Counts]:
    """A kernel's instructions include those of the functions that it calls."""
    bodies = dict(re.findall(r"^\t\.type\t(\S+),@function\n(.*?)^\.Lfunc_end", assembly, re.M | re.S))
    counts = {}
    for kernel, used in resources.read_assembly(assembly, chip).items():
        reached = [kernel]
        for name in reached:
            reached += (set(re.findall(r"([\w.$]+)@\w*rel", bodies[name])) & bodies.keys()) - set(reached)
        instructions = sum(len(re.findall(r"^\t[a-z]", bodies[name], re.M)) for name in reached)
        spills = used.vgpr_spills + used.sgpr_spills
        counts[kernel] = Counts(instructions, used.vgprs + used.agprs, used.sgprs, spills, used.scratch)
    return counts


def rows(path: Path, chips: tuple[str, ...], keep: Path | None) -> Iterator[Row]:
    for chip in chips or CHIP.findall(path.read_text())[:1] or ["gfx942"]:
        flags = [f"--offload-arch={chip}", "-O3", "-w"]
        ours = hipfront.compile_file(path, options=[*flags, f"--rocm-path={peers() / 'rocm'}"]).assembly()
        theirs = clang_assembly(path, flags)
        if keep:
            keep.mkdir(parents=True, exist_ok=True)
            (keep / f"{path.stem}.{chip}.hipfront.s").write_text(ours)
            (keep / f"{path.stem}.{chip}.clang.s").write_text(theirs)
        reference = count(theirs, chip)
        for kernel, counts in count(ours, chip).items():
            yield Row(f"{path.name} {chip} {kernel}", counts, reference[kernel])


def report(title: str, measured: list[Row], worst: int) -> bool:
    """Whether the goals are met."""
    click.echo(
        f"{title}: {len(measured)} kernels, {sum(r.ours == r.theirs for r in measured)} with equal counts"
    )
    met = True
    for measure in ("instructions", "vgprs", "sgprs"):
        mean = geometric_mean(row.ratio(measure) for row in measured)
        met &= mean <= GOAL
        click.echo(f"  {measure:<13}{mean:.3f} of Clang's")
        for row in sorted(measured, key=lambda row: -row.ratio(measure))[:worst]:
            if row.ratio(measure) > 1:
                click.echo(f"    {getattr(row.ours, measure)} for {getattr(row.theirs, measure)}  {row.name}")
    spilling = [
        row
        for row in measured
        if row.ours.spills > row.theirs.spills or row.ours.scratch > row.theirs.scratch
    ]
    click.echo(f"  more spills or scratch than Clang's: {len(spilling)}")
    for row in spilling:
        click.echo(f"    {row.ours[-2:]} for {row.theirs[-2:]}  {row.name}")
    return met and not spilling


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--chip", "chips", multiple=True, help="Compile for this chip, not the one that a file names.")
@click.option("--worst", default=3, show_default=True, help="How many kernels to list for each measure.")
@click.option("--keep", type=click.Path(file_okay=False, path_type=Path), help="Write the assembly here.")
def main(paths: tuple[Path, ...], chips: tuple[str, ...], worst: int, keep: Path | None) -> None:
    """Print geometric means for each of PATHS, a .hip file or a folder of them.

    It fails if a mean is more than 3% above Clang's, or if a kernel spills more or uses more scratch.
    """
    met = True
    for path in paths:
        files = sorted(path.glob("*.hip")) if path.is_dir() else [path]
        if not (measured := [row for file in files for row in rows(file, chips, keep)]):
            raise click.ClickException(f"there is no kernel in {path}")
        met &= report(str(path), measured, worst)
    if not met:
        raise click.ClickException("the code is worse than Clang's")


if __name__ == "__main__":
    main()
