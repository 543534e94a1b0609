"""Pointers to members, by the Itanium C++ ABI.

One to a data member is its offset, or -1 if it is null. One to a function is a pair. Its first word is the
function's address, or one more than its offset in the vtable, or 0 if it is null. The second moves `this`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.codegen import memory
from hipfront.codegen.classes import vtables
from hipfront.codegen.expressions import calls, lvalues, scalars
from hipfront.codegen.frame import Frame, Place
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.instructions import Instruction
from hipfront.ir.metadata import MetadataKind
from hipfront.ir.operations import INBOUNDS, NO_FLAGS, NSW, Op, Predicate
from hipfront.ir.values import Constant, Value
from hipfront.sema.classes import member_pointers as rules
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Function
from hipfront.tree.values import MemberPointer

if TYPE_CHECKING:
    from hipfront.codegen.unit import CodeGenModule


def constant(unit: CodeGenModule, pointer: MemberPointer | None, type: t.MemberPointerType) -> Constant:
    lowered = unit.types.value(type)
    if not pointer:
        return c.zero(lowered) if type.to_function else c.intptr(-1)
    member = pointer.member
    if not isinstance(member, Function):
        return c.intptr(pointer.adjustment + sum([field.offset for field in rules.fields_of(member)]))
    function: Constant
    if member.is_virtual and member.record:
        function = c.intptr(1 + ir.PTR.size * member.record.virtuals.index(member))
    else:
        function = c.Conversion(Op.PTRTOINT, unit.function(member), ir.INTPTR)
    return c.aggregate(lowered, [function, c.intptr(pointer.adjustment)])


def convert(f: Frame, expr: x.Cast) -> Value:
    value = scalars.value_of(f, expr.operand)
    to_function = isinstance(value.type, ir.StructType)
    if not expr.path:
        word = f.extract_value(value, 0) if to_function else value
        return f.compare(Predicate.NE, word, c.intptr(0 if to_function else -1))
    offset = sum([base.offset for base in expr.path])
    if not offset:
        return value
    opcode = Op.ADD if rules.is_to_derived(expr) else Op.SUB
    if not to_function:
        moved = f.binary(opcode, value, c.intptr(offset), NSW)
        return f.select(f.compare(Predicate.EQ, value, c.intptr(-1)), value, moved)
    adjustment = f.binary(opcode, f.extract_value(value, 1), c.intptr(offset), NSW)
    function = f.extract_value(value, 0) if isinstance(value, Constant) else None
    if isinstance(function, Constant) and isinstance(adjustment, Constant):
        return c.aggregate(value.type, [function, adjustment])
    return f.insert_value(value, adjustment, 1)


def compare_functions(f: Frame, operator: str, a: Value, b: Value) -> Value:
    """Null pointers are equal whatever their adjustments."""
    test, both, either = (Predicate.EQ, Op.AND, Op.OR) if operator == "==" else (Predicate.NE, Op.OR, Op.AND)
    function = f.extract_value(a, 0)
    same_function = f.compare(test, function, f.extract_value(b, 0))
    is_null = f.compare(test, function, c.intptr(0))
    same_adjustment = f.compare(test, f.extract_value(a, 1), f.extract_value(b, 1))
    return f.binary(both, same_function, f.binary(either, is_null, same_adjustment))


def _alignment(object: Place, type: t.Type, natural: int) -> int:
    """Of something at an unknown offset in an object, which may be less aligned than its class."""
    assert isinstance(type, t.RecordType)
    is_aligned = type.record.is_complete and object.align >= type.record.align
    return natural if is_aligned else min(object.align, natural)


def data(f: Frame, expr: x.MemberThrough) -> Place:
    object = lvalues.place_of(f, expr.left)
    pointer = f.element_pointer(ir.I8, object.pointer, (scalars.value_of(f, expr.right),), INBOUNDS)
    place = memory.pointee(f, pointer, expr.type)
    place.align = _alignment(object, expr.left.type, place.align)
    return place


def call(f: Frame, expr: x.Call, object: x.Expr, result: Place | None) -> Value:
    type = expr.callee.type
    assert isinstance(type, t.MemberPointerType) and isinstance(type.pointee, t.FunctionType)
    place, pair = lvalues.place_of(f, object), scalars.value_of(f, expr.callee)
    this = f.element_pointer(
        ir.I8, f.in_space(place.pointer, ir.GENERIC), (f.extract_value(pair, 1),), INBOUNDS
    )
    word = f.extract_value(pair, 0)
    virtual, direct, end = [f.new_block("memptr." + name) for name in ("virtual", "nonvirtual", "end")]
    is_address = isinstance(word, c.Conversion)  # which is even
    odd = c.intptr(0) if is_address else f.binary(Op.AND, word, c.intptr(1))
    f.branch_if(f.compare(Predicate.NE, odd, c.intptr(0)), virtual, direct)
    f.place(virtual)
    table = vtables.load(f, Place(this, _alignment(place, object.type, ir.PTR.align)))
    slot = f.element_pointer(ir.I8, table, (f.binary(Op.SUB, word, c.intptr(1)),), NO_FLAGS)
    overrider = f.load(ir.PTR, slot, ir.PTR.align)
    for instruction in (slot, overrider):
        if isinstance(instruction, Instruction):
            instruction.attach(MetadataKind.NOSANITIZE, f.module.node())
    f.branch(end)
    f.place(direct)
    function = f.cast(Op.INTTOPTR, word, ir.PTR)
    f.place(end)
    callee = f.phi(ir.PTR, (overrider, virtual), (function, direct))
    arguments = calls.evaluate(f, type.pointee.parameters, expr.arguments)
    return calls.invoke(f, callee, type.pointee, None, this, arguments, result, False, type.owner)
