"""The LLVM dialect's constants."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.ir import constants as ir
from hipfront.ir.types import (
    I8,
    ArrayType,
    FloatType,
    IntType,
    StructType,
    Type,
    VectorType,
    member_type,
    quote,
)
from hipfront.ir.values import Constant, Value
from hipfront.tools.mlir import constraints as c
from hipfront.tools.mlir.attributes import Attribute, Dense, Number
from hipfront.tools.mlir.operations import Definition, Operation
from hipfront.tools.mlir.types import spell

if TYPE_CHECKING:
    from hipfront.tools.mlir.body import BodyTranslator

LONGEST_EXPANSION: Final = (
    1 << 20
)  # a splat, or constants made of constants, can be far larger than their source


def constant(
    op: Operation, attribute: Attribute, type: Type, made: dict[tuple[int, int], Constant] | None = None
) -> Constant:
    """`made` has the parts that are done, since aliases can repeat one exponentially often."""
    if isinstance(attribute, Number):
        return _number(op, attribute.value, attribute.type, type)
    if isinstance(attribute, Dense):
        return _dense(op, attribute, type)
    if isinstance(attribute, str):
        data = attribute.encode(errors="surrogateescape")
        if not isinstance(type, ArrayType) or type.element is not I8 or type.count != len(data):
            raise op.error(f"expected array type of {len(data)} i8 elements for the string constant")
        return ir.Literal(type, "c" + quote(data))
    if not isinstance(attribute, list):
        raise op.error("only supports integer, float, string, array or elements attributes")
    if not isinstance(type, StructType | ArrayType):
        raise op.error("expected array or struct type for array attribute")
    if len(attribute) != member_count(type):
        raise op.error(f"expected array attribute of size {member_count(type)}")
    made = {} if made is None else made
    items, size = [], 0
    for index, item in enumerate(attribute):
        member = member_type(type, index)
        key = id(item), id(member)
        items.append(made.get(key) or made.setdefault(key, constant(op, item, member, made)))
        size += len(items[-1].ref)
        check_size(op, size)
    return ir.aggregate(type, items)


def check_size(op: Operation, size: int) -> None:
    if size > LONGEST_EXPANSION:
        raise op.error("makes a constant that is too large to be supported")


def member_count(type: StructType | ArrayType | VectorType) -> int:
    return len(type.elements) if isinstance(type, StructType) else type.count


def _number(op: Operation, value: int | float, written: Type, type: Type) -> Constant:
    if not isinstance(written, FloatType):
        if not isinstance(type, IntType):
            raise op.error("expected integer type")
    elif isinstance(type, IntType) and type.width == written.format.bits:
        value = written.format.to_bits(value)
    elif written is not type:
        raise op.error("attribute and type have different float semantics")
    return ir.number(type, value)


def _dense(op: Operation, dense: Dense, type: Type) -> Constant:
    layers, element, count = list[ArrayType | VectorType](), type, 1
    while isinstance(element, ArrayType | VectorType):
        layers.append(element)
        count *= layers[-1].count
        element = element.element
    if not layers:
        raise op.error("expected vector or array type")
    if count != dense.count:
        raise op.error(f"type and attribute have a different number of elements: {count} vs. {dense.count}")
    items = [_number(op, value, dense.element, element) for value in dense.values]
    if not count or all(item.is_zero for item in items):
        return ir.zero(type)
    if len(items) < count:
        check_size(op, count)
        items *= count
    for layer in reversed(layers):
        starts = range(0, len(items), layer.count)
        items = [ir.aggregate(layer, items[start : start + layer.count]) for start in starts]
    return items[0]


def _address(body: BodyTranslator, op: Operation) -> Value:
    symbol = body.unit.symbol(op.attributes["global_name"])
    if symbol is None:
        raise op.error("must reference a global defined by 'llvm.mlir.global' or 'llvm.func'")
    if symbol.type is not op.type:
        has = f"referenced global, whose address is '{spell(symbol.type)}'"
        raise op.error(f"pointer address space must match address space of the {has}")
    return symbol


_RESULT: Final = {"res": c.ANY}
DEFINITIONS: Final = {
    "llvm.mlir.constant": Definition(
        ["( $value ) attributes : :res"],
        lambda _, op: constant(op, op.attributes["value"], op.type),
        results=_RESULT,
        attributes={"value!": c.WHATEVER},
    ),
    "llvm.mlir.undef": Definition(["attributes : :res"], lambda _, op: ir.undef(op.type), results=_RESULT),
    "llvm.mlir.poison": Definition(["attributes : :res"], lambda _, op: ir.poison(op.type), results=_RESULT),
    "llvm.mlir.zero": Definition(["attributes : :res"], lambda _, op: ir.zero(op.type), results=_RESULT),
    "llvm.mlir.addressof": Definition(
        ["$global_name attributes : :res"],
        _address,
        results={"res": c.POINTER},
        attributes={"global_name!": c.SYMBOL},
    ),
}
