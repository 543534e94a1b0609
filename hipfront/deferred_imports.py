"""Putting off the import of modules that many compiles never use, to keep start-up short.

importlib's LazyLoader would do, but before Python 3.12.3 it is not safe for threads.
"""

import sys
from types import ModuleType


class _StandIn(ModuleType):
    def __getattr__(self, name: str) -> object:
        __import__(self.__name__)
        module = sys.modules[self.__name__]
        if not getattr(module.__spec__, "_initializing", False):
            vars(self).update(vars(module))
            self.__class__ = ModuleType  # type: ignore[assignment]  # from now on it is as quick as the module
        return getattr(module, name)


def defer(package: str, modules: str) -> None:
    """After this, `from package import module` imports nothing until a name in the module is used."""
    for name in modules.split():
        setattr(sys.modules[package], name, _StandIn(f"{package}.{name}"))
