"""Loading llvmlite's binding in a worker, without the imports that would be half of that time."""

import os
import sys
from contextlib import nullcontext
from importlib import import_module
from types import ModuleType


class _Folder(str):
    def __truediv__(self, name: str) -> str:
        return os.path.join(self, name)


class _Unused(ModuleType):
    def __getattr__(self, name: str) -> type:
        return object


def load_binding() -> None:
    # It asks for the path of its library, which is beside it.
    resources = ModuleType("importlib.resources")
    vars(resources).update(files=lambda package: _Folder(*sys.modules[package].__path__), as_file=nullcontext)
    # The other two serve its JIT and its conversion of types to `llvmlite.ir`.
    stand_ins = resources, _Unused("platform"), _Unused("llvmlite.ir")
    sys.modules.update({module.__name__: module for module in stand_ins})
    import_module("llvmlite.binding")
    for module in stand_ins:
        del sys.modules[module.__name__]
