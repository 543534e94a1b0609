"""The builtins that every target has."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..source.tokens import Token
from ..target.builtins import Builtin
from ..tree.expressions import BuiltinCall, Expr
from ..tree.values import Value
from . import builtins
from .context import Sema
from .storage import NotConstant

if TYPE_CHECKING:
    from .evaluation import Evaluator


def is_generic(builtin: Builtin) -> bool:
    return builtin.family.startswith("generic")


def call(s: Sema, at: Token, builtin: Builtin, arguments: Sequence[Expr], closing: Token) -> Expr:
    return builtins.by_prototype(s, at, builtin, arguments, closing)


def evaluate(ev: Evaluator, expr: BuiltinCall) -> Value:
    raise NotConstant(expr.at, f"'{expr.builtin.name}' cannot be used in a constant expression")
