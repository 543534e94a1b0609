"""The arithmetic, bitwise, comparison and assignment operators."""

from __future__ import annotations

from typing import Final

from hipfront.codegen import memory
from hipfront.codegen.checks.suspects import LIMITED_OPERATORS
from hipfront.codegen.classes import member_pointers
from hipfront.codegen.expressions import lvalues, scalars
from hipfront.codegen.frame import Frame, Place
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.instructions import Instruction
from hipfront.ir.operations import EXACT, INBOUNDS, INBOUNDS_NUW, NO_FLAGS, NSW, Op, Predicate
from hipfront.ir.values import Value
from hipfront.options import ContractionMode
from hipfront.source.stack import recursive
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.expressions import Expr
from hipfront.tree.types import PointerType, Type

# The instruction or predicate for unsigned, signed and floating-point operands.
_INSTRUCTIONS: Final[dict[str, tuple[Op, ...]]] = {
    "+": (Op.ADD, Op.ADD, Op.FADD),
    "-": (Op.SUB, Op.SUB, Op.FSUB),
    "*": (Op.MUL, Op.MUL, Op.FMUL),
    "/": (Op.UDIV, Op.SDIV, Op.FDIV),
    "%": (Op.UREM, Op.SREM, Op.FREM),
    "&": (Op.AND, Op.AND),
    "|": (Op.OR, Op.OR),
    "^": (Op.XOR, Op.XOR),
    "<<": (Op.SHL, Op.SHL),
    ">>": (Op.LSHR, Op.ASHR),
}
_PREDICATES: Final = {
    "==": (Predicate.EQ, Predicate.EQ, Predicate.OEQ),
    "!=": (Predicate.NE, Predicate.NE, Predicate.UNE),
    "<": (Predicate.ULT, Predicate.SLT, Predicate.OLT),
    "<=": (Predicate.ULE, Predicate.SLE, Predicate.OLE),
    ">": (Predicate.UGT, Predicate.SGT, Predicate.OGT),
    ">=": (Predicate.UGE, Predicate.SGE, Predicate.OGE),
}
_FLOATING: Final = 2
_CANNOT_OVERFLOW: Final = frozenset(("+", "-", "*"))


def _mask(f: Frame, test: Value, type: Type) -> Value:
    return f.cast(Op.SEXT, test, f.types.value(type))


def _compare(f: Frame, predicate: Predicate, a: Value, b: Value) -> Value:
    if f.float_options is f.applied_options:
        return f.compare(predicate, a, b)
    with f.pragma_flags():
        return f.compare(predicate, a, b)


def _compare_with_zero(f: Frame, operator: str, value: Value) -> Value:
    return _compare(
        f, _PREDICATES[operator][_FLOATING if value.type.is_floating else 0], value, c.zero(value.type)
    )


def _advance(
    f: Frame, operator: str, pointer: Value, type: PointerType, index: Value, index_type: Type
) -> Value:
    assert isinstance(pointer.type, ir.PointerType)
    signed = t.is_signed(index_type)
    index = f.int_cast(index, pointer.type.index_type, signed)
    if operator == "-":
        index = f.binary(Op.SUB, c.zero(index.type), index)
    flags = INBOUNDS if signed or operator == "-" else INBOUNDS_NUW
    return f.element_pointer(f.types.memory(type.pointee), pointer, (index,), flags)


def offset_place(f: Frame, expr: x.Binary) -> Place:
    """What `pointer + index` points to."""
    assert isinstance(expr.type, PointerType)
    pointer, index = (
        (expr.left, expr.right) if isinstance(expr.left.type, PointerType) else (expr.right, expr.left)
    )
    position = scalars.value_of(f, index) if index is expr.left else None
    base = lvalues.pointed_to(f, pointer)
    position = position or scalars.value_of(f, index)
    steps = position.value if isinstance(position, c.Int) else 1
    moved = _advance(f, expr.operator, base.pointer, expr.type, position, index.type)
    return f.holding(base.at(moved, steps * expr.type.pointee.size), expr.type.pointee)


