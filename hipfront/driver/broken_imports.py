"""Recovering from an interrupt in the middle of an import.

Within a stage, modules import one another in circles. Python forgets the modules that an interrupt left
unfinished, but keeps the finished ones, which still refer to them. A second try would mix old and new, so
those have to be forgotten too. Modules that mypyc has compiled are left: a finished one cannot run again,
and it calls the others directly, so it finds their new versions.
"""

import sys
from types import ModuleType

from hipfront.interrupts import frames_of


def forget_broken_modules(error: BaseException) -> None:
    frames = [frame for frame in frames_of(error) if frame.f_code.co_name == "<module>"]
    broken = {str(frame.f_globals.get("__name__")) for frame in frames}
    while broken:
        ours = {
            name: module
            for name, module in sys.modules.copy().items()
            if name.startswith("hipfront.") and str(getattr(module, "__file__", "")).endswith(".py")
        }
        broken = {name for name, module in ours.items() if not broken.isdisjoint(_modules_used_by(module))}
        for name in broken:
            del sys.modules[name]
            package, _, attribute = name.rpartition(".")
            if package in sys.modules:
                vars(sys.modules[package]).pop(attribute, None)


def _modules_used_by(module: ModuleType) -> set[str]:
    """A package holds its own modules without using them."""
    names = {
        value.__name__ if isinstance(value, ModuleType) else str(getattr(value, "__module__", ""))
        for value in list(vars(module).values())
    }
    return {name for name in names if not name.startswith(f"{module.__name__}.")}
