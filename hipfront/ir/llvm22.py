"""Respells a finished module for LLVM 22. The intrinsics that differ are in the builtin tables."""

from __future__ import annotations

import re
from functools import lru_cache

from hipfront.ir import constants as c
from hipfront.ir import llvm22_atomics
from hipfront.ir.instructions import Alloca, Call, ElementPointer, Load
from hipfront.ir.module import Function, Module, Variable
from hipfront.ir.types import BFLOAT, DOUBLE, HALF

WITHOUT_MATH_FLAGS = ("sitofp", "uitofp")
_ONLY_ADDRESSES = frozenset((Alloca, Load, ElementPointer))
_MAY_HOLD_FLOATS = frozenset((c.Float, c.Aggregate, c.Conversion))
_HEX_PREFIXES = {HALF: "0xH", BFLOAT: "0xR"}
_DENORMAL_MODES = {"preservesign": "preserve-sign", "positivezero": "positive-zero"}


def float_constant(constant: c.Float) -> c.Float:
    """A decimal must be exact, and a float's bits are written as those of the equal double."""
    respelled = c.Float(constant.type, constant.value)
    if prefix := _HEX_PREFIXES.get(constant.type):
        respelled.ref = f"{prefix}{constant.type.format.to_bits(constant.value):04X}"
    elif not constant.ref.lstrip("-")[0].isdigit() or float(constant.ref) != constant.value:
        respelled.ref = f"0x{DOUBLE.format.to_bits(constant.value):016X}"
    return respelled


_recent_float = lru_cache(512)(float_constant)


def _constant(constant: c.Constant) -> c.Constant:
    if isinstance(constant, c.Float):
        return _recent_float(constant)
    if isinstance(constant, c.Aggregate):
        return c.Aggregate(constant.type, [_constant(item) for item in constant.items])
    if isinstance(constant, c.Conversion):
        return c.Conversion(constant.opname, _constant(constant.operand), constant.type)
    return constant


def parameter_attributes(words: str) -> str:
    """Without a size, dead_on_return would claim too much of an object that is part of another."""
    return re.sub(r"dead_on_return\(\d+\) ", "", words) if "dead_on_return(" in words else words


def _denormal_attribute(part: str) -> str:
    kind, _, modes = part.rpartition(": ")
    output, _, input = modes.partition("|")
    pair = ",".join(_DENORMAL_MODES.get(mode, mode) for mode in (output, input or output))
    return f'"denormal-fp-math{"-f32" * bool(kind)}"="{pair}"'


def function_attributes(text: str) -> str:
    text = text.replace('"uniform-work-group-size"', '"uniform-work-group-size"="true"')
    if "denormal_fpenv" not in text:
        return text
    return re.sub(
        r"denormal_fpenv\((.*?)\)",
        lambda found: " ".join(map(_denormal_attribute, found[1].split(", "))),
        text,
    )


def _respell_body(function: Function) -> None:
    for instruction in function.instructions:
        if type(instruction) in _ONLY_ADDRESSES:
            continue
        operands = instruction.operands
        for operand in operands:
            if type(operand) in _MAY_HOLD_FLOATS:
                instruction.operands = [_constant(o) if isinstance(o, c.Constant) else o for o in operands]
                break
        if instruction.opname in WITHOUT_MATH_FLAGS:
            instruction.detail = ""
        elif type(instruction) is Call and instruction.argument_attributes:
            instruction.argument_attributes = [*map(parameter_attributes, instruction.argument_attributes)]


def respell(module: Module) -> None:
    module.respell_attribute_groups(function_attributes)
    for value in module.globals.values():
        if isinstance(value, Variable) and value.initializer:
            value.initializer = _constant(value.initializer)
        elif isinstance(value, Function):
            for argument in value.args:
                argument.words = parameter_attributes(argument.words)
            if module.triple.startswith("nvptx"):
                llvm22_atomics.respell(value)
            _respell_body(value)
