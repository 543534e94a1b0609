"""The models of LLVM's instructions and intrinsics, applied to operands."""

from __future__ import annotations

from hipfront.ir.operations import Op
from hipfront.ir.types import I1, Type
from hipfront.simulate.building import constant
from hipfront.simulate.models import instructions
from hipfront.simulate.models.registry import Call, model_for
from hipfront.simulate.program import Operand


class Operations:
    def __init__(self, statement: Call) -> None:
        self._call = statement.another

    def _pair(self, type: Type, left: Operand, right: Operand | int) -> Call:
        return self._call("", type, left, constant(left.type, right) if isinstance(right, int) else right)

    def binary(self, operation: str, left: Operand, right: Operand | int) -> Operand:
        return instructions.binary(self._pair(left.type, left, right), Op(operation))

    def compare(self, predicate: str, left: Operand, right: Operand | int) -> Operand:
        return instructions.compare(self._pair(I1, left, right), predicate)

    def cast(self, operation: str, value: Operand, type: Type) -> Operand:
        return instructions.cast(self._call("", type, value), Op(operation))

    def select(self, condition: Operand, chosen: Operand, other: Operand) -> Operand:
        return instructions.select(self._call("", chosen.type, condition, chosen, other))

    def _intrinsic(self, name: str, type: Type, *operands: Operand | int) -> Operand:
        model = model_for(name)
        assert model
        result = model(self._call(name, type, *operands))
        assert isinstance(result, Operand)
        return result

    def generic(self, name: str, first: Operand, *others: Operand | int) -> Operand:
        return self._intrinsic(f"llvm.{name}.{first.type.suffix}", first.type, first, *others)

    def builtin(self, name: str, type: Type, *operands: Operand | int) -> Operand:
        return self._intrinsic(f"llvm.amdgcn.{name}", type, *operands)
