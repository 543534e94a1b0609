"""Replacing the uses of values."""

from __future__ import annotations

from hipfront.ir.instructions import Instruction
from hipfront.ir.values import LocalValue, Value

Replacements = dict[Value, Value]  # the keys are local values


def replacement(value: Value, replaced: Replacements) -> Value:
    """Constants are not looked up, since hashing one takes its text."""
    return replaced.get(value, value) if isinstance(value, LocalValue) else value


def resolve(value: Value, replaced: Replacements) -> Value:
    while isinstance(value, LocalValue) and value in replaced:
        value = replaced[value]
    return value


def substitute(instruction: Instruction, replaced: Replacements) -> None:
    for operand in instruction.operands:
        if isinstance(operand, LocalValue) and operand in replaced:
            instruction.operands = [resolve(operand, replaced) for operand in instruction.operands]
            return
