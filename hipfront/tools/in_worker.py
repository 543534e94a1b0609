"""The tools' requests to LLVM. The imports are late because the caller must not load LLVM."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Final, NamedTuple

from hipfront.forms import Form

if TYPE_CHECKING:
    from llvmlite.binding import ModuleRef, TargetMachine

_DEBUG_VERSION: Final = '!llvm.module.flags = !{!0}\n!0 = !{i32 2, !"Debug Info Version", i32 3}\n'


class Input(NamedTuple):
    text: str
    name: str
    header: str  # goes before the text, on one line


class MachineSettings(NamedTuple):
    triple: str  # empty for none
    cpu: str
    features: str
    level: str
    options: Sequence[str]  # LLVM's own, which last as long as the process


class Complaint(NamedTuple):
    """Why LLVM refuses a module: it cannot parse it, or verify it, or it has no such intrinsics."""

    message: str = ""
    line: int = 0  # from 1
    column: int = 0  # in bytes, from 1
    printed: str = ""  # the module, as the verifier quotes from it
    unknown: Sequence[str] = ()


def load(source: Input, newer_intrinsics: Collection[str] = ()) -> ModuleRef | Complaint:
    from hipfront.backend.llvm import steps

    try:
        module = steps.parse(f"{source.header}\n{source.text}")
    except RuntimeError as error:
        found = re.search(r"<string>:(\d+):(\d+): error: (.*)", str(error))
        return Complaint(found[3], int(found[1]) - 1, int(found[2])) if found else Complaint(str(error))
    module.name = source.name
    try:
        module.verify()
    except RuntimeError as error:
        return Complaint(str(error), printed=str(module))
    unknown = [
        name for name in steps.unknown_intrinsics(steps.Symbols(module)) if name not in newer_intrinsics
    ]
    if unknown:
        called = set(re.findall(r'^(?!declare )[^@\n]*@"?(llvm\.[^"(\n]*)"?\(', str(module), re.MULTILINE))
        unknown = [name for name in unknown if name in called]
    return Complaint(unknown=unknown) if unknown else module


def check(source: Input) -> Complaint | None:
    module = load(source)
    return module if isinstance(module, Complaint) else None


def disassemble(bitcode: bytes) -> str:
    from hipfront.backend.llvm import steps

    return str(steps.parse(bitcode))


def reprint(source: Input, newer_intrinsics: Collection[str]) -> str | Complaint:
    """Prints the module with MLIR's debug flag, added late since with it LLVM aborts on bad IR."""
    from hipfront.backend.llvm import steps

    module = load(source, newer_intrinsics)
    if isinstance(module, Complaint):
        return module
    head = re.findall(r"^target .*\n", source.text, re.MULTILINE)
    module.link_in(steps.parse("".join([*head, _DEBUG_VERSION]), beside=module))
    return str(module).replace("\n; Unknown intrinsic\n", "\n")


def _start(machine: MachineSettings) -> TargetMachine | None:
    from hipfront.backend.llvm import steps

    steps.set_options(machine.options)
    # Never a machine from the cache: it would neither see the options nor repeat its warnings.
    triple, cpu, features, level, _ = machine
    return steps.new_machine(triple, cpu, features, level) if triple else None


def _with_layout(source: Input, target: TargetMachine | None) -> Input:
    """Parsing fills in alignments, so it needs the layout. One in the text comes later, and wins."""
    layout = f' target datalayout = "{target.target_data}"' if target else ""
    return source._replace(header=source.header + layout)


def compile_module(
    source: Input, machine: MachineSettings, form: Form, verbose: bool, only: range | None = None
) -> bytes | Complaint:
    """`only` picks some of the functions that are defined, to find one on which LLVM fails."""
    from hipfront.backend.llvm import steps

    target = _start(machine)
    assert target
    module = load(_with_layout(source, target))
    if isinstance(module, Complaint):
        return module
    if only is not None:
        for index, function in enumerate(one for one in module.functions if not one.is_declaration):
            if index not in only:
                function.linkage = "available_externally"
    target.set_asm_verbosity(verbose)
    return steps.write(module, target, form)


def run_passes(
    source: Input, machine: MachineSettings, passes: Sequence[str], sm: int, as_text: bool
) -> str | bytes | Complaint:
    from hipfront.backend.llvm import steps
    from hipfront.tools.passes import HARDWARE_RANGES, RANGE_PASS, run_one
    from hipfront.tools.ranges import add_ranges

    target = _start(machine)
    module = load(_with_layout(source, target))
    if isinstance(module, Complaint):
        return module
    for name in passes:
        if name in (RANGE_PASS, HARDWARE_RANGES):
            module = steps.parse(add_ranges(str(module), sm, uses_bounds=name == RANGE_PASS))
            module.name = source.name
        else:
            run_one(module, target, name)
    return str(module) if as_text else bytes(module.as_bitcode())
