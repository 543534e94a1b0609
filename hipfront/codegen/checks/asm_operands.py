"""Operands of inline assembly that Clang accepts and the back end cannot place, or may misplace."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Final

from hipfront.codegen import attributes
from hipfront.codegen.frame import Frame
from hipfront.sema.context import error_from
from hipfront.sema.expressions import constants
from hipfront.source.diagnostics import SourceError
from hipfront.source.integers import ceiling_quotient
from hipfront.target.chips import Target
from hipfront.tree import types as t
from hipfront.tree.spelling import quoted
from hipfront.tree.statements import Asm, AsmOperand

_REGISTER_CLASSES: Final = ("v", "s", "a", "r")
_NAMED_REGISTERS: Final = r"\{[vsa]\[?(\d+)(?::(\d+))?\]?\}"
_OPERAND: Final = r"\$\$|\$\{?(\d+)"
_COMMENT: Final = r"(?s:/\*.*?\*/)|(?:;|//).*"
_REGISTER_SIZE: Final = 4
_SCALAR_SIZES: Final = (2, 4, 8, 16)
_CLASS_SIZES: Final = (1, 2, 4, 8)  # a class of any other size is passed by address
_PTX_REGISTER_SIZES: Final = {"c": 2, "h": 2, "r": 4, "f": 4, "l": 8, "d": 8, "q": 16}
# The vectors that have a register class: their lengths, by the size of a lane.
_VECTOR_LANES: Final = {2: (2, 4, 8, 16, 32), 4: (*range(2, 13), 16, 32), 8: (2, 3, 4, 8, 16)}


def _class_problem(target: Target, letter: str, type: t.Type) -> str:
    if letter == "a" and target.chip.name and not target.has("mai-insts"):
        return f"{target.chip.name} has no accumulation registers; use 'v'"
    if isinstance(type, t.VectorType):
        fits = type.lanes in _VECTOR_LANES.get(type.element.size, ())
        return "" if fits else "no register class holds it; use 32-bit values, or a vector of them"
    return "" if type.size in _SCALAR_SIZES else "no register class holds it; widen it to 'int'"


def _named_problem(first: str, last: str | None, type: t.Type) -> str:
    size = type.lanes * type.element.size if isinstance(type, t.VectorType) else type.size
    named, needed = int(last or first) - int(first) + 1, ceiling_quotient(size, _REGISTER_SIZE)
    return "" if named == needed else f"it takes {needed} register{'s' if needed > 1 else ''}, not {named}"


def amdgcn_problem(f: Frame, operand: AsmOperand, is_input: bool) -> str:
    constraint, type = operand.constraint.lstrip("&"), operand.value.type
    if operand.memory and "X" not in constraint:
        is_constant = "i" in constraint and constants.try_value(f.s, operand.value) is not None
        return "" if is_constant else "it has no memory operands; pass the address in a register"
    if is_input and type.is_aggregate and type.size not in _CLASS_SIZES and "X" not in constraint:
        return "a class of this size is passed by address; use a vector type"
    if constraint in _REGISTER_CLASSES:
        return _class_problem(attributes.target_of(f.unit, f.decl), constraint, type)
    named = re.fullmatch(_NAMED_REGISTERS, constraint)
    return _named_problem(named[1], named[2], type) if named else ""


def nvptx_problem(f: Frame, operand: AsmOperand, is_input: bool) -> str:
    letter, type = operand.constraint.lstrip("&"), operand.value.type
    if letter == "q" and f.unit.target.chip.name and not attributes.target_of(f.unit, f.decl).has("sm_70+"):
        return "128-bit operands need sm_70 or later"
    if type.size <= _PTX_REGISTER_SIZES.get(letter, type.size):
        return ""
    wider = next((name for name in "hrlq" if _PTX_REGISTER_SIZES[name] >= type.size), None)
    advice = f"; use '{'d' if type.is_float and wider == 'l' else wider}'" if wider else ""
    return f"the register holds only {_PTX_REGISTER_SIZES[letter]} of its {type.size} bytes{advice}"


def check(f: Frame, statement: Asm, problem_of: Callable[[Frame, AsmOperand, bool], str]) -> None:
    widened = {o.tied_to for o in statement.inputs if o.value.type.size >= _REGISTER_SIZE}
    operands = [(o, False) for index, o in enumerate(statement.outputs) if index not in widened]
    for operand, is_input in (*operands, *[(o, True) for o in statement.inputs]):
        if problem := problem_of(f, operand, is_input):
            subject = f"{quoted(operand.value.type.unqualified)} for constraint '{operand.constraint}'"
            f.s.warn(
                "asm-operand", error_from(operand.value, f"the back end cannot use {subject}: {problem}")
            )


def _overlapping_input(statement: Asm, written: set[int], index: int) -> int | None:
    """An output that has been written, and that may share its register with this operand."""
    position = index - len(statement.outputs)
    if not 0 <= position < len(statement.inputs):
        return None
    letter = statement.inputs[position].constraint
    return next((n for n in sorted(written) if statement.outputs[n].constraint == letter), None)


def check_early_clobbers(f: Frame, statement: Asm) -> None:
    """Without `&`, an output may get the register of an input, as if all were read before any is written."""
    tied = {operand.tied_to for operand in statement.inputs}
    exposed = {
        index
        for index, output in enumerate(statement.outputs)
        if output.constraint in _REGISTER_CLASSES and not output.read_write and index not in tied
    }
    if not exposed or "\n" not in statement.template.strip():
        return
    lines = [line.strip() for line in re.sub(_COMMENT, "", statement.template).split("\n")]
    if any(line.startswith((".", "s_branch", "s_cbranch")) for line in lines):
        return  # the lines may not run in this order
    written: set[int] = set()
    for line in lines:
        named = [int(number) for number in re.findall(_OPERAND, line) if number]
        for index in named:
            if (output := _overlapping_input(statement, written, index)) is not None:
                operand = statement.outputs[output]
                message = f"output %{output} is written before input %{index} is read, and may overwrite it"
                hint = f'mark the output as an early clobber: "=&{operand.constraint}"'
                f.s.warn("asm-early-clobber", SourceError(operand.at, message).note(None, hint))
                return
        written.update(exposed.intersection(named))
