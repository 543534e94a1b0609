"""Choosing, for each library function that a module calls, between the vendor's library and our own.

The vendor's comes first if it is found and knows the chip. Only the worker can tell whether LLVM reads it,
and whether it has the function. If not, the choice is made again.
"""

from collections.abc import Iterable
from typing import Final

from hipfront.backend import libraries
from hipfront.backend.task import STAND_IN, Built, DeviceLibrary, Imports
from hipfront.options import LibraryChoice, Options
from hipfront.target.chips import Target
from hipfront.target.vendors import AMDGCN

OWN_LIBRARY: Final = "hipfront"  # what stands for it in a list of paths

_FLOAT_TYPES: Final = {"f16": "half", "f32": "float", "f64": "double"}
_NEVER_COMPILED: Final = ("tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh")
_NOT_COMPILED: Final = {
    "f16": _NEVER_COMPILED,
    "f32": _NEVER_COMPILED,
    "f64": (*_NEVER_COMPILED, "exp", "exp2", "exp10", "log", "log2", "log10", "sin", "cos", "pow"),
}


def _stand_in(intrinsic: str) -> tuple[str, str] | None:
    """For an intrinsic that LLVM 22 cannot compile: ocml's function, and a definition that calls it."""
    operation, _, suffix = intrinsic.removeprefix("llvm.").partition(".")
    if not intrinsic.startswith("llvm.") or operation not in _NOT_COMPILED.get(suffix, ()):
        return None
    function, type = f"__ocml_{operation}_{suffix}", _FLOAT_TYPES[suffix]
    operands = ", ".join(f"{type} %{letter}" for letter in ("ab" if operation in ("pow", "atan2") else "a"))
    attributes = 'alwaysinline nounwind "denormal-fp-math"="dynamic,dynamic"'
    return function, (
        f"declare {type} @{function}({operands})\n"
        f"define linkonce_odr hidden {type} @{STAND_IN}{intrinsic}({operands}) {attributes} {{\n"
        f"%r = call {type} @{function}({operands})\nret {type} %r\n}}\n"
    )


class Supplier:
    def __init__(self, declared: Iterable[str], options: Options, target: Target) -> None:
        self.options = options
        self.target = target
        self.unfound: dict[str, str] = {}  # for each library function, why it would be left undefined
        self.replaced: dict[str, str] = {}  # by the library function that is called in an intrinsic's place
        self.used: list[str] = []  # the libraries, leaving out ours if it gave only what is always ours
        self._stand_ins = ""
        self._wanted: dict[libraries.LibraryKind, set[str]] = {}
        self._unreadable: dict[DeviceLibrary, str] = {}
        self._from_vendor: set[str] = set()
        self._lacking: set[str] = set()
        for name in declared:
            if target.vendor is AMDGCN and (stand_in := _stand_in(name)):
                self.replaced[stand_in[0]] = name
                name = stand_in[0]
                self._stand_ins += stand_in[1]
            if kind := libraries.kind_of(name, target):
                self._wanted.setdefault(kind, set()).add(name)

    def imports(self) -> Imports | None:
        if not self._wanted:
            return None
        from hipfront.library.interface import export_of, is_always_ours

        options, target = self.options, self.target
        may_use_ours = options.links_libraries and options.device_library is not LibraryChoice.VENDOR
        built_in: list[str] = []
        ours: list[str] = []
        theirs: dict[DeviceLibrary, list[str]] = {}
        for kind, wanted in self._wanted.items():
            we_have = {name for name in wanted if export_of(name, target)}
            built_in += filter(is_always_ours, we_have)
            names = sorted(wanted.difference(built_in))
            library, reason = self._find(kind) if names else (None, "")
            is_first_choice = library is not None and libraries.may_know_chip(library, target)
            for name in names:
                fault = library and libraries.barrier_fault(library, name, target)
                source = None if fault or name in self._lacking else library
                self.unfound[name] = fault or reason
                if may_use_ours and name in we_have and not (source and is_first_choice):
                    ours.append(name)
                elif source:
                    theirs.setdefault(source, []).append(name)
        self._from_vendor = {name for names in theirs.values() for name in names}
        self.used = [library.path for library in theirs] + ([OWN_LIBRARY] if ours else [])
        own = ""
        if built_in or ours:
            from hipfront.library.building import text_for

            own = text_for(built_in + ours, options)
        constants = libraries.control_constants(options, target) if theirs and target.vendor is AMDGCN else ""
        if not (self._stand_ins or own or theirs):
            return None
        return Imports([*self.replaced.values()], self._stand_ins, own, theirs, constants)

    def _find(self, kind: libraries.LibraryKind) -> tuple[DeviceLibrary | None, str]:
        """The vendor's library, and what to say of a function that ends up undefined."""
        if not self.options.links_libraries:
            return None, f"it is in {kind.file}, which is not linked with -nogpulib or -cc1"
        if self.options.device_library is LibraryChoice.OWN:
            return None, f"hipfront's library lacks it, and --device-lib=hipfront rules out {kind.file}"
        if not (library := kind.find(self.options)):
            return None, f"it is in {kind.file}, which was not found; {kind.advice}"
        if library in self._unreadable:
            return None, f"LLVM 22 cannot read '{library.path}': {self._unreadable[library]}"
        return library, f"'{library.path}' does not define it"

    def learn(self, built: Built) -> bool:
        """Whether the worker's answer calls for another try, with new imports."""
        lacking = self._from_vendor.intersection(built.undefined)
        self._unreadable |= built.unreadable
        self._lacking |= lacking
        return bool(built.unreadable or lacking)