def _pointer_difference(f: Frame, a: Value, b: Value, type: PointerType) -> Value:
    distance = f.binary(Op.SUB, f.cast(Op.PTRTOINT, a, ir.INTPTR), f.cast(Op.PTRTOINT, b, ir.INTPTR))
    return (
        distance
        if type.pointee.size == 1
        else f.binary(Op.SDIV, distance, c.intptr(type.pointee.size), EXACT)
    )


def _unused_product(value: Value, source: Expr | None) -> tuple[Instruction, Instruction | None] | None:
    """The multiplication that an operand has just made, and the negation around it."""
    negation = None
    if isinstance(source, x.Unary) and isinstance(value, Instruction) and value.opcode is Op.FNEG:
        negation, value, source = value, value.operands[0], source.operand
    is_product = isinstance(source, x.Binary) and isinstance(value, Instruction) and value.opcode is Op.FMUL
    return (value, negation) if is_product and isinstance(value, Instruction) else None


def _fused(f: Frame, operator: str, a: Value, b: Value, left: Expr | None, right: Expr) -> Value | None:
    """-ffp-contract=on fuses a product into the sum that it is written in."""
    for is_left, value, addend, source in ((True, a, b, left), (False, b, a, right)):
        if found := _unused_product(value, source):
            product, negation = found
            for block in reversed(f.function.blocks):
                if product in block.instructions:
                    block.instructions[:] = [
                        i for i in block.instructions if i is not product and i is not negation
                    ]
                    break
            factor, other = product.operands
            if (negation is not None) != (operator == "-" and not is_left):
                factor = f.negate(factor)
            addend = f.negate(addend) if operator == "-" and is_left else addend
            return f.intrinsic(f"llvm.fmuladd.{a.type.suffix}", a.type, (factor, other, addend))
    return None


def _apply(f: Frame, operator: str, a: Value, b: Value, type: Type, left: Expr | None, right: Expr) -> Value:
    """`type` is the left operand's."""
    if a.type.is_floating:
        if f.float_options is not f.applied_options:
            with f.pragma_flags():
                return _apply(f, operator, a, b, type, left, right)
        if (
            f.float_options.contraction == ContractionMode.ON
            and operator in "+-"
            and (fused := _fused(f, operator, a, b, left, right))
        ):
            return fused
        return f.binary(_INSTRUCTIONS[operator][_FLOATING], a, b)
    if isinstance(type, PointerType):
        if isinstance(right.type, PointerType):
            return _pointer_difference(f, a, b, type)
        return _advance(f, operator, a, type, b, right.type)
    if b.type is not a.type:
        if isinstance(right.type, PointerType):
            return _advance(f, operator, b, right.type, a, type)
        b = f.int_cast(b, a.type, signed=False)  # a shift count
    signed = t.is_signed(type)
    no_wrap = signed and operator in _CANNOT_OVERFLOW and type.is_integer
    return f.binary(_INSTRUCTIONS[operator][signed], a, b, NSW if no_wrap else NO_FLAGS)


def _has_excess_precision(f: Frame, type: Type) -> bool:
    return f.unit.machine.bfloat_as_float and t.lane_type(type) is t.BFLOAT16


def _widened(f: Frame, value: Value) -> Value:
    return f.cast(Op.FPEXT, value, ir.shaped_like(value.type, ir.FLOAT))


@recursive
def _in_float(f: Frame, expr: Expr) -> Value:
    """The value of arithmetic on __bf16, before it is rounded."""
    if isinstance(expr, x.Binary):
        left, right = _in_float(f, expr.left), _in_float(f, expr.right)
        return _apply(f, expr.operator, left, right, expr.type, expr.left, expr.right)
    if isinstance(expr, x.Unary):
        value = _in_float(f, expr.operand)
        return f.negate(value) if expr.operator == "-" else value
    return _widened(f, scalars.value_of(f, expr))


