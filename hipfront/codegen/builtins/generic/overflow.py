"""Arithmetic that reports overflow or a carry."""

from __future__ import annotations

from hipfront.codegen import memory
from hipfront.codegen.expressions import lvalues, scalars
from hipfront.codegen.frame import Frame, Place
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.operations import Op, Predicate
from hipfront.ir.values import Value
from hipfront.sema.builtins.generic.overflow import output_type
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall, Expr


def with_overflow(
    f: Frame, name: str, left: Value, right: Value, earlier: Value | None = None
) -> tuple[Value, Value]:
    """The flag, or-ed with an earlier one, and the result."""
    type = ir.literal_struct([left.type, ir.I1])
    pair = f.intrinsic(f"llvm.{name}.with.overflow.{left.type.suffix}", type, (left, right))
    flag = f.extract_value(pair, 1)
    return f.binary(Op.OR, earlier, flag) if earlier else flag, f.extract_value(pair, 0)


def _integer_type(expr: Expr) -> t.IntegerType:
    type = t.representation(expr.type)
    assert isinstance(type, t.IntegerType)
    return type


def _output(f: Frame, expr: BuiltinCall) -> Place:
    """Only a parameter that keeps its argument's `volatile` is written as volatile."""
    pointer = expr.arguments[-1]
    assert isinstance(pointer.type, t.PointerType)
    place = lvalues.pointed_to(f, pointer)
    output = Place(place.pointer, place.align)
    output.volatile = bool(pointer.type.pointee.qualifiers & t.VOLATILE)
    return output


def checked(f: Frame, expr: BuiltinCall, operation: str) -> Value:
    """The work is done in a type that holds all three. Two kinds of product avoid so wide a type."""
    sides, result = expr.arguments[:2], output_type(expr)
    left, right = map(_integer_type, sides)
    if operation == "mul" and left.signed != right.signed and max(left.bits, right.bits) >= result.bits:
        return _mixed_product(f, expr, *(sides if left.signed else reversed(sides)))
    if operation == "mul" and result.signed and not left.signed and left.bits == right.bits == result.bits:
        return _signed_product_of_unsigned(f, expr)
    signed = left.signed or right.signed or result.signed
    wide = f.types.integer(max(type.bits + (signed and not type.signed) for type in (left, right, result)))
    a, b = (scalars.value_of(f, side) for side in sides)
    place = _output(f, expr)
    a, b = f.int_cast(a, wide, left.signed), f.int_cast(b, wide, right.signed)
    overflow, exact = with_overflow(f, "us"[signed] + operation, a, b)
    kept = f.cast(Op.TRUNC, exact, f.types.integer(result.bits))
    if kept is not exact:
        overflow = f.binary(
            Op.OR, overflow, f.compare(Predicate.NE, exact, f.int_cast(kept, wide, result.signed))
        )
    memory.store(f, kept, place)
    return overflow


def _signed_product_of_unsigned(f: Frame, expr: BuiltinCall) -> Value:
    overflow, product = with_overflow(f, "umul", *(scalars.value_of(f, side) for side in expr.arguments[:2]))
    overflow = f.binary(
        Op.OR, overflow, f.compare(Predicate.UGT, product, c.number(product.type, output_type(expr).max))
    )
    memory.store(f, product, _output(f, expr))
    return overflow


def _mixed_product(f: Frame, expr: BuiltinCall, signed_side: Expr, unsigned_side: Expr) -> Value:
    """Multiplies the magnitudes, then gives the product its sign."""
    result = output_type(expr)
    wide = f.types.integer(max(_integer_type(side).bits for side in (signed_side, unsigned_side)))
    signed, unsigned = scalars.value_of(f, signed_side), scalars.value_of(f, unsigned_side)
    signed, unsigned = f.int_cast(signed, wide, True), f.int_cast(unsigned, wide, False)
    place, zero, most = _output(f, expr), c.zero(wide), c.Int(wide, result.max)
    is_negative = f.compare(Predicate.SLT, signed, zero)

    def with_sign(value: Value) -> Value:
        return f.select(is_negative, f.binary(Op.SUB, zero, value), value)

    overflow, product = with_overflow(f, "umul", with_sign(signed), unsigned)
    if result.signed:
        limit = f.binary(Op.ADD, most, f.cast(Op.ZEXT, is_negative, wide))
        overflow = f.binary(Op.OR, overflow, f.compare(Predicate.UGT, product, limit))
    else:
        overflow = f.binary(
            Op.OR, overflow, f.binary(Op.AND, is_negative, f.compare(Predicate.NE, product, zero))
        )
        if result.bits < wide.width:
            overflow = f.binary(Op.OR, overflow, f.compare(Predicate.UGT, product, most))
    memory.store(f, f.cast(Op.TRUNC, with_sign(product), f.types.integer(result.bits)), place)
    return overflow


def carrying(f: Frame, expr: BuiltinCall, operation: str) -> Value:
    left, right, carry = (scalars.value_of(f, argument) for argument in expr.arguments[:3])
    place = _output(f, expr)
    first, partial = with_overflow(f, "u" + operation, left, right)
    second, result = with_overflow(f, "u" + operation, partial, carry)
    memory.store(f, f.cast(Op.ZEXT, f.binary(Op.OR, first, second), result.type), place)
    return result
