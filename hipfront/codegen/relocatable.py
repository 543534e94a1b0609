"""What -fgpu-rdc adds to a module, so that it can be linked with other files' device code."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from hipfront.codegen import linkage
from hipfront.options import Language
from hipfront.tree.declarations import Function, Variable

if TYPE_CHECKING:
    from hipfront.codegen.unit import CodeGenModule


def digest(data: bytes) -> int:
    """The low half of the MD5 sum, which is LLVM's usual hash of a text."""
    from hashlib import md5

    return int.from_bytes(md5(data, usedforsecurity=False).digest()[:8], "little")


def unit_hash(text: str) -> str:
    return f"{digest(os.fsencode(text)):x}" if text else ""


def suffix(unit: CodeGenModule, decl: Function | Variable) -> str:
    """The host finds a private kernel or variable by its symbol, which must then differ from other files'."""
    is_variable = isinstance(decl, Variable)
    if not (linkage.is_needed_by_host(decl) and linkage.is_private(decl)):
        return ""
    options = unit.options
    unique = unit_hash(options.unit_id or f"{os.path.abspath(unit.module.name)} {options.macros}")
    kind = "static" if is_variable else "intern"
    return f".{kind}.{unique}" if options.language == Language.HIP else f"__{kind}__{unique}"
