"""The LLVM type of each type."""

from __future__ import annotations

from typing import Final

from hipfront.codegen.classes import records
from hipfront.codegen.targets.machine import Machine
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.module import Module
from hipfront.ir.operations import Op
from hipfront.ir.values import Constant
from hipfront.sema.expressions import refused
from hipfront.source.stack import deeper
from hipfront.tree import types as t
from hipfront.tree.declarations import Record
from hipfront.tree.templates import unknown_in

_MEMBER_FUNCTION_POINTER: Final = ir.literal_struct([ir.INTPTR, ir.INTPTR])


class Types:
    def __init__(self, module: Module, machine: Machine) -> None:
        self._machine = machine
        self.module = module
        self.dataless: dict[Record, bool] = {}  # what `records.holds_no_data` has found
        self.has_named_barrier = False
        self._lowered: dict[t.Type, ir.Type] = {}
        self._layouts: dict[Record, records.RecordLayout] = {}

    def value(self, type: t.Type) -> ir.Type:
        lowered = self._lowered.get(type)
        if lowered is None:
            lowered = self._lowered[type] = deeper(12, self._lower, t.representation(type))
        return lowered

    def integer(self, width: int) -> ir.IntType:
        return ir.int_type(width, self.module.vendor)

    def address_integer(self, pointer: ir.Type) -> ir.IntType:
        """The one that has all of a pointer's bits."""
        return self.integer(8 * pointer.store_size)

    def release(self) -> None:
        """The layouts refer back to this."""
        self._layouts.clear()

    def memory(self, type: t.Type) -> ir.Type:
        lowered = self.value(type)
        if lowered.is_padded:
            return self.integer(8 * type.size)
        return ir.I8 if lowered is ir.I1 or lowered is ir.VOID else lowered

    def layout(self, record: Record) -> records.RecordLayout:
        if record.unmodelled:
            raise record.unmodelled
        if record not in self._layouts:
            self._layouts[record] = deeper(8, records.RecordLayout, self, record)
        return self._layouts[record]

    def null_pointer(self, type: ir.Type) -> Constant:
        if isinstance(type, ir.PointerType) and type.addrspace in self._machine.cast_null_spaces:
            return c.Conversion(Op.ADDRSPACECAST, c.zero(ir.PTR), type)
        return c.zero(type)

    def zero_is_all_zeros(self, type: t.Type) -> bool:
        type = t.innermost_element(type)
        if isinstance(type, t.RecordType):
            parts = type.record.parts[:1] if type.record.is_union else type.record.parts
            return all(deeper(4, self.zero_is_all_zeros, part.type) for part in parts)
        if isinstance(type, t.MemberPointerType):
            return type.to_function
        spaces = self._machine.nonzero_null_spaces
        return not isinstance(type, t.PointerType) or type.pointee.address_space not in spaces

    def _lower(self, type: t.Type) -> ir.Type:
        if type.dependent and (reason := unknown_in(type)):
            raise reason
        match type:
            case t.IntegerType():
                return self.integer(type.bits)
            case t.FloatType():
                return ir.FLOAT_TYPES[type.format]
            case t.PointerType():
                return self.module.pointer(type.pointee.address_space)
            case t.VectorType():
                return ir.vector_type(self.value(type.element), type.lanes)
            case t.ReferenceType():
                return self.module.pointer(type.referee.address_space)
            case t.ArrayType():
                return ir.array_type(self.memory(type.element), type.count or 0)
            case t.RecordType():
                return self.layout(type.record).type if type.record.is_complete else ir.I8
            case t.MemberPointerType():
                return _MEMBER_FUNCTION_POINTER if type.to_function else ir.INTPTR
            case t.ComplexType():
                return ir.literal_struct([self.value(type.element)] * 2, packed=False)
            case t.RefusedType():
                raise refused.use_of(type)
            case t.OpaqueType() if type.unqualified is t.NAMED_BARRIER:
                self.has_named_barrier = True
                return ir.NAMED_BARRIER
            case t.OpaqueType():
                return (
                    self.module.pointer(type.handle_space)
                    if type.handle_space
                    else ir.vector_type(ir.I32, type.size // 4)
                )
        return ir.PTR if type is t.NULLPTR else ir.VOID
