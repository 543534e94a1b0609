"""From IR text to the form that was asked for, in the worker."""

from llvmlite.binding import Linkage, ModuleRef, TargetMachine

from ..forms import ASSEMBLY, BITCODE, IR
from . import imports, llvm
from .task import Built, Task


def _internalise(module: ModuleRef, roots: set[str]) -> None:
    for function in module.functions:
        if not function.is_declaration and function.name not in roots:
            function.linkage = Linkage.internal


def _write(module: ModuleRef, machine: TargetMachine, form: str) -> bytes:
    if form == IR:
        return str(module).encode()
    if form == BITCODE:
        return bytes(module.as_bitcode())
    if form == ASSEMBLY:
        return str(machine.emit_assembly(module)).encode()
    return bytes(machine.emit_object(module))


def run(task: Task) -> Built:
    module = llvm.parse(task.text)
    module.verify()
    if unknown := llvm.unknown_intrinsics(module):
        raise RuntimeError(f"LLVM 22 has no intrinsic {unknown[0]}")
    machine = llvm.target_machine(task.triple, task.cpu, task.features, task.level)
    if conflicts := task.imports and imports.link_into(module, task.imports, machine):
        return Built(b"", [], conflicts)
    if task.roots is not None:
        _internalise(module, set(task.roots))
    if task.runs_passes:
        llvm.optimise(module, machine, task.level)
    if task.level == "0" and task.roots is not None:
        llvm.remove_dead_globals(module, machine)
    undefined = [function.name for function in module.functions if function.is_declaration]
    return Built(_write(module, machine, task.form), undefined, {})
