"""Lowering of the builtins that every target has."""

from __future__ import annotations

from ..ir.constants import Value
from ..sema.context import unsupported
from ..tree.expressions import BuiltinCall
from .frame import Frame


def emit(f: Frame, expr: BuiltinCall) -> Value:
    raise unsupported(expr.at, f"'{expr.builtin.name}' is")
