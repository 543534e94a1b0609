"""The pragmas that change the code. The preprocessor has dropped the others."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final

from pycparser import c_ast

from hipfront.parse import file_pragmas, statements
from hipfront.parse.expressions import expressions
from hipfront.parse.host import launches
from hipfront.sema import statements as statement_rules
from hipfront.sema.context import error_from, unsupported
from hipfront.sema.expressions import constants, conversions
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree.declarations import Record
from hipfront.tree.statements import FloatPragma, FloatSettings, Loop, Statement

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_MISPLACED: Final = "this pragma can only appear at file scope or at the start of a compound statement"
_LOOP_STATES: Final = {"unroll": ("enable", "disable", "full")}


def _count(p: Parser) -> int:
    value = expressions.conditional(p)
    if p.s.in_pattern:
        statement_rules.full_expression(p.s, conversions.rvalue(p.s, value))
        return 1
    count = constants.integer(p.s, value, "the unroll count")
    if not 0 <= count < 1 << 31:
        raise error_from(value, f"invalid value '{count}'; must be positive")
    return count


def option(p: Parser, allowed: Mapping[str, tuple[str, ...]], pragma: str) -> tuple[str, str]:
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
            hints.update([option(p, _LOOP_STATES, "clang loop")])
    return hints


def _other(p: Parser, at: Token) -> None:
    if file_pragmas.step_over(p):
        return
    if p.accept("hipfront"):
        if p.advance().value == "opaque":
            p.s.host.has_opaque_headers |= not _is_implied_by_hiprtc(p, p.tokens[p.pos - 1])
        else:
            launches.name_expression(p)
    else:
        words = p.values[p.pos : p.values.index("#end", p.pos)][:2]
        raise unsupported(at, f"'#pragma {' '.join(words).rstrip(' (')}' here is")


def end(p: Parser) -> None:
    if not p.accept("#end"):
        raise SourceError(p.token, "extra tokens at end of '#pragma'")


def among_declarations(p: Parser) -> None:
    at = p.advance()
    if file_pragmas.is_about_floats(p) and isinstance(p.s.scope, Record):
        raise SourceError(at, _MISPLACED)
    _other(p, at)
    end(p)


def in_function(p: Parser) -> Statement:
    at = p.advance()
    if (hints := _loop_hints(p)) is not None:
        end(p)
        following = p.token
        loop = statements.statement(p) if p.value in ("for", "while", "do", "#pragma") else None
        if not isinstance(loop, Loop):
            raise SourceError(following, "expected a for, while, or do-while loop to follow the loop pragma")
        loop.hints = {**hints, **loop.hints}
        return loop
    settings: FloatSettings = ()
    if not file_pragmas.is_about_floats(p):
        _other(p, at)
    elif file_pragmas.opened_block(p, p.pos - 1) is None:
        raise SourceError(at, _MISPLACED)
    else:
        settings = file_pragmas.float_settings(p)
    end(p)
    return FloatPragma(settings, at) if settings else c_ast.EmptyStatement(at)


def _is_implied_by_hiprtc(p: Parser, at: Token) -> bool:
    """The header that hiprtc reads first brings no host library, so it excuses no mistake."""
    file = at.file
    while file.included_from and file.included_from.file.is_own:
        file = file.included_from.file
    return p.s.options.as_hiprtc and file.name == p.s.options.forced_includes[0]
