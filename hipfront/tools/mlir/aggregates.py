"""The LLVM dialect's operations on structs, arrays and vectors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from hipfront.ir import folding
from hipfront.ir.instructions import ExtractValueInst, InsertValueInst, MemberInst
from hipfront.ir.operations import Op
from hipfront.ir.types import ArrayType, StructType, Type, VectorType, member_type, scalar_of
from hipfront.ir.values import Constant, Value
from hipfront.tools.mlir import constraints as c
from hipfront.tools.mlir.constants import member_count
from hipfront.tools.mlir.operations import Definition, Operation
from hipfront.tools.mlir.types import MOST_LANES, spell

if TYPE_CHECKING:
    from hipfront.tools.mlir.body import BodyTranslator


def _member(op: Operation) -> tuple[Type, bool]:
    """The type at the position, and whether all on the way to it is small enough to fold."""
    type, is_small = op["container"].type, True
    if not op.attributes["position"]:
        raise op.error("requires a position")
    for index in op.attributes["position"]:
        if not isinstance(type, StructType | ArrayType):
            raise op.error(f"expected LLVM IR structure/array type, got: '{spell(type)}'")
        if not 0 <= index < min(member_count(type), 1 << 32):
            raise op.error(f"position out of bounds: {index}")
        is_small &= member_count(type) <= MOST_LANES
        type = member_type(type, index)
    return type, is_small


def _add(
    body: BodyTranslator, op: Operation, kind: type[MemberInst], result: Type, operands: list[Value]
) -> Value:
    return body.builder.add(kind(result, "", Op(op.mnemonic), operands, op.attributes["position"]))


def _extracted(whole: Value | None, position: Sequence[int]) -> Value | None:
    for index in position:
        whole = folding.extract(whole, index) if isinstance(whole, Constant) else None
    return whole


def _inserted(whole: Value | None, value: Value, position: Sequence[int]) -> Value | None:
    if not position:
        return value
    inner = _inserted(_extracted(whole, position[:1]), value, position[1:])
    if isinstance(whole, Constant) and isinstance(inner, Constant):
        return folding.insert(whole, inner, position[0])
    return None


def _extract_value(body: BodyTranslator, op: Operation) -> Value:
    type, is_small = _member(op)
    folded = _extracted(op["container"], op.attributes["position"]) if is_small else None
    return folded or _add(body, op, ExtractValueInst, type, [op["container"]])


def _insert_value(body: BodyTranslator, op: Operation) -> Value:
    whole, value = op["container"], op["value"]
    type, is_small = _member(op)
    if value.type is not type:
        raise op.error(f"Type mismatch: cannot insert '{spell(value.type)}' into '{spell(whole.type)}'")
    folded = _inserted(whole, value, op.attributes["position"]) if is_small else None
    return folded or _add(body, op, InsertValueInst, op.type, [whole, value])


def _insert_element(body: BodyTranslator, op: Operation) -> Value:
    if op["value"].type is not scalar_of(op.type):
        raise op.error("failed to verify that argument type matches vector element type")
    return body.builder.insert_element(op["vector"], op["value"], op["position"])


def _shuffle(body: BodyTranslator, op: Operation) -> Value:
    type, mask = op["v1"].type, op.attributes["mask"]
    assert isinstance(type, VectorType)
    if not 0 < len(mask) <= MOST_LANES:
        raise op.error(f"requires a mask of 1 to {MOST_LANES} elements")
    if not all(-1 <= lane < 2 * type.count for lane in mask):
        raise op.error(f"requires mask elements from -1 to {2 * type.count - 1}")
    return body.builder.shuffle(op["v1"], op["v2"], mask)


DEFINITIONS: Final = {
    "llvm.extractvalue": Definition(
        ["%container $position attributes : :container"],
        _extract_value,
        {"container": c.AGGREGATE},
        {"res": c.ANY},
        {"position!": c.I64_ARRAY},
    ),
    "llvm.insertvalue": Definition(
        ["%value , %container $position attributes : :container,res"],
        _insert_value,
        {"container": c.AGGREGATE, "value": c.ANY},
        {"res": c.AGGREGATE},
        {"position!": c.I64_ARRAY},
    ),
    "llvm.extractelement": Definition(
        ["%vector [ %position : :position ] attributes : :vector"],
        lambda body, op: body.builder.extract_element(op["vector"], op["position"]),
        {"vector": c.VECTOR, "position": c.INTEGER},
        {"res": c.ANY},
    ),
    "llvm.insertelement": Definition(
        ["%value , %vector [ %position : :position ] attributes : :vector,res"],
        _insert_element,
        {"vector": c.VECTOR, "value": c.ANY, "position": c.INTEGER},
        {"res": c.VECTOR},
    ),
    "llvm.shufflevector": Definition(
        ["%v1 , %v2 $mask attributes : :v1,v2"],
        _shuffle,
        {"v1": c.VECTOR, "v2": c.VECTOR},
        {"res": c.VECTOR},
        {"mask!": c.I32_ARRAY},
    ),
}
