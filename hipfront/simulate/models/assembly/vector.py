"""Vector arithmetic, and the instructions that move values between lanes."""

from __future__ import annotations

import re
from typing import Final

from hipfront.ir.types import FLOAT, I32, Type, int_type, literal_struct, vector_type
from hipfront.simulate.code import NotModelledError, width_of
from hipfront.simulate.models.assembly.lines import Line, instruction
from hipfront.simulate.models.assembly.meanings import MEANINGS, TYPES
from hipfront.simulate.models.assembly.modifiers import Modifiers, negated
from hipfront.simulate.models.assembly.scalar import carrying, integer_predicate
from hipfront.simulate.models.conversions import extract
from hipfront.simulate.program import Operand

_FLOAT_PREDICATES: Final = {
    **{name: "o" + name for name in ("lt", "eq", "le", "gt", "ge")},
    "lg": "one",
    "o": "ord",
    "u": "uno",
    "nlg": "ueq",
    "neq": "une",
    "nge": "ult",
    "ngt": "ule",
    "nle": "ugt",
    "nlt": "uge",
}


def _sources(line: Line, modifiers: Modifiers, first: int, *types: Type) -> list[Operand]:
    return [modifiers.source(first + position, position, type) for position, type in enumerate(types)]


def _lane_bit(line: Line, index: int) -> Operand:
    """Of a mask. The short encodings may leave out `vcc`."""
    registers = line.registers
    type = registers.mask_type
    return registers.own_bit(
        line.read(index, type) if index < line.count else registers.read(registers.vcc, type)
    )


@instruction(rf"v_cmp(x)?_({'|'.join(_FLOAT_PREDICATES)}|ne)_([fiu])(16|32|64)", heeds_exec=False)
def _compare(line: Line, sets_exec: str | None, relation: str, kind: str, bits: str) -> None:
    registers, type, modifiers = line.registers, TYPES[kind + bits], Modifiers(line, 2)
    predicate = _FLOAT_PREDICATES[relation] if kind == "f" else integer_predicate(relation, kind)
    holds = line.do.compare(predicate, *_sources(line, modifiers, line.count - 2, type, type))
    modifiers.require_own_lane()
    enabled = registers.enabled()
    mask = registers.mask(line.do.binary("and", holds, enabled) if enabled else holds)
    if line.count == 3:
        line.write(0, mask)
    elif not sets_exec or line.builder.target.chip.family == "gfx9":
        registers.write(registers.vcc, mask)
    if sets_exec:
        registers.write(registers.exec, mask)


@instruction("v_cndmask_b32")
def _select(line: Line) -> None:
    modifiers = Modifiers(line, 2)
    has_signs = any(operand.negated or operand.absolute for operand in line.instruction.operands)
    other, chosen = _sources(line, modifiers, 1, *[FLOAT if has_signs else I32] * 2)
    modifiers.write(line.do.select(_lane_bit(line, 3), chosen, other))


@instruction(r"v_(add|sub)(_co|[cb]_co|_co_ci)_u32")
def _add_with_carry(line: Line, operation: str, form: str) -> None:
    names_carry = line.count > 3
    modifiers = Modifiers(line, 2)
    terms = [
        *_sources(line, modifiers, 1 + names_carry, I32, I32),
        *([] if form == "_co" else [_lane_bit(line, 4)]),
    ]
    modifiers.require_own_lane()
    result, carry = carrying(line.do, operation, "u", *terms)
    modifiers.write(result)
    line.write_to(line.place(1) if names_carry else line.registers.vcc, line.registers.mask(carry))


@instruction("v_swap_b32")
def _swap(line: Line) -> None:
    for index, value in enumerate([line.read(1, I32), line.read(0, I32)]):
        line.write(index, value)


@instruction(r"v_permlane(16|32)_swap_b32")
def _swap_rows(line: Line, size: str) -> None:
    values = line.read(0, I32), line.read(1, I32)
    pair = line.do.builtin(f"permlane{size}.swap", literal_struct([I32, I32]), *values, False, False)
    for index in (0, 1):
        line.write(index, line.builder.member(pair, index))


@instruction(r"v_(readfirstlane|readlane)_b32")
def _read_lane(line: Line, name: str) -> None:
    line.write(0, line.do.builtin(name, I32, *[line.read(index, I32) for index in range(1, line.count)]))


@instruction("v_writelane_b32", heeds_exec=False)
def _write_lane(line: Line) -> None:
    line.write(0, line.do.builtin("writelane", I32, *[line.read(index, I32) for index in (1, 2, 0)]))


