"""The pragmas that change the code. The preprocessor has dropped the others."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from hipfront.parse import statements
from hipfront.parse.expressions import expressions
from hipfront.parse.host import launches
from hipfront.sema.context import error_from, unsupported
from hipfront.sema.expressions import constants
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree.c_base import c_ast
from hipfront.tree.statements import FloatPragma, Loop, Statement

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

Settings = tuple[tuple[str, str], ...]
_LOOP_STATES = {"unroll": ("enable", "disable", "full")}
_FLOAT_OPTIONS = {
    "contract": ("on", "off", "fast"),
    "reassociate": ("on", "off"),
    "reciprocal": ("on", "off"),
}


def _count(p: Parser) -> int:
    value = expressions.conditional(p)
    count = constants.integer(p.s, value, "the unroll count")
    if not 0 <= count < 1 << 31:
        raise error_from(value, f"invalid value '{count}'; must be positive")
    return count


def _option(p: Parser, allowed: Mapping[str, tuple[str, ...]], pragma: str) -> tuple[str, str]:
    """name ( state )"""
    name = p.advance()
    if name.value not in allowed:
        raise unsupported(name, f"'#pragma {pragma} {name.value}' is")
    p.expect("(")
    state = p.advance()
    if state.value not in allowed[name.value]:
        raise SourceError(state, f"invalid argument; expected {' or '.join(allowed[name.value])}")
    p.expect(")")
    return name.value, state.value


def _loop_hints(p: Parser) -> dict[str, int | str] | None:
    """None if this is another kind of pragma."""
    if p.value == "GCC" and "unroll" in p.ahead():
        p.advance()
    if p.accept("nounroll"):
        return {"unroll": "disable"}
    if p.accept("unroll"):
        count = None if p.value == "#end" else _count(p)
        return {"unroll": "enable" if count is None else count if count > 1 else "disable"}
    if (p.value, p.ahead()) != ("clang", "loop"):
        return None
    p.seek(p.pos + 2)
    hints: dict[str, int | str] = {}
    while p.value != "#end":
        if p.accept("unroll_count"):
            hints["unroll"] = _count(p)
        else:
            hints.update([_option(p, _LOOP_STATES, "clang loop")])
    return hints


def _float_settings(p: Parser) -> Settings | None:
    if (p.value, p.ahead()) == ("STDC", "FP_CONTRACT"):
        p.seek(p.pos + 2)
        return (("contract", p.advance().value.lower()),)
    if (p.value, p.ahead()) != ("clang", "fp"):
        return None
    p.seek(p.pos + 2)
    settings = []
    while p.value != "#end":
        settings.append(_option(p, _FLOAT_OPTIONS, "clang fp"))
    return tuple(settings)


def _pack(p: Parser) -> None:
    """pack ( [push | pop] [,] [alignment] )"""
    s = p.s
    p.expect("(")
    if p.accept("push"):
        p.pack_stack.append(s.max_field_align)
    elif p.accept("pop"):
        s.max_field_align = p.pack_stack.pop() if p.pack_stack else 0
    elif p.value == ")":
        s.max_field_align = 0
    p.accept(",")
    if p.value != ")":
        at = p.token
        s.max_field_align = constants.integer(s, expressions.conditional(p), "the alignment")
        if s.max_field_align not in (0, 1, 2, 4, 8, 16):
            raise SourceError(at, "expected #pragma pack parameter to be '1', '2', '4', '8', or '16'")
    p.expect(")")


def _other(p: Parser, at: Token) -> None:
    if p.accept("pack"):
        _pack(p)
    elif p.accept("hipfront"):
        if p.advance().value == "opaque":
            p.s.host.has_opaque_headers = True
        else:
            launches.name_expression(p)
    elif (p.value, p.ahead()) == ("clang", "force_cuda_host_device"):
        p.seek(p.pos + 2)
        p.s.forced_host_device += 1 if p.advance().value == "begin" else -1
    else:
        words = p.values[p.pos : p.values.index("#end", p.pos)][:2]
        raise unsupported(at, f"'#pragma {' '.join(words).rstrip(' (')}' here is")


def _end(p: Parser) -> None:
    if not p.accept("#end"):
        raise SourceError(p.token, "extra tokens at end of '#pragma'")


def among_declarations(p: Parser) -> None:
    at = p.advance()
    if settings := _float_settings(p):
        p.s.float_pragmas += settings
    else:
        _other(p, at)
    _end(p)


def in_function(p: Parser) -> Statement:
    at = p.advance()
    if (hints := _loop_hints(p)) is not None:
        _end(p)
        following = p.token
        loop = statements.statement(p) if p.value in ("for", "while", "do", "#pragma") else None
        if not isinstance(loop, Loop):
            raise SourceError(following, "expected a for, while, or do-while loop to follow the loop pragma")
        loop.hints = {**hints, **loop.hints}
        return loop
    settings = _float_settings(p)
    if settings is None:
        _other(p, at)
    _end(p)
    return FloatPragma(settings, at) if settings else c_ast.EmptyStatement(at)
