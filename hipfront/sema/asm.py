"""Inline assembly: checking it, and translating its template and constraints to LLVM's spelling."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from hipfront.sema import statements
from hipfront.sema.context import Sema, error_from, unsupported
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import constants, conversions
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.target.vendors import AsmDialect
from hipfront.tree import types as t
from hipfront.tree.expressions import LVALUE, Expr, Literal
from hipfront.tree.spelling import quoted
from hipfront.tree.statements import Asm, AsmOperand

_IN_REGISTER, _IN_MEMORY = "rgX", "moV<>gX"
_SPELLINGS: Final = {"g": "imr", "p": "r", ",": "|", "DA": "^DA", "DB": "^DB", "*": "", "?": "", "!": ""}
_TEMPLATE_PIECE: Final = r"%([a-zA-Z]?)(?:(\d+)|\[([^\]]*)\])|%(?s:.)?|[${|}]"
_TEMPLATE_SPELLINGS: Final = {
    "%%": "%",
    "%{": "{",
    "%|": "|",
    "%}": "}",
    "%=": "${:uid}",
    "$": "$$",
}
_VARIANT_SPELLINGS: Final = {"{": "$(", "|": "$|", "}": "$)"}


class Written(NamedTuple):
    name: str
    constraint: str
    value: Expr
    at: Token


def _operand(dialect: AsmDialect, written: Written, outputs: Sequence[Written] | None) -> AsmOperand:
    """`outputs` is None for an output."""
    if isinstance(written.value.type, t.BitIntType):
        raise error_from(written.value, f"invalid type {quoted(written.value.type)} in asm operand")
    if isinstance(written.value.type, t.ComplexType):
        raise unsupported(written.value.at, "a complex number as an asm operand is")
    in_register, constant = _IN_REGISTER + dialect.register_classes, ("n", *dialect.constants)
    text, kind = written.constraint, "output" if outputs is None else "input"
    invalid = SourceError(written.at, f"invalid {kind} constraint '{text}' in asm")
    if outputs is None and text[:1] not in ("=", "+"):
        raise invalid
    pattern = rf"\{{(?:{dialect.named_register})\}}|\[\w+\]|\d+|D[AB]|#[^,]*|."
    pieces = re.findall(pattern, text[1:] if outputs is None else text)
    names = [f"[{output.name}]" for output in outputs or ()]
    spelled, tied_to = [], None
    for piece in pieces:
        if outputs is not None and (piece.isdigit() or piece[0] == "["):
            tied_to = int(piece) if piece.isdigit() else names.index(piece) if piece in names else len(names)
            if tied_to >= len(names) or outputs[tied_to].constraint[0] == "+":
                raise invalid
            spelled.append(str(tied_to))
        elif (
            piece in constant
            or piece[0] in f"{in_register}{_IN_MEMORY}iEFp,*?!%#" + ("&" if outputs is None else "")
            or len(piece) > 2
        ):
            spelled.append("" if piece[0] == "#" else _SPELLINGS.get(piece, piece))
        else:
            raise invalid
    register = tied_to is not None or any(piece[0] in in_register + "{p" for piece in pieces)
    memory = any(piece[0] in _IN_MEMORY for piece in pieces)
    if not pieces or (outputs is None and not register and not memory):
        raise invalid
    immediate = any(piece in constant for piece in pieces) and not register
    return AsmOperand(
        "".join(spelled), written.value, written.at, text[0] == "+", register, memory, immediate, tied_to
    )


def _output(dialect: AsmDialect, written: Written) -> AsmOperand:
    operand, value = _operand(dialect, written, None), written.value
    if value.category != LVALUE or value.type.qualifiers & t.CONST or not value.type.size:
        raise error_from(value, "invalid lvalue in asm output")
    if not operand.register and not initialization.is_addressable(value):
        raise error_from(
            value,
            f"a bit-field or vector element cannot be an asm output with constraint '{written.constraint}'",
        )
    return operand


def _input(s: Sema, written: Written, outputs: Sequence[Written]) -> AsmOperand:
    dialect = s.target.vendor.asm
    operand, value = _operand(dialect, written, outputs), written.value
    if operand.memory and not operand.register:
        if value.category != LVALUE or not initialization.is_addressable(value):
            raise error_from(value, f"invalid lvalue in asm input for constraint '{written.constraint}'")
        return operand
    value = conversions.rvalue(s, value)
    if value.type is t.VOID:
        raise error_from(value, f"invalid type 'void' in asm input for constraint '{written.constraint}'")
    if not operand.register and isinstance(number := constants.try_value(s, value), int):
        if number not in dialect.ranges.get(operand.constraint, (number,)):
            raise error_from(value, f"value '{number}' out of range for constraint '{written.constraint}'")
        value = Literal(value.type, value.at, number)
    if operand.tied_to is not None:
        _check_tied(value, outputs[operand.tied_to].value)
    return operand._replace(value=conversions.materialized(s, value) if value.type.is_aggregate else value)


def _check_tied(value: Expr, output: Expr) -> None:
    a, b = t.representation(value.type), t.representation(output.type)
    domains = [(type.is_integer or isinstance(type, t.PointerType), type.is_float) for type in (a, b)]
    if a is not b and (domains[0] != domains[1] or (a.size != b.size and not any(domains[0]))):
        raise error_from(
            value,
            f"unsupported inline asm: input with type {quoted(a)} matching output with type {quoted(b)}",
        )


def _template(dialect: AsmDialect, text: str, names: Sequence[str], count: int, at: Token) -> str:
    def translate(match: re.Match[str]) -> str:
        modifier, number, name = match.groups()
        if match[0] in _VARIANT_SPELLINGS:
            return _VARIANT_SPELLINGS[match[0]] if dialect.has_variants else match[0]
        if number is None and name is None:
            if match[0] not in _TEMPLATE_SPELLINGS:
                raise SourceError(at, "invalid % escape in inline assembly string")
            return _TEMPLATE_SPELLINGS[match[0]]
        if name is not None and name not in names:
            raise SourceError(at, "unknown symbolic operand name in inline assembly string")
        index = int(number) if name is None else names.index(name)
        if index >= count:
            raise SourceError(at, "invalid operand number in inline asm string")
        return f"${{{index}:{modifier}}}" if modifier else f"${index}"

    return re.sub(_TEMPLATE_PIECE, translate, text)


def basic(at: Token, text: str) -> Asm:
    return Asm(text.replace("$", "$$"), [], [], [], True, at)


def extended(
    s: Sema,
    at: Token,
    text: str,
    volatile: bool,
    outputs: Sequence[Written],
    inputs: Sequence[Written],
    clobbers: Sequence[tuple[str, Token]],
) -> Asm:
    dialect = s.target.vendor.asm
    results = [_output(dialect, written) for written in outputs]
    arguments = [_input(s, written, outputs) for written in inputs]
    registers = [clobber.lstrip("%#") for clobber, _ in clobbers]
    for register, (_, where) in zip(registers, clobbers, strict=True):
        if not re.fullmatch(f"memory|cc|unwind|{dialect.clobber}", register):
            raise SourceError(where, f"unknown register name '{register}' in asm")
    names = [written.name for written in (*outputs, *inputs)]
    template = _template(dialect, text, names, len(names) + sum(result.read_write for result in results), at)
    statements.full_expression(s, Literal(t.INT, at, 0))  # settles what the operands capture
    return Asm(template, results, arguments, registers, volatile or not outputs, at)
