"""Compare our linker's bytes with ld.lld's on many objects, and have AMD's comgr read the results."""

import os
import re
import shlex
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from hipfront import api, compiler
from hipfront.backend.llvm import steps
from hipfront.backend.objects import elf, linker
from hipfront.backend.objects.bundle import bundle
from hipfront.driver.output import load_source
from hipfront.driver.request import UsageError
from hipfront.forms import Form

from .comgr import Comgr, ComgrError, Descriptor

ROOT = Path(__file__).resolve().parent.parent
PEERS = Path(os.environ.get("HIPFRONT_PEERS") or Path.home() / ".cache/hipfront-peers")
OWN_INPUTS = [ROOT / "tests" / folder for folder in ("objects", "cases/c", "cases/cxx")]
CHIPS = ["gfx942", "gfx90a", "gfx1030", "gfx1100", "gfx1201", "gfx1250"]
TRIPLE = "amdgcn-amd-amdhsa"
CHIP_FLAG = re.compile(r"(?:-target-cpu |--offload-arch=)(gfx[\w-]+)")


def compile_object(path: Path, chip: str | None, level: str) -> bytes | None:
    """None if the file does not compile for this chip, which by default is the one that it names."""
    text = path.read_text(errors="replace")
    if path.suffix == ".ll":
        module = steps.parse(f'target triple = "{TRIPLE}"\n{text}')
        return bytes(steps.target_machine(TRIPLE, chip or CHIPS[0], "", level).emit_object(module))
    line = re.search(r"^// FLAGS:(.*)", text, re.M)
    flags = line[1] if line else ""
    named = CHIP_FLAG.search(flags)
    chip = chip or (named[1] if named else CHIPS[0])
    words = [
        *shlex.split(CHIP_FLAG.sub("", flags)),
        f"--offload-arch={chip}",
        f"--rocm-path={PEERS / 'rocm'}",
    ]
    try:
        options = api.read_options(None, [*words, f"-O{level}", "-w"])
    except UsageError:
        return None
    product, _ = compiler.run(compiler.through_llvm(Form.OBJECT), load_source(str(path)), options)
    return product.content if product and isinstance(product.content, bytes) else None


def link_with_lld(relocatable: bytes, *flags: str) -> bytes | set[str]:
    """The shared object, or else the undefined symbols."""
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "in.o"), Path(folder, "out.so")
        source.write_bytes(relocatable)
        command = [PEERS / "lld/bin/ld.lld", "-shared", "--no-undefined", "--no-demangle", "--error-limit=0"]
        done = subprocess.run(
            [*map(str, command), *flags, source, "-o", output],
            env={"LLD_VERSION": linker.COMMENT.decode()},  # what lld writes in .comment
            capture_output=True,
            text=True,
        )
        if done.returncode:
            return set(re.findall(r"undefined (?:\w+ )?symbol: (.*)", done.stderr))
        return output.read_bytes()


def differing_parts(ours: elf.File, theirs: elf.File) -> str:
    mine, other = (
        {section.name: (section, file.contents(section)) for section in file.sections}
        for file in (ours, theirs)
    )
    return b" ".join(name for name in mine | other if mine.get(name) != other.get(name)).decode() or "headers"


def loaded_part(file: elf.File) -> bytes:
    """The program headers and all the segments."""
    end = max(s.offset + len(file.contents(s)) for s in file.sections if s.flags & elf.SHF_ALLOC)
    return file.data[elf.FILE_HEADER.size : end]


