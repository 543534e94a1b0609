"""The LLVM side of a builtin's row: one intrinsic call, and where its operands come from."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final, NamedTuple

from hipfront.target.signature import Parameter, TypeSpec

UNKNOWN: Final = "_"  # an operand that the row's named lowering works out
FRAGMENT: Final = "fragment"  # the conversion of an operand that is the next element at its argument


class Operand(NamedTuple):
    type: str  # in LLVM's spelling
    argument: int | None = None  # which argument of the builtin, from 0
    conversion: str = ""  # from that argument to `type`: an LLVM cast, "nonzero", "resource" or FRAGMENT
    constant: str = ""  # in LLVM's spelling, when there is no argument

    def __str__(self) -> str:
        value = (self.constant or UNKNOWN) if self.argument is None else f"${self.argument}"
        return " ".join(filter(None, (self.type, self.conversion, value)))


class IntrinsicCall(NamedTuple):
    intrinsic: str
    result: str  # the intrinsic's own result type
    operands: tuple[Operand, ...]
    conversion: str = ""  # the LLVM cast from `result` to the builtin's result

    def __str__(self) -> str:
        conversion = f" then {self.conversion}" if self.conversion else ""
        operands: list[str] = []
        for operand, run in groupby(self.operands):
            count = len(list(run))
            is_fragment = operand.conversion == FRAGMENT
            operands += (
                [f"{operand.type} ${operand.argument}[{count}]"] if is_fragment else [str(operand)] * count
            )
        return f"{self.result} @{self.intrinsic}({', '.join(operands)}){conversion}"


def plain_call(intrinsic: str, result: TypeSpec, parameters: Sequence[Parameter]) -> IntrinsicCall:
    """The call that passes each argument as it is."""
    operands = [Operand(parameter.type.ir, index) for index, parameter in enumerate(parameters)]
    return IntrinsicCall(intrinsic, result.ir, tuple(operands))


def read_call(text: str, result: TypeSpec, parameters: Sequence[Parameter]) -> IntrinsicCall:
    """intrinsic | type @intrinsic(operand, ...) [then cast]"""
    if "@" not in text:
        return plain_call(text, result, parameters)
    text, _, conversion = text.partition(" then ")
    result_type, _, text = text.partition(" @")
    intrinsic, _, operands = text.removesuffix(")").partition("(")
    items = filter(None, operands.split(", "))
    return IntrinsicCall(
        intrinsic, result_type, tuple(one for item in items for one in _read_operands(item)), conversion
    )


def _read_operands(text: str) -> list[Operand]:
    """operand | type $argument[count]"""
    text, _, count = text.partition("[")
    operand = _read_operand(text)
    return [operand._replace(conversion=FRAGMENT)] * int(count[:-1]) if count else [operand]


def _read_operand(text: str) -> Operand:
    """type [conversion] $argument | type constant | type _"""
    head, _, value = text.rpartition(" ")
    if not value.startswith("$"):
        return Operand(head, constant="" if value == UNKNOWN else value)
    operand_type, _, conversion = head.rpartition(" ")
    if operand_type and conversion.isalpha():
        return Operand(operand_type, int(value[1:]), conversion)
    return Operand(head, int(value[1:]))
