"""From IR text to the form that was asked for, in the worker."""

from llvmlite.binding import Linkage, Visibility

from hipfront.backend.llvm import fusion, imports, steps
from hipfront.backend.task import Built, Task
from hipfront.forms import Form
from hipfront.options import OptimisationLevel


def _close(symbols: steps.Symbols, roots: set[str]) -> None:
    """No other module will call a function of this one, or stand in for any of its symbols."""
    for name, value in symbols.defined:
        if value.is_function and name not in roots:
            value.linkage = Linkage.internal
        elif value.linkage == Linkage.external and value.visibility == Visibility.default:
            value.visibility = Visibility.protected


def run(task: Task) -> Built:
    steps.set_options(task.llvm_options)
    module = steps.parse(task.text)
    module.verify()
    symbols = steps.Symbols(module)
    if unknown := steps.unknown_intrinsics(symbols):
        raise RuntimeError(f"LLVM 22 has no intrinsic {unknown[0]}")
    # An NVPTX machine goes on numbering calls from where the last module left off.
    create = steps.target_machine if task.triple.startswith("amdgcn") else steps.new_machine
    machine = create(task.triple, task.cpu, task.features, task.level)
    for file in task.linked:
        imports.link_file(module, file, task.features)
        symbols = steps.Symbols(module)
    if task.imports:
        try:
            symbols, conflicts = imports.link_into(module, symbols, task.imports, task.features, machine)
        except imports.UnreadableLibraryError as error:
            return Built(b"", [], {}, {error.library: error.reason})
        if conflicts:
            return Built(b"", [], conflicts, {})
    if task.roots is not None:
        _close(symbols, set(task.roots))
    if task.runs_passes:
        steps.optimise(module, machine, task.level, task.tuning)
    if task.level is OptimisationLevel.O0 and task.roots is not None:
        steps.remove_dead_globals(module, machine)
    if task.fuses_everywhere and task.form not in (Form.IR, Form.BITCODE):
        module = fusion.allow_everywhere(module)
    undefined = [function.name for function in module.functions if function.is_declaration]
    return Built(steps.write(module, machine, task.form), undefined, {}, {})