def problems(relocatable: bytes, comgr: Comgr, seen: Counter[str]) -> Iterator[str]:
    theirs = link_with_lld(relocatable, "-O0")
    try:
        ours = linker.link(relocatable)
    except linker.UndefinedSymbolError as error:
        seen["refused for undefined symbols"] += 1
        if set(error.names) != theirs:
            yield f"lld does not agree that {error}"
        return
    except linker.LinkError as error:
        yield str(error)
        return
    if isinstance(theirs, set):
        yield f"lld refuses it: {theirs}"
        return
    seen["linked"] += 1
    file, reference = elf.File(ours), elf.File(theirs)
    listed = reference.symbols()[1:]
    defined = [symbol for symbol in listed if symbol.section != elf.SHN_UNDEF]
    if defined == listed:
        agrees = ours == theirs
    else:
        seen["where lld lists unused, undefined symbols, which we drop"] += 1
        agrees = loaded_part(file) == loaded_part(reference) and file.symbols()[1:] == defined
    if not agrees:
        yield f"differs from lld -O0 in {differing_parts(file, reference)}"

    seen["with dynamic relocations"] += bool(file.of_type(elf.SHT_RELA))
    # At its default level lld also merges equal strings and constants, and shuffles them by a hash.
    if not any(section.flags & elf.SHF_MERGE and section.flags & elf.SHF_ALLOC for section in file.sections):
        seen["also compared at lld's default level"] += 1
        default = link_with_lld(relocatable)
        if isinstance(default, set) or loaded_part(file) != loaded_part(elf.File(default)):
            yield "its segments differ from lld's at the default level"

    symbols = (symbol for symbol in file.symbols(elf.SHT_DYNSYM) if symbol.name.endswith(b".kd"))
    expected = {symbol.name[:-3].decode(): Descriptor(symbol.value, 64) for symbol in symbols}
    try:
        if comgr.descriptors(ours) != expected:
            yield "comgr finds other kernels"
    except ComgrError as error:
        yield str(error)
    seen["kernels that comgr found"] += len(expected)


def bundle_problems(comgr: Comgr, bundler: Path | None) -> Iterator[str]:
    targets = ["gfx1100", "gfx90a:xnack+", "gfx90a:xnack-", "gfx942:sramecc+:xnack-"]
    sample = ROOT / "samples/vector_add.hip"
    objects = {t: api.compile_file(sample, options=[f"--offload-arch={t}"]).code_object() for t in targets}
    if comgr.unbundle(bundle(objects), targets) != objects:
        yield "comgr takes other objects out of it"
    if bundler:
        with tempfile.TemporaryDirectory() as folder:
            for target, code in objects.items():
                Path(folder, target).write_bytes(code)
            entries = ",".join(["host-x86_64-unknown-linux-gnu", *(f"hipv4-{TRIPLE}--{t}" for t in targets)])
            flags = ["-type=o", "-bundle-align=4096", f"-targets={entries}", "-output=bundle"]
            inputs = (f"-input={name}" for name in (os.devnull, *targets))
            subprocess.run([bundler.absolute(), *flags, *inputs], cwd=folder, check=True)
            if Path(folder, "bundle").read_bytes() != bundle(objects):
                yield "differs from clang-offload-bundler's"


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--quick", is_flag=True, help="Build each file once, for its own chip, at -O0 and -O3 by turns."
)
@click.option(
    "--bundler",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A clang-offload-bundler to compare a bundle with.",
)
def main(paths: tuple[Path, ...], quick: bool, bundler: Path | None) -> None:
    """Build the tests' inputs and the .hip files in PATHS at -O0 and -O3, for six chips.

    ld.lld, comgr and the device libraries are taken from $HIPFRONT_PEERS or ~/.cache/hipfront-peers.
    """
    comgr = Comgr(PEERS / "rocm/lib/libamd_comgr.so")
    files = sorted(OWN_INPUTS[0].glob("*.ll"))
    for path in (*OWN_INPUTS, *paths):
        files += sorted(path.glob("*.hip")) if path.is_dir() else [path]
    seen: Counter[str] = Counter()
    failures = [f"bundle: {problem}" for problem in bundle_problems(comgr, bundler)]
    for number, file in enumerate(files):
        builds = [(None, "03"[number % 2])] if quick else [(chip, level) for chip in CHIPS for level in "03"]
        for chip, level in builds:
            if relocatable := compile_object(file, chip, level):
                where = f"{file} {chip or ''} -O{level}"
                failures += (f"{where}: {problem}" for problem in problems(relocatable, comgr, seen))
            else:
                seen["not built (wrong chip or flags, inline assembly)"] += 1
    for line in (*failures, *(f"{count:6} {what}" for what, count in seen.items())):
        click.echo(line)
    if failures or not seen["linked"]:
        raise click.ClickException(f"{len(failures)} differences")


if __name__ == "__main__":
    main()
