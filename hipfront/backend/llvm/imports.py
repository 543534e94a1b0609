"""Linking functions from the device libraries into a module, in the worker.

Reading a whole library costs as much as compiling a kernel. So each function is cut out once, with all that
it uses, and only these pieces are read for each kernel.
"""

import re
from collections.abc import Collection, Iterator
from typing import Final

from llvmlite import binding
from llvmlite.binding import Linkage, ModuleRef, TargetMachine, ValueRef

from hipfront.backend.llvm import steps
from hipfront.backend.task import BITCODE_STARTS, STAND_IN, DeviceLibrary, Imports, Linked

_PIECE_LIMIT: Final = 4096
_OWN_PIECE_LIMIT: Final = 256
_CALLER: Final = "hipfront.caller"

_pieces: dict[tuple[DeviceLibrary, str, str], bytes] = {}  # by library, the target's features and function
_own_pieces: dict[str, bytes] = {}  # by their text


class UnreadableLibraryError(Exception):
    def __init__(self, library: DeviceLibrary, reason: str) -> None:
        super().__init__(library, reason)
        self.library = library
        self.reason = reason


def _add_caller(module: ModuleRef, names: Collection[str]) -> ValueRef:
    """A library's function may be an alias, and llvmlite reaches one only as the operand of a call."""
    declarations = "".join(f'declare void @"{name}"()\n' for name in names)
    calls = "".join(f'call void @"{name}"()\n' for name in names)
    _link(module, f"{declarations}define void @{_CALLER}() {{\n{calls}ret void }}")
    caller: ValueRef = module.get_function(_CALLER)
    return caller


def _keep_only(module: ModuleRef, names: Collection[str], machine: TargetMachine) -> None:
    """All definitions must be `linkonce_odr`, as `_read` leaves them."""
    caller = _add_caller(module, names)
    steps.remove_dead_globals(module, machine)
    caller.linkage = Linkage.linkonce_odr


def _internalise_aliases(module: ModuleRef, names: Collection[str], machine: TargetMachine) -> None:
    """Otherwise the optimiser does not look through them."""
    caller = _add_caller(module, names)
    caller.linkage = Linkage.internal
    for call in next(caller.blocks).instructions:
        for alias in call.operands:
            alias.linkage = Linkage.internal
    steps.remove_dead_globals(module, machine)


def _link(module: ModuleRef, source: str | bytes) -> None:
    piece = steps.parse(source, beside=module)
    piece.triple, piece.data_layout = module.triple, module.data_layout
    binding.link_modules(module, piece)


def _read(library: DeviceLibrary, names: Collection[str], machine: TargetMachine) -> bytes:
    with open(library.path, "rb") as file:
        bitcode = file.read()
    try:
        module = steps.parse(bitcode)
    except RuntimeError as error:
        raise UnreadableLibraryError(library, str(error).splitlines()[-1]) from None
    # Pieces share private functions and state by name, and that name must not be one of the user's.
    prefix = next(iter(names)).split("_")[2]
    for index, (name, value) in enumerate(steps.Symbols(module).defined):
        if value.linkage in (Linkage.internal, Linkage.private):
            value.name = f"__{prefix}_private_{name or index}"
        value.linkage = Linkage.linkonce_odr
    _keep_only(module, names, machine)
    return bytes(module.as_bitcode())


def _add_features(bitcode: bytes, features: str) -> bytes:
    """A function with features of its own gets none of the target's, not even the size of a wave."""
    text, count = re.subn(
        r'(?m)^(attributes #.* "target-features"="[^"]+)',
        lambda found: f"{found[1]},{features}",
        str(steps.parse(bitcode)),
    )
    return bytes(steps.parse(text).as_bitcode()) if count else bitcode


def _cut_out(library: DeviceLibrary, names: list[str], features: str, machine: TargetMachine) -> None:
    together = _read(library, names, machine)
    if features:
        together = _add_features(together, features)
    for name in names:
        piece = steps.parse(together)
        _keep_only(piece, [name], machine)
        _pieces[library, features, name] = piece.as_bitcode()


