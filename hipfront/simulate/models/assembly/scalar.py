"""Scalar arithmetic. gfx12 has other names for some of it."""

from __future__ import annotations

from functools import partial
from typing import Final

from hipfront.ir.types import I1, I32, I64, int_type
from hipfront.isa.syntax import Special
from hipfront.simulate.building import constant
from hipfront.simulate.code import NotModelledError
from hipfront.simulate.models.assembly.lines import Line, instruction
from hipfront.simulate.models.assembly.operations import Operations
from hipfront.simulate.program import Operand

SHIFTS: Final = {"lshl": "shl", "lshr": "lshr", "ashr": "ashr"}
_scalar = partial(instruction, heeds_exec=False)


def integer_predicate(relation: str, kind: str) -> str:
    if relation in ("eq", "ne", "lg"):
        return "eq" if relation == "eq" else "ne"
    return ("s" if kind == "i" else "u") + relation


def widened(do: Operations, value: Operand, kind: str) -> Operand:
    return do.cast("sext" if kind == "i" else "zext", value, I64)


def carrying(do: Operations, operation: str, kind: str, *terms: Operand) -> tuple[Operand, Operand]:
    """A sum or a difference of words, and whether it did not fit. A third term is the carry."""
    total = do.binary(operation, widened(do, terms[0], kind), widened(do, terms[1], kind))
    for carry in terms[2:]:
        total = do.binary(operation, total, widened(do, carry, "u"))
    result = do.cast("trunc", total, I32)
    return result, do.compare("ne", total, widened(do, result, kind))


def high_product(do: Operations, left: Operand, right: Operand, kind: str) -> Operand:
    product = do.binary("mul", widened(do, left, kind), widened(do, right, kind))
    return do.cast("trunc", do.binary("lshr", product, 32), I32)


def _sources(line: Line, bits: str = "32") -> tuple[Operand, Operand]:
    type = int_type(int(bits))
    return line.read(1, type), line.read(2, type)


def _finish(line: Line, result: Operand, condition: Operand | None = None) -> None:
    """By default the condition code says whether the result is not 0."""
    line.write(0, result)
    line.registers.write(Special.SCC, condition or line.do.compare("ne", result, 0))


def _logic(do: Operations, operation: str, negates: str | None, left: Operand, right: Operand) -> Operand:
    return do.binary(operation, left, do.binary("xor", right, -1) if negates else right)


@_scalar(r"s_mov_b(32|64)")
def _move(line: Line, bits: str) -> None:
    line.write(0, line.read(1, int_type(int(bits))))


@_scalar(r"s_cselect_b(32|64)")
def _select(line: Line, bits: str) -> None:
    line.write(0, line.do.select(line.registers.read(Special.SCC, I1), *_sources(line, bits)))


@_scalar(r"s_(add|sub)([cb]|_co_ci)?(?:_co)?_([iu])32")
def _add(line: Line, operation: str, takes_carry: str | None, kind: str) -> None:
    carry = [line.registers.read(Special.SCC, I1)] if takes_carry else []
    _finish(line, *carrying(line.do, operation, kind, *_sources(line), *carry))


@_scalar(r"s_mul(_hi)?_([iu])32")
def _multiply(line: Line, is_high: str | None, kind: str) -> None:
    left, right = _sources(line)
    line.write(0, high_product(line.do, left, right, kind) if is_high else line.do.binary("mul", left, right))


@_scalar(r"s_(min|max)_([iu])32")
def _extreme(line: Line, name: str, kind: str) -> None:
    left, right = _sources(line)
    is_left = line.do.compare(integer_predicate("lt" if name == "min" else "ge", kind), left, right)
    _finish(line, line.do.select(is_left, left, right), is_left)


@_scalar(r"s_(and|or|xor)(n2|_not1)?_b(32|64)")
def _bitwise(line: Line, operation: str, negates: str | None, bits: str) -> None:
    _finish(line, _logic(line.do, operation, negates, *_sources(line, bits)))


@_scalar(r"s_(and|or|xor)(n2|_not1)?_saveexec_b(32|64)")
def _save_exec(line: Line, operation: str, negates: str | None, bits: str) -> None:
    registers, type = line.registers, int_type(int(bits))
    if type is not registers.mask_type:
        raise NotModelledError
    old = registers.read(registers.exec, type)
    registers.write(registers.exec, new := _logic(line.do, operation, negates, line.read(1, type), old))
    _finish(line, old, line.do.compare("ne", new, 0))


@_scalar(r"s_not_b(32|64)")
def _invert(line: Line, bits: str) -> None:
    _finish(line, line.do.binary("xor", line.read(1, int_type(int(bits))), -1))


@_scalar(r"s_(lshl|lshr|ashr)_[bi](32|64)")
def _shift(line: Line, name: str, bits: str) -> None:
    value = line.read(1, int_type(int(bits)))
    _finish(
        line, line.do.binary(SHIFTS[name], value, line.builder.reinterpret(line.read(2, I32), value.type))
    )


@_scalar(r"s_bfe_u32")
def _extract_field(line: Line) -> None:
    do, (value, control) = line.do, _sources(line)
    width = do.binary("and", do.binary("lshr", control, 16), 127)
    field = do.builtin("ubfe.i32", I32, value, control, width)
    _finish(line, do.select(do.compare("ult", width, 32), field, do.binary("lshr", value, control)))


@_scalar(r"s_bcnt1_i32_b(32|64)")
def _count_ones(line: Line, bits: str) -> None:
    _finish(line, line.builder.reinterpret(line.do.generic("ctpop", line.read(1, int_type(int(bits)))), I32))


@_scalar(r"s_(?:ff1|ctz)_i32_b(32|64)")
def _first_one(line: Line, bits: str) -> None:
    do, value = line.do, line.read(1, int_type(int(bits)))
    place = line.builder.reinterpret(do.generic("cttz", value, 0), I32)
    line.write(0, do.select(do.compare("eq", value, 0), constant(I32, -1), place))


@_scalar(r"s_cmp_(eq|lg|lt|le|gt|ge)_([iu])(32|64)")
def _compare(line: Line, relation: str, kind: str, bits: str) -> None:
    left, right = (line.read(index, int_type(int(bits))) for index in (0, 1))
    line.registers.write(Special.SCC, line.do.compare(integer_predicate(relation, kind), left, right))
