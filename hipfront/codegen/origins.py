"""Which line of the source a symbol comes from, so that an error of a later stage can point at it."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING, Final

from hipfront.codegen import linkage
from hipfront.codegen.builtins import builtins
from hipfront.ir.values import Value
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree.declarations import Function, Variable
from hipfront.tree.expressions import BuiltinCall
from hipfront.tree.spelling import qualified_name
from hipfront.tree.statements import location

if TYPE_CHECKING:
    from hipfront.codegen.frame import Frame
    from hipfront.codegen.unit import CodeGenModule

INLINE_ASM: Final = "inline asm"  # stands in a symbol's place, for the first such statement


CallSite = tuple[Token, str]  # where it is, and the caller's symbol


def note_call(f: Frame, symbol: str, at: Token) -> None:
    if symbol not in f.unit.first_calls:
        f.unit.first_calls[symbol] = at, f.function.symbol


def builtin(f: Frame, expr: BuiltinCall, may_be_wider: bool = False) -> Value:
    """Emits the call, and takes it for the origin of whatever it adds to the module."""
    known = len(f.module.globals)
    value = builtins.emit(f, expr, may_be_wider)
    if added := len(f.module.globals) - known:
        for symbol in islice(reversed(f.module.globals), added):
            note_call(f, symbol, expr.at)
    return value


def bodies(unit: CodeGenModule) -> dict[str, Token]:
    """Where the body of each function starts, by symbol."""
    return {
        value.symbol: location(function.body)
        for (function, _), value in unit.functions.items()
        if function.body
    }


def declaration(unit: CodeGenModule, symbol: str) -> Function | Variable | None:
    functions = (function for (function, _), value in unit.functions.items() if value.symbol == symbol)
    variables = (variable for variable, value in unit.variables.items() if value.symbol == symbol)
    return next(functions, None) or next(variables, None)


def with_callers(unit: CodeGenModule, symbol: str, error: SourceError) -> SourceError:
    """Adds the calls that led to a __host__ __device__ function, whose errors count only once it is used."""
    functions = {value.symbol: function for (function, _), value in unit.functions.items()}
    while (site := _site(unit, functions, symbol)) and site[1] in functions and site[1] != symbol:
        del functions[symbol]  # so that a cycle of calls ends
        at, symbol = site
        error.note(at, f"called by '{qualified_name(functions[symbol])}'")
        if linkage.must_emit(functions[symbol]):
            break
    return error


def _site(unit: CodeGenModule, functions: dict[str, Function], symbol: str) -> CallSite | None:
    if symbol in unit.first_calls or symbol not in functions:
        return unit.first_calls.get(symbol)
    function = functions[symbol]
    user = unit.first_users.get(function)
    return function.at, next((name for name, other in functions.items() if other is user), "")


def locate(unit: CodeGenModule, symbol: str) -> Token | None:
    """The first call of a symbol, or else its declaration. From a header, the line that led there."""
    functions = {value.symbol: function for (function, _), value in unit.functions.items()}
    site = first = _site(unit, functions, symbol)
    seen = set()
    while site and site not in seen:
        at, caller = site
        if not at.origin().file.is_system:
            break
        seen.add(site)
        site = _site(unit, functions, caller)
    if site := site or first:
        return site[0]
    variable = declaration(unit, symbol)
    return variable.at if variable else None
