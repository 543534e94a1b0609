"""asm statements."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.parse.expressions import expressions
from hipfront.sema import asm
from hipfront.sema.context import unsupported
from hipfront.sema.expressions import literals
from hipfront.source.tokens import Token
from hipfront.tree.statements import Asm

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser


def _text(p: Parser) -> tuple[str, Token]:
    literal = expressions.string(p)
    return literals.text_of(literal), literal.at


def _operands(p: Parser) -> list[asm.Written]:
    """[[name]] "constraint" ( expression ) , ..."""
    found = []
    while p.token.type == "STRING" or p.value == "[":
        name = ""
        if p.accept("["):
            name = p.identifier().value
            p.expect("]")
        constraint, at = _text(p)
        found.append(asm.Written(name, constraint, expressions.parenthesized_operand(p), at))
        if not p.accept(","):
            break
    return found


def statement(p: Parser) -> Asm:
    """asm [volatile] ( template [: outputs [: inputs [: clobbers]]] ) ;"""
    at, qualifiers = p.advance(), set()
    while p.value in ("volatile", "inline", "goto"):
        qualifiers.add(p.advance().value)
    if "goto" in qualifiers:
        raise unsupported(at, "'asm goto' is")
    opening = p.expect("(")
    template, _ = _text(p)
    operands: list[list[asm.Written]] = [[], [], []]
    clobbers = []
    section = 0
    while p.value in (":", "::") and section < 3:
        section += len(p.advance().value)
        if section < 3:
            operands[section] = _operands(p)
        while section == 3 and p.token.type == "STRING":
            clobbers.append(_text(p))
            p.accept(",")
    p.close(")", opening)
    p.semicolon("after asm statement")
    if not section or p.s.in_pattern:
        return asm.basic(at, template)
    return asm.extended(p.s, at, template, "volatile" in qualifiers, operands[1], operands[2], clobbers)


def at_file_scope(p: Parser) -> None:
    p.advance()
    opening = p.expect("(")
    p.s.file_assembly += _text(p)[0].splitlines()
    p.close(")", opening)
    p.semicolon("after top-level asm block")