def binary(f: Frame, expr: x.Binary) -> Value:
    """A long sum is a deep tree, so its left edge is walked in a loop."""
    may_widen = f.unit.machine.bfloat_as_float
    if may_widen and _has_excess_precision(f, expr.type):
        return f.cast(Op.FPTRUNC, _in_float(f, expr), f.types.value(expr.type))
    chain, left = [expr], expr.left
    while isinstance(left, x.Binary) and not (may_widen and _has_excess_precision(f, left.type)):
        chain.append(left)
        left = left.left
    value = scalars.value_of(f, left)
    while chain:
        link = chain.pop()
        operator, left, right = link.operator, link.left, scalars.value_of(f, link.right)
        f.at = link.at
        if operator in _INSTRUCTIONS:
            if operator in LIMITED_OPERATORS:
                f.suspects.operation(link, value, right, link.type)
            value = _apply(f, operator, value, right, left.type, left, link.right)
        elif isinstance(value.type, ir.StructType):
            value = member_pointers.compare_functions(f, operator, value, right)
        elif operator in _PREDICATES:
            predicate = _PREDICATES[operator][_FLOATING if value.type.is_floating else t.is_signed(left.type)]
            value = _mask(f, _compare(f, predicate, value, right), link.type)
        else:
            tests = _compare_with_zero(f, "!=", value), _compare_with_zero(f, "!=", right)
            value = _mask(f, f.binary(Op.AND if operator == "&&" else Op.OR, *tests), link.type)
    return value


def unary(f: Frame, expr: x.Unary) -> Value:
    if _has_excess_precision(f, expr.type):
        return f.cast(Op.FPTRUNC, _in_float(f, expr), f.types.value(expr.type))
    value, operator = scalars.value_of(f, expr.operand), expr.operator
    if operator == "+":
        return value
    if operator == "!" and isinstance(expr.type, t.VectorType):
        return _mask(f, _compare_with_zero(f, "==", value), expr.type)
    if operator != "-":
        return f.binary(Op.XOR, value, c.number(value.type, -1))
    return (
        f.negate(value)
        if value.type.is_floating
        else _apply(f, "-", c.zero(value.type), value, expr.type, None, expr)
    )


def compound_assign(f: Frame, expr: x.CompoundAssign) -> tuple[Place, Value]:
    f.suspects.narrowing(expr.right, expr.type)
    in_float = _has_excess_precision(f, expr.computation)
    right = _in_float(f, expr.right) if in_float else scalars.value_of(f, expr.right)
    if expr.operator in LIMITED_OPERATORS:
        f.suspects.operation(expr, None, right, expr.computation)
    place = lvalues.place_of(f, expr.left)
    if f.float_options is f.applied_options:
        return _update(f, expr, place, right, in_float)
    with f.pragma_flags():
        return _update(f, expr, place, right, in_float)


def _update(
    f: Frame, expr: x.CompoundAssign, place: Place, right: Value, in_float: bool
) -> tuple[Place, Value]:
    type, computation = expr.type, expr.computation
    old = memory.load(f, place, type)
    if in_float:
        computation = t.vector_of(t.FLOAT, type.lanes) if isinstance(type, t.VectorType) else t.FLOAT
    elif isinstance(type, t.VectorType):
        new = _apply(
            f,
            expr.operator,
            f.cast(Op.BITCAST, old, f.types.value(computation)),
            right,
            computation,
            None,
            expr.right,
        )
        return place, memory.store(f, f.cast(Op.BITCAST, new, old.type), place)
    new = _apply(
        f, expr.operator, scalars.convert(f, old, type, computation), right, computation, None, expr.right
    )
    return place, memory.store(
        f, scalars.convert(f, new, computation, type), place, wants_result=True, type=type
    )


def increment(f: Frame, expr: x.Increment) -> tuple[Place, Value]:
    place, type = lvalues.place_of(f, expr.operand), expr.type.unqualified
    old = memory.load(f, place, type)
    if isinstance(type, PointerType):
        flags = INBOUNDS_NUW if expr.step > 0 else INBOUNDS
        new = f.element_pointer(f.types.memory(type.pointee), old, (c.i32(expr.step),), flags)
    elif old.type.is_floating:
        wide = t.FLOAT if type is t.FP16 else type
        with f.pragma_flags():
            value = scalars.convert(f, old, type, wide)
            new = scalars.convert(f, f.binary(Op.FADD, value, c.number(value.type, expr.step)), wide, type)
    else:
        no_wrap = isinstance(type, t.IntegerType) and type.signed and type.rank >= t.INT.rank
        new = f.binary(Op.ADD, old, c.number(old.type, expr.step), NSW if no_wrap else NO_FLAGS)
    new = memory.store(f, new, place, wants_result=True, type=type)
    return place, new if expr.prefix else old
