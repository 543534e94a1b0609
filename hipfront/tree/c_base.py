"""pycparser's nodes and parser, loaded without its lexer and its coordinates.

Our tokens replace both, and importing them would be a fifth of a small compile. The two modules are kept
out of `sys.modules`, so a program's own `import pycparser` is not affected.
"""

import builtins
from importlib.machinery import PathFinder
from importlib.util import find_spec
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any

__all__ = ["CParser", "c_ast"]


def _load(name: str, stand_ins: dict[str, object]) -> ModuleType:
    """`stand_ins` answers some of the module's imports, by the name after `from` and any dots."""

    def answer_import(name: str, *details: Any) -> object:
        return stand_ins.get(name) or __import__(name, *details)

    package = find_spec("pycparser")
    spec = package and PathFinder.find_spec(f"pycparser.{name}", package.submodule_search_locations)
    if not spec or not spec.loader:
        raise ModuleNotFoundError(f"No module named 'pycparser.{name}'")
    module = ModuleType(spec.name)
    vars(module)["__builtins__"] = {**vars(builtins), "__import__": answer_import}
    spec.loader.exec_module(module)
    return module


if TYPE_CHECKING:
    from pycparser import c_ast
    from pycparser.c_parser import CParser
else:
    c_ast = _load("c_ast", {})
    _STAND_INS = {
        "": SimpleNamespace(c_ast=c_ast),
        "c_lexer": SimpleNamespace(CLexer=object, Dialect=str, Token=object),
        "ast_transforms": SimpleNamespace(fix_atomic_specifiers=None, fix_switch_cases=None),
        "dataclasses": SimpleNamespace(dataclass=lambda slots: lambda coordinates: coordinates),
    }
    CParser = _load("c_parser", _STAND_INS).CParser