@instruction(r"v_(permlanex?16)_b32")
def _permute_rows(line: Line, name: str) -> None:
    line.write(
        0,
        line.do.builtin(name, I32, *[line.read(index, I32) for index in range(4)], *line.bits("op_sel")[:2]),
    )


@instruction(r"v_dot([48])_i32_iu[48]")
def _mixed_dot(line: Line, count: str) -> None:
    (a, b, start), signs = (line.read(index, I32) for index in (1, 2, 3)), line.bits("neg_lo")
    line.write(
        0,
        line.do.builtin(
            f"sudot{count}", I32, bool(signs[0]), a, bool(signs[1]), b, start, line.flag("clamp")
        ),
    )


def _op_sel(line: Line) -> int:
    """Conversions give its bits other meanings, which AMD's manuals state for the encoding."""
    return line.field(11, 4) if line.flag("op_sel") else 0


@instruction(r"v_cvt_(scalef32_)?pk_(fp8|bf8|fp4)_(f32|f16|bf16)")
def _narrow(line: Line, is_scaled: str | None, narrow: str, wide: str) -> None:
    if line.vector_register(0).half or not (is_scaled or wide == "f32"):
        raise NotModelledError
    types: list[Type] = [FLOAT, FLOAT] if wide == "f32" else [vector_type(TYPES[wide], 2)]
    types += [FLOAT] if is_scaled else []
    part = _op_sel(line) >> (2 if narrow == "fp4" else 3)
    modifiers, old = Modifiers(line, len(types)), line.read(0, I32)
    values = _sources(line, modifiers, 1, *types)
    operands = [old, *values] if is_scaled else [*values, old]
    name = f"cvt.{'scalef32.' if is_scaled else ''}pk.{narrow}.{wide}"
    modifiers.write(line.do.builtin(name, I32, *operands, part))


@instruction(r"v_cvt_scalef32_pk_(f32|f16|bf16)_(fp8|bf8|fp4)")
def _widen(line: Line, wide: str, narrow: str) -> None:
    part, modifiers = _op_sel(line) % (4 if narrow == "fp4" else 2), Modifiers(line, 2)
    sources = _sources(line, modifiers, 1, I32, FLOAT)
    modifiers.write(
        line.do.builtin(f"cvt.scalef32.pk.{wide}.{narrow}", vector_type(TYPES[wide], 2), *sources, part)
    )


def _half(line: Line, index: int, type: Type, is_high: int) -> Operand:
    width = width_of(type)
    if line.is_register(index):
        return line.builder.reinterpret(
            extract(line.builder, line.read(index, int_type(2 * width)), width * is_high, width), type
        )
    if is_high and line.instruction.operands[index].value != 0:
        raise NotModelledError("it takes the high half of a constant")
    return line.read(index, type)


@instruction("v_pk_mov_b32")
def _move_pair(line: Line) -> None:
    halves = [
        _half(line, 1 + position, I32, is_high) for position, is_high in enumerate(line.bits("op_sel")[:2])
    ]
    line.write(0, line.builder.assemble(vector_type(I32, 2), halves))


def _plain_name(name: str) -> str:
    return re.sub(r"_(nc|num)(?=_)", "", name)


@instruction(r"v_pk_(.*)")
def _packed(line: Line, name: str) -> None:
    meaning = MEANINGS.get(_plain_name(name))
    if not meaning or meaning.accumulates:
        raise NotModelledError
    line.expect(1 + len(meaning.sources))
    results = []
    for halves, signs in (
        (line.bits("op_sel"), line.bits("neg_lo")),
        (line.bits("op_sel_hi", 1), line.bits("neg_hi")),
    ):
        sources = [_half(line, 1 + at, type, halves[at]) for at, type in enumerate(meaning.sources)]
        results.append(
            meaning.apply(
                line.do, *[negated(line, one) if signs[at] else one for at, one in enumerate(sources)]
            )
        )
    line.write(0, line.builder.assemble(vector_type(results[0].type, 2), results))


@instruction(r"v_(?!s?mfma|s?wmma)(.*)")
def _plain(line: Line, name: str) -> None:
    meaning = MEANINGS.get(_plain_name(name))
    if not meaning:
        raise NotModelledError
    types = meaning.sources[:-1] if meaning.accumulates else meaning.sources
    line.expect(1 + len(types))
    modifiers = Modifiers(line, len(types))
    sums = [line.read(0, meaning.sources[-1])] if meaning.accumulates else []
    modifiers.write(meaning.apply(line.do, *_sources(line, modifiers, 1, *types), *sums))
