"""From IR text to the form that was asked for, in the worker."""

from llvmlite.binding import Linkage, ModuleRef, Visibility

from hipfront.backend import imports, llvm
from hipfront.backend.task import Built, Task


def _close(module: ModuleRef, roots: set[str]) -> None:
    """No other module will call a function of this one, or stand in for any of its symbols."""
    for value in llvm.definitions(module):
        if value.is_function and value.name not in roots:
            value.linkage = Linkage.internal
        elif value.linkage == Linkage.external and value.visibility == Visibility.default:
            value.visibility = Visibility.protected


def run(task: Task) -> Built:
    module = llvm.parse(task.text)
    module.verify()
    if unknown := llvm.unknown_intrinsics(module):
        raise RuntimeError(f"LLVM 22 has no intrinsic {unknown[0]}")
    # An NVPTX machine goes on numbering calls from where the last module left off.
    create = llvm.target_machine if task.triple.startswith("amdgcn") else llvm.new_machine
    machine = create(task.triple, task.cpu, task.features, task.level)
    if conflicts := task.imports and imports.link_into(module, task.imports, task.features, machine):
        return Built(b"", [], conflicts)
    if task.roots is not None:
        _close(module, set(task.roots))
    if task.runs_passes:
        llvm.optimise(module, machine, task.level)
    if task.level == "0" and task.roots is not None:
        llvm.remove_dead_globals(module, machine)
    undefined = [function.name for function in module.functions if function.is_declaration]
    return Built(llvm.write(module, machine, task.form), undefined, {})
