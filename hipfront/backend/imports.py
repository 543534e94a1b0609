"""Linking functions from the device libraries into a module, in the worker.

Reading a whole library costs as much as compiling a kernel. So each function is cut out once, with all that
it uses, and only these pieces are read for each kernel.
"""

from collections.abc import Collection, Iterator

from llvmlite import binding
from llvmlite.binding import Linkage, ModuleRef, TargetMachine, ValueRef

from . import llvm
from .task import STAND_IN, Imports, Library

_PIECE_LIMIT = 4096

_pieces: dict[tuple[Library, str], bytes] = {}  # empty for a function that the library lacks


def _definitions(module: ModuleRef) -> Iterator[ValueRef]:
    for values in (module.functions, module.global_variables):
        yield from (value for value in values if not value.is_declaration)


def _keep_only(module: ModuleRef, names: Collection[str], machine: TargetMachine) -> None:
    for value in _definitions(module):
        value.linkage = Linkage.external if value.name in names else Linkage.linkonce_odr
    llvm.remove_dead_globals(module, machine)


def _read(library: Library, names: Collection[str], machine: TargetMachine) -> bytes:
    with open(library.path, "rb") as file:
        bitcode = file.read()
    try:
        module = llvm.parse(bitcode)
    except RuntimeError as error:
        raise RuntimeError(f"LLVM 22 cannot read '{library.path}': {str(error).splitlines()[-1]}") from None
    # Pieces share private functions and state by name, and that name must not be one of the user's.
    prefix = next(iter(names)).split("_")[2]
    for index, value in enumerate(_definitions(module)):
        if value.linkage in (Linkage.internal, Linkage.private):
            value.name = f"__{prefix}_private_{value.name or index}"
    _keep_only(module, names, machine)
    return bytes(module.as_bitcode())


def _cut_out(library: Library, names: list[str], machine: TargetMachine) -> None:
    together = _read(library, names, machine)
    for name in names:
        piece = llvm.parse(together)
        _keep_only(piece, [name], machine)
        is_defined = any(value.name == name for value in _definitions(piece))
        if is_defined:
            piece.get_function(name).linkage = Linkage.linkonce_odr
        _pieces[library, name] = piece.as_bitcode() if is_defined else b""


def _sources(imports: Imports, machine: TargetMachine) -> Iterator[str | bytes]:
    if len(_pieces) > _PIECE_LIMIT:
        _pieces.clear()
    yield imports.definitions
    for library, names in imports.libraries.items():
        if missing := [name for name in names if (library, name) not in _pieces]:
            _cut_out(library, missing, machine)
        yield from (_pieces[library, name] for name in names)
    yield imports.constants


def link_into(module: ModuleRef, imports: Imports, machine: TargetMachine) -> dict[str, str]:
    """Gives the true type of each function that the module declares with another."""
    for intrinsic in imports.replaced:
        module.get_function(intrinsic).name = STAND_IN + intrinsic
    own = {value.name for value in _definitions(module)}
    declared = {f.name: f.global_value_type for f in module.functions if f.is_declaration}
    expected = {name: str(type) for name, type in declared.items() if not name.startswith("llvm.")}
    for source in filter(None, _sources(imports, machine)):
        piece = llvm.parse(source, beside=module)
        piece.triple, piece.data_layout = module.triple, module.data_layout
        binding.link_modules(module, piece)
    conflicts = {}
    for value in _definitions(module):
        if (name := value.name) not in own:
            value.linkage = Linkage.internal
            if name in expected and expected[name] != str(value.global_value_type):
                conflicts[name] = str(value.global_value_type)
    return conflicts
