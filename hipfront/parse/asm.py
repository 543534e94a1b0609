"""asm statements."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.lex.literals import string_text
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


def _line_starts(strings: list[Token]) -> list[Token]:
    """For each line of a template, the string that has its first word, or its own line of a raw string."""
    starts, is_blank = [strings[0]], True
    for string in strings:
        place = string
        for index, piece in enumerate(string_text(string).split("\n")):
            if index:
                if string.value[0] == "R" and string.expansion is None:
                    offset = string.file.text.index("\n", place.offset) + 1
                    place = Token(string.type, piece, string.file, offset)
                starts.append(place)
                is_blank = True
            if is_blank and piece.strip():
                starts[-1], is_blank = place, False
    return starts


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
    first = p.pos
    if known := p.plain_assembly.get(first):
        p.seek(known[1])
        return known[0]
    at, qualifiers = p.advance(), set()
    while p.value in ("volatile", "inline", "goto"):
        qualifiers.add(p.advance().value)
    if "goto" in qualifiers:
        raise unsupported(at, "'asm goto' is")
    opening = p.expect("(")
    start = p.pos
    template, _ = _text(p)
    lines = _line_starts(p.tokens[start : p.pos])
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
        built = asm.basic(at, template)
    else:
        built = asm.extended(p.s, at, template, "volatile" in qualifiers, operands[1], operands[2], clobbers)
    built.lines = lines
    if not (operands[1] or operands[2] or p.s.in_pattern) and p.values[p.pos - 1] == ";":
        p.plain_assembly[first] = built, p.pos
    return built


def at_file_scope(p: Parser) -> None:
    p.advance()
    opening = p.expect("(")
    p.s.file_assembly += _text(p)[0].splitlines()
    p.close(")", opening)
    p.semicolon("after top-level asm block")
