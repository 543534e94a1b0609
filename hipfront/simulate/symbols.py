"""Constants, and the variables and functions that they name."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from hipfront.ir import constants as c
from hipfront.ir import types
from hipfront.ir.instructions import CallInst
from hipfront.ir.module import Function, GlobalValue, GlobalVariable, Module
from hipfront.ir.operations import Op
from hipfront.ir.types import I32, I64, ArrayType, IntType, StructType, Type, VectorType, member_type
from hipfront.ir.values import Value
from hipfront.simulate.building import Known, ProgramBuilder, constant, start_of, zero
from hipfront.simulate.code import NotModelledError, plain_type, width_of
from hipfront.simulate.program import Address, Operand, Storage
from hipfront.simulate.protocol import Space
from hipfront.source.integers import round_up


def member_offset(type: Type, index: int) -> int:
    return type.offsets[index] if isinstance(type, StructType) else index * member_type(type, 0).size


def functions_in_values(module: Module) -> list[Function]:
    """Those that a call through a pointer may reach."""
    waiting: list[Value] = []
    for symbol in module.globals.values():
        if isinstance(symbol, GlobalVariable) and symbol.initial_value:
            waiting.append(symbol.initial_value)
        elif isinstance(symbol, Function):
            waiting += [
                value for one in symbol.instructions for value in one.operands[isinstance(one, CallInst) :]
            ]
    for value in waiting:
        if isinstance(value, c.Literal):
            waiting += value.parts
    return list(dict.fromkeys(value for value in waiting if isinstance(value, Function) and value.blocks))


class Symbols:
    def __init__(self, builder: ProgramBuilder, name_of: Callable[[str], str]) -> None:
        self.builder, self.name_of = builder, name_of
        self.storages: dict[GlobalValue, Storage] = {}
        self.dynamic_shared: Storage | None = None  # every `extern __shared__` array is this one

    def storage(self, symbol: GlobalValue) -> Storage:
        if symbol in self.storages:
            return self.storages[symbol]
        builder, name = self.builder, self.name_of(symbol.symbol)
        if not isinstance(symbol, GlobalVariable):
            storage = Storage(name, Space.CONSTANT, 0)
        elif symbol.addrspace == types.SHARED and not symbol.initial_value:
            storage = self.dynamic_shared = self.dynamic_shared or Storage(name, Space.SHARED, None)
        elif symbol.addrspace == types.SHARED:
            start = round_up(builder.shared_size, max(4, symbol.value_type.align))
            storage = Storage(name, Space.SHARED, symbol.value_type.size, start=start)
            builder.shared_size = start + symbol.value_type.size
        elif symbol.initial_value:
            is_constant = symbol.global_constant or symbol.addrspace == types.CONSTANT
            storage = Storage(name, Space.CONSTANT if is_constant else Space.GLOBAL, symbol.value_type.size)
            self.storages[symbol] = storage  # its value may point to itself
            contents = bytearray(symbol.value_type.size)
            for offset, part in self._bytes(symbol.initial_value, 0):
                contents[offset : offset + len(part)] = part
            storage.contents = bytes(contents)
        else:
            raise NotModelledError(f"{name}, which this file does not define")
        storage.may_be_unset = storage.space is Space.SHARED and builder.checks
        builder.table.number_of(storage)
        self.storages[symbol] = storage
        return storage

    def _bytes(self, value: Value, offset: int) -> Iterator[tuple[int, bytes]]:
        if isinstance(value, c.Aggregate):
            for index, item in enumerate(value.items):
                yield from self._bytes(item, offset + member_offset(value.type, index))
        elif not isinstance(value, c.Filled):
            bits = value.format.to_bits(value.value) if isinstance(value, c.Float) else self._integer(value)
            size = value.type.store_size
            yield offset, (bits % (1 << 8 * size)).to_bytes(size, "little")

    def _integer(self, value: Value) -> int:
        number = self.builder.as_operand(self.constant(value), plain_type(value.type)).number
        if number is None:
            raise NotModelledError(f"the constant '{value.ref}'")
        return number

    def constant(self, value: Value) -> Known:
        builder, type = self.builder, plain_type(value.type)
        match value:
            case c.Int():
                return constant(type, value.value if value.width == 1 else value.signed)
            case c.Float():
                return Operand(type, value.for_llvm22().ref)
            case c.Filled():
                return constant(type, 0) if isinstance(type, IntType) else zero(type)
            case GlobalValue():
                return start_of(self.storage(value))
            case c.Aggregate():
                items = [
                    builder.as_operand(self.constant(item), plain_type(item.type)) for item in value.items
                ]
                text = ", ".join(f"{item.type.text} {item.text}" for item in items)
                if isinstance(type, StructType):
                    return Operand(type, type.enclose(text))
                return Operand(type, f"<{text}>" if isinstance(type, VectorType) else f"[{text}]")
            case c.Offset():
                return builder.advanced(self._address(value.base), value.offset)
            case c.ElementAddress():
                indices = [constant(I64, self._integer(index)) for index in value.operands[1:]]
                return element_address(builder, self._address(value.operands[0]), value.source, indices)
            case c.Conversion(opcode=Op.ADDRSPACECAST):
                inner = self.constant(value.operand)
                is_null = isinstance(inner, Operand) and inner.number == (0 if inner.type is I64 else -1)
                return constant(type, 0 if type is I64 else -1) if is_null else inner
            case c.Conversion(opcode=Op.PTRTOINT) if type is I32 and self._is_shared(value.operand):
                return builder.as_operand(self._address(value.operand), I32)
            case c.Conversion() if isinstance(type, IntType):
                return constant(type, self._integer(value.operand) % (1 << width_of(value.operand.type)))
            case c.Arithmetic(opcode=Op.ADD | Op.SUB):
                right = self._integer(value.right)
                return constant(
                    type, self._integer(value.left) + (right if value.opcode is Op.ADD else -right)
                )
        raise NotModelledError(f"the constant '{value.ref}'")

    def _is_shared(self, value: Value) -> bool:
        storage = self._address(value).storage
        return storage is not None and storage.space is Space.SHARED

    def _address(self, value: Value) -> Address:
        known = self.constant(value)
        return known if isinstance(known, Address) else Address(None, known)


def element_address(builder: ProgramBuilder, base: Address, source: Type, indices: list[Operand]) -> Address:
    type: Type = ArrayType(source, 0)
    for index in indices:
        if isinstance(type, StructType):
            assert index.number is not None
            base, type = builder.advanced(base, type.offsets[index.number]), type.elements[index.number]
        else:
            type = member_type(type, 0)
            base = builder.advanced(base, index, type.size)
    return base