def _simplified(text: str, machine: TargetMachine) -> bytes:
    """Our own library comes straight from the front end. This is done once, and benefits -O0 too."""
    if text not in _own_pieces:
        if len(_own_pieces) > _OWN_PIECE_LIMIT:
            _own_pieces.clear()
        module = steps.parse(text)
        steps.simplify(module, machine)
        _own_pieces[text] = module.as_bitcode()
    return _own_pieces[text]


def _sources(imports: Imports, features: str, machine: TargetMachine) -> Iterator[str | bytes]:
    if len(_pieces) > _PIECE_LIMIT:
        _pieces.clear()
    yield imports.stand_ins
    yield imports.own and _simplified(imports.own, machine)
    for library, names in imports.libraries.items():
        if missing := [name for name in names if (library, features, name) not in _pieces]:
            _cut_out(library, missing, features, machine)
        yield from (_pieces[library, features, name] for name in names)
    yield imports.constants


def link_file(module: ModuleRef, file: Linked, features: str) -> None:
    """As in Clang, a builtin file gives only what the module uses, and that becomes internal."""
    try:
        is_bitcode = file.content.startswith(BITCODE_STARTS)
        piece = steps.parse(file.content if is_bitcode else file.content.decode())
        piece.verify()
    except (RuntimeError, UnicodeError) as error:
        raise RuntimeError(f"LLVM 22 cannot read '{file.path}': {' '.join(str(error).split())}") from None
    if not file.is_builtin:
        _link(module, piece.as_bitcode())
        return
    for _, value in steps.Symbols(piece).defined:
        if value.linkage not in (Linkage.internal, Linkage.private, Linkage.appending):
            value.linkage = Linkage.linkonce_odr  # so that the linker leaves it out unless it is used
        if value.is_function:
            value.add_function_attribute("convergent")
            value.add_function_attribute("nounwind")
    own = {name for name, _ in steps.Symbols(module).defined}
    text = re.sub(r"(?m)^define .*\) (?:\w+ )?#\d+ ", lambda head: head[0] + file.attributes, str(piece))
    bitcode = steps.parse(text).as_bitcode()
    _link(module, _add_features(bitcode, features) if features else bitcode)
    for name, value in steps.Symbols(module).defined:
        if name not in own and value.linkage == Linkage.linkonce_odr:
            value.linkage = Linkage.internal


def _as_passed(function: ValueRef) -> str:
    """HIP's headers declare some of ockl's pointers as integers, which travel in the same registers."""
    return re.sub(r"ptr addrspace\([14]\)|ptr(?! addrspace)", "i64", str(function.global_value_type))


def link_into(
    module: ModuleRef, before: steps.Symbols, imports: Imports, features: str, machine: TargetMachine
) -> tuple[steps.Symbols, dict[str, str]]:
    """Gives its symbols now, and the true type of each function that it declares with another."""
    own = {name for name, _ in before.defined}
    expected = {name: _as_passed(f) for name, f in before.declared.items() if not name.startswith("llvm.")}
    for intrinsic in imports.replaced:
        stand_in = module.get_function(intrinsic)
        stand_in.name = STAND_IN + intrinsic
        expected[STAND_IN + intrinsic] = _as_passed(stand_in)
    for source in filter(None, _sources(imports, features, machine)):
        _link(module, source)
    after, conflicts = steps.Symbols(module), {}
    for name, value in after.defined:
        if name not in own:
            value.linkage = Linkage.internal
            if name in expected and expected[name] != _as_passed(value):
                conflicts[name] = str(value.global_value_type)
    functions = {*after.declared, *[name for name, _ in after.functions]}
    if aliases := [name for names in imports.libraries.values() for name in names if name not in functions]:
        _internalise_aliases(module, aliases, machine)
        after = steps.Symbols(module)
    return after, conflicts
