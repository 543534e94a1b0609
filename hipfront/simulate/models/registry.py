"""The table of models, and what each is given."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Final

from hipfront.ir.types import I1, I32, I64, Type
from hipfront.ir.values import Value
from hipfront.simulate.building import Known, ProgramBuilder, constant
from hipfront.simulate.code import NotModelledError, Term, plain_type
from hipfront.simulate.lanes import LaneCode
from hipfront.simulate.models.denormals import in_float_mode
from hipfront.simulate.program import Address, Operand
from hipfront.simulate.steps import Rule


class Call:
    """An instruction's arguments. Asking for a pointer as an operand lets its object escape."""

    def __init__(
        self,
        builder: ProgramBuilder,
        name: str,
        type: Type,
        values: Sequence[Value | Operand],
        find: Callable[[Value], Known],
    ) -> None:
        """`name` is the function's, with its suffixes."""
        self.builder, self.name, self.values, self._find_value = builder, name, values, find
        self.type = plain_type(type)

    def _find(self, value: Value | Operand) -> Known:
        return value if isinstance(value, Operand) else self._find_value(value)

    @property
    def known(self) -> list[Known]:
        return list(map(self._find, self.values))

    @property
    def operands(self) -> list[Operand]:
        return [self.operand(index) for index in range(len(self.values))]

    def operand(self, index: int) -> Operand:
        value = self.values[index]
        return self.builder.as_operand(self._find(value), plain_type(value.type))

    def address(self, index: int) -> Address:
        return self.builder.as_address(self._find(self.values[index]))

    def number(self, index: int) -> int:
        number = self.operand(index).number
        if number is None:
            raise NotModelledError("a call whose modifier is not a constant")
        return number

    def another(self, name: str, type: Type, *arguments: Operand | int) -> Call:
        """For a model that is built from others. A plain integer is a word, and a bool is a bit."""
        values = [
            constant(I1 if isinstance(one, bool) else I32, one) if isinstance(one, int) else one
            for one in arguments
        ]
        return Call(self.builder, name, type, values, self._find_value)

    def compute(self, rule: Rule) -> Operand:
        return self.builder.compute(self.type, self.operands, rule)


Model = Callable[[Call], Known | None]

_MODELS: Final[dict[str, Model]] = {}
_TYPE_SUFFIX: Final = re.compile(r"\.(v\d+)?(i|f|bf|p)\d+$")


def model(names: str, prefix: str = "llvm.amdgcn.") -> Callable[[Model], Model]:
    def register(function: Model) -> Model:
        _MODELS.update({prefix + name: function for name in names.split()})
        return function

    return register


def rule(names: str, function: Rule, prefix: str = "llvm.amdgcn.") -> None:
    """For a builtin whose result follows from its operands."""
    model(names, prefix)(lambda call: call.compute(function))


def float_rule(names: str, function: Rule, prefix: str = "llvm.amdgcn.") -> None:
    """Likewise, for one that heeds the mode for denormals."""
    model(names, prefix)(lambda call: call.compute(in_float_mode(call.builder, function)))


def native(call: Call, library: str, function: str, *settings: int) -> Operand:
    """Calls a function of `native/` that takes and gives the bits of each value, in 64-bit integers."""
    call.builder.libraries[library] = None

    def write(code: LaneCode, *terms: Term) -> Term:
        arguments = [code.resize(code.bits(term), I64) for term in terms]
        return code.from_bits(code.call(I64, function, *settings, *arguments), call.type)

    return call.compute(write)


def model_for(name: str) -> Model | None:
    while name not in _MODELS and (suffix := _TYPE_SUFFIX.search(name)):
        name = name[: suffix.start()]
    return _MODELS.get(name)
